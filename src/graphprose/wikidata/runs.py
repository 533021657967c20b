"""A run of IDs or labels in any order: which terms are things, and which are properties."""

import re
from collections.abc import Sequence

from msgspec import Struct

from graphprose.facts import Description, Entity
from graphprose.wikidata.ids import id_named, parse_id
from graphprose.wikidata.walk import is_placeholder

_PROPERTY_LIKE = re.compile(r"[a-z]+[A-Z]\w*|(?:is|was|has)(?: .*)?|[a-z].* (?:of|by|in|on|at|to|for|from|with|as)")


class Run(Struct):
    id: str
    terms: Sequence[Entity]
    walk: Description | None
    """Its facts, if its order is that of a walk."""

    def properties(self) -> list[bool]:
        """For each term, whether it is a property. Many names, such as "country", are a thing after a property."""
        found: list[bool] = []
        for term in self.terms:
            name, follows = term.label or term.term, found[-1:] == [True]
            if entity_id := parse_id(term.term):
                found.append(entity_id[0] == "P")
            else:
                listed = id_named(name, "P") and not (follows and not self._needs_property(len(found)))
                found.append(bool(listed or _PROPERTY_LIKE.fullmatch(name)) and not is_placeholder(name))
        return found

    def _needs_property(self, place: int) -> bool:
        """A date means nothing without one."""
        return any(is_placeholder(term.term) for term in self.terms[place + 1 : place + 2])
