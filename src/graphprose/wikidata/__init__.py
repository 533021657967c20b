"""Wikidata and other Wikibases: their entities in JSON and RDF, their labels and their API."""
