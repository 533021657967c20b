"""The page, with each table between `<!-- NAME -->` and `<!-- end -->` made afresh."""

import re

from experiments.studies import ROOT
from experiments.tables import lay, nmv_ls, pasricha

PAGE = ROOT.parent / "docs" / "papers.md"


def current_page() -> str:
    tables = {**pasricha.tables(), **lay.tables(), **nmv_ls.tables()}

    def filled(found: re.Match[str]) -> str:
        return f"<!-- {found[1]} -->\n{tables.pop(found[1])}\n<!-- end -->"

    page = re.sub(r"<!-- ([\w -]+) -->\n.*?<!-- end -->", filled, PAGE.read_text(encoding="utf-8"), flags=re.DOTALL)
    if tables:
        raise ValueError(f"{PAGE} has no place for {', '.join(tables)}")
    return page
