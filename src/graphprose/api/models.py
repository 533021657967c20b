"""The trained models. Each is loaded once, when it is first needed, and serves any day."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import msgspec

from graphprose.errors import GraphproseError, InputError, needs_extra
from graphprose.facts import Description, Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.neural.deep_check import DeepChecker
from graphprose.neural.engine import NeuralEngine
from graphprose.neural.folder import model_folder, read_manifest
from graphprose.neural.sequences import SequenceEngine
from graphprose.wikidata.runs import Run

_grammar = lru_cache(maxsize=4)(GrammarEngine)


class TrainedModels:
    """For a process that answers many requests. Records come with what the guard rejected on the way to them."""

    def __init__(self, lexicons: tuple[Path, ...], model: Path | None, offline: bool) -> None:
        self._lexicons, self._model, self._offline = lexicons, model, offline

    def lack(self, *, deep: bool = False) -> str | None:
        """What keeps the neural engine, or the deep check, from running, as far as can be told without loading it."""
        try:
            with needs_extra("neural", "the deep check" if deep else "the neural engine"):
                if not find_spec("ctranslate2"):
                    raise ModuleNotFoundError(name="ctranslate2")
            if not deep:
                read_manifest(model_folder(self._model, "facts"), "generate")
        except InputError:
            return "a trained model is missing. In a clone of graphprose, run: pip install ./models"
        except GraphproseError as error:
            return str(error)
        return None

    def say(self, descriptions: Sequence[Description], as_of: date | None) -> list[tuple[Paragraph, dict[str, Any]]]:
        traces = self.engine.drafted_by(self._grammar(as_of)).trace(descriptions)
        return [(each.paragraph, {"rejected": msgspec.to_builtins(each.rejected)}) for each in traces]

    def sequence(self, run: Run, as_of: date | None) -> dict[str, Any]:
        engine = self.sequences.drafted_by(self._grammar(as_of))
        (ruling,) = engine.rule([run])
        if not ruling.accepted:
            raise engine.failure(run, ruling)
        return ruling.accepted.to_record() | {"rejected": msgspec.to_builtins(ruling.rejected)}

    @cached_property
    def engine(self) -> NeuralEngine:
        return NeuralEngine(GrammarEngine(self._lexicons), self._model, offline=self._offline)

    @cached_property
    def sequences(self) -> SequenceEngine:
        return SequenceEngine(GrammarEngine(self._lexicons), offline=self._offline)

    @cached_property
    def checker(self) -> DeepChecker:
        return DeepChecker(lexicons=self._lexicons, offline=self._offline)

    def _grammar(self, as_of: date | None) -> GrammarEngine:
        return _grammar(self._lexicons, as_of=as_of or date.today())
