"""Room on disk for work that does not fit in memory: scratch folders, and DuckDB inside one."""
