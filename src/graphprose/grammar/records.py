"""Traced passages as paragraphs, with every fact either placed or listed as skipped."""

from collections.abc import Collection, Mapping
from itertools import accumulate

from graphprose.facts import (
    Coordinates,
    Description,
    Entity,
    Literal,
    Paragraph,
    Quantity,
    Quoted,
    Said,
    Skipped,
    Span,
    Value,
)
from graphprose.facts.context import Manner, Origin
from graphprose.facts.tracing import resolve, stated_in, untraced
from graphprose.facts.values import Facts, Name, Noun
from graphprose.meaning.messages import Account
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.planning.planner import Plan

NOTHING_TO_SAY = "nothing else is said of its subject"
BY_THE_PRONOUN = "shown by the pronoun"


def paragraphs_of(
    description: Description,
    account: Account,
    passages: list[str],
    by_pronoun: Facts,
    vocabulary: Vocabulary,
    manner: Manner | None = None,
) -> list[Paragraph]:
    """A fact belongs to the first passage that states it. The skipped ones are listed with the first."""
    facts, origin = description.facts, Origin(description, manner) if manner else None
    placed: dict[int, Span] = {}
    paragraphs: list[Paragraph] = []
    for passage in passages:
        text, spans = resolve(passage)
        fresh = sorted(spans.keys() - placed.keys() if placed else spans)
        placed.update(spans)
        said = [Said(facts[at], spans[at]) for at in fresh]
        names = _names(description, account, fresh, vocabulary) if text else {}
        paragraphs.append(Paragraph(description.id, text, "grammar", said, [], names, origin=origin))
    if paragraphs:
        paragraphs[0].skipped = _skipped(description, account, by_pronoun, placed)
    return paragraphs


def bare_paragraph(description: Description, account: Account, planned: Plan, sentences: list[str]) -> Paragraph:
    """For output that shows only the text. It lists each fact as said or skipped, but has no names and empty spans."""
    text, placed = stated_in(" ".join(sentences))
    said = [Said(description.facts[at], (0, 0)) for at in placed]
    return Paragraph(
        description.id, text, "grammar", said, _skipped(description, account, planned.by_pronoun, placed), {}
    )


def _skipped(description: Description, account: Account, by_pronoun: Facts, placed: Collection[int]) -> list[Skipped]:
    skipped, facts = list(description.skipped), description.facts
    if len(placed) < len(facts):
        reasons = {**account.reasons, **dict.fromkeys(by_pronoun, BY_THE_PRONOUN)}
        skipped += [Skipped(fact, reasons.get(at, NOTHING_TO_SAY)) for at, fact in enumerate(facts) if at not in placed]
    return skipped


def whole_paragraph(
    description: Description,
    account: Account,
    planned: Plan,
    sentences: list[str],
    vocabulary: Vocabulary,
    manner: Manner | None = None,
) -> Paragraph:
    """From the traced words for each of the plan's sentences."""
    [paragraph] = paragraphs_of(description, account, [" ".join(sentences)], planned.by_pronoun, vocabulary, manner)
    if any(each.opens_paragraph for each in planned.sentences):
        starts = accumulate((len(untraced(each)) + 1 for each in sentences), initial=0)
        paragraph.breaks = [at for at, each in zip(starts, planned.sentences, strict=False) if each.opens_paragraph]
    return paragraph


def _names(description: Description, account: Account, said: list[int], vocabulary: Vocabulary) -> dict[str, str]:
    names: dict[str, str] = {}
    referents = {referent.entity.term: referent.name for referent in account.messages}
    if account.focus and account.focus.name:
        names[account.focus.entity.term] = account.focus.name.text
    for at in said:
        fact = description.facts[at]
        value = fact.object
        if fact.subject.term not in names:
            _add_name(fact.subject, names, referents, vocabulary)
        if fact.predicate.label:
            names[fact.predicate.term] = fact.predicate.label
        if type(value) is Entity and value.term not in referents:
            if type(datum := account.values[at]) is Name or type(datum) is Noun:
                names[value.term] = _told_apart(datum) if type(datum) is Name else datum.text
        elif type(value) is not Literal:
            _add_name(value, names, referents, vocabulary)
        for qualifier in fact.qualifiers:
            _add_name(qualifier.predicate, names, referents, vocabulary)
            _add_name(qualifier.object, names, referents, vocabulary)
    return names


def _told_apart(name: Name) -> str:
    return f"{name.text} ({name.gloss})" if name.is_namesake else name.text


def _add_name(
    value: Value | None, names: dict[str, str], referents: Mapping[str, Name | None], vocabulary: Vocabulary
) -> None:
    if type(value) is Entity:
        name = referents[value.term] if value.term in referents else vocabulary.read(value)
        if type(name) is Name:
            names[value.term] = _told_apart(name)
    elif type(value) is Quantity:
        _add_name(value.unit, names, referents, vocabulary)
    elif type(value) is Coordinates:
        _add_name(value.globe, names, referents, vocabulary)
    elif type(value) is Quoted:
        for term in (value.subject, value.object, value.predicate if value.predicate.label else None):
            _add_name(term, names, referents, vocabulary)
