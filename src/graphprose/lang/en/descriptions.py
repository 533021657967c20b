"""Short descriptions such as "city in Denmark", which are noun phrases without an article."""

import re

from graphprose.lang.en.morphology import indefinite_article, is_countable, is_participle
from graphprose.lang.en.names import common_noun, is_role
from graphprose.lang.en.words import PREPOSITIONS, country_adjectives, word_set

_LONGEST = 140
_ENDS_THE_NOUN = PREPOSITIONS | {"and", "that", "which", "who", "whose", "where", "formerly", "also"}
_SENTENCE = re.compile(
    r"[.!?;:]$|[;:]|\b(?:is|are|was|were|has|have|see|use)\b(?<!that is)(?<!who was)(?<!that was)|Wikimedia"
)
_BEFORE_A_NOUN = re.compile(r"(?<!former )(?<!\w)$")
_AFTER_A_NOUN = re.compile(r"(?=$|,| and | in | of | \()")
_UNIQUE = word_set("nouns", "unique")
_ONLY_ONE = re.compile(r"(?:\d+(?:st|nd|rd|th)|first|second|third|last|only|most|(?!west|forest|protest)[a-z]{3,}est) ")


def describing_noun(text: str) -> str | None:
    """The noun that the description is built on, if it is a noun phrase for one thing."""
    if len(text) > _LONGEST or _SENTENCE.search(text):
        return None
    words = re.split(r",| \(", text, maxsplit=1)[0].split(" ")
    ends = (
        at
        for at, word in enumerate(words)
        if at
        and (
            word in _ENDS_THE_NOUN or (is_participle(word) and words[at + 1 : at + 2] and words[at + 1] in PREPOSITIONS)
        )
    )
    noun = words[next(ends, len(words)) - 1].lower()
    return noun if is_countable(noun) else None


def lead_article(text: str, noun: str) -> tuple[str, str]:
    """The article that the description takes after "is", and the description as it stands there."""
    first, _, rest = text.partition(" ")
    if first.lower() in ("a", "an", "the"):
        return first.lower() + " ", rest
    if _ONLY_ONE.match(text) or (
        first in _UNIQUE and not is_role(noun) and rest.startswith(("of ", "and ", "city of "))
    ):
        return "the ", text
    # An office takes none: "was King of France".
    if first.lower() == noun and is_role(noun) and rest.startswith("of ") and not first.islower():
        return "", text
    if is_role(noun) and (first.lower() == noun or rest.lower() == noun):
        text = f"{common_noun(first)} {rest}".rstrip()
    return indefinite_article(text) + " ", text


def has_noun(text: str, noun: str) -> bool:
    """Is this one of the things that the description calls its subject?"""
    text, noun = text.lower(), noun.lower()
    heads = (text[: end.start()] for end in _AFTER_A_NOUN.finditer(text))
    return any(head.endswith(noun) and _BEFORE_A_NOUN.search(head.removesuffix(noun)) for head in heads)


def places(text: str, place: str) -> bool:
    endings = tuple(f"{link} {article}{place}" for link in (" in", " of", ",") for article in ("", "the "))
    return text.endswith(endings) or (
        place in country_adjectives() and text.startswith(f"{country_adjectives()[place]} ")
    )
