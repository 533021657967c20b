"""A frame for a predicate that no lexicon has, from the grammar of its name."""

from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.senses import Look
from graphprose.facts.values import Form
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    COPULAS,
    HAVE,
    VERBS,
    Tense,
    inflect,
    is_adjective,
    is_participle,
    is_plural,
    plural,
)
from graphprose.lang.en.predicates.clauses import mediated_frame, own_subject, said_of_noun
from graphprose.lang.en.predicates.copulas import after_copula, after_have
from graphprose.lang.en.predicates.events import agent_frame, event_frame
from graphprose.lang.en.predicates.flags import flag_frame
from graphprose.lang.en.predicates.nouns import frame_with_unit, noun_frame
from graphprose.lang.en.predicates.tidying import Words, tidied, without_remark
from graphprose.lang.en.predicates.verbs import LINKING, is_adverb, verb_frame, verbal_frame
from graphprose.lang.en.words import MODALS, PREPOSITIONS, word_set
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

_DURATIONS = word_set("nouns", "durations")
_BODIES = word_set("predicates", "bodies")
_HAPPEN_ONCE = word_set("verbs", "once")


def frame_from_name(name: Words, look: Look) -> Frame:
    return _frame_from_name(look, *name)


@lru_cache(maxsize=4096)
def _frame_from_name(look: Look, *given: str) -> Frame:
    name = list(given)
    words = tidied(name, look.form)
    if look.form is Form.PLACEHOLDER:
        return build_frame(Shape.NOUN, "is", noun=noun_from_name(name))
    if look.form is Form.FLAG:
        return (flag_frame(words, look.holds) if _is_plain(words) else None) or _always_true(name)
    if look.form is Form.MEASURE and look.coded and _DURATIONS.isdisjoint(words):
        return build_frame(Shape.NOUN, "is", noun=noun_from_name(name), slot=Slot.CODE)
    if look.past and (frame := _past_frame(words, look.form)):
        return frame
    frame = _parse(words, look.form) or _always_true(name)
    # "has a depth of 3" is an amount, but "has a room of 1204" would make one of a code.
    is_amount = frame.slot is Slot.NUMBER and not (look.past and words[-1] == "period")
    if look.coded and frame.attribute and frame.before.endswith(" of ") and not is_amount:
        return build_frame(Shape.NOUN, "is", noun=" ".join(words[words[0] in HAVE :]))
    return frame


def noun_from_name(words: Words) -> str:
    """The predicate as a noun, whatever its grammar: for "has no ..." and "... is unknown"."""
    frame = _parse(tidied(words, Form.UNKNOWN), Form.NAME)
    return (frame and frame.noun) or _always_true(words).noun


def inverse_name(words: Words) -> str | None:
    """Only a noun and its "of" form are surely each other's inverse."""
    if len(words) > 1 and words[0] in HAVE:
        return " ".join(["is", *words[1:], "of"])
    noun = words[1:-1] if words[0] in COPULAS else words[:-1]
    return " ".join(["has", *noun]) if noun and words[-1] == "of" and not is_participle(noun[-1]) else None


def _past_frame(words: Words, form: Form) -> Frame | None:
    """For a date that has passed. A number is a year only where nothing else makes sense: `built`, but not `sold`."""
    if form is not Form.DATE and {"in", "year", "date", *_HAPPEN_ONCE}.isdisjoint([*words[:1], *words[-1:]]):
        return None
    frame = event_frame(words, Form.DATE) or _parse(words, Form.DATE)
    if not frame or frame.slot is not Slot.WHEN:
        return None
    verb = inflect(frame.verb, Tense.PAST, False)
    return build_frame(frame.shape, verb, frame.before, noun=frame.noun, slot=Slot.WHEN)


def _now_or_once(words: Words, form: Form) -> Frame | None:
    """`isOrWasPartOf` and `hasOrHadHolder` leave open whether the fact still holds."""
    frame = _parse(words, form)
    if frame is None:
        return None

    def form_for(many: bool) -> Frame:
        noun = plural(frame.noun) if many else frame.noun
        verb = inflect(frame.verb, Tense.PRESENT, many)
        before = f" or {inflect(frame.verb, Tense.PAST, many or is_plural(noun))}{frame.before}"
        return replace(build_frame(frame.shape, verb, before, frame.after, noun=noun, slot=frame.slot), timeless=True)

    return replace(form_for(False), many=form_for(True) if frame.shape is Shape.NOUN else None)


def _is_plain(words: Words) -> bool:
    return bool(words) and not words[-1].endswith("?") and list(words) != ["to"] and words[0] not in ("why", "how")


def _always_true(words: Words) -> Frame:
    return build_frame(Shape.NOUN, "is", noun=f'"{" ".join(words) or "unnamed"}" value')


def _parse(words: Words, form: Form) -> Frame | None:
    """None for a name that could be read in either direction."""
    if not _is_plain(words):
        return None
    core, remark = without_remark(words)
    if remark and (frame := _parse(core, form)) and frame.shape is Shape.VERB and not frame.attribute:
        return build_frame(Shape.VERB, frame.verb, frame.before, f"{frame.after} {remark}", slot=frame.slot)
    first, rest = words[0].lower(), words[1:]
    if len(rest) > 1 and rest[0] == "or" and inflect(first, Tense.PAST, False) == rest[1] != first:
        return _now_or_once([first, *rest[2:]], form)
    if words[0].isupper() and len(first) > 1 and words[-1] not in PREPOSITIONS and not own_subject(words, form):
        return noun_frame(words, form)
    if form is Form.NUMBER and (measure := frame_with_unit(words)):
        return measure
    if "whose" in rest[:-1]:
        return mediated_frame(words)
    if first in COPULAS:
        return after_copula(COPULAS[first], rest, form, is_explicit=True)
    if first in HAVE:
        return after_have("had" if first == "had" else "has", rest, form)
    if first in MODALS or (first in ("does", "did") and rest):
        verbs = 1 + ("not" in rest[:1]) + ("be" in rest[:2])
        return verb_frame(first, rest[:verbs], rest[verbs:], form)
    at = 2 if rest[1:] and (first, rest[0]) == ("no", "longer") else int(bool(rest) and is_adverb(first))
    adverb = " ".join([*words[:at], ""]).lower()
    if verbal := verbal_frame(adverb, words[at].lower(), words[at + 1 :], form):
        return verbal
    if subject := own_subject(words, form):
        frame = _parse(words[len(subject) :], form)
        return frame and said_of_noun(subject, frame)
    if len(words) == 1 + at and is_participle(words[-1]) and words[-1] not in VERBS:
        # Alone, a participle may be active or passive, and a guess could reverse the fact.
        return None
    linked_adjective = is_adjective(first) and bool(rest) and rest[0] in LINKING
    # `memberOfTeam` names its object's class, but a "member of staff" is the object.
    if first in ("part", "member") and rest[1:] and rest[0] == "of" and rest[-1] not in _BODIES and form is Form.NAME:
        return after_copula("is", words, form, is_explicit=True)
    if words[-1] in ("above", "below") and len(words) > 2:
        return noun_frame(words, form)
    if words[-1] in PREPOSITIONS or (first in PREPOSITIONS and rest) or linked_adjective:
        return after_copula("is", words, form, is_explicit=False)
    if form is Form.NAME and (event := event_frame(words, form) or agent_frame(words)):
        return event
    return noun_frame(words, form)
