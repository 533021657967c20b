"""A short description as the opening sentence: "English writer and humorist" is written to follow "X was an"."""

import re
from collections import Counter

from graphprose.facts import Entity, Literal
from graphprose.facts.naming import PREFIXES
from graphprose.facts.tracing import trace
from graphprose.grammar.messages import dated_tense
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.vocabulary import LEAD
from graphprose.lang.en.descriptions import describing_noun, ends_in_place, has_noun, lead_article
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import Tense, head_noun, singular
from graphprose.lang.en.names import is_role
from graphprose.lang.en.values import Form, Reading, demonym_of

_OFFICES = ("p39", "p97", "office", "positionheld")
_WORD = re.compile(r"\w+")
_PLACING = ("country", "nationality", "citizenship", "p17", "p27", "p30", "p131", "p495")


def find_lead(scene: Scene) -> None:
    focus = scene.focus
    if focus is None or focus.name is None:
        return
    found = [at for at in focus.facts if scene.predicates[at].key in ("description", "shortdescription")]
    wikidata = (focus.entity.iri or "").startswith(PREFIXES["wd"] + "Q")
    if not found or not (wikidata or focus.kind is Kind.PERSON):
        return
    texts = {scene.readings[at].written for at in found}
    if len(texts) != 1 or any(type(scene.facts[at].object) is not Literal for at in found):
        return
    text = texts.pop()
    noun = describing_noun(text)
    if noun is None:
        return
    types = [at for at in focus.facts if scene.predicates[at].classifies]
    # Elsewhere a description may be any remark, so only one that names a person's role is trusted.
    countable = (focus.kind is Kind.PERSON and is_role(noun)) or (
        wikidata
        and (
            scene.vocabulary.word_class(Entity(noun)).kind
            or any(singular(head_noun(scene.readings[at].text)).lower() == noun for at in types)
        )
    )
    if not countable:
        return
    past = _ended_offices(scene, focus, text, noun)
    if past is None:
        return
    focus.described_as_past = past
    counts = Counter(scene.predicates[at] for at in focus.facts)
    covered = [
        at
        for at in focus.facts
        # With one of two citizenships in the description, the other would seem to be the only one.
        if at not in found
        and (at in types or counts[scene.predicates[at]] == 1)
        and _is_stated(scene, at, text, at in types)
    ]
    article, words = lead_article(text, noun)
    scene.readings[found[0]] = Reading(Form.TEXT, article + trace(words, [*found[1:], *covered]))
    scene.predicates[found[0]] = LEAD
    focus.facts = [at for at in focus.facts if at not in covered and at not in found[1:]]
    focus.described = True


def _ended_offices(scene: Scene, focus: Referent, text: str, noun: str) -> bool | None:
    """Whether what the description calls its subject has ended. None if a part of it has, or may have."""
    if focus.ended:
        return False
    words = f" {' '.join(_WORD.findall(text.lower()))} "
    held, ended, doubtful = set[str](), set[str](), set[str]()
    for fact in (*(scene.facts[at] for at in focus.facts), *scene.left_out):
        if type(fact.object) is not Entity or fact.subject.term != focus.entity.term:
            continue
        predicate, label = scene.vocabulary.predicate(fact.predicate), fact.object.label or ""
        name = " ".join(_WORD.findall(label.lower()))
        if predicate.classifies or predicate.key in _OFFICES:
            # An office with no label may be the one that the description names.
            name = head_noun(name) if name else noun if predicate.key in _OFFICES and " of " in text else ""
        if name and f" {name} " in words:
            over = dated_tense(fact.qualifiers, scene.vocabulary.as_of) in (Tense.PAST, Tense.FUTURE)
            (doubtful if fact.may_have_ended or not label else ended if over else held).add(name)
    ended, doubtful = ended - held, doubtful - held
    if text.startswith("former ") or not (ended or doubtful):
        return False
    return True if ended == {noun} and not (doubtful or held or " and " in text or "," in text) else None


def _is_stated(scene: Scene, at: int, text: str, is_type: bool) -> bool:
    """Does the description already say this type, occupation or place?"""
    reading, predicate = scene.readings[at], scene.predicates[at]
    if scene.facts[at].qualifiers or at in scene.objects or reading.form is not Form.NAME:
        return False
    if is_type:
        return has_noun(text, singular(reading.text))
    if predicate.key not in _PLACING:
        return False
    adjective = demonym_of(reading)
    return ends_in_place(text, reading.text) or (adjective is not None and text.startswith(adjective + " "))
