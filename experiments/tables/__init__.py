"""The tables of the pages on the papers, made from the results and from the papers' figures in `published.toml`."""
