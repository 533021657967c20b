"""The listed sense that English words as it does an unlisted predicate, whose frame can then serve for that too."""

import re
from collections import defaultdict
from functools import cache

from graphprose.lang.en.frames import Frame
from graphprose.lang.en.lexicon import FRAMES
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

_PLAIN_SLOTS = re.compile(r":(?:name|common|code)\}")
# A bare verb such as "serves" means one thing in one vocabulary, and another in the next.
_FEWEST_WORDS = 2


def _key(written: str) -> str:
    return _PLAIN_SLOTS.sub("}", written).lower()


@cache
def _by_wording() -> dict[str, list[str]]:
    senses = defaultdict(list)
    for sense, entry in FRAMES.items():
        senses[_key(entry if isinstance(entry, str) else entry["says"])].append(sense)
    return senses


def senses_like(guessed: Frame) -> list[str]:
    """Those that have the frame which English has guessed from a predicate's name."""
    value = "{o}" if guessed.slot is Slot.ANY else f"{{o:{guessed.slot}}}"
    if guessed.shape is Shape.OBJECT_FIRST or guessed.unit or guessed.slot in (Slot.A, Slot.ROLE, Slot.DEMONYM):
        return []
    noun = f"'s {guessed.noun}" if guessed.shape is Shape.NOUN else ""
    words = f"{noun} {guessed.verb}{guessed.before}{value}{guessed.after}"
    return _by_wording().get(_key("{s}" + words), []) if len(words.split()) > _FEWEST_WORDS + 2 * bool(noun) else []
