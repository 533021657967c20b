"""What `sequence --engine neural` invents, and how much it writes itself, on the thesis's probes and on test sequences.

python -m benchmarks.sequence_quality [--split dev] [--size 500] [--show] [--thesis FILE]
"""

import argparse
import re
import sys
from pathlib import Path

import graphprose
from experiments.studies import lay
from graphprose.facts import Entity
from graphprose.neural.terms import Terms
from graphprose.readers.report import Report
from graphprose.readers.sequences import split_terms
from graphprose.training.corpora import sample
from graphprose.wikidata.runs import Run
from graphprose.wikidata.walk import why_not_a_walk

EXAMPLES = Path(__file__).resolve().parents[1] / "examples" / "wikidata"
# The thesis prints its probes with only spaces between the labels.
PROBE_LABELS = (
    "Germany|is a|country|part of|Western Europe|capital of|capital|Berlin|inception|XMLSchema#dateTime|Spree|"
    "located in or next to body of water"
)
LEAST_SHARE = 0.85


def thesis_probes(thesis):
    """The five of Table 6.2. From the thesis's text, also those of Table A.4, which include the rest of Table 6.3."""
    lines = (EXAMPLES / "sequences.txt").read_text(encoding="utf-8").splitlines()
    five = [split_terms(line) for line in lines if "|" in line]
    text = thesis.read_text(encoding="utf-8") if thesis else ""
    varied = re.findall(rf"^Input\t((?:(?:{PROBE_LABELS}) ?)+)$", text, re.MULTILINE)
    first = ["Barack Obama", "spouse", "Michelle Obama", "occupation", "lawyer"]
    return [first, *five, *(re.findall(PROBE_LABELS, line) for line in dict.fromkeys(varied))]


def report(name, given, terms, labels, show):
    """Whether nothing was invented, and the model wrote enough."""
    faults = Report()
    said = graphprose.sequences(given, labels=labels, engine="neural", offline=False, skip_bad=True, report=faults)
    written = {int(paragraph.id) - 1: paragraph for paragraph in said}
    inventing = [at for at, paragraph in written.items() if terms[at].invented(paragraph.text)]
    own = {at for at, paragraph in written.items() if paragraph.engine == "neural"}
    walks = {at for at, each in enumerate(given) if not why_not_a_walk(each)}
    print(
        f"{name}: {len(given)} sequences; {len(inventing)} invent; the model wrote {len(own) / len(given):.1%} "
        f"({len(own & walks)} of {len(walks)} walks, {len(own - walks)} of {len(given) - len(walks)} others); "
        f"{len(written) - len(own)} by the grammar; {len(given) - len(written)} refused"
    )
    for at in range(len(given)) if show else inventing:
        print(f"  {terms[at].prompt}\n    {f'{written[at].engine}: {written[at]}' if at in written else 'refused'}")
    return not inventing and len(own) >= LEAST_SHARE * len(given)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--split", default="test", choices=("dev", "test"))
    parser.add_argument("--size", type=int, default=lay.TEST_SIZE)
    parser.add_argument("--thesis", type=Path, help="its text, with tabs between the cells of its tables")
    parser.add_argument("--show", action="store_true", help="print every sentence")
    arguments = parser.parse_args()
    lay.build()
    probes = thesis_probes(arguments.thesis)
    probed = [Terms(Run("", [Entity(term, term) for term in each], None)) for each in probes]
    rows = sample(lay.rows(arguments.split), arguments.size)
    names = {term: label for row in rows for term, label in zip(row.ids, row.labels, strict=True)}
    passed = [
        report("probes", probes, probed, (), arguments.show),
        report(arguments.split, [row.ids for row in rows], [row.terms() for row in rows], names, arguments.show),
    ]
    sys.exit(not all(passed))
