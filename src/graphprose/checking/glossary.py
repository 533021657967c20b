"""What a text needs for a fact, and may add to it, given how the lexicons word its predicate."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from graphprose.checking.amounts import UnitSign
from graphprose.checking.flags import Flag
from graphprose.checking.names import Licence, Name
from graphprose.checking.rewording import Context, Rewording
from graphprose.checking.target import AnyOf, Cue, Spare, Target, Targets, either
from graphprose.checking.values import REMEMBERED, Values, name_of, predicate_name
from graphprose.checking.words import LISTS
from graphprose.facts import Absent, Entity, Fact, Literal, Qualifier, Quantity, Quoted, Role, Unknown, Value, values
from graphprose.facts.naming import local_name
from graphprose.facts.senses import Sort
from graphprose.grammar import GrammarEngine
from graphprose.lang.language import Language
from graphprose.logic.namespaces import SH, TYPE
from graphprose.meaning.cube import QB
from graphprose.meaning.predicates import Use
from graphprose.meaning.reification import REIFYING

# The value of these is itself a predicate, which a text says as a verb.
_NAMES_A_PREDICATE = ("predicate", "onproperty", "annotatedproperty")
_DESCRIBES = re.compile(r"(?:description|comment|abstract|definition|summary)$")
_PART_OF_NAME = re.compile(r"(?:has)?(?:given|first|fore|middle|additional|family|last|sur)name|p73[45]")
# Dublin Core has a `subject` too.
_OF_STATEMENTS = REIFYING - {"subject"} | {"predicate"}
_UNNAMED = (SH, QB)


class Needs(NamedTuple):
    subject: Targets
    object: Targets
    qualifiers: Targets
    """These include the licences, which a text may use and need not."""
    by_qualifier: tuple[Targets, ...] = ()

    @property
    def targets(self) -> Targets:
        return *self.subject, *self.object, *self.qualifiers


class Glossary:
    """With `exact`, it allows no rewording that depends on a value's context."""

    def __init__(self, grammar: GrammarEngine, exact: bool) -> None:
        self.exact = exact
        self.vocabulary, self.realiser = grammar.vocabulary, grammar.realiser
        self.values = Values(self.vocabulary, self.realiser, exact)
        self._rewording = None if exact else Rewording(self.vocabulary, self.realiser, self.values)
        self._language = lru_cache(512)(self._language_licence)
        self._wording = lru_cache(REMEMBERED)(self._word)
        self._reworded = lru_cache(REMEMBERED)(self._reword)

    def needs(self, facts: Sequence[Fact], required: int, names: Mapping[str, str]) -> tuple[list[Needs], list[Target]]:
        """What each fact needs, and what else the text may use. Those after the `required` ones may go unsaid."""
        context = Context(self._rewording, facts, names) if self._rewording else None
        needs = [self._needs(fact, names, context) for fact in facts]
        allowed = [target for need in needs[required:] for target in need.targets]
        allowed += context.licences(facts[:required]) if context else ()
        return needs, allowed

    def goes_unnamed(self, subject: str, facts: Iterable[Fact]) -> bool:
        """Is it told by what it holds, as an observation, a shape or a reified statement is?"""
        own = [fact for fact in facts if fact.subject.term == subject]
        types = tuple(fact.object.term for fact in own if fact.predicate.term == TYPE)
        terms = (*types, *(fact.predicate.term for fact in own))
        is_statement = any(self.vocabulary.predicate(fact.predicate).key in _OF_STATEMENTS for fact in own)
        return is_statement or bool(self.vocabulary.patterns_for(types)) or any(t.startswith(_UNNAMED) for t in terms)

    def _needs(self, fact: Fact, names: Mapping[str, str], context: Context | None) -> Needs:
        extras = list(self._licences(fact.predicate, fact.object, names))
        qualifying = tuple(self._qualifier(qualifier, names, context) for qualifier in fact.qualifiers)
        for qualifier, targets in zip(fact.qualifiers, qualifying, strict=True):
            extras += [*self._licences(qualifier.predicate, qualifier.object, names), *targets]
        value = self._value(fact.predicate, fact.object, names)
        subject = self.values.targets(fact.subject, None, names)
        if context:
            subject, value = either(context.as_class(fact), subject), either(context.meant(fact), value)
        return Needs(subject, value, tuple(extras), qualifying)

    def _value(self, predicate: Entity, value: Value, names: Mapping[str, str]) -> Targets:
        if isinstance(value, Quoted):
            return self.values.targets(value.subject, None, names) + self._value(value.predicate, value.object, names)
        targets = self.values.targets(value, predicate, names)
        if not isinstance(value, Entity | Literal):
            return targets
        if type(datum := self.values.read(value)) is values.Flag:
            return (Flag(datum.holds, predicate_name(predicate, names)),)
        return self._reworded(predicate, value, targets[0]) if len(targets) == 1 else targets

    def _qualifier(self, qualifier: Qualifier, names: Mapping[str, str], context: Context | None) -> Targets:
        predicate, value = qualifier.predicate, qualifier.object
        if qualifier.role is Role.CIRCA:
            return (Cue(LISTS.relations["around"]),)
        # The tense may be all that says that something ended, nobody knows when.
        targets = () if isinstance(value, Unknown | Absent) else self._value(predicate, value, names)
        if not (context and isinstance(value, Entity | Literal)):
            return targets
        return either(context.expected(predicate, value, qualifier.role in (Role.START, Role.END)), targets)

    def _reword(self, predicate: Entity, value: Entity | Literal, target: Target) -> Targets:
        """A lexicon may have other words for a value: a class's noun, a pronoun, or the name behind a code."""
        vocabulary, entry = self.vocabulary, self.vocabulary.predicate(predicate)
        if entry.classifies and name_of(value, {}).lower() in LISTS.evident:
            return (Spare(target),)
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
            others += [Name(unit), UnitSign(unit)]
        elif any(each.sense.sort is Sort.LANGUAGE for each in entry.meanings):
            others.append(Name([self.realiser.language_named(vocabulary.read(value))]))
        return (AnyOf(target, *others) if others else target,)

    def _licences(self, predicate: Entity, value: Value, names: Mapping[str, str]) -> Iterator[Target]:
        yield self._wording(predicate, names.get(predicate.term))
        match value:
            case Literal(language=str(tag)) if not self.realiser.is_native(tag):
                yield self._language(tag)
            case Literal(datatype=str(datatype)) if "XMLSchema" not in datatype:
                yield Licence([local_name(datatype), *self._unit(Entity(datatype))])
            case Quantity(unit=Entity() as unit):
                yield Licence([name_of(unit, names), *self._unit(unit)])
            case Quoted():
                yield from self._licences(value.predicate, value.object, names)

    def _word(self, predicate: Entity, name: str | None) -> Target:
        entry = self.values.entry(predicate, {predicate.term: name or ""})
        frames = (words for each in entry.meanings for words in self.realiser.words_for(each.sense))
        return Licence([predicate_name(predicate, {}), name or "", " ".join(entry.words), *frames])

    def _unit(self, entity: Entity) -> tuple[str, ...]:
        unit = self.vocabulary.unit(entity)
        return self.realiser.unit_words(unit) if unit else ()

    def _language_licence(self, tag: str) -> Target:
        return Licence([self.realiser.language_named(values.Text(tag, tag))])


@lru_cache(maxsize=8)
def grammar_of(lexicons: tuple[Path, ...], spoken: Language, as_of: date | None) -> GrammarEngine:
    return GrammarEngine(lexicons, as_of=as_of, lang=spoken.code)


glossary_of = lru_cache(maxsize=8)(Glossary)
