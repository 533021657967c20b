"""`say` on Spark: from the command with `--spark`, or from a DataFrame with `api.say_dataframe`."""

from graphprose.errors import needs_extra

with needs_extra("spark", "Running on Spark"):
    from graphprose.batch.spark.saying import say_frame, spark_shards, spark_units

__all__ = ["say_frame", "spark_shards", "spark_units"]
