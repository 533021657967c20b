"""What a text needs for a fact, and may add to it, given how the lexicons word its predicate."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from graphprose.checking.flags import Flag
from graphprose.checking.names import Licence, Name
from graphprose.checking.parsed import ROUGHLY
from graphprose.checking.target import AnyOf, Cue, Target, Targets
from graphprose.checking.values import REMEMBERED, Values, name_of, predicate_name
from graphprose.checking.words import LISTS
from graphprose.facts import Absent, Entity, Fact, Literal, Qualifier, Quantity, Quoted, Role, Unknown, Value, values
from graphprose.facts.naming import local_name
from graphprose.facts.senses import Sort
from graphprose.grammar import GrammarEngine
from graphprose.meaning.expected import Expectations
from graphprose.meaning.predicates import Predicate, Use

# The value of these is itself a predicate, which a text says as a verb.
_NAMES_A_PREDICATE = ("predicate", "onproperty", "annotatedproperty")
_DESCRIBES = re.compile(r"(?:description|comment|abstract|definition|summary)$")
_PART_OF_NAME = re.compile(r"(?:has)?(?:given|first|fore|middle|additional|family|last|sur)name|p73[45]")


class Needs(NamedTuple):
    subject: Targets
    object: Targets
    qualifiers: Targets
    """These include the licences, which a text may use and need not."""


class Glossary:
    def __init__(self, lexicons: tuple[Path, ...]) -> None:
        grammar = GrammarEngine(lexicons)
        self._vocabulary, self._realiser = grammar.vocabulary, grammar.realiser
        self.values = Values(self._vocabulary, self._realiser)
        self._read = lru_cache(REMEMBERED)(self._vocabulary.read)
        self._language = lru_cache(512)(self._language_licence)
        self._wording = lru_cache(REMEMBERED)(self._word)
        self._reworded = lru_cache(REMEMBERED)(self._reword)

    def needs(self, facts: Sequence[Fact], names: Mapping[str, str], exact: bool) -> list[Needs]:
        expected = None if exact else Expectations(facts, self._vocabulary)
        return [self._needs(fact, names, expected) for fact in facts]

    def _needs(self, fact: Fact, names: Mapping[str, str], expected: Expectations | None) -> Needs:
        extras = list(self._licences(fact.predicate, fact.object, names))
        for qualifier in fact.qualifiers:
            extras += [
                *self._licences(qualifier.predicate, qualifier.object, names),
                *self._qualifier(qualifier, names, expected),
            ]
        value = self._value(fact.predicate, fact.object, names, expected)
        return Needs(self.values.targets(fact.subject, None, names), value, tuple(extras))

    def _value(
        self, predicate: Entity, value: Value, names: Mapping[str, str], expected: Expectations | None
    ) -> Targets:
        targets = self.values.targets(value, predicate, names)
        if not isinstance(value, Entity | Literal):
            return targets
        datum = self._read(value)
        if type(datum) is values.Flag:
            return (Flag(datum.holds, predicate_name(predicate, names)),)
        entry = self._entry(predicate, names.get(predicate.term))
        if expected and targets and (meant := expected.met(datum, entry)) is not datum:
            if type(meant) is values.Flag:
                return (AnyOf(Flag(meant.holds, predicate_name(predicate, names)), *targets),)
            return _either(self.values.parsed(meant), targets)
        return self._reworded(predicate, value, targets[0]) if len(targets) == 1 else targets

    def _qualifier(self, qualifier: Qualifier, names: Mapping[str, str], expected: Expectations | None) -> Targets:
        if qualifier.role is Role.CIRCA:
            return (ROUGHLY,)
        # The tense may be all that says that something ended, nobody knows when.
        valueless = isinstance(qualifier.object, Unknown | Absent)
        return () if valueless else self._value(qualifier.predicate, qualifier.object, names, expected)

    def _entry(self, predicate: Entity, name: str | None) -> Predicate:
        return self._vocabulary.predicate(predicate if predicate.label or not name else replace(predicate, label=name))

    def _reword(self, predicate: Entity, value: Entity | Literal, target: Target) -> Targets:
        """A lexicon may have other words for a value: a class's noun, a pronoun, or the name behind a code."""
        vocabulary, entry = self._vocabulary, self._vocabulary.predicate(predicate)
        others: list[Target] = []
        if entry.use is Use.TYPE and isinstance(value, Entity):
            others.append(Name([vocabulary.word_class(value).noun.text]))
        elif entry.use is Use.GENDER and (gender := vocabulary.gender(value)):
            others.append(Cue(LISTS.genders[gender.value]))
        elif entry.key in _NAMES_A_PREDICATE and isinstance(value, Entity):
            return (self._wording(value, None),)
        elif _PART_OF_NAME.fullmatch(entry.key):
            return (AnyOf(target, fits_inside=True),)
        elif _DESCRIBES.search(entry.key):
            return (AnyOf(target, hides=False),)
        elif "unit" in entry.key and (unit := self._unit(Entity(value.term))):
            others.append(Name(unit))
        elif any(each.sense.sort is Sort.LANGUAGE for each in entry.meanings):
            others.append(Name([self._realiser.language_named(vocabulary.read(value))]))
        return (AnyOf(target, *others) if others else target,)

    def _licences(self, predicate: Entity, value: Value, names: Mapping[str, str]) -> Iterator[Target]:
        yield self._wording(predicate, names.get(predicate.term))
        match value:
            case Literal(language=str(tag)) if not tag.startswith("en"):
                yield self._language(tag)
            case Literal(datatype=str(datatype)) if "XMLSchema" not in datatype:
                yield Licence([local_name(datatype), *self._unit(Entity(datatype))])
            case Quantity(unit=Entity() as unit):
                yield Licence([name_of(unit, names), *self._unit(unit)])
            case Quoted():
                yield from self._licences(value.predicate, value.object, names)

    def _word(self, predicate: Entity, name: str | None) -> Target:
        entry = self._entry(predicate, name)
        frames = (words for each in entry.meanings for words in self._realiser.words_for(each.sense))
        return Licence([predicate_name(predicate, {}), name or "", " ".join(entry.words), *frames])

    def _unit(self, entity: Entity) -> tuple[str, ...]:
        unit = self._vocabulary.unit(entity)
        return self._realiser.unit_words(unit) if unit else ()

    def _language_licence(self, tag: str) -> Target:
        return Licence([self._realiser.language_named(values.Text(tag, tag))])


def _either(meant: Targets, written: Targets) -> Targets:
    """Each part of a value as its predicate explains it, or else as the data has it."""
    ways = zip(meant, chain(written, repeat(written[-1])), strict=False)
    spare = (target for target in written if not target.needed)
    return *(AnyOf(one, other) if one.needed else one for one, other in ways), *spare


@lru_cache(maxsize=8)
def glossary_of(lexicons: tuple[Path, ...]) -> Glossary:
    return Glossary(lexicons)
