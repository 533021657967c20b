"""One sentence from a run of IDs or labels."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from pathlib import Path

from graphprose.api.say import several
from graphprose.api.wikidata import connect
from graphprose.batch.wording import Wording, day_of
from graphprose.errors import InputError
from graphprose.facts import Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.report import Report
from graphprose.readers.sequences import TermSequence, read_sequences, split_terms
from graphprose.readers.source import Source
from graphprose.wikidata.client import WIKIDATA_API, Api, Client
from graphprose.wikidata.ids import Label, parse_id
from graphprose.wikidata.runs import Run
from graphprose.wikidata.walk import name_terms, read_walk, why_not_a_walk

_SEQUENCES_A_LOOK_UP = 500


def sequence(
    terms: str | Sequence[str],
    *,
    api: str | Api = WIKIDATA_API,
    labels: LabelSource | Sequence[LabelSource] = (),
    lexicons: str | Path | Sequence[str | Path] = (),
    lang: str = "en",
    as_of: date | str | None = None,
    engine: str = "grammar",
    model: str | Path | None = None,
    beam: int | None = None,
    guard: bool = True,
    offline: bool = False,
) -> Paragraph:
    """One sentence from thing, property, thing, ..., as a list or as one string that is split as a shell would.

    A term is an ID, a label or a date. The neural engine takes them in any order.
    The API is asked only for IDs that `labels` does not name.
    """
    (paragraph,) = sequences(
        [terms],
        api=api,
        labels=labels,
        lexicons=lexicons,
        lang=lang,
        as_of=as_of,
        engine=engine,
        model=model,
        beam=beam,
        guard=guard,
        offline=offline,
    )
    return paragraph


def sequences(
    source: Path | Source | str | Iterable[str | Sequence[str]],
    *,
    api: str | Api = WIKIDATA_API,
    labels: LabelSource | Sequence[LabelSource] = (),
    skip_bad: bool = False,
    lexicons: str | Path | Sequence[str | Path] = (),
    lang: str = "en",
    as_of: date | str | None = None,
    engine: str = "grammar",
    model: str | Path | None = None,
    beam: int | None = None,
    guard: bool = True,
    offline: bool = False,
    report: Report | None = None,
) -> Iterator[Paragraph]:
    """A sentence for each line of a file, or for each of several sequences. Its `id` is the line or the position."""
    wording = Wording(
        engine=engine,
        model=model,
        lang=lang,
        as_of=day_of(as_of),
        lexicons=several(lexicons),
        beam=beam,
        guard=guard,
        offline=offline,
    )
    report = report or Report()
    report.faults.skip = skip_bad
    if isinstance(source, str | Path | Source):
        given = read_sequences(Source.at(source), report.faults)
    else:
        given = (TermSequence(str(number), _terms(each)) for number, each in enumerate(source, 1))
    with connect(api, offline) as client:
        read = runs(given, client, Labels(several(labels)), report, wording.is_neural)
        grammar = GrammarEngine([Path(each) for each in wording.lexicons], as_of=wording.as_of)
        if wording.is_neural:
            paragraphs = _by_model(read, grammar, wording, report)
        else:
            paragraphs = (grammar.sentence(run.walk) for _, run in read if run.walk)
        for paragraph in paragraphs:
            report.tally.count(paragraph)
            report.done += 1
            yield paragraph


def _by_model(
    read: Iterator[tuple[TermSequence, Run]], grammar: GrammarEngine, wording: Wording, report: Report
) -> Iterator[Paragraph]:
    from graphprose.neural.sequences import SequenceEngine

    engine = None
    while batch := list(islice(read, _SEQUENCES_A_LOOK_UP)):
        engine = engine or SequenceEngine(
            grammar, wording.model, beam=wording.beam, guard=wording.guard, offline=wording.offline
        )
        for (given, run), ruling in zip(batch, engine.rule([run for _, run in batch]), strict=True):
            if ruling.accepted:
                yield ruling.accepted
            else:
                with given.faults_to(report.faults):
                    raise engine.failure(run, ruling)


def _terms(given: str | Sequence[str]) -> list[str]:
    return split_terms(given) if isinstance(given, str) else [str(term).strip() for term in given]


def runs(
    given: Iterator[TermSequence], client: Client, labels: Labels, report: Report, any_order: bool
) -> Iterator[tuple[TermSequence, Run]]:
    """Each sequence with its terms named. Labels are looked up for many sequences at once."""
    while batch := list(islice(given, _SEQUENCES_A_LOOK_UP)):
        ordered = []
        for each in batch:
            with each.faults_to(report.faults):
                _require_order(each.terms, any_order)
                ordered.append(each)
        label = client.labels(filter(None, (parse_id(term) for each in ordered for term in each.terms)), labels.get)
        read = []
        for each in ordered:
            with each.faults_to(report.faults):
                read.append((each, _run(each, label, client, any_order)))
        yield from read


def _require_order(terms: list[str], any_order: bool) -> None:
    if "" in terms:
        raise InputError(f"term {terms.index('') + 1} is empty", remedy="Remove it, or fill it in.")
    if not any_order and (why := why_not_a_walk(terms)):
        remedy = (
            'Give thing, property, thing, and so on, with quotes around a label like "Mount Everest". '
            "Any other order needs --engine neural."
        )
        raise InputError(f"the grammar engine reads a walk, and this is not one: {why}", remedy=remedy)


def _run(given: TermSequence, label: Label, client: Client, any_order: bool) -> Run:
    terms = name_terms(given.terms, label, client.foreign)
    if unnamed := [term.term for term in terms if not term.label]:
        error = client.absence(list(dict.fromkeys(unnamed)), "label")
        raise InputError(error.cause, error.source, remedy="Check the ID, or name it in a file given to --labels.")
    run = Run(given.id, terms, None)
    # Three names in a row have the shape of a walk. The grammar must take the second for a property; a model need not.
    names_only = any_order and any(term.term[0].isupper() and not parse_id(term.term) for term in terms[1::2])
    if not why_not_a_walk(given.terms) and not (names_only and not all(run.properties()[1::2])):
        run.walk = read_walk(given.id, terms)
    return run
