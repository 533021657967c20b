"""`--entity`, for descriptions that come ready made."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from graphprose.errors import InputError
from graphprose.facts import Description, Entity
from graphprose.readers.graph.selection import spellings
from graphprose.readers.report import Report


def chosen(
    descriptions: Iterable[Description | None], entities: Sequence[str], report: Report
) -> Iterator[Description]:
    """What the descriptions say of the entities, or all of them if none is given."""
    names = {each: name for name in entities for each in spellings(name, ())}
    found: set[str] = set()
    report.begin("Saying")
    for description in descriptions:
        report.read += 1
        if wanted := _about(description, names, found) if description and names else description:
            yield wanted
    if missing := [name for name in entities if name not in found]:
        remedy = "Spell it as the input does, and see that the filters leave some of its facts."
        raise InputError(f"--entity {missing[0]} is not in the input", remedy=remedy)


def _about(description: Description, names: Mapping[str, str], found: set[str]) -> Description | None:
    """A wanted entity's own description whole, and of any other the facts that mention one."""

    def is_wanted(value: object) -> bool:
        name = isinstance(value, Entity) and (names.get(value.term) or names.get(value.iri or ""))
        found.update([name] if name else [])
        return bool(name)

    facts = [fact for fact in description.facts if is_wanted(fact.subject) | is_wanted(fact.object)]
    if is_wanted(description.subject):
        return description
    return Description(description.id, facts, description.subject) if facts else None
