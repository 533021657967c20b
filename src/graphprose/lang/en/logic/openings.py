"""How the comment on a term opens, which decides the words that can lead into it."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from graphprose.facts.values import Text
from graphprose.lang.en.logic.nouns import is_common
from graphprose.lang.en.logic.phrase import WORDS
from graphprose.lang.en.morphology import (
    DETERMINERS,
    base_form,
    is_gerund,
    is_only,
    is_participle,
    is_plural,
    is_verb_base,
    parts_of_speech,
)
from graphprose.lang.en.notes import stands_alone
from graphprose.lang.en.words import MODALS, PREPOSITIONS

_BREAK = re.compile(r"(?<!\b[ei]\.[ge]\.)(?<!\b[A-Z]\.)(?<!\bvs\.)(?<!\bcf\.)(?<=[.!?]) (?=[A-Z])")
_OWN_VOICE = re.compile(r"\bI [a-z']|\b(?:[Ww]e|[Oo]ur|[Mm]y|TODO|FIXME)\b|[!?]")
_LABELLED = re.compile(r"\S+(?: \S+){0,2}(?::| [-=+]) ")
_INSTANCE = re.compile(r"(?:[Ee]\.?g\.?,?|[Ff]or example[,:]?|Examples?:) ")
_ARTICLES = frozenset(["a", "an", "the", "any", "one", "all", "each", "every"])
_PRONOUNS = frozenset(["something", "someone", "anything", "anyone", "somebody", "everything"])
_RELATIVES = frozenset(["that", "which", "who", "whom", "whose", "where", "when", "whether", "if", "such", "like"])
_ASKING = frozenset(["whether", "how", "what", "which", "where", "when", "who", "why", "if"])
_OBJECTS = DETERMINERS | {"all", "each", "this", "one", "two", "whether", "how", "if", "what"}
_GLOSSING = frozenset(WORDS["glossing_verbs"])


class Start(Enum):
    SENTENCE = auto()
    VERB = auto()
    """ "Links a part to its whole"."""
    COMPLEMENT = auto()
    """What can follow "is": "Used for tax", "True if it is paid"."""
    COMMAND = auto()
    """ "Specify the year"."""
    QUESTION = auto()
    """ "Whether it is paid"."""
    INSTANCES = auto()
    """ "e.g. 16, 18"."""
    DOING = auto()
    """ "Fixing the device on site"."""
    NOUN = auto()
    OTHER = auto()


class Opening(NamedTuple):
    start: Start
    words: str
    """The first sentence, as it reads inside another."""
    noun: str = ""
    """Up to its head, in lower case and without the article."""
    has_article: bool = False


def sentences_of(text: str) -> list[str]:
    return _BREAK.split(text)


def is_in_own_voice(text: str) -> bool:
    """A question, or what someone says as "I" or "we", has to be heard as a quotation."""
    return _OWN_VOICE.search(text) is not None


@lru_cache(maxsize=256)
def opening_of(sentence: str) -> Opening:
    words = sentence.rstrip(".").split()
    if found := _INSTANCE.match(sentence):
        return Opening(Start.INSTANCES, sentence[found.end() :])
    if not words or not words[0][0].isalpha() or _LABELLED.match(sentence):
        return Opening(Start.OTHER, sentence)
    inside = sentence[0].lower() + sentence[1:]
    first, second = [each.lower() for each in [*words, ""][:2]]
    if start := _by_first_words(first, second, "," in sentence):
        return Opening(start, inside)
    is_noun = first in WORDS["of_a_property"] and (second == "that" or is_gerund(second))
    # "The plugin this resource is related to".
    is_noun |= first in _ARTICLES and words[-1] in PREPOSITIONS
    written = sentence[0].upper() + sentence[1:]
    if not is_noun and (stands_alone(Text(written, written)) or _has_own_verb(words)):
        return Opening(Start.SENTENCE, sentence)
    if is_gerund(first) and second in _ARTICLES:
        return Opening(Start.DOING, inside)
    has_article = first in _ARTICLES or first in _PRONOUNS
    noun = _up_to_head(words[first in _ARTICLES :])
    if not noun and not has_article:
        return Opening(Start.OTHER, sentence)
    return Opening(Start.NOUN, sentence if opens_with_name(sentence) else inside, noun, has_article)


def opens_with_name(sentence: str) -> bool:
    """Its first word would keep its capital inside another sentence, as the first of a run of capitals does."""
    first, second, *_ = [*sentence.split(), ""]
    if first.lower() in _ARTICLES | _PRONOUNS | PREPOSITIONS:
        return False
    return not first[1:].islower() or not is_common(first.rstrip(",;:")) or second.istitle()


def _by_first_words(first: str, second: str, has_comma: bool) -> Start | None:
    if first.endswith("ly") and "adverb" in parts_of_speech(first) and second:
        found = _by_first_words(second, "the" if base_form(second) else "to", has_comma)
        return found if found in (Start.VERB, Start.COMPLEMENT) else None
    if first in ("true", "false") and second in ("if", "when", "for"):
        return Start.COMPLEMENT
    if first in _ASKING:
        return None if has_comma and first in ("if", "when", "where") else Start.QUESTION
    if first in ("should", "must", "may", "can", "is") and (second in ("be", "not", "only") or is_participle(second)):
        return Start.VERB
    if base_form(first) and second not in ("of", "are", "which", ""):
        is_glossing = first in _GLOSSING and (second != "that" or first in WORDS["reporting_verbs"])
        takes_object = second in _OBJECTS or (is_only("noun", second) and second not in PREPOSITIONS | _RELATIVES)
        if is_glossing or is_only("verb", first) or (takes_object and "verb" in parts_of_speech(first)):
            return Start.VERB
    if (is_participle(first) or first in ("set", "similar", "equivalent", "same")) and second in PREPOSITIONS - {"of"}:
        return Start.COMPLEMENT
    if second in _OBJECTS and is_verb_base(first) and (f"{first}s" in _GLOSSING or is_only("verb", first)):
        return Start.COMMAND
    return None


def _has_own_verb(words: list[str]) -> bool:
    """Of the verbs that may be nouns too, as "measures" may, one before an object is taken for a verb."""
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if word in _RELATIVES or before.endswith((",", ";", ":")) or word.startswith("("):
            return False
        if word in MODALS and before.lower() not in _ARTICLES:
            return True
        if before.lower() not in _ARTICLES | PREPOSITIONS and "verb" in parts_of_speech(word):
            is_verb = after in _OBJECTS or is_only("verb", word)
            if base_form(word) and (is_verb or (word in _GLOSSING and after not in ("of", "that", "and"))):
                return True
            if is_plural(before.lower()) and is_verb_base(word) and (after in _OBJECTS or is_only("verb", word)):
                return True
    return False


def _up_to_head(words: list[str]) -> str:
    """Empty unless the words open as a noun phrase does."""
    noun: list[str] = []
    for word in (each.lower() for each in words):
        follows_noun = bool(noun) and _is_noun(noun[-1])
        if word in PREPOSITIONS or word in _RELATIVES or word in _OBJECTS or word.startswith("("):
            break
        if follows_noun and (is_participle(word) or is_gerund(word) or word.endswith(("ly", "able"))):
            break
        noun.append(word.rstrip(",;:"))
        if noun[-1] != word and _is_noun(noun[-1]):
            break
    if not noun or not _is_noun(noun[-1]) or noun[0] in ("this", "these", "it", "see", "note", "not", "only"):
        return ""
    return " ".join(noun)


def _is_noun(word: str) -> bool:
    parts = parts_of_speech(word)
    return "noun" in parts or (not parts and word[:1].isalpha() and word not in ("or", "and"))
