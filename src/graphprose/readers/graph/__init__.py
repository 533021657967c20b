"""From unordered triples to descriptions. Small, staged and Spark runs all go through `describe.Describer`."""
