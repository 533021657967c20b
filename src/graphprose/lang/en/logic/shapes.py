"""Shapes as requirements that someone who fills in data can follow."""

import re
from collections.abc import Iterator, Sequence
from math import ceil

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts, Name
from graphprose.lang.en.logic.axioms import quantified
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.connectives import clauses
from graphprose.lang.en.logic.nouns import value_words
from graphprose.lang.en.logic.phrase import BARE, SWITCHED_OFF, WORDS, Phrase, joined, on_one_line
from graphprose.lang.en.logic.relations import Relation
from graphprose.lang.en.logic.restrictions import amount, of_the_class
from graphprose.lang.en.morphology import plural
from graphprose.lang.en.notes import stands_alone
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.senses import Frames
from graphprose.logic.axioms import Constraint, Field, Note, Requirement, Scope, Severity
from graphprose.logic.expressions import Anything, Named, OneOf, Pair, Property, Union, conjuncts, stated_by
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import is_of_literals, merged

_COUNTED_FIELDS, _BARE_FIELDS = 10, 20
"""In one sentence."""
_REQUIRED, _LIMITED, _CONSTRAINED, _FREE, _FORBIDDEN = range(5)
_WORDS = r"(?!.*\b(?:that|who|of|or|and|with|through|along)\b)[\w -]+"
_PLAIN, _OWNER = re.compile(_WORDS), re.compile(f"it|an? {_WORDS}")
"""What can stand on each side of a possessive."""
_DESCRIBING = ("description", "comment", "definition")


def _presence(field: Field) -> int:
    if field.least:
        return _REQUIRED
    return _FORBIDDEN if field.most == 0 else _LIMITED if field.most else _CONSTRAINED if field.each else _FREE


