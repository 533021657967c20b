"""A German noun phrase in its case, with its determiner, its adjectives and its preposition."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.lang.common.phrase import NO_LINK, SPACE, Determiner, Link, Phrase, sealed
from graphprose.lang.de.nouns import ADJECTIVE_ENDING, GermanNouns

NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE = range(4)
_CASES = {"N": NOMINATIVE, "A": ACCUSATIVE, "D": DATIVE, "G": GENITIVE}
_WITH_ACCUSATIVE = ("bis", "durch", "für", "gegen", "ohne", "um", "über")
_WITH_GENITIVE = ("anhand", "aufgrund", "außerhalb", "innerhalb", "während", "wegen")


def _table(masculine: str, feminine: str, neuter: str, plural: str) -> dict[str, list[str]]:
    rows = {"m": masculine, "f": feminine, "n": neuter, "plural": plural}
    return {row: forms.replace("-", "").split(" ") for row, forms in rows.items()}


_DEFINITE = _table("der den dem des", "die die der der", "das das dem des", "die die den der")
_RELATIVE = _table("der den dem dessen", "die die der deren", "das das dem dessen", "die die denen deren")
_PERSONAL = _table("er ihn ihm seiner", "sie sie ihr ihrer", "es es ihm seiner", "sie sie ihnen ihrer")
_LIKE_DIES = _table("er en em es", "e e er er", "es es em es", "e e en er")
_LIKE_EIN = _table("- en em es", "e e er er", "- - em es", "e e en er")
_STRONG = _table("er en em en", "e e er er", "es es em en", "e e en er")
_WEAK = _table("e en en en", "e e en en", "e e en en", "en en en en")
_MIXED = _table("er en en en", "e e en en", "es es en en", "en en en en")
_CONTRACTED = {
    ("an", "dem"): "am",
    ("bei", "dem"): "beim",
    ("in", "das"): "ins",
    ("in", "dem"): "im",
    ("von", "dem"): "vom",
    ("zu", "dem"): "zum",
    ("zu", "der"): "zur",
}
_ORDINALS = "erst zweit dritt viert fünft sechst siebt acht neunt zehnt elft zwölft".split()  # noqa: SIM905
_BEFORE_AN_ARTICLE = ("für", "nach", "während", "zu")
_NONE, _PRONOUN = Determiner.NONE, Determiner.PRONOUN
_BYNAME = re.compile(f"{SPACE}(der|die){SPACE}(Ältere|Jüngere|Große|Heilige|Fromme|Weise|Kühne|Schöne|Starke)$")
_MOST_REPEATED = 5
_PLACED = (f"In{SPACE}", f"in{SPACE}")


def case_after(link: Link) -> int:
    if link.mark in _CASES:
        return _CASES[link.mark]
    if link.word in ("", "als"):
        return NOMINATIVE
    return ACCUSATIVE if link.word in _WITH_ACCUSATIVE else GENITIVE if link.word in _WITH_GENITIVE else DATIVE


def _with_article(phrase: Phrase) -> Phrase:
    is_bare = phrase.determiner is _NONE and phrase.is_common and phrase.gender and not phrase.before
    return replace(phrase, determiner=Determiner.DEFINITE) if is_bare else phrase


def _with_byname(name: str, case: int) -> str:
    """ "von Karl dem Großen"."""
    if not (found := _BYNAME.search(name)):
        return name
    row = "m" if found[1] == "der" else "f"
    return SPACE.join([name[: found.start()], _DEFINITE[row][case], found[2][:-1] + _WEAK[row][case]])


def _takes_an_s(phrase: Phrase) -> bool:
    """Is it a listed land or town, as in "die Hauptstadt Perus"?"""
    is_listed = phrase.determiner is _NONE and phrase.is_place and phrase.gender == "n" and not phrase.is_common
    return is_listed and phrase.text.isalpha() and not phrase.text.endswith(("s", "ß", "x", "z"))


class Declension:
    def __init__(self, nouns: GermanNouns, lists: dict[str, frozenset[str]]) -> None:
        self._nouns, self._places = nouns, dict.fromkeys(lists["islands"], "auf") | {"Ort": "an"}
        self._prepositions = lists["prepositions"]
        self._in_case = lru_cache(8192)(self._inflected)
        self._mishaps = tuple(lists["mishaps"])
        self._units = re.compile(rf"(?i)(?<=[0-9])(?<!(?<![0-9,.])1) \w*(?:{'|'.join(lists['dative_units'])})\b")

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        if len(phrases) == 1 and (words := self._directly(link, phrases[0])):
            return [words]
        if " " in link.word:
            lead, _, last = link.word.rpartition(" ")
            first, *others = self.governed(Link(last, link.mark), phrases)
            return [f"{lead} {first}", *others]
        case, preposition = case_after(link), link.word
        if case == GENITIVE and not preposition and all(map(_takes_an_s, phrases)):
            return [f"{trace(each.text + 's', each.facts)}{each.after}" for each in phrases]
        if preposition in _BEFORE_AN_ARTICLE or (case == GENITIVE and not preposition):
            phrases = list(map(_with_article, phrases))
        # Any other phrase with no article cannot show the genitive.
        if case == GENITIVE and any(each.determiner in (_NONE, Determiner.PRONOUN) for each in phrases):
            case, preposition = (
                DATIVE,
                f"{preposition} von" if preposition in _WITH_GENITIVE[:4] else preposition or "von",
            )
        said, previous, repeats = [], "", False
        for phrase in phrases:
            if (
                preposition
                and phrase.determiner is _NONE
                and phrase.is_common
                and phrase.text.lower().endswith(self._mishaps)
            ):
                phrase = replace(phrase, determiner=Determiner.INDEFINITE)
            if preposition == "in" and phrase.is_place and phrase.text.startswith(_PLACED):
                phrase = replace(phrase, text=phrase.text[len(_PLACED[0]) :])
            determiner, rest = self._declined(phrase, case)
            own = self._places.get(phrase.text, "in") if preposition == "in" else preposition
            if preposition == "aus" and self._places.get(phrase.text) == "auf":
                own = "von"
            may_contract = phrase.determiner is Determiner.DEFINITE and not phrase.before
            if phrase.is_adverbial:
                own = ""
            elif (
                may_contract and (own, determiner) in _CONTRACTED and (own != previous or repeats or len(phrases) <= 3)
            ):
                # One that merges with its article has to be said again, and then all are.
                own, determiner, repeats = _CONTRACTED[own, determiner], "", len(phrases) <= _MOST_REPEATED
            lead, previous = "" if own == previous and own == preposition and not repeats else own, own
            said.append(f"{lead and lead + ' '}{phrase.before}{determiner and determiner + ' '}{rest}{phrase.after}")
        return said

    def _directly(self, link: Link, phrase: Phrase) -> str:
        """Most phrases are a pronoun, or a name or figure that no rule touches; saying them at once saves time."""
        if link == NO_LINK and phrase.determiner is _PRONOUN and (phrase.plural or phrase.gender):
            pronoun = _PERSONAL["plural" if phrase.plural else phrase.gender][NOMINATIVE]
            return phrase.before + trace(pronoun, phrase.facts) + phrase.after
        text = phrase.text
        if phrase.determiner is not _NONE or phrase.is_common or link.mark == "G" or link.word in _WITH_GENITIVE:
            return ""
        if link.word and (" " in text or phrase.is_adverbial or text in self._places or text.startswith(_PLACED)):
            return ""
        if link.mark == "D" or " " in link.word or (text.endswith("e") and _BYNAME.search(text)):
            return ""
        words = phrase.before + trace(text, phrase.facts) + phrase.after
        return f"{link.word} {words}" if link.word else words

    def _declined(self, phrase: Phrase, case: int) -> tuple[str, str]:
        """Its determiner, and the rest."""
        kind, row = phrase.determiner, "plural" if phrase.plural else phrase.gender
        if not row or (kind is _NONE and not phrase.is_common):
            text = sealed(phrase.text) if phrase.is_common else _with_byname(phrase.text, case)
            return "", trace(self._units.sub(r"\g<0>n", text) if case == DATIVE and " " in text else text, phrase.facts)
        if kind is Determiner.PRONOUN or kind is Determiner.WHO:
            return "", trace((_PERSONAL if kind is Determiner.PRONOUN else _RELATIVE)[row][case], phrase.facts)
        is_male = not phrase.owner.plural and phrase.owner.gender != "f"
        determiner, endings, facts = "", _MIXED, phrase.facts
        if kind is Determiner.DEFINITE:
            determiner, endings = _DEFINITE[row][case], _WEAK
        elif kind is Determiner.THIS:
            determiner, endings = "dies" + _LIKE_DIES[row][case], _WEAK
        elif kind is Determiner.POSSESSIVE:
            determiner, facts = trace(("sein" if is_male else "ihr") + _LIKE_EIN[row][case], facts), ()
        elif kind is Determiner.WHOSE:
            determiner, endings = "dessen" if is_male else "deren", _STRONG
        elif kind is _NONE or phrase.plural or (phrase.is_role and not phrase.adjective and case == NOMINATIVE):
            endings = _STRONG
        else:
            determiner = "ein" + _LIKE_EIN[row][case]
        ending, words = endings[row][case], []
        if kind is Determiner.ANOTHER:
            words.append("weiter" + ending)
        if phrase.ordinal:
            words.append(
                _ORDINALS[phrase.ordinal - 1] + ending if phrase.ordinal <= len(_ORDINALS) else f"{phrase.ordinal}."
            )
        if phrase.adjective:
            words.append(trace(phrase.adjective + ending, phrase.adjective_facts))
        text = self._in_case(phrase.text, row, case, ending, kind is not _NONE) if phrase.is_common else phrase.text
        return determiner, " ".join([*words, trace(text, facts)])

    def _inflected(self, text: str, row: str, case: int, ending: str, is_determined: bool) -> str:
        nouns = self._nouns
        modifiers, head, rest = nouns.parts(text)
        if not head:
            return sealed(text)
        # In "aus reifen Früchten hergestellter" only the last word agrees.
        fixed = len(modifiers) - 1 if modifiers and modifiers[0] in self._prepositions else 0
        words = [*modifiers[:fixed], *(self._with_ending(each, ending) for each in modifiers[fixed:])]
        if nouns.is_adjectival(head):
            head = ADJECTIVE_ENDING.sub(ending, head)
        elif row == "plural":
            head += "n" * (case == DATIVE and head.endswith(("e", "el", "er")))
        elif row == "m" and case != NOMINATIVE and is_determined and nouns.is_weak(head):
            head += "n" if head.endswith(("e", "err", "auer", "bar")) else "en"
        elif row != "f" and case == GENITIVE and not (head.isupper() or re.search("(?<!a)us$", head)):
            head += "ses" if head.endswith("nis") else "es" if head.endswith(("s", "ß", "x", "z", "sch", "nd")) else "s"
        return SPACE.join([*words, head]) + sealed(rest)

    def _with_ending(self, word: str, ending: str) -> str:
        bare = word.rstrip(",")
        return ADJECTIVE_ENDING.sub(ending, bare) + word[len(bare) :] if self._nouns.is_adjective(bare) else word
