"""A run of IDs or labels in any order: which terms are things, and which are properties."""

import re
from collections.abc import Sequence

from msgspec import Struct

from graphprose.facts import Description, Entity
from graphprose.wikidata.ids import id_named, parse_id
from graphprose.wikidata.walk import is_placeholder

_PROPERTY_LIKE = re.compile(r"[a-z]+[A-Z]\w*|(?:is|was|has)(?: .*)?|[a-z].* (?:of|by|in|on|at|to|for|from|with|as)")
_OF_NOUNS = ("P31", "P39", "P101", "P106", "P136", "P279", "P361", "P527", "P921")


class Run(Struct):
    id: str
    terms: Sequence[Entity]
    walk: Description | None
    """Its facts, if its order is that of a walk."""

    def properties(self) -> list[bool]:
        """For each term, whether it is a property. Many names, such as "country", are things after "is a"."""
        found: list[bool] = []
        for term in self.terms:
            name = term.label or term.term
            follows = found[-1:] == [True] and _takes_a_noun(self.terms[len(found) - 1])
            if entity_id := parse_id(term.term):
                found.append(entity_id[0] == "P")
            else:
                listed = id_named(name, "P") and not (follows and not self._needs_property(len(found)))
                found.append(bool(listed or _PROPERTY_LIKE.fullmatch(name)) and not is_placeholder(name))
        return found

    def _needs_property(self, place: int) -> bool:
        """A date means nothing without one."""
        return any(is_placeholder(term.term) for term in self.terms[place + 1 : place + 2])


def _takes_a_noun(term: Entity) -> bool:
    """Whether this property's value may be a common noun. That of one which we do not know may be."""
    known = parse_id(term.term) or id_named(term.label or term.term, "P")
    return not known or known in _OF_NOUNS
