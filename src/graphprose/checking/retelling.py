"""Saying a record's facts again, as the grammar was given them, for a text to be compared with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path

from graphprose.facts import Fact, Paragraph
from graphprose.facts.context import Origin
from graphprose.grammar import GrammarEngine


class Retelling:
    """`as_of` wins over the day that a record gives."""

    def __init__(self, lexicons: tuple[Path, ...], lang: str, as_of: date | None) -> None:
        self._lexicons, self._lang, self._as_of = lexicons, lang, as_of
        self._latest: tuple[Origin, list[Paragraph]] | None = None
        """The chunks of one description come together, and it is said once for them all."""

    def draft(
        self, origin: Origin, chunk: int | None, facts: Sequence[Fact], names: Mapping[str, str]
    ) -> Paragraph | None:
        """The grammar's text, unless it leaves out one of the facts or gives something another name."""
        if not self._latest or self._latest[0] is not origin:
            self._latest = origin, self._said(origin)
        paragraphs = self._latest[1]
        # A chunk that has lost its fellows is said as the first.
        draft = paragraphs[chunk - 1 if chunk and 0 < chunk <= len(paragraphs) else 0]
        is_whole = {said.fact for said in draft.facts}.issuperset(facts)
        return draft if is_whole and all(names.get(term, name) == name for term, name in draft.names.items()) else None

    def _said(self, origin: Origin) -> list[Paragraph]:
        manner, day = origin.manner, self._as_of
        if manner.as_of and not day:
            with suppress(ValueError, OverflowError):
                day = date(*manner.as_of)
        grammar = _grammar(self._lexicons, self._lang, day or date.today(), manner.max_facts, manner.say_all)
        if manner.max_chars:
            return grammar.chunks(origin.description, manner.max_chars)
        return [(grammar.sentence if manner.one_sentence else grammar.describe)(origin.description)]


@lru_cache(maxsize=8)
def _grammar(lexicons: tuple[Path, ...], lang: str, as_of: date, max_facts: int | None, say_all: bool) -> GrammarEngine:
    return GrammarEngine(lexicons, max_facts, say_all, as_of=as_of, lang=lang)
