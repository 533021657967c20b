"""What French and Spanish share. Each drives it with the tables of its own `lexicon/morphology.toml`."""
