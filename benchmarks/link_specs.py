"""Speed and reach of `graphprose explain`: python benchmarks/link_specs.py [--count N] [--data FOLDER]

Times the command on random six-condition specs and on a summary of Persons1, then counts the real specs that it reads.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from graphprose.errors import InputError
from graphprose.lang import codes
from graphprose.linkspec.explanation import Explainer
from graphprose.linkspec.reading import read_each
from graphprose.readers.source import Source
from graphprose.training.datasets import data_folder

MEASURES = ("jaro", "jaroWinkler", "trigrams", "qgrams", "cosine", "jaccard", "overlap", "levenshtein", "soundex")
PROPERTIES = ("name", "title", "label", "givenName", "streetName", "director", "description", "authors")
PERSONS = """
OR(AND(jaroWinkler(x.surname,y.surname)|0.9,levenshtein(x.given_name,y.given_name)|0.5)|0.5,
   OR(exactmatch(x.soc_sec_id,y.soc_sec_id)|1,
      AND(trigrams(x.phone_numer,y.phone_numer)|0.8,
          AND(jaro(x.date_of_birth,y.date_of_birth)|0.9,mongeElkan(x.has_address/street,y.has_address/street)|0.5)|0.5
      )|0.5)|0.5)
"""


def spec(random, size, names):
    """As in the paper's data, a spec draws on two properties, so its conditions often repeat and subsume each other."""
    if size == 1:
        return f"{random.choice(MEASURES)}(x.{random.choice(names)},y.{random.choice(names)})"
    left = random.randint(1, size - 1)
    operands = (f"{spec(random, part, names)}|{random.randint(20, 100) / 100}" for part in (left, size - left))
    return f"{random.choice(('AND', 'OR', 'AND', 'OR', 'MINUS'))}({','.join(operands)})"


def seconds(*arguments):
    """Wall-clock time, and processor time, which a busy machine changes less."""
    start, used = time.perf_counter(), sum(os.times()[2:4])
    command = [sys.executable, "-m", "graphprose", "explain", *map(str, arguments)]
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return f"{time.perf_counter() - start:.1f} s ({sum(os.times()[2:4]) - used:.1f} s of processor time)"


def explained(files, languages):
    """How many rules are explained, and how many are refused."""
    explainers, good, bad = [Explainer(code) for code in languages], 0, 0
    for file in files:
        try:
            for rule in read_each(Source.at(file)):
                refused = isinstance(rule, InputError) or not all(each.explain(rule).text for each in explainers)
                good, bad = good + (not refused), bad + refused
        except InputError:
            bad += 1
    return f"{good:,} explained, {bad} refused"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--data", type=Path, default=data_folder())
    options = parser.parse_args()
    random = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        specs = Path(folder, "specs.txt")
        specs.write_text("".join(spec(random, 6, random.sample(PROPERTIES, 2)) + "\n" for _ in range(options.count)))
        print(f"{options.count:,} six-condition specs: {seconds(specs)}", flush=True)
    if not options.data.is_dir():
        return
    records = options.data / "link-specs/records"
    took = seconds(PERSONS, "--summary", "--source", records / "person11.nt", "--target", records / "person12.nt")
    print(f"summary of six conditions on Persons1: {took}")
    for name in ("limes", "silk", "latc"):
        print(f"link-specs/{name}: {explained(sorted((options.data / 'link-specs' / name).iterdir()), codes())}")
    print(f"nmv-ls: {explained(sorted(options.data.glob('nmv-ls/*/*.txt*')), ['en'])}")


if __name__ == "__main__":
    main()
