"""Data only, in no language: `senses/` lists the meanings, and each other file maps one vocabulary's terms to them."""
