"""The choice of engine, from options in a form that can be sent to a worker."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct, field

from graphprose.errors import UsageError
from graphprose.facts import Description, Engine, Paragraph
from graphprose.facts.usage import Trace
from graphprose.lang import language
from graphprose.neural.llm.server import REQUESTS_AT_ONCE, Server
from graphprose.readers.filtering.voice import Voice
from graphprose.readers.report import ONLY_NAMES, Traced, Unsaid

if TYPE_CHECKING:
    from graphprose.neural.authors import Author


def day_of(as_of: date | str | None) -> date:
    """The day that `--as-of` names, or today."""
    try:
        return date.today() if as_of is None else datetime.fromisoformat(str(as_of).strip()).date()
    except ValueError as error:
        raise UsageError(f"--as-of {as_of} is not a day. Give year, month and day, as in 2024-05-31.") from error


class Wording(Struct, kw_only=True, frozen=True):
    engine: str = "grammar"
    """A model implies the neural engine."""
    model: str | Path | None = None
    """A folder, or under `llm` the name by which the server knows it."""
    llm_url: str | None = None
    llm_requests: int | None = None
    lang: str = "en"
    lexicons: Sequence[str | Path] = ()
    max_facts: int | None = None
    say_all: bool = False
    max_chars: int | None = None
    beam: int | None = None
    guard: bool = True
    offline: bool = False
    as_of: date = field(default_factory=date.today)
    """The day that tenses are told from. It is fixed here, so that every worker has the same one past midnight."""

    def __post_init__(self) -> None:
        if self.engine not in ("grammar", "neural", "llm"):
            raise UsageError(f"there is no engine {self.engine}. Choose grammar, neural or llm.")
        if language(self.lang).code != "en" and self.is_neural:
            remedy = "Use --lang en, or leave out --engine and --model."
            raise UsageError(f"the neural and llm engines say facts only in English, not in {self.lang}. {remedy}")
        for option, limit in (("--max-facts", self.max_facts), ("--max-chars", self.max_chars), ("--beam", self.beam)):
            if limit is not None and limit < 1:
                raise UsageError(f"{option} must be at least 1.")
        if self.server and self.beam:
            raise UsageError("--beam is for --engine neural.")
        if not self.server and (self.llm_url, self.llm_requests) != (None, None):
            raise UsageError("--llm-url and --llm-requests are for --engine llm.")
        if not self.is_neural and (self.beam or not self.guard):
            raise UsageError("--beam and --no-guard are for --engine neural.")
        if self.is_neural and self.max_chars:
            raise UsageError("--max-chars works only with the grammar engine.")

    @property
    def is_neural(self) -> bool:
        """Whether a model writes, here or on a server."""
        return self.engine != "grammar" or self.model is not None

    @property
    def server(self) -> Server | None:
        if self.engine != "llm":
            return None
        if not (self.llm_url and self.model):
            raise UsageError("--engine llm needs --llm-url and --model: there is no default server or model.")
        requests = REQUESTS_AT_ONCE if self.llm_requests is None else self.llm_requests
        return Server(self.llm_url, str(self.model), requests, self.offline)

    @property
    def folder(self) -> Path | None:
        """The folder of a trained model, if one is named."""
        return Path(self.model) if self.model and not self.server else None

    def author(self) -> "Author | Path | None":
        """What the neural engines take as their model."""
        if server := self.server:
            from graphprose.neural.llm.writer import ServerWriter

            return ServerWriter(server)
        return self.folder


class Speaker:
    """The engine that a `Wording` asks for."""

    def __init__(self, wording: Wording, threads: int | None = None) -> None:
        from graphprose.grammar import GrammarEngine

        self.wording = wording
        self._max_chars = wording.max_chars
        lexicons = [Path(each) for each in wording.lexicons]
        self.grammar = GrammarEngine(
            lexicons, wording.max_facts, wording.say_all, as_of=wording.as_of, lang=wording.lang
        )
        self.engine: Engine = self.grammar
        self.voice = Voice(self.grammar.synonyms, wording.as_of, self.grammar.layout)
        if wording.is_neural:
            from graphprose.neural.engine import NeuralEngine

            self.engine = NeuralEngine(
                self.grammar,
                wording.author(),
                beam=wording.beam,
                guard=wording.guard,
                offline=wording.offline,
                jobs=threads,
            )

    def say(
        self, descriptions: Iterable[Description | None], at_hand: bool = False, text_only: bool = False
    ) -> Iterator[list[Paragraph]]:
        """The paragraphs for each description: one, several under `max_chars`, or none for `None`.

        Descriptions are `at_hand` if asking for the next one never means waiting, as it may on a pipe.
        Under `text_only`, paragraphs may lack their spans and names.
        """
        said = self._say(descriptions, at_hand, text_only)
        return self._traced(said) if self.grammar.keeps_traces else said

    def _traced(self, said: Iterator[list[Paragraph]]) -> Iterator[list[Paragraph]]:
        sent: set[Trace] = set()
        for paragraphs in said:
            if paragraphs and (fresh := self.grammar.taken_traces() - sent):
                sent |= fresh
                paragraphs = Traced(paragraphs)
                paragraphs.traces = fresh
            yield paragraphs

    def _say(
        self, descriptions: Iterable[Description | None], at_hand: bool, text_only: bool
    ) -> Iterator[list[Paragraph]]:
        if self._max_chars:
            yield from (self.grammar.chunks(each, self._max_chars) if each else _gap(each) for each in descriptions)
            return
        # An engine may read ahead, so the gaps are remembered until its paragraphs catch up.
        gaps: deque[list[Paragraph] | None] = deque()

        def present() -> Iterator[Description]:
            for description in descriptions:
                gaps.append(None if description else _gap(description))
                if description:
                    yield description

        ahead = at_hand and not self.wording.is_neural
        for paragraph in self.grammar.say_reading_ahead(present(), text_only) if ahead else self.engine.say(present()):
            while (gap := gaps.popleft()) is not None:
                yield gap
            yield [paragraph]
        yield from (gap for gap in gaps if gap is not None)


def _gap(description: Description | None) -> list[Paragraph]:
    return Unsaid() if description is ONLY_NAMES else []
