"""How `check` judges subtly false texts, and true ones in other words than the grammar's.

python benchmarks/check_subtle.py [--deep] [--list] [tests/checking/subtle.toml ...]
"""

import argparse
import json
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

from graphprose import Source, check_all

FIXTURES = Path(__file__).parents[1] / "tests" / "checking"


def texts_in(path):
    """Each text as a record for `check`, whose ID is `true` or the kind of its fault."""
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]:
        triples = [fact.split(" | ") for fact in case.pop("facts")]
        yield from ({"id": kind, "triples": triples, "text": text} for kind, texts in case.items() for text in texts)


def report(path, deep, listing):
    tallies = defaultdict(Counter)
    for verdict in check_all(Source.of("\n".join(map(json.dumps, texts_in(path))), "jsonl"), deep=deep):
        is_true = verdict.id == "true"
        for row in ["true texts"] if is_true else ["false texts", f"  {verdict.id}"]:
            tallies[row][verdict.faithful] += 1
        if listing and verdict.faithful is not is_true and (deep or is_true or verdict.faithful):
            print(
                f"{verdict.id}, judged {verdict.faithful}: {verdict.text!r}", [each.text for each in verdict.unplaced]
            )
    print(f"{path.name:20} texts    true    null   false")
    for row, tally in tallies.items():
        print(f"{row:20} {tally.total():5}", *(f"{tally[each] / tally.total():7.1%}" for each in (True, None, False)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", type=Path, nargs="*", default=sorted(FIXTURES.glob("subtle*.toml")))
    parser.add_argument("--deep", action="store_true")
    parser.add_argument("--list", action="store_true", help="print the texts that are misjudged")
    arguments = parser.parse_args()
    for file in arguments.files:
        report(file, arguments.deep, arguments.list)
