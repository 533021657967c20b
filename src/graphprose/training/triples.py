"""A graph's descriptions as the bare triples that embeddings learn from."""

from collections.abc import Iterable, Iterator

from graphprose.facts import NO_LABEL, Absent, Description, Entity, Fact, Unknown, Value
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.neural.linearise import plain_words

Triple = tuple[str, str, str]
# A longer value is prose, which no other triple shares.
_LONGEST_VALUE = 100


def triples_of(descriptions: Iterable[Description], *, names: bool) -> Iterator[Triple]:
    """With `names`, a term goes by its name, and otherwise as the input spells it."""
    for description in descriptions:
        # A fact needs labels to be said, but not to be embedded.
        unlabelled = (each.fact for each in description.skipped if each.reason == NO_LABEL)
        for fact in filter(_connects, (*description.facts, *unlabelled)):
            parts = fact.subject, fact.predicate, fact.object
            words = plain_words(fact) if names else [part.term for part in parts]
            subject, predicate, value = (_own(*each, description) for each in zip(parts, words, strict=True))
            yield subject, predicate, value


def _connects(fact: Fact) -> bool:
    value = fact.object
    is_prose = not isinstance(value, Entity) and len(value.term) > _LONGEST_VALUE
    is_void = not value.term or isinstance(value, Absent | Unknown)
    return not (is_prose or is_void or fact.predicate.term in NAME_PROPERTIES)


def _own(value: Value, words: str, description: Description) -> str:
    """Each description numbers its blank nodes afresh, so their numbers alone would make different ones the same."""
    return description.id + value.term if isinstance(value, Entity) and value.blank else words
