"""Values that their predicate or their neighbours explain: 1 as true, a code as its words, two bounds as one year."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from graphprose.checking.flags import Flag, Wording
from graphprose.checking.logic import is_logic, logic_licences, logic_ways
from graphprose.checking.names import Licence, Name
from graphprose.checking.target import AnyOf, Cue, Target, Targets
from graphprose.checking.values import REMEMBERED, Values, name_of, predicate_name
from graphprose.checking.words import LISTS
from graphprose.facts import Entity, Fact, Literal, Value, values
from graphprose.facts.naming import is_iri, local_name
from graphprose.facts.senses import Sense, Sort
from graphprose.lang.realiser import Realiser
from graphprose.logic.namespaces import TYPE
from graphprose.meaning.amounts import CEFACT, measured_by
from graphprose.meaning.expected import Expectations
from graphprose.meaning.fhir_types import FHIR, words_for_code
from graphprose.meaning.periods import period_named
from graphprose.meaning.predicates import Predicate
from graphprose.meaning.spans import EARLIEST, LATEST, bounded
from graphprose.meaning.spdx_agents import tagged_name
from graphprose.meaning.tables import Meaning
from graphprose.meaning.units import UCUM
from graphprose.meaning.vocabulary import Vocabulary

_NUMBERED = re.compile(r"[A-Za-z]+\.? ?([0-9]+)\.?")
_RELATION = re.compile(r"[A-Za-z]\S{1,120}")


class _Reach(NamedTuple):
    """What a predicate can come to mean, with the paths and patterns that start at it."""

    licence: Target
    valueless: list[tuple[frozenset[str], Meaning]]
    """The meanings whose frames say the value themselves, each with the keys of the predicate that has the value."""


class Rewording:
    def __init__(self, vocabulary: Vocabulary, realiser: Realiser, known: Values) -> None:
        self.vocabulary, self.realiser, self.values = vocabulary, realiser, known
        self.reach = lru_cache(REMEMBERED)(self._reach)
        self.in_axioms = lru_cache(REMEMBERED)(self._in_axioms)
        self.of_class = lru_cache(REMEMBERED)(self._of_class)

    def _in_axioms(self, term: str, name: str) -> Target:
        """An axiom calls a class by the noun for a member, and a property by its verb."""
        nouns = (self.vocabulary.word_class(Entity(term, label)).noun.text for label in (None, name))
        verbs = (
            next(iter(self.realiser.words_for(each.sense))) for each in self.vocabulary.predicate(Entity(term)).meanings
        )
        return Name([*(spelling for noun in nouns for spelling in (noun, self.realiser.singular(noun))), *verbs])

    def _reach(self, entry: Predicate) -> _Reach:
        listed = entry.listed
        meanings = [(listed.keys, each) for each in (*entry.meanings, *listed.by_class)]
        meanings += [(route.path[-1].keys, each) for route in listed.routes for each in route.meanings()]
        senses = [*(each.sense for _, each in meanings), *(each.sense for each in listed.patterns)]
        return _Reach(self._licence(senses), [pair for pair in meanings if pair[1].sense.sort is Sort.FLAG])

    def _of_class(self, term: str) -> Target:
        return self._licence([each.sense for each in self.vocabulary.patterns(Entity(term))])

    def _licence(self, senses: Sequence[Sense]) -> Target:
        return Licence(words for sense in senses for words in self.realiser.words_for(sense))


class Context:
    """The facts of one text, including those that it need not say."""

    def __init__(self, rewording: Rewording, facts: Sequence[Fact], names: Mapping[str, str]) -> None:
        self._rewording, self._facts, self._names = rewording, facts, names
        self._vocabulary, self._values = rewording.vocabulary, rewording.values
        self._expected = Expectations(facts, self._vocabulary)
        self._entries = {each.predicate: self._values.entry(each.predicate, names) for each in facts}
        self._predicates = {predicate.term for predicate in self._entries}
        self._reaches = [rewording.reach(entry) for entry in self._entries.values()]
        self._valueless = [pair for reach in self._reaches for pair in reach.valueless]
        self._classes = {each.subject.term for each in facts if each.subject.term in names and _is_axiom(each)}
        self._systems = {each.object.term for each in facts if _is_of_fhir(each) and is_iri(each.object.term)}
        self._bounds = {(each.subject.term, end): each for each in facts if (end := self._bound(each))}

    def licences(self, said: Sequence[Fact]) -> Iterator[Target]:
        yield from (reach.licence for reach in self._reaches)
        yield from (self._rewording.of_class(each.object.term) for each in self._facts if each.predicate.term == TYPE)
        terms = (each.object.term for each in said if is_logic(each) and is_iri(each.object.term))
        yield Licence(filter(None, (self._vocabulary.analyser.label_of(t.removesuffix(local_name(t))) for t in terms)))
        # A value of an in-between node may name the relation, as `purl` does.
        relations = {each.object.term for each in said if each.subject.blank and _RELATION.fullmatch(each.object.term)}
        yield from (self._rewording.reach(self._vocabulary.predicate(Entity(term))).licence for term in relations)
        yield from (target for each in said if is_logic(each) for target in logic_licences(each))

    def expected(self, predicate: Entity, value: Value, is_date: bool = False) -> Targets:
        """What the predicate alone makes of a value, if that is something new."""
        datum, entry = self._values.read(value), self._values.entry(predicate, self._names)
        meant = self._expected.met(datum, entry)
        if meant is not datum and type(meant) is values.Flag:
            return (Flag(meant.holds, predicate_name(predicate, self._names)),)
        if meant is datum and type(datum) is not values.Date and datum.text[:2].isdigit() and len(datum.text) > 4:
            date = self._vocabulary.as_date(datum)
            # 20150513 is a day only where one is expected.
            meant = date if date and (date.clock or is_date or entry.sense(None, datum).sort is Sort.DATE) else datum
        return self._values.parsed(meant) if meant is not datum or type(datum) is values.UnitName else ()

    def meant(self, fact: Fact) -> Targets:
        """Another way to say the value, if there is one."""
        if not isinstance(fact.object, Entity | Literal):
            return ()
        datum = self._span(fact) if self._bound(fact) else period_named(fact.object.term, self._vocabulary)
        if datum:
            return self._values.parsed(datum)
        expected, ways = self.expected(fact.predicate, fact.object), list(self._ways(fact))
        return (AnyOf(*expected[:1], *ways, fits_inside=True), *expected[1:]) if ways else expected

    def as_class(self, fact: Fact) -> Targets:
        """The subject of an axiom may go by the noun for its members."""
        named = fact.subject.term in self._classes
        return (self._rewording.in_axioms(fact.subject.term, self._names[fact.subject.term]),) if named else ()

    def _ways(self, fact: Fact) -> Iterator[Target]:
        term, label_of = fact.object.term, self._vocabulary.analyser.label_of
        key = self._entries[fact.predicate].key
        for keys, meaning in self._valueless:
            if not keys.isdisjoint(self._entries[fact.predicate].listed.keys) and self._fits(meaning, fact):
                yield Wording(next(iter(self._rewording.realiser.words_for(meaning.sense))))
        coded = (words_for_code(system, term, label_of) for system in self._systems if _is_of_fhir(fact))
        if labels := list(filter(None, [label_of(term), tagged_name(term, key), *coded])):
            yield Name(labels)
        if key.endswith("enumeration") and (number := _NUMBERED.fullmatch(term)):
            yield Name([number[1]])
        if is_logic(fact) and is_iri(term) and (own := local_name(term)):
            # An equivalent may be "the class of the same name in CIDOC CRM".
            yield from [Cue(LISTS.sameness)] * (own == local_name(fact.subject.term))
        if measured_by(key):
            units = (self._vocabulary.unit(Entity(code)) for code in (CEFACT + term.upper(), UCUM + term))
            yield from (Name(self._rewording.realiser.unit_words(unit)) for unit in units if unit)
        if fact.subject.term in self._classes and self._names[fact.subject.term] == term:
            yield from self.as_class(fact)
        if is_logic(fact):
            yield from logic_ways(fact, self._predicates, self._vocabulary, self._rewording.realiser)
            if isinstance(fact.object, Entity) and not fact.object.blank:
                yield self._rewording.in_axioms(term, name_of(fact.object, self._names))

    def _fits(self, meaning: Meaning, fact: Fact) -> bool:
        datum = self._expected.met(self._values.read(fact.object), self._entries[fact.predicate])
        if meaning.only:
            return any(map(meaning.only.search, (datum.text, name_of(fact.object, self._names))))
        return type(datum) is values.Flag and datum.holds is meaning.holds

    def _bound(self, fact: Fact) -> str | None:
        sense = self._entries[fact.predicate].general
        return sense.id if sense and sense.id in (EARLIEST, LATEST) else None

    def _span(self, fact: Fact) -> values.Datum | None:
        """A bound as its time-span gives it."""
        ends = (self._bounds.get((fact.subject.term, end)) for end in (EARLIEST, LATEST))
        first, last = (values.Part(self._values.read(each.object), ()) if each else None for each in ends)
        span = bounded(self._vocabulary, first, last)
        part = span.parts[self._bound(fact) == LATEST] if isinstance(span, values.Range) else None
        return part.value if part else span


def _is_axiom(fact: Fact) -> bool:
    return fact.predicate.term != TYPE and is_logic(fact)


def _is_of_fhir(fact: Fact) -> bool:
    return fact.predicate.term.startswith(FHIR)
