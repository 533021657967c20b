"""The user's filters and labels, for descriptions that come ready made: entries and Wikidata entities."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal, Role, Skipped, Value
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.readers.graph.blanks import hidden_blanks
from graphprose.readers.graph.names import key_start, name_in
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import BLANK, CELL, LANGUAGE, NODE, RDF, RDFS, TEXT, Row
from graphprose.readers.graph.selection import Selection
from graphprose.readers.graph.tree import reach

# A fact stays true without these qualifiers. Without an end date or a "possibly", it may not.
_DISPENSABLE = (Role.DETAIL, Role.START)
_LIMITED = "a qualifier that limits it is excluded"


def narrowed(description: Description, selection: Selection, *, include: bool = True) -> Description | None:
    """The description with only the wanted facts, or `None` if there are none.

    A graph's descriptions have been through `--include` and have the right names already, so they pass `include=False`.
    """
    if not (selection.exclude or (include and selection.include)):
        return description
    everything = [*description.facts, *(each.fact for each in description.skipped)]
    wanted = _wanted(everything, selection, include)
    facts, skipped = [], [Skipped(_pared(s.fact, selection), s.reason) for s in description.skipped if s.fact in wanted]
    for fact in filter(wanted.__contains__, description.facts):
        if any(q.role not in _DISPENSABLE and selection.exclude.covers(q.predicate) for q in fact.qualifiers):
            skipped.append(Skipped(_pared(fact, selection), _LIMITED))
        else:
            facts.append(_pared(fact, selection))
    if not (facts or skipped):
        return None
    kept = Description(description.id, facts, description.subject, skipped)
    if include and (subject := kept.subject) and RDFS + "label" in selection.exclude:
        return _with_entities(kept, lambda entity: replace(entity, label=None) if entity == subject else entity)
    return kept


def _wanted(facts: list[Fact], selection: Selection, include: bool) -> set[Fact]:
    nodes: dict[str, list[Row]] = defaultdict(list)
    for fact in facts:
        nodes[fact.subject.term].append(_row(fact))
    hidden = hidden_blanks(nodes, selection) | {node for node, rows in nodes.items() if selection.silences(rows)}
    facts = [fact for fact in facts if fact.subject.term not in hidden and not selection.exclude.covers(fact.predicate)]
    if not (include and selection.include):
        return set(facts)
    included = {fact for fact in facts if fact.predicate.term in selection.include}
    under = reach(
        (row[2] for row in map(_row, included) if row[3] == BLANK),
        lambda node: (row[2] for row in nodes.get(node, ()) if row[3] == BLANK),
    )
    return included | {fact for fact in facts if fact.subject.term in under}


def _row(fact: Fact) -> Row:
    blank = isinstance(fact.object, Entity) and fact.object.blank
    return fact.subject.term, fact.predicate.term, fact.object.term, BLANK if blank else NODE, ""


def _pared(fact: Fact, selection: Selection) -> Fact:
    return replace(fact, qualifiers=tuple(q for q in fact.qualifiers if not selection.exclude.covers(q.predicate)))


def named(entry: Description, label: Callable[[str], str | None] | None) -> Description:
    """An entry with the names and types that its own facts give, and then the names from the label files."""
    if not label and not any(":" in fact.predicate.term for fact in entry.facts):
        return entry
    keys, types = defaultdict(list), defaultdict(set)
    for fact in entry.facts:
        predicate, value = expanded(fact.predicate.term), fact.object
        if predicate in NAME_PROPERTIES:
            tag = CELL if not isinstance(value, Literal) else LANGUAGE + value.language if value.language else TEXT
            keys[fact.subject.term].append(f"{key_start(NAME_PROPERTIES[predicate], tag)}{value.term}")
        elif predicate == RDF + "type":
            types[fact.subject.term].add(expanded(value.term))

    @cache
    def known(entity: Entity) -> Entity:
        term, iri = entity.term, expanded(entity.term)
        name = (name_in(min(keys[term])) if term in keys else None) or (label(term) if label else None)
        return Entity(term, name, None if iri == term else iri, entity.blank, tuple(sorted(types.get(term, ()))))

    return _with_entities(entry, known)


def _with_entities(description: Description, change: Callable[[Entity], Entity]) -> Description:
    def value(old: Value) -> Value:
        return change(old) if isinstance(old, Entity) else old

    def fact(old: Fact) -> Fact:
        return replace(old, subject=change(old.subject), predicate=change(old.predicate), object=value(old.object))

    subject = description.subject and change(description.subject)
    skipped = [Skipped(fact(each.fact), each.reason) for each in description.skipped]
    return Description(description.id, [fact(each) for each in description.facts], subject, skipped)
