"""A frame for a predicate that no lexicon has, from the grammar of its name."""

import re
from collections.abc import Sequence

from graphprose.facts.senses import Look
from graphprose.facts.values import Form
from graphprose.lang.en.flags import flag_frame
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    COPULAS,
    DETERMINERS,
    HAVE,
    IRREGULAR_PASTS,
    VERBS,
    Tense,
    base_form,
    head_noun,
    indefinite,
    inflect,
    is_adjective,
    is_gerund,
    is_participle,
    is_plural,
    plural,
    third_person,
)
from graphprose.lang.en.words import ADVERBS, MODALS, PREPOSITIONS, word_rows, word_set
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

_NOMINAL = word_set("verbs", "nominal")
_LINKED = word_set("verbs", "linked")
_EVENTS = word_set("verbs", "events")
_INTRANSITIVE = word_set("verbs", "intransitive")
_ACTIVE = word_set("verbs", "active")
_CODES = word_set("nouns", "codes")
_NAMINGS = word_set("nouns", "namings")
_LINKS = word_set("nouns", "links")
_UNIQUE = word_set("nouns", "unique")
_UNMEASURED = word_set("nouns", "unmeasured")
_QUANTITIES = word_set("nouns", "quantities")
_DURATIONS = word_set("nouns", "durations")
_UNITS = dict(word_rows("units", "suffixes"))
_PERIODS = word_set("units", "periods")
_LINKING = PREPOSITIONS - {"of"}
_VERB_ENDING = re.compile(r".{3,}(?:izes|ises|ifies|ulates|erates|ivates|ylates|olyses|olyzes)")
_COUNTED = re.compile(r"(?:total )?(?:number of|num of|no of|nr of|count of|num|nb) (.+)|(?!total |blood )(.+) count")
_MEASURING = word_set("verbs", "measuring")
_HAPPEN_ONCE = word_set("verbs", "once")
_PARTICLES = ("up", "out", "off")
_DATING = ("on", "in", "at", "date", "time", "year")

Words = Sequence[str]


def frame_from_name(words: Words, look: Look) -> Frame:
    if look.form is Form.PLACEHOLDER:
        return build_frame(Shape.NOUN, "is", noun=noun_from_name(words))
    if look.form is Form.FLAG:
        return (flag_frame(words, look.holds) if _is_plain(words) else None) or _always_true(words or ["unnamed"])
    if look.form is Form.MEASURE and look.coded and _DURATIONS.isdisjoint(words):
        return build_frame(Shape.NOUN, "is", noun=noun_from_name(words), slot=Slot.CODE)
    # A number is a year only where nothing else would make sense: `built`, but not `sold`.
    dated = look.past and (look.form is Form.DATE or "in" in words[-1:] or not _HAPPEN_ONCE.isdisjoint(words[-1:]))
    if dated and (frame := _parse(words, Form.DATE)).slot is Slot.WHEN:
        return build_frame(
            frame.shape, inflect(frame.verb, Tense.PAST, False), frame.before, noun=frame.noun, slot=Slot.WHEN
        )
    frame = _parse(words, look.form)
    # "has a depth of 3" is an amount, but "has a room of 1204" would make one of a code.
    if look.coded and frame.attribute and frame.before.endswith(" of ") and frame.slot is Slot.ANY:
        return _parse(words, Form.NAME)
    return frame


def _is_plain(words: Words) -> bool:
    return bool(words) and not words[-1].endswith("?") and list(words) != ["to"]


