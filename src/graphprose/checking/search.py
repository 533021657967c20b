"""Where one text has each value."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from graphprose.checking.aliases import is_generic
from graphprose.checking.glossary import Needs
from graphprose.checking.target import Leftovers, Target, Targets
from graphprose.checking.values import symbols_of
from graphprose.checking.verdict import Finding
from graphprose.checking.words import LISTS, Run, Words, root
from graphprose.facts import Fact, Span

_SETS_APART = re.compile(r"[,;:()\"“”]|\. ")
_PARTLY = 0.5


class Search:
    """Values that read alike get one and the same list of mentions, and each list is gone through once."""

    def __init__(self, words: Words, needs: Sequence[Needs], exact: bool) -> None:
        self.words, self._exact = words, exact
        self.targets = list(dict.fromkeys(target for need in needs for target in need.targets))
        self._mentions = {target: target.find(words, exact) for target in self.targets}
        runs = distinct_runs(runs for target, runs in self._mentions.items() if target.hides)
        self.taken = {index: run for run in sorted(runs, key=lambda run: run[1] - run[0]) for index in range(*run)}
        for run in distinct_runs(runs for target, runs in self._mentions.items() if not target.hides):
            for index in range(*run):
                self.taken.pop(index, None)
        self._own: dict[tuple[int, bool], tuple[list[Run], list[Run]]] = {}
        """A list of mentions is kept beside its answer, so that no other list takes its identity."""
        self._pieced: dict[Target, list[Run]] = {}
        """For a value that was pieced together, the one stretch that says it, if there is only one."""
        self._uses: Counter[int] = Counter()

    def mentions_of(self, target: Target) -> list[Run]:
        if target not in self._mentions:
            self._mentions[target] = target.find(self.words, self._exact)
        return self._mentions[target]

    def _places(self, target: Target) -> list[Run]:
        """The mentions that are not just part of a longer value: "Aarhus Airport" does not say Aarhus."""
        if not (runs := self._mentions[target]):
            return runs
        if (key := (id(runs), target.fits_inside)) not in self._own:
            own = sorted({run for run in runs if not _is_inside(run, self.taken.get(run[0], run))})
            self._own[key] = runs, own or [run for run in runs if target.fits_inside or self._stands_apart(run)]
        return self._own[key][1]

    def _stands_apart(self, run: Run) -> bool:
        """As Texas does in "Wheeler, Texas", and painter in "court painter"."""
        words, outer = self.words, self.taken[run[0]]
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
        for target in [target for target in self.targets if target.needed and not self._places(target)]:
            if pieces := target.piece_together(self.words, leftovers, self._exact):
                runs = [(pieces[0], pieces[-1] + 1)]
                self._mentions[target], self._own[id(runs), target.fits_inside] = runs, (runs, runs)
                used.update(pieces)
                # A proper name may be shortened, but "renal impairment" is not "severe renal impairment".
                is_proper = any(self.words.word(at)[0].isupper() for at in pieces)
                is_safe = is_proper or target.piece_together(self.words, leftovers, True)
                self._pieced[target] = self._stretch(pieces) if is_safe else []
        return used

    def _stretch(self, pieces: Sequence[int]) -> list[Run]:
        """Pieces that stand apart must belong to other values, as a region that is given once for two places does."""
        runs: list[Run] = []
        for at in pieces:
            last = runs[-1][1] if runs else at
            # In "Michigan is Ann Arbor", and in "Ohio and Ann Arbor", the name starts after the other value.
            is_next = runs and (at == last or not (at in self.taken or last - 1 in self.taken))
            is_joined = is_next and LISTS.within_names.issuperset(self.words.keys[last:at])
            runs.append((runs.pop()[0] if is_joined else at, at + 1))
        telling = {at for at in pieces if at not in self.taken and not is_generic(root(self.words.keys[at]))}
        own = [run for run in runs if not telling.isdisjoint(range(*run))] or runs
        return own if len(own) == 1 else []

    def extents(self, parts: Sequence[Target], targets: Targets) -> Iterator[Span]:
        """The mentions of a value that hold all of it and nothing else. `parts` are the needed ones of its targets."""
        words = self.words
        spare = frozenset().union(*(target.vocabulary for target in targets if target not in parts))
        for first in (*self._pieced.get(parts[0], self._mentions[parts[0]]), *parts[0].synonyms(words)):
            runs = [first, *(_nearest(self._mentions[part], first) for part in parts[1:])]
            spans = sorted(part.extent(words, run) for part, run in zip(parts, runs, strict=True))
            between = (words.run((one[1], other[0])) for one, other in pairwise(spans))
            if all(end - start < 3 and LISTS.within_names.issuperset(words.keys[start:end]) for start, end in between):
                end = max(span[1] for span in spans)
                after = words.run((end, end))[0]
                is_noted = words.key(after) in spare and words.gap(after) == " " and words.word(after).isupper()
                yield _with_brackets(words.text, spans[0][0], words.ends[after] if is_noted else end)

    def finding(self, fact: Fact, need: Needs, names: Mapping[str, str], is_nested: bool) -> Finding:
        """The value of a fact that `is_nested` in the phrase of another may be part of that one's value."""
        symbols = "" if need.object else symbols_of(fact.object, names)
        start = self.words.text.find(symbols)
        if start < 0 or _lacks(need.object, self.mentions_of if is_nested else self._places):
            return Finding(fact, None, "its value is not in the text", 0.0)
        span = (start, start + len(symbols)) if symbols else self._span(need.object)
        if _lacks(need.subject, self.mentions_of):
            return Finding(fact, span, "its subject is not named", _PARTLY)
        if _lacks(need.qualifiers, self._places):
            return Finding(fact, span, "a qualifier is not in the text", _PARTLY)
        return Finding(fact, span)

    def _span(self, value: Targets) -> Span | None:
        found = {target: runs for target in value if (runs := self._places(target) or self._mentions[target])}
        said = list(found)
        if not said:
            return None
        # Facts that share a value take its mentions in turn.
        places = found[said[0]]
        run = places[min(self._uses[id(places)], len(places) - 1)]
        self._uses[id(places)] += 1
        starts, ends = zip(run, *(_nearest(found[part], run) for part in said[1:] if part.needed), strict=True)
        return self.words.span((min(starts), max(ends)))


def distinct_runs(lists: Iterable[Sequence[Run]]) -> Iterator[Run]:
    return (run for runs in {id(runs): runs for runs in lists}.values() for run in runs)


def _with_brackets(text: str, start: int, end: int) -> Span:
    unclosed = text.count("(", start, end) - text.count(")", start, end)
    return start - (unclosed < 0 and text[start - 1 : start] == "("), end + (
        unclosed > 0 and text[end : end + 1] == ")"
    )


def _nearest(runs: Sequence[Run], run: Run) -> Run:
    after = bisect_left(runs, run)
    return min(runs[max(after - 1, 0) : after + 1], key=lambda near: abs(near[0] - run[0]))


def _is_inside(run: Run, outer: Run) -> bool:
    return run != outer and outer[0] <= run[0] and run[1] <= outer[1]


def _lacks(targets: Targets, found: Callable[[Target], Sequence[Run]]) -> bool:
    return any(target.needed and not found(target) for target in targets)
