"""Names with "is" or "has", written or understood: `isLocatedIn`, `parentOf`, `hasRoleIn`."""

from graphprose.facts.values import Form
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    DETERMINERS,
    VERBS,
    indefinite,
    is_adjective,
    is_gerund,
    is_intransitive,
    is_only,
    is_participle,
    is_plural,
)
from graphprose.lang.en.names import is_role
from graphprose.lang.en.predicates.nouns import noun_frame
from graphprose.lang.en.predicates.tidying import Words
from graphprose.lang.en.predicates.verbs import copula_of, is_adverb, verb_frame
from graphprose.lang.en.words import PREPOSITIONS, word_rows, word_set
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

_UNIQUE = word_set("nouns", "unique")
_HELD = word_set("predicates", "held")
_GAINED = word_set("predicates", "gained")
_LEADING = dict(word_rows("verbs", "leading"))
_DESTINATIONS = word_set("predicates", "destinations")
_WHOLES = word_set("predicates", "wholes")
_IDENTITIES = ("concept", "entity", "individual", "item", "person", "thing")
_RELATING = ("of", "for", "to", "in", "at", "within", "on", "with", "from", "about", "between", "against", "under")


def after_copula(copula: str, rest: Words, form: Form, is_explicit: bool) -> Frame | None:
    if list(rest) in ([], ["a"], ["an"]):
        return build_frame(Shape.VERB, copula, slot=Slot.A if rest else Slot.ANY)
    if rest[0] == "not":
        positive = after_copula(copula, rest[1:], form, is_explicit)
        if not positive or positive.shape is not Shape.VERB or positive.verb != copula:
            return None
        return build_frame(Shape.VERB, copula, " not" + positive.before, slot=positive.slot)
    if rest[0] == "to" and len(rest) == 2 and rest[1] in _DESTINATIONS and form is Form.NAME and not is_explicit:
        return verb_frame("goes", [], rest, form)
    if rest[0] == "of" and len(rest) == 2 and rest[1] in _WHOLES and form is Form.NAME:
        return verb_frame("belongs", [], ["to", rest[1]], form)
    if rest[0] in PREPOSITIONS or rest[0] in DETERMINERS:
        return verb_frame(copula, [], rest, form)
    at = next((at for at, word in enumerate(rest) if word in PREPOSITIONS), None)
    if at is not None:
        return _linked_phrase(copula, rest[:at], rest[at:], form, is_explicit)
    if len(rest) == 1 and rest[0] in _LEADING and form is Form.NAME:
        return verb_frame(copula, rest, [_LEADING[rest[0]]], form)
    is_verbal = len(rest) == 1 and (is_participle(rest[0]) or is_gerund(rest[0]))
    return verb_frame(copula, rest, [], form) if is_verbal else None


def _linked_phrase(copula: str, head: Words, link: Words, form: Form, is_explicit: bool) -> Frame | None:
    """A noun or an adjective before a preposition: `parentOf`, `adjacentTo`, `musicComposedBy`."""
    phrase, last = " ".join(head), head[-1]
    if is_explicit and is_participle(head[0]) and (link[0] == "by" or DETERMINERS.intersection(head)):
        return verb_frame(copula, head, link, form)
    is_said = is_participle(last) or last == "available"
    if len(head) > 1 and is_said and not is_adverb(head[-2]) and not is_explicit:
        return _participle_after_noun(head[:-1], last, link, form)
    if is_participle(last) and link[-1] in ("up", "out", "off") and not is_explicit:
        return None
    if head[0] == "same" and head[1:] and not is_explicit and last not in _IDENTITIES:
        return verb_frame("has", ["the", phrase], link, form)
    if head[0] == "same" or (last in _UNIQUE and link[0] == "of"):
        return verb_frame(copula, ["the", phrase], link, form)
    # "representative of" and "typical of" have the same endings, and only one takes an article.
    noun_like = link[0] == "of" and last.endswith(("ive", "ic", "ual")) and not is_only("adjective", last)
    adjective = (is_adjective(last) and not noun_like) or is_only("adjective", last)
    if phrase == "part" or adjective or (is_gerund(last) and link[0] != "of" and len(head) == 1):
        return verb_frame(copula, [phrase], link, form)
    if not is_explicit and link[0] != "of" and _is_had(phrase, last, link[0], form):
        return verb_frame("has", [indefinite(phrase)], link, form)
    if link[0] not in _RELATING or not (is_explicit or link[-1] in PREPOSITIONS):
        return None
    # `shipTo` and `billTo` may be verbs.
    is_verbal = phrase in VERBS and link[0] == "to"
    if not is_explicit and (form in (Form.NUMBER, Form.DATE) or is_verbal or (is_plural(phrase) and last != "friends")):
        return None
    return verb_frame(copula, [indefinite(phrase)], link, form)


def _is_had(phrase: str, noun: str, preposition: str, form: Form) -> bool:
    """One has "archives at" and "a contract with", but is "a professor at"."""
    if preposition == "by":
        return form is not Form.DATE
    if noun.lower() in _GAINED and preposition in ("from", "in"):
        return True
    placed = is_plural(phrase) and preposition in ("at", "in", "on", "with") and noun != "friends"
    return form is Form.NAME and (
        placed or (noun in _HELD and preposition in ("at", "on", "with") and not is_role(noun))
    )


def _participle_after_noun(noun: Words, participle: str, link: Words, form: Form) -> Frame:
    if is_participle(participle) and is_intransitive(participle) and len(link) == 1 and link[0] != "by":
        # "competition competed at" names the object.
        return verb_frame(participle, [], [*link, *noun], form)
    # The participle is said of the noun, and not of the subject.
    passive = verb_frame(copula_of(participle), [participle], link, form)
    return build_frame(Shape.NOUN, passive.verb, passive.before, noun=" ".join(noun), slot=passive.slot)


def after_have(verb: str, rest: Words, form: Form) -> Frame:
    if not rest:
        return build_frame(Shape.VERB, verb)
    first, linked = rest[0], rest[-1] in PREPOSITIONS
    if first == "been":
        return verb_frame(verb, rest[:2], rest[2:], form)
    if is_participle(first) and first not in VERBS and (len(rest) == 1 or (linked and rest[1] in PREPOSITIONS)):
        # `hasCreatedBy` is `createdBy` with a prefix that its author gives to every name.
        return verb_frame(copula_of(first) if rest[-1] == "by" else verb, rest[:1], rest[1:], form)
    if first in PREPOSITIONS and len(rest) > 1 and rest[1] in DETERMINERS:
        return build_frame(Shape.VERB, verb, after=" " + " ".join(rest))
    if first in ("a", "an", "the", "as", "for") and len(rest) > 1:
        rest = rest[1:]
    if linked and len(rest) > 1:
        return verb_frame(verb, [indefinite(" ".join(rest[:-1]))], rest[-1:], form)
    return noun_frame(rest, form, past=verb == "had")
