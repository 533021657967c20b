"""Comments, descriptions and definitions, which their authors write as sentences, as noun phrases or as titles."""

import re
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.values import Datum, Text
from graphprose.lang.en.descriptions import describing_noun
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import DETERMINERS, VERBS, base_form, indefinite_article, is_only
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

INTRODUCING = {" described as ": "description", " defined as ": "definition"}
"""The words that suit a noun phrase, and the noun that introduces a whole sentence instead."""
AS_IT_STANDS = Frame(shape=Shape.OBJECT_FIRST, wording="as it stands", is_sentence=True, verb="", slot=Slot.CODE)

_ARTICLE = re.compile(r"(?:A|An|The|Any|One of|a|an|the|any|one of) (?![A-Z][a-z]+ [A-Z])")
_SECOND_SENTENCE = re.compile(r"[.!?]\s+\S|[!?]$|\n")
_EMBEDDING = re.compile(r"\b(?:that|which|who|whom|whose|where|when|wh(?:at|o|om)ever|if|because|as|whether)\b|[(,;:]")
# Someone's own voice has to be heard as a quotation.
_PERSONAL = re.compile(r"\bI [a-z']|\b(?:[Ww]e|[Yy]our?|[Oo]ur|[Mm]y|TODO|FIXME)\b|[!?]")
_FINITE = frozenset("is are was were has have had may can cannot must should will does".split())  # noqa: SIM905
_FEWEST_WORDS = 4
_LEADING = re.compile(r"^(?:For|In|If|When|Because|Since|Although|Unlike|By) [^,.]{1,100}, ")
# A form's help asks its question with no question mark: "Does the product need light".
_QUESTION = re.compile(
    r"(?i)(?:what|which|how) (?!.* (?:is|are) that )|(?:does|do|did|can|should|must) (?!not )"
    r"|(?:is|are|was|were|has|have|will) (?:the|this|these|it|there|they|you|we) "
)
# A thing has one of each of these, so the article that a terse comment leaves out is "the".
_WITHOUT_THE = re.compile(
    r"(?i:date|time|name|number|amount|total|price|cost|status|type|title|code|value|latitude"
    r"|longitude|length|size|count|percentage|identifier|address) (?:of|when|at which|on which|that) [a-z]"
)


def note_frame(frame: Frame, value: Datum) -> Frame:
    """A sentence is no way to describe or define something, so it stands as it is. One that lacks a subject gets it."""
    if type(value) is not Text or value.language:
        return frame
    if verb := _opening_verb(value.text):
        return _continuing(verb)
    if not _is_sentence(value.text):
        return frame
    return _reading(INTRODUCING[frame.before]) if _PERSONAL.search(value.text) else AS_IT_STANDS


def stands_alone(value: Datum) -> bool:
    """A whole sentence in nobody's own voice, which needs no words to introduce it."""
    is_native = type(value) is Text and not value.language
    return is_native and value.text[:1].isupper() and _is_sentence(value.text) and not _PERSONAL.search(value.text)


def passage_frame(frame: Frame, value: Datum) -> Frame:
    """For a column that is known to hold prose, which stands by itself unless it opens as a noun phrase does."""
    text = value.text
    is_prose = type(value) is Text and text[:1].isupper() and text.count(" ") >= _FEWEST_WORDS
    if not is_prose or text.startswith(("A ", "An ")) or _opening_verb(text) or _PERSONAL.search(text):
        return note_frame(frame, value)
    return AS_IT_STANDS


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
    is_bare = phrase[0].islower() and head != phrase and DETERMINERS.isdisjoint(head.split()) and describing_noun(head)
    return (indefinite_article(phrase) + " ", phrase) if is_bare else None
