"""One clause from a frame and its objects, and frames made from other frames."""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.lang.en.frames import Frame, Shape, Slot, build_frame
from graphprose.lang.en.morphology import Tense, inflect, is_plural, plural, simple_past, singular
from graphprose.lang.en.words import PREPOSITIONS

HAS = build_frame(Shape.VERB, "has")
IS = build_frame(Shape.VERB, "is")

_ROLE = re.compile(r" (an?|the) (.+?)( (?:of|for|to|in) )")
_VERB, _PRESENT = Shape.VERB, Tense.PRESENT


class Clause(Struct, gc=False):
    """A clause without its subject. For a noun frame `lead` is the noun, and for an object-first frame the objects."""

    frame: Frame
    lead: str
    verb: str
    rest: str
    after: str = ""
    """What follows the subject of an object-first frame."""


def build_clause(frame: Frame, objects: str, count: int, tense: Tense, many: bool) -> Clause:
    """A clause with `count` objects, whose subject is plural if `many`."""
    if frame.shape is _VERB:
        verb, before = frame.verb, frame.before if count == 1 else _agreeing(frame)
        if tense is not _PRESENT and frame.perfect:
            # "has played for" is "played for" once it is over, and is already fit for "since".
            if tense is not Tense.PERFECT:
                participle, _, before = before[1:].partition(" ")
                verb, before = simple_past(participle), " " + before
            tense = _PRESENT if tense in (Tense.PAST, Tense.PERFECT) else tense
        if many or tense is not _PRESENT:
            verb = inflect(verb, tense, many)
        return Clause(frame, "", verb, before + objects + frame.after)
    always_plural = frame.verb in ("are", "were", "include")
    if frame.shape is Shape.OBJECT_FIRST:
        verb = inflect(frame.verb, tense, count > 1 or always_plural)
        return Clause(frame, objects, verb, frame.before, frame.after)
    noun = plural(frame.noun) if count > 1 and frame.verb in ("is", "was") else frame.noun
    verb = inflect(frame.verb, tense, always_plural or is_plural(noun))
    return Clause(frame, noun, verb, frame.before + objects + frame.after)


def _agreeing(frame: Frame) -> str:
    """A noun that introduces the objects agrees with them: "belongs to the families A and B"."""
    lead, found, noun = frame.before.rpartition(" the ")
    if found and noun and frame.slot in (Slot.NAME, Slot.CODE, Slot.LINK) and noun.split()[-1] not in PREPOSITIONS:
        return f"{lead}{found}{plural(noun.rstrip())} "
    return frame.before


def flag_clause(frame: Frame, facts: list[int], tense: Tense, many: bool) -> Clause:
    """A clause whose own words are the value, as "not retired" is."""
    noun = frame.noun if frame.shape is Shape.NOUN else ""
    verb = inflect(frame.verb, tense, is_plural(noun) if noun else many)
    if not frame.before:
        return Clause(frame, noun, trace(verb, facts), "")
    return Clause(frame, noun, verb, " " + trace(frame.before[1:], facts))


def takes_since(frame: Frame) -> bool:
    """A frame in the past has no perfect, and says "from"."""
    return inflect(frame.verb, Tense.PERFECT, False) != frame.verb


def is_past(frame: Frame) -> bool:
    return inflect(frame.verb, Tense.PAST, False) == frame.verb or frame.perfect


@lru_cache(maxsize=4096)
def for_one(frame: Frame) -> Frame:
    """ "has {o} pages" for the number 1."""
    return replace(frame, after=singular(frame.after)) if frame.after else frame


@lru_cache(maxsize=4096)
def for_some(frame: Frame) -> Frame:
    """The frame for a part of its values: "its parts include", where all would be "its parts are"."""
    if frame.shape is Shape.NOUN and frame.verb in ("is", "are") and frame.before == " ":
        return replace(frame, noun=plural(frame.noun), verb="include")
    return frame


@lru_cache(maxsize=64)
def with_also(frame: Frame) -> Frame:
    return replace(frame, before=" also ", classifies=False)


@lru_cache(maxsize=4096)
def absent_frame(noun: str) -> Frame:
    return build_frame(Shape.VERB, "has", f" no {noun}", slot=Slot.FLAG)


@lru_cache(maxsize=4096)
def noun_frame(noun: str, slot: Slot = Slot.ANY) -> Frame:
    return build_frame(Shape.NOUN, "is", noun=noun, slot=slot)


@lru_cache(maxsize=4096)
def flipped(frame: Frame, noun: str) -> Frame:
    """The frame with its object as the topic."""
    if frame.inverse:
        return frame.inverse
    if frame.shape is Shape.OBJECT_FIRST:
        return build_frame(Shape.VERB, frame.verb, frame.before, frame.after)
    if frame.shape is Shape.VERB and frame.slot in (Slot.ANY, Slot.NAME):
        turned = build_frame(Shape.OBJECT_FIRST, frame.verb, frame.before, frame.after)
        role = _ROLE.fullmatch(frame.before) if frame.verb in ("is", "was") else None
        before = role and f" {'the ' * (role[1] == 'the')}{plural(role[2])}{role[3]}"
        return replace(turned, many=replace(turned, before=before)) if before else turned
    noun = frame.noun or noun
    return build_frame(Shape.VERB, "is", f" {'among ' * is_plural(noun)}the {noun} of ")


@lru_cache(maxsize=4096)
def without_class_noun(frame: Frame) -> Frame:
    """ "shows the item {o}" as "shows {o}", for an object that brings its own noun."""
    before, found, noun = frame.before.rpartition(" the ")
    if found and frame.slot is Slot.NAME and frame.shape is Shape.VERB and not PREPOSITIONS.intersection(noun.split()):
        return build_frame(Shape.VERB, frame.verb, before + " ", frame.after)
    return frame
