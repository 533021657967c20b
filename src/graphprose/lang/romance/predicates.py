"""Frames for English identifiers that are no nouns, from the words that the lexicon has: `isInDistrict`, `hasLift`."""

import re
from collections.abc import Callable, Sequence

from graphprose.facts.senses import Look
from graphprose.facts.values import Form
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Word

_PLACING = re.compile(r"(?:\w+ (?=is ))?(?:is )?(?:located |situated )?in (?:the )?(.+)")


class EnglishPredicates:
    def __init__(self, lexicon: Lexicon, glossed: Callable[[str], Word | None]) -> None:
        self._lexicon, self._glossed, self._frames = lexicon, glossed, lexicon.tables["identifier_frames"]
        self._indefinite: list[str] = lexicon.tables["determiners"]["indefinite"].split("|")

    def frame(self, words: Sequence[str], look: Look) -> str:
        name = " ".join(words).lower()
        if look.form is Form.FLAG:
            return self._of_a_flag(name, look.holds)
        found = _PLACING.fullmatch(name) if look.form is Form.NAME else None
        if not (found and (word := self._glossed(found[1]))):
            return ""
        how = next((each for each in ("in_an_area", "in_a_site") if found[1] in self._lexicon.lists[each]), "")
        return self._frames[how].replace("NOUN", self._lexicon.entry(word)) if how else ""

    def _of_a_flag(self, name: str, holds: bool) -> str:
        """A noun alone says too little: with `pool`, the subject may have one or be one."""
        (verb, _, rest), article = name.partition(" "), ""
        quality = (rest if verb == "is" else name).replace(" ", "_")
        if words := self._lexicon.tables["flags"].get(quality):
            how = "is"
        elif verb == "has" and (word := self._glossed(rest)):
            how, words, article = "has", word.text, self._indefinite[(word.gender == "f") + 2 * word.is_plural]
        elif verb == "is" and (words := self._lexicon.tables["adjectives"].get(rest)):
            how, words = "is", words + "*"
        else:
            return ""
        return str(self._frames[how if holds else how + "_not"].replace("ARTICLE", article).replace("WORDS", words))
