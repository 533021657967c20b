"""Units of measure, in no language."""

from msgspec import Struct


class Factor(Struct, frozen=True, gc=False):
    prefix: str
    """Its international name, such as `kilo`."""
    unit: "Unit"
    power: int


class Unit(Struct, frozen=True, gc=False):
    """A unit that the vocabularies know, a product of such units, or else the two forms of the data's name for it."""

    concept: str = ""
    singular: str = ""
    plural: str = ""
    factors: tuple[Factor, ...] = ()

    @property
    def size(self) -> int:
        return len(self.concept or self.plural) + 12 * len(self.factors)
