"""Write drafts from outside WebNLG, which teach the `facts` adapter to leave alone what it does not know.

python models/configs/unchanged_drafts.py [--data FOLDER] [--output runs/unchanged.txt]
"""

import argparse
import random
import tomllib
from collections import Counter
from itertools import islice
from pathlib import Path

from graphprose.errors import GraphproseError
from graphprose.grammar import GrammarEngine
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.source import Source
from graphprose.training.datasets import data_folder

CASES = Path(__file__).resolve().parents[2] / "tests" / "cases"
# Only those under permissive licences.
GRAPHS = ("bibframe", "brick", "cidoc", "fhir", "go", "prov", "spdx", "wine")
LONGEST = 260
# More drafts with the same predicates would teach nothing new.
MOST_ALIKE = 3
MOST_SUBJECTS = 600


def descriptions(data):
    for file in sorted(CASES.glob("*.toml")):
        table = tomllib.loads(file.read_text(encoding="utf-8"))
        for turtle in (case["turtle"] for case in table["case"] if "turtle" in case):
            try:
                yield from describe(Source.of(table.get("prefixes", "") + turtle, "turtle", "case.ttl"))
            except GraphproseError:  # Some cases are of bad input.
                continue
    for file in (file for name in GRAPHS for file in sorted((data / "graphs" / name).iterdir())):
        yield from islice(describe(file), MOST_SUBJECTS)
    labels = Reading(labels=[data / "wikidata" / "labels.en.tsv"])
    yield from describe(data / "wikidata" / "dump-1000.json.gz", labels)


def drafts(data, chance):
    grammar, alike = GrammarEngine(), Counter()
    for description in descriptions(data):
        for draft in grammar.pieces(description, chance.choice((2, 4, 7))):
            predicates = frozenset(said.fact.predicate.term for said in draft.facts)
            if not draft.is_fixed and len(draft.text) <= LONGEST and alike[predicates] < MOST_ALIKE:
                alike[predicates] += 1
                yield draft.text


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--output", type=Path, default=Path("runs/unchanged.txt"))
    arguments = parser.parse_args()
    texts = dict.fromkeys(drafts(arguments.data, random.Random(0)))
    arguments.output.parent.mkdir(exist_ok=True)
    arguments.output.write_text("".join(f"{text}\n" for text in texts), encoding="utf-8")
    print(f"{len(texts):,} drafts")
