"""The leaves of a condition: classes, datatypes and values."""

from collections.abc import Sequence

from graphprose.facts.tracing import trace
from graphprose.facts.values import Empty, Name, Nameless, Noun, Part, Text
from graphprose.lang.en.languages import language_name
from graphprose.lang.en.logic.phrase import WORDS, Nominal, Phrase, alike, being
from graphprose.lang.en.morphology import (
    cardinal,
    head_noun,
    indefinite_article,
    is_countable,
    is_plural,
    parts_of_speech,
    plural,
    singular,
)
from graphprose.lang.en.names import is_role
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.values import as_named
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.logic.expressions import Datatype, Named

_SMALL_WORDS = PREPOSITIONS | {"and", "or", "non", "the", *map(cardinal, range(1, 13))}


def counted(noun: str, relative: str = "that") -> Nominal:
    """A noun that is counted here, whatever it is elsewhere."""
    return Nominal(f"{indefinite_article(noun)} {noun}", noun, plural(noun), (noun,), relative=relative)


def _is_common(word: str) -> bool:
    """The dictionary lacks compounds such as "dataset"."""
    word = word.lower().rpartition("-")[2]
    if word in _SMALL_WORDS or is_role(word) or parts_of_speech(word) or parts_of_speech(word.removeprefix("un")):
        return True
    halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
    return any(all(map(parts_of_speech, each)) for each in halves)


def class_words(named: Named) -> str:
    """A word that no dictionary has may be a name, and keeps the capital that the data gives it."""
    words = [word.lower() if word.lower() in _SMALL_WORDS and word[1:] else word for word in named.noun.text.split()]
    capitals = {word: word.capitalize() for word in words if word.capitalize() in named.name.text}
    head = head_noun(" ".join(words))
    parts = parts_of_speech(head)
    # With no noun at its head it is a name throughout, as "American Hot" is.
    if words[1:] and (not _is_common(head) or (parts and "noun" not in parts)):
        return " ".join(capitals.get(word, word) for word in words)
    return " ".join(word if _is_common(word) else capitals.get(word, word) for word in words)


def is_quality(named: Named) -> bool:
    """A class such as Mild, whose name is no noun."""
    parts = parts_of_speech(head_noun(named.noun.text))
    return "adjective" in parts and "noun" not in parts and " " not in named.noun.text


def of_class(named: Named) -> Phrase:
    noun = class_words(named)
    if is_quality(named):
        return Phrase("is", alike(noun), shares=True)
    # A class may be named for all its members, and Sauternes is no plural.
    if is_plural(noun) and parts_of_speech(singular(head_noun(noun))):
        noun = singular(noun)
    if is_countable(noun) or is_plural(noun):
        return being(counted(noun, "who" if named.is_personal else "that"))
    return being(Nominal(noun, f"instance of {noun}", noun, (noun,)))


def of_datatype(datatype: Datatype) -> Phrase:
    namespace, _, name = datatype.iri.rpartition("#")
    noun = WORDS["datatypes"].get(name) if namespace.startswith("http://www.w3.org/") else None
    return being(counted(noun or f"value of the datatype {datatype.name.text}"))


def value_words(part: Part, exact: bool = False) -> str:
    """`exact` is for a value that someone has to enter: an IRI is given in full unless it shows a proper name."""
    value = part.value
    if type(value) is Empty or (type(value) is Text and not value.text):
        return trace("an empty string", part.facts)
    if type(value) is Text or (type(value) is Name and value.literal):
        language = f" (in {language_name(value.language) or value.language})" if value.language else ""
        return quoted(trace(value.written, part.facts)) + language
    if type(value) is Nameless or type(value) is Noun:
        return trace(f"an unnamed {value.text or 'thing'}", part.facts)
    if exact and type(value) is Name and "://" in value.written and not value.text[:1].isupper():
        return trace(value.written, part.facts)
    return as_named(value, part.facts)


def adjectives(parts: Sequence[Part]) -> str:
    """Values such as Red or Full as a choice of adjectives, if all of them are."""
    if not all(type(each.value) is Name and "adjective" in parts_of_speech(each.value.text) for each in parts):
        return ""
    words = listed([trace(each.value.text.lower(), each.facts) for each in parts], choice=True)
    return f"{indefinite_article(parts[0].value.text.lower())} {words}"


def of_values(parts: Sequence[Part], exact: bool) -> Phrase:
    words = listed([value_words(each, exact) for each in parts], choice=True)
    return being(Nominal(words, "", words))
