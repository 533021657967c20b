"""What prose is worth for search: recall@1 and size of paragraphs, against dumps of the same triples.

python benchmarks/search.py [--data FOLDER] [--model sentence-transformers/all-MiniLM-L6-v2] [--only questions]

The queries are the texts that people wrote for WebNLG dev. There are two indexes. In "entities", a document has all
that WebNLG train and dev say of one subject, and a query is a text about that subject alone. In "entries", a document
has the triples of one dev entry, so it must be told from others that share most of them.

"Questions" searches PathQuestion's graph with its two-hop questions. A question succeeds when the first documents
found hold both triples of the path to its answer.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import quote

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

import graphprose
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.datasets import data_folder

WINDOW = 256
"""The model's `max_seq_length` in sentence-transformers, which drops what comes after."""


class Embedder:
    """Mean pooling and unit length, as the model's card says."""

    def __init__(self, name):
        self.tokenizer, self.model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)

    def lengths(self, texts):
        return np.array([len(ids) for ids in self.tokenizer(texts, verbose=False)["input_ids"]])

    @torch.inference_mode()
    def embed(self, texts):
        order, vectors = np.argsort(self.lengths(texts), kind="stable"), []
        for start in range(0, len(texts), 32):
            chosen = [texts[at] for at in order[start : start + 32]]
            batch = self.tokenizer(chosen, padding=True, truncation=True, max_length=WINDOW, return_tensors="pt")
            states = self.model(**batch).last_hidden_state * batch["attention_mask"].unsqueeze(-1)
            vectors.append(torch.nn.functional.normalize(states.sum(1)))
        return torch.cat(vectors).numpy()[np.argsort(order)]


def prose(triples):
    return next(graphprose.say({"triples": triples})).text


def plain(triples):
    return "\n".join(" | ".join(triple) for triple in triples)


