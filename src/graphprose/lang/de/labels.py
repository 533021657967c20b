"""The frame for a predicate whose German label is no noun, as "gehört zu" and "wird betrieben von" are."""

import re
from collections.abc import Sequence

from graphprose.facts.senses import Look
from graphprose.facts.values import Form
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.de.nouns import GermanNouns
from graphprose.lang.de.verbs import Verbs
from graphprose.lang.en.morphology import parts_of_speech

_PARTICIPLE = re.compile(
    r"(?:[a-zäöüß]*ge|be|ver|er|ent|zer|emp|über|unter|um|hinter)[a-zäöüß]{2,}(?:t|en)|[a-zäöüß]+iert"
)
_ADJECTIVE = re.compile(r"[a-zäöüß]+(?:ig|lich|isch|bar|los|end|iv|ent|ant|ibel|al|är|log)|verwandt|bekannt|gleich")
_AUXILIARIES = ("ist", "wird", "wurde", "war")
_OF_A_DATE = {
    "am": "{o:when}",
    "um": "{o:when}",
    "im": "{o:when}",
    "ab": "ab {o}",
    "bis": "bis {o}",
    "seit": "seit {o}",
}
_LINKS = frozenset("als an auf aus bei durch für gegen in mit nach über unter von vor zu".split())  # noqa: SIM905
_SPELT_OUT = (("ae", "ä"), ("oe", "ö"), ("ue", "ü"))


class Labels:
    def __init__(self, lexicon: Lexicon, nouns: GermanNouns, verbs: Verbs) -> None:
        self._lexicon, self._lists, self._nouns, self._verbs = lexicon, lexicon.lists, nouns, verbs

    def frame(self, label: str, look: Look) -> str:
        """Empty if there is no safe one."""
        words = label.replace("beinhaltet in", "enthalten in").split(" ")
        first = words[0].lower()
        is_verbal = self._verbs.is_finite(first) or (words[1:] and words[-1] in _LINKS | _OF_A_DATE.keys())
        if is_verbal and not self._nouns.entry(words[0]) and (self._verbs.is_finite(first) or _is_predicative(first)):
            words[0] = first
        if look.form is Form.FLAG:
            return self._of_a_flag(words, look.holds)
        if look.form is Form.DATE and words[-1] in _OF_A_DATE:
            return self._predicative(words[:-1], _OF_A_DATE[words[-1]], is_event=look.past)
        if words[0] == "hat" and (word := self._nouns.noun(" ".join(words[1:]))).gender and words[-1] not in _LINKS:
            return "+" * (look.form is Form.NAME and not word.is_plural) + self._lexicon.entry(word)
        if look.form is not Form.NAME:
            return ""
        return self._with_link(words[:-1], words[-1]) if words[1:] and words[-1] in _LINKS else self._transitive(words)

    def _with_link(self, words: list[str], link: str) -> str:
        takes_accusative = f"{words[-1]} {link}" in self._lists["with_accusative"]
        takes_accusative |= link == "auf" and self._lists["resting"].isdisjoint(words)
        hole = f"{link}{'+A' * takes_accusative} {{o}}"
        rest = words[1:] if words[0] in ("ist", "war") else words
        # "ist teilweise im Besitz von".
        noun = rest[-1:] if rest[-2:-1] in (["in"], ["im"]) and words[0] == "ist" else rest and _without_article(rest)
        if rest and link in ("von", "für", "zu") and self._nouns.parts(" ".join(noun)).head:
            verb = words[0] if words[0] == "war" else "ist"
            return f"{{s}} {verb} {' '.join(rest)} {'+G {o}' if link == 'von' else hole}"
        # "basiert" and "gehört" look like participles.
        is_active = link not in ("von", "durch") and words[0] in self._lists["intransitive"]
        if not is_active and (passive := self._predicative(words, hole, words[-1] in self._lists["completed"])):
            return passive
        if self._verbs.is_finite(words[0]) and words[0] not in _AUXILIARIES:
            if words[-1] in self._lists["particles"] and len(words) == 2:
                return f"{{s}} {words[0]} {hole} {words[1]}"
            return f"{{s}} {' '.join(words)} {hole}" if len(words) <= 3 else ""
        return ""

    def _predicative(self, words: list[str], hole: str, is_event: bool) -> str:
        """ "wird betrieben von", "zuletzt geändert am", "zuständig für"."""
        verb, rest = (words[0], words[1:]) if words and words[0] in _AUXILIARIES else ("", words)
        if not (0 < len(rest) <= 2 and _is_predicative(rest[-1]) and all(map(str.islower, rest))):
            return ""
        if rest[1:] and self._verbs.is_finite(rest[0]):
            return ""
        is_done = not _ADJECTIVE.fullmatch(rest[-1]) and rest[-1] not in self._lists["states"]
        by_agent = hole.startswith(("von ", "durch "))
        verb = verb or ("ist" if not is_done else "wurde" if is_event else "wird" if by_agent else "ist")
        return f"{{s}} {verb} {hole} {' '.join(rest)}"

    def _transitive(self, words: list[str]) -> str:
        verb, noun = words[0], " ".join(words[1:])
        if not self._verbs.is_finite(verb) or verb in _AUXILIARIES or (verb == "hat" and not noun):
            return ""
        if not noun or noun in self._lists["particles"]:
            return f"{{s}} {verb} {'+D ' * (verb in self._lists['with_dative'])}{{o}} {noun}".rstrip()
        is_noun = noun[0].isupper() and " " not in noun and verb not in self._lists["intransitive"]
        return f"{{s}} {verb} {{o}} als {noun}" if is_noun else ""

    def _of_a_flag(self, words: list[str], holds: bool) -> str:
        rest = words[1:] if words[0] == "ist" else [each.lower() for each in words]
        is_state = len(rest) == 1 and (_is_predicative(rest[0]) or (words[0] == "ist" and rest[0].islower()))
        return f"{{s}} ist {'nicht ' * (not holds)}{rest[0]}" if is_state and not self._nouns.entry(words[-1]) else ""

    def of_identifier(self, words: Sequence[str]) -> str:
        """`gehoertZu` and `hatAnsprechpartner`, with the umlauts and the capitals that they leave out."""
        if all(parts_of_speech(each.lower()) for each in words):
            return ""
        spelt = [self._respelt(each.lower()) for each in words]
        is_verbal = self._verbs.is_finite(spelt[0]) or (spelt[-1] in _LINKS | _OF_A_DATE.keys() and len(spelt) > 1)
        if all(spelt) and is_verbal:
            return " ".join(spelt)
        if len(spelt) == 2 and all(each.istitle() for each in spelt):
            return "-".join(spelt)
        return spelt[0] if len(spelt) == 1 and spelt[0].istitle() else ""

    def _respelt(self, word: str) -> str:
        """Empty for what is no German word."""
        with_umlauts = word
        for plain, umlaut in _SPELT_OUT:
            with_umlauts = re.sub(f"(?<![aeq]){plain}", umlaut, with_umlauts)
        for each in (with_umlauts, with_umlauts.replace("ss", "ß"), word):
            if each in self._lists["function"] or each in _OF_A_DATE or self._verbs.is_finite(each):
                return each
            if self._nouns.noun(each.capitalize()).gender:
                return each.capitalize()
        return with_umlauts if _is_predicative(with_umlauts) else ""


def _is_predicative(word: str) -> bool:
    return bool(_PARTICIPLE.fullmatch(word) or _ADJECTIVE.fullmatch(word))


def _without_article(words: list[str]) -> list[str]:
    return words[1:] if words[0] in ("ein", "eine", "der", "die", "das") else words
