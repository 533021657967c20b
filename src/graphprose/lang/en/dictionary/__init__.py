"""The generated tables of words. LICENSE.md names their sources."""

from bisect import bisect_left
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def _lines(table: str) -> list[str]:
    """Sorted lines, since a search of them is quicker than building a dict for the few words that a run asks about."""
    return (FOLDER / f"{table}.txt").read_text(encoding="utf-8").splitlines()


def _letters(table: str, lemma: str) -> str:
    lines = _lines(table)
    at = bisect_left(lines, f"{lemma} ")
    found, _, letters = lines[at].partition(" ") if at < len(lines) else ("", "", "")
    return letters if found == lemma else ""


def part_letters(lemma: str) -> str:
    """`n` for a noun, `u` for one that has no plural, `v` for a verb, `a` for an adjective and `r` for an adverb."""
    return _letters("parts_of_speech", lemma)


def usage_letters(lemma: str) -> str:
    """`p` for a noun for people, `m` for one that may be, and `i` for a verb that takes no object."""
    return _letters("usage", lemma)
