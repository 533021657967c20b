"""The check with no model: find each fact's values in a text, and then ask each sentence to prove what it says."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from graphprose.checking.glossary import Glossary, Needs, glossary_of, grammar_of
from graphprose.checking.mentions import without_markup
from graphprose.checking.own_text import Draft, as_worded, draft_of, findings_in
from graphprose.checking.phrasing import Remainder, as_phrased, in_between, nested, up_to_the_cut, with_phrases
from graphprose.checking.proof import Proof
from graphprose.checking.relations import Relations
from graphprose.checking.search import Search
from graphprose.checking.spoken import speaking, spoken
from graphprose.checking.target import Leftovers
from graphprose.checking.unsupported import find_strangers, in_place_of_names, phrases
from graphprose.checking.verdict import Finding, Unplaced, Unsupported, Verdict
from graphprose.checking.words import LISTS, Words
from graphprose.facts import Entity, Fact, Paragraph, Span
from graphprose.lang import language


def check_text(
    facts: Sequence[Fact],
    text: str,
    *,
    names: Mapping[str, str] | None = None,
    optional: Sequence[Fact] = (),
    spans: Sequence[Span] = (),
    is_chunk: bool = False,
    draft: Paragraph | None = None,
    lexicons: tuple[Path, ...] = (),
    lang: str = "en",
    as_of: date | None = None,
    exact: bool = False,
    allow_missing: bool = False,
    id: str = "",
) -> Verdict:
    """Which facts the text lacks, which of its names and numbers no fact has, and which words prove nothing.

    `names` gives the name of a term, as `Paragraph.names` does. The text may state `optional` facts, and need not.
    `spans` are where `say` put each fact, if it wrote the text. If that `is_chunk`, it may cut a literal short.
    `draft` is what the grammar wrote for these facts. Without one, the grammar is asked.
    With `exact`, a name must be whole and spelt as given, an amount must keep its unit, and `spans` excuse nothing.
    """
    names, chosen = names or {}, language(lang)
    verdict = Verdict(id, text, (), (), names, (), allow_missing, optional)
    as_drafted: Mapping[Fact, Fact] = {}
    if not draft:
        draft, as_drafted = draft_of(grammar_of(lexicons, chosen, as_of), id, [*facts, *optional], names)
    is_own = bool(text or not facts) and text.rstrip() == draft.text.rstrip()
    if is_own and not (exact and chosen.has("checking.toml")):
        findings = findings_in(draft, facts, as_drafted)
        # A record lists apart what was skipped, so each of its other facts must have words.
        if not spans or all(each.span for each in findings):
            return replace(verdict, findings=findings)
    if not chosen.has("checking.toml"):
        return replace(verdict, findings=list(map(Finding, facts)), unplaced=[Unplaced(text, (0, len(text)))])
    with speaking(chosen):
        glossary = glossary_of(grammar_of(lexicons, chosen, as_of), exact)
        return _read(verdict, facts, optional, spans, is_chunk, draft, as_drafted, glossary)


def _read(
    verdict: Verdict,
    facts: Sequence[Fact],
    optional: Sequence[Fact],
    spans: Sequence[Span],
    is_chunk: bool,
    draft: Paragraph,
    as_drafted: Mapping[Fact, Fact],
    glossary: Glossary,
) -> Verdict:
    id, names, exact = verdict.id, verdict.names, glossary.exact
    words, bare = Words(verdict.text), without_markup(verdict.text)
    everything = [*facts, *optional]
    all_needs, allowed = glossary.needs(everything, len(facts), names)
    needs, spans = all_needs[: len(facts)], () if exact else spans
    if is_chunk and not exact:
        if spans:
            needs = [up_to_the_cut(*each, glossary, names) for each in zip(needs, facts, spans, strict=True)]
        allowed += [Remainder(each) for fact in optional for each in glossary.values.texts_of(fact.object, names)]
    search = Search(words, needs, exact)
    if id in names:
        # A later chunk of a paragraph is headed by its subject, even if none of its facts is about that.
        allowed += glossary.values.targets(Entity(id), None, names)
    strangers = find_strangers(words, search.taken, [*search.targets, *dict.fromkeys(allowed)], facts)
    if not LISTS.capitals_show_names:
        strangers |= in_place_of_names(words, draft).difference(search.taken)
    strangers = {index for index in strangers if not bare[words.starts[index]].isspace()}
    strangers -= search.piece_together(Leftovers(search.taken, strangers))
    findings = _findings(verdict, facts, optional, needs, spans, search, glossary)

    if not spoken().parsing:
        # Without a dictionary, a value that was not found may only be inflected.
        lost = {as_drafted.get(each.fact, each.fact): at for at, each in enumerate(findings) if not each.support}
        for fact, place in as_worded(draft, verdict.text, lost).items():
            findings[lost[fact]] = Finding(findings[lost[fact]].fact, place)
            strangers -= set(range(*words.run(place)))

    relations = Relations(everything, all_needs, search, glossary, names)
    proof = Proof(words, bare, relations, Draft(draft))
    for at, finding in enumerate(findings):
        if (span := proof.said.get(as_drafted.get(finding.fact, finding.fact))) and not (exact and finding.problem):
            findings[at] = Finding(finding.fact, span, proved=True)
        elif not finding.problem and (at in proof.stated or at in relations.unspoken or not finding.span):
            findings[at] = replace(finding, proved=True)
    if not exact:
        strangers = {index for index in strangers if not _is_within(words.starts[index], proof.own)}
    denials = (Unsupported(verdict.text[slice(*span)], span, "statement") for span in proof.denials)
    unsupported = sorted([*phrases(words, strangers, search.taken), *denials], key=lambda words: words.span)
    return _settled(replace(verdict, unsupported=unsupported), findings, proof.unplaced)


def _findings(
    verdict: Verdict,
    facts: Sequence[Fact],
    optional: Sequence[Fact],
    needs: Sequence[Needs],
    spans: Sequence[Span],
    search: Search,
    glossary: Glossary,
) -> list[Finding]:
    """Which values are there, given what the spans show of how the text was put together."""
    id, names = verdict.id, verdict.names
    if spans and (id in names or any(fact.subject.term == id for fact in facts)):
        unnamed = in_between(facts, id) | ({id} if glossary.goes_unnamed(id, [*facts, *optional]) else set())
        needs = list(as_phrased(needs, facts, spans, unnamed, names))
    inner = nested(spans)
    findings = [search.finding(fact, needs[at], names, at in inner) for at, fact in enumerate(facts)]
    return with_phrases(findings, spans, names) if spans else findings


def _settled(verdict: Verdict, findings: list[Finding], unplaced: Iterable[Span]) -> Verdict:
    """If every word is placed, a fact may still be unproved, as where its value is there for another."""
    if not unplaced and verdict.allow_missing:
        lost = {"span": None, "problem": "the text does not state it", "support": 0.0}
        findings = [each if each.proved or each.problem else replace(each, **lost) for each in findings]
    unplaced = unplaced or sorted({each.span for each in findings if each.span and not (each.proved or each.problem)})
    if verdict.allow_missing and findings and not any(map(str.isalnum, verdict.text)):
        # A gate must not open because the step before it wrote nothing.
        unplaced = [(0, len(verdict.text))]
    words = [Unplaced(verdict.text[slice(*span)], span) for span in unplaced]
    return replace(verdict, findings=findings, unplaced=words)


def _is_within(position: int, spans: Sequence[Span]) -> bool:
    before = bisect_right(spans, position, key=lambda span: span[0])
    return before > 0 and position < spans[before - 1][1]
