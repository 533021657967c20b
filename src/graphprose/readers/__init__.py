"""From input to descriptions: one module for each format, and `graph`, which groups triples by subject."""
