"""What sort of thing a name stands for, such as a dish or a team, as its class or the senses around it show."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

from graphprose.facts.values import Name
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.tables import read_table
from graphprose.meaning.messages import Message

VAGUE = ("regional", "site")


def _by_member(table: dict[str, str]) -> dict[str, str]:
    return {each.replace("_", " "): sort for sort, members in table.items() for each in members.split()}


class Sorts:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._nouns = grammar, _by_member(grammar.lexicon.tables["sorts"])
        senses = read_table(Path(__file__).with_suffix(".toml"))
        self._subjects, self._objects = _by_member(senses["subjects"]), _by_member(senses["objects"])
        self.recalling, self._marks = _by_member(senses["recalling"]), _by_member(senses["names"])
        self.of_noun: Callable[[str], str] = lru_cache(8192)(self._of_noun)

    def by_senses(self, subject_of: Iterable[str], object_of: Iterable[str]) -> str:
        """Senses that disagree show nothing."""
        sorts = {*map(self._subjects.get, subject_of), *map(self._objects.get, object_of)} - {None}
        if "car" in sorts:
            sorts.discard("vehicle")
        for vague in VAGUE:
            if len(sorts) > 1:
                sorts.discard(vague)
        return (len(sorts) == 1 and sorts.pop()) or ""

    def by_name(self, name: Name) -> str:
        first, *others = name.text.split(" ")
        marks = (name.gloss, *others[-1:], first) if others else (name.gloss,)
        return next(filter(None, map(self._marks.get, marks)), "")

    def of_value(self, message: Message) -> str:
        return (self._subjects if message.inverse else self._objects).get(message.sense.id, "")

    def _of_noun(self, text: str) -> str:
        """By the whole noun, or else its head, or else its last word, which is the head of a borrowed one."""
        if self._grammar.capitalises_nouns and self._grammar.is_listed(text):
            head = self._grammar.head(text)
            text = head if head.lower() in self._nouns else self._grammar.last_part(head)
        text, nouns = text.lower(), self._nouns
        if self._grammar.is_listed(text) and (head := self._grammar.head(text)):
            return nouns.get(text) or nouns.get(head, "")
        return nouns.get(text.rpartition(" ")[2], "")
