"""One sentence from a run of terms in any order, written by a model and held to the terms by a guard."""

import os
from collections.abc import Iterator, Sequence
from copy import copy
from typing import Self

from graphprose.errors import InputError
from graphprose.facts import Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.grammar.drafts import Draft
from graphprose.lang import language
from graphprose.neural.authors import Author, Commission, commissioned, signed
from graphprose.neural.guard import Guard, Rejection, Ruling, unguarded
from graphprose.neural.terms import Terms
from graphprose.neural.writer import Writer
from graphprose.wikidata.runs import Run

_BOUNDARIES = language().boundaries
MOST_TERMS = 21
"""Past this, a model loses terms, and asking it would only take time."""


class SequenceEngine:
    """`model` is an `Author`, a folder that `train` wrote, or else the shipped model."""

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
        self._writer = model if isinstance(model, Author) else _trained(model, beam, offline, jobs)
        self._guard = Guard(offline=offline, jobs=jobs) if guard else None

    def drafted_by(self, grammar: GrammarEngine) -> Self:
        """The same loaded model over another grammar."""
        other = copy(self)
        other._grammar = grammar
        return other

    def rule(self, runs: Sequence[Run]) -> list[Ruling]:
        """For each run, its sentence and what was refused on the way. A walk always gets a sentence."""
        wanted = [Commission(self._grammar.sentence_draft(run.walk) if run.walk else None, run) for run in runs]
        asked = {
            at: each
            for at, (run, each) in enumerate(zip(runs, wanted, strict=True))
            if not (self._obstacle(run, each.draft) or (each.draft and each.draft.is_fixed))
        }
        found = dict(zip(asked, commissioned(self._writer, list(asked.values()), self._judge), strict=True))
        rulings = [found.get(at) or Ruling() for at in range(len(runs))]
        for ruling, each in zip(rulings, wanted, strict=True):
            ruling.accepted = (
                signed(ruling.accepted, self._writer) if ruling.accepted else each.draft and each.draft.plain()
            )
        return rulings

    def failure(self, run: Run, ruling: Ruling) -> InputError:
        """Why a run has no sentence."""
        if ruling.rejected:
            cause = f"the guard passed none of the model's sentences. Of the best: {ruling.rejected[0].reasons[0]}"
        else:
            cause = self._obstacle(run, None) or "the model wrote no sentence"
        return InputError(cause, remedy="Give fewer terms, or a walk: thing, property, thing, and so on.")

    def _obstacle(self, run: Run, draft: Paragraph | None) -> str | None:
        """Why the model is not asked, if it is not."""
        count = len(run.terms)
        if count > MOST_TERMS:
            return f"it has {count} terms, and a model takes at most {MOST_TERMS}"
        if not (draft or self._writer.reads_terms):
            return "this model was trained on facts, so it reads only walks"
        if count < 2 or not (draft or Terms(run).things):
            return "a sentence needs a thing, and at least one more term"
        return None

    def _judge(self, commissions: Sequence[Commission], written: Sequence[list[str]]) -> list[Ruling]:
        pairs = list(zip(commissions, written, strict=True))
        walks = iter(self._walks([(each.draft, texts) for each, texts in pairs if each.draft]))
        return [
            self._other(Terms(each.run), texts) if each.run and not each.draft else next(walks) for each, texts in pairs
        ]

    def _walks(self, walks: Sequence[tuple[Draft, list[str]]]) -> list[Ruling]:
        """A walk has facts, so its sentence is held to them as `say` holds a paragraph."""
        if self._guard:
            return self._guard.rule([draft for draft, _ in walks], [list(_single(*walk)) for walk in walks])
        return [unguarded(*walk) for walk in walks]

    def _other(self, terms: Terms, candidates: list[str]) -> Ruling:
        ruling = Ruling()
        for text in candidates:
            faults = self._guard and (
                list(terms.faults(text)) or list(terms.unproved(text, self._grammar, self._guard.entails))
            )
            if not faults:
                return Ruling(terms.paragraph(text), ruling.rejected)
            ruling.rejected.append(Rejection(terms.prompt, text, tuple(faults)))
        return ruling


def _trained(model: str | os.PathLike[str] | None, beam: int | None, offline: bool, jobs: int | None) -> Writer:
    writer = Writer(model, shipped="sequence", beam=beam, offline=offline, jobs=jobs)
    if writer.manifest.input == "rule":
        raise InputError("this model was trained on link rules", str(model), remedy="Use it with explain.")
    return writer


def _single(draft: Paragraph, texts: Sequence[str]) -> Iterator[str]:
    """The draft is one sentence, so any full stops inside it belong to names."""
    return (text for text in texts if len(_BOUNDARIES.sentences(text)) <= len(_BOUNDARIES.sentences(draft.text)))
