"""The work behind each route. It runs in worker processes, each of which loads lexicons and labels once."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from graphprose.api.browse import without_excluded_names
from graphprose.api.check import check_one
from graphprose.api.explain import explain_text, record_with_tree
from graphprose.api.options import Options, Setup
from graphprose.api.say import descriptions
from graphprose.api.sequence import runs
from graphprose.api.wikidata import connect
from graphprose.browsing.naming import reading_aids
from graphprose.checking.rule import RuleVerdict
from graphprose.checking.verdict import Verdict
from graphprose.errors import InputError
from graphprose.facts import Description, Paragraph
from graphprose.linkspec.explanation import Explainer
from graphprose.linkspec.reading import LINK_SPECS, read_each
from graphprose.linkspec.rule import Rule
from graphprose.readers.dispatch import context_files
from graphprose.readers.jsonl import object_text, term_text
from graphprose.readers.registry import format_of
from graphprose.readers.report import Report
from graphprose.readers.sequences import TermSequence, split_terms
from graphprose.readers.source import Source
from graphprose.spelling import as_fields
from graphprose.web.answers import Unsaid
from graphprose.web.bodies import CheckRequest, ExplainRequest, SayRequest, SequenceRequest, Triples
from graphprose.web.faults import fault_of
from graphprose.web.settings import Settings, too_much
from graphprose.web.uploads import sources_of, with_files
from graphprose.wikidata.runs import Run
from graphprose.writers.formats import Format, render, write_pieces

Result = TypeVar("Result")
Record = dict[str, Any]
Written = tuple[Paragraph, Record]
"""A paragraph, and the fields that its engine adds to its record."""

# A long prefix that is used many times makes a small document take gigabytes.
MOST_MEMORY = 2 * 10**9
LARGEST_RESULT = 50 * 10**6


class Read(NamedTuple):
    descriptions: list[Description]
    warnings: Sequence[str]
    unsaid: Unsaid


def confined(job: Callable[..., Result], settings: Settings, *arguments: Any) -> Result:
    """Run a job in a worker. One that runs out of memory ends, so that the next request gets a fresh one."""
    _confine(settings)
    try:
        result = job(settings, *arguments)
        size = len(result if isinstance(result, bytes) else msgspec.msgpack.encode(result, enc_hook=repr))
    except MemoryError:
        os._exit(1)
    if size > LARGEST_RESULT:
        raise too_much(f"the answer would be over the limit of {LARGEST_RESULT // 10**6} MB")
    return result


@lru_cache(maxsize=1)
def _confine(settings: Settings) -> None:
    load(settings)
    if sys.platform == "linux":
        import resource

        # The allowance comes on top of what the labels and lexicons take.
        in_use = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (in_use + MOST_MEMORY, ceiling))


def load(settings: Settings) -> None:
    """Read the operator's files, or raise the error that they hold."""
    context_files(settings.contexts)
    _ = _setup(settings).labels, _setup(settings).speaker


@lru_cache(maxsize=1)
def _given(settings: Settings) -> Setup:
    return Setup({name: getattr(settings, name) for name in ("labels", "schemas", "lexicons", "contexts")})


@lru_cache(maxsize=8)
def _setup(settings: Settings, lang: str = "en") -> Setup:
    return without_excluded_names(_given(settings).changed({"lang": lang}), settings.exclude)


def setup_for(settings: Settings, request: SayRequest | SequenceRequest) -> Setup:
    """The operator's options, and each field of the request that is named as an option is."""
    fields = {"say_all" if name == "all" else name: value for name, value in asdict(request).items()}
    # The format belongs to the document, and a request with `triples` has none.
    names = fields.keys() & Options.__annotations__.keys() - {"format"}
    return _setup(settings, request.lang).changed({name: fields[name] for name in names})


def warm_up(settings: Settings) -> bytes:
    return say(settings, SayRequest(document="<urn:a> <urn:birthDate> 1900 .", format="turtle"))


def say(settings: Settings, request: SayRequest) -> bytes:
    with with_files(setup_for(settings, request), request.files, settings) as setup:
        read = _read(settings, request, setup)
        return said(request, [(paragraph, {}) for paragraph in _worded(setup, read)], setup, read)


def read_facts(settings: Settings, request: SayRequest) -> Read:
    with with_files(setup_for(settings, request), request.files, settings) as setup:
        return _read(settings, request, setup)


def _read(settings: Settings, request: SayRequest, setup: Setup) -> Read:
    if request.triples is None:
        return _described(sources_of(request, settings), setup, settings)
    _validate(request.triples)
    body = msgspec.json.encode({"id": request.id, "triples": request.triples})
    return _described([Source.of(body, "jsonl", "body")], setup, settings)


def _described(sources: list[Source], setup: Setup, settings: Settings) -> Read:
    report = Report()
    described = _within(settings.fact_limit, descriptions(sources, setup, report))
    faults = report.faults
    bad = [
        f"bad statements skipped: {faults.count:,}",
        *(each.message(as_fields).partition("\n")[0] for each in faults.examples),
    ]
    if report.excluded_subjects:
        faults.warn(f"subjects left out as part of an excluded fact: {report.excluded_subjects:,}")
    unsaid = Unsaid(faults.count, report.tally.only_names, report.lexemes)
    return Read(described, [*map(as_fields, faults.warnings), *(bad if faults.count else ())], unsaid)