def _parse(words: Words, form: Form) -> Frame:
    if not _is_plain(words):
        return _always_true(words or ["unnamed"])
    first, rest = words[0].lower(), words[1:]
    if first in COPULAS:
        return _after_copula(COPULAS[first], rest, form) or _always_true(words)
    if first in HAVE:
        return _after_have("had" if first == "had" else "has", rest, form)
    if first in MODALS or (first in ("does", "did") and rest):
        verbs = 2 if "not" in rest[:1] else 1
        return _verb_frame(first, rest[:verbs], rest[verbs:], form)
    if not COPULAS.keys().isdisjoint(rest):
        return _always_true(words)
    adverb = f"{first} " if rest and (first in ADVERBS or first.endswith("ally")) else ""
    if verbal := _verbal(adverb, words[bool(adverb)].lower(), words[1 + bool(adverb) :], form):
        return verbal
    linked_adjective = is_adjective(first) and bool(rest) and rest[0] in _LINKING
    if words[-1] in PREPOSITIONS or (first in PREPOSITIONS and rest) or linked_adjective:
        return _after_copula("is", words, form) or _always_true(words)
    return _noun_frame(words, form)


def lookup_names(words: Words) -> list[str]:
    """The names to look a predicate up by: `hasAuthor` is `author`, and `isLocatedIn` is `locatedIn`."""
    first, rest = " ".join(words[:1]).lower(), " ".join(words[1:])
    prefixed = (first == "has" and len(rest) > 2) or (first == "is" and " " in rest)
    return [" ".join(words), rest] if prefixed else [" ".join(words)]


def inverse_name(words: Words) -> str | None:
    """Only a noun and its "of" form are surely each other's inverse."""
    if len(words) > 1 and words[0] in HAVE:
        return " ".join(["is", *words[1:], "of"])
    noun = words[1:-1] if words[0] in COPULAS else words[:-1]
    return " ".join(["has", *noun]) if noun and words[-1] == "of" and not is_participle(noun[-1]) else None


def noun_from_name(words: Words) -> str:
    """The predicate as a noun, whatever its grammar: for "has no ..." and "... is unknown"."""
    frame = _parse(words, Form.NAME)
    return frame.noun if frame.shape is Shape.NOUN else _always_true(words).noun


def _always_true(words: Words) -> Frame:
    return build_frame(Shape.NOUN, "is", noun=f'"{" ".join(words)}" value')


def _verb_frame(verb: str, complement: Words, rest: Words, form: Form) -> Frame:
    """`complement` goes with the verb. Nouns at the end of `rest` name the object's class: "uses the tool O"."""
    slot = Slot.ANY
    if form is Form.DATE and (not rest or rest[-1] in _DATING):
        rest, slot = rest[:-1], Slot.WHEN
        rest = rest[:-1] if rest and rest[-1] in _DATING else rest
    elif form is Form.DATE and rest[-1] in _PARTICLES:
        slot = Slot.WHEN
    elif rest and rest[-1] not in PREPOSITIONS and not is_participle(rest[-1]):
        start = max((at + 1 for at, word in enumerate(rest) if word in _LINKING), default=0)
        rest, slot = [*rest[:start], *(["the"] * (rest[start] not in DETERMINERS)), *rest[start:]], Slot.NAME
    return build_frame(Shape.VERB, verb, " ".join(["", *complement, *rest, ""]), slot=slot)


def _verbal(adverb: str, first: str, rest: Words, form: Form) -> Frame | None:
    """A name that starts with some form of a verb."""
    linked = bool(rest) and rest[0] in PREPOSITIONS
    base = base_form(first)
    if base in VERBS or _VERB_ENDING.fullmatch(first):
        noun_like = (base in _NOMINAL or form is Form.NUMBER) and first not in _MEASURING
        if list(rest[:1]) == ["of"] and base != "consist":
            return None
        if not noun_like or (rest and rest[-1] in _LINKING and form is not Form.NUMBER):
            return _verb_frame(adverb + first, [], rest, form)
    if _is_active_past(first, rest, form):
        return _verb_frame(adverb + first, [], rest, form)
    if is_participle(first) and (linked or first not in VERBS):
        return _passive(adverb, first, rest, form)
    if linked and len(rest) == 1 and rest[0] != "of":
        if first in _LINKED:
            return _verb_frame(adverb + third_person(first), [], rest, form)
        if is_gerund(first):
            return _verb_frame("is", [adverb + first], rest, form)
    return None


