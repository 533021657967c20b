"""Comments, descriptions and definitions, which their authors write as sentences, as noun phrases or as titles."""

import re
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Datum, Text
from graphprose.lang.en.descriptions import describing_noun
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    DETERMINERS,
    VERBS,
    base_form,
    indefinite_article,
    is_gerund,
    is_only,
    is_participle,
    is_plural,
    parts_of_speech,
)
from graphprose.lang.en.names import common_noun, is_role
from graphprose.lang.en.words import word_set
from graphprose.lang.notation import AS_IT_STANDS, Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Shape

INTRODUCING = {" described as ": "description", " defined as ": "definition"}
"""The words that suit a noun phrase, and the noun that introduces a whole sentence instead."""
STANDING = Frame(**AS_IT_STANDS)

BEING = replace(build_frame(Shape.VERB, "is", slot=Slot.TEXT), joins=frozenset())

_ARTICLE = lazy_pattern(r"(?:A|An|The|Any|One of|a|an|the|any|one of) (?![A-Z][a-z]+ [A-Z])")
_SECOND_SENTENCE = lazy_pattern(r"[.!?]\s+\S|[!?]$|\n")
_EMBEDDING = lazy_pattern(
    r"\b(?:that|which|who|whom|whose|where|when|wh(?:at|o|om)ever|if|because|as|whether)\b|[(,;:]"
)
# Someone's own voice has to be heard as a quotation.
_PERSONAL = lazy_pattern(r"\bI [a-z']|\b(?:[Ww]e|[Yy]our?|[Oo]ur|[Mm]y|TODO|FIXME)\b|[!?]")
_FINITE = frozenset("is are was were has have had may can cannot must should will does".split())  # noqa: SIM905
_MAIN_VERB = lazy_pattern(rf"(?<!that)(?<!which)(?<!who) (?:{'|'.join(sorted(_FINITE))}) ")
_OPEN_NO_NOUN = DETERMINERS | {"be", "by", "to"}
_SHOW_NOTHING = (Kind.PERSON, Kind.PLACE, Kind.GROUP, Kind.VEHICLE)
_ABOUT_TEXTS = word_set("nouns", "remarks")
_FEWEST_WORDS, _WORDS_TO_A_HEAD = 4, 8
_LEADING = lazy_pattern(r"^(?:For|In|If|When|Because|Since|Although|Unlike|By) [^,.]{1,100}, ")
# A form's help asks its question with no question mark: "Does the product need light".
_QUESTION = lazy_pattern(
    r"(?i)(?:what|which|how) (?!.* (?:is|are) that )|(?:does|do|did|can|should|must) (?!not )"
    r"|(?:is|are|was|were|has|have|will) (?:the|this|these|it|there|they|you|we) "
)
# A thing has one of each of these, so the article that a terse comment leaves out is "the".
_WITHOUT_THE = lazy_pattern(
    r"(?i:date|time|name|number|amount|total|price|cost|status|type|title|code|value|latitude"
    r"|longitude|length|size|count|percentage|identifier|address) (?:of|when|at which|on which|that) [a-z]"
)


def note_frame(frame: Frame, value: Datum, subject: Referent) -> Frame:
    """A sentence is no way to describe or define something, so it stands as it is. One that lacks a subject gets it."""
    if type(value) is not Text or value.language:
        return frame
    if verb := _opening_verb(value.text):
        return _continuing(verb)
    if not _is_sentence(value.text):
        return BEING if frame.before == " described as " and _says_what_it_is(value.text, subject) else frame
    return _reading(INTRODUCING[frame.before]) if _PERSONAL.search(value.text) else STANDING


