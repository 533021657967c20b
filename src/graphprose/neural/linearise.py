"""Facts as the plain words that a model reads."""

import re
from collections.abc import Iterable, Mapping

from graphprose.facts import Entity, Fact, Value
from graphprose.facts.naming import local_name

_BRACKET = re.compile(r"(?<=\S) \([^()]*\)$")
# The trained models learnt this split, which leaves more whole than `facts.identifiers` does.
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def value_words(value: Value, names: Mapping[str, str] = {}) -> str:
    """The name of an entity, or a value as the input spells it."""
    if not isinstance(value, Entity):
        return value.term
    if name := names.get(value.term) or value.label:
        return name
    return " ".join(local_name(value.term).replace("_", " ").replace('"', "").split())


def split_words(predicate: str) -> str:
    """`birth place` for `birthPlace`."""
    return " ".join(word if word.isupper() else word.lower() for word in _CAMEL.sub(" ", predicate).split())


def predicate_words(predicate: Entity) -> str:
    return split_words(value_words(predicate))


def plain_words(fact: Fact, names: Mapping[str, str] = {}) -> tuple[str, str, str]:
    """A fact's three parts, without the closing brackets that texts leave out, as in `Aenir (novel)`."""
    subject, value = (_BRACKET.sub("", value_words(part, names)).strip('"') for part in (fact.subject, fact.object))
    return subject, value_words(fact.predicate), value


def claim(fact: Fact, names: Mapping[str, str] = {}, object_words: str | None = None) -> str:
    """One fact: `Alan Bean | birth place | Wheeler, Texas`."""
    parts = value_words(fact.subject, names), predicate_words(fact.predicate), object_words
    return f"{parts[0]} | {parts[1]} | {parts[2] or value_words(fact.object, names)}"


def linearise(facts: Iterable[Fact], names: Mapping[str, str] = {}) -> str:
    return " ; ".join(claim(fact, names) for fact in facts)
