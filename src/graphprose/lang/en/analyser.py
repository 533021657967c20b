"""What English can tell from names, labels and identifiers."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from graphprose.facts import Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.values import Name, Noun, Unit
from graphprose.lang.en import articles, bearers, descriptions, designations, iris, languages, names, sensors
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.lexicon import CLASSES, LABELS
from graphprose.lang.en.morphology import head_noun, is_only, may_name_class, parts_of_speech, singular
from graphprose.lang.en.numbers import unit_named
from graphprose.lang.en.predicates import inverse_name
from graphprose.lang.en.predicates.subjects import said_of
from graphprose.lang.en.predicates.tidying import lookup_names, path_words
from graphprose.lang.en.senses import Frames
from graphprose.meaning.analyser import Guess
from graphprose.planning.plans import Shape

_READABLE = ("en", "mul", "zxx", "und")


def guess_from(frame: Frame) -> Guess:
    return Guess(frame.slot.sort, frame.shape is Shape.NOUN, frame.classifies, str(frame.event))


_lookup_names = lru_cache(maxsize=4096)(lookup_names)


class EnglishAnalyser:
    def __init__(self) -> None:
        self._frames = Frames()

    def is_native(self, tag: str) -> bool:
        return tag == "en" or tag.partition("-")[0].lower() in _READABLE

    def own_label(self, entity: Entity) -> str:
        """An English label is analysed as an identifier is."""
        return ""

    def own_noun(self, sense: Sense) -> str:
        return ""

    def name_of(self, entity: Entity) -> Name:
        return iris.name_of(entity)

    def property_name(self, iri: str, is_owned: bool) -> Name | None:
        return sensors.property_name(iri, is_owned)

    def describing(self, iri: str, classes: Sequence[str]) -> Name | None:
        return sensors.describing(iri, classes)

    def as_particular(self, name: Name) -> Name:
        return sensors.as_particular(name)

    def only_restates(self, comment: str, terms: Collection[str]) -> bool:
        return sensors.only_restates(comment, terms)

    def label_of(self, iri: str) -> str | None:
        return LABELS.get(iri)

    def classified(self, name: Name, noun: Noun, written: str) -> Name:
        return designations.data_point(name, noun.text, written) or iris.classified(name, noun.text)

    def as_proper(self, name: Name) -> Name:
        return iris.as_proper(name)

    def said_of(self, words: Sequence[str], noun: Noun) -> str | None:
        return said_of(words, noun.text)

    def names_kinds(self, noun: str) -> bool:
        return iris.names_kinds(noun)

    def name_holds(self, name: Name, noun: str) -> bool:
        return iris.name_holds(name.text, noun)

    def coded_term(self, term: tuple[str, str], is_class: bool, home: str) -> Name:
        return designations.coded_term(term, is_class, home)

    def counterpart(self, term: tuple[str, str] | None, is_class: bool, homes: Sequence[str]) -> Name:
        return designations.counterpart(term, is_class, homes)

    def namesake(self, noun: Noun, is_known: bool) -> Name:
        return designations.namesake(noun.text, is_known)

    def as_heading(self, name: Name, noun: Noun | None, is_person: bool) -> Name:
        return designations.heading(name, noun.text if noun else "", is_person)

    def as_description(self, name: Name, classes: Sequence[str]) -> Name:
        return designations.description(name, classes)

    def sensed(self, name: Name, noun: Noun) -> tuple[str, Name] | None:
        return designations.sensed(name, noun.text)

    def inverse_name(self, words: Sequence[str]) -> str | None:
        return inverse_name(words)

    def may_be_person(self, noun: str) -> bool:
        return names.may_be_person(noun)

    def is_word(self, word: str) -> bool:
        return bool(parts_of_speech(word))

    def is_said_of_things(self, words: Sequence[str]) -> bool:
        return bearers.is_said_of_things(words)

    def kind_by_name(self, name: Name, nouns: Sequence[str]) -> Kind | None:
        if nouns and all(bearers.names_a_person(name.text, noun) for noun in nouns):
            return Kind.PERSON
        return Kind.THING if bearers.names_a_thing(name.text) and not any(map(names.is_role, nouns)) else None

    def sort_by_senses(self, subject_of: Iterable[str], object_of: Iterable[str]) -> str:
        return ""

    def is_class_noun(self, phrase: str) -> bool:
        return may_name_class(phrase) and is_only("noun", head_noun(phrase))

    def name_in(self, text: str) -> Name:
        return names.analyse_name(text)

    def words_of(self, identifier: str) -> list[str]:
        return names.split_words(identifier)

    def words_of_path(self, hops: Sequence[Sequence[str]]) -> list[str]:
        return path_words(hops)

    def lookup_names(self, words: Sequence[str]) -> list[str]:
        return list(_lookup_names(tuple(words)))

    def is_nominal(self, sense: Sense) -> bool:
        return self._frames.of_sense(sense).shape is Shape.NOUN

    def as_members(self, taxon: Name, rank: str) -> Name:
        return articles.as_members(taxon, rank) if self.is_native("en") else taxon

    def singular(self, noun: str) -> str:
        return singular(noun)

    def guess(self, sense: Sense) -> Guess:
        return guess_from(self._frames.of_sense(sense))

    def class_noun(self, entity: Entity, concept: str = "") -> Noun:
        noun = CLASSES.get(concept) or " ".join(names.split_words(concept)) or names.class_noun(entity)
        return Noun(noun, noun)

    def narrowed(self, noun: str, kind: Name) -> Noun | None:
        words = kind.text.lower().split(" ")
        is_common = all(len(word) > 2 and parts_of_speech(word) for word in words) and "other" not in words
        if not is_common or len(words) > 2 or names.is_role(words[-1]):
            return None
        phrase = f"{' '.join(names.common_noun(word.title()) for word in words)} {noun}"
        return Noun(phrase, phrase)

    def role_noun(self, sense: Sense) -> Noun | None:
        frame = self._frames.of_sense(sense)
        noun = singular(frame.noun if frame.shape is Shape.NOUN else self._frames.noun(sense))
        return None if '"' in noun or not noun else Noun(noun, noun)

    def unit_named(self, name: str) -> Unit:
        return unit_named(name)

    def head_noun(self, phrase: str) -> str:
        return head_noun(phrase)

    def is_role(self, phrase: str) -> bool:
        return names.is_role(phrase)

    def is_country(self, name: str) -> bool:
        return languages.demonym_of(name) is not None

    def is_language(self, name: Name) -> bool:
        return languages.is_language(name)

    def described_noun(self, description: str) -> str | None:
        return descriptions.describing_noun(description)

    def follows_a_name(self, description: str) -> bool:
        first = description.partition(" ")[0]
        return first.islower() or first.lower() in ("a", "an", descriptions.describing_noun(description))

    def gist(self, description: str) -> str:
        return description

    def calls_it(self, description: str, noun: str) -> bool:
        return descriptions.has_noun(description, singular(noun))

    def with_finer_nouns(self, description: str, nouns: Sequence[str]) -> tuple[str, list[str]]:
        return descriptions.with_finer_nouns(description, nouns) if self.is_native("en") else (description, [])

    def with_nation(self, description: str, country: str) -> str:
        return descriptions.with_nation(description, country) if self.is_native("en") else ""

    def places_it(self, description: str, place: str) -> bool:
        return descriptions.places(description, place)

    def is_dated_back(self, description: str) -> bool:
        return description.startswith(("former ", "ex ", "ex-"))
