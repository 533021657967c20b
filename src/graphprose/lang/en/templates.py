"""Frames made from other frames: inflected for a clause's features, turned round, or built on a noun."""

from functools import lru_cache

from msgspec.structs import replace

from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import Tense, inflect, is_plural, parts_of_speech, plural, simple_past, singular
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.lang.notation import Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.messages import When
from graphprose.planning.plans import Join, Shape
from graphprose.planning.syntax import Variant

_HAS = build_frame(Shape.VERB, "has")
_ROLE = lazy_pattern(r" (an?|the) (.+?)( (?:of|for|to|in) )")
_TENSES = {When.PAST: Tense.PAST, When.SO_FAR: Tense.PERFECT, When.ONGOING: Tense.ONGOING, When.FUTURE: Tense.FUTURE}
# About how long the words are that a slot puts before each value.
_SLOT_SIZES = {Slot.WHEN: 3, Slot.A: 2, Slot.ROLE: 2, Slot.TEXT: 2}


@lru_cache(maxsize=1 << 15)
def template(frame: Frame, when: When, several: bool, many: bool, variant: Variant) -> Frame:
    """The frame for one object or `several`, with a subject that is plural if `many`."""
    if not frame.verb:
        return frame
    frame = _variant(frame, when, several, variant)
    tense = Tense.PRESENT if frame.timeless else _TENSES.get(when, Tense.PRESENT)
    verb, before, noun = frame.verb, frame.before, frame.noun
    since = tense is Tense.PERFECT and (frame.perfect or inflect(verb, tense, False) != verb)
    always_plural = verb in ("are", "were", "include")
    if frame.shape is Shape.OBJECT_FIRST:
        many = several or always_plural
    elif frame.shape is Shape.NOUN:
        noun = plural(noun) if several and verb in ("is", "was") else noun
        many = always_plural or (is_plural(noun) and (several or not _is_jargon(noun)))
    else:
        before = _agreeing(frame) if several else before
        if frame.perfect and tense is not Tense.PRESENT and frame.slot is not Slot.FLAG:
            # "has played for" is "played for" once it is over, and is already fit for "since".
            if tense is not Tense.PERFECT:
                participle, *rest = before.split()
                verb, before = simple_past(participle), " ".join(["", *rest, ""])
            tense = Tense.PRESENT if tense in (Tense.PAST, Tense.PERFECT) else tense
    if many or tense is not Tense.PRESENT or frame.shape is not Shape.VERB:
        verb = inflect(verb, tense, many)
    size = len(before) + len(frame.after) + len(noun) * (frame.shape is Shape.NOUN) + _SLOT_SIZES.get(frame.slot, 0)
    joins = frame.joins - {Join.ATTRIBUTE} if " " in verb else frame.joins
    return replace(frame, verb=verb, head=verb, before=before, noun=noun, since=since, size=size, joins=joins)


def _variant(frame: Frame, when: When, several: bool, variant: Variant) -> Frame:
    if variant is Variant.HAVING:
        return _HAS
    if variant is Variant.SOME and frame.shape is Shape.NOUN and frame.verb in ("is", "are") and frame.before == " ":
        frame = replace(frame, noun=plural(frame.noun), verb="include")
    elif variant is Variant.SOME and frame.shape is Shape.NOUN and (frame.verb, frame.before) == ("was", " "):
        frame = replace(frame, noun=plural(frame.noun), verb="included")
    if frame.many and several:
        frame = frame.many
    elif frame.past and when is When.PAST:
        frame = frame.past
    elif variant is Variant.ONE and frame.after:
        frame = replace(frame, after=singular(frame.after))
    elif variant is Variant.ALSO:
        frame = replace(frame, before=" also ", classifies=False)
    return _without_class_noun(frame) if variant is Variant.INTRODUCING else frame


def _agreeing(frame: Frame) -> str:
    """A noun that introduces the objects agrees with them: "belongs to the families A and B"."""
    lead, found, noun = frame.before.rpartition(" the ")
    if found and noun and frame.slot in (Slot.NAME, Slot.CODE, Slot.LINK) and noun.split()[-1] not in PREPOSITIONS:
        return f"{lead}{found}{plural(noun.rstrip())} "
    return frame.before


def _without_class_noun(frame: Frame) -> Frame:
    """ "shows the item {o}" as "shows {o}", for an object that brings its own noun."""
    before = frame.before.rpartition(" the ")[0]
    return build_frame(Shape.VERB, frame.verb, before + " ", frame.after) if frame.names_class else frame


def is_past(frame: Frame) -> bool:
    return inflect(frame.verb, Tense.PAST, False) == frame.verb or frame.perfect


@lru_cache(maxsize=4096)
def absent_frame(noun: str) -> Frame:
    return build_frame(Shape.VERB, "has", f" no {noun}", slot=Slot.FLAG)


@lru_cache(maxsize=4096)
def noun_frame(noun: str, slot: Slot = Slot.ANY, timeless: bool = False) -> Frame:
    return replace(build_frame(Shape.NOUN, "is", noun=noun, slot=slot), timeless=timeless)


@lru_cache(maxsize=4096)
def flipped(frame: Frame, noun: str) -> Frame:
    """The frame with its object as the topic."""
    if frame.inverse:
        return frame.inverse
    if frame.shape is Shape.OBJECT_FIRST:
        turned = build_frame(Shape.VERB, frame.verb, frame.before, frame.after)
    elif frame.shape is Shape.VERB and frame.slot in (Slot.ANY, Slot.NAME):
        turned = build_frame(Shape.OBJECT_FIRST, frame.verb, frame.before, frame.after)
        if role := _ROLE.fullmatch(frame.before) if frame.verb in ("is", "was") else None:
            before = f" {'the ' * (role[1] == 'the')}{plural(role[2])}{role[3]}"
            turned = replace(turned, many=replace(turned, before=before, timeless=frame.timeless))
    else:
        noun = frame.noun or noun
        return build_frame(Shape.VERB, "is", f" {'among ' * is_plural(noun)}the {noun} of ")
    return replace(turned, timeless=frame.timeless)


def _is_jargon(noun: str) -> bool:
    """A short word that no dictionary has may only look like a plural, as `xpos` does."""
    return len(noun) <= 5 and noun.islower() and not (parts_of_speech(noun) or parts_of_speech(singular(noun)))
