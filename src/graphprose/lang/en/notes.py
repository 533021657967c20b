"""Comments, descriptions and definitions, which their authors write as sentences, as noun phrases or as titles."""

import re
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.values import Datum, Name, Text
from graphprose.lang.en.descriptions import describing_noun
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import indefinite_article, is_only
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

INTRODUCING = {" described as ": "description", " defined as ": "definition"}
"""The words that suit a noun phrase, and the noun that introduces a whole sentence instead."""
AS_IT_STANDS = Frame(shape=Shape.OBJECT_FIRST, wording="as it stands", is_sentence=True, verb="", slot=Slot.CODE)

_ARTICLE = re.compile(r"(?:A|An|The|Any|One of|a|an|the|any|one of) (?![A-Z][a-z]+ [A-Z])")
_SECOND_SENTENCE = re.compile(r"[.!?]\s+\S|[!?]$|\n")
_EMBEDDING = re.compile(r"\b(?:that|which|who|whom|whose|where|when|if|because|as|whether)\b|[(,;:]")
_FINITE = frozenset(["is", "are", "was", "were", "has", "have", "had", "may", "can", "must", "should", "will", "does"])
_FEWEST_WORDS = 4


def note_frame(frame: Frame, value: Datum, subject: Name | None) -> Frame:
    """A sentence is no way to describe or define something, so it is said on its own if it names its subject."""
    if type(value) is not Text or not _is_sentence(value.text):
        return frame
    names_it = subject and value.text.removeprefix("The ").startswith((subject.text + " ", subject.text + ","))
    return AS_IT_STANDS if names_it and not value.language else _reading(INTRODUCING[frame.before])


@lru_cache
def _reading(noun: str) -> Frame:
    frame = build_frame(Shape.NOUN, "reads", noun=noun, slot=Slot.TEXT)
    return replace(frame, timeless=True, many=replace(frame, noun=noun + "s", verb="read", timeless=True))


def _is_sentence(text: str) -> bool:
    """Has its first clause a finite verb, after at least one other word?"""
    clause = _EMBEDDING.split(re.sub(r" \([^()]*\)", "", text[:300]).partition(". ")[0], maxsplit=1)[0]
    words = clause.split()[1:]
    return any(word in _FINITE or (word.endswith("s") and is_only("verb", word)) for word in words)


def as_noun_phrase(text: str) -> tuple[str, str] | None:
    """The article to add and the words, for a text that can follow "is defined as" with no quotation marks."""
    if _SECOND_SENTENCE.search(text) or text.count(" ") < _FEWEST_WORDS - 1 or '"' in text or _is_sentence(text):
        return None
    phrase = text.removesuffix(".") if text[-3:-2] != "." else text
    if _ARTICLE.match(phrase):
        return "", phrase[0].lower() + phrase[1:]
    head = re.split(r" (?:that|which|who|of|for|in|under|with) ", phrase, maxsplit=1)[0]
    is_bare = phrase[0].islower() and head != phrase and describing_noun(head)
    return (indefinite_article(phrase) + " ", phrase) if is_bare else None
