"""Class expressions as trees, between their RDF and their words."""
