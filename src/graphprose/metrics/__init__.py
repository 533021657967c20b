"""Scores against reference texts, and whether systems differ by more than chance."""