def _says_what_it_is(text: str, subject: Referent) -> bool:
    """ "A photo of the garden" does. "A dog on a beach" may be what a photo shows, and "A note" the text itself."""
    phrase = as_noun_phrase(text)
    if phrase is None or _PERSONAL.search(text) or _MAIN_VERB.search(text):
        return False
    article, _, rest = "".join(phrase).partition(" ")
    noun = describing_noun(" ".join(rest.split(" ")[:_WORDS_TO_A_HEAD]).rstrip(".,;:"))
    if article not in ("a", "an") or noun is None or noun in _ABOUT_TEXTS:
        return False
    if subject.kind in _SHOW_NOTHING:
        return is_role(noun) == (subject.kind is Kind.PERSON)
    return any(each.lower().endswith(noun) for each in subject.entity.types)


def stands_alone(value: Datum) -> bool:
    """A whole sentence in nobody's own voice, which needs no words to introduce it."""
    is_native = type(value) is Text and not value.language
    return is_native and value.text[:1].isupper() and _is_sentence(value.text) and not _PERSONAL.search(value.text)


def passage_frame(frame: Frame, value: Datum, subject: Referent) -> Frame:
    """For a column that is known to hold prose, which stands by itself unless it opens as a noun phrase does."""
    text = value.text
    is_prose = type(value) is Text and text[:1].isupper() and text.count(" ") >= _FEWEST_WORDS
    if not is_prose or text.startswith(("A ", "An ")) or _opening_verb(text) or _PERSONAL.search(text):
        return note_frame(frame, value, subject)
    return STANDING


def _opening_verb(text: str) -> str | None:
    first, _, rest = text.partition(" ")
    verb, following = first.lower(), rest.partition(" ")[0]
    if not base_form(verb) or first[1:] != verb[1:] or _is_sentence(text):
        return None
    if _QUESTION.match(text) or text.endswith("?"):
        return None
    takes_object = following in DETERMINERS and base_form(verb) in VERBS
    return verb if takes_object or (is_only("verb", verb) and following.islower()) else None


@lru_cache
def _continuing(verb: str) -> Frame:
    return replace(build_frame(Shape.VERB, verb, slot=Slot.TEXT), timeless=True, is_in_value=True, joins=frozenset())


@lru_cache
def _reading(noun: str) -> Frame:
    frame = build_frame(Shape.NOUN, "reads", noun=noun, slot=Slot.TEXT)
    return replace(frame, timeless=True, many=replace(frame, noun=noun + "s", verb="read", timeless=True))


@lru_cache(maxsize=64)
def _is_sentence(text: str) -> bool:
    """Has its first clause a finite verb, after at least one other word?"""
    if text.startswith("Note that "):
        return True
    if _QUESTION.match(text):
        return False
    text = _LEADING.sub("", text)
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
    if _WITHOUT_THE.match(phrase) and phrase[1].islower():
        return "the ", phrase[0].lower() + phrase[1:]
    head = re.split(r" (?:that|which|who|of|for|in|under|with) ", phrase, maxsplit=1)[0]
    # "to be used for rivers" and "used by editors in lists" have no noun to take an article.
    if head == phrase or not _OPEN_NO_NOUN.isdisjoint(head.lower().split()) or is_participle(head.split()[-1]):
        return None
    if phrase[0].isupper():
        # Only common words show that the capital is the sentence's own.
        words = head.split()
        if not all(map(parts_of_speech, words)) or any(word[0].isupper() for word in words[1:]) or _may_be_verb(words):
            return None
        phrase = f"{common_noun(words[0])} {phrase.partition(' ')[2]}"
        if is_plural(head.lower()) and "noun" in parts_of_speech(words[-1]):
            return "", phrase
    is_noun = describing_noun(head) and (text[0].islower() or "noun" in parts_of_speech(head.split()[-1]))
    return (indefinite_article(phrase) + " ", phrase) if is_noun else None


def _may_be_verb(words: list[str]) -> bool:
    """ "Check valves for leaks", "Used for testing"."""
    first = words[0].lower()
    return first in VERBS or base_form(first) in VERBS or is_gerund(first) or is_participle(words[-1].lower())
