"""The trained models. Each is loaded once, in the server's own process, when a request first needs it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, lru_cache
from importlib.util import find_spec
from typing import TypeVar

import msgspec

from graphprose.checking.verdict import Verdict
from graphprose.errors import GraphproseError, InputError, needs_extra
from graphprose.facts import Description, Fact
from graphprose.grammar import GrammarEngine
from graphprose.neural.deep_check import DeepChecker
from graphprose.neural.engine import NeuralEngine
from graphprose.neural.folder import model_folder, read_manifest
from graphprose.neural.sequences import SequenceEngine
from graphprose.web.jobs import Record
from graphprose.web.settings import Refusal, Settings, too_much
from graphprose.wikidata.runs import Run

Model = TypeVar("Model")

# A thread cannot be stopped, so a model's work is limited by its size.
MOST_FACTS = 200
MOST_CHARACTERS = 40_000

_grammar = lru_cache(maxsize=4)(GrammarEngine)


class Models:
    """Only one thread at a time may call `say`, `sequence` or `review`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def lack(self, *, deep: bool = False) -> str | None:
        """What keeps the neural engine, or the deep check, from running, as far as can be told without loading it."""
        try:
            with needs_extra("neural", "the deep check" if deep else "the neural engine"):
                if not find_spec("ctranslate2"):
                    raise ModuleNotFoundError(name="ctranslate2")
            read_manifest(model_folder(None, "checker"), "check")
            if not deep:
                read_manifest(model_folder(self._settings.model, "facts"), "generate")
        except InputError:
            return "a trained model is missing. In a clone of graphprose, run: pip install ./models"
        except GraphproseError as error:
            return str(error)
        return None

    def say(self, descriptions: Sequence[Description], as_of: date | None) -> list[Record]:
        """The records, each with what the guard rejected on the way to it."""
        _require_small([fact for description in descriptions for fact in description.facts])
        traces = self._loaded(lambda: self.engine, self.lack()).drafted_by(self._grammar(as_of)).trace(descriptions)
        return [each.paragraph.to_record() | {"rejected": msgspec.to_builtins(each.rejected)} for each in traces]

    def sequence(self, run: Run, as_of: date | None) -> list[Record]:
        _require_small([], "".join(term.label or term.term for term in run.terms))
        engine = self._loaded(lambda: self._sequences, self.lack()).drafted_by(self._grammar(as_of))
        (ruling,) = engine.rule([run])
        if not ruling.accepted:
            raise engine.failure(run, ruling)
        return [ruling.accepted.to_record() | {"rejected": msgspec.to_builtins(ruling.rejected)}]

    def review(self, verdict: Verdict) -> Verdict:
        _require_small([finding.fact for finding in verdict.findings], verdict.text)
        return self._loaded(lambda: self._checker, self.lack(deep=True)).review([verdict])[0]

    @cached_property
    def engine(self) -> NeuralEngine:
        return NeuralEngine(
            GrammarEngine(self._settings.lexicons), self._settings.model, offline=self._settings.offline
        )

    @cached_property
    def _sequences(self) -> SequenceEngine:
        return SequenceEngine(GrammarEngine(self._settings.lexicons), offline=self._settings.offline)

    @cached_property
    def _checker(self) -> DeepChecker:
        return DeepChecker(offline=self._settings.offline)

    def _grammar(self, as_of: date | None) -> GrammarEngine:
        return _grammar(self._settings.lexicons, as_of=as_of or date.today())

    def _loaded(self, load: Callable[[], Model], lack: str | None) -> Model:
        remedy = "Leave out `engine` and `deep`, which need a model."
        if lack:
            raise Refusal(409, lack, remedy)
        try:
            return load()
        except GraphproseError as error:
            raise Refusal(409, f"the model does not load: {error}", remedy) from error


def _require_small(facts: Sequence[Fact], text: str = "") -> None:
    if len(facts) > MOST_FACTS:
        raise too_much(f"there are {len(facts):,} facts, and a model takes at most {MOST_FACTS} in one request")
    words = [text]
    for fact in facts:
        values = [fact.subject, fact.predicate, fact.object, *(qualifier.object for qualifier in fact.qualifiers)]
        words += [getattr(value, "label", None) or value.term for value in values]
    if sum(map(len, words)) > MOST_CHARACTERS:
        raise too_much(f"a model takes at most {MOST_CHARACTERS:,} characters of text and terms in one request")
