"""Verdicts for the terminal and as an HTML page, with their faults highlighted."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from graphprose.checking.verdict import Unplaced, Verdict
from graphprose.facts import Entity, Fact, Span
from graphprose.facts.naming import local_name
from graphprose.printable import one_line
from graphprose.writers.page import page

if TYPE_CHECKING:
    from graphprose.checking.rule import RuleVerdict

_BOLD, _RED, _YELLOW, _FAINT, _PLAIN = "\x1b[1m", "\x1b[1;4;31m", "\x1b[33m", "\x1b[2m", "\x1b[0m"
STYLE = """
mark { color: var(--bad); background: none; font-weight: 700; text-decoration: underline wavy; }
.unplaced { text-decoration: underline dotted 2px; text-underline-offset: 3px; font-weight: 700; }
.said { text-decoration: underline var(--good) 2px; text-underline-offset: 3px; }
article p { margin: .4rem 0; }
th { color: var(--bad); font-size: .85rem; white-space: nowrap; padding-top: .35rem; }
summary { cursor: pointer; font-weight: 600; padding: 1rem 0; border-top: 1px solid var(--line); }
"""


class _View(NamedTuple):
    """What the verdicts on facts and on link rules have in common."""

    missing: Sequence[tuple[str, str]]
    """What is missing, and why."""
    unsupported: Sequence[str]
    marked: Sequence[Span]
    said: Sequence[Span] = ()
    unplaced: Sequence[Unplaced] = ()


def _view(verdict: "Verdict | RuleVerdict") -> _View:
    if not isinstance(verdict, Verdict):
        return _View([(item, "") for item in verdict.missing], verdict.unsupported, verdict.spans)
    faults = () if verdict.allow_missing else verdict.findings
    return _View(
        [(_spelt(finding.fact, verdict.names), finding.problem) for finding in faults if finding.problem],
        [words.text for words in verdict.unsupported],
        [words.span for words in verdict.unsupported],
        [finding.span for finding in verdict.findings if finding.span and not finding.problem],
        # Around a sure fault, such words would only distract from it.
        verdict.unplaced if verdict.faithful is None else (),
    )


def _spelt(fact: Fact, names: Mapping[str, str]) -> str:
    """With names for IDs and IRIs, where there are any."""
    return " | ".join(
        names.get(part.term) or part.label or local_name(part.term) if isinstance(part, Entity) else part.term
        for part in (fact.subject, fact.predicate, fact.object)
    )


def _pieces(text: str, view: _View) -> Iterator[tuple[str, str]]:
    """The text in stretches that are unsupported, unplaced, said or none of these. A fault shows over what is said."""
    kinds = [""] * len(text)
    unplaced = [words.span for words in view.unplaced]
    for kind, spans in (("said", view.said), ("unplaced", unplaced), ("unsupported", view.marked)):
        for start, end in spans:
            kinds[start:end] = [kind] * (end - start)
    for kind, stretch in groupby(zip(kinds, one_line(text), strict=True), key=itemgetter(0)):
        yield kind, "".join(char for _, char in stretch)


class Tally(Counter[str]):
    def add(self, verdict: "Verdict | RuleVerdict") -> None:
        self["texts"] += 1
        if (faithful := verdict.faithful) is None:
            self["unproved"] += 1
        elif not faithful:
            view = _view(verdict)
            self.update(faulty=1, missing=len(view.missing), unsupported=len(view.unsupported))

    def __str__(self) -> str:
        texts = f"{self['texts']:,} text{'s' * (self['texts'] != 1)}"
        unproved = f"{self['unproved']:,} with words that could not be placed"
        if not self["faulty"]:
            return f"{texts} checked: no faults found{f', but {unproved}' * bool(self['unproved'])}."
        faults = f"{self['missing']:,} missing, {self['unsupported']:,} unsupported"
        return (
            f"{texts} checked: {self['faulty']:,} with faults ({faults}){f', and {unproved}' * bool(self['unproved'])}."
        )


def terminal_view(verdict: "Verdict | RuleVerdict", colour: bool) -> str:
    """Nothing for a faithful text. Without colour, words are marked as [[unsupported]] or ((unplaced))."""
    if verdict.faithful:
        return ""

    def styled(words: str, style: str) -> str:
        return f"{style}{one_line(words)}{_PLAIN}" if colour else one_line(words)

    view = _view(verdict)
    marks = {"unsupported": (_RED, "[[{}]]"), "unplaced": (_YELLOW, "(({}))")}
    text = "".join(
        words if kind not in marks else styled(words, marks[kind][0]) if colour else marks[kind][1].format(words)
        for kind, words in _pieces(verdict.text, view)
    )
    lines = [f"{styled(verdict.id, _BOLD)}: {text}"]
    for what, why in view.missing:
        lines.append(f"  {styled('missing', _YELLOW)}      {one_line(what)}" + styled(f"  ({why})", _FAINT) * bool(why))
    lines += [f"  {styled('unsupported', _YELLOW)}  {one_line(words)}" for words in view.unsupported]
    lines += [f"  {styled('unplaced', _YELLOW)}     {one_line(words.text)}" for words in view.unplaced]
    return "\n".join(lines) + "\n\n"


def verdict_page(verdicts: Iterable["Verdict | RuleVerdict"]) -> str:
    """The texts with faults or unplaced words, and then the faithful ones, folded away if there are both."""
    tally, faulty, faithful = Tally(), list[str](), list[str]()
    for verdict in verdicts:
        tally.add(verdict)
        (faithful if verdict.faithful else faulty).append(article(verdict))
    key = 'Words that <span class="said">state a fact</span> are underlined, and <mark>unsupported</mark> ones marked.'
    key += ' A dotted line is under words that <span class="unplaced">could not be placed</span>.'
    body = f'<p>{tally}</p>\n<p class="faint">{key}</p>\n{"".join(faulty)}'
    if faithful:
        summary = f"<summary>{len(faithful):,} faithful</summary>"
        body += f"<details{'' if faulty else ' open'}>{summary}\n{''.join(faithful)}</details>\n"
    return page("Texts against their facts", body, STYLE)


def article(verdict: "Verdict | RuleVerdict") -> str:
    view = _view(verdict)
    tags = {kind: f'<span class="{kind}">{{}}</span>' for kind in ("said", "unplaced")}
    tags |= {"unsupported": "<mark>{}</mark>", "": "{}"}
    text = "".join(tags[kind].format(escape(words)) for kind, words in _pieces(verdict.text, view))
    rows = [
        f"<tr><th>missing</th><td><code>{escape(one_line(what))}</code> "
        f'<span class="faint">{escape(why)}</span></td></tr>'
        for what, why in view.missing
    ]
    rows += [f"<tr><th>unsupported</th><td>{escape(one_line(words))}</td></tr>" for words in view.unsupported]
    rows += [f"<tr><th>unplaced</th><td>{escape(one_line(words.text))}</td></tr>" for words in view.unplaced]
    heading = f'<h2>{escape(one_line(verdict.id))} <span class="faint">coverage {verdict.coverage:.0%}</span></h2>'
    return (
        f"<article>{heading}<p>{text}</p>{'<table>' * bool(rows)}{''.join(rows)}{'</table>' * bool(rows)}</article>\n"
    )
