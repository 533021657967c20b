"""A writing model's inputs and targets, from the files that a config names."""

import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import astuple
from sacrebleu import BLEU

from graphprose.errors import InputError
from graphprose.grammar import GrammarEngine
from graphprose.lang import language
from graphprose.linkspec.linearise import MOST_CONDITIONS
from graphprose.linkspec.reading import read_or_unread
from graphprose.linkspec.rule import Rule, leaves
from graphprose.linkspec.wording.layout import text_of
from graphprose.neural.delexicalisation import Words, categories_of
from graphprose.neural.folder import InputForm
from graphprose.neural.linearise import plain_words
from graphprose.neural.rules import rule_prompt
from graphprose.neural.sources import BARE_FORMS, bare_prompt, marked, source_text
from graphprose.neural.standins import StandIns
from graphprose.readers.entry import Entry
from graphprose.readers.source import Source
from graphprose.training.config import DataConfig, Recipe
from graphprose.training.corpora import Explained, Pair, dev_entries, read_explained, read_pairs, sample, train_entries
from graphprose.training.references import faithful, most_typical

# Each of these engines lacks the frames of another two thirds of the predicates.
_FORGETFUL_ENGINES = 4


class Case(Struct):
    source: str
    references: Sequence[str]
    names: StandIns = StandIns({})


class Corpus(Struct):
    train: list[Pair]
    dev: list[Case]
    piece_size: int = 1
    """The most facts in one training example."""
    categories: dict[str, str] = {}
    languages: list[str] = []


def read_corpus(recipe: Recipe) -> Corpus:
    data = recipe.config.data
    corpus = {"text": _texts, "rule": _rules, **dict.fromkeys(BARE_FORMS, _bare)}.get(data.input, _drafted)(recipe)
    if not corpus.dev:
        raise InputError("data.dev has no examples", str(recipe.file), remedy="Check its paths.")
    corpus.train = sample(corpus.train, data.train_size or round(len(corpus.train) * data.train_share))
    for written in data.unchanged:
        drafts = filter(None, Source.at(recipe.path(written)).read_text().splitlines())
        corpus.train += [Pair(marked(text, text), text) for text in drafts]
    if data.overfit:
        corpus.train = sample(list({pair.source: pair for pair in corpus.train}.values()), data.overfit)
        corpus.dev = [Case(pair.source, [pair.target]) for pair in corpus.train]
    return corpus


def dev_bleu(cases: Sequence[Case], candidates: Sequence[Sequence[str]]) -> dict[str, float]:
    """Of the first candidate for each case."""
    restored = [case.names.restore("".join(texts[:1])) for case, texts in zip(cases, candidates, strict=True)]
    streams = list(zip_longest(*(case.references for case in cases)))
    return {"BLEU": BLEU(force=True).corpus_score(restored, streams).score}


def bare_case(entry: Entry, form: InputForm, categories: Mapping[str, str]) -> Case:
    source, names = bare_prompt(_words(entry), form, categories)
    return Case(source, entry.references, names)


def _words(entry: Entry) -> list[Words]:
    return list(map(plain_words, entry.description().facts))


def _texts(recipe: Recipe) -> Corpus:
    data = recipe.config.data
    dev = sample([Case(pair.source, [pair.target]) for pair in read_pairs(recipe, data.dev)], data.dev_size)
    return Corpus(list(read_pairs(recipe, data.train)), dev)


def _rules(recipe: Recipe) -> Corpus:
    data = recipe.config.data
    train, dev = (list(read_explained(recipe, files)) for files in (data.train, data.dev))

    def pairs(examples: list[Explained]) -> Iterator[Pair]:
        for spec, text, lang in map(astuple, examples):
            rule = read_or_unread(spec)[0]
            # The model is not shown preprocessing, so a text that speaks of it would teach the model to invent it.
            if not _has_preprocessing(rule) and (prompt := rule_prompt(rule, lang)):
                # The notes that follow a condition are never the model's to write.
                notes = text_of(rule, language(lang)).notes if rule.condition else []
                yield Pair(prompt.source, prompt.names.hide(" ".join(text.removesuffix(" ".join(notes)).split())))

    cases = [Case(pair.source, [pair.target]) for pair in pairs(sample(dev, data.dev_size))]
    usable = list(pairs(train))
    for key, given, kept in (("train", train, usable), ("dev", dev, cases)):
        if given and not kept:
            remedy = f"Give rules of up to {MOST_CONDITIONS} conditions, with no preprocessing, paths or scores."
            raise InputError(f"a model can read none of the rules in data.{key}", str(recipe.file), remedy=remedy)
    return Corpus(usable, cases, languages=sorted({example.lang for example in train}))


def _has_preprocessing(rule: Rule) -> bool:
    comparisons = [leaf.comparison for leaf in leaves(rule.condition)] if rule.condition else []
    return any(each.source.transforms or each.target.transforms for each in comparisons)


def _bare(recipe: Recipe) -> Corpus:
    data, entries = recipe.config.data, train_entries(recipe)
    triples, pairs = list(map(_words, entries)), []
    labelled = ((entry.category, words) for entry, words in zip(entries, triples, strict=True))
    categories = categories_of(labelled) if data.input == "delexicalised" else {}
    for entry, words in zip(entries, triples, strict=True):
        for text in most_typical(entry.references, entry.references, data.references):
            source, names = bare_prompt(words, data.input, categories, text)
            pairs.append(Pair(source, names.hide(text)))
    dev = [bare_case(entry, data.input, categories) for entry in dev_entries(recipe)]
    return Corpus(pairs, dev, max(entry.size for entry in entries), categories)


def _drafted(recipe: Recipe) -> Corpus:
    data, entries, held = recipe.config.data, train_entries(recipe), dev_entries(recipe)
    # A held-out category is only unseen if the lexicon does not know its predicates either.
    grammar = GrammarEngine(without_frames=_predicates(held) - _predicates(entries) if data.hold_out else ())
    dev = [Case(source_text(grammar.describe(entry.description()), data.input), entry.references) for entry in held]
    return Corpus(list(_pairs(entries, data, recipe.config.seed)), dev, max(entry.size for entry in entries))


def _pairs(entries: Sequence[Entry], data: DataConfig, seed: int) -> Iterator[Pair]:
    chance, predicates = random.Random(seed), sorted(_predicates(entries))
    grammar = GrammarEngine()
    # Users' predicates have no frames, so the model must also learn from drafts that are worded from names alone.
    forgetful = [
        GrammarEngine(without_frames=chance.sample(predicates, len(predicates) * 2 // 3))
        for _ in range(_FORGETFUL_ENGINES if data.unframed else 0)
    ]
    for entry in entries:
        engine = chance.choice(forgetful) if chance.random() < data.unframed else grammar
        [draft] = engine.pieces(entry.description(), sys.maxsize)
        if draft.facts and not draft.skipped:
            texts = faithful(entry.references, draft) if data.faithful else entry.references
            for text in most_typical(texts, entry.references, data.references):
                yield Pair(source_text(draft, data.input, text), text)


def _predicates(entries: Sequence[Entry]) -> set[str]:
    return {predicate for entry in entries for _, predicate, _ in entry.triples}
