"""OWL, SWRL and SHACL in any language of the shared realiser, from the `logic.toml` in its folder."""
