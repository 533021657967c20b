"""Seeded pairs of a specification and its text, for training and testing verbalisers."""
