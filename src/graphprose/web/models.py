"""The trained models, which run in the server's own process, and the limits on their work."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from graphprose.api.models import TrainedModels
from graphprose.checking.verdict import Verdict
from graphprose.errors import GraphproseError
from graphprose.facts import Description, Fact
from graphprose.spelling import as_fields
from graphprose.web.jobs import Record, Written
from graphprose.web.settings import Refusal, Settings, too_much
from graphprose.wikidata.runs import Run

Model = TypeVar("Model")

# A thread cannot be stopped, so a model's work is limited by its size.
MOST_FACTS = 200
MOST_CHARACTERS = 40_000


class Models:
    """Only one thread at a time may call `say`, `sequence` or `review`."""

    def __init__(self, settings: Settings) -> None:
        self.trained = TrainedModels(settings.lexicons, settings.model, settings.offline)

    def say(self, descriptions: Sequence[Description], as_of: date | None) -> list[Written]:
        """The paragraphs, each with what the guard rejected on the way to it."""
        _require_small([fact for description in descriptions for fact in description.facts])
        self._load(lambda: self.trained.engine)
        return self.trained.say(descriptions, as_of)

    def sequence(self, run: Run, as_of: date | None) -> Record:
        _require_small([], "".join(term.label or term.term for term in run.terms))
        self._load(lambda: self.trained.sequences)
        return self.trained.sequence(run, as_of)

    def review(self, verdict: Verdict) -> Verdict:
        _require_small([finding.fact for finding in verdict.findings], verdict.text)
        return self._load(lambda: self.trained.checker, deep=True).review([verdict])[0]

    def _load(self, load: Callable[[], Model], deep: bool = False) -> Model:
        remedy = "Leave out `engine` and `deep`, which need a model."
        if lack := self.trained.lack(deep=deep):
            raise Refusal(409, lack, remedy)
        try:
            return load()
        except GraphproseError as error:
            raise Refusal(409, f"the model does not load: {error.message(as_fields)}", remedy) from error


def _require_small(facts: Sequence[Fact], text: str = "") -> None:
    if len(facts) > MOST_FACTS:
        raise too_much(f"there are {len(facts):,} facts, and a model takes at most {MOST_FACTS} in one request")
    words = [text]
    for fact in facts:
        values = [fact.subject, fact.predicate, fact.object, *(qualifier.object for qualifier in fact.qualifiers)]
        words += [getattr(value, "label", None) or value.term for value in values]
    if sum(map(len, words)) > MOST_CHARACTERS:
        raise too_much(f"a model takes at most {MOST_CHARACTERS:,} characters of text and terms in one request")
