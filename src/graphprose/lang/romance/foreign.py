"""The article of a name in another language, by the noun that it is built on."""

import re
from pathlib import Path

from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Word
from graphprose.lang.tables import read_table, words_in

_END_OF_HEAD = re.compile(r" (?:of|for|in|at|on|für|über|der|des|van|voor) |, | \(| (?:No\.? ?)?[0-9]")
_LINK = re.compile(r" (?:de|del|della|di|do|da) ")


class ForeignNames:
    def __init__(self, lexicon: Lexicon) -> None:
        tables = read_table(Path(__file__).with_suffix(".toml"))
        self._last, self._first, self._linked, self._compounds = (
            {
                head: Word(head, own[0], "", own[1:] == "p")
                for own, heads in tables[name].items()
                for head in heads.split()
            }
            for name in ("last", "first", "linked", "compounds")
        )
        for article, heads in lexicon.tables["foreign_heads"].items():
            self._last |= {head: lexicon.word(f"{article} {head}") for head in heads.split()}
        self.heads, self.endings = frozenset([*self._last, *map(str.lower, self._first)]), "|".join(self._compounds)
        self._compound = re.compile(f"(?:{self.endings})$")
        self.lists = {name: words_in(words) for name, words in tables["lists"].items()}

    def head(self, text: str) -> str:
        """That of an English name, in lower case."""
        words = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" ")
        is_phrase = len(words) > 1 or " of " in text or " for " in text
        return words[-1].lower() if is_phrase and words[0] != "A" and "The" not in words else ""

    def is_english(self, text: str) -> bool:
        return self.head(text) in self._last

    def word(self, text: str, is_place: bool) -> Word | None:
        words, head = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" "), self.head(text)
        if (
            words[0] in ("The", "A")
            or text[0].islower()
            or (is_place and ", " in text and head in self.lists["in_towns"])
        ):
            return None
        # "University of Texas System" is a system, though "Order of the British Empire" is an order.
        head = "system" if text.endswith(" System") else head
        if word := self._last.get(head):
            return word
        if words[0] in self._linked and _LINK.search(text):
            return self._linked[words[0]]
        if is_place and ", " in text:
            return None
        if " " in text and (word := self._first.get(words[0])):
            return word
        if inner := next((each for each in map(str.lower, words[:-1]) if each in self.lists["inner"]), None):
            return self._last[inner]
        found = next(
            filter(None, (self._compound.search(each.lower()) for each in words if each.istitle() and "-" not in each)),
            None,
        )
        return self._compounds[found[0]] if found and (found.start() or " " in text) else None
