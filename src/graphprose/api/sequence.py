"""One sentence from a run of IDs or labels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from graphprose.api.say import several
from graphprose.api.wikidata import connect
from graphprose.batch.wording import Speaker, Wording
from graphprose.errors import InputError
from graphprose.facts import Description, Paragraph
from graphprose.grammar import GrammarEngine
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.report import Report
from graphprose.readers.sequences import TermSequence, read_sequences, split_terms
from graphprose.readers.source import Source
from graphprose.wikidata.client import WIKIDATA_API, Api, Client
from graphprose.wikidata.ids import Label, parse_id
from graphprose.wikidata.walk import name_terms, read_walk, why_not_a_walk

_SEQUENCES_A_LOOK_UP = 500


def sequence(
    terms: str | Sequence[str],
    *,
    api: str | Api = WIKIDATA_API,
    labels: LabelSource | Sequence[LabelSource] = (),
    lexicons: str | Path | Sequence[str | Path] = (),
    lang: str = "en",
    engine: str = "grammar",
    model: str | Path | None = None,
    offline: bool = False,
) -> Paragraph:
    """One sentence from thing, property, thing, ..., as a list or as one string that is split as a shell would.

    A term is an ID, a label or a date. The API is asked only for IDs that `labels` does not name.
    """
    (paragraph,) = sequences(
        [terms], api=api, labels=labels, lexicons=lexicons, lang=lang, engine=engine, model=model, offline=offline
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
    engine: str = "grammar",
    model: str | Path | None = None,
    offline: bool = False,
    report: Report | None = None,
) -> Iterator[Paragraph]:
    """A sentence for each line of a file, or for each of several sequences. Its `id` is the line or the position."""
    wording = Wording(engine=engine, model=model, lang=lang, lexicons=several(lexicons), offline=offline)
    report = report or Report()
    report.faults.skip = skip_bad
    if isinstance(source, str | Path | Source):
        given = read_sequences(Source.at(source), report.faults)
    else:
        given = (TermSequence(str(number), _terms(each)) for number, each in enumerate(source, 1))
    with connect(api, offline) as client:
        read = walks(given, client, Labels(several(labels)), report, wording.is_neural)
        speaker = Speaker(wording).engine
        for paragraph in map(speaker.sentence, read) if isinstance(speaker, GrammarEngine) else speaker.say(read):
            report.tally.count(paragraph)
            report.done += 1
            yield paragraph


def _terms(given: str | Sequence[str]) -> list[str]:
    return split_terms(given) if isinstance(given, str) else [str(term).strip() for term in given]


def walks(
    given: Iterator[TermSequence], client: Client, labels: Labels, report: Report, neural: bool
) -> Iterator[Description]:
    """Each sequence as the facts of its walk. Labels are looked up for many sequences at once."""
    while batch := list(islice(given, _SEQUENCES_A_LOOK_UP)):
        ordered = []
        for each in batch:
            with each.faults_to(report.faults):
                _require_walk(each.terms, neural)
                ordered.append(each)
        label = client.labels(filter(None, (parse_id(term) for each in ordered for term in each.terms)), labels.get)
        read = []
        for each in ordered:
            with each.faults_to(report.faults):
                read.append(_walk(each, label, client))
        yield from read


def _require_walk(terms: list[str], neural: bool) -> None:
    if why := why_not_a_walk(terms):
        reader = "this model" if neural else "the grammar engine"
        remedy = 'Give thing, property, thing, and so on, with quotes around a label like "Mount Everest".'
        remedy += "" if neural else " Any other order needs --engine neural, with a model trained on sequences."
        raise InputError(f"{reader} reads a walk, and this is not one: {why}", remedy=remedy)


def _walk(given: TermSequence, label: Label, client: Client) -> Description:
    terms = name_terms(given.terms, label, client.foreign)
    if unnamed := [term.term for term in terms if not term.label]:
        error = client.absence(list(dict.fromkeys(unnamed)), "label")
        raise InputError(error.cause, error.source, remedy="Check the ID, or name it in a file given to --labels.")
    return read_walk(given.id, terms)