def _is_active_past(first: str, rest: Words, form: Form) -> bool:
    if first in _INTRANSITIVE:
        return rest[0] in PREPOSITIONS and rest[0] != "by" if rest else form is not Form.NAME or first == "played"
    only_past = first in IRREGULAR_PASTS and not is_participle(first) and first not in ("bore", "lay", "rose")
    if rest:
        # `testedPositiveFor`: no passive takes an adjective.
        return only_past or (is_participle(first) and len(rest) == 2 and rest[0] in ("positive", "negative"))
    return form is Form.NAME and (only_past or first in _ACTIVE)


def _passive(adverb: str, participle: str, rest: Words, form: Form) -> Frame | None:
    copula = "was" if participle in _EVENTS else "is"
    if form is Form.DATE and all(word in _DATING for word in rest):
        return _verb_frame(copula, [adverb + participle], rest, form)
    if rest and rest[-1] in _PARTICLES and form is not Form.DATE:
        return _always_true([adverb + participle, *rest])
    if rest and (rest[0] in PREPOSITIONS or (rest[-1] in PREPOSITIONS and rest[-1] != "of")):
        return _verb_frame(copula, [adverb + participle], rest, form)
    # Alone, a participle may be active or passive, and a guess could reverse the fact.
    return _always_true([adverb + participle]) if not rest else None


def _after_copula(copula: str, rest: Words, form: Form) -> Frame | None:
    if list(rest) in ([], ["a"], ["an"]):
        return build_frame(Shape.VERB, copula, slot=Slot.A if rest else Slot.ANY)
    if rest[0] == "or":
        return _verb_frame(copula, rest, [], form)
    if rest[0] == "not":
        positive = _after_copula(copula, rest[1:], form)
        verbal = positive and positive.shape is Shape.VERB and positive.verb == copula
        return (
            build_frame(Shape.VERB, copula, " not" + positive.before, slot=positive.slot)
            if positive and verbal
            else None
        )
    if rest[0] in PREPOSITIONS or rest[0] in DETERMINERS:
        return _verb_frame(copula, [], rest, form)
    at = next((at for at, word in enumerate(rest) if word in PREPOSITIONS), None)
    if at is not None:
        return _linked_phrase(copula, rest[:at], rest[at:], form)
    return (
        _verb_frame(copula, rest, [], form)
        if len(rest) == 1 and (is_participle(rest[0]) or is_gerund(rest[0]))
        else None
    )


def _linked_phrase(copula: str, head: Words, link: Words, form: Form) -> Frame | None:
    """A noun or an adjective before a preposition: `parentOf`, `adjacentTo`, `musicComposedBy`."""
    phrase, last = " ".join(head), head[-1]
    if len(head) > 1 and is_participle(last) and head[-2] not in ADVERBS and not head[-2].endswith("ly"):
        # The participle is said of the noun, and not of the subject.
        copula = "was" if last in _EVENTS else "is"
        passive = _verb_frame(copula, [last], link, form)
        return build_frame(Shape.NOUN, copula, passive.before, noun=" ".join(head[:-1]), slot=passive.slot)
    if head[0] == "same" or (last in _UNIQUE and link[0] == "of"):
        return _verb_frame(copula, ["the", phrase], link, form)
    # "representative of" and "typical of" have the same endings, and only one takes an article.
    noun_like = link[0] == "of" and last.endswith(("ive", "ic", "ual"))
    if phrase == "part" or (is_adjective(last) and not noun_like) or (is_gerund(last) and link[0] != "of"):
        return _verb_frame(copula, [phrase], link, form)
    if link[0] == "by":
        return _verb_frame("has", [indefinite(phrase)], link, form)
    if link[-1] not in PREPOSITIONS or link[0] not in ("of", "for", "to", "in", "at", "within", "on", "with"):
        return None
    # `shipTo` and `billTo` may be verbs.
    if (
        form in (Form.NUMBER, Form.DATE)
        or (is_plural(phrase) and phrase != "friends")
        or (phrase in VERBS and link[0] == "to")
    ):
        return None
    return _verb_frame(copula, [indefinite(phrase)], link, form)