class Shapes:
    def __init__(self, frames: Frames) -> None:
        self._frames, self._conditions = frames, Conditions(frames, for_entry=True)
        self._relations = self._conditions.relations

    def grouped(self, requirements: Sequence[Requirement]) -> Iterator[list[Requirement]]:
        """What is required comes first. Fields share a sentence if the same is asked of their values."""
        groups: dict[tuple[bool, int, object], list[Requirement]] = {}
        for each in sorted(requirements, key=self._order):
            rank = _FORBIDDEN
            key: object = len(groups)
            if isinstance(each, Field):
                values, rank = self._values(each), _presence(each)
                if self._relation(each).is_having:
                    key = each.scope.severity, values and untraced(on_one_line(values.item()))
            groups.setdefault((not each.scope.is_active, rank, key), []).append(each)
        for (_, rank, _), group in sorted(groups.items(), key=lambda each: each[0][:2]):
            size = ceil(len(group) / ceil(len(group) / (_BARE_FIELDS if rank == _FREE else _COUNTED_FIELDS)))
            yield from (group[at : at + size] for at in range(0, len(group), size))

    def _order(self, requirement: Requirement) -> tuple[bool, bool, str]:
        if not isinstance(requirement, Field):
            return True, True, ""
        return requirement.each is not None, requirement.most != 1, untraced(self._relations.name(requirement.path))

    def requirements(self, group: Sequence[Requirement], is_known: bool) -> Item:
        """`is_known` if the sentence before had the same subject."""
        first, scope = group[0], group[0].scope
        facts = tuple(at for each in group for at in each.facts)
        modal = trace("must" if scope.severity is Severity.VIOLATION else "should", facts)
        each = self._of_each_value(group)
        lead, subject = self._subject(scope, is_known and scope.is_active, opens=each is None)
        if each:
            relations, values = each
            roles, relation = listed([one.role() for one in relations], choice=True), relations[0]
            verb = "has" if relation.is_having else relation.with_objects("").says()
            owner = "a thing" if subject == "something" else subject
            held = f"{f'any {roles}' if relation.noun else 'anything'} that {owner} {verb}"
            is_plain = not relations[1:] and _PLAIN.fullmatch(untraced(roles)) and _OWNER.fullmatch(untraced(subject))
            if is_plain and relation.is_having and relation.noun:
                held = f"its {roles}" if subject == "it" else f"{subject}'s {roles}"
            item = values.after(f"{held} {modal}", BARE)
        elif isinstance(first, Constraint) and isinstance(first.condition, Anything):
            item = Item(f"{subject} {trace('need meet no conditions', facts + first.condition.facts)}")
        elif isinstance(first, Constraint):
            item = self._conditions.phrase(first.condition).after(f"{subject} {modal}", BARE)
        else:
            item = self._fields([each for each in group if isinstance(each, Field)], subject, modal, facts)
        text = joined(lead, item.text, _severity(scope.severity))
        return Item(text if scope.is_active else f"{SWITCHED_OFF} says that {text}", item.children)

    def _of_each_value(self, group: Sequence[Requirement]) -> tuple[list[Relation], Phrase] | None:
        """The fields and the condition, if nothing is asked but that of each value."""
        first, fields = group[0], [each for each in group if isinstance(each, Field)]
        if isinstance(first, Constraint) and isinstance(pair := first.condition, Pair) and pair.path:
            phrase = self._conditions.compared(pair)
            return ([self._relations.as_noun(pair.path)], phrase) if phrase else None
        values = self._shared_values(fields) if fields and _presence(fields[0]) == _CONSTRAINED else None
        return ([self._relation(each) for each in fields], values) if values else None

    def _shared_values(self, fields: Sequence[Field]) -> Phrase | None:
        values = self._values(fields[0])
        return values and values.traced(stated_by(tuple(each.each for each in fields[1:])))

    def _subject(self, scope: Scope, is_known: bool, opens: bool) -> tuple[str, str]:
        """What comes before the clause, and its subject. A list of subjects can stand only where it `opens` it."""
        targets = scope.targets
        if targets is None:
            name = f"the shape {quoted(trace(scope.shape.text, scope.shape_facts))}" if scope.shape else "this shape"
            return ("", "it") if is_known else (f"to match {name},", "something")
        operands = targets.operands if isinstance(targets, Union) else (targets,)
        is_one = isinstance(targets, OneOf) and not targets.members[1:]
        if is_known and not (is_one or (isinstance(targets, Named) and targets.is_personal)):
            return "", "it"
        phrase = self._conditions.phrase(targets)
        if phrase.nominal and (is_one or phrase.shares):
            return "", phrase.nominal.one
        if phrase.nominal and phrase.nominal.bare:
            return "", quantified(phrase, "any")
        names = [value_words(part) for each in operands if isinstance(each, OneOf) for part in each.members]
        others = [quantified(self._conditions.phrase(each), "any") for each in operands if not isinstance(each, OneOf)]
        if len(names + others) == 1:
            return "", others[0]
        return ("", f"each of {listed(names + others)}") if opens else (f"for each of {listed(names + others)},", "it")

    def _relation(self, field: Field) -> Relation:
        """A verb suits a link to a thing, but not a date or a flag."""
        is_literal = field.each and is_of_literals(field.each)
        relation = self._relations.as_noun(field.path) if is_literal else self._relations.of(field.path)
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
            return clauses([of_the_class(first), *(self._conditions.phrase(each, True) for each in rest)])
        return self._conditions.phrase(field.each)

    def _fields(self, fields: Sequence[Field], subject: str, modal: str, facts: Facts) -> Item:
        first, relations = fields[0], [self._relation(each) for each in fields]
        presence, relation, values = _presence(first), relations[0], self._shared_values(fields)
        nominal = values.nominal if values and values.is_simple and not (relation.noun or relation.after[0]) else None
        if nominal and nominal.bare and nominal.one != nominal.many and presence != _FORBIDDEN:
            number, many = amount(first.least, first.most)
            counted = f"{trace(number, first.facts)} {nominal.many if many else nominal.bare}"
            objects, values = f"{counted}, and {relation.nothing_else()}", None
        elif presence in (_FREE, _FORBIDDEN):
            many = presence == _FREE
            roles = listed([each.role(many) for each in relations], choice=not many)
            objects = f"any number of {roles}" if many else f"any {roles}" if relation.noun else "anything"
        else:
            counts = [amount(each.least, each.most) for each in fields]
            if len(fields) > 2 and {each.most for each in fields} == {1} and len(set(counts)) == 1:
                counts[1:] = [("one", False)] * len(fields[1:])
            stated: dict[tuple[int, int | None, str], tuple[str, Facts]] = {}
            for (number, many), role, each in zip(counts, relations, fields, strict=True):
                # Two property shapes may ask the same of one field.
                key = each.least, each.most, untraced(role.role())
                one = f"{trace(number, each.facts)} {role.role(many)}"
                stated[key] = (stated[key][0], stated[key][1] + stated_by((each,))) if key in stated else (one, ())
            words = [trace(*each) for each in stated.values()]
            objects, many = listed(words), counts[0][1]
        phrase = replace(relation.with_objects(objects, many), negative=presence == _FORBIDDEN)
        is_optional = presence == _FREE or (presence == _LIMITED and first.scope.severity is Severity.VIOLATION)
        text = f"{subject} {trace('may', facts) if is_optional else modal} {phrase.says(BARE)}"
        if values is None:
            return Item(text)
        which = "each of which" if fields[1:] else "which" if first.most == 1 else "and each"
        return values.after(f"{text}, {which} {modal}", BARE)

    def note(self, note: Note) -> Item:
        value = value_words(note.value, exact=True)
        name = self._relations.name(note.path) if note.path else ""
        name = name.replace("has ", "", 1) if untraced(name).startswith('"has ') else name
        if note.sense is None:
            return Item(f"the error message{f' for {name}' * bool(name)} is {value}")
        if note.path is None:
            if stands_alone(note.value.value):
                return Item(trace(note.value.value.text, note.value.facts))
            return Item(f"the shape for this is described as {value}")
        if note.sense.words[-1:] and note.sense.words[-1] in _DESCRIBING:
            return Item(f"{'the field ' * isinstance(note.path, Property)}{name} is described as {value}")
        return Item(f"for {name}, the {self._frames.noun(note.sense)} is {value}")


def _severity(severity: Severity | Name) -> str:
    if isinstance(severity, Name):
        return f"(a breach has the severity {quoted(severity.text)})"
    return {Severity.WARNING: "(a breach is only a warning)", Severity.INFO: "(a breach is only noted)"}.get(
        severity, ""
    )
