"""What interpretation has to ask about the names and identifiers that data is written in."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple, Protocol

from graphprose.facts import Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense, Sort
from graphprose.facts.values import Name, Noun, Unit


class Guess(NamedTuple):
    """What a predicate's name shows of its sense."""

    sort: Sort
    nominal: bool
    """It names something that the subject has, and not something that it does."""
    classifies: bool
    event: str


class Analyser(Protocol):
    def is_native(self, tag: str) -> bool:
        """Can a reader of the text read a literal with this language tag?"""

    def own_label(self, entity: Entity) -> str:
        """Its label, if that is in the language of the text and has to be worded as it stands."""

    def own_noun(self, sense: Sense) -> str:
        """What can stand for the label of a predicate that has this sense."""

    def name_of(self, entity: Entity) -> Name:
        """From its label, or else from its IRI."""

    def property_name(self, iri: str, is_owned: bool) -> Name | None:
        """ "the height of tree 124" for tree/124#height, or only "height" if it is not the tree's own."""

    def describing(self, iri: str, classes: Sequence[str]) -> Name | None:
        """ "the humidity sensor" for `HumiditySensor`, if it is all common words and ends as a class does."""

    def as_particular(self, name: Name) -> Name:
        """A name for one thing, which may be a common noun: "the window"."""

    def only_restates(self, comment: str, terms: Collection[str]) -> bool:
        """Has it no number, and no word of substance beyond those of these IRIs and labels?"""

    def label_of(self, iri: str) -> str | None:
        """For a well-known term whose IRI ends in a code."""

    def classified(self, name: Name, noun: Noun, written: str) -> Name:
        """A name made from the ID `written`, as its class shows it to be: a code takes the class's noun before it."""

    def as_proper(self, name: Name) -> Name:
        """With the capitals that an identifier left out."""

    def said_of(self, words: Sequence[str], noun: Noun) -> str | None:
        """A plainer name for a predicate of several words, where its subject's class gives one."""

    def names_kinds(self, noun: str) -> bool:
        """Are the things that it applies to kinds, as colours are, and not individuals with proper names?"""

    def name_holds(self, name: Name, noun: str) -> bool:
        """Does the name already say that its bearer is this, as "Room 12" does?"""

    def coded_term(self, term: tuple[str, str], is_class: bool, home: str) -> Name:
        """A class or a property by its words and its code, with the title of its vocabulary if that is known."""

    def counterpart(self, term: tuple[str, str] | None, is_class: bool, homes: Sequence[str]) -> Name:
        """A term of these vocabularies. None stands for one that has the subject's own name."""

    def namesake(self, noun: Noun, is_known: bool) -> Name:
        """Something of this class that has the subject's own name."""

    def as_heading(self, name: Name, noun: Noun | None, is_person: bool) -> Name:
        """A library catalogue's form of a name, as it is written in prose."""

    def as_description(self, name: Name, classes: Sequence[str]) -> Name:
        """A label that only says what its bearer is, as "Expression of Hamlet" does, is no proper name."""

    def sensed(self, name: Name, noun: Noun) -> tuple[str, Name] | None:
        """For a sensor or a setpoint that is named as one: `measures` or `target`, and its class's quantity."""

    def name_in(self, text: str) -> Name: ...

    def words_of(self, identifier: str) -> list[str]:
        """The words of a predicate's or a class's name."""

    def words_of_path(self, hops: Sequence[Sequence[str]]) -> list[str]:
        """The words for a Freebase path, from the domain, type and property of each of its hops."""

    def lookup_names(self, words: Sequence[str]) -> list[str]:
        """The names to look a predicate up by: `hasAuthor` is also `author`."""

    def inverse_name(self, words: Sequence[str]) -> str | None:
        """A name for the predicate that runs the other way: "part of" for `hasPart`."""

    def may_be_person(self, noun: str) -> bool:
        """Could a member of a class with this noun be a person? If in doubt, it could."""

    def is_said_of_things(self, words: Sequence[str]) -> bool:
        """Is it the name of a predicate that no person has?"""

    def kind_by_name(self, name: Name, nouns: Sequence[str]) -> Kind | None:
        """A person or a thing, where the name and the nouns for its classes leave no doubt."""

    def sort_by_senses(self, subject_of: Iterable[str], object_of: Iterable[str]) -> str:
        """What a thing is, as the senses of its facts and of those that point at it show, if the grammar cares."""

    def is_nominal(self, sense: Sense) -> bool:
        """Does it name something that its subject has, and not something that its subject does?"""

    def as_members(self, taxon: Name, rank: str) -> Name:
        """The common name of a taxon above a species stands for all its members: "mammals"."""

    def singular(self, noun: str) -> str: ...

    def guess(self, sense: Sense) -> Guess:
        """For a sense that has only its `words` and its `look`."""

    def class_noun(self, entity: Entity, concept: str = "") -> Noun:
        """The noun for a concept that the vocabularies know, or else from the class's own name."""

    def narrowed(self, noun: str, kind: Name) -> Noun | None:
        """ "savings account" for an account of the kind "Savings". None if the kind is no common word or two."""

    def role_noun(self, sense: Sense) -> Noun | None:
        """What the object of a sense can be called: "address"."""

    def unit_named(self, name: str) -> Unit: ...

    def head_noun(self, phrase: str) -> str: ...

    def is_role(self, phrase: str) -> bool:
        """Is it a noun for a person, as "singer" is and "singing" is not?"""

    def is_word(self, word: str) -> bool:
        """Whether the dictionary has it, in any form."""

    def is_class_noun(self, phrase: str) -> bool:
        """Is it surely a noun for one thing, as "museum" is and "fire" is not?"""

    def is_country(self, name: str) -> bool:
        """Is it a country, or the adjective for one?"""

    def is_language(self, name: Name) -> bool: ...

    def described_noun(self, description: str) -> str | None:
        """The noun that a description is built on, if it is a noun phrase for one thing."""

    def follows_a_name(self, description: str) -> bool:
        """Can it stand after "X is" with no change but to its first capital?"""

    def gist(self, description: str) -> str:
        """With its noun, its "of" and its "and" in English, as the vocabularies know them. It is never said."""

    def calls_it(self, description: str, noun: str) -> bool:
        """Is this one of the things that the description calls its subject?"""

    def with_finer_nouns(self, description: str, nouns: Sequence[str]) -> tuple[str, list[str]]:
        """ "film and stage actor" for "actor", "town and commune" for "commune". With the nouns that it now names."""

    def with_nation(self, description: str, country: str) -> str:
        """ "1990 Danish film" for "1990 film". Empty if it names a place already, or cannot take the adjective."""

    def places_it(self, description: str, place: str) -> bool:
        """Does the description say that its subject is in or from this place?"""

    def is_dated_back(self, description: str) -> bool:
        """Does the description itself say that it is of the past, as "former mayor" does?"""
