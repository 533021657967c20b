"""Traced passages as paragraphs, with every fact either placed or listed as skipped."""

import re
from bisect import bisect

from graphprose.facts import Coordinates, Description, Entity, Paragraph, Quantity, Quoted, Said, Skipped, Span, Value
from graphprose.facts.dates import Timing
from graphprose.facts.tracing import resolve
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import NOTHING_TO_SAY


def paragraphs_of(description: Description, scene: Scene, passages: list[str]) -> list[Paragraph]:
    """A fact belongs to the first passage that states it. The skipped ones are listed with the first."""
    facts = description.facts
    placed: dict[int, Span] = {}
    skipped = list(description.skipped)
    paragraphs: list[Paragraph] = []
    for passage in passages:
        text, spans = resolve(passage)
        fresh = sorted(spans.keys() - placed.keys() if placed else spans)
        placed.update(spans)
        if scene.focus and scene.focus.incoming:
            _point_at_focus(scene, scene.focus, text, spans)
        said = [Said(facts[at], spans[at], scene.readings[at].timing is Timing.PAST) for at in fresh]
        names = _names(scene, fresh)
        paragraphs.append(Paragraph(description.id, text, "grammar", said, [] if paragraphs else skipped, names))
    if len(placed) < len(facts):
        reasons = scene.reasons
        skipped += [Skipped(fact, reasons.get(at, NOTHING_TO_SAY)) for at, fact in enumerate(facts) if at not in placed]
    return paragraphs


def _point_at_focus(scene: Scene, focus: Referent, text: str, spans: dict[int, Span]) -> None:
    """The object of an incoming fact is the paragraph's subject, so its span is the nearest mention of that name."""
    name = focus.name.text if focus.name else ""
    mentions = [found.span() for found in re.finditer(re.escape(name), text, re.IGNORECASE)] if name else []
    for at in spans.keys() & focus.incoming if mentions else ():
        place = bisect(mentions, spans[at])
        spans[at] = min(mentions[max(place - 1, 0) : place + 1], key=lambda span: abs(span[0] - spans[at][0]))


def _names(scene: Scene, said: list[int]) -> dict[str, str]:
    names: dict[str, str] = {}
    facts, referents = scene.facts, scene.referents
    if scene.focus and scene.focus.name and said:
        names[scene.focus.entity.term] = scene.focus.name.text
    for at in said:
        fact = facts[at]
        value = fact.object
        if fact.subject.term not in names:
            _add_name(scene, fact.subject, names)
        if fact.predicate.label:
            names[fact.predicate.term] = fact.predicate.label
        if type(value) is not Entity or value.term in referents:
            _add_name(scene, value, names)
        elif (reading := scene.readings[at]).name or reading.cased:
            names[value.term] = reading.text
        for qualifier in fact.qualifiers:
            _add_name(scene, qualifier.predicate, names)
            _add_name(scene, qualifier.object, names)
    return names


def _add_name(scene: Scene, value: Value | None, names: dict[str, str]) -> None:
    if type(value) is Entity:
        referent = scene.referents.get(value.term)
        if name := referent.name if referent else scene.read(value).name:
            names[value.term] = name.text
    elif type(value) is Quantity:
        _add_name(scene, value.unit, names)
    elif type(value) is Quoted:
        for term in (value.subject, value.object, *([value.predicate] if value.predicate.label else [])):
            _add_name(scene, term, names)
    elif type(value) is Coordinates:
        _add_name(scene, value.globe, names)
