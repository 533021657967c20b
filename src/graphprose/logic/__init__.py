"""Ontologies and shapes as trees, between their RDF and their words."""
