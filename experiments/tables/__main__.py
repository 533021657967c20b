"""Rewrite the tables in docs/papers.md: python -m experiments.tables"""

from experiments.tables.page import PAGE, current_page

PAGE.write_text(current_page(), encoding="utf-8")
