"""Lay's corpus (thesis, section 5.1): sentences, each with the Wikidata IDs that it mentions, in order."""
