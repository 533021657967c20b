"""The three papers' systems: a config and a measured result for each. docs/papers.md has the tables."""
