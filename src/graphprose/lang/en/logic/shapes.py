"""Shapes as requirements that someone who fills in data can follow."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts, Name
from graphprose.lang.en.logic.axioms import quantified
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.connectives import clauses
from graphprose.lang.en.logic.nouns import value_words
from graphprose.lang.en.logic.phrase import BARE, Phrase, joined, on_one_line
from graphprose.lang.en.logic.relations import Relation
from graphprose.lang.en.logic.restrictions import amount, of_the_class
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.senses import Frames
from graphprose.logic.axioms import Constraint, Field, Note, Requirement, Scope, Severity
from graphprose.logic.expressions import Anything, Datatype, Named, OneOf, conjuncts, stated_by
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import without_implied

_FIELDS_IN_A_SENTENCE = 6
_REQUIRED, _LIMITED, _CONSTRAINED, _FREE, _FORBIDDEN = range(5)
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
            rank, key = _FORBIDDEN, (len(groups),)
            if isinstance(each, Field):
                values, rank = self._values(each), _presence(each)
                if self._relation(each).is_having:
                    key = (each.scope.severity, values and untraced(on_one_line(values.item())))  # type: ignore[assignment]
            groups.setdefault((not each.scope.is_active, rank, key), []).append(each)
        for key in sorted(groups, key=lambda key: key[:2]):
            group = groups[key]
            size = -(-len(group) // -(-len(group) // _FIELDS_IN_A_SENTENCE))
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
        lead, subject = self._subject(scope, is_known and scope.is_active)
        if isinstance(first, Constraint) and isinstance(first.condition, Anything):
            item = Item(f"{subject} {trace('need meet no conditions', facts + first.condition.facts)}")
        elif isinstance(first, Constraint):
            item = self._conditions.phrase(first.condition).after(f"{subject} {modal}", BARE)
        else:
            item = self._fields([each for each in group if isinstance(each, Field)], subject, modal, facts)
        text = joined(lead, item.text, _severity(scope.severity))
        return Item(text if scope.is_active else f"a rule that is switched off says that {text}", item.children)

    def _subject(self, scope: Scope, is_known: bool) -> tuple[str, str]:
        """What opens the sentence, and its subject."""
        targets = scope.targets
        if targets is None:
            name = f"the shape {quoted(trace(scope.shape.text, scope.shape_facts))}" if scope.shape else "this shape"
            return ("", "it") if is_known else (f"to match {name},", "something")
        if isinstance(targets, OneOf):
            names = listed([value_words(each) for each in targets.members])
            return "", f"each of {names}" if targets.members[1:] else names
        phrase = self._conditions.phrase(targets)
        if is_known and not (isinstance(targets, Named) and targets.is_personal):
            return "", "it"
        if phrase.children:
            return "", f"anything that {on_one_line(phrase.item())},"
        return "", phrase.nominal.one if phrase.nominal and phrase.shares else quantified(phrase, "any")

    def _relation(self, field: Field) -> Relation:
        """A verb suits a link to a thing, but not a date or a flag."""
        is_literal = field.each and any(isinstance(each, Datatype) for each in conjuncts(field.each))
        return self._relations.as_noun(field.path) if is_literal else self._relations.of(field.path)

    def _values(self, field: Field) -> Phrase | None:
        if field.each is None:
            return None
        first, *rest = without_implied(conjuncts(field.each))
        if isinstance(first, Named) and first.noun.text.lower() == self._relation(field).noun.lower():
            # "one lot, which must be a lot" would seem to say nothing.
            return clauses([of_the_class(first), *(self._conditions.phrase(each, True) for each in rest)])
        return self._conditions.phrase(field.each)

    def _fields(self, fields: Sequence[Field], subject: str, modal: str, facts: Facts) -> Item:
        first, relations = fields[0], [self._relation(each) for each in fields]
        presence, relation, values = _presence(first), relations[0], self._values(first)
        if values:
            values = values.traced(tuple(at for each in fields[1:] if each.each for at in stated_by(each.each)))
        if presence == _CONSTRAINED and values:
            roles = listed([each.role() for each in relations], choice=True)
            verb = "has" if relation.is_having else relation.with_objects("").says()
            return values.after(
                f"{f'any {roles}' if relation.noun else 'anything'} that {subject} {verb} {modal}", BARE
            )
        if presence in (_FREE, _FORBIDDEN):
            many = presence == _FREE
            roles = listed([each.role(many) for each in relations], choice=not many)
            objects = f"any number of {roles}" if many else f"any {roles}" if relation.noun else "anything"
        else:
            counts = [amount(each.least, each.most) for each in fields]
            if len(fields) > 2 and {each.most for each in fields} == {1} and len(set(counts)) == 1:
                counts[1:] = [("one", False)] * len(fields[1:])
            words = [
                f"{trace(n, f.facts)} {r.role(many)}" for (n, many), r, f in zip(counts, relations, fields, strict=True)
            ]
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
        if note.sense is None:
            return Item(f"the error message{f' for {name}' * bool(name)} is {value}")
        if note.sense.words[-1:] and note.sense.words[-1] in _DESCRIBING:
            return Item(f"the field {name} is described as {value}")
        return Item(f"for {name}, the {self._frames.noun(note.sense)} is {value}")


def _severity(severity: Severity | Name) -> str:
    if isinstance(severity, Name):
        return f"(a breach has the severity {quoted(severity.text)})"
    return {Severity.WARNING: "(a breach is only a warning)", Severity.INFO: "(a breach is only noted)"}.get(
        severity, ""
    )