def _validate(triples: Triples) -> None:
    for row, triple in enumerate(triples):
        for column, term in enumerate(triple):
            try:
                (object_text if column == 2 else term_text)(term)
            except (ValueError, msgspec.DecodeError) as error:
                raise InputError(f"{error} - at `$.triples[{row}][{column}]`", "body") from error


def _within(most: int, described: Iterable[Description]) -> list[Description]:
    kept, facts = [], 0
    for description in described:
        facts += len(description.facts) + len(description.skipped)
        if facts > most:
            raise too_much(f"there are more facts than the limit of {most:,}")
        kept.append(description)
    return kept


def _worded(setup: Setup, read: Read) -> list[Paragraph]:
    return list(chain.from_iterable(setup.speaker.say(read.descriptions)))


def said(request: SayRequest, written: list[Written], setup: Setup, read: Read) -> bytes:
    """The answer of any engine: the file that was asked for, one record for triples, or else `records`."""
    if request.output:
        format, stream = Format(request.output), BytesIO()
        write_pieces((render([paragraph], format).data for paragraph, _ in written), format, stream, setup.lang)
        return stream.getvalue()
    records = [paragraph.to_record() | extras for paragraph, extras in written]
    if request.aids:
        vocabulary = setup.by_grammar().speaker.grammar.vocabulary
        for record, (paragraph, _) in zip(records, written, strict=True):
            record |= reading_aids(paragraph, vocabulary)
    if request.triples is None:
        return msgspec.json.encode({"records": records, "warnings": read.warnings, "unsaid": read.unsaid})
    filtered_out = Paragraph(str(request.id), "", "grammar", [], [], {})
    record = records[0] if records else filtered_out.to_record()
    return msgspec.json.encode({**record, "warnings": read.warnings} if read.warnings else record)


def sequence(settings: Settings, request: SequenceRequest) -> bytes:
    grammar, walk = setup_for(settings, request).speaker.grammar, read_run(settings, request).walk
    assert walk
    return msgspec.json.encode(grammar.sentence(walk).to_record())


def read_run(settings: Settings, request: SequenceRequest) -> Run:
    given = TermSequence(str(request.id), terms_of(request), "terms")
    labels = setup_for(settings, request).labels
    with connect(settings.api, settings.offline, labels.lang) as client:
        return next(runs(iter([given]), client, labels, Report(), request.engine == "neural"))[1]


def terms_of(request: SequenceRequest) -> list[str]:
    return split_terms(request.terms) if isinstance(request.terms, str) else [term.strip() for term in request.terms]


def explain(settings: Settings, request: ExplainRequest) -> bytes:
    if request.spec is None:
        explainer, records, errors = Explainer(request.lang, request.style, request.summary), [], []
        for source in sources_of(request, settings):
            for rule in _rules(source):
                if not isinstance(rule, InputError):
                    records.append(record_with_tree(explainer.explain(rule)))
                elif request.skip_bad:
                    errors.append(fault_of(rule))
                else:
                    raise rule
        return msgspec.json.encode({"records": records, "warnings": []} | ({"errors": errors} if errors else {}))
    first, *others = explain_text(request.spec, lang=request.lang, style=request.style, summary=request.summary)
    if others:
        raise InputError(f"there are {len(others) + 1} rules in it", "spec", remedy="Send it as `document`.")
    return msgspec.json.encode(record_with_tree(first) | ({} if request.id is None else {"id": str(request.id)}))


def _rules(source: Source) -> Iterator[Rule | InputError]:
    """A file that cannot be read at all is one more fault, so that it hides no other file."""
    try:
        yield from read_each(source)
    except InputError as error:
        yield error


def check(settings: Settings, request: CheckRequest) -> bytes:
    return checked(verdict_on(settings, request))


def verdict_on(settings: Settings, request: CheckRequest) -> Verdict | RuleVerdict:
    with with_files(_setup(settings, request.lang), request.files, settings) as setup:
        facts = _facts_of(settings, request, setup)
        verdict = check_one(facts, request.text, setup, request.exact, deep=False, allow_missing=request.allow_missing)
    return replace(verdict, id=str(request.id))


def _facts_of(settings: Settings, request: CheckRequest, setup: Setup) -> Record | Source | list[Paragraph]:
    """Never a string, which `check` would try as a path."""
    if not (sources := sources_of(request, settings)):
        _validate(request.triples or [])
        if len(request.triples or request.facts or ()) + len(request.skipped) > settings.fact_limit:
            raise too_much(f"there are more facts than the limit of {settings.fact_limit:,}")
        fields = ("id", "text", "triples", "facts", "skipped", "names", "context", "spec", "rule")
        return {field: getattr(request, field) for field in fields}
    if len(sources) == 1 and format_of(sources[0], LINK_SPECS) is LINK_SPECS:
        return sources[0] if request.document is None else {"spec": request.document}
    # A graph has bookkeeping and labels in other languages. A text needs only the facts that `say` would say.
    if not (paragraphs := _worded(setup, _described(sources, setup, settings))):
        raise InputError("there are no facts in it", sources[0].name, remedy="Give the facts that the text should say.")
    return paragraphs


def checked(verdict: Verdict | RuleVerdict) -> bytes:
    record = verdict.to_record()
    if isinstance(verdict, Verdict):
        facts = (finding.fact for finding in verdict.findings)
        triples = [(fact.subject.term, fact.predicate.term, fact.object.term) for fact in facts]
        record |= {"triples": triples, "names": verdict.names}
    return msgspec.json.encode(record)
