"""Facts as the plain words that a model reads."""

import re
from collections.abc import Iterable, Mapping

from graphprose.facts import Entity, Fact, Value
from graphprose.facts.naming import local_name

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def value_words(value: Value, names: Mapping[str, str] = {}) -> str:
    """The name of an entity, or a value as the input spells it."""
    if not isinstance(value, Entity):
        return value.term
    if name := names.get(value.term) or value.label:
        return name
    return " ".join(local_name(value.term).replace("_", " ").replace('"', "").split())


def predicate_words(predicate: Entity) -> str:
    """`birth place` for `birthPlace`."""
    words = _CAMEL.sub(" ", value_words(predicate)).split()
    return " ".join(word if word.isupper() else word.lower() for word in words)


def claim(fact: Fact, names: Mapping[str, str] = {}, object_words: str | None = None) -> str:
    """One fact: `Alan Bean | birth place | Wheeler, Texas`."""
    parts = value_words(fact.subject, names), predicate_words(fact.predicate), object_words
    return f"{parts[0]} | {parts[1]} | {parts[2] or value_words(fact.object, names)}"


def linearise(facts: Iterable[Fact], names: Mapping[str, str] = {}) -> str:
    return " ; ".join(claim(fact, names) for fact in facts)
