"""The three papers' systems: a config and a measured result for each. README.md has the commands and the tables."""
