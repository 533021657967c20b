"""Keeping the most telling facts when only so many may be said."""

from collections import Counter

from graphprose.grammar.lexicon import TOPICS, topic_of
from graphprose.grammar.scene import Scene
from graphprose.grammar.vocabulary import Use

OVER_THE_LIMIT = "over the limit on facts"

_FIRST = ("identity", "birth", "death", "location", "making", "origin", "career", "leadership", "works", "awards")
_LAST = ("names", "contact", "identifiers", "notes")
_PRIORITY = {
    topic: place
    for place, topic in enumerate([*_FIRST, *(topic for topic in TOPICS if topic not in _FIRST + _LAST), *_LAST])
}
# A predicate's second value is worth as much as the first value of one this many topics further down.
_REPEAT_COST = 6


def limit(scene: Scene, most: int) -> None:
    """The facts that a name states are free."""
    kept: set[int] = set()
    for at in _by_worth(scene):
        if len(kept) == most:
            break
        wanted = _with_blank_nodes(scene, at, most) - kept
        if len(wanted) <= most - len(kept):
            kept |= wanted
    for referent in scene.referents.values():
        scene.skip(referent, {at: OVER_THE_LIMIT for at in (*referent.facts, *referent.incoming) if at not in kept})


def _by_worth(scene: Scene) -> list[int]:
    ranked = []
    for depth, referent in enumerate(scene.roots()):
        if referent.entity.blank and referent.links and referent is not scene.focus:
            continue
        for incoming, facts in enumerate([referent.facts, referent.incoming]):
            repeats: Counter[object] = Counter()
            for at in facts:
                predicate = scene.predicates[at]
                topic = "notes" if predicate.use is Use.GENDER and referent.gender else topic_of(predicate.rank)
                cost = _PRIORITY[topic] + _REPEAT_COST * repeats[predicate]
                repeats[predicate] += 1
                ranked.append((depth, incoming, cost, predicate.rank, at))
    return [at for *_, at in sorted(ranked)]


def _with_blank_nodes(scene: Scene, first: int, most: int) -> set[int]:
    """A fact and those of the blank nodes under it, which make no sense apart. Counting stops past `most`."""
    found, pending = {first}, [first]
    while pending and len(found) <= most:
        referent = scene.objects.get(pending.pop())
        if referent and referent.entity.blank and referent is not scene.focus:
            pending += [at for at in referent.facts if at not in found]
            found.update(referent.facts)
    return found
