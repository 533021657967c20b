"""Something that a text must contain: a name, an amount, a date or a cue word."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain, repeat
from typing import NamedTuple

from graphprose.checking.words import Run, Words
from graphprose.facts import Span


class Leftovers(NamedTuple):
    """How a text's words stand once every value that is spelt out in full has been found."""

    taken: Mapping[int, Run]
    """For each word that belongs to such a value, its longest mention."""
    strangers: Collection[int]
    """Names and numbers that no fact has."""


class Target:
    vocabulary: frozenset[str] = frozenset()
    """The keys of the words that it entitles a text to use."""
    needed = True
    """Whether its fact is missing without it."""
    fits_inside = False
    """Whether it counts as said when it is only part of another value, as a year is of a date."""
    hides = True
    """Whether its words are its alone. A description such as "river in France" says other facts too."""

    def find(self, words: Words, exact: bool) -> list[Run]:
        """Every place where it is said in full, in order. The list may be shared, and must not be changed."""
        raise NotImplementedError

    def extent(self, words: Words, run: Run) -> Span:
        """A mention with the signs and words that belong to it, as its unit does to an amount."""
        return words.span(run)

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        """The words that say it in some other form, in order, if there are any."""
        return []

    def synonyms(self, words: Words) -> list[Run]:
        """Other names for all of it, which a text may use beside the one that the facts give."""
        return []

    def fragments(self, words: Words) -> list[Run]:
        """Words that are true of it and do not say all of it."""
        return []

    def initials(self) -> Iterable[str]:
        """Those of its words, for each way to spell it."""
        return ()


Targets = tuple[Target, ...]
"""All of these must be found. A value with none needs no words, as an unnamed blank node does not."""


class Cue(Target):
    """Any one of some words, such as those that say that a value is unknown."""

    fits_inside = True

    def __init__(self, keys: frozenset[str]) -> None:
        self.vocabulary = keys

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.merged([words.runs_of(key) for key in self.vocabulary])


class AnyOf(Target):
    """A value that can be said in several ways."""

    def __init__(self, *ways: Target, fits_inside: bool = False, hides: bool = True) -> None:
        self._ways, self.fits_inside, self.hides = ways, fits_inside, hides
        self.vocabulary = frozenset().union(*(way.vocabulary for way in ways))

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.merged([way.find(words, exact) for way in self._ways])

    def extent(self, words: Words, run: Run) -> Span:
        return max((way.extent(words, run) for way in self._ways), key=lambda span: span[1] - span[0])

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        return next(filter(None, (way.piece_together(words, leftovers, exact) for way in self._ways)), [])

    def synonyms(self, words: Words) -> list[Run]:
        return words.merged([way.synonyms(words) for way in self._ways])

    def fragments(self, words: Words) -> list[Run]:
        return words.merged([way.fragments(words) for way in self._ways])

    def initials(self) -> Iterable[str]:
        return (letters for way in self._ways for letters in way.initials())


class Spare(AnyOf):
    """A part of a value that a text may leave out."""

    needed = False

    def __init__(self, target: Target) -> None:
        super().__init__(target, fits_inside=target.fits_inside, hides=target.hides)


def either(meant: Targets, written: Targets) -> Targets:
    """Each part of a value as it is meant, or else as the data has it."""
    if not meant or not any(target.needed for target in written):
        return *written, *map(Spare, meant)
    ways = zip(meant, chain(written, repeat(written[-1])), strict=False)
    parts = (
        AnyOf(one, other, fits_inside=one.fits_inside, hides=other.hides) if one.needed else one for one, other in ways
    )
    return *parts, *map(Spare, written)
