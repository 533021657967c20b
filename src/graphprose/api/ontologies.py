"""Ontologies, shapes and validation reports as a guide, with an entry for each term."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from graphprose.api.options import Setup
from graphprose.api.say import descriptions
from graphprose.errors import UsageError, read_from
from graphprose.facts import Description, Entity
from graphprose.facts.tracing import resolve
from graphprose.grammar.engine import GrammarEngine
from graphprose.grammar.records import paragraphs_of
from graphprose.lang.language import language
from graphprose.linkspec.reading import looks_like_spec
from graphprose.logic.outline import Item
from graphprose.logic.triples import UNREADABLE
from graphprose.meaning.messages import Account
from graphprose.meaning.selection import ONLY_DECLARED
from graphprose.meaning.siblings import said_once
from graphprose.planning.planner import plan
from graphprose.readers.formats.owl import FORMATS
from graphprose.readers.registry import format_among
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.writers.guides import Entry, Headings, Line, guide_html, guide_text

_NAMESPACES = re.compile(r"www\.w3\.org/(?:2002/07/owl|ns/shacl|2003/11/swrl|2000/01/rdf-schema)#")


class Guide(list[Entry]):
    """What `explain` gives for an ontology, for shapes or for a validation report."""

    @property
    def text(self) -> str:
        return "".join(guide_text(self)).rstrip("\n")

    @property
    def warnings(self) -> list[str]:
        return [warning for entry in self for warning in entry.warnings]

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return guide_html(self)


def holds_logic(source: Source) -> bool:
    """A link specification may name OWL too, and is not meant."""
    head = source.head()
    start = head.decode(errors="replace")
    if format_among(Source.of(head), FORMATS):
        return True
    return _NAMESPACES.search(start) is not None and not looks_like_spec(start)


def guide(sources: Sequence[Source], setup: Setup, style: str, report: Report, **for_rules: Any) -> Guide:
    """`for_rules` are the options that only link rules take, which must not have been given."""
    if any(for_rules.values()) or setup.wording.is_neural:
        raise UsageError("--summary, --source, --target, --pair and --engine are for link rules, not for ontologies.")
    if style not in ("auto", "list", "prose"):
        raise UsageError(f"--style must be auto, prose or list, not {style}.")
    engine = setup.speaker.grammar
    described = list(descriptions(list(sources), setup, report))
    with read_from([each.name for each in sources]):
        accounts = said_once(list(map(engine.account_of, described)))
    headings = Headings(**language(setup.lang).guide_headings)
    entries = (
        replace(_entry(*each, engine, style == "prose"), headings=headings)
        for each in zip(described, accounts, strict=True)
    )
    found = [each for each in entries if each.lines or each.warnings or each.is_bare]
    return Guide(sorted(found, key=lambda each: (not each.title, each.title.casefold())))


def _entry(description: Description, account: Account, engine: GrammarEngine, as_prose: bool) -> Entry:
    planned, realiser = plan(account, engine.realiser), engine.realiser
    text = " ".join(map(realiser.realise, planned.sentences))
    [paragraph] = paragraphs_of(description, account, [text], planned.by_pronoun, engine.vocabulary)
    items = [Item(text)] * bool(text) if as_prose else list(map(realiser.outline, planned.sentences))
    name = account.focus.name if account.focus else None
    title = name.text if name else ""
    reasons = dict.fromkeys(each.reason for each in paragraph.skipped if each.reason in UNREADABLE)
    warnings = [f"{title or description.id}: skipped {reason}" for reason in reasons]
    is_bare = bool(title) and not items and any(each.reason == ONLY_DECLARED for each in paragraph.skipped)
    return Entry(paragraph, title, [_line(each, description) for each in items], warnings, as_prose, is_bare)


def _line(item: Item, description: Description) -> Line:
    text, spans = resolve(item.text)

    def mentions() -> Iterator[tuple[int, int, str]]:
        for at, (start, end) in spans.items():
            value = description.facts[at].object
            if type(value) is Entity and not value.blank and value.term != description.id:
                yield start, end, value.term

    return Line(text, sorted(mentions()), [_line(each, description) for each in item.children])