def _after_have(verb: str, rest: Words, form: Form) -> Frame:
    if not rest:
        return build_frame(Shape.VERB, verb)
    first, linked = rest[0], rest[-1] in PREPOSITIONS
    if first == "been":
        return _verb_frame(verb, rest[:2], rest[2:], form)
    if is_participle(first) and first not in VERBS and (len(rest) == 1 or linked):
        return _verb_frame(verb, rest[:1], rest[1:], form)
    if first in PREPOSITIONS and len(rest) > 1 and rest[1] in DETERMINERS:
        return build_frame(Shape.VERB, verb, after=" " + " ".join(rest))
    if first in ("a", "an", "the", "as") and len(rest) > 1:
        rest = rest[1:]
    if linked and len(rest) > 1:
        return _verb_frame(verb, [indefinite(" ".join(rest[:-1]))], rest[-1:], form)
    return _noun_frame(rest, form, past=verb == "had")


def _noun_frame(words: Words, form: Form, past: bool = False) -> Frame:
    noun, last = " ".join(words), words[-1].lower().rstrip(".")
    if form in (Form.NUMBER, Form.MEASURE) and (measure := _measure_frame(words, form, "had" if past else "has")):
        return measure
    if _is_code(words, form):
        slot = Slot.CODE
    elif last == "date" and form is Form.DATE:
        slot = Slot.DATE
    elif last in _QUANTITIES and form is Form.NUMBER:
        slot = Slot.NUMBER
    else:
        slot = Slot.LINK if last in _LINKS else Slot.NAME if last in _NAMINGS else Slot.ANY
    if is_plural(noun) and form in (Form.NAME, Form.TEXT) and slot is not Slot.CODE and last not in _UNMEASURED:
        return build_frame(Shape.NOUN, "included" if past else "include", noun=noun, slot=slot)
    return build_frame(Shape.NOUN, "was" if past else "is", noun=noun, slot=slot)


def _is_code(words: Words, form: Form) -> bool:
    if form in (Form.DATE, Form.MEASURE, Form.TEXT):
        return False
    acronym = words[-1].isalpha() and words[-1].isupper() and words[-1] != "GDP" and form is Form.NUMBER
    return acronym or words[-1].lower().rstrip(".") in _CODES or head_noun(" ".join(words)).lower() in _CODES


def _measure_frame(words: Words, form: Form, have: str) -> Frame | None:
    """ "has 3 keys", "has a weight of 3 kilograms", "has a depth of 3"."""
    noun, last = " ".join(words), words[-1].lower().strip("()")
    if form is Form.NUMBER and (counted := _COUNTED.fullmatch(noun)):
        return build_frame(Shape.VERB, have, after=" " + plural(counted[1] or counted[2]), slot=Slot.NUMBER)
    if form is Form.NUMBER and last in _UNITS and len(words) > 1:
        explicit = words[-2] == "in"
        measured = " ".join(words[: -2 if explicit else -1])
        # `openingHours` and `activeYears` are no measures.
        if measured and (explicit or (last not in _PERIODS and words[-2] not in PREPOSITIONS)):
            return build_frame(Shape.VERB, have, f" {indefinite(measured)} of ", slot=Slot.NUMBER, unit=_UNITS[last])
    if _is_code(words, form) or last in _UNMEASURED or is_participle(last):
        return None
    if not all(word.replace("-", "").isalpha() and word not in _LINKING for word in words):
        return None
    if is_plural(noun) and last not in _QUANTITIES:
        counts = form is Form.NUMBER and last not in _UNITS
        return build_frame(Shape.VERB, have, after=f" {noun}", slot=Slot.NUMBER) if counts else None
    slot = Slot.NUMBER if _QUANTITIES.intersection(words[-2:]) else Slot.ANY
    return None if "of" in words else build_frame(Shape.VERB, have, f" {indefinite(noun)} of ", slot=slot)
