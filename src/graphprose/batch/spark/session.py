"""A Spark session for one run of the command, and its errors in our terms."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from py4j.protocol import Py4JError
from pyspark import SparkContext
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession

from graphprose.errors import GraphproseError
from graphprose.storage.scratch import scratch_folder

_BYTES_PER_SHUFFLE = 64 << 20
_SETTINGS = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "OFF",
    # Every row that points at a hub joins with the one summary of that hub. This splits such a task.
    "spark.sql.adaptive.enabled": "true",
    "spark.sql.adaptive.forceOptimizeSkewedJoin": "true",
}


@contextmanager
def session(master: str, input_bytes: int) -> Iterator[SparkSession]:
    if not (os.environ.get("JAVA_HOME") or shutil.which("java")):
        raise GraphproseError("--spark needs Java 17 or later. Install it, or set JAVA_HOME.")
    with scratch_folder() as folder:
        settings = dict(_SETTINGS)
        if master.startswith("local") or re.match(r"spark://(?:127\.0\.0\.1|localhost)\b", master):
            os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")
            os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
            # A local cluster's workers are started without the script that sets this.
            os.environ.setdefault("SPARK_SCALA_VERSION", "2.13")
            settings["spark.local.dir"] = str(folder)
        try:
            spark = SparkSession.builder.master(master).appName("graphprose").config(map=dict(settings)).getOrCreate()
            try:
                partitions = max(spark.sparkContext.defaultParallelism, input_bytes // _BYTES_PER_SHUFFLE)
                spark.conf.set("spark.sql.shuffle.partitions", str(partitions))
                yield spark
            finally:
                with suppress(Py4JError, ConnectionError):
                    spark.stop()
        except (Py4JError, PySparkException) as error:
            remedy = (
                "Check the master's URL, and that every executor has graphprose and sees the files at the same paths."
            )
            raise GraphproseError(f"Spark failed: {_cause(error)}\n{remedy}") from error
        finally:
            _end_java()


def _cause(error: Exception) -> str:
    """The line that matters in a Java trace, which may have a Python trace from an executor inside it."""
    text = str(error)
    in_python = re.findall(r"^[\w.]*(?:Error|Extra): .*", text, re.MULTILINE)
    in_java = re.findall(r"(?:Exception|Error): (.*)", text)
    return str((in_python[-1:] or in_java or [text.strip().partition("\n")[0]])[0][:400])


def _end_java() -> None:
    """Stopping a session leaves its JVM running until some time after Python has gone."""
    if (gateway := SparkContext._gateway) and (java := getattr(gateway, "proc", None)):
        gateway.shutdown()
        java.stdin.close()
        java.wait()
        SparkContext._gateway = SparkContext._jvm = None
