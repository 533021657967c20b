"""Comments, descriptions and definitions, which their authors write as sentences or as parts of one."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import cast

from graphprose.facts.values import Name, Text
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.notation import AS_IT_STANDS, Slot
from graphprose.meaning.messages import Message
from graphprose.planning.plans import Shape

NOTES = frozenset(["definition", "description", "passage", "scopeNote", "termDefinition"])
_STANDING = Frame(**AS_IT_STANDS)
_FIRST_CLAUSE = re.compile(r"[,;:]|(?<=[^\W\d_]{4})\. ")
_BRACKET = re.compile(r" ?\([^()]*\)")


class Notes:
    def __init__(self, grammar: Grammar, nouns: Nouns) -> None:
        self._grammar, self._lists, self._nouns = grammar, grammar.lexicon.lists, nouns
        self._continuing: Callable[[str], Frame] = lru_cache(256)(_continuing)

    def frame(self, message: Message) -> Frame | None:
        """None for a note that has to be quoted."""
        value, subject = message.value, message.subject
        is_prose = type(value) in (Text, Name) and not (cast(Text, value).language or message.entity)
        if not is_prose or message.arguments or not self._is_impersonal(value.text):
            return None
        # An entry's description that could not open it may name an office that has ended.
        is_trusted = subject.name and not (subject.encyclopedic or message.sense.id == "scopeNote")
        if is_trusted and (found := self._grammar.continuation(value.text, subject.kind)):
            return self._continuing(found[0])
        return _STANDING if self._is_sentence(value.text) else None

    def _is_impersonal(self, text: str) -> bool:
        """In the language of the text, and in nobody's own voice."""
        words = text.lower().split()
        is_english = self._nouns.is_english(text) and not self._grammar.is_own_prose(words)
        return self._lists["personal"].isdisjoint(words) and not (is_english or "?" in text or "!" in text)

    def _is_sentence(self, text: str) -> bool:
        opening = _FIRST_CLAUSE.split(_BRACKET.sub("", text[:400]), maxsplit=1)[0].split()
        return (text[0].isupper() or text.endswith(".")) and self._grammar.has_main_verb(opening)


def _continuing(verb: str) -> Frame:
    return Frame(shape=Shape.VERB, wording=("note", verb), verb=verb, slot=Slot.TEXT, timeless=True, is_note=True)
