"""Shapes as requirements that someone who fills in data can follow."""

import re
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts, Name, Text
from graphprose.lang.en.logic.axioms import quantified
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.connectives import clauses
from graphprose.lang.en.logic.glosses import Subject, glossed
from graphprose.lang.en.logic.nouns import as_form, value_words
from graphprose.lang.en.logic.phrase import BARE, SWITCHED_OFF, WORDS, Phrase, alike, joined, on_one_line
from graphprose.lang.en.logic.relations import Relation, having
from graphprose.lang.en.logic.restrictions import amount
from graphprose.lang.en.morphology import plural
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.senses import Frames
from graphprose.logic.axioms import Constraint, Field, Note, Presence, Requirement, Scope, Severity
from graphprose.logic.expressions import (
    Anything,
    Count,
    Named,
    NodeKind,
    OneOf,
    Pair,
    Property,
    Union,
    conjuncts,
    stated_by,
)
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import counted_class, fixed_types, is_of_literals, merged
from graphprose.logic.sorts import TermSort
from graphprose.logic.terms import GlossRole

_WORDS = r"(?!.*\b(?:that|who|of|or|and|with|through|along)\b)[\w -]+"
_PLAIN, _OWNER = re.compile(_WORDS), re.compile(f"it|an? {_WORDS}")
"""What can stand on each side of a possessive."""
_OWN_TYPE = "a record of the corresponding type"
_DESCRIBING = ("description", "comment", "definition")


