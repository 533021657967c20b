"""A text's verbs, and when and which way round each says that its fact holds."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import cast

from graphprose.facts import Span
from graphprose.lang.en.boundaries import sentences
from graphprose.lang.en.fidelity import listed
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.morphology import IRREGULAR_PASTS, VERBS, Tense, base_form, inflect, is_participle, third_person
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.lang.protocols import Grounds, Verb, When, sentence_at
from graphprose.planning import plans

_WORD = re.compile(r"[^\W\d_]+|\d+|[,;]")
_BEFORE_VALUE = re.compile(r"\b(?P<verb>(?!by\b|the\b)[a-z]+) (?P<by>by )?(?:the )?$")
_INSISTING = re.compile(r"\b(?:(?:was|were) )?(?:once|formerly|previously) ")
_MUTUAL = listed("tense", "mutual")
_CLASHES = {(When.NOW, When.OVER), (When.OVER, When.NOW), (When.SO_FAR, When.NOW)}
_CLASHES_IN_ONE_VERB = {(When.NOW, When.EVENT), (When.EVENT, When.NOW)}
_EVENTS, _STATES, _TIMELESS = listed("tense", "events"), listed("tense", "states"), listed("tense", "timeless")
_AUXILIARIES, _ADVERBS = listed("tense", "auxiliaries"), listed("tense", "adverbs")
_BEFORE_NOUN, _BEFORE_CLAUSE = listed("tense", "before_noun"), listed("tense", "before_clause")
_INTENDING = listed("tense", "intending")
_MARKERS = {when: listed("markers", when.name.lower()) for when in (When.OVER, When.NOW, When.TO_COME)}
_LICENSING = {When.TO_COME: _MARKERS[When.TO_COME], When.OVER: listed("markers", "ended")}
_AGAINST = {
    When.OVER: (When.NOW, When.TO_COME),
    When.NOW: (When.OVER, When.TO_COME),
    When.TO_COME: (When.OVER, When.EVENT),
}
_ADJECTIVES, _FUTURE = listed("tense", "adjectives"), listed("tense", "future")


def verbs(text: str, objects: Sequence[Span]) -> "_Verbs":
    return _Verbs(text, objects)


def clash(frame: plans.Frame, verb: Verb, has_passed: bool) -> bool:
    planned = _verb_of(cast(Frame, frame))
    if planned is None:
        return False
    pair = planned.when, verb.when
    if When.TO_COME in pair:
        return planned.when is not verb.when
    # In "was issued by A and billed to B", the second verb has no tense of its own.
    if has_passed or (cast(Frame, frame).passive and verb.is_bare and verb.base == planned.base):
        return False
    return pair in _CLASHES or (pair in _CLASHES_IN_ONE_VERB and planned.base == verb.base not in _TIMELESS)


def contradicts(frame: plans.Frame, verb: Verb, sentence: str, grounds: Grounds) -> bool:
    words = grounds.predicate.lower().split()
    for when, markers in _MARKERS.items():
        if not markers.isdisjoint(words):
            return (
                bool(verb.base) and verb.when in _AGAINST[when] and markers.isdisjoint(_WORD.findall(sentence.lower()))
            )
    # All that is said of something planned may be in the future, and all of something that has ended in the past.
    if not _LICENSING.get(verb.when, frozenset()).isdisjoint(grounds.others.lower().split()):
        return False
    planned = _verb_of(own := cast(Frame, frame))
    if not (planned and clash(frame, verb, grounds.has_passed)):
        return False
    if grounds.is_over or verb.is_emphatic or When.TO_COME in (planned.when, verb.when):
        return True
    is_same, is_state = planned.base == verb.base, verb.base in _STATES
    if is_participle(first := "".join(words[:1])):
        # `ownedBy` holds now, but `acquittedOf` and `trainedBy` have no tense.
        return is_same and is_state and planned.when is When.NOW and not verb.is_bare
    if base_form(first) == verb.base:
        return planned.when is When.NOW
    if grounds.is_guess:
        return verb.base == "be" and own.shape is plans.Shape.NOUN and not grounds.is_figure
    return verb.base == "be" or (is_state and not grounds.is_figure) or (is_same and not own.passive)


def reverses(frame: plans.Frame, before: str) -> bool:
    own, found = cast(Frame, frame), _BEFORE_VALUE.search(before)
    planned = _verb_of(own)
    if not (found and planned and own.shape is plans.Shape.VERB) or planned.base in _MUTUAL:
        return False
    if planned.base not in (_base(found["verb"]), base_form(found["verb"])):
        return False
    return own.before == " " if found["by"] else own.passive and own.before.endswith(" by ")


def _verb_of(frame: Frame) -> Verb | None:
    words = (word for word in f"{frame.verb}{frame.before}".split() if word not in _ADVERBS)
    first, second, third, *_ = *words, "", "", ""
    if first in _FUTURE:
        return Verb(0, When.TO_COME, second)
    if first in _AUXILIARIES:
        been = second == "been"
        return Verb(0, *_after_auxiliary(first, _participle(third if been else second), been))
    if base := base_form(first) or (first == "include" and first):
        return Verb(0, When.NOW, base)
    return Verb(0, _past(first), _base(first)) if _participle(first) or first in IRREGULAR_PASTS else None


def _participle(word: str) -> str | None:
    return word if is_participle(word) or word == "born" else None


class _Verbs:
    def __init__(self, text: str, objects: Sequence[Span]) -> None:
        self._sentences = sentences(text, objects)
        inside = {position for span in objects for position in range(*span)}
        self._words = [(word.start(), "" if word.start() in inside else word[0]) for word in _WORD.finditer(text)]
        insisting = {at for found in _INSISTING.finditer(text) for at in found.span()}
        self._verbs = [
            verb._replace(is_emphatic=True) if verb.start in insisting else verb for verb in self._find_verbs()
        ]

    def of(self, span: Span) -> Verb | None:
        start, end = sentence_at(span[0], self._sentences)
        before = [verb for verb in self._verbs if start <= verb.start < span[0]]
        after = [verb for verb in self._verbs if span[1] <= verb.start < end]
        leading = [word for position, word in self._words if position < span[0] and word != "the"]
        opens_clause = leading and leading[-1] in _BEFORE_CLAUSE and after and after[0].start <= span[1] + 1
        return after[0] if after and (opens_clause or not before) else before[-1] if before else None

    def _opens_inset(self, position: int) -> bool:
        """Whether it follows the first of a sentence's commas, and another comes later."""
        start, end = sentence_at(position, self._sentences)
        commas = [at for at, word in self._words if word == "," and start <= at < end]
        return (
            len(commas) > 1
            and commas[0] < position < commas[1]
            and not any(word in _AUXILIARIES or word == "Born" for at, word in self._words if start <= at < position)
        )

    def _find_verbs(self) -> Iterator[Verb]:
        words = [(start, word) for start, word in self._words if word not in _ADVERBS and not word.endswith("ly")]
        at = 0
        while at < len(words):
            start, word = words[at]
            previous = words[at - 1][1] if at else ""
            following = [word for _, word in words[at + 1 : at + 3]] + ["", ""]
            if word in _FUTURE:
                yield Verb(start, When.TO_COME, following[0])
                at += 1 + bool(_participle(following[1]))
            elif word in _INTENDING and following[0] == "to":
                yield Verb(start, When.TO_COME, following[1])
                at += 2 + (following[1] == "be")
            elif word == "used" and following[0] == "to" and previous not in _AUXILIARIES:
                yield Verb(start, When.OVER, following[1], is_emphatic=True)
                at += 2 + (following[1] == "be")
            elif word in _AUXILIARIES:
                been = following[0] == "been"
                participle = None if following[been] in _INTENDING else _participle(following[been])
                yield Verb(start, *_after_auxiliary(word, participle, been))
                at += been + bool(participle)
            elif word.istitle() and following[0] in PREPOSITIONS and _participle(word.lower()):
                # "Founded by Bo, Acme was…" says nothing of when.
                yield Verb(start, When.EVENT, "")
            elif word.islower() and previous not in _BEFORE_NOUN and not previous.isdigit():
                if (base := base_form(word)) in VERBS and following[0] not in (*_AUXILIARIES, "include", "of"):
                    yield Verb(start, When.NOW, base or word)
                elif word == "include":
                    yield Verb(start, When.NOW, word)
                elif (is_participle(word) or word in IRREGULAR_PASTS or word == "born") and word not in _ADJECTIVES:
                    # With no auxiliary of its own, a passive has no tense.
                    is_inset = previous == "," and (_base(word) in _EVENTS or self._opens_inset(start))
                    passive = following[0] == "by" or is_inset or previous in ("be", "being")
                    yield Verb(start, When.EVENT, "") if passive else Verb(start, _past(word), _base(word), True)
            at += 1


def _after_auxiliary(auxiliary: str, participle: str | None, been: bool) -> tuple[When, str]:
    base = _base(participle) if participle else "be"
    if auxiliary in ("was", "were", "had"):
        return When.EVENT if participle and auxiliary != "had" and base not in _STATES else When.OVER, base
    if auxiliary in ("has", "have") and (participle or been):
        return When.EVENT if base in _EVENTS else When.SO_FAR, base
    return When.NOW, base


def _past(word: str) -> When:
    return When.EVENT if _base(word) in _EVENTS else When.OVER


def _base(past: str) -> str:
    return _bases().get(past, past)


@cache
def _bases() -> dict[str, str]:
    forms = {
        inflect(third_person(verb), tense, many=False).removeprefix("has "): verb
        for verb in sorted(VERBS | _EVENTS | _STATES)
        for tense in (Tense.PAST, Tense.PERFECT)
    }
    return forms | {"born": "bear"}
