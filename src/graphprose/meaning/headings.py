"""The labels of libraries and museums, which are headings and descriptions more often than names."""

from collections.abc import Callable

from graphprose.facts import Entity
from graphprose.facts.naming import local_name
from graphprose.facts.values import Name, Noun
from graphprose.meaning.analyser import Analyser

_CATALOGUING = ("http://id.loc.gov/ontologies/", "http://www.loc.gov/mads/")
_GND_PEOPLE = tuple(
    f"https://d-nb.info/standards/elementset/gnd#{each}"
    for each in ("DifferentiatedPerson", "UndifferentiatedPerson", "Pseudonym")
)
_MODELLING = ("http://www.cidoc-crm.org/", "http://erlangen-crm.org/", "http://iflastandards.info/")


def as_catalogued(
    name: Name, entity: Entity, analyser: Analyser, noun_of: Callable[[tuple[str, ...]], Noun | None]
) -> Name:
    """The name of something that has a class. Only those of BIBFRAME, MADS, GND, CIDOC CRM and LRMoo change it."""
    types = entity.types
    if types[0].startswith(_CATALOGUING):
        is_person = any(each.endswith(("/Person", "#PersonalName")) for each in types)
        noun = None if any(each.endswith("Title") for each in types) else noun_of(types)
        return analyser.as_heading(name, noun, is_person)
    if types[0] in _GND_PEOPLE:
        return analyser.as_heading(name, None, True)
    if entity.label and types[0].startswith(_MODELLING):
        return analyser.as_description(name, [local_name(each) for each in types])
    return name
