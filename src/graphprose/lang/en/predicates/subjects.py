"""What the class of a subject shows about the name of its predicate."""

from graphprose.lang.en.morphology import head_noun, is_participle, parts_of_speech
from graphprose.lang.en.names import is_role
from graphprose.lang.en.predicates.tidying import Words
from graphprose.lang.en.words import PREPOSITIONS, word_rows, word_set

_UNDERGONE = frozenset(map(tuple, word_rows("verbs", "undergone")))
_BARE = word_set("predicates", "bare")
_MUTUAL = word_set("predicates", "mutual") | word_set("predicates", "relatives") | word_set("nouns", "unique")


def said_of(words: Words, noun: str) -> str | None:
    """A plainer name for it: a course's `taughtIn` is "is taught in", and a football team's `teamLogo` is "logo"."""
    head = head_noun(noun)
    if (head, words[0]) in _UNDERGONE and words[1] in PREPOSITIONS - {"by"}:
        return " ".join(["is", *words])
    if words[0] == head and words[1] in ("has", "is", "was") and words[2:]:
        return " ".join(words[1:])
    if words[0] == head and words[2:] and is_participle(words[1]) and words[2] in PREPOSITIONS:
        return " ".join(words[1:])
    if words[0] == head and len(words) == 3 and words[1] in ("in", "at", "on") and not is_role(head):
        return " ".join(["is", *words[1:]])
    is_had = words[0] == "has"
    first, *rest = words[is_had:]
    if first != head or head in _MUTUAL or not rest or " ".join(rest).lower() in _BARE:
        return None
    is_noun = "noun" in parts_of_speech(rest[-1]) and PREPOSITIONS.isdisjoint(rest) and not is_participle(rest[0])
    return " ".join(["has", *rest]) if is_noun else None
