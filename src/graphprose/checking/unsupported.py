"""The names and numbers in a text that no fact accounts for."""

import re
import string
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import groupby

from graphprose.checking.aliases import are_related, is_generic, national_words
from graphprose.checking.amounts import unit_named
from graphprose.checking.search import distinct_runs
from graphprose.checking.short_forms import stretches_of
from graphprose.checking.spoken import spoken
from graphprose.checking.target import Target
from graphprose.checking.verdict import Unsupported
from graphprose.checking.words import LISTS, NUMBER, Run, Words, number_key, root, singular
from graphprose.facts import Entity, Fact, Paragraph

_LARGEST_SPELT = 9
_OPENS_SENTENCE = re.compile(r"[.!?:…\n\"“•*]|\s[-–—]\s")


class _SupportedWords:
    """All that the facts entitle a text to say. It is gathered only if some word needs it."""

    def __init__(self, targets: Sequence[Target], taken: Collection[int]) -> None:
        self._targets, self._taken = targets, taken

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset().union(*(target.vocabulary for target in self._targets))

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for key in self.keys:
            for stem in {root(key), singular(key)}:
                found.setdefault(stem, []).append(key)
        return found

    def has_word(self, words: Words, index: int) -> bool:
        key = words.keys[index]
        if key in self.keys or key + words.key(index + 1) in self.keys or words.key(index - 1) + key in self.keys:
            return True
        if any(are_related(key, known) for stem in (root(key), singular(key)) for known in self._by_stem.get(stem, ())):
            return True
        if acronym := words.acronym_at.get(index):
            return acronym in self.keys or acronym in self._acronyms
        return len(key) == 1 and key in self._acronyms

    def is_changed_part(self, words: Words, index: int) -> bool:
        """Where every noun has a capital, a word shows itself a name by standing beside the rest of one: Eva Holm."""
        if not words.word(index).istitle() or is_generic(words.keys[index]):
            return False
        if words.gap(index) == " " and self._is_part(words, index - 1) and _opens(words, index - 1):
            return True
        is_bare = _opens(words, index) or words.key(index - 1) in LISTS.before_names
        return is_bare and words.gap(index + 1) == " " and self._is_part(words, index + 1)

    def _is_part(self, words: Words, index: int) -> bool:
        key = words.key(index)
        return (
            key in self.keys and key not in LISTS.function and index not in self._taken and words.word(index).istitle()
        )

    @cached_property
    def _acronyms(self) -> set[str]:
        initials = {letters for target in self._targets for letters in target.initials()}
        return {acronym for letters in initials for acronym in stretches_of(letters)}


def find_strangers(words: Words, taken: Collection[int], targets: Sequence[Target], facts: Sequence[Fact]) -> set[int]:
    """The names and numbers that are not `taken` by a value said in full, and that no target accounts for."""
    supported = _SupportedWords(targets, taken)
    # Most texts have none even before the slower ways of accounting for a word are tried.
    if not _strangers(words, taken, supported):
        return set()
    runs = distinct_runs(runs for target in targets for runs in (target.find(words, False), target.fragments(words)))
    strangers = _strangers(words, {*taken, *(index for run in runs for index in range(*run))}, supported)
    return strangers - _counting(words, strangers, facts)


def _strangers(words: Words, known: Collection[int], supported: _SupportedWords) -> set[int]:
    strangers = set()
    for index, key in enumerate(words.keys):
        if index in known or (key in LISTS.function and key not in LISTS.months):
            continue
        if key[0] == NUMBER:
            if _is_number(words, index) and key not in supported.keys:
                strangers.add(index)
        elif _is_name(words, index, known) or (LISTS.before_names and supported.is_changed_part(words, index)):
            strangers.update([] if supported.has_word(words, index) else [index])
    return strangers


def in_place_of_names(words: Words, draft: Paragraph) -> set[int]:
    """Where every noun has a capital: new ones that stand between the same words as a name of the draft does."""
    own, terms = Words(draft.text), {end.term for said in draft.facts for end in (said.fact.subject, said.fact.object)}
    names = {"".join(Words(name).keys) for term, name in draft.names.items() if term in terms}
    settings = {_setting(own, run) for name in names for run in own.find(name)}
    found: set[int] = set()
    for is_noun, group in groupby(
        range(len(words)), lambda at: _is_noun(words, at) and words.keys[at] not in own.positions
    ):
        run = list(group)
        found.update(run if is_noun and _setting(words, (run[0], run[-1] + 1)) in settings else ())
    return found


