"""Running `say` at any size: in one process, staged on disk with worker processes, or on Spark."""
