"""A frame made ready for a clause: its variant, its tense, and its agreement with the subject."""

import re

from msgspec.structs import replace

from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar, Tense
from graphprose.lang.common.phrase import Agreement
from graphprose.lang.common.senses import Frames
from graphprose.lang.notation import Slot, Stretch
from graphprose.meaning.messages import When
from graphprose.planning.plans import Shape
from graphprose.planning.syntax import Variant

_AGREEING = re.compile(r"[\w'’-]+(?:\*|(?:\|[\w'’-]+)+)")
_COUNTED = re.compile(r"([\w'’-]+)//([\w'’-]+)")


def counted(words: str, is_one: bool) -> str:
    """Of two spellings such as `Kind//Kinder`, the first is for the number 1, or before a single object."""
    return _COUNTED.sub(lambda both: both[1 if is_one else 2].replace("_", " "), words)


def inflected(frames: Frames, grammar: Grammar, frame: Frame, when: When, several: bool, variant: Variant) -> Frame:
    subject, since, timeless = frame.agreement, frame.since, frame.timeless
    form = _variant(frame, when, several, variant, frames)
    form = form.neutral if form.neutral and not subject.gender else form
    tense = (
        Tense.PRESENT if timeless or form.timeless else _tense(when, form.ever and form.shape is not Shape.NOUN, since)
    )
    is_one = variant is Variant.ONE or not (several or (frame.slot is Slot.NUMBER and not frame.is_fallback))
    plural = subject.plural
    if form.fronting:
        plural = several
    elif form.noun and form.has_own_verb and (form.shape is Shape.NOUN or form.is_inverted):
        plural = form.noun.is_plural
    elif form.shape is Shape.NOUN and form.noun:
        many = several or not form.exhaustive or variant is Variant.SOME
        noun = (
            form.noun._replace(text=text, is_plural=True) if many and (text := grammar.plural(form.noun)) else form.noun
        )
        form = replace(form, noun=noun, exhaustive=form.exhaustive and variant is not Variant.SOME)
        plural = several if noun.is_plural and not form.exhaustive else noun.is_plural
        form = form if form.exhaustive else replace(form, verb=grammar.lexicon.phrases["among_verb"])
    elif form.is_inverted and form.noun:
        if not form.exhaustive:
            noun = form.noun._replace(text=grammar.plural(form.noun) or form.noun.text, is_plural=True)
            form = replace(form, noun=noun, verb=grammar.lexicon.phrases["among_verb"])
    elif form.shape is Shape.OBJECT_FIRST:
        plural = several
    if form.verb:
        form = grammar.conjugated(form, tense, plural)

    def agreed(words: str) -> str:
        words = counted(words, is_one)
        return in_agreement(words, subject, grammar) if form.agrees else words

    stretches = tuple(
        Stretch(part.required, tuple(agreed(each) if isinstance(each, str) else each for each in part.pieces))
        for part in form.stretches
    )
    verb, before, after = agreed(form.verb), agreed(form.before), agreed(form.after)
    goes_on = tense in (Tense.PRESENT, Tense.PERFECT) and not (form.verb and grammar.is_past(frame))
    return replace(
        form, verb=verb, head=verb, before=before, after=after, stretches=stretches, agreement=subject, since=goes_on
    )


def _variant(frame: Frame, when: When, several: bool, variant: Variant, frames: Frames) -> Frame:
    if variant is Variant.HAVING:
        return frames.general("has", Slot.ANY)
    if variant is Variant.ALSO:
        return replace(frames.general("also", frame.slot), classifies=False)
    if frame.past and when is When.PAST:
        return replace(frame.past, timeless=True)
    return frame.many if frame.many and several else frame


def _tense(when: When, ever: bool, since: bool) -> Tense:
    if when is When.PAST or when is When.FUTURE:
        return Tense[when.name]
    is_open = when is When.SO_FAR or (ever and when is When.PRESENT)
    return Tense.PERFECT if is_open and not since else Tense.PRESENT


def in_agreement(words: str, subject: Agreement, grammar: Grammar) -> str:
    return _AGREEING.sub(lambda word: _agreeing(word[0], subject, grammar), words)


def _agreeing(word: str, subject: Agreement, grammar: Grammar) -> str:
    if word.endswith("*"):
        return grammar.agreeing(word[:-1], subject)
    forms = word.split("|")
    return forms[(subject.gender == "f") + 2 * (subject.plural and len(forms) > 2)]
