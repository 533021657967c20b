"""Names for the terms that a text does not name, such as predicates and the values of skipped facts."""

from typing import Any

from graphprose.browsing.entries import subject_of
from graphprose.facts import Entity, Paragraph
from graphprose.facts.values import Name, Noun
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.readers.graph.names import is_typing
from graphprose.writers.links import links_in

_IN_A_LIST = ("#first", "#rest")
_LONGEST_PATH = 4


def relation_name(predicate: Entity, vocabulary: Vocabulary) -> str:
    known = vocabulary.predicate(predicate)
    return known.entity.label or " ".join(known.words) or predicate.term


def class_name(entity: Entity, vocabulary: Vocabulary) -> str | None:
    """None for a class that tells a reader nothing, such as `owl:Thing`."""
    known = vocabulary.word_class(entity)
    return None if known.vague and not known.kind else known.noun.text


def reading_aids(paragraph: Paragraph, vocabulary: Vocabulary) -> dict[str, Any]:
    """What a page needs beside a record: where the text names things, and names for the terms that it does not."""
    links = [{"id": term, "span": list(span)} for span, term in links_in(paragraph)]
    return {"links": links, "other_names": _other_names(paragraph, vocabulary)}


def _other_names(paragraph: Paragraph, vocabulary: Vocabulary) -> dict[str, str]:
    """A node with no name goes by the way to it, as in "Harbour Bakery › address"."""
    facts = [each.fact for facts in (paragraph.facts, paragraph.skipped) for each in facts]
    names = dict(paragraph.names)
    for fact in facts:
        for predicate, value in [(fact.predicate, fact.object), *((q.predicate, q.object) for q in fact.qualifiers)]:
            if predicate.term not in names:
                names[predicate.term] = relation_name(predicate, vocabulary)
            if type(value) is Entity and not value.blank and is_typing(predicate.term):
                names.setdefault(value.term, vocabulary.word_class(value).noun.text)
        for entity in (fact.subject, fact.object, *(each.object for each in fact.qualifiers)):
            if type(entity) is Entity and entity.term not in names and (entity.label or not entity.blank):
                datum = vocabulary.read(entity)
                if isinstance(datum, Name | Noun):
                    names[entity.term] = datum.text
    if (subject := subject_of(paragraph)) and subject.startswith("_:"):
        names.setdefault(subject, "something unnamed")
    _name_paths(paragraph, names)
    return {term: name for term, name in names.items() if term not in paragraph.names and name != term}


def _name_paths(paragraph: Paragraph, names: dict[str, str]) -> None:
    facts = [each.fact for facts in (paragraph.facts, paragraph.skipped) for each in facts]
    below: dict[str, list[tuple[str, str]]] = {}
    for fact in facts:
        if type(fact.object) is Entity and fact.object.blank:
            below.setdefault(fact.subject.term, []).append((fact.predicate.term, fact.object.term))
    reached = [(term, [names[term]]) for term in below if term in names]
    for term, path in reached:
        for predicate, node in below[term]:
            if node not in names:
                longer = path if predicate.endswith(_IN_A_LIST) else [*path, names[predicate]]
                longer = longer if len(longer) <= _LONGEST_PATH else [longer[0], "…", *longer[-2:]]
                names[node] = " › ".join(longer)
                reached += [(node, longer)] * (node in below)
