"""A phrase in words, with its preposition and its determiner, and the elision and contraction that follow from them."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, trace
from graphprose.lang.common.grammar import spaced
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import COMMA, SPACE, Determiner, Link, Phrase, sealed
from graphprose.lang.romance.names import Names
from graphprose.lang.romance.nouns import RomanceNouns

OBJECT, PLACE = "A", "L"
DEFINITE, PARTITIVE, BARE, LANGUAGE = "D", "P", "B", "M"
"""The marks that choose the article of a common noun. The name of a language is masculine."""
EITHER, CLASS = "E", "I"
"""For a role that stands in both genders, and for a class, whose noun may be a plural."""
_MARKS = f"(?:{OPEN}[0-9,]+{BEGIN}|{CLOSE})*"
# One of our own words follows a real space, a mark or a bracket, and never one of the data's spaces.
_OURS = f"(?<![^ {BEGIN}('])"
_NO_DETERMINER = Determiner.NONE
_PRONOUNS = (Determiner.PRONOUN, Determiner.WHO)


class Phrases:
    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns, names: Names) -> None:
        tables, self._nouns, self._names = lexicon.tables, nouns, names
        self._determiners: dict[str, list[str]] = {
            name: forms.split("|") for name, forms in tables["determiners"].items()
        }
        self._names_of = {each: each.name.lower() for each in Determiner}
        self._places, self._links, self._repeated = tables["places"], tables["links"], lexicon.lists["repeated"]
        self._ordinals, self._ordinal = lexicon.phrases["ordinals"].split(), lexicon.phrases["ordinal"]
        self._inert_marks = {"", PLACE, BARE, *(() if self._links["personal_object"] else [OBJECT])}
        self._merging = tuple(each + SPACE for each in self._links["merging_in_names"].split())
        self._of, self._millions = lexicon.phrases["of"], f"{lexicon.formats.thousands}000" * 2
        scales = "|".join(lexicon.phrases["scales"].replace("/", " ").split())
        self._round_number = re.compile(rf"((?:{self._millions}|[0-9] (?:{scales})){_MARKS} {_MARKS})([a-zé]\w*)")
        self._in = lexicon.phrases["in"]
        self._spacing: dict[str, str] = tables["spacing"]
        self._elisions, self._contractions = tables["elisions"], tables["contractions"]
        self._elided = re.compile(f"(?={tables['patterns']['elides']})")
        # Each word comes before its lookbehind, which lets the search skip ahead to its first letter.
        openings = "|".join(f"{word}(?<![^ {BEGIN}(']{word})" for word in self._elisions)
        self._eliding = re.compile(f"({openings}) (?={_MARKS}{self._elided.pattern})")
        firsts, seconds = ({pair.split()[at] for pair in self._contractions} for at in (0, 1))
        # It opens with no lookbehind, and so rules out most sentences quickly.
        self._may_contract = re.compile(
            "|".join(f"{first} {_MARKS}(?:{'|'.join(sorted(seconds))}) " for first in sorted(firsts))
        )
        self._contracting = re.compile(
            f"{_OURS}({'|'.join(sorted(firsts))}) ({_MARKS})({'|'.join(sorted(seconds))})(?= )"
        )

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        if len(phrases) == 1:
            if (only := phrases[0]).determiner is _NO_DETERMINER and self._is_plain(link, only):
                words = only.before + trace(only.text, only.facts) + only.after
                return [f"{link.word} {words}" if link.word and not only.is_adverbial else words]
            if link.mark:
                link, only = self._with_article(link, only)
            preposition, determiner = (
                self._linked(link, only) if link.word or link.mark else ("", self._determiner(link, only))
            )
            return [self._words(preposition, determiner, only)]
        said: list[str] = []
        previous = ""
        if any(each.is_role for each in phrases):
            phrases = self._roles(phrases)
        linked = [
            (*self._linked(own, phrase), phrase) for own, phrase in (self._with_article(link, each) for each in phrases)
        ]
        # One that merges with its article has to be said again, and then all are.
        repeats = any(f"{word.rpartition(' ')[2]} {determiner}" in self._contractions for word, determiner, _ in linked)
        repeats |= any(each.after == COMMA for each in phrases[:-1])
        # A quotation has no article to show that it still depends on the preposition.
        repeats |= len(phrases) == 2 and phrases[1].text.startswith("«")
        for preposition, determiner, phrase in linked:
            # A participle that opens the link is said once.
            own = preposition.rpartition(" ")[2] if said and " " in link.word else preposition
            is_said = repeats or preposition != previous or own in self._repeated
            said.append(self._words(own if is_said else "", determiner, phrase))
            previous = preposition
        return said

    def _is_plain(self, link: Link, phrase: Phrase) -> bool:
        """Most phrases are a name, a date or an amount that no rule touches, and saying them directly saves time."""
        if phrase.is_common or phrase.adjective or phrase.ordinal:
            return False
        return link.mark in self._inert_marks and not phrase.text.startswith(self._merging)

    @staticmethod
    def _roles(phrases: Sequence[Phrase]) -> list[Phrase]:
        """Roles share an article and an adjective, as in "un peintre et graveur belge", but not with another noun."""
        first, *between, last = phrases
        if not all(each.is_role for each in phrases):
            return [replace(each, is_role=each.is_role and first.determiner is Determiner.NONE) for each in phrases]
        if not first.adjective or first.gender != last.gender:
            return [replace(each, is_role=not first.adjective) for each in phrases]
        last = replace(
            last, determiner=Determiner.NONE, adjective=first.adjective, adjective_facts=first.adjective_facts
        )
        return [replace(first, is_role=False, adjective=""), *between, last]

    def _with_article(self, link: Link, phrase: Phrase) -> tuple[Link, Phrase]:
        if link.mark == EITHER and phrase.is_common:
            return link, replace(phrase, text=self._nouns.in_both_forms(phrase.text.replace(SPACE, " ")))
        if link.mark == CLASS and phrase.is_common and phrase.plural and not phrase.before:
            is_bare = phrase.determiner is Determiner.NONE
            return link, replace(phrase, determiner=Determiner.INDEFINITE) if is_bare else phrase
        if link.mark == BARE and phrase.determiner is Determiner.INDEFINITE and not phrase.adjective:
            return link, replace(phrase, determiner=Determiner.NONE)
        if phrase.determiner is not Determiner.NONE or link.mark not in (DEFINITE, PARTITIVE, LANGUAGE):
            return link, phrase
        if link.mark == LANGUAGE and phrase.text[:1].islower():
            word = self._nouns.entry(self._nouns.parts(phrase.text.replace(SPACE, " ")).head)
            phrase = replace(phrase, gender=word.gender if word else "m", plural=bool(word and word.is_plural))
        if link.mark == PARTITIVE and phrase.is_common and not phrase.gender and phrase.text[:1].isalpha():
            # A foreign food takes the unmarked masculine.
            return Link(self._links["partitive"]), replace(phrase, determiner=Determiner.DEFINITE, gender="m")
        if not (phrase.gender and phrase.text[:1].islower()):
            return link, phrase
        own = Link(self._links["partitive"]) if link.mark == PARTITIVE else link
        return own, replace(phrase, determiner=Determiner.DEFINITE)

    def _linked(self, link: Link, phrase: Phrase) -> tuple[str, str]:
        """Its preposition and its determiner."""
        lead, space, last = link.word.rpartition(" ")
        if lead:
            preposition, determiner = self._linked(link._replace(word=last), phrase)
            return lead + space + preposition, determiner
        if last == self._links.get("inside") and self._names.sort_of_place(phrase.text) == "land":
            link = Link(self._in, PLACE)
        preposition, determiner = "" if phrase.is_adverbial else link.word, self._determiner(link, phrase)
        if link.mark == OBJECT and phrase.is_person:
            return self._links["personal_object"], determiner
        if link.mark != PLACE or not (own := self._places.get(preposition)) or not determiner:
            return preposition, determiner
        sort = self._names.sort_of_place(phrase.text) if phrase.determiner is Determiner.DEFINITE else "area"
        if sort == "land" and not phrase.plural and (phrase.gender == "f" or self._elided.match(phrase.text)):
            return (own["land"], "") if "land" in own else (preposition, determiner)
        return own.get("area", preposition) if sort == "area" else preposition, determiner

    def _determiner(self, link: Link, phrase: Phrase) -> str:
        determiner = phrase.determiner
        if determiner is Determiner.NONE or (phrase.is_role and not phrase.adjective and not link.word):
            return ""
        name = self._names_of[determiner]
        if determiner is Determiner.POSSESSIVE and phrase.owner.plural:
            name = "their"
        elif determiner in _PRONOUNS and (link.word or link.mark):
            name += "_person" if phrase.is_person else "_thing"
        return self._determiners[name][(phrase.gender == "f") + 2 * phrase.plural]

    def _words(self, preposition: str, determiner: str, phrase: Phrase) -> str:
        if phrase.determiner in _PRONOUNS:
            return spaced(preposition, determiner and trace(determiner, phrase.facts)) + phrase.after
        text = sealed(phrase.text) if phrase.is_common else phrase.text
        if preposition and not determiner and text[:1].isupper():
            determiner, text = self._own_article(preposition, phrase)
        if phrase.ordinal:
            text = f"{self._ordinal_of(phrase)} {text}"
        if phrase.determiner in (Determiner.POSSESSIVE, Determiner.WHOSE):
            words = trace(spaced(determiner, text), phrase.facts)
        else:
            words = spaced(determiner, trace(text, phrase.facts))
        if phrase.adjective:
            adjective = self._nouns.agreeing(phrase.adjective, phrase.gender, phrase.plural)
            words += " " + trace(adjective, phrase.adjective_facts)
        return spaced(preposition, phrase.before + words) + phrase.after

    def _own_article(self, preposition: str, phrase: Phrase) -> tuple[str, str]:
        """An article that belongs to a name may merge as any other does: "au Havre". That of a surname never does."""
        article, _, rest = phrase.text.partition(SPACE)
        may_be_surname = phrase.is_person or not (phrase.is_place or SPACE in rest or article.endswith("s"))
        merges = phrase.text.startswith(self._merging) and not may_be_surname
        if merges and f"{preposition.rpartition(' ')[2]} {article.lower()}" in self._contractions:
            return article.lower(), rest
        return "", sealed(phrase.text) if phrase.is_common else phrase.text

    def _ordinal_of(self, phrase: Phrase) -> str:
        if phrase.ordinal > len(self._ordinals):
            return self._ordinal.split("|")[phrase.gender == "f"].format(phrase.ordinal)
        return self._nouns.agreeing(self._ordinals[phrase.ordinal - 1], phrase.gender, phrase.plural)

    def polished(self, sentence: str) -> str:
        """Elision comes first, since "de l'âge" has no contraction, and again last, since "de des" leaves a "de"."""
        for plain, spaced_out in self._spacing.items():
            sentence = sentence.replace(plain, spaced_out)
        if self._millions in sentence or " mill" in sentence:
            sentence = self._round_number.sub(self._with_of, sentence)
        sentence = self._eliding.sub(self._elision, sentence)
        if not self._may_contract.search(sentence):
            return sentence
        return self._eliding.sub(self._elision, self._contracting.sub(self._contraction, sentence))

    def _with_of(self, number: re.Match[str]) -> str:
        """A round million is a noun: "3 000 000 de dollars"."""
        return (
            number[0]
            if self._nouns.is_function(number[2]) or number[2] == "d"
            else f"{number[1]}{self._of} {number[2]}"
        )

    def _elision(self, word: re.Match[str]) -> str:
        return str(self._elisions[word[1]])

    def _contraction(self, words: re.Match[str]) -> str:
        merged = self._contractions.get(f"{words[1]} {words[3]}")
        return words[2] + merged if merged else words[0]