def tidied(triples):
    """The best that a few lines of string handling can do."""
    spaced = ((s, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", p).lower(), o.strip('"')) for s, p, o in triples)
    return " ".join(" ".join(triple).replace("_", " ") + "." for triple in spaced)


def ntriples(triples):
    def node(term):
        is_literal = re.fullmatch(r'".*|[-+\d.]+|.* .*', term)
        return '"{}"'.format(term.strip('"')) if is_literal else f"<http://dbpedia.org/resource/{term}>"

    return "\n".join(f"{node(s)} <http://dbpedia.org/ontology/{quote(p)}> {node(o)} ." for s, p, o in triples)


def entities(train, dev):
    """The documents by key, and for each dev entry the key that its texts should find, if there is just one."""
    documents = defaultdict(dict)
    for entry in train + dev:
        for triple in entry.triples:
            documents[triple[0]][triple] = None
    subjects = [{triple[0] for triple in entry.triples} for entry in dev]
    return {key: list(triples) for key, triples in documents.items()}, [
        each.pop() if len(each) == 1 else None for each in subjects
    ]


def entries(_train, dev):
    return {frozenset(entry.triples): entry.triples for entry in dev}, [frozenset(entry.triples) for entry in dev]


def interval(differences, groups):
    """The 95% bootstrap interval of a mean. Queries for one document are not independent, and are drawn together."""
    sums, counts = np.bincount(groups, differences), np.bincount(groups)
    draws = np.random.default_rng(0).choice(np.flatnonzero(counts), (2000, np.count_nonzero(counts)))
    return np.percentile(sums[draws].sum(1) / counts[draws].sum(1), [2.5, 97.5])


def compare(name, documents, wanted, queries, embedder):
    place = {key: at for at, key in enumerate(documents)}
    queries, answers = queries[[key is not None for key in wanted]], np.array([place[key] for key in wanted if key])
    print(f"\n{name}: {len(documents):,} documents, {len(queries):,} queries")
    print(f"{'form':10} {'recall@1':>8} {'tokens':>9} {'cut short':>9}  prose minus this form, 95% interval")
    hits = {}
    for form in (prose, plain, tidied, ntriples):
        texts = [form(triples) for triples in documents.values()]
        hits[form] = 100.0 * ((queries @ embedder.embed(texts).T).argmax(1) == answers)
        lengths = embedder.lengths(texts)
        gain = "" if form is prose else "{:+.1f} to {:+.1f}".format(*interval(hits[prose] - hits[form], answers))
        print(f"{form.__name__:10} {hits[form].mean():8.1f} {lengths.sum():9,} {(lengths > WINDOW).sum():9}  {gain}")


def questions_in(path):
    """Each question in words, with the two triples that answer it."""
    for line in path.read_text(encoding="utf-8").splitlines():
        question, _, steps = line.split("\t")
        start, first, middle, second, end = steps.split("#")[:5]
        words = question.replace("_", " ").replace(" 's", "'s").replace(" ?", "?")
        yield words, (start, first, middle), (middle, second, end)


def triple_of(fact):
    return fact.subject.term, fact.predicate.term, fact.object.term


def answer(folder, embedder):
    texts, *hops = zip(*questions_in(folder / "two-hop.tsv"), strict=True)
    queries = embedder.embed(texts)
    _, groups = np.unique([triple[0] for triple in hops[0]], return_inverse=True)
    for options in ({}, {"incoming": True}):
        paragraphs = list(graphprose.say(folder / "graph.tsv", **options))
        said = [{triple_of(each.fact) for each in paragraph.facts} for paragraph in paragraphs]
        # The baseline has the same documents, and loses no triple that prose skips.
        given = [
            own | {triple_of(each.fact) for each in paragraph.skipped}
            for own, paragraph in zip(said, paragraphs, strict=True)
        ]
        forms = {
            "prose": ([paragraph.text for paragraph in paragraphs], said),
            "tidied": ([tidied(sorted(triples)) for triples in given], given),
        }
        print(f"\nquestions {options}: {len(paragraphs):,} documents, {len(texts):,} queries")
        hits = {}
        for form, (documents, held) in forms.items():
            hits[form] = found(np.argsort(-queries @ embedder.embed(documents).T, kind="stable"), held, hops)
            print(f"{form}: {embedder.lengths(documents).sum():,} tokens")
        print(f"{'':20} {'prose':>6} {'tidied':>6}  prose minus tidied, 95% interval")
        for measure, ours in hits["prose"].items():
            theirs = hits["tidied"][measure]
            gain = "{:+.1f} to {:+.1f}".format(*interval(ours - theirs, groups))
            print(f"{measure:20} {ours.mean():6.1f} {theirs.mean():6.1f}  {gain}")


def found(ranks, held, hops):
    """For each measure, 100 for a question that meets it and 0 for one that does not."""

    def within(depth, triples):
        return np.array(
            [any(triple in held[at] for at in row[:depth]) for row, triple in zip(ranks, triples, strict=True)]
        )

    return {
        "first hop in top 1": 100.0 * within(1, hops[0]),
        **{f"both hops in top {depth}": 100.0 * (within(depth, hops[0]) & within(depth, hops[1])) for depth in (1, 5)},
    }


def statements(data, embedder):
    train, dev = (list(read_webnlg(data / "webnlg-3.0" / split)) for split in ("train", "dev"))
    queries = embedder.embed([text for entry in dev for text in entry.references])
    for index in (entities, entries):
        documents, keys = index(train, dev)
        wanted = [key for key, entry in zip(keys, dev, strict=True) for _ in entry.references]
        compare(index.__name__, documents, wanted, queries, embedder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--only", choices=["statements", "questions"])
    arguments = parser.parse_args()

    embedder = Embedder(arguments.model)
    if arguments.only != "questions":
        statements(arguments.data, embedder)
    if arguments.only != "statements":
        answer(arguments.data / "questions", embedder)
