"""Room on disk: scratch folders, DuckDB inside one, and the cache of what servers have answered."""
