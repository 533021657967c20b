"""Shapes as requirements that someone who fills in data can follow."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Name
from graphprose.lang.common.grammar import spaced
from graphprose.lang.common.logic.conditions import Conditions
from graphprose.lang.common.logic.words import Hole, Polarity
from graphprose.lang.common.phrase import Agreement, Link
from graphprose.logic.axioms import Constraint, Field, Note, Presence, Requirement, Scope, Severity
from graphprose.logic.expressions import Anything, Expression, Named, OneOf, Path, stated_by
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import denial_of


class Shapes:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions, self._words, self._terms = conditions, conditions.words, conditions.terms
        self._value = self._words.noun("value").agreement

    def shared_by(self, field: Field) -> Hashable:
        said = field.each and self._words.item(self._conditions.said(field.each, self._value), self._value)
        return (said and untraced(self._words.on_one_line(said)),)

    def requirements(self, group: Sequence[Requirement], is_known: bool) -> Item:
        """`is_known` if the sentence before had the same subject."""
        words, first, scope = self._words, group[0], group[0].scope
        facts = tuple(at for each in group for at in each.facts)
        modal = "must" if scope.severity is Severity.VIOLATION else "should"
        fields = [each for each in group if isinstance(each, Field)]
        if fields and fields[0].presence is Presence.CONSTRAINED and fields[0].each:
            opening = self._subject(scope, words.say("for"))[0]
            item = self.of_each([each.path for each in fields], fields[0].each, modal, opening)
            item = Item(trace(item.text, facts + stated_by(tuple(each.each for each in fields[1:]))), item.children)
        else:
            subject, agreement = self._subject(scope)
            if isinstance(first, Constraint):
                said = self._conditions.said(first.condition, agreement)
                is_idle = isinstance(first.condition, Anything)
                item = words.after_modal("can" if is_idle else modal, said, agreement, facts)
            else:
                item = self._fields(fields, agreement, modal)
            # A pronoun could be taken for the values that the sentence before has spoken of.
            is_clear = (
                fields and fields[0].presence <= Presence.LIMITED and agreement.gender not in ("", self._value.gender)
            )
            is_person = isinstance(scope.targets, Named) and scope.targets.is_personal
            if is_known and is_clear and scope.is_active and not is_person:
                subject = words.pronoun(agreement) or subject
            item = Item(spaced(subject, item.text), item.children)
        text = spaced(item.text, self.severity(scope.severity, "breach"))
        return Item(text if scope.is_active else words.say("inactive", words.after_colon(text)), item.children)

    def severity(self, severity: Severity | Name, table: str) -> str:
        entries = self._words.tables[table]
        return str(
            entries["other"].format(self._words.quoted(severity.text))
            if isinstance(severity, Name)
            else entries[severity]
        )

    def _subject(self, scope: Scope, link: str = "") -> tuple[str, Agreement]:
        words, targets = self._words, scope.targets
        if isinstance(targets, OneOf) and not targets.members[1:]:
            return trace(self._terms.values(Link.of(link), targets.members), targets.facts), Agreement()
        if targets is None:
            name = scope.shape and words.say("with_shape", words.quoted(scope.shape.text, scope.shape_facts))
            thing = words.noun("thing", after=name or words.say("with_this_shape"))
        else:
            thing = self._conditions.thing(targets, nested=False)
        return format(Hole(words, [thing], "every" if thing.is_open else "a"), link), thing.agreement

    def _of_all(self, condition: Expression, modal: str, values: Agreement) -> tuple[str, Item]:
        """The determiner and the verb phrase. "Each must not" would leave open whether some may."""
        words, denial = self._words, denial_of(condition)
        said = self._conditions.said(denial or condition, values, nested=bool(denial))
        if not said.is_positive:
            said = words.heading("this_condition", [said], values)
        if denial:
            said = replace(said, polarity=Polarity.NOBODY).traced(condition.facts)
        return "no" if denial else "every", words.after_modal(modal, said, values)

    def of_each(self, paths: Sequence[Path], condition: Expression, modal: str, opening: str) -> Item:
        words = self._words
        role = self._terms.values_of(paths) if paths[1:] else self._terms.role(paths[0])
        # "each lot must be a lot" would seem to say nothing.
        if isinstance(condition, Named) and (noun := self._terms.noun(condition)) and noun.word == role.word:
            role = self._terms.values_of(paths)
        determiner, item = self._of_all(condition, modal, role.agreement)
        return Item(words.grammar.clause(f"{Hole(words, [role], determiner)}", item.text, opening), item.children)

    def _fields(self, fields: Sequence[Field], subject: Agreement, modal: str) -> Item:
        words, first = self._words, fields[0]
        amounts = [words.amount(each.least, each.most) for each in fields]
        roles = [self._terms.role(each.path, plural) for each, (_, plural) in zip(fields, amounts, strict=True)]
        roles = [replace(role, facts=role.facts + each.facts) for role, each in zip(roles, fields, strict=True)]
        objects = words.objects(words.link_of("has"), roles, [number for number, _ in amounts])
        polarity = Polarity.NONE if first.presence is Presence.FORBIDDEN else Polarity.POSITIVE
        own = (
            "can"
            if first.presence is Presence.FREE
            else "may"
            if first.presence is Presence.LIMITED and modal == "must"
            else modal
        )
        item = words.after_modal(own, words.verb("has", subject, objects, polarity), subject)
        if first.each is None:
            return item
        determiner, values = self._of_all(first.each, modal, self._value)
        key = (
            "and_no_value"
            if determiner == "no"
            else "and_this_value"
            if first.most == 1 and not fields[1:]
            else "and_each_value"
        )
        shared = trace(values.text, stated_by(tuple(each.each for each in fields[1:])))
        return Item(words.say(key, item.text, shared), values.children)

    def note(self, note: Note) -> Item:
        words, value = self._words, self._terms.value(note.value)
        key = ("message" if note.sense is None else "note") + "_on_field" * bool(note.path)
        about = words.quoted(note.sense.label or " ".join(note.sense.words)) if note.sense else ""
        if note.sense and note.path and note.sense.id not in ("description", "definition"):
            key = "detail_on_field"
        return Item(words.say(key, field=note.path and self._terms.name(note.path), text=value, about=about))