def _is_noun(words: Words, index: int) -> bool:
    return words.word(index).istitle() and words.keys[index] not in LISTS.function and not is_generic(words.keys[index])


def _setting(words: Words, run: Run) -> tuple[str, ...]:
    return tuple(words.key(at) for at in (run[0] - 2, run[0] - 1, run[1], run[1] + 1))


def _counting(words: Words, strangers: Iterable[int], facts: Sequence[Fact]) -> set[int]:
    """The numbers that count a predicate's values or subjects, or that tell blank nodes apart: "the third offer"."""
    values = Counter((fact.subject, fact.predicate) for fact in facts)
    subjects = Counter((fact.predicate, fact.object) for fact in facts)
    terms = (term for fact in facts for term in (fact.subject, fact.object))
    blanks = len({term.term for term in terms if isinstance(term, Entity) and term.blank})
    counts = set(map(number_key, {*values.values(), *subjects.values(), *range(blanks + 1)} - {0, 1}))

    def is_counting(key: str, word: str) -> bool:
        if blanks and (word in LISTS.ordinals or word.lstrip(string.digits) in LISTS.ordinal_suffixes):
            return True
        # A writer who counts things spells out a small number, so "3" is more likely a changed figure.
        return key in counts and (not word.isdigit() or int(word) > _LARGEST_SPELT)

    return {index for index in strangers if is_counting(words.keys[index], words.word(index))}


def _is_number(words: Words, index: int) -> bool:
    word = words.word(index)
    if word[0].isalpha():
        return word.lower() not in LISTS.idiomatic
    # The power in km2 is no amount.
    return not (word in ("2", "3") and index and not words.gap(index) and unit_named(words.keys[index - 1]))


def _is_name(words: Words, index: int, known: Collection[int]) -> bool:
    word, key = words.word(index), words.keys[index]
    # Where every noun has a capital, one that is not known may be a paraphrase, and is left to be unplaced.
    if word.islower() or not word[0].isalpha() or not LISTS.capitals_show_names:
        return False
    if unit_named(key) and any(words.key(index - back)[:1] == NUMBER for back in (1, 2)):
        return False
    if is_generic(key):
        # Alone it is a title or a kind. After another loose capital it is part of a name: the National Museum.
        before = index - 1
        follows = index and words.gap(index) == " " and before not in known and words.keys[before] not in LISTS.function
        return bool(follows and words.word(before).istitle() and not _opens_as_ordinary(words, before))
    return not _opens_as_ordinary(words, index)


def _opens(words: Words, index: int) -> bool:
    return not index or _OPENS_SENTENCE.search(words.gap(index)) is not None


def _opens_as_ordinary(words: Words, index: int) -> bool:
    """Whether a word has its capital only because a sentence starts with it."""
    key = words.keys[index]
    if not _opens(words, index) or not words.word(index).istitle():
        return False
    if singular(key) in national_words() or (key in LISTS.months and key not in LISTS.function):
        return False
    return key in LISTS.function or spoken().stemming.is_ordinary(key)


def phrases(words: Words, strangers: Iterable[int], taken: Collection[int]) -> list[Unsupported]:
    """Each stranger with the rest of its name: "Alan Shepard", and not "Shepard"."""
    found: list[Unsupported] = []
    end = 0
    for index in sorted(strangers):
        if index < end:
            continue
        start, floor, end = index, end, index + 1
        is_number = words.keys[index][0] == NUMBER
        while start > floor and _continues(words, start - 1, start, is_number, taken):
            start -= 1
        while end < len(words) and _continues(words, end, end, is_number, taken):
            end += 1
        span = words.span((start, end))
        found.append(Unsupported(words.text[slice(*span)], span, "number" if is_number else "name"))
    return found


def _continues(words: Words, index: int, gap: int, is_number: bool, taken: Collection[int]) -> bool:
    key, between = words.keys[index], words.gap(gap)
    if is_number or key[0] == NUMBER:
        return not between and (key[0] == NUMBER or words.word(index).isupper())
    initial = len(words.keys[gap - 1]) == 1
    joined = between in ("", " ", "-", "'", "’") or (initial and between in (".", ". "))
    return (
        joined
        and index not in taken
        and words.word(index)[0].isupper()
        and (key not in LISTS.function or len(key) == 1)
    )
