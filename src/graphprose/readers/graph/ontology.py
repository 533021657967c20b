"""What a graph or a `--schema` file declares of classes and properties."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping

from graphprose.facts import Entity
from graphprose.facts.terms import Schema
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import BLANK, CELL, NODE, QUOTED, RDFS, WITHHELD, Row

_OWL, _QUDT = COMMON_PREFIXES["owl"], "http://qudt.org/schema/qudt/"
SUBCLASS, SUBPROPERTY, _SAME_CLASS = RDFS + "subClassOf", RDFS + "subPropertyOf", _OWL + "equivalentClass"
_DOMAIN, _RANGE, _SAME, _INVERSE = RDFS + "domain", RDFS + "range", _OWL + "equivalentProperty", _OWL + "inverseOf"
_UNIT, _MAY_HAVE, _MAY_BE = _QUDT + "unit", "domainIncludes", "rangeIncludes"
_OF_SCHEMA_ORG = {"inverseOf": _INVERSE, "unitCode": _UNIT, "unitText": _UNIT, _MAY_HAVE: _MAY_HAVE, _MAY_BE: _MAY_BE}
_IRIS = {
    **{iri: iri for iri in (SUBCLASS, SUBPROPERTY, _SAME_CLASS, _DOMAIN, _RANGE, _SAME, _INVERSE, _UNIT)},
    **dict.fromkeys([_QUDT + "hasUnit", _QUDT + "applicableUnit"], _UNIT),
    **{f"{scheme}://schema.org/{name}": to for scheme in ("http", "https") for name, to in _OF_SCHEMA_ORG.items()},
}
# A table may spell them with a prefix.
DECLARATIONS = _IRIS | {
    f"{prefix}:{iri.removeprefix(namespace)}": relation
    for prefix, namespace in COMMON_PREFIXES.items()
    for iri, relation in _IRIS.items()
    if iri.startswith(namespace)
}
"""The predicates that declare something, each with the relation that it stands for."""
HIERARCHY = {each for each, relation in DECLARATIONS.items() if relation in (SUBCLASS, SUBPROPERTY, _SAME_CLASS)}
"""The others matter only where one end is a predicate of the graph."""
CODED = lazy_pattern(r"(?:^|[/#:])[A-Za-z]{0,10}_?[0-9]{2,}$")
"""A class whose IRI gives no noun."""

# Real hierarchies are far shallower, and listing all ancestors of each link of a long chain takes quadratic time.
_MOST_ANCESTORS = 200


class Ontology:
    def __init__(self, declarations: Iterable[Row], predicates: Collection[str], is_whole: bool = True) -> None:
        used = set(map(expanded, predicates))
        related: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for subject, predicate, value, tag, _ in declarations:
            relation = DECLARATIONS[predicate]
            fits = tag in (NODE, CELL) or (relation == _UNIT and tag not in (BLANK, QUOTED, WITHHELD))
            if not fits or subject.startswith("_:"):
                continue
            ends = expanded(subject), expanded(value)
            for one, other in (ends, ends[::-1]) if relation in (_SAME_CLASS, _SAME, _INVERSE) else [ends]:
                if predicate in HIERARCHY or one in used:
                    related[relation][one].add(other)
        self._related = {relation: dict(found) for relation, found in related.items()}
        self._same_classes = self._related.get(_SAME_CLASS, {})
        self._superclasses = self._related.setdefault(SUBCLASS, {})
        self.subclasses: dict[str, list[str]] = {}
        """Those directly below each class. Only a graph with disjoint classes has a use for them."""
        for one in sorted(self._superclasses) if _OWL + "disjointWith" in used and is_whole else ():
            for parent in self._superclasses[one]:
                self.subclasses.setdefault(parent, []).append(one)
        for one, others in self._same_classes.items():
            self._superclasses.setdefault(one, set()).update(others)
        self.described = used & {term for relation in related if relation != SUBCLASS for term in related[relation]}
        """The terms that it has a schema for."""
        self.described.update(self.subclasses)

    @property
    def classes(self) -> set[str]:
        return set(self._superclasses).union(*self._superclasses.values())

    @property
    def mentioned(self) -> set[str]:
        """The inverses and the units, whose names a description needs."""
        return {each for key in (_INVERSE, _UNIT) for found in self._related.get(key, {}).values() for each in found}

    def above_property(self, iri: str) -> list[str]:
        return _ancestors(iri, self._related.get(SUBPROPERTY, {}))

    def above_class(self, iri: str) -> list[str]:
        """The classes that all its members belong to, the nearest first."""
        return _ancestors(iri, self._superclasses)

    def broader(self, iri: str) -> tuple[str, ...]:
        """The classes above one, and those declared equal to it. No class of a cycle is above another."""
        if iri not in self._superclasses:
            return ()
        above = set(self.above_class(iri))
        if iri in above:
            above = {each for each in above if iri not in self.above_class(each)}
            above.update(set(_ancestors(iri, self._same_classes)) - {iri})
        return tuple(sorted(above))

    def schema_of(self, iri: str, entity: Callable[[str], Entity]) -> Schema:
        def all_of(relation: str) -> list[str]:
            return sorted(self._related.get(relation, {}).get(iri, ()))

        def classes(relation: str, loose: str) -> tuple[str, ...]:
            # schema.org lists alternatives, so only a single one shows what the thing is.
            found = all_of(relation) or (all_of(loose) if len(all_of(loose)) == 1 else [])
            return tuple(sorted({*found, *(above for each in found for above in self.above_class(each))}))

        inverses, units = [each for each in all_of(_INVERSE) if each != iri], all_of(_UNIT)
        return Schema(
            classes(_DOMAIN, _MAY_HAVE),
            classes(_RANGE, _MAY_BE),
            tuple(each for each in all_of(_SAME) if each != iri),
            tuple(each for each in self.above_property(iri) if each != iri),
            entity(inverses[0]) if inverses else None,
            entity(units[0]) if len(units) == 1 else None,
            tuple(self.subclasses.get(iri, ())),
        )


def _ancestors(start: str, parents: Mapping[str, set[str]]) -> list[str]:
    found: dict[str, None] = {}
    level = {start}
    while level and len(found) < _MOST_ANCESTORS:
        level = {parent for each in level for parent in parents.get(each, ()) if parent not in found}
        found |= dict.fromkeys(sorted(level))
    return list(found)
