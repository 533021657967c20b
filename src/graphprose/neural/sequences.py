"""One sentence from a run of terms in any order, written by a model and held to the terms by a guard."""

import os
from collections.abc import Iterator, Sequence

from graphprose.errors import InputError, needs_extra
from graphprose.facts import Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.lang.en.boundaries import sentences
from graphprose.lang.en.fidelity import FEMININE, MASCULINE
from graphprose.neural.fidelity import Draft
from graphprose.neural.guard import Guard, Rejection, Ruling, unguarded
from graphprose.neural.sources import Prompt, prompt, source_text, unlicensed_pronouns
from graphprose.neural.terms import Terms
from graphprose.neural.writer import Writer
from graphprose.wikidata.runs import Run

MOST_TERMS = 21
"""Past this, a model loses terms, and asking it would only take time."""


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
        with needs_extra("neural", "the neural engine"):
            self._writer = Writer(model, shipped="sequence", beam=beam, offline=offline, jobs=jobs)
        if self._writer.manifest.input == "rule":
            raise InputError("this model was trained on link rules", str(model), remedy="Use it with explain.")
        self._guard = Guard(offline=offline, jobs=jobs) if guard else None

    def rule(self, runs: Sequence[Run]) -> list[Ruling]:
        """For each run, its sentence and what was refused on the way. A walk always gets a sentence."""
        drafts = [self._grammar.sentence(run.walk) if run.walk else None for run in runs]
        prompts = {
            at: found for at, each in enumerate(zip(runs, drafts, strict=True)) if (found := self._prompt(*each))
        }
        avoided = [unlicensed_pronouns(draft) if (draft := drafts[at]) else MASCULINE | FEMININE for at in prompts]
        written = self._writer.write([each.source for each in prompts.values()], avoided)
        texts = {at: list(map(prompts[at].names.restore, found)) for at, found in zip(prompts, written, strict=True)}
        walks = {at: draft for at in texts if (draft := drafts[at])}
        rulings = dict(zip(walks, self._walks(list(walks.values()), [texts[at] for at in walks]), strict=True))
        rulings |= {at: self._other(Terms(runs[at]), texts[at]) for at in texts if at not in walks}
        every = [rulings.get(at) or Ruling() for at in range(len(runs))]
        return [Ruling(ruling.accepted or draft, ruling.rejected) for ruling, draft in zip(every, drafts, strict=True)]

    def failure(self, run: Run, ruling: Ruling) -> InputError:
        """Why a run has no sentence."""
        if len(run.terms) > MOST_TERMS:
            cause = f"it has {len(run.terms)} terms, and a model takes at most {MOST_TERMS}"
        elif self._writer.manifest.input != "text":
            cause = "this model was trained on facts, so it reads only walks"
        elif len(run.terms) < 2 or not Terms(run).things:
            cause = "a sentence needs a thing, and at least one more term"
        elif ruling.rejected:
            cause = f"the guard passed none of the model's sentences. Of the best: {ruling.rejected[0].reasons[0]}"
        else:
            cause = "the model wrote no sentence"
        return InputError(cause, remedy="Give fewer terms, or a walk: thing, property, thing, and so on.")

    def _prompt(self, run: Run, draft: Paragraph | None) -> Prompt | None:
        manifest = self._writer.manifest
        if not 2 <= len(run.terms) <= MOST_TERMS or (Draft(draft).is_fixed if draft else not Terms(run).things):
            return None
        if manifest.input != "text":
            return prompt(draft, manifest) if draft else None
        if manifest.reads == "terms":
            return Prompt(source_text(draft, "draft") if draft else Terms(run).prompt)
        return Prompt(" ".join(term.term if manifest.reads == "ids" else str(term.label) for term in run.terms))

    def _walks(self, drafts: list[Paragraph], candidates: list[list[str]]) -> list[Ruling]:
        """A walk has facts, so its sentence is held to them as `say` holds a paragraph."""
        if not self._guard:
            return list(map(unguarded, drafts, candidates))
        return self._guard.rule(drafts, [list(_single(*each)) for each in zip(drafts, candidates, strict=True)])

    def _other(self, terms: Terms, candidates: list[str]) -> Ruling:
        ruling = Ruling()
        for text in candidates:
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
    return (text for text in texts if len(sentences(text)) <= len(sentences(draft.text)))
