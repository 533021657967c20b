"""What prose is worth for search: recall@1 and size of paragraphs, against dumps of the same triples.

python benchmarks/search.py [--data ../shared/data] [--model sentence-transformers/all-MiniLM-L6-v2]

The queries are the texts that people wrote for WebNLG dev. There are two indexes. In "entities", a document has all
that WebNLG train and dev say of one subject, and a query is a text about that subject alone. In "entries", a document
has the triples of one dev entry, so it must be told from others that share most of them.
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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    arguments = parser.parse_args()

    train, dev = (list(read_webnlg(arguments.data / "webnlg-3.0" / split)) for split in ("train", "dev"))
    embedder = Embedder(arguments.model)
    queries = embedder.embed([text for entry in dev for text in entry.references])
    for index in (entities, entries):
        documents, keys = index(train, dev)
        wanted = [key for key, entry in zip(keys, dev, strict=True) for _ in entry.references]
        compare(index.__name__, documents, wanted, queries, embedder)
