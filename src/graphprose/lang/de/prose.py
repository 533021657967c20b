"""What a German note or description is: a sentence, one without its subject, or a phrase."""

import re
from collections.abc import Sequence
from itertools import pairwise

from graphprose.facts.kinds import Kind
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Determiner, Link, Phrase
from graphprose.lang.de.declension import Declension
from graphprose.lang.de.nouns import GermanNouns
from graphprose.lang.de.verbs import Verbs
from graphprose.meaning.messages import Referent

_ARTICLES = ("der", "die", "das", "ein", "eine")
_OPENS_A_QUESTION = ("ist", "sind", "war", "wird", "wurde", "hat", "kann", "muss", "soll", "darf", "gibt")
_FIRST_CLAUSE = re.compile(r"[,;:(]|\. | [-–] ")
_BRACKET = re.compile(r" ?\([^()]*\)")
_PLACE = re.compile(r" (?:in|im|am|an|auf)(?: (?:de[mnrs]|in|im|am|an|von|[A-ZÄÖÜ][\w-]*,?))+")


class Prose:
    def __init__(self, lexicon: Lexicon, nouns: GermanNouns, verbs: Verbs, declension: Declension) -> None:
        self._lists, self._nouns, self._verbs, self._declension = lexicon.lists, nouns, verbs, declension
        self._classing, self._contents = tuple(self._lists["classing"]), tuple(self._lists["contents"])

    def has_main_verb(self, words: Sequence[str]) -> bool:
        """A verb at the end of its clause is a participle or an infinitive, and so is one after "zu"."""
        return any(
            before != "zu" and (self._verbs.is_finite(word, True) and after not in ("von", "vom", "durch"))
            for (before, word), after in zip(pairwise(words), words[2:], strict=False)
        ) or not self._lists["finite"].isdisjoint(words[1:])

    def continuation(self, note: str, kind: Kind | None) -> tuple[str, str] | None:
        first, _, rest = note.partition(" ")
        verb, opening = first.lower(), _FIRST_CLAUSE.split(_BRACKET.sub("", note), maxsplit=1)[0].split()
        if not rest or kind is Kind.PERSON or self.has_main_verb(opening):
            return None
        if self._verbs.is_finite(verb) and verb not in _OPENS_A_QUESTION and not self._nouns.entry(first):
            return verb, rest
        has_article = verb in _ARTICLES
        word = self._nouns.noun((rest if has_article else note).removesuffix("."))
        head = self._nouns.parts(word.text).head.lower()
        # "Die Liste, die Bo führt, ist lang" has its verb after a comma.
        resumes = any(self._verbs.is_finite(each.partition(" ")[0], True) for each in note.split(", ")[1:])
        if kind is Kind.TERM or resumes or not word.gender:
            return None
        if head.endswith(self._contents) and kind is Kind.WORK and word.is_plural:
            return "enthält", f"{verb} {rest}" if has_article else word.text
        if not head.endswith(self._classing) or word.is_plural:
            return None
        phrase = Phrase(word.text, (), Determiner.INDEFINITE, word.gender, is_common=True)
        return "ist", f"{verb} {rest}" if has_article else self._nominative(phrase)

    def _nominative(self, phrase: Phrase) -> str:
        return self._declension.governed(Link(), [phrase])[0].replace(SPACE, " ")

    def placement(self, description: str, subject: Referent) -> str:
        if subject.kind is not Kind.PLACE or not subject.name:
            return ""
        head, _, rest = description.partition(" ")
        is_named = head in subject.name.text.replace("-", " ").split(" ")
        return rest if is_named and _PLACE.fullmatch(" " + rest) else ""
