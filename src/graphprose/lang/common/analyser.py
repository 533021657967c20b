"""Identifiers are analysed as English, labels in their own language, and no English word of ours reaches the text."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.identifiers import split_identifier
from graphprose.facts.naming import PREFIXES, local_name
from graphprose.facts.senses import Sense, Sort
from graphprose.facts.tracing import printable
from graphprose.facts.values import Name, Noun
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import Determiner, Word
from graphprose.lang.common.senses import Frames
from graphprose.lang.en import iris
from graphprose.lang.en.analyser import EnglishAnalyser
from graphprose.lang.en.lexicon import LABELS
from graphprose.lang.language import language
from graphprose.meaning.analyser import Guess
from graphprose.planning.plans import Shape

_ANY_LANGUAGE = ("mul", "zxx", "und")
# These mean the same at the end of any class's name, as "plant" does not in "power plant".
_PLAIN_HEADS = frozenset(
    """company device document event file hospital museum project pump report room sensor setpoint system university
    valve vehicle""".split()  # noqa: SIM905
)
_LONGEST_DESCRIPTION = 140
_NOT_A_PHRASE = re.compile(r"[.!?;:]$|[;:]")
_TITLE = re.compile(r"([^()]+) \(([^()]+)\)")
_BRACKET = re.compile(r" ?\([^()]*\)")


class Analyser(EnglishAnalyser):
    def __init__(self, grammar: Grammar) -> None:
        super().__init__()
        self.grammar, self.lexicon, self.nouns = grammar, grammar.lexicon, Nouns(grammar)
        self.frames = Frames(grammar, self.nouns, self._frames.of_sense)
        self._native_tags = frozenset([self.lexicon.code, *_ANY_LANGUAGE])
        self._english, self._phrases = self.lexicon.in_english, self.lexicon.phrases

    def is_native(self, tag: str) -> bool:
        return tag != "en" and tag.partition("-")[0].lower() in self._native_tags

    def own_label(self, entity: Entity) -> str:
        if built_in := self._built_in(entity):
            return built_in
        label = printable(entity.label or ("" if entity.iri else local_name(entity.term).replace("_", " ")))
        if entity.label and entity.label_language:
            return label if entity.label_language == self.lexicon.code else ""
        words = [] if entity.label or entity.iri else split_identifier(local_name(entity.term))
        if words and (own := self.grammar.label_in(words)):
            return own
        is_own = self.grammar.is_listed(label) or (entity.label and not label.isascii())
        return label if is_own and not self.nouns.is_english(label) else ""

    def _built_in(self, entity: Entity) -> str:
        """For one of Wikidata's properties or items that has only an English name."""
        is_english = entity.label_language == "en" and (entity.iri or "").startswith(PREFIXES["wd"])
        names = self._wikidata.get(local_name(entity.iri or "")) if is_english else None
        return names[0] if names else ""

    @cached_property
    def _wikidata(self) -> dict[str, list[str]]:
        own = language(self.lexicon.code)
        return own.wikidata_names if own.has("wikidata_names.toml") else {}

    def own_noun(self, sense: Sense) -> str:
        noun = self.frames.noun(sense)
        return self.grammar.as_label(noun) if noun else ""

    def name_of(self, entity: Entity) -> Name:
        if built_in := self._built_in(entity):
            return self.name_in(built_in)
        name = super().name_of(entity)
        if entity.label and (label := printable(entity.label)):
            is_own = entity.label_language == self.lexicon.code
            foreign = "" if self.is_native(entity.label_language) else entity.label_language
            if label == LABELS.get(entity.iri or entity.term):
                return replace(self.name_in(label), language="en", cased=True)
            is_clause = name.is_clause and name.text == label and not is_own
            # The label of a Wikipedia page has a bracket where its address has one.
            titled = _TITLE.fullmatch(label) if is_own and entity.term.endswith(")") else None
            titled = None if titled and iris.is_division(titled[1], titled[2]) else titled
            name = replace(self.name_in(titled[1]), gloss=titled[2]) if titled else self.name_in(label)
            name = replace(name, is_clause=is_clause, language=foreign, is_native=is_own)
            if is_own and not entity.iri and "_" in entity.term:
                # The English title still tells what it is: "Aarhus_Airport", "Alien_(film)".
                title = super().name_of(Entity(entity.term))
                name = replace(name, kind=name.kind or title.kind, gloss=name.gloss or title.gloss)
        elif name.cased:
            # English made a phrase of it, as it does of a hash.
            name = self.name_in(printable(entity.term))
        return name

    def name_in(self, text: str) -> Name:
        name = super().name_in(text)
        name = replace(name, plural=False) if name.plural else name
        return replace(name, extent=1) if text in self.lexicon.countries and self.is_country(text) else name

    def label_of(self, iri: str) -> str | None:
        own: str | None = self.lexicon.tables["labels"].get(iri)
        return own or super().label_of(iri)

    def class_noun(self, entity: Entity, concept: str = "") -> Noun:
        if not concept and (label := self.own_label(entity)):
            return Noun(self.grammar.as_class_noun(label), label)
        english = super().class_noun(entity, concept).text
        word = self.nouns.native(concept or english, "en") if entity.label_language in ("", "en") or concept else None
        head = english.rpartition(" ")[2].lower()
        if not word and head in _PLAIN_HEADS and (own := self.lexicon.translated(head)):
            word = Word(f"{own.text} {self._phrases['of_type'].format(self.lexicon.formats.quotation.format(english))}")
        return Noun(word.text, word.text) if word else Noun(english, english, is_foreign=True)

    def role_noun(self, sense: Sense) -> Noun | None:
        if word := self.frames.noun(sense):
            return Noun(self.grammar.as_label(word), word.text)
        noun = super().role_noun(sense) if sense.look else None
        return noun and replace(noun, is_foreign=True)

    def guess(self, sense: Sense) -> Guess:
        """A predicate with no frame of its own says what its subject has, and never what it is."""
        guess = super().guess(sense)
        sort = Sort.ANY if sense.label and guess.sort not in (Sort.DATE, Sort.AMOUNT, Sort.TEXT) else guess.sort
        if sense.label and self.grammar.head(sense.label).lower() in self.lexicon.lists.get("codes", ()):
            sort = Sort.CODE if sort is Sort.AMOUNT else sort
        return Guess(sort, guess.nominal, False, "")

    def sort_by_senses(self, subject_of: Iterable[str], object_of: Iterable[str]) -> str:
        return self.nouns.sorts.by_senses(subject_of, object_of)

    def is_nominal(self, sense: Sense) -> bool:
        return self.frames.of_sense(sense).shape is Shape.NOUN if sense.id.isdigit() else super().is_nominal(sense)

    def classified(self, name: Name, noun: Noun, written: str) -> Name:
        english = self._english(noun.text)
        made = iris.classified(name, english)
        code = made.text.removeprefix(english + " ")
        if code == made.text:
            return name if made.text.islower() else made
        text = noun.text.partition(self._phrases["of_type"].format(""))[0].rstrip()
        return name if noun.is_foreign else self._phrase(f"{text} {code}", made.written)

    def _phrase(self, text: str, written: str = "") -> Name:
        """One that opens with a noun of the language, and takes its definite article."""
        return Name(text, written or text, definite=True, cased=True, is_phrase=True)

    def property_name(self, iri: str, is_owned: bool) -> Name | None:
        name = super().property_name(iri, False)
        word = self.lexicon.translated(name.text) if name and not is_owned else None
        return self._phrase(word.text) if word else None

    def describing(self, iri: str, classes: Sequence[str]) -> Name | None:
        name = super().describing(iri, [self._english(each) for each in classes])
        word = self.lexicon.translated(name.text) if name else None
        return self._phrase(word.text) if word else None

    def as_particular(self, name: Name) -> Name:
        word = None if name.is_phrase else self.nouns.native(name.text, name.language)
        return self._phrase(word.text, name.written) if word and word.gender else name

    def as_description(self, name: Name, classes: Sequence[str]) -> Name:
        return name

    def as_heading(self, name: Name, noun: Noun | None, is_person: bool) -> Name:
        return super().as_heading(name, None, is_person)

    def sensed(self, name: Name, noun: Noun) -> tuple[str, Name] | None:
        return None

    def said_of(self, words: Sequence[str], noun: Noun) -> str | None:
        return super().said_of(words, replace(noun, text=self._english(noun.text)))

    def coded_term(self, term: tuple[str, str], is_class: bool, home: str) -> Name:
        name = f"{self.lexicon.formats.quotation.format(term[0])} ({', '.join(filter(None, [home, term[1]]))})"
        return self._phrase(f"{self._term_noun(is_class)} {name}")

    def counterpart(self, term: tuple[str, str] | None, is_class: bool, homes: Sequence[str]) -> Name:
        noun = self._term_noun(is_class)
        words = self.coded_term(term, is_class, "").text if term else self._phrases["namesake"].format(noun)
        places = self.lexicon.formats.series(homes, "and") if homes else ""
        return self._phrase(self._phrases["in_vocabulary"].format(words, places) if homes else words)

    def _term_noun(self, is_class: bool) -> str:
        return self.lexicon.word(self._phrases["class" if is_class else "property"]).text

    def namesake(self, noun: Noun, is_known: bool) -> Name:
        text = noun.text if self.nouns.of_value(noun).gender else self.lexicon.word(self._phrases["thing"]).text
        return self._phrase(self._phrases["namesake"].format(text))

    def name_holds(self, name: Name, noun: str) -> bool:
        if self.grammar.capitalises_nouns and name.text.startswith(noun + " ") and not self.grammar.is_role(noun):
            # A name that declines as its noun does says what it is: "die Abteilung Recht".
            own = self.grammar.name(name, None)
            if own.is_common and own.determiner is Determiner.DEFINITE:
                return True
        return super().name_holds(name, noun) or super().name_holds(name, self._english(noun))

    def head_noun(self, phrase: str) -> str:
        """In English where the lexicon has it, since that is what the vocabularies know."""
        if (english := self._english(phrase)) != phrase or not self.grammar.is_listed(phrase):
            return super().head_noun(english)
        return super().head_noun(self._english(self.grammar.head(phrase)))

    def names_kinds(self, noun: str) -> bool:
        return super().names_kinds(self._english(noun))

    def is_role(self, phrase: str) -> bool:
        return self.grammar.is_role(phrase) or super().is_role(self._english(phrase))

    def may_be_person(self, noun: str) -> bool:
        return self.grammar.is_role(noun) or (not self.grammar.is_listed(noun) and super().may_be_person(noun))

    def is_country(self, name: str) -> bool:
        return bool(self.lexicon.demonym(name))

    def is_language(self, name: Name) -> bool:
        return super().is_language(name) or name.text in self.lexicon.formats.language_names.values()

    def described_noun(self, description: str) -> str | None:
        if len(description) > _LONGEST_DESCRIPTION or _NOT_A_PHRASE.search(description):
            return None
        text = _BRACKET.sub("", description)
        first, *others = text.split(", ")
        is_sentence = not self.lexicon.lists["finite"].isdisjoint(
            first.split() + [each.split(" ")[0] for each in others]
        )
        if is_sentence or self.nouns.is_english(text) or not self.grammar.noun(text).gender:
            return None
        head = self.grammar.head(text)
        last = head.rpartition("-")[2]
        return None if not head or head in self.lexicon.countries else last if self.grammar.is_listed(last) else head

    def follows_a_name(self, description: str) -> bool:
        return self.described_noun(description) is not None

    def gist(self, description: str) -> str:
        head = self.grammar.head(description)
        english = dict.fromkeys(self.lexicon.lists["prepositions"] | self.lexicon.lists["placing"], "of")
        english |= {self.lexicon.formats.conjunctions["and"]: "and", head: self._english(head).lower()}
        return " ".join(english.get(word, word) for word in description.split(" "))

    def calls_it(self, description: str, noun: str) -> bool:
        """The noun may be in English, and the text would then translate it."""
        word = self.lexicon.translated(noun)
        return self.grammar.calls_it(description, noun) or bool(word and self.grammar.calls_it(description, word.text))

    def places_it(self, description: str, place: str) -> bool:
        text, adjective = _BRACKET.sub("", description), self.lexicon.demonym(place)
        if (country := self.lexicon.countries.get(place)) and place not in text:
            # In the language, and with whatever endings its case gives it.
            own = re.search(" ".join(rf"{re.escape(each[:-1])}\w{{1,2}}" for each in country.name.text.split()), text)
            place = own[0] if own else place
        before, found, after = text.rpartition(" " + place)
        is_placed = (
            found and not after and (before.endswith(",") or before.split()[-1] in self.lexicon.lists["placing"])
        )
        opening = " ".join(text.split()[:3]).lower()
        return bool(
            is_placed or (adjective and re.search(rf"(?:^| ){re.escape(adjective.lower())}\w{{0,3}}(?: |$)", opening))
        )

    def is_dated_back(self, description: str) -> bool:
        return not self.lexicon.lists["former"].isdisjoint(description.lower().split()[:3])