class Shapes:
    def __init__(self, frames: Frames) -> None:
        self._frames, self._conditions = frames, Conditions(frames, for_entry=True)
        self._relations = self._conditions.relations

    def shared_by(self, field: Field) -> Hashable:
        values = self._values(field)
        return (values and untraced(on_one_line(values.item())),) if self._relation(field).is_having else None

    def requirements(self, group: Sequence[Requirement], is_known: bool) -> Item:
        """`is_known` if the sentence before had the same subject."""
        first, scope = group[0], group[0].scope
        facts = tuple(at for each in group for at in each.facts)
        modal = trace("must" if scope.severity is Severity.VIOLATION else "should", facts)
        if isinstance(first, Field) and (kind := counted_class(first)) and not group[1:]:
            number, many = amount(first.least, first.most)
            words = trace(f"{number} {'records' if many else 'record'}", stated_by((first.path, scope.targets)))
            return self._in_scope(Item(f"there {modal} be {words} of the type {value_words(kind)}"), scope)
        if isinstance(first, Constraint) and (words := self._as_domain(first)):
            return self._in_scope(Item(words), scope)
        each = self._of_each_value(group)
        lead, subject = self._subject(scope, is_known and scope.is_active, each is None, isinstance(first, Field))
        if each:
            relations, values = each
            roles, relation = listed([one.role() for one in relations], choice=True), relations[0]
            verb = "has" if relation.is_having else relation.with_objects("").says()
            held = f"{f'any {roles}' if relation.noun else 'anything'} that {subject} {verb}"
            is_plain = all(_PLAIN.fullmatch(untraced(one.role())) for one in relations)
            if is_plain and relation.is_having and _OWNER.fullmatch(untraced(subject)):
                roles = listed([one.role() for one in relations])
                held = f"its {roles}" if subject == "it" else f"{subject}'s {roles}"
                held, modal = (f"{held}, if any,", f"{modal} each") if relations[1:] else (held, modal)
            item = values.after(f"{held} {modal}", BARE)
        elif isinstance(first, Field) and first.each and not group[1:] and (types := fixed_types(first)):
            names = trace(f"the types {listed(list(map(value_words, types)))}", first.path.facts + first.each.facts)
            item = Item(f"{subject} {modal} have {names}, and no other")
        elif isinstance(first, Constraint) and isinstance(first.condition, Anything):
            item = Item(f"{subject} {trace('need meet no conditions', facts + first.condition.facts)}")
        elif isinstance(first, Constraint):
            item = self._conditions.phrase(first.condition).after(f"{subject} {modal}", BARE)
        else:
            item = self._fields([each for each in group if isinstance(each, Field)], subject, modal, facts)
        return self._in_scope(item, scope, lead)

    def _as_domain(self, constraint: Constraint) -> str:
        """ "only a loan may have a fee"."""
        match constraint.scope.targets, constraint.condition:
            case Count(path=Property() as path), Named() if constraint.scope.severity is Severity.VIOLATION:
                relation, owner = self._relations.of(path), self._conditions.phrase(constraint.condition).nominal
                has = f"have {relation.a_role()}" if relation.is_having else f"use {self._relations.name(path)}"
                return f"only {owner.one} {trace('may', constraint.facts)} {has}" if owner else ""
        return ""

    def _in_scope(self, item: Item, scope: Scope, lead: str = "") -> Item:
        text = joined(lead, item.text, _severity(scope.severity))
        return Item(text if scope.is_active else f"{SWITCHED_OFF} says that {text}", item.children)

    def _of_each_value(self, group: Sequence[Requirement]) -> tuple[list[Relation], Phrase] | None:
        """The fields and the condition, if nothing is asked but that of each value."""
        first, fields = group[0], [each for each in group if isinstance(each, Field)]
        if isinstance(first, Constraint) and isinstance(pair := first.condition, Pair) and pair.path:
            phrase = self._conditions.compared(pair)
            return ([self._relations.as_noun(pair.path)], phrase) if phrase else None
        values = self._shared_values(fields) if fields and fields[0].presence is Presence.CONSTRAINED else None
        return ([self._relation(each) for each in fields], values) if values else None

    def _shared_values(self, fields: Sequence[Field]) -> Phrase | None:
        values = self._values(fields[0])
        return values and values.traced(stated_by(tuple(each.each for each in fields[1:])))

    def _subject(self, scope: Scope, is_known: bool, opens: bool, has_fields: bool) -> tuple[str, str]:
        """What comes before the clause, and its subject. A list of subjects can stand only where it `opens` it."""
        targets = scope.targets
        if targets is None:
            name = f"the shape {quoted(trace(scope.shape.text, scope.shape_facts))}" if scope.shape else "this shape"
            return ("", "it") if is_known else (f"to match {name},", "a record" if has_fields else "a value")
        operands = targets.operands if isinstance(targets, Union) else (targets,)
        is_one = isinstance(targets, OneOf) and not targets.members[1:]
        if is_known and not (is_one or (isinstance(targets, Named) and targets.is_personal)):
            return "", "it"
        phrase = self._conditions.phrase(targets)
        if phrase.nominal and (is_one or phrase.shares):
            return "", phrase.nominal.one
        if phrase.nominal and phrase.nominal.bare:
            return "", quantified(phrase, "any")
        if operands[1:] and all(isinstance(each, Named) for each in operands):
            classes = [trace(each.name.text, each.facts) for each in operands if isinstance(each, Named)]
            subject = f"a record of the type {listed(classes, choice=True)}"
            return ("", subject) if opens else (f"for {subject},", "it")
        names = [value_words(part) for each in operands if isinstance(each, OneOf) for part in each.members]
        others = [quantified(self._conditions.phrase(each), "any") for each in operands if not isinstance(each, OneOf)]
        if len(names + others) == 1:
            return "", others[0]
        return ("", f"each of {listed(names + others)}") if opens else (f"for each of {listed(names + others)},", "it")

    def _relation(self, field: Field) -> Relation:
        """A verb suits a link to a thing, but not a date or a flag."""
        is_literal = field.each and is_of_literals(field.each)
        relation = self._relations.as_noun(field.path) if is_literal else self._relations.of(field.path)
        owner = field.scope.targets
        head, of, whose = relation.noun.rpartition(" of the ")
        # An order's "customer of the order" is its customer.
        if of and relation.is_having and isinstance(owner, Named) and f" {owner.noun.text}".endswith(f" {whose}"):
            return having(head, relation.facts)
        if relation.noun or field.each:
            return relation
        noun = WORDS["objects"].get(joined(relation.verb, relation.link), "resource")
        return (
            replace(relation, noun=noun, nouns=plural(noun)) if relation.link and relation.verb != "has" else relation
        )

    def _values(self, field: Field) -> Phrase | None:
        if field.each is None:
            return None
        first, *rest = merged(conjuncts(field.each))
        if isinstance(first, Named) and first.noun.text.lower() == self._relation(field).noun.lower():
            # "one lot, which must be a lot" would seem to say nothing.
            own = Phrase("is", alike(trace(_OWN_TYPE, first.facts)), shares=False)
            others = [self._conditions.phrase(each, True) for each in rest]
            if len(rest) == 1 and isinstance(rest[0], NodeKind) and rest[0].name == "IRI":
                return Phrase("is", alike(f"{trace('a link', rest[0].facts)} to {own.rest.one}"))
            return clauses([own, *others])
        return self._conditions.phrase(field.each)

    def _fields(self, fields: Sequence[Field], subject: str, modal: str, facts: Facts) -> Item:
        first, relations = fields[0], [self._relation(each) for each in fields]
        presence, relation, values = first.presence, relations[0], self._shared_values(fields)
        nominal = values.nominal if values and values.is_simple and not (relation.noun or relation.after[0]) else None
        if nominal and nominal.bare and nominal.one != nominal.many and presence is not Presence.FORBIDDEN:
            number, many = amount(first.least, first.most)
            counted = f"{trace(number, first.facts)} {nominal.many if many else nominal.bare}"
            objects, values = f"{counted}, and {relation.nothing_else()}", None
        elif presence in (Presence.FREE, Presence.FORBIDDEN):
            many = presence is Presence.FREE
            roles = listed([each.role(many) for each in relations], choice=not many)
            objects = f"any number of {roles}" if many else f"any {roles}" if relation.noun else "anything"
        else:
            counts = [amount(each.least, each.most) for each in fields]
            if values and not fields[1:] and (first.least, first.most) == (1, None):
                counts = [("one or more", True)]
                if kind := _narrower(values, relation):
                    objects = f"{trace('at least one', first.facts)} {kind}, and no other kind of {relation.role()}"
                    return Item(f"{subject} {modal} {relation.with_objects(objects).says(BARE)}")
            elif len(fields) > 2 and {each.most for each in fields} == {1} and len(set(counts)) == 1:
                counts[1:] = [("one", False)] * len(fields[1:])
            parts = zip(counts, relations, fields, strict=True)
            words = [f"{trace(number, each.facts)} {role.role(many)}" for (number, many), role, each in parts]
            objects, many = listed(words), counts[0][1]
        phrase = replace(relation.with_objects(objects, many), negative=presence is Presence.FORBIDDEN)
        is_optional = presence is Presence.FREE or (
            presence is Presence.LIMITED and first.scope.severity is Severity.VIOLATION
        )
        text = f"{subject} {trace('may', facts) if is_optional else modal} {phrase.says(BARE)}"
        if values is None:
            return Item(text)
        is_single = first.most == 1 and not fields[1:]
        if first.each and values.nominal and values.is_simple and is_of_literals(first.each):
            form = trace(as_form(first.each, values), stated_by(tuple(each.each for each in fields[1:])))
            return Item(f"{text}, {'each ' * (not is_single)}given as {form}")
        if values.nominal and values.shares and not (is_single or relation.after[0]):
            return Item(f"{text}, each {values.nominal.one}")
        which = "which" if is_single else "each of which"
        return values.after(f"{text}, {which} {modal}", BARE)

    def note(self, note: Note) -> Item:
        value = value_words(note.value, exact=True)
        name = self._relations.name(note.path) if note.path else ""
        name = name.replace("has ", "", 1) if untraced(name).startswith('"has ') else name
        if note.sense is None:
            return Item(f"a fault{f' in {name}' * bool(name)} is reported as {value}")
        if type(note.value.value) is Text and not note.value.value.language:
            if note.path is None:
                return glossed(Subject(TermSort.SHAPE, "the shape", "", True), note.value, GlossRole.DESCRIPTION)
            if note.sense.words[-1:] and note.sense.words[-1] in _DESCRIBING:
                words = f"{'the field ' * isinstance(note.path, Property)}{name}"
                subject = Subject(TermSort.FIELD, words, untraced(name).strip('"'))
                return glossed(subject, note.value, GlossRole.DESCRIPTION)
        if note.path is None:
            return Item(f"the shape is described as {value}")
        return Item(f"for {name}, the {self._frames.noun(note.sense)} is {value}")


def _narrower(values: Phrase, relation: Relation) -> str:
    """ "postal address", for the values of "address"."""
    nominal = values.nominal if values.shares and relation.is_having else None
    return nominal.bare if nominal and nominal.heads[0].endswith(f" {relation.noun}") else ""


def _severity(severity: Severity | Name) -> str:
    if isinstance(severity, Name):
        return f"(a breach has the severity {quoted(severity.text)})"
    return {Severity.WARNING: "(a breach is only a warning)", Severity.INFO: "(a breach is only noted)"}.get(
        severity, ""
    )
