"""`Fact`s and `Description`s as input. They have been read already, so only filters and labels apply."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from graphprose.api.options import Setup
from graphprose.errors import UsageError
from graphprose.facts import Description, Entity, Fact
from graphprose.facts.labels import best_label
from graphprose.readers.filtering.entities import chosen
from graphprose.readers.filtering.filters import Filters
from graphprose.readers.graph.narrowing import with_entities
from graphprose.readers.report import Report
from graphprose.readers.together import together


def sorted_out(source: Any) -> tuple[Iterable[Description] | None, Any]:
    """The descriptions, if `source` is made of our own types, and `source` again, since a look uses up an iterator."""
    items = [source] if isinstance(source, Fact | Description) else source
    if isinstance(items, Iterator) and not hasattr(items, "read"):
        start = list(islice(items, 1))
        source = items = chain(start, items)
    elif isinstance(items, list | tuple | set | frozenset):
        start = list(islice(items, 1))
    else:
        return None, source
    if start and isinstance(start[0], Description):
        return _all_of(Description, items), source
    if start and isinstance(start[0], Fact):
        facts = list(_all_of(Fact, items))
        return [Description("1", sorted(facts, key=repr) if isinstance(items, set | frozenset) else facts)], source
    return None, source


def _all_of(kind: type, items: Iterable[Any]) -> Iterator[Any]:
    for number, item in enumerate(items, 1):
        if not isinstance(item, kind):
            raise UsageError(f"item {number} is a {type(item).__name__}, and the first is a {kind.__name__}.")
        yield item


def filtered(descriptions: Iterable[Description], setup: Setup, report: Report) -> Iterator[Description]:
    setup.refuse("facts that have been read already", "graphs", "types", "incoming")
    reading = setup.reading
    # Only the filters need an engine, and `check` may be called in a loop.
    filters = reading.filters(setup.labels, report, setup.speaker.voice if reading.include or reading.exclude else None)
    kept = filters.reviewed(chosen((_kept(each, filters) for each in descriptions), reading.entities, report))
    return together(kept) if reading.together else kept


def _kept(description: Description, filters: Filters) -> Description | None:
    if description.subject and filters.excludes:
        # An excluded value may by now be a name in another description, or the subject of one.
        raise UsageError("--exclude needs the whole graph. Give it where these descriptions are read.")
    # The first follows blank nodes and reified statements, and the second qualifiers.
    kept = (entry := filters.entry(description)) and filters.item(entry)
    if not kept or not (filters.excludes or filters.label):
        return kept
    withheld = {fact.object.term for fact in set(description.facts) - set(kept.facts)} if filters.excludes else set()
    withheld -= {fact.object.term for fact in kept.facts}

    def named(entity: Entity) -> Entity:
        own = entity.whole_label if withheld.isdisjoint((entity.label, entity.english_label)) else None
        return entity.labelled(best_label([own, filters.labels.get(entity.term)], filters.labels.lang))

    return with_entities(kept, named)
