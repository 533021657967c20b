"""A trained model, of any kind, as a function from inputs to candidate texts."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from graphprose.errors import UsageError, needs_extra
from graphprose.neural.authors import Commission
from graphprose.neural.fidelity import GENDERED, unlicensed_pronouns
from graphprose.neural.folder import Manifest, model_folder, read_manifest
from graphprose.neural.limits import MAX_BEAM
from graphprose.neural.sources import Prompt, prompt, source_text
from graphprose.neural.terms import Terms


class Decoder(Protocol):
    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]]) -> list[list[str]]: ...


class Writer:
    """`model` is a folder that `train` wrote, or else the shipped model named `shipped`.

    With `no_repeat`, a T5 or BART model never writes the same run of that many tokens twice.
    """

    engine = "neural"
    revises = False

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        shipped: str = "facts",
        beam: int | None = None,
        no_repeat: int = 0,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        folder = model_folder(model, shipped)
        self.manifest = read_manifest(folder, "generate")
        self.beam = self.manifest.beam if beam is None else beam
        if not 1 <= self.beam <= MAX_BEAM:
            raise UsageError(f"the beam must be from 1 to {MAX_BEAM}, not {self.beam}.")
        with needs_extra("neural", "the neural engine"):
            self._decoder = decoder_of(
                folder, self.manifest, self.beam, offline=offline, jobs=jobs, no_repeat=no_repeat
            )

    @property
    def piece_size(self) -> int:
        return self.manifest.piece_size

    @property
    def reads_terms(self) -> bool:
        return self.manifest.input == "text"

    def compose(self, commissions: Sequence[Commission]) -> list[list[str]]:
        avoided = [unlicensed_pronouns(each.draft) if each.draft else GENDERED for each in commissions]
        return self.answer(list(map(self._prompt, commissions)), avoided)

    def _prompt(self, commission: Commission) -> Prompt:
        draft, run, reads = commission.draft, commission.run, self.manifest.reads
        if draft and not self.reads_terms:
            return prompt(draft, self.manifest)
        assert run
        if reads == "terms":
            return Prompt(source_text(draft, "draft") if draft else Terms(run).prompt)
        return Prompt(" ".join(term.term if reads == "ids" else str(term.label) for term in run.terms))

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]] | None = None) -> list[list[str]]:
        """For each input, as many texts as the beam is wide, best first, and without that input's `avoided` words."""
        return self._decoder.write(sources, avoided or [frozenset()] * len(sources))

    def answer(
        self, prompts: Sequence[Prompt | None], avoided: Sequence[frozenset[str]] | None = None
    ) -> list[list[str]]:
        """As `write`, with each prompt's names put back. Where there is no prompt, there are no texts."""
        asked = {at: prompt for at, prompt in enumerate(prompts) if prompt}
        written = self.write([each.source for each in asked.values()], avoided and [avoided[at] for at in asked])
        texts = {at: list(map(asked[at].names.restore, found)) for at, found in zip(asked, written, strict=True)}
        return [texts.get(at, []) for at in range(len(prompts))]


def decoder_of(
    folder: Path, manifest: Manifest, beam: int, *, offline: bool, jobs: int | None, no_repeat: int = 0
) -> Decoder:
    # Each kind is imported on use, since a converted model runs without PyTorch.
    if manifest.front and manifest.front.kind == "pipeline":
        first = Writer(manifest.front.translator, beam=1, offline=offline, jobs=jobs)
        return _Pipeline(first, Writer(manifest.base, beam=beam, offline=offline, jobs=jobs))
    if manifest.front:
        from graphprose.neural.fronts import Fronted

        return _Unconstrained(partial(Fronted.load(folder, manifest, offline=offline).write, beam=beam))
    if manifest.network:
        from graphprose.neural.networks.network import Network
        from graphprose.neural.networks.writing import NetworkWriter

        return NetworkWriter(Network.load(folder, manifest.network), beam, manifest.longest)
    from graphprose.neural.translation import Translator

    return Translator(folder, manifest, beam, offline=offline, jobs=jobs, no_repeat=no_repeat)


class _Pipeline(NamedTuple):
    first: Writer
    second: Writer

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]]) -> list[list[str]]:
        return self.second.write(["".join(texts[:1]) for texts in self.first.write(sources)], avoided)


class _Unconstrained(NamedTuple):
    """A model that cannot be kept from a word. The guard refuses such a text afterwards."""

    candidates: Callable[[Sequence[str]], list[list[str]]]

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]]) -> list[list[str]]:
        return self.candidates(sources)
