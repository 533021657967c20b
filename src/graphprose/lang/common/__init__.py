"""The realiser of every language but English, driven by its words and its `Grammar`. docs/languages.md is the guide."""
