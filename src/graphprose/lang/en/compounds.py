"""Words that an identifier runs together with no capital between them, as in `booktitle` and `workpackage`."""

from functools import lru_cache

from graphprose.lang.en.morphology import parts_of_speech, singular
from graphprose.lang.en.words import word_set

_HEADS = word_set("nouns", "run_together")
_SHORTEST_MODIFIER = 4


@lru_cache(maxsize=4096)
def separated(word: str) -> tuple[str, ...]:
    """Only before a common head, since "starship" and "hyperdrive" are words that the dictionary merely lacks."""
    if not (word.isalpha() and word.islower()) or parts_of_speech(word):
        return (word,)
    for at in range(_SHORTEST_MODIFIER, len(word) - 1):
        if singular(word[at:]) in _HEADS and parts_of_speech(word[:at]):
            return word[:at], word[at:]
    return (word,)
