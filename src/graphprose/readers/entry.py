"""An entry: a few triples that belong together and become one paragraph."""

from msgspec import Struct

from graphprose.facts import Description, Entity, Fact, Value
from graphprose.readers.cells import cell_value
from graphprose.wikidata.table import name_labels

Triple = tuple[str, str, str]


class Entry(Struct, frozen=True):
    id: str
    triples: tuple[Triple, ...]
    """The terms as the file spells them."""
    references: tuple[str, ...] = ()
    """Texts that state the triples, where the file has any."""
    category: str | None = None

    @property
    def size(self) -> int:
        return len(self.triples)

    def description(self) -> Description:
        """The facts in their given order, each once, with blank nodes numbered by first mention."""
        blanks: dict[str, Entity] = {}

        def value(cell: str) -> Value:
            found = cell_value(cell)
            if isinstance(found, Entity) and found.blank:
                return blanks.setdefault(cell, Entity(f"_:b{len(blanks)}", blank=True))
            return found

        def entity(cell: str) -> Entity:
            found = value(cell)
            return found if isinstance(found, Entity) else Entity(cell)

        facts = dict.fromkeys(Fact(entity(s), entity(p), value(o)) for s, p, o in self.triples)
        return name_labels(Description(self.id, list(facts)))
