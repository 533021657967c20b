"""The pages, with each table between `<!-- NAME -->` and `<!-- end -->` made afresh."""

import re
from pathlib import Path

from experiments.data.catalogue import catalogue
from experiments.results import read_results
from experiments.studies import PAPERS, ROOT
from experiments.systems import CONFIGS
from experiments.tables import lay, nmv_ls, pasricha
from experiments.tables.markdown import table

PAGES = [ROOT / "README.md", ROOT.parent / "docs" / "papers.md", ROOT.parent / "README.md"]
STUDIES = {"pasricha": ("Pasricha et al.", pasricha), "lay": ("Lay", lay), "nmv-ls": ("NMV-LS", nmv_ls)}


def current_pages() -> dict[Path, str]:
    tables, headlines = {"data sets": _datasets(), "to run": _to_run()}, []
    for paper, (title, study) in STUDIES.items():
        claims = list(study.claims())
        rows = ([claim.text, claim.verdict, claim.evidence] for claim in claims)
        tables |= study.tables() | {f"{paper} claims": table(["Claim", "Here", "Evidence"], rows, text_columns=3)}
        headlines += [[title, claim.text, claim.verdict] for claim in claims if claim.is_headline]
    tables["headlines"] = table(["Paper", "Claim", "Here"], headlines, text_columns=3)

    def filled(found: re.Match[str]) -> str:
        return f"<!-- {found[1]} -->\n{tables.pop(found[1])}\n<!-- end -->"

    place = re.compile(r"<!-- ([\w -]+) -->\n.*?<!-- end -->", re.DOTALL)
    pages = {file: place.sub(filled, file.read_text(encoding="utf-8")) for file in PAGES}
    if tables:
        raise ValueError(f"no page has a place for {', '.join(tables)}")
    return pages


def _datasets() -> str:
    rows = (
        [f"`{name}`" + " (by hand)" * (not each.files), each.about, each.licence] for name, each in catalogue().items()
    )
    return table(["Name", "What it is", "Licence"], rows, text_columns=3)


def _to_run() -> str:
    finished = {f"{paper}/{name}" for paper in PAPERS for name in read_results(ROOT / paper)}
    missing = ", ".join(f"`{name}`" for name in CONFIGS if name not in finished)
    return f"Not run yet: {missing}." if missing else "Every system has been run at the small profile."
