"""Noun phrases that a template can decline."""

from graphprose.lang import Language


class Phrase:
    """A noun phrase, or several joined by a word. A template asks for a case as in `{target:of}`."""

    __slots__ = ("_joint", "_parts", "_words")

    def __init__(self, language: Language, *parts: str, joint: str = "") -> None:
        self._words, self._parts, self._joint = language.link_words, parts, joint

    def __format__(self, case: str) -> str:
        return self._joint.join([self._words.decline(part, case) for part in self._parts] if case else self._parts)
