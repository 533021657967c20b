"""Spark as the SQL engine for `plan`."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from pyspark import StorageLevel
from pyspark.sql import DataFrame

from graphprose.batch.store import GroupJob


def strings(*columns: str) -> str:
    """The schema of a table of strings."""
    return ", ".join(f"{column} STRING" for column in columns)


def settled(table: DataFrame) -> DataFrame:
    """The table computed once, and cut off from its history. With a checkpoint folder, it survives lost executors."""
    if table.sparkSession.sparkContext.getCheckpointDir():
        return table.checkpoint()
    return table.localCheckpoint(storageLevel=StorageLevel.DISK_ONLY)


class SparkStore:
    """A `Store`. Its tables are not in the session's catalogue, where they could clash with the user's."""

    record_key = "struct(record, root)"

    def __init__(self, triples: DataFrame) -> None:
        self.spark = triples.sparkSession
        self._tables = {"triples": triples}

    def text(self, value: str) -> str:
        # How Spark reads backslashes and `${...}` in a literal depends on the session's settings.
        return f"CAST(X'{value.encode().hex()}' AS STRING)"

    def joined(self, column: str, separator: str) -> str:
        return f"array_join(collect_set({column}), {self.text(separator)})"

    def query(self, sql: str) -> DataFrame:
        used: dict[str, Any] = {name: table for name, table in self._tables.items() if re.search(rf"\b{name}\b", sql)}
        tables = ", ".join(f"{name} AS (SELECT * FROM {{{name}}})" for name in used)
        return self.spark.sql(f"WITH {tables} {sql}", **used)

    def create(self, table: str, sql: str) -> None:
        self._tables[table] = settled(self.query(sql))

    def put(self, table: str, columns: Sequence[str], rows: Collection[Sequence[str]]) -> None:
        found = self.spark.sparkContext.parallelize([tuple(row) for row in rows], 1)
        self._tables[table] = settled(self.spark.createDataFrame(found, strings(*columns))).hint("broadcast")

    def fetch(self, sql: str) -> list[Any]:
        return [tuple(row) for row in self.query(sql).collect()]

    def map_groups(self, table: str, columns: Sequence[str], sql: str, job: GroupJob) -> None:
        grouped = self.query(sql).repartition("k").sortWithinPartitions("k")
        found = grouped.rdd.mapPartitions(lambda lines: job(tuple(line) for line in lines))
        self._tables[table] = settled(self.spark.createDataFrame(found, strings(*columns)))
