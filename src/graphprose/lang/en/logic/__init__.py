"""English for ontologies, shapes and validation reports. `wording.py` is the way in."""
