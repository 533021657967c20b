"""Nouns that hide a verb: a founding place, a date of publication, an inventor."""

import re

from msgspec.structs import replace

from graphprose.facts.values import Form
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import is_participle, singular
from graphprose.lang.en.predicates.tidying import Words
from graphprose.lang.en.predicates.verbs import is_adverb, verb_frame
from graphprose.lang.en.words import PREPOSITIONS, word_rows, word_set
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

_VERBS = dict(word_rows("predicates", "events"))
_REPEATED = dict(word_rows("predicates", "repeated_events"))
_MAKERS = dict(word_rows("predicates", "makers"))
_INTRANSITIVE = word_set("verbs", "intransitive") | {"opened", "closed"}
_DATED = _INTRANSITIVE | word_set("verbs", "events")
_AGENTIVE = dict(word_rows("predicates", "agentive"))
_ADVERBS = {"": "", "first": "first ", "last": "last ", "official": "officially ", "original": "originally "}


def _compound(circumstances: str) -> re.Pattern[str]:
    event = rf"(?:({'|'.join(filter(None, _ADVERBS))}) )?(\w+)"
    return re.compile(rf"(?:has )?(?:(?:{circumstances}) (?:of (?:the )?)?{event}|{event} (?:{circumstances}))")


_WHEN, _WHERE = _compound("date|year|time|timestamp"), _compound("place|location|city|country|town")


def agent_frame(words: Words) -> Frame | None:
    """ "uses the material O" for "material used"."""
    if len(words) < 2 or words[-1] not in _AGENTIVE or is_adverb(words[-2]) or not PREPOSITIONS.isdisjoint(words):
        return None
    verb, *participle = _AGENTIVE[words[-1]].split()
    noun = singular(" ".join(words[:-1]))
    return replace(verb_frame(verb, participle, noun.split(), Form.NAME), noun=" ".join(words))


def event_frame(words: Words, form: Form) -> Frame | None:
    """For a name, or for a date that has passed."""
    noun = " ".join(words).removeprefix("has ")
    if form is Form.NAME and noun in _MAKERS:
        return build_frame(Shape.VERB, "was", f" {_MAKERS[noun]} by ", noun=noun)
    found = (_WHEN if form is Form.DATE else _WHERE).fullmatch(noun)
    if not found:
        return None
    adverb, event = _ADVERBS[found[1] or found[3] or ""], found[2] or found[4]
    verb = _VERBS.get(event) or (_REPEATED.get(event) if adverb in ("first ", "last ") else None)
    # `dateAccepted`, `placeFounded`.
    if (
        not verb
        and is_participle(event)
        and (f"was {event}" in _VERBS.values() or (form is Form.DATE and event in _DATED))
    ):
        verb = event if event in _INTRANSITIVE else f"was {event}"
    # A start place is where a route starts, for as long as there is one.
    if not verb or (form is Form.NAME and not verb.startswith("was ")):
        return None
    link, slot = (" ", Slot.WHEN) if form is Form.DATE else (" in ", Slot.ANY)
    if verb.startswith("was "):
        return build_frame(Shape.VERB, "was", f" {adverb}{verb.removeprefix('was ')}{link}", noun=noun, slot=slot)
    return build_frame(Shape.VERB, adverb + verb, link, noun=noun, slot=slot)
