"""How `check --deep` agrees with people: on the errors that they marked in Quintd, and on how much a text covers.

python benchmarks/deep_check.py [--quintd FILE] [--ratings N] [--data FOLDER]
"""

import argparse
import json
import statistics
from pathlib import Path

from graphprose import check_all
from graphprose.checking import check_text
from graphprose.neural.deep_check import DeepChecker
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.corpora import sample
from graphprose.training.datasets import data_folder

ERRORS = ("incorrect", "not checkable")


def quintd(file):
    """Omissions were not marked, so only `unsupported` is compared."""
    records = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    marked = [any(error["kind"] in ERRORS for error in record["errors"]) for record in records]
    for name, deep in (("default", False), ("--deep", True)):
        pairs = list(zip((bool(each.unsupported) for each in check_all(file, deep=deep)), marked, strict=True))
        caught = statistics.mean(flagged for flagged, is_wrong in pairs if is_wrong)
        alarms = statistics.mean(flagged for flagged, is_wrong in pairs if not is_wrong)
        print(f"{name:8} balanced accuracy {(caught + 1 - alarms) / 2:.3f}: catches {caught:.0%}, flags {alarms:.0%}")


def crowd_ratings(data, size):
    folder = data / "webnlg-2020-systems"
    facts = [entry.description().facts for entry in read_webnlg(data / "webnlg-3.0" / "test.xml")]
    outputs = {file.stem: file.read_text(encoding="utf-8").split("\n") for file in folder.glob("*.txt")}
    ratings = [each for each in json.loads((folder / "ratings.json").read_bytes()) if each["submission_id"] in outputs]
    ratings = sample(ratings, size)
    places = [(outputs[each["submission_id"]], int(each["sample_id"]) - 1) for each in ratings]
    verdicts = [check_text(facts[at], texts[at]) for texts, at in places]
    for name, found in (("default", verdicts), ("--deep", DeepChecker().review(verdicts))):
        pearson = statistics.correlation([each.coverage for each in found], [each["DataCoverage"] for each in ratings])
        print(f"{name:8} Pearson with DataCoverage {pearson:.3f} on {len(ratings):,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quintd", type=Path, help="JSON Lines with triples, text and errors")
    parser.add_argument("--ratings", type=int, metavar="N", help="score this many of the crowd's 2,847 ratings")
    parser.add_argument("--data", type=Path, default=data_folder())
    arguments = parser.parse_args()
    if arguments.quintd:
        quintd(arguments.quintd)
    if arguments.ratings:
        crowd_ratings(arguments.data, arguments.ratings)
