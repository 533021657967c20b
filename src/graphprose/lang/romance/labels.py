"""Predicates whose labels or identifiers are in the language, and the frames that their words make."""

import re
from collections.abc import Sequence
from functools import cached_property

from graphprose.facts.senses import Look
from graphprose.facts.values import Form
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.en.morphology import parts_of_speech
from graphprose.lang.romance.identifiers import Identifiers

_ENGLISH = frozenset(["by", "has", "in", "is", "name", "number", "of", "to", "value"])


class Labels:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._lexicon, self._identifiers = grammar, grammar.lexicon, Identifiers(grammar.lexicon)
        self._linking = grammar.lexicon.lists["prepositions"] - {"a", "sans", "via", "con"}
        self._after_a_subject = re.compile(grammar.lexicon.tables["patterns"]["label_with_subject"])

    @cached_property
    def _frames(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(pattern), frame) for pattern, frame in self._lexicon.tables["label_frames"].items()]

    def is_verb(self, word: str) -> bool:
        """Is it one of those that a label may consist of?"""
        return word.islower() and bool(self._frames[-1][0].fullmatch(word))

    def has_subject(self, label: str) -> bool:
        """A label may open with the class that it is said of: "relation a pour cible"."""
        return bool(self._after_a_subject.fullmatch(label))

    def spelt_by(self, words: Sequence[str]) -> str:
        """ "code postal" and "a pour auteur" are French, though English has each of their words."""
        lower = [each.lower() for each in words]
        if not _ENGLISH.isdisjoint(lower):
            return ""
        is_own = len(words) > 1 and (not self._linking.isdisjoint(lower) or " ".join(lower) in self._lexicon.listed)
        if not is_own and all(map(parts_of_speech, lower)):
            return ""
        label = self._identifiers.label(words)
        return label if self._grammar.is_listed(label) or any(each.fullmatch(label) for each, _ in self._frames) else ""

    def frame(self, label: str, look: Look) -> str:
        """A group named `noun` has to be a noun of known gender, and one named `verb` no listed noun.

        The label of a true value is matched after a plus sign, and that of a false one after a minus sign.
        """
        label = label if label[:2].isupper() else label[:1].lower() + label[1:]
        label = label.partition(" ")[2] if self.has_subject(label) else label
        if look.form is Form.FLAG:
            label = f"{'+' if look.holds else '-'}{label}"
        for pattern, frame in self._frames:
            if match := pattern.fullmatch(label):
                groups = match.groupdict()
                word = self._grammar.noun(groups.get("noun") or "")
                if ("noun" in groups and not word.gender) or self._grammar.is_listed(groups.get("verb") or ""):
                    continue
                if look.form is Form.DATE or not ("{o:when}" in frame or "{o:date}" in frame):
                    return match.expand(frame.replace("ENTRY", self._lexicon.entry(word)))
        return ""
