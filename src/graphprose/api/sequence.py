"""One sentence from a run of IDs or labels."""

import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice

from graphprose.api.options import Setup
from graphprose.api.paragraphs import Paragraphs
from graphprose.api.wikidata import connect
from graphprose.batch.parallel import in_parallel
from graphprose.engines import Speaker, Wording
from graphprose.errors import InputError
from graphprose.facts import Description, Paragraph
from graphprose.facts.labels import FindLabel
from graphprose.grammar import GrammarEngine
from graphprose.readers.dispatch import File
from graphprose.readers.labels import Labels
from graphprose.readers.report import Report
from graphprose.readers.sequences import TermSequence, read_sequences, split_terms
from graphprose.readers.source import Source
from graphprose.wikidata.client import Api, Client
from graphprose.wikidata.ids import parse_id
from graphprose.wikidata.runs import Run
from graphprose.wikidata.walk import name_terms, read_walk, why_not_a_walk

_SEQUENCES_A_LOOK_UP = 500
# An engine cannot be sent to a worker, so each builds its own.
_speaker = lru_cache(maxsize=1)(Speaker)


def say_sequences(
    source: File | Iterable[str | Sequence[str]], api: str | Api | None, setup: Setup, report: Report
) -> Paragraphs:
    setup.refuse(
        "a sequence, which is said whole",
        "entities",
        "graphs",
        "types",
        "incoming",
        "together",
        "include",
        "exclude",
        "max_facts",
        "max_chars",
    )
    report.faults.skip = setup.reading.skip_bad
    report.faults.add(setup.labels.faults)
    if isinstance(source, str | os.PathLike | Source):
        given = read_sequences(Source.at(source), report.faults)
    else:
        given = (TermSequence(str(number), _terms(each)) for number, each in enumerate(source, 1))
    return Paragraphs(_sentences(given, api, setup, setup.by_grammar().speaker.grammar, setup.labels, report))


def _sentences(
    given: Iterator[TermSequence],
    api: str | Api | None,
    setup: Setup,
    grammar: GrammarEngine,
    labels: Labels,
    report: Report,
) -> Generator[Paragraph, None, None]:
    wording, jobs = setup.wording, setup.scale.jobs
    with connect(api, wording.offline, labels.lang) as client:
        read = runs(given, client, labels, report, wording.is_neural)
        if wording.is_neural:
            paragraphs = _by_model(read, grammar, wording, report)
        else:
            say = grammar.sentence if jobs == 1 else partial(_sentence, wording)
            paragraphs = in_parallel(say, (run.walk for _, run in read if run.walk), jobs)
        for paragraph in paragraphs:
            report.tally.count(paragraph)
            report.tally.traces |= grammar.taken_traces()
            report.done += 1
            yield paragraph


def _sentence(wording: Wording, walk: Description) -> Paragraph:
    return _speaker(wording).grammar.sentence(walk)


def _by_model(
    read: Iterator[tuple[TermSequence, Run]], grammar: GrammarEngine, wording: Wording, report: Report
) -> Iterator[Paragraph]:
    from graphprose.neural.sequences import SequenceEngine

    engine = None
    while batch := list(islice(read, _SEQUENCES_A_LOOK_UP)):
        engine = engine or SequenceEngine(
            grammar, wording.author(), beam=wording.beam, guard=wording.guard, offline=wording.offline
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


def _run(given: TermSequence, label: FindLabel, client: Client, any_order: bool) -> Run:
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
