"""The user's filters and labels, for descriptions that come ready made: entries and Wikibase entities."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache

from msgspec.structs import replace

from graphprose.facts import NO_LABEL, Description, Entity, Fact, Literal, Quoted, Role, Skipped, Value
from graphprose.facts.labels import FindLabel, best_label
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.facts.terms import Day
from graphprose.readers.graph.endings import LIMITED, cut_off, ends_a_period, has_happened, is_ending, undated
from graphprose.readers.graph.names import key_start, name_in, tag_of
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import BLANK, CELL, PAST, RDF, RDFS, TEXT, WITHHELD, Row
from graphprose.readers.graph.selection import Selection
from graphprose.readers.graph.tree import reach

# A fact stays true without these qualifiers. Without an end date or a "possibly", it may not.
_DISPENSABLE = (Role.DETAIL, Role.START)


def row_of(fact: Fact) -> Row:
    value = fact.object
    tag = TEXT if not isinstance(value, Entity) else BLANK if value.blank else CELL
    return fact.subject.term, fact.predicate.term, value.term, tag, ""


def sifted(entry: Description, kept: Callable[[Iterable[Row]], Iterable[Row]], as_of: Day) -> Description:
    """An entry with the facts whose rows are `kept`."""
    rows = set(kept(map(row_of, entry.facts)))
    if len(rows) == len(entry.facts) and not any(row[3] == WITHHELD for row in rows):
        return entry
    withheld = [fact for fact in entry.facts if (*row_of(fact)[:2], PAST, WITHHELD, "") in rows]
    return _in_the_past(replace(entry, facts=[fact for fact in entry.facts if row_of(fact) in rows]), withheld, as_of)


def narrowed(description: Description, selection: Selection, *, include: bool = True) -> Description | None:
    """The description with only the wanted facts, or `None` if there are none.

    A graph's descriptions have been through `--include` and have the right names already, so they pass `include=False`.
    """
    if not (selection.excluded or (include and selection.include)):
        return description
    everything = [*description.facts, *(each.fact for each in description.skipped)]
    wanted = {fact for fact in everything if not selection.excludes(fact.predicate.term)}
    if include and selection.include:
        wanted = _included(wanted, selection)
    facts, skipped = [], [Skipped(_pared(s.fact, selection), s.reason) for s in description.skipped if s.fact in wanted]
    for fact in filter(wanted.__contains__, description.facts):
        if any(q.role not in _DISPENSABLE and selection.excludes(q.predicate.term) for q in fact.qualifiers):
            skipped.append(Skipped(_pared(fact, selection), LIMITED))
        else:
            facts.append(_pared(fact, selection))
    if not (facts or skipped):
        return None
    true = [*description.facts, *(each.fact for each in description.skipped if each.reason == NO_LABEL)]
    endings = [fact for fact in true if fact not in wanted and is_ending(fact.predicate.iri or fact.predicate.term)]
    kept = _in_the_past(Description(description.id, facts, description.subject, skipped), endings, selection.as_of)
    if kept.subject and kept.subject.end and selection.excluded:
        kept = with_entities(kept, lambda entity: undated(entity, selection.as_of) if entity.end else entity)
    return _unlabelled(kept) if include and kept.subject and selection.excludes(RDFS + "label") else kept


def _included(facts: Collection[Fact], selection: Selection) -> set[Fact]:
    below: dict[str, list[str]] = defaultdict(list)
    for subject, _, value, tag, _ in map(row_of, facts):
        below[subject] += [value] if tag == BLANK else []
    included = {fact for fact in facts if fact.predicate.term in selection.include}
    under = reach((row[2] for row in map(row_of, included) if row[3] == BLANK), below.__getitem__)
    return included | {fact for fact in facts if fact.subject.term in under}


def _pared(fact: Fact, selection: Selection) -> Fact:
    return replace(fact, qualifiers=tuple(q for q in fact.qualifiers if not selection.excludes(q.predicate.term)))


def _in_the_past(description: Description, endings: Sequence[Fact], as_of: Day) -> Description:
    """The description that has lost these facts, with what they ended still over."""
    endings = [
        fact
        for fact in endings
        if has_happened(fact.object, as_of) and all(each.role is not Role.PART for each in fact.qualifiers)
    ]
    if not endings:
        return description
    over = {fact.subject.term for fact in endings if fact.subject.blank and ends_a_period(fact.predicate.term)}
    cut, ended = cut_off(description.facts, over), {fact.subject.term for fact in endings}
    skipped = [*description.skipped, *(Skipped(fact, LIMITED) for fact in description.facts if fact in cut)]
    rest = replace(description, facts=[fact for fact in description.facts if fact not in cut], skipped=skipped)
    return with_entities(rest, lambda entity: replace(entity, ended=True, end=None) if entity.term in ended else entity)


def _unlabelled(item: Description) -> Description:
    """A Wikibase entity as its RDF gives it without `rdfs:label`: only the built-in names are left."""
    from graphprose.wikidata.ids import built_in_label, wikidata_id
    from graphprose.wikidata.qualifiers import value_fault

    def bare(entity: Entity) -> Entity:
        return entity if entity.term.startswith("P") else entity.labelled(built_in_label(wikidata_id(entity)))

    item = with_entities(item, bare)
    unsaid = [f for f in item.facts if value_fault(f.object) or any(value_fault(q.object) for q in f.qualifiers)]
    skipped = [*item.skipped, *(Skipped(fact, NO_LABEL) for fact in unsaid)]
    return replace(item, facts=[fact for fact in item.facts if fact not in unsaid], skipped=skipped)


def named(entry: Description, label: FindLabel | None, lang: str) -> Description:
    """An entry with the names and types that its own facts give, and then the names from the label files."""
    if not label and not any(":" in fact.predicate.term for fact in entry.facts):
        return entry
    keys, types = defaultdict(list), defaultdict(set)
    for fact in entry.facts:
        predicate, value = expanded(fact.predicate.term), fact.object
        if predicate in NAME_PROPERTIES:
            tag = tag_of(value.language) if isinstance(value, Literal) else CELL
            keys[fact.subject.term].append(f"{key_start(NAME_PROPERTIES[predicate], tag, lang)}{value.term}")
        elif predicate == RDF + "type":
            types[fact.subject.term].add(expanded(value.term))

    @cache
    def known(entity: Entity) -> Entity:
        term, iri = entity.term, expanded(entity.term)
        own = map(name_in, sorted(keys.get(term, ())))
        entity = entity.labelled(best_label([*own, label(term) if label else None], lang))
        return replace(entity, iri=None if iri == term else iri, types=tuple(sorted(types.get(term, ()))))

    return with_entities(entry, known)


def with_entities(description: Description, change: Callable[[Entity], Entity]) -> Description:
    def value(old: Value) -> Value:
        if isinstance(old, Quoted):
            return Quoted(change(old.subject), change(old.predicate), value(old.object))
        return change(old) if isinstance(old, Entity) else old

    def fact(old: Fact) -> Fact:
        qualifiers = tuple(replace(each, object=value(each.object)) for each in old.qualifiers)
        return replace(
            old,
            subject=change(old.subject),
            predicate=change(old.predicate),
            object=value(old.object),
            qualifiers=qualifiers,
        )

    subject = description.subject and change(description.subject)
    skipped = [Skipped(fact(each.fact), each.reason) for each in description.skipped]
    return Description(description.id, [fact(each) for each in description.facts], subject, skipped)
