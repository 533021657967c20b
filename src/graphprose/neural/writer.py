"""A trained model, of any kind, as a function from inputs to candidate texts."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from graphprose.errors import UsageError
from graphprose.neural.folder import Manifest, model_folder, read_manifest
from graphprose.neural.limits import MAX_BEAM


class Decoder(Protocol):
    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]]) -> list[list[str]]: ...


class Writer:
    """`model` is a folder that `train` wrote, or else the shipped model named `shipped`."""

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        shipped: str = "facts",
        beam: int | None = None,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        folder = model_folder(model, shipped)
        self.manifest = read_manifest(folder, "generate")
        self.beam = self.manifest.beam if beam is None else beam
        if not 1 <= self.beam <= MAX_BEAM:
            raise UsageError(f"the beam must be from 1 to {MAX_BEAM}, not {self.beam}.")
        self._decoder = _decoder(folder, self.manifest, self.beam, offline, jobs)

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]] | None = None) -> list[list[str]]:
        """For each input, as many texts as the beam is wide, best first, and without that input's `avoided` words."""
        return self._decoder.write(sources, avoided or [frozenset()] * len(sources))


def _decoder(folder: Path, manifest: Manifest, beam: int, offline: bool, jobs: int | None) -> Decoder:
    # Imported here, since a converted model runs without PyTorch.
    if manifest.network:
        from graphprose.neural.networks.network import Network
        from graphprose.neural.networks.writing import NetworkWriter

        return NetworkWriter(Network.load(folder, manifest.network), beam, manifest.longest)
    from graphprose.neural.translation import Translator

    return Translator(folder, manifest, beam, offline=offline, jobs=jobs)
