"""The tables of docs/papers.md, made from the results and from each paper's own figures in `published.toml`."""
