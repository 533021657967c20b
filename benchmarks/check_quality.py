"""How `check`, with no model, judges people's WebNLG texts, damaged copies of them, and the texts of `say`.

python benchmarks/check_quality.py [--ratings] [--data FOLDER]
"""

import argparse
import json
import random
import re
import statistics
from collections import defaultdict
from itertools import groupby, islice
from pathlib import Path

from graphprose import Source, check_all, say
from graphprose.checking import check_text
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.datasets import data_folder

ADDED = ["{name} visited in {year}.", "In {year}, it was bought by {name}.", "A {year} book by {name} tells the story."]
OWN = """
webnlg-3.0/dev rel2text/dev.json questions/graph.tsv rdf/dbpedia/* rdf/dcat/* rdf/foaf/*
rdf/linked-art/ima-turner.json rdf/nanopub/* rdf/nobel/* rdf/pizza.owl rdf/yso.ttl graphs/bibframe/* graphs/brick/*
graphs/cidoc/* graphs/cube/* graphs/fb15k/valid.txt graphs/fhir/* graphs/go/* graphs/prov/* graphs/shacl/* graphs/sosa/*
graphs/spdx/* graphs/wine/* graphs/yago/* shapes/dbpedia/* shapes/dcat/* shapes/epo/* tables/air-routes/*.graphml
tables/graphrag/* tables/kgx/graph_* tables/northwind/* wikidata/entities/* wikidata/rdf/* wikidata/dump-1000.json.gz
""".split()  # noqa: SIM905


def plain(term):
    return re.sub(r" \(.*\)$", "", term.replace("_", " ").strip('"'))


def names_in(entry):
    """Each proper name of the entry, with a key that it shares with names of its kind."""
    for subject, predicate, value in entry.triples:
        for term, kind in ((subject, f"subject of {predicate}"), (value, predicate)):
            if re.fullmatch(r"(?:[A-Z][^\W\d]+,? ?)+", plain(term)):
                yield plain(term), kind


class Damage:
    """Each method changes one thing in a text, or gives None if the text has no such thing."""

    def __init__(self, entries, seed):
        self.random = random.Random(seed)
        kinds = defaultdict(set)
        for entry in entries:
            for name, kind in names_in(entry):
                kinds[kind].add(name)
        self.by_kind = {kind: sorted(names) for kind, names in kinds.items()}
        self.names = sorted(set().union(*kinds.values()))

    def number_changed(self, entry, text):
        if digits := [match.start() for match in re.finditer("[0-9]", text)]:
            at = self.random.choice(digits)
            return text[:at] + self.random.choice("123456789".replace(text[at], "")) + text[at + 1 :]

    def name_replaced(self, entry, text):
        """One mention becomes a name of the same kind, such as another airport."""
        mentions = [(m, kind) for name, kind in names_in(entry) for m in re.finditer(rf"\b{re.escape(name)}\b", text)]
        if mentions:
            mention, kind = self.random.choice(mentions)
            return text[: mention.start()] + self.new_name(entry, text, self.by_kind[kind]) + text[mention.end() :]

    def sentence_added(self, entry, text):
        known = f"{text} {entry.triples}"
        year = next(year for year in self.random.sample(range(1850, 2020), 30) if str(year) not in known)
        return f"{text} " + self.random.choice(ADDED).format(name=self.new_name(entry, text, []), year=year)

    def new_name(self, entry, text, preferred):
        known = f"{text} {entry.triples}".replace("_", " ").lower()
        for pool in (preferred, self.names):
            if fresh := [name for name in pool if name.lower() not in known]:
                return self.random.choice(fresh)


def damaged_texts(data, seed):
    entries = list(read_webnlg(data / "webnlg-3.0" / "dev"))
    texts = [(entry, entry.description().facts, text) for entry in entries for text in entry.references]
    verdicts = [check_text(facts, text).faithful for _, facts, text in texts]
    print(f"people's texts           {shares(verdicts)}  (target: at least 35% true, at most 6% false)")
    passed = [each for each, verdict in zip(texts, verdicts, strict=True) if verdict is not False]
    # A text that was flagged before any damage would count as caught for no reason.
    damage = Damage(entries, seed)
    for change in (damage.number_changed, damage.name_replaced, damage.sentence_added):
        changed = [(facts, new) for entry, facts, text in passed if (new := change(entry, text))]
        verdicts = [check_text(facts, text).faithful for facts, text in changed]
        print(f"{change.__name__.replace('_', ' '):24} {shares(verdicts)}  (target: 97% false)")


def own_texts(data):
    """Up to 300 paragraphs of each input, through JSON."""
    for title, options, most in (("say's records", {}, 300), ("the same in chunks", {"max_chars": 200}, 50)):
        verdicts = []
        for pattern in OWN:
            files, labels = sorted(data.glob(pattern)), [data / "wikidata" / "labels.en.tsv"] * ("wikidata" in pattern)
            by_subject = groupby(say(files, skip_bad=True, labels=labels, **options), lambda each: each.id)
            lines = [json.dumps(each.to_record()) for _, chunks in islice(by_subject, most) for each in chunks]
            own = [each.faithful for each in check_all(Source.of("\n".join(lines), "jsonl"))]
            if not all(own):
                print(f"  {pattern:22} {shares(own)}")
            verdicts += own
        print(f"{title:24} {shares(verdicts)}  (target: 99.9% true)")


def shares(verdicts):
    named = {"true": True, "null": None, "false": False}
    parts = (f"{verdicts.count(verdict) / len(verdicts):6.1%} {name}" for name, verdict in named.items())
    return f"{' '.join(parts)} of {len(verdicts):,}"


def crowd_ratings(data):
    folder = data / "webnlg-2020-systems"
    facts = [entry.description().facts for entry in read_webnlg(data / "webnlg-3.0" / "test.xml")]
    outputs = {file.stem: file.read_text(encoding="utf-8").split("\n") for file in folder.glob("*.txt")}
    ratings = [each for each in json.loads((folder / "ratings.json").read_bytes()) if each["submission_id"] in outputs]
    places = [(outputs[each["submission_id"]], int(each["sample_id"]) - 1) for each in ratings]
    coverage = [check_text(facts[at], texts[at]).coverage for texts, at in places]
    pearson = statistics.correlation(coverage, [each["DataCoverage"] for each in ratings])
    print(f"Pearson with DataCoverage {pearson:.3f} on {len(ratings):,}  (target: 0.50)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ratings", action="store_true", help="also score on the crowd's ratings of test outputs")
    arguments = parser.parse_args()
    damaged_texts(arguments.data, arguments.seed)
    own_texts(arguments.data)
    if arguments.ratings:
        crowd_ratings(arguments.data)
