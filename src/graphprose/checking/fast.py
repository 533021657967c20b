"""The fast tier: find each fact's values in a text, then see what names and numbers are left."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from graphprose.checking.glossary import Needs, glossary_of
from graphprose.checking.phrasing import Remainder, as_phrased, in_between, nested, up_to_the_cut, with_phrases
from graphprose.checking.target import Leftovers, Target, Targets
from graphprose.checking.unsupported import find_strangers, phrases
from graphprose.checking.values import symbols_of
from graphprose.checking.verdict import Finding, Verdict
from graphprose.checking.words import LISTS, Run, Words
from graphprose.facts import Entity, Fact, Span

_SETS_APART = re.compile(r"[,;:()\"“”]|\. ")
_PARTLY = 0.5


def check_text(
    facts: Sequence[Fact],
    text: str,
    *,
    names: Mapping[str, str] | None = None,
    optional: Sequence[Fact] = (),
    spans: Sequence[Span] = (),
    is_chunk: bool = False,
    lexicons: tuple[Path, ...] = (),
    exact: bool = False,
    allow_missing: bool = False,
    id: str = "",
) -> Verdict:
    """Which facts the text lacks, and which of its names and numbers no fact has.

    `names` gives the name of a term, as `Paragraph.names` does. The text may state `optional` facts, and need not.
    `spans` are where `say` put each fact, if it wrote the text. If that `is_chunk`, it may cut a literal short.
    With `exact`, a name must be whole and spelt as given, an amount must keep its unit, and `spans` excuse nothing.
    """
    names = names or {}
    words, glossary = Words(text), glossary_of(lexicons, exact)
    needs, allowed = glossary.needs(facts, optional, names)
    spans = () if exact else spans
    if is_chunk and not exact:
        needs = (
            [up_to_the_cut(*each, glossary, names) for each in zip(needs, facts, spans, strict=True)]
            if spans
            else needs
        )
        allowed += [Remainder(each) for fact in optional for each in glossary.values.texts_of(fact.object, names)]
    search = _Search(words, needs, exact)
    if id in names:
        # A later chunk of a paragraph is headed by its subject, even if none of its facts is about that.
        allowed += glossary.values.targets(Entity(id), None, names)
    strangers = find_strangers(words, search.taken, [*search.places, *dict.fromkeys(allowed)], facts)
    strangers -= search.piece_together(Leftovers(search.taken, strangers))
    if spans and (id in names or any(fact.subject.term == id for fact in facts)):
        unnamed = in_between(facts, id) | ({id} if glossary.goes_unnamed(id, [*facts, *optional]) else set())
        needs = list(as_phrased(needs, facts, spans, unnamed, names))
    inner = nested(spans)
    findings = [search.finding(fact, needs[at], names, at in inner) for at, fact in enumerate(facts)]
    findings = with_phrases(findings, spans, names) if spans else findings
    return Verdict(id, text, findings, phrases(words, strangers, search.taken), names, (), allow_missing)


class _Search:
    """Where one text has each value."""

    def __init__(self, words: Words, needs: Sequence[Needs], exact: bool) -> None:
        self._words, self._exact = words, exact
        targets = dict.fromkeys(target for need in needs for part in need for target in part)
        self._mentions = {target: target.find(words, exact) for target in targets}
        runs = (run for target, runs in self._mentions.items() if target.hides for run in runs)
        self.taken = {index: run for run in sorted(runs, key=lambda run: run[1] - run[0]) for index in range(*run)}
        for run in (run for target, runs in self._mentions.items() if not target.hides for run in runs):
            for index in range(*run):
                self.taken.pop(index, None)
        self.places = {target: self._own_places(target, runs) for target, runs in self._mentions.items()}
        self._uses: Counter[Target] = Counter()

    def _own_places(self, target: Target, runs: Sequence[Run]) -> list[Run]:
        """The mentions that are not just part of a longer value: "Aarhus Airport" does not say Aarhus."""
        if own := [run for run in runs if not _is_inside(run, self.taken.get(run[0], run))]:
            return sorted(set(own))
        return [run for run in runs if target.fits_inside or self._stands_apart(run, self.taken[run[0]])]

    def _stands_apart(self, run: Run, outer: Run) -> bool:
        """As Texas does in "Wheeler, Texas", and painter in "court painter"."""
        words = self._words
        is_head = words.word(run[0]).islower() and words.key(run[0] - 1) not in LISTS.distinguishing
        before = (
            is_head or _SETS_APART.search(words.gap(run[0])) or LISTS.function.issuperset(words.keys[outer[0] : run[0]])
        )
        # "a death of Bo" is no name, even where "Death of Bo" is one.
        is_common = words.key(outer[0] - 1) in LISTS.indefinite and words.word(outer[0]).islower()
        before = before or (is_common and not self._exact and words.key(run[0] - 1) in LISTS.function)
        after = _SETS_APART.search(words.gap(run[1])) or LISTS.function.issuperset(words.keys[run[1] : outer[1]])
        return bool(before and after)

    def piece_together(self, leftovers: Leftovers) -> set[int]:
        """Look for other forms of the values that are not there in full. Gives the words that they use."""
        used: set[int] = set()
        for target in [target for target, runs in self.places.items() if target.needed and not runs]:
            if pieces := target.piece_together(self._words, leftovers, self._exact):
                self.places[target] = self._mentions[target] = [(pieces[0], pieces[-1] + 1)]
                used.update(pieces)
        return used

    def finding(self, fact: Fact, need: Needs, names: Mapping[str, str], is_nested: bool) -> Finding:
        """The value of a fact that `is_nested` in the phrase of another may be part of that one's value."""
        symbols = "" if need.object else symbols_of(fact.object, names)
        start = self._words.text.find(symbols)
        if start < 0 or _lacks(need.object, self._mentions if is_nested else self.places):
            return Finding(fact, None, "its value is not in the text", 0.0)
        span = (start, start + len(symbols)) if symbols else self._span(need.object)
        if _lacks(need.subject, self._mentions):
            return Finding(fact, span, "its subject is not named", _PARTLY)
        if _lacks(need.qualifiers, self.places):
            return Finding(fact, span, "a qualifier is not in the text", _PARTLY)
        return Finding(fact, span)

    def _span(self, value: Targets) -> Span | None:
        found = {target: runs for target in value if (runs := self.places[target] or self._mentions[target])}
        said = list(found)
        if not said:
            return None
        # Facts that share a value take its mentions in turn.
        places = found[said[0]]
        run = places[min(self._uses[said[0]], len(places) - 1)]
        self._uses[said[0]] += 1
        rest = (min(found[part], key=lambda near: abs(near[0] - run[0])) for part in said[1:] if part.needed)
        starts, ends = zip(run, *rest, strict=True)
        return self._words.span((min(starts), max(ends)))


def _is_inside(run: Run, outer: Run) -> bool:
    return run != outer and outer[0] <= run[0] and run[1] <= outer[1]


def _lacks(targets: Targets, found: Mapping[Target, Sequence[Run]]) -> bool:
    return any(target.needed and not found[target] for target in targets)
