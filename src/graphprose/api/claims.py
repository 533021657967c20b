"""From whatever the user gives `check` to texts paired with their facts or link rules."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from graphprose.api.options import Setup
from graphprose.api.own_facts import filtered, sorted_out
from graphprose.api.say import descriptions, say
from graphprose.errors import InputError, UsageError
from graphprose.facts import Description, Fact, Paragraph, Said
from graphprose.readers.dispatch import File, Reading
from graphprose.readers.entry import Entry
from graphprose.readers.faults import Faults
from graphprose.readers.format import EntryFormat, Format
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.readers.graph.narrowing import named
from graphprose.readers.records import RECORDS, Chunks, FactClaim, RuleClaim, read_claims
from graphprose.readers.registry import format_of
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.readers.texts import Text, pair_texts, read_texts

AnyClaim = FactClaim | RuleClaim

_GIVE_TEXTS = "Give the texts with --texts FILE, one a line."


def claims_of(facts: Any, text: str | None, setup: Setup, draft: Callable[[FactClaim], Paragraph | None]) -> AnyClaim:
    """All of `facts` as one claim."""
    claims = _given(facts, setup)
    first = claims[0] if claims else FactClaim("", None, [])
    if len(claims) > 1:
        if not all(isinstance(claim, FactClaim) for claim in claims):
            raise UsageError("there are several link rules, and one text. Use graphprose.api.check.check_all.")
        parts = [claim for claim in claims if isinstance(claim, FactClaim)]
        first = FactClaim(
            "",
            None,
            [fact for part in parts for fact in part.facts],
            [fact for part in parts for fact in part.optional],
            {term: name for part in parts for term, name in part.names.items()},
            draft=_joined(list(map(draft, parts))),
        )
    if text is None and first.text is None:
        raise UsageError("there is no text to check. Call check(facts, text).")
    return first if text is None else replace(first, text=str(text))


def _joined(drafts: Sequence[Paragraph | None]) -> Paragraph | None:
    whole = Paragraph("", " ".join(draft.text for draft in drafts if draft), "grammar", [], (), {})
    said, names, start = list[Said](), dict[str, str](), 0
    for draft in drafts:
        if not draft:
            return None
        said += (Said(each.fact, (each.span[0] + start, each.span[1] + start)) for each in draft.facts)
        names |= draft.names
        start += len(draft.text) + 1
    return replace(whole, facts=said, names=names)


def _given(facts: Any, setup: Setup) -> list[AnyClaim]:
    if isinstance(facts, Paragraph):
        return [_from_paragraph(facts)]
    if isinstance(facts, Mapping) and not any(str(key).startswith("@") for key in facts):
        return [
            claim
            for _, claim in _records(Source.of(msgspec.json.encode(facts), name="the record"), setup.loaded_reading)
        ]
    if isinstance(facts, Fact | Description):
        facts = [facts]
    if _is_rule(facts):
        return [RuleClaim("1", None, facts)]
    if isinstance(facts, str | os.PathLike | Source):
        return list(_without_texts(facts, setup))
    if isinstance(facts, Iterator | list | tuple | set):
        facts = list(facts)
        if facts and all(isinstance(each, Paragraph) for each in facts):
            return list(map(_from_paragraph, facts))
        if facts and all(isinstance(fact, list | tuple) and list(map(type, fact)) == [str] * 3 for fact in facts):
            facts = list(Entry("", tuple(map(tuple, facts))).description().facts)
        if (own := sorted_out(facts)[0]) is not None:
            # `check` is often called in a loop, and with no options there is nothing to filter.
            kept = filtered(own, setup.by_grammar(), Report()) if any(setup.options.values()) else own
            return [FactClaim("" if isinstance(facts[0], Fact) else each.id, None, each.facts) for each in kept]
    return list(_as_said(facts, setup))


def _is_rule(given: object) -> bool:
    if isinstance(given, Iterable) and not isinstance(given, str):
        return False
    from graphprose.linkspec.reading import looks_like_spec
    from graphprose.linkspec.rule import Rule

    # os.path.exists, unlike Path.exists, takes a name that is too long for a file.
    return isinstance(given, Rule) or (isinstance(given, str) and looks_like_spec(given) and not os.path.exists(given))  # noqa: PTH110


def claims_in(file: File, texts: File | Iterable[str] | None, setup: Setup) -> Iterator[AnyClaim]:
    if texts is None:
        claims = _with_own_texts(file, setup.loaded_reading)
    else:
        if str(file) == str(texts) == "-":
            raise UsageError("the facts and the texts cannot both come from standard input.")
        is_file = isinstance(texts, str | os.PathLike | Source)
        given = read_texts(texts) if isinstance(texts, str | os.PathLike | Source) else [Text(str(t)) for t in texts]
        bare = list(_without_texts(file, setup))
        ids, numbered = [claim.id for claim in bare], all(claim.numbered for claim in bare)
        paired = pair_texts(given, _name(texts) if is_file else "texts", ids, _name(file), numbered)
        claims = (replace(claim, text=text) for claim, text in zip(bare, paired, strict=True))
    # A gate must not open because the step before it failed and wrote nothing.
    if (first := next(claims, None)) is None:
        raise InputError("there is nothing to check", _name(file), remedy="See why the input is empty.")
    yield first
    yield from claims


def _name(file: object) -> str:
    return file.name if isinstance(file, Source) else "standard input" if str(file) == "-" else str(file)


def _is_folder(file: File) -> bool:
    return not isinstance(file, Source) and os.path.isdir(file)  # noqa: PTH112 (Path.is_dir raises on a long name)


def _format_of(source: Source) -> Format | None:
    from graphprose.linkspec.reading import LINK_SPECS

    return format_of(source, RECORDS, LINK_SPECS)


def _with_own_texts(file: File, reading: Reading) -> Iterator[AnyClaim]:
    """The text of each record, or every reference text of a data set."""
    if _is_folder(file):
        yield from _references(read_webnlg(file), _name(file))
        return
    source = Source.at(file, reading.format)
    format = _format_of(source)
    if format is RECORDS:
        for line, claim in _records(source, reading):
            if claim.text is None:
                raise InputError("the record has no `text`", source.name, line, remedy="Add it, or use --texts FILE.")
            yield claim
    elif format and format.name == "linkspec":
        raise InputError("this holds link rules, and no texts", source.name, remedy=_GIVE_TEXTS)
    elif isinstance(format, EntryFormat):
        yield from _references(format.read(source, Faults()), source.name)
    elif format:
        raise InputError("this holds facts, and no texts", source.name, remedy=_GIVE_TEXTS)


def _records(source: Source, reading: Reading) -> Iterator[tuple[int, AnyClaim]]:
    if reading.entities or reading.graphs or reading.include or reading.exclude:
        raise UsageError("--entity, --graph, --include and --exclude are for facts with --texts, not for records.")
    if reading.types or reading.incoming or reading.together:
        raise UsageError("--type, --incoming and --together are for facts with --texts, not for records.")
    labels = reading.read_labels()
    for line, claim in read_claims(source):
        if labels and isinstance(claim, FactClaim) and not any(fact.subject.label for fact in claim.facts):
            facts = named(Description(claim.id, claim.facts), labels.get, labels.lang).facts
            claim = replace(claim, facts=facts, origin=None)
        yield line, claim


def _references(entries: Iterable[Entry], name: str) -> Iterator[FactClaim]:
    for entry in entries:
        if not entry.references:
            raise InputError(f"entry {entry.id} has no text in English", name, remedy=_GIVE_TEXTS)
        facts = entry.description().facts
        for number, text in enumerate(entry.references, 1):
            yield FactClaim(f"{entry.id}/{number}" if len(entry.references) > 1 else entry.id, text, facts)


def _without_texts(file: File, setup: Setup) -> Iterator[AnyClaim]:
    reading = setup.loaded_reading
    source = file if _is_folder(file) else Source.at(file, reading.format)
    format = _format_of(source) if isinstance(source, Source) else None
    if isinstance(source, Source) and format is RECORDS:
        return (claim for _, claim in _records(source, reading))
    if isinstance(source, Source) and format and format.name == "linkspec":
        from graphprose.linkspec.reading import read_rules

        return (RuleClaim(rule.id, None, rule) for rule in read_rules(source))
    if not isinstance(source, Source) or isinstance(format, EntryFormat):
        return (FactClaim(entry.id, None, entry.facts) for entry in descriptions(source, setup, Report()))
    return _as_said(source, setup)


def _as_said(source: Any, setup: Setup) -> Iterator[FactClaim]:
    """A graph has bookkeeping and labels in other languages. A text needs only the facts that `say` would say."""
    paragraphs = say(source, setup.by_grammar(), Report())
    chunks = Chunks()
    return (
        replace(chunks.continued(_from_paragraph(paragraph)), text=None, draft=paragraph, origin=None)
        for paragraph in paragraphs
    )


def _from_paragraph(paragraph: Paragraph) -> FactClaim:
    said, skipped = ([each.fact for each in facts] for facts in (paragraph.facts, paragraph.skipped))
    spans = [each.span for each in paragraph.facts]
    claim = FactClaim(paragraph.id, paragraph.text, said, skipped, paragraph.names, spans=spans, chunk=paragraph.chunk)
    return replace(claim, origin=paragraph.origin)
