"""Names and other text. Case, accents, punctuation and spacing may vary, and a bracket may be left out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from graphprose.checking.short_forms import ShortForms
from graphprose.checking.spoken import per_language
from graphprose.checking.target import Leftovers, Target
from graphprose.checking.words import LISTS, Run, Words, singular

_BRACKET = re.compile(r"\([^()]*\)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "å": "aa", "Å": "Aa"})
_WITHIN_LIST = (" ", ", ", "-")
_HYPHENED_CODE = re.compile(r"[0-9]+(?:-[0-9]+){2,}(?:-?X)?")


class Name(Target):
    def __init__(self, spellings: Iterable[str]) -> None:
        self._spellings = [_spelling(spelling) for spelling in dict.fromkeys(spellings)]
        self.vocabulary = frozenset(key for spelling in self._spellings for key in spelling.words.keys)

    def initials(self) -> Iterable[str]:
        return (letters for each in self._spellings for letters in (each.short_forms.initials, each.initials))

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.merged([spelling.find(words, exact) for spelling in self._spellings])

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        found = (spelling.short_forms.piece_together(words, leftovers, exact) for spelling in self._spellings)
        listed = () if exact else (spelling.in_list(words) for spelling in self._spellings)
        return next(filter(None, chain(found, listed)), [])

    def synonyms(self, words: Words) -> list[Run]:
        return words.merged([runs for each in self._spellings for runs in each.short_forms.synonyms(words)])

    def fragments(self, words: Words) -> list[Run]:
        return words.merged([runs for each in self._spellings for _, runs in each.short_forms.stand_ins(words)])


class Licence(Name):
    """Words that a text may use and need not, such as those of a predicate."""

    needed = False

    def find(self, words: Words, exact: bool) -> list[Run]:
        return []


class Address(Target):
    """A URL, an e-mail address or a code. Its only short form is the one without a scheme."""

    def __init__(self, address: str) -> None:
        self._addresses = address, re.sub(r"^[a-z]+:(?://(?:www\.)?)?", "", address)

    @cached_property
    def _forms(self) -> list[str]:
        return ["".join(Words(address).keys) for address in self._addresses]

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.merged(map(words.find, self._forms))


class _Spelling:
    def __init__(self, text: str) -> None:
        self.words = words = Words(text)
        whole = range(len(words))
        aside = {index for bracket in _BRACKET.finditer(text) for index in range(*words.run(bracket.span()))}
        self._aside = aside if len(aside) < len(words) else set()
        kept = [index for index in whole if index not in self._aside]
        bare = kept[1:] if len(kept) > 1 and words.keys[0] == LISTS.article else kept
        self._forms = {"".join(words.keys[index] for index in form): form for form in (whole, kept, bare)}
        if not text.isascii() or _HYPHENED_CODE.fullmatch(text.strip('"')):
            respelt = text.replace("-", "") if text.isascii() else text.translate(_UMLAUTS)
            self._forms.setdefault("".join(Words(respelt).keys), whole)

    @cached_property
    def short_forms(self) -> ShortForms:
        return ShortForms(self.words, self._aside)

    @cached_property
    def initials(self) -> str:
        return "".join(key[0] for key in self.words.keys)

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.remembered((_Spelling, self.words.text, exact), lambda: sorted(set(self._find(words, exact))))

    def _find(self, words: Words, exact: bool) -> Iterator[Run]:
        for joined, form in self._forms.items():
            for run in words.find(joined):
                if words.means(run, self.words.text) and (not exact or self._has_same_letters(form, words, run)):
                    yield run

    def in_list(self, words: Words) -> list[int]:
        """Its words in a list whose last item has the noun for all: "leek" in "leek, olive or onion topping"."""
        *own, noun = self.words.keys or [""]
        for start, end in words.find("".join(own)):
            is_listed = words.gap(end) == ", " or words.key(end) in LISTS.list_words
            for index in range(end, len(words)) if is_listed else ():
                if words.gap(index) not in _WITHIN_LIST or words.keys[index] in LISTS.function - LISTS.list_words:
                    break
                if singular(words.keys[index]) == singular(noun):
                    return list(range(start, end))
        return []

    def _has_same_letters(self, form: Sequence[int], words: Words, run: Run) -> bool:
        both_plain = self.words.text.isascii() and words.text.isascii()
        return both_plain or self.words.letters(form) == words.letters(range(*run))


_spelling = per_language(_Spelling)
