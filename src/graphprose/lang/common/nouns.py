"""Names and common nouns as phrases: which language they are in, their gender, and what agrees with them."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.values import Datum, Facts, Name, Noun
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.phrase import Agreement, Determiner, Phrase, Word, sealed
from graphprose.lang.common.sorts import VAGUE, Sorts
from graphprose.lang.en.morphology import parts_of_speech, singular
from graphprose.meaning.messages import Referent

GENDERS = {Gender.MALE: "m", Gender.FEMALE: "f"}
_DISHES = frozenset(["cake", "curry", "pie", "pudding", "salad", "sandwich", "sauce", "soup", "stew", "tart"])
_REMEMBERED = 50_000
_WORD = re.compile(r"[^\W\d_]+")
# A name made from an identifier: `order 42`, `encounter "example"`.
_CODED = re.compile(r'([a-z]+(?: [a-z]+)*) ("[^"]+"|\S*[0-9]\S*)')
_ENGLISH = frozenset(["and", "are", "by", "for", "from", "is", "of", "that", "the", "this", "to", "which", "with"])
_END_OF_HEAD = re.compile(r" (?:of|for|at) |, | \(")
_COUPLE = re.compile(r"(?:[^\W\d_]+ ){2}and(?: [^\W\d_]+){2}")
_ENGLISH_PHRASE = re.compile(r"[a-z]+(?: [a-z]+)* (?:of|for|on|by) ")
_LIST = re.compile(r", (?:and )?| and ")
# As often a person's or a state's name as a country's.
_AMBIGUOUS = frozenset(["Chad", "Georgia", "Jordan"])
_BANDS = frozenset(["Africa", "Asia", "Europe"])


def _is_listing(text: str) -> bool:
    """Of common nouns, though one may hold a name."""
    return text[1:].islower() or (text.count(", ") > 1 and all(each[:1].islower() for each in text.split(", ")[1:]))


class Nouns:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._lexicon, self.sorts = grammar, grammar.lexicon, Sorts(grammar)
        self.of_value: Callable[[Datum], Word] = lru_cache(_REMEMBERED)(self._of_value)
        self.recalling = lru_cache(_REMEMBERED)(self._recalling)
        self._named = lru_cache(_REMEMBERED)(self._name)
        self.agreement: Callable[[Referent], Agreement] = lru_cache(256)(self._agreement)

    def is_english(self, text: str) -> bool:
        """For a text whose language the data does not give."""
        words = _WORD.findall(text.lower())
        if not _ENGLISH.isdisjoint(words):
            return True
        return all(map(parts_of_speech, words)) and (len(words) > 1 or not self._grammar.is_listed(text))

    def is_common_english(self, name: Name) -> bool:
        """A label with no tag counts if it can be translated, or if it cannot be a noun of the language."""
        if not name.text.islower() or name.is_native or name.literal:
            return name.language == "en" and name.text.islower()
        if name.language or not name.cased:
            return name.language == "en"
        is_no_noun = self._grammar.capitalises_nouns and name.text.isascii() and name.text.replace(" ", "").isalpha()
        return bool(self.native(name.text, "en")) or (is_no_noun and self._lexicon.in_english(name.text) == name.text)

    def native(self, text: str, language: str = "") -> Word | None:
        """A common noun in the language of the text. `language` is its own, if that is known to be another."""
        if language or self.is_english(text):
            is_english = language[:2] in ("", "en")
            return self._lexicon.translated(text) or self._grammar.borrowed(text) if is_english else None
        return self._grammar.noun(text)

    def _of_value(self, value: Datum) -> Word:
        """One that has no words in the language is quoted, and has no gender."""
        if type(value) is Noun:
            # A lexicon may give a noun its article.
            own = self._lexicon.word(value.text)
            word = None if value.is_foreign else own if own.gender else self._grammar.noun(value.text)
        elif type(value) is Name and (
            value.is_native or (value.cased and not value.language and value.text[:1].isupper())
        ):
            is_english = not (value.is_native or self._grammar.is_listed(value.text))
            word = (is_english and self.native(value.text, "en")) or self._grammar.noun(value.text)
            is_prose = is_english and not word.gender and " " in value.text and value.text.rpartition(" ")[2].islower()
            word = None if is_prose and self.is_english(value.text) else word
        else:
            if type(value) is not Name:
                return Word(value.text)
            if ", " in value.text and _is_listing(value.text) and not value.language:
                return self._listing(value.text)
            word = self.native(value.text, "en" if self.is_common_english(value) else value.language)
        return word or Word(self._lexicon.formats.quotation.format(value.text))

    def _listing(self, text: str) -> Word:
        """Several nouns in one value, translated if all of them can be: "Bread, almonds, garlic"."""
        words = []
        for each in _LIST.split(text.lower()):
            own, one = self._lexicon.translated(each), self._lexicon.translated(singular(each))
            words.append(own.text if own else self._grammar.plural(one) if one and one.gender else "")
        formats = self._lexicon.formats
        return Word(formats.series(words, "and") if all(words) else formats.quotation.format(text))

    def countable(self, referent: Referent, plural: bool = False) -> Phrase:
        """What one with no name is called. A noun that can take no article follows one that can."""
        kind = referent.kind if referent.kind in (Kind.PERSON, Kind.PLACE) else Kind.THING
        generic = self._lexicon.word(self._lexicon.phrases[kind.value])
        word, after = self.of_value(referent.noun) if referent.noun else generic, ""
        if referent.gender and self._grammar.is_role(word.text):
            word = self._grammar.role(word, GENDERS[referent.gender])
        if not word.gender or (plural and not self._grammar.plural(word)):
            word, after = generic, " " + self._lexicon.phrases["of_type"].format(sealed(word.text))
        return replace(self.common(word, plural), after=after, is_person=kind is Kind.PERSON)

    def common(self, word: Word, plural: bool = False, determiner: Determiner = Determiner.NONE) -> Phrase:
        text = self._grammar.plural(word) if plural else ""
        return Phrase(text or word.text, (), determiner, word.gender, bool(text) or word.is_plural, is_common=True)

    def name_of(self, referent: Referent) -> Name:
        """A class that is called by a common noun takes the definite article: "the horse"."""
        name = referent.name
        assert name
        is_compound = name.is_native and name.text.isalpha() and self._grammar.is_listed(name.text)
        is_noun = referent.encyclopedic and referent.kind is Kind.THING
        is_noun &= is_compound or name.text in self._lexicon.listed
        is_common = not name.language and (is_noun or (referent.generic and self._grammar.is_listed(name.text)))
        return replace(name, definite=True, is_phrase=True) if is_common else name

    def sort_of(self, referent: Referent) -> str:
        noun = referent.classed_as
        if noun or referent.sort not in ("", *VAGUE) or not referent.name or referent.kind is Kind.PERSON:
            return (noun and self.sorts.of_noun(self.of_value(noun).text)) or referent.sort
        if not referent.kind and referent.sort != "site" and referent.name.text.rpartition(" ")[2] in _DISHES:
            return "dish"
        return self.sorts.by_name(referent.name) or referent.sort

    def named(self, name: Name, kind: Kind | None, facts: Facts, glossed: bool = False, sort: str = "") -> Phrase:
        phrase = replace(self._named(name, kind, sort), facts=facts)
        if glossed and name.gloss:
            gloss = self.native(name.gloss)
            phrase.text += sealed(f" ({gloss.text if gloss else name.gloss})")
        return phrase

    def _name(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        if name.text.endswith(")."):
            # This stop ends no abbreviation, and would end the sentence.
            name = replace(name, text=name.text[:-1])
        text, quotation = name.text, self._lexicon.formats.quotation
        if name.is_phrase or not text:
            own = self._grammar.noun(text) if name.definite else Word(text)
            return self.common(own, determiner=Determiner.DEFINITE) if own.gender else Phrase(sealed(text))
        if text.endswith(" language") and (spoken := self._lexicon.language_named(text.removesuffix(" language"))):
            return self._grammar.name(Name(spoken), None)
        if sort == "currency" and not name.is_native and (money := self._currency(text)):
            return self.common(money, determiner=Determiner.DEFINITE)
        coded = None if name.literal or kind is Kind.TERM else _CODED.fullmatch(text)
        if coded and (noun := self._lexicon.translated(coded[1])) and noun.gender:
            code = quotation.format(coded[2][1:-1]) if coded[2].startswith('"') else coded[2]
            return self.common(noun._replace(text=f"{noun.text} {code}"), determiner=Determiner.DEFINITE)
        if self.is_common_english(name) and kind not in (Kind.PERSON, Kind.WORK):
            word = self.native(text, "en")
            if word and (proper := self._grammar.name(Name(word.text), None)).determiner is Determiner.DEFINITE:
                return proper
            return self.common(word) if word else Phrase(quotation.format(sealed(text)))
        is_code = " " not in text and any(map(str.isdigit, text))
        if name.is_clause or (kind is Kind.TERM and not (is_code or "://" in text)):
            return Phrase(quotation.format(sealed(text)))
        country = self._lexicon.countries.get(text) if kind in (None, Kind.PLACE, Kind.GROUP, Kind.THING) else None
        is_own = country and country.name.text == text
        is_unsure = name.cased and not name.language and (name.is_native or (text in _BANDS and kind is not Kind.PLACE))
        if country and (is_own or not (name.gloss or text in _AMBIGUOUS or is_unsure)):
            name, kind = Name(country.name.text, kind=Kind.PLACE, extent=1), Kind.PLACE
            sort = ""
        elif " and " in text and kind is Kind.PLACE and name.literal and not name.is_native:
            name = replace(name, text=self._places(text))
        elif ", " in text and kind in (None, Kind.PLACE, Kind.THING) and not (name.is_native or name.literal):
            town, _, land = text.rpartition(", ")
            if (country := self._lexicon.countries.get(land)) and not (country.name.gender or land in _AMBIGUOUS):
                name = replace(name, text=f"{town}, {country.name.text}")
        elif " and " in text and not name.is_native and (kind is Kind.PERSON or (not kind and _COUPLE.fullmatch(text))):
            name = replace(name, text=text.replace(" and ", f" {self._lexicon.formats.conjunctions['and']} "))
        is_phrase = self._grammar.capitalises_nouns and _ENGLISH_PHRASE.match(text) and kind is not Kind.PERSON
        if not name.is_native and (is_phrase or (kind is Kind.PLACE and " or " in text)):
            return Phrase(quotation.format(sealed(text)))
        kind = kind or name.kind
        return self._grammar.name_of_sort(name, kind, sort) if sort else self._grammar.name(name, kind)

    def _currency(self, text: str) -> Word | None:
        """ "Sri Lankan rupee" has the gender of its last word, even if the rest stays in English."""
        last = self._lexicon.translated(text.rpartition(" ")[2].lower())
        word = self.native(text, "en") or (last and last.gender and Word(text, last.gender)) or None
        return word if word and word.gender else None

    def _places(self, text: str) -> str:
        """Several in one value: "Singapore and Indonesia". Two words alone may be one name."""
        parts = _LIST.split(text)
        countries = [self._lexicon.countries.get(each) for each in parts]
        names = [each.name.text for each in countries if each and not each.name.gender]
        if len(names) == len(parts):
            return self._lexicon.formats.series(names, "and")
        return self._lexicon.formats.series(parts, "and") if len(parts) > 2 else text

    def has_pronoun(self, referent: Referent) -> bool:
        own = self.agreement(referent)
        return bool(own.gender or own.plural or self._grammar.drops_subjects)

    def term_noun(self, referent: Referent) -> Word | None:
        """For a concept or a property. One with axioms is told of by the words for logic."""
        if referent.kind is not Kind.TERM or referent.axioms or not referent.name or referent.name.is_phrase:
            return None
        if referent.classed_as and (word := self.of_value(referent.classed_as)).gender and not word.is_plural:
            return word
        if any(each.endswith("Property") for each in referent.entity.types):
            return self._lexicon.word(self._lexicon.phrases["property"])
        return self._lexicon.translated("concept")

    def stand_in(self, referent: Referent) -> Word | None:
        """The noun that does for a pronoun, where only the senses show what a thing is: "the club"."""
        entry = None if referent.classed_as else self._lexicon.tables["stand_ins"].get(referent.sort)
        is_bare = entry and referent.name and not self._named(referent.name, referent.kind, referent.sort).gender
        return self._lexicon.word(entry) if entry and is_bare and referent.kind is not Kind.PERSON else None

    def _recalling(self, name: str, sort: str) -> Word | None:
        """The noun that a name shows, or else the senses around it: "the airport", "the country", "the dish"."""
        if self._lexicon.demonym(name):
            return self._lexicon.translated("country")
        words = _END_OF_HEAD.split(name, maxsplit=1)[0].split(" ")
        english = self.sorts.recalling.get(words[-1]) or self.sorts.recalling.get(words[0] + " ")
        english = english if " " in name else None
        return self._lexicon.translated(english or self.sorts.recalling.get(sort, ""))

    def _glossing(self, name: Name) -> Word | None:
        """The noun of a bracket such as "1961 film"."""
        word = self.native(name.gloss.lstrip("0123456789 ")) if name.gloss else None
        return word if word and self._grammar.is_listed(word.text) and not self._grammar.is_role(word.text) else None

    def _agreement(self, referent: Referent) -> Agreement:
        """A thing has the gender of its name, or else of the noun that the text has called it by."""
        if referent.name is None and referent.stands_for is None:
            phrase = self.countable(referent)
            return Agreement(phrase.gender, phrase.plural, phrase.is_person)
        if referent.kind is Kind.PERSON or referent.gender:
            return Agreement(GENDERS[referent.gender] if referent.gender else "", is_person=True)
        if referent.name is None:
            return Agreement(self._lexicon.word(self._lexicon.phrases["statement"]).gender)
        if word := self.term_noun(referent) or self.stand_in(referent):
            return Agreement(word.gender, is_borrowed=True)
        phrase = self._named(self.name_of(referent), referent.kind, self.sort_of(referent))
        implied = "" if referent.classed_as else self._lexicon.tables["sort_genders"].get(referent.sort, "")
        if implied and not (phrase.gender or referent.name.gloss):
            return Agreement(implied)
        if phrase.gender or phrase.plural or referent.plural or not referent.kind:
            return Agreement(phrase.gender, phrase.plural or (referent.plural and not phrase.gender))
        noun = self.of_value(referent.classed_as) if referent.classed_as else self._glossing(referent.name)
        may_be_place = referent.kind is Kind.PLACE or (noun and referent.kind is Kind.THING and not referent.generic)
        if may_be_place and (gender := self._grammar.gender_of_place(noun)):
            return Agreement(gender)
        # A common noun has a gender of its own, even if nobody has listed it.
        is_clear = noun and not noun.is_plural and (not referent.generic or noun.gender == "n")
        if noun and noun.gender and is_clear:
            return Agreement(noun.gender, is_borrowed=True)
        is_unclassed = not (noun and noun.gender) and not referent.generic
        return Agreement(self._grammar.gender_of_bare_name(referent.name, referent.kind) if is_unclassed else "")
