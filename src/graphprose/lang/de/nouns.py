"""German nouns: the head of a phrase, its gender, its plural, and the feminine form of a role."""

import re
from functools import lru_cache

from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Parts, Word
from graphprose.lang.en.morphology import parts_of_speech

ADJECTIVE_ENDING = re.compile(r"e[mnrs]?$")
_ADJECTIVAL = re.compile(
    r".{2,}(?:isch|lich|ig|onal|ial|ral|iv|är|ell|bar|iert|ant|ular|los|sam)"
    r"|(?:Be|Ver|Ge|Ent|Zu|Über|Unter)(?!.*(?:fur|städ)t).{3,}t"
    r"|(?:Ab|An|Auf|Aus|Bei|Ein|Nach|Vor)ge.{3,}t|.*(?:[Bb]ild|[Ff]olg|[Ff]ühr|geh|[Ll]eit|steh)end|(?:Zeit|Teil)weis"
)
_ATTRIBUTIVE = re.compile(r"[a-zäöüß]{5,}(?:t|en|nd)e[rs]?")
_JOINING = ("und", "oder")
# The shortest words that can be told at the end of a compound, and before it.
_SHORTEST_HEAD, _SHORTEST_MODIFIER = 4, 3
_REMEMBERED = 50_000


class GermanNouns:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._lists = lexicon, lexicon.lists
        self._name_heads = tuple(self._lists["name_heads"])
        self._endings = {end: gender for gender, ends in lexicon.tables["endings"].items() for end in ends.split()}
        self._plurals = sorted(lexicon.tables["plurals"].items(), key=lambda each: -len(each[0]))
        self.parts, self.noun = lru_cache(_REMEMBERED)(self._parts), lru_cache(_REMEMBERED)(self._noun)
        self.entry, self.is_role = lru_cache(_REMEMBERED)(self._entry), lru_cache(_REMEMBERED)(self._is_role)

    def is_adjective(self, word: str) -> bool:
        """One that is inflected, as it is before a noun."""
        last = word.rpartition("-")[2]
        stem = ADJECTIVE_ENDING.sub("", last)
        if stem == last or last in self._lists["function"]:
            return False
        if last[0].islower() or stem.lower() in self._lists["adjectives"]:
            return True
        return bool(_ADJECTIVAL.fullmatch(stem)) and not self.entry(word)

    def _parts(self, text: str) -> Parts:
        """It has no head unless it opens with a noun, or with adjectives and a noun."""
        words = text.split(" ")
        # "aus Früchten hergestellter Brotaufstrich".
        is_extended = words[0] in self._lists["prepositions"] or words[0].isdigit()
        ends = (at for at, word in enumerate(words[:6]) if _ATTRIBUTIVE.fullmatch(word))
        extended = next(ends, 0) if is_extended else 0
        for at, word in enumerate(words):
            following = words[at + 1] if at + 1 < len(words) else ""
            # "44. Präsident", "Berliner Mauer", "frei zugängliches Archiv".
            is_fixed = word[:-1].isdigit() and word.endswith(".")
            is_fixed |= word.endswith("er") and bool(self.entry(following.rstrip(","))) and not self.entry(word)
            is_fixed |= word.lower() in self._lists["adverbs"] and self.is_adjective(following)
            is_fixed |= word.islower() and word not in self._lists["function"] and self.is_adjective(following)
            is_fixed |= (
                word in _JOINING and at > 0 and (self.is_adjective(words[at - 1]) or words[at - 1].endswith("-"))
            )
            is_fixed |= at < extended or (word.isdigit() and self.is_adjective(following))
            # "Forschungs- und Prüfstelle".
            is_fixed |= word.endswith(("-", "-,")) and (following in _JOINING or following.endswith(("-", "-,")))
            if not (following and (is_fixed or self.is_adjective(word.rstrip(",")))):
                head = word.rstrip(",")
                is_noun = head.rpartition("-")[2][:1].isupper() and head.lower() not in self._lists["function"]
                rest = " ".join(words[at:])[len(head) :]
                return Parts(tuple(words[:at]), head, rest) if is_noun else Parts((), "", text)
        return Parts((), "", text)

    def _entry(self, noun: str) -> Word | None:
        """The listed noun that it is, or that it ends in as a compound does. "Monitoring" is English, and no ring."""
        listed, noun = self._lexicon.listed, noun.rpartition("-")[2]
        if noun in listed or not noun[:1].isupper() or parts_of_speech(noun.lower()):
            return listed.get(noun)
        return self._last_part(noun)

    def _last_part(self, noun: str) -> Word | None:
        listed = self._lexicon.listed
        ends = (noun[at:].capitalize() for at in range(_SHORTEST_MODIFIER, len(noun) - 1))
        return next((listed[end] for end in ends if end in listed and self._ends_compounds(end)), None)

    def last_part(self, noun: str) -> str:
        noun = noun.rpartition("-")[2]
        while last := self._last_part(noun):
            noun = last.text
        return noun

    def _ends_compounds(self, noun: str) -> bool:
        return (len(noun) >= _SHORTEST_HEAD) != (noun in self._lists["misleading"])

    def in_lower_case(self, label: str) -> str:
        """A label has a capital that its adjective loses inside a sentence."""
        first, *others = self.parts(label).modifiers or [""]
        is_adverb = others and first.lower() in self._lists["adverbs"]
        is_common = first.istitle() and "-" not in first and (is_adverb or self.is_adjective(first.rstrip(",")))
        return label[0].lower() + label[1:] if is_common else label

    def _is_plural(self, noun: str) -> bool:
        """Is it the plural of a listed noun, or of one whose ending shows its gender, and no singular?"""
        if noun.endswith(("ungen", "heiten", "keiten", "schaften", "täten", "tionen")):
            return True
        stems = (noun.removesuffix(each) for each in ("n", "en", "e", "er") if noun.endswith(each))
        return any((word := self.entry(each)) and self.plural(Word(each, word.gender)) == noun for each in stems)

    def _noun(self, text: str) -> Word:
        if word := self._lexicon.listed.get(text):
            return word
        modifiers, head, _ = self.parts(text)
        if not head:
            return Word(text)
        if not head.lower().endswith(self._name_heads):
            text = self.in_lower_case(text)
        if self.is_adjectival(head):
            return Word(text, "m" if head.endswith("r") else "f")
        if (entry := self.entry(head)) and (entry.text == head or not self.is_role(head)):
            return Word(text, entry.gender, "", entry.is_plural)
        if not entry and not self.is_role(head) and self._is_plural(head):
            return Word(text, "f", text, True)
        gender = "f" if self._masculine(head) else "m" if self.is_role(text) else self._by_ending(head)
        # An adjective with no article shows the gender: "souveräner Staat".
        shown = modifiers[-1][-2:] if modifiers and modifiers[-1].rpartition("-")[2][:1].islower() else ""
        is_feminine = shown.endswith("e") and not head.endswith(("e", "n", "r", "s", "a", "l", "i"))
        return Word(text, gender or ("f" if is_feminine else {"er": "m", "es": "n"}.get(shown, "")))

    def _by_ending(self, noun: str) -> str:
        ends = (noun[at:] for at in range(_SHORTEST_MODIFIER, len(noun)))
        return next((self._endings[end] for end in ends if end in self._endings), "")

    def plural(self, word: Word) -> str:
        if word.plural or word.is_plural:
            return word.plural or word.text
        modifiers, head, rest = self.parts(word.text)
        entry = self.entry(head)
        # "Hauptstadt" is listed for its gender, and has its plural from "Stadt".
        while entry and not entry.plural and (last := self._last_part(entry.text.rpartition("-")[2])):
            entry = last
        if entry and entry.plural:
            kept = len(head) - len(entry.text)
            many = head[:kept] + (entry.plural.lower() if kept and head[kept - 1] != "-" else entry.plural)
        else:
            many = self._regular_plural(head, word.gender)
        adjectives = (ADJECTIVE_ENDING.sub("e", each) if self.is_adjective(each) else each for each in modifiers)
        return " ".join([*adjectives, many]) + rest if head and many else ""

    def _regular_plural(self, noun: str, gender: str) -> str:
        if self._masculine(noun):
            return noun + "nen"
        if gender == "m" and self.is_weak(noun):
            return noun.removesuffix("e") + "en"
        for ending, plural in self._plurals:
            if noun.endswith(ending):
                return noun.removesuffix(ending) + str(plural)
        if gender == "f":
            return noun + ("n" if noun.endswith(("el", "er")) else "en")
        if noun.endswith(("el", "en", "er")):
            return noun
        return noun + "e" if self.entry(noun) or self.is_role(noun) else ""

    def is_adjectival(self, noun: str) -> bool:
        """It is inflected as an adjective is: "ein Abgeordneter", "die Abgeordnete"."""
        return ADJECTIVE_ENDING.sub("", noun.lower()).endswith(tuple(self._lists["adjectival"]))

    def is_weak(self, noun: str) -> bool:
        """For a masculine noun: does it end in -n wherever it is not a subject, as "Kunde" does?"""
        if noun.lower().endswith(tuple(self._lists["weak"])):
            return True
        return noun.endswith(
            ("e", "ist", "ent", "ant", "at", "graf", "soph", "nom", "naut", "et", "ekt")
        ) and self.is_role(noun)

    def _masculine(self, noun: str) -> str:
        """For a role in its feminine form."""
        if not noun.endswith("in"):
            return ""
        stem = noun[:-2]
        plain = re.sub(r"ä(?=[^aeiou]+$)", "a", stem).replace("Ärzt", "Arzt").replace("öch", "och")
        return next((each for each in (stem, stem + "e", plain) if self._is_role(each)), "")

    def _is_role(self, text: str) -> bool:
        head = self.parts(text).head.rpartition("-")[2]
        lower, roles = head.lower(), self._lists["roles"]
        if not head or lower.endswith(tuple(self._lists["not_roles"])):
            return False
        if self.is_adjectival(head) or any(
            lower[at:] in roles for at in (0, *range(_SHORTEST_MODIFIER, len(lower) - 3))
        ):
            return True
        return (lower.endswith(tuple(self._lists["role_endings"]))) or bool(self._masculine(head))

    def role(self, word: Word, gender: str) -> Word:
        modifiers, head, rest = self.parts(word.text)
        if gender != "f" or self.noun(word.text).gender != "m":
            return word
        for ending, feminine in self._lexicon.tables["feminines"].items():
            if head.lower().endswith(ending):
                kept = head[: -len(ending)]
                head = kept + (feminine if kept[-1:] not in ("", "-") else feminine.capitalize())
                break
        else:
            head = head.removesuffix("r") if self.is_adjectival(head) else re.sub(r"(?<=er)er$|e$", "", head) + "in"
        adjectives = (ADJECTIVE_ENDING.sub("e", each) if self.is_adjective(each) else each for each in modifiers)
        return Word(" ".join([*adjectives, head]) + rest, "f")
