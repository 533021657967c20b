"""Frames for English identifiers that are no nouns, from the words that the lexicon has: `isInDistrict`, `hasLift`."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from graphprose.facts.senses import Look
from graphprose.facts.tracing import untraced
from graphprose.facts.values import Form
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Predicate, Word
from graphprose.lang.en.morphology import singular

_PLACING = re.compile(r"(?:\w+ (?=is ))?(?:is )?(?:located |situated )?in (?:the )?(.+)")


class EnglishPredicates:
    def __init__(self, lexicon: Lexicon, glossed: Callable[[str], Word | None], plural: Callable[[Word], str]) -> None:
        self._lexicon, self._glossed, self._frames = lexicon, glossed, lexicon.tables["identifier_frames"]
        self._plural = plural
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

    def without_its_noun(self, frame: Frame, predicate: Predicate) -> None:
        """ "en el Distrito Centro" needs no "el distrito de" before it."""
        preposition, _, noun = frame.before.partition(" ")
        of = self._lexicon.phrases["of"] + " "
        if (area := self._areas.get(noun)) and predicate.objects.startswith(of) and of not in predicate.objects[1:]:
            words = untraced(predicate.objects).lower().replace(SPACE, " ").split()
            if words[1] in self._lexicon.tables["articles"] and {area, noun.partition(" ")[2]}.intersection(words):
                predicate.before, predicate.objects = preposition, predicate.objects.removeprefix(of)

    @cached_property
    def _areas(self) -> dict[str, str]:
        words = {each: self._glossed(each) for each in sorted(self._lexicon.lists["in_an_area"])}
        return {self._lexicon.entry(word): english for english, word in words.items() if word}

    def _noun(self, english: str) -> Word | None:
        if (word := self._glossed(english)) or not (one := self._glossed(singular(english))):
            return word
        many = self._plural(one)
        return Word(many, one.gender, many, True) if many else None

    def _of_a_flag(self, name: str, holds: bool) -> str:
        """A noun alone says too little: with `pool`, the subject may have one or be one."""
        (verb, _, rest), article = name.partition(" "), ""
        quality = (rest if verb == "is" else name).replace(" ", "_")
        if words := self._lexicon.tables["flags"].get(quality):
            how = "is"
        elif verb == "has" and (word := self._noun(rest)):
            how, words, article = "has", word.text, self._indefinite[(word.gender == "f") + 2 * word.is_plural]
            if words in self._lexicon.lists.get("uncounted", ()):
                article = f"{self._lexicon.phrases['of']} {self._lexicon.entry(word).partition(' ')[0]}"
        elif verb == "is" and (words := self._lexicon.tables["adjectives"].get(rest)):
            how, words = "is", self._frames["adjective"].replace("WORDS", words)
        else:
            return ""
        return str(self._frames[how if holds else how + "_not"].replace("ARTICLE", article).replace("WORDS", words))
