"""The neural engine: the grammar plans and drafts, a model rewords, and a guard decides what stands."""

import os
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts import Description, Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.grammar.drafts import Draft
from graphprose.neural.authors import Author, Commission, commissioned, signed
from graphprose.neural.guard import Guard, Rejection, Ruling, unguarded
from graphprose.neural.joining import Part, joined
from graphprose.neural.writer import Writer

# Enough descriptions to fill every core with batches of like length.
_CHUNK = 512
# Labels are facts too, and take no words of their own.
_SPARE_FACTS = 3


class Trace(Struct):
    """A paragraph, with what the guard refused on the way to it."""

    paragraph: Paragraph
    rejected: list[Rejection]


class _Piece(Struct):
    """A part of a paragraph. If no candidate for it passes, its `parts` are tried in its place."""

    description: Description
    draft: Draft
    ruling: Ruling | None = None
    parts: "list[_Piece]" = []

    def written(self) -> list[Part]:
        if self.ruling and self.ruling.accepted:
            return [Part(self.draft, self.ruling.accepted)]
        parts = [each for part in self.parts for each in part.written()]
        return parts if any(part.written.engine == "neural" for part in parts) else [Part(self.draft, self.draft)]

    def rejected(self) -> list[Rejection]:
        return [
            *(self.ruling.rejected if self.ruling else ()),
            *(each for part in self.parts for each in part.rejected()),
        ]


class NeuralEngine:
    """`model` is an `Author`, a folder that `train` wrote, or else the shipped model. `jobs` counts threads."""

    def __init__(
        self,
        grammar: GrammarEngine | None = None,
        model: Author | str | os.PathLike[str] | None = None,
        *,
        beam: int | None = None,
        guard: bool = True,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        self._grammar = grammar or GrammarEngine()
        self._writer = model if isinstance(model, Author) else _trained_on_facts(model, beam, offline, jobs)
        self._guard = Guard(offline=offline, jobs=jobs) if guard else None

    def drafted_by(self, grammar: GrammarEngine) -> Self:
        """The same loaded model over another grammar."""
        other = copy(self)
        other._grammar = grammar
        return other

    def say(self, descriptions: Iterable[Description]) -> Iterator[Paragraph]:
        return (trace.paragraph for trace in self.trace(descriptions))

    def trace(self, descriptions: Iterable[Description]) -> Iterator[Trace]:
        """As `say`, with the candidates that the guard rejected and its reasons."""
        remaining, size = iter(descriptions), self._writer.piece_size
        while chunk := list(islice(remaining, _CHUNK)):
            plans = [[_Piece(each, draft) for draft in self._grammar.pieces(each, size)] for each in chunk]
            pending = [piece for plan in plans for piece in plan]
            while pending:
                failed = self._attempt(pending)
                # An author who revises has had a second try already, and each one may cost money.
                pending = [] if self._writer.revises else [part for piece in failed for part in self._split(piece)]
            for description, plan in zip(chunk, plans, strict=True):
                paragraph = joined(self._grammar.describe(description), [p for piece in plan for p in piece.written()])
                yield Trace(signed(paragraph, self._writer), [each for piece in plan for each in piece.rejected()])

    def _attempt(self, pieces: Sequence[_Piece]) -> list[_Piece]:
        """Have the model reword each piece, and return those for which nothing passed."""
        # A piece is too big when one sentence lists many values. The grammar does that well, and the model loses some.
        most = self._writer.piece_size + _SPARE_FACTS
        pieces = [piece for piece in pieces if len(piece.draft.facts) <= most and not piece.draft.is_fixed]
        rulings = commissioned(self._writer, [Commission(piece.draft) for piece in pieces], self._judge)
        for piece, ruling in zip(pieces, rulings, strict=True):
            piece.ruling = ruling
        return [piece for piece, ruling in zip(pieces, rulings, strict=True) if not ruling.accepted]

    def _judge(self, commissions: Sequence[Commission], candidates: Sequence[list[str]]) -> list[Ruling]:
        drafts = [each.draft for each in commissions if each.draft]
        return self._guard.rule(drafts, candidates) if self._guard else list(map(unguarded, drafts, candidates))

    def _split(self, piece: _Piece) -> list[_Piece]:
        """Smaller pieces of the same plan, so that what the whole description says of tense and gender still holds."""
        facts = {said.fact for said in piece.draft.facts}
        for size in dict.fromkeys(((len(facts) + 1) // 2, 1) if len(facts) > 1 else ()):
            drafts = self._grammar.pieces(piece.description, size)
            inside = [draft for draft in drafts if draft.facts and all(said.fact in facts for said in draft.facts)]
            if len(inside) > 1 and sum(len(draft.facts) for draft in inside) == len(piece.draft.facts):
                piece.parts = [_Piece(piece.description, replace(draft, skipped=())) for draft in inside]
                break
        return piece.parts


def _trained_on_facts(
    model: str | os.PathLike[str] | None, beam: int | None, offline: bool, jobs: int | None
) -> Writer:
    writer = Writer(model, beam=beam, offline=offline, jobs=jobs)
    if writer.manifest.input in ("text", "rule"):
        remedy = "Use it with sequence or explain, or train one on facts."
        raise InputError("this model was trained on plain text pairs, not on facts", str(model), remedy=remedy)
    return writer
