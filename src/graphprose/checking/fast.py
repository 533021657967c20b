"""The fast tier: find each fact's values in a text, then see what names and numbers are left."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from graphprose.checking.glossary import Needs, glossary_of
from graphprose.checking.target import Leftovers, Target
from graphprose.checking.unsupported import find_strangers, phrases
from graphprose.checking.values import Targets
from graphprose.checking.verdict import Finding, Verdict
from graphprose.checking.words import Run, Words
from graphprose.facts import Fact

_SETS_APART = re.compile(r"[,;:()\"“”]|\. ")
_PARTLY = 0.5


def check_text(
    facts: Sequence[Fact],
    text: str,
    *,
    names: Mapping[str, str] | None = None,
    optional: Sequence[Fact] = (),
    lexicons: tuple[Path, ...] = (),
    exact: bool = False,
    id: str = "",
) -> Verdict:
    """Which facts the text lacks, and which of its names and numbers no fact has.

    `names` gives the name of a term, as `Paragraph.names` does. The text may state `optional` facts, and need not.
    With `exact`, a name must be whole and spelt as given, and an amount must keep its unit.
    """
    names = names or {}
    words, glossary = Words(text), glossary_of(lexicons)
    needs = [glossary.needs(fact, names) for fact in facts]
    targets = dict.fromkeys(target for need in needs for part in need for target in part)
    allowed = dict.fromkeys(target for fact in optional for part in glossary.needs(fact, names) for target in part)
    mentions = {target: target.find(words, exact) for target in targets}
    taken = _longest_mentions(mentions.values())
    strangers = find_strangers(words, taken, [*targets, *allowed], facts)
    leftovers = Leftovers(taken, frozenset(strangers))
    places: dict[Target, list[Run]] = {}
    for target in targets:
        places[target] = _own_places(target, mentions[target], words, taken)
        if target.needed and not places[target] and (pieces := target.piece_together(words, leftovers, exact)):
            places[target] = mentions[target] = [(pieces[0], pieces[-1] + 1)]
            strangers.difference_update(pieces)

    uses: Counter[Target] = Counter()
    findings = [_finding(fact, need, words, places, mentions, uses) for fact, need in zip(facts, needs, strict=True)]
    return Verdict(id, text, findings, phrases(words, strangers, taken), names)


def _longest_mentions(mentions: Iterable[Sequence[Run]]) -> dict[int, Run]:
    """For each word that is in a mention, the longest such."""
    runs = sorted((run for runs in mentions for run in runs), key=lambda run: run[1] - run[0])
    return {index: run for run in runs for index in range(*run)}


def _own_places(target: Target, runs: Sequence[Run], words: Words, taken: Mapping[int, Run]) -> list[Run]:
    """The mentions that are not just part of a longer value: "Aarhus Airport" does not say Aarhus."""
    if own := [run for run in runs if not _is_inside(run, taken[run[0]])]:
        return sorted(set(own))
    return [run for run in runs if target.fits_inside or _is_set_apart(run, taken[run[0]], words)]


def _is_inside(run: Run, outer: Run) -> bool:
    return run != outer and outer[0] <= run[0] and run[1] <= outer[1]


def _is_set_apart(run: Run, outer: Run, words: Words) -> bool:
    """As Texas is in "Wheeler, Texas"."""
    return all(edge == limit or _SETS_APART.search(words.gap(edge)) for edge, limit in zip(run, outer, strict=True))


def _lacks(targets: Targets, found: Mapping[Target, Sequence[Run]]) -> bool:
    return any(target.needed and not found[target] for target in targets)


def _finding(
    fact: Fact,
    need: Needs,
    words: Words,
    places: Mapping[Target, Sequence[Run]],
    mentions: Mapping[Target, Sequence[Run]],
    uses: Counter[Target],
) -> Finding:
    if _lacks(need.object, places):
        return Finding(fact, None, "its value is not in the text", 0.0)
    span = None
    if said := [target for target in need.object if places[target]]:
        first, *others = (target for target in said if target.needed or target is said[0])
        # Facts that share a value take its mentions in turn.
        run = places[first][min(uses[first], len(places[first]) - 1)]
        uses[first] += 1
        runs = [run, *(min(places[other], key=lambda near: abs(near[0] - run[0])) for other in others)]
        span = words.span((min(start for start, _ in runs), max(end for _, end in runs)))
    if _lacks(need.subject, mentions):
        return Finding(fact, span, "its subject is not named", _PARTLY)
    if _lacks(need.qualifiers, places):
        return Finding(fact, span, "a qualifier is not in the text", _PARTLY)
    return Finding(fact, span)
