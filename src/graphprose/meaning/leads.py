"""A short description as the opening sentence: "English writer and humorist" is written to follow "X was an"."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Epithet, Form
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.messages import When
from graphprose.meaning.statements import Statement
from graphprose.meaning.time import dated
from graphprose.meaning.vocabulary import Vocabulary

DESCRIBING = frozenset(["description", "shortdescription"])

_OFFICES = ("p39", "p97", "office", "positionheld")
_PLACING = ("country", "nationality", "citizenship", "p17", "p27", "p30", "p131", "p495")
_WORD = re.compile(r"\w+")


def with_lead(graph: Graph, description: Description, vocabulary: Vocabulary) -> Graph:
    focus = graph.nodes.get(graph.focus or "")
    found = [each for each in focus.statements if each.predicate.key in DESCRIBING] if focus else []
    if not (focus and found and focus.referent.name) or any(type(each.fact.object) is not Literal for each in found):
        return graph
    text = found[0].value.written
    noun = vocabulary.analyser.described_noun(text) if all(each.value.written == text for each in found) else None
    if noun is None or not _is_trusted(focus, noun, vocabulary):
        return graph
    facts = [each.fact for each in focus.statements]
    facts += [each.fact for each in description.skipped if each.reason != "deprecated"]
    over = False if focus.referent.ended else _is_over(text, noun, facts, focus.term, vocabulary)
    if over is None:
        return graph
    counts = Counter(each.predicate for each in focus.statements)
    # With one of two citizenships in the description, the other would seem to be the only one.
    covered = [
        each
        for each in focus.statements
        if (each.predicate.classifies or counts[each.predicate] == 1) and _is_stated(each, text, vocabulary)
    ]
    stated = tuple(each.at for each in (*found, *covered))
    rest = focus.without(stated)
    lead = replace(found[0], value=Epithet(text, noun=noun, is_over=over), facts=stated)
    referent = replace(focus.referent, described=True)
    return graph.changed({focus.term: replace(rest, referent=referent, statements=[lead, *rest.statements])})


def _is_trusted(focus: Node, noun: str, vocabulary: Vocabulary) -> bool:
    """Outside Wikidata a description may be any remark, so only one that names a person's role will do."""
    analyser = vocabulary.analyser
    if focus.referent.kind is Kind.PERSON and analyser.is_role(noun):
        return True
    if not (focus.referent.entity.iri or "").startswith(PREFIXES["wd"] + "Q"):
        return False
    types = (each.value.text for each in focus.statements if each.predicate.classifies)
    return bool(vocabulary.word_class(Entity(noun)).kind) or any(
        analyser.calls_it(noun, analyser.head_noun(t)) for t in types
    )


def _is_over(text: str, noun: str, facts: Iterable[Fact], subject: str, vocabulary: Vocabulary) -> bool | None:
    """Whether what the description calls its subject has ended. None if a part of it has, or may have."""
    words = _WORD.findall(text.lower())
    held, ended, doubtful = set[str](), set[str](), set[str]()
    for fact in facts:
        if type(fact.object) is not Entity or fact.subject.term != subject:
            continue
        predicate, label = vocabulary.predicate(fact.predicate), fact.object.label or ""
        name = " ".join(_WORD.findall(label.lower()))
        if predicate.classifies or predicate.key in _OFFICES:
            # An office with no label may be the one that the description names.
            unlabelled = noun if predicate.key in _OFFICES and " of " in text else ""
            name = vocabulary.analyser.head_noun(name) if name else unlabelled
        if name and f" {name} " in f" {' '.join(words)} ":
            over = dated(fact.qualifiers, vocabulary.as_of) in (When.PAST, When.FUTURE)
            (doubtful if fact.may_have_ended or not label else ended if over else held).add(name)
    ended, doubtful = ended - held, doubtful - held
    if not (ended or doubtful) or vocabulary.analyser.is_dated_back(text):
        return False
    return True if ended == {noun} and not (doubtful or held or "and" in words or "," in text) else None


def _is_stated(statement: Statement, text: str, vocabulary: Vocabulary) -> bool:
    """Does the description already say this type, occupation or place?"""
    value, predicate = statement.value, statement.predicate
    if statement.fact.qualifiers or statement.target or value.form is not Form.NAME:
        return False
    if predicate.classifies:
        return vocabulary.analyser.calls_it(text, value.text)
    return predicate.key in _PLACING and vocabulary.analyser.places_it(text, value.text)
