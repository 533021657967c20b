"""One sentence from a run of terms in any order, written by a model and held to the terms by a guard."""

import os
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from graphprose.errors import InputError
from graphprose.facts import Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.lang import language
from graphprose.neural.fidelity import Draft
from graphprose.neural.guard import Guard, Rejection, Ruling, unguarded
from graphprose.neural.sources import Prompt, prompt, source_text, unlicensed_pronouns
from graphprose.neural.terms import Terms
from graphprose.neural.writer import Writer
from graphprose.wikidata.runs import Run

_BOUNDARIES, _FIDELITY = language().boundaries, language().fidelity
MOST_TERMS = 21
"""Past this, a model loses terms, and asking it would only take time."""


@dataclass
class _Asked:
    run: Run
    draft: Paragraph | None
    """The grammar's sentence, if the run is a walk."""

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.run)

    @property
    def avoided(self) -> frozenset[str]:
        return unlicensed_pronouns(self.draft) if self.draft else _FIDELITY.MASCULINE | _FIDELITY.FEMININE


class SequenceEngine:
    """`model` is a folder that `train` wrote, or else the shipped model."""

    def __init__(
        self,
        grammar: GrammarEngine | None = None,
        model: str | os.PathLike[str] | None = None,
        *,
        beam: int | None = None,
        guard: bool = True,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        self._grammar = grammar or GrammarEngine()
        self._writer = Writer(model, shipped="sequence", beam=beam, offline=offline, jobs=jobs)
        if self._writer.manifest.input == "rule":
            raise InputError("this model was trained on link rules", str(model), remedy="Use it with explain.")
        self._guard = Guard(offline=offline, jobs=jobs) if guard else None

    def drafted_by(self, grammar: GrammarEngine) -> Self:
        """The same loaded model over another grammar."""
        other = copy(self)
        other._grammar = grammar
        return other

    def rule(self, runs: Sequence[Run]) -> list[Ruling]:
        """For each run, its sentence and what was refused on the way. A walk always gets a sentence."""
        asked = [_Asked(run, self._grammar.sentence(run.walk) if run.walk else None) for run in runs]
        written = self._writer.answer(list(map(self._prompt, asked)), [each.avoided for each in asked])
        walks = iter(
            self._walks([(each.draft, texts) for each, texts in zip(asked, written, strict=True) if each.draft])
        )
        return [
            next(walks) if each.draft else self._other(each, texts) for each, texts in zip(asked, written, strict=True)
        ]

    def failure(self, run: Run, ruling: Ruling) -> InputError:
        """Why a run has no sentence."""
        if ruling.rejected:
            cause = f"the guard passed none of the model's sentences. Of the best: {ruling.rejected[0].reasons[0]}"
        else:
            cause = self._obstacle(_Asked(run, None)) or "the model wrote no sentence"
        return InputError(cause, remedy="Give fewer terms, or a walk: thing, property, thing, and so on.")

    def _obstacle(self, asked: _Asked) -> str | None:
        """Why the model is not asked, if it is not."""
        count = len(asked.run.terms)
        if count > MOST_TERMS:
            return f"it has {count} terms, and a model takes at most {MOST_TERMS}"
        if self._writer.manifest.input != "text" and not asked.draft:
            return "this model was trained on facts, so it reads only walks"
        if count < 2 or not (asked.draft or asked.terms.things):
            return "a sentence needs a thing, and at least one more term"
        return None

    def _prompt(self, asked: _Asked) -> Prompt | None:
        manifest, draft = self._writer.manifest, asked.draft
        if self._obstacle(asked) or (draft and Draft(draft).is_fixed):
            return None
        if draft and manifest.input != "text":
            return prompt(draft, manifest)
        if manifest.reads == "terms":
            return Prompt(source_text(draft, "draft") if draft else asked.terms.prompt)
        return Prompt(" ".join(term.term if manifest.reads == "ids" else str(term.label) for term in asked.run.terms))

    def _walks(self, walks: Sequence[tuple[Paragraph, list[str]]]) -> list[Ruling]:
        """A walk has facts, so its sentence is held to them as `say` holds a paragraph."""
        drafts = [draft for draft, _ in walks]
        if self._guard:
            rulings = self._guard.rule(drafts, [list(_single(*walk)) for walk in walks])
        else:
            rulings = [unguarded(*walk) for walk in walks]
        return [Ruling(each.accepted or draft, each.rejected) for each, draft in zip(rulings, drafts, strict=True)]

    def _other(self, asked: _Asked, candidates: list[str]) -> Ruling:
        ruling = Ruling()
        for text in candidates:
            terms = asked.terms
            faults = self._guard and (list(terms.faults(text)) or list(self._unsaid(self._guard, terms, text)))
            if not faults:
                return Ruling(terms.paragraph(text), ruling.rejected)
            ruling.rejected.append(Rejection(terms.prompt, text, tuple(faults)))
        return ruling

    def _unsaid(self, guard: Guard, terms: Terms, text: str) -> Iterator[str]:
        for term, claims in terms.questions(text):
            if not guard.states_any(claims, text):
                yield f"it does not say {term.label!r}"


def _single(draft: Paragraph, texts: Sequence[str]) -> Iterator[str]:
    """The draft is one sentence, so any full stops inside it belong to names."""
    return (text for text in texts if len(_BOUNDARIES.sentences(text)) <= len(_BOUNDARIES.sentences(draft.text)))
