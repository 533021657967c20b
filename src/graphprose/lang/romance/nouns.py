"""Noun phrases whose head comes first, or nearly: their gender, their plural, and the forms for a man and a woman."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Parts, Word
from graphprose.lang.romance.endings import Endings

_REMEMBERED = 50_000
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*(?![\w'’-])")
_SHORTEST_STEM = 3
_MATERIAL = re.compile(r"(?:ous|ary|rphic|canic|tonic|alkali|transition|base|sheet|scrap|noble|earth) (?:rock|metal)$")
_ENGLISH = re.compile(r"^(?:(?!de )\w+ ){1,3}of |^[^(«]*(?:, [^,]+ (?:or|and) |(?<= )[a-z]+ in [A-Z])")


class RomanceNouns:
    def __init__(self, lexicon: Lexicon, endings: Endings) -> None:
        self._lexicon, self._lists, self._endings = lexicon, lexicon.lists, endings
        self._ordinal = re.compile(lexicon.tables["patterns"]["ordinal"])
        self._doublet = re.compile(rf"(.+?)(?: {lexicon.formats.conjunctions['or']} | ?/ ?)(.+)")
        self._preposed = {form for each in self._lists["preposed"] for form in self._forms(each)}
        self._function = self._lists["prepositions"] | self._lists["function"] | self._lists["finite"]
        self.parts: Callable[[str], Parts] = lru_cache(_REMEMBERED)(self._parts)
        self.noun: Callable[[str], Word] = lru_cache(_REMEMBERED)(self._noun)
        self.role: Callable[[Word, str], Word] = lru_cache(_REMEMBERED)(self._role)
        self.is_role: Callable[[str], bool] = lru_cache(_REMEMBERED)(self._is_role)

    def _forms(self, adjective: str) -> list[str]:
        return [self.agreeing(adjective, gender, plural) for gender in "mf" for plural in (False, True)]

    def agreeing(self, adjective: str, gender: str, plural: bool) -> str:
        """An adjective or a participle, from its masculine singular."""
        if " " in adjective:
            return self._each_agreeing(adjective, lambda word: self.agreeing(word, gender, plural))
        word = self._endings.form("feminine", adjective) if gender == "f" else adjective
        return self._endings.form("plural", word) if plural else word

    def _each_agreeing(self, words: str, inflected: Callable[[str], str]) -> str:
        """Words agree up to the first that opens a complement, or that is a name."""
        found = words.split(" ")
        for at, word in enumerate(found):
            if word in self._function or not (word[:1].islower() and _WORD.fullmatch(word)):
                break
            found[at] = word if word in self._lists["invariable"] else inflected(word)
        return " ".join(found)

    def _parts(self, text: str) -> Parts:
        words = text.split(" ")
        start = 0
        while start + 1 < len(words) and self._precedes(words[start], words[start + 1]):
            start += 1
        rest = " ".join(words[start:])
        head = _WORD.match(rest)
        is_function = head and head[0].lower() in self._function and not (start or head[0].istitle())
        takes_object = not set(words[start + 1 : start + 2]).isdisjoint(self._lists.get("opening_an_object", ()))
        if (
            not head
            or is_function
            or (takes_object and not self.entry(head[0]))
            or words[-1] in self._lists["prepositions"]
        ):
            return Parts((), "", text)
        return Parts(tuple(words[:start]), head[0], rest[head.end() :])

    def _precedes(self, word: str, following: str) -> bool:
        is_modifier = word.lower() in self._preposed or self._ordinal.fullmatch(word)
        return bool(is_modifier and following not in self._function and _WORD.match(following))

    @cached_property
    def _feminines(self) -> dict[str, str]:
        """Of each listed noun for a person."""
        pairs = (each.partition("/") for each in self._lists["roles"])
        return {one: other or self._endings.form("feminine_role", one) for one, _, other in pairs}

    @cached_property
    def _masculines(self) -> dict[str, str]:
        return {feminine: masculine for masculine, feminine in self._feminines.items()}

    def entry(self, head: str) -> Word | None:
        """A single noun as it is listed, or the plural of one."""
        if word := self._singular_entry(head):
            return word
        for singular in (head[:-1], head[:-2], self._endings.form("singular", head)):
            word = self._singular_entry(singular)
            if word and head.lower() == (word.plural or self._endings.form("plural", word.text)).lower():
                return Word(head, word.gender, head, True)
        return None

    def _singular_entry(self, head: str) -> Word | None:
        listed, lower = self._lexicon.listed, head.lower()
        if word := listed.get(head) or listed.get(lower):
            return word
        return Word(lower, "m") if lower in self._feminines else Word(lower, "f") if lower in self._masculines else None

    def _noun(self, text: str) -> Word:
        if word := self._lexicon.listed.get(text):
            return word
        if _ENGLISH.search(text):
            return Word(text)
        head = self.parts(text).head
        if not self.entry(head) and not text.endswith(" music") and (word := self.borrowed(text)):
            return word
        first = head.partition("-")[0]
        is_common = self.entry(head) or (self._is_phrase(text) and self._endings.feature("gender", head))
        if is_common and text.startswith(head) and head.istitle() and head not in self._lexicon.listed:
            text = text[0].lower() + text[1:]
        word = self.entry(head) or (self.entry(head.partition("-")[2]) if first in self._lists["prefixes"] else None)
        if word := word or (self.entry(first) if first in self._lists["compounding"] else None):
            return Word(text, word.gender, text if word.is_plural else "", word.is_plural)
        if head.endswith("s") and "-" not in head and (gender := self._endings.feature("plural_gender", head)):
            return Word(text, gender, text, True)
        return Word(text, self._endings.feature("gender", head) if head and "-" not in head else "")

    def _is_phrase(self, text: str) -> bool:
        """Does its head go on in lower case? So does a Latin name, such as "Ipomoea batatas"."""
        _, head, rest = self.parts(text)
        following = rest[1:].partition(" ")[0]
        is_latin = head.endswith(("a", "o", "um")) and following not in self._function and following[-1:] != head[-1:]
        return following[:1].islower() and not is_latin

    def borrowed(self, text: str) -> Word | None:
        """The English name of a style of music serves as it is, in the masculine."""
        style = text.removesuffix(" music")
        *before, last = re.split("[ -]", style.lower())
        if len(before) > 2 or "," in text or not style or _MATERIAL.search(style.lower()):
            return None
        style = style if style[1:2].isupper() else style[0].lower() + style[1:]
        if last in self._lists["styles"]:
            return Word(style, "m")
        music = self._lexicon.translated("music") if text.endswith(" music") else None
        return music and music._replace(text=f"{music.text} {style}")

    def plural(self, word: Word) -> str:
        modifiers, head, rest = self.parts(word.text)
        if word.plural or not head:
            return word.plural
        entry = self.entry(head)
        own = entry.plural if entry else ""
        if not own and "-" in head:
            return ""
        before = [self._endings.form("plural", each) if each in self._preposed else each for each in modifiers]
        after = self._each_agreeing(rest[1:], lambda each: self._endings.form("plural", each))
        return " ".join([*before, own or self._endings.form("plural", head)]) + rest[:1] + after

    def _is_role(self, text: str) -> bool:
        head = self.parts(text).head.lower()
        if head in self._feminines or head in self._masculines or self._pair(text):
            return True
        return bool(head and not self.entry(head) and self._endings.feature("role", head))

    def is_function(self, word: str) -> bool:
        return word in self._function

    def is_epicene(self, head: str) -> bool:
        """Is it a noun for a person that is the same for a man and a woman?"""
        if head in self._feminines:
            return self._feminines[head] == head
        return self._endings.feature("role", head) == "mf" and not self.entry(head)

    def in_both_forms(self, text: str) -> str:
        """A role of someone whose gender is unknown: "chanteur ou chanteuse d'opéra"."""
        if self._pair(text) or self.parts(text).head in self._lists.get("gendered", ()):
            return text
        masculine, feminine = text.split(" "), self.role(Word(text, "m"), "f").text.split(" ")
        while masculine and masculine[-1] == feminine[-1]:
            masculine.pop()
            feminine.pop()
        if not masculine:
            return text
        shared = text.split(" ")[len(masculine) :]
        return " ".join([*masculine, self._lexicon.formats.conjunctions["or"], *feminine, *shared])

    def _pair(self, text: str) -> tuple[str, str] | None:
        """A label may give both forms: "joueur ou joueuse de tennis"."""
        if not (doublet := self._doublet.fullmatch(text)):
            return None
        one, other = doublet[1].split(" "), doublet[2].split(" ")
        if one[0] in self._masculines and self._masculines[one[0]] == other[0] != one[0]:
            return " ".join(other), " ".join(one + other[len(one) :])
        is_derived = one[0][:_SHORTEST_STEM] == other[0][:_SHORTEST_STEM] and other[0][-1] in "ae"
        if self._feminines.get(one[0]) != other[0] and not (is_derived and not self._lexicon.listed.get(other[0])):
            return None
        # What follows the second form belongs to both, and an adjective in it is masculine or ends both ways.
        return " ".join(one + other[len(one) :]), " ".join(other)

    def _role(self, word: Word, gender: str) -> Word:
        if pair := self._pair(word.text):
            return Word(pair[gender == "f"], gender)
        modifiers, head, rest = self.parts(word.text)
        if self.is_epicene(head) and gender == "m":
            return word._replace(gender="m")
        is_masculine = head in self._feminines or (head not in self._masculines and self._noun(head).gender != "f")
        if gender != "f" or not (is_masculine and self.is_role(word.text)):
            return word
        before = [self.agreeing(each, "f", False) if each in self._preposed else each for each in modifiers]
        feminine = self._feminines.get(head) or self._endings.form("feminine_role", head)
        return Word(" ".join([*before, feminine]) + rest[:1] + self._each_agreeing(rest[1:], self._feminine), "f")

    def _feminine(self, word: str) -> str:
        """After the noun for a role comes an adjective, or a second such noun."""
        return self._feminines.get(word) or (word if self.entry(word) else self.agreeing(word, "f", False))
