"""Rewrite the tables in experiments/README.md, docs/papers.md and README.md: python -m experiments.tables"""

from experiments.tables.pages import current_pages

for file, text in current_pages().items():
    file.write_text(text, encoding="utf-8")
