"""What has a property, what its values are, and which other properties it is tied to."""

from graphprose.facts.tracing import trace
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.nouns import as_form
from graphprose.lang.en.logic.phrase import BARE
from graphprose.lang.en.phrases import listed
from graphprose.logic.expressions import Datatype, Expression, Property, stated_by
from graphprose.logic.namespaces import XSD
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import is_of_literals, unstated
from graphprose.logic.sorts import TermSort
from graphprose.logic.terms import Kinship, Signature, Term


class Properties:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions, self._name = conditions, conditions.relations.name

    def mention(self, term: Term) -> str:
        name = self._name(term.meaning) if isinstance(term.meaning, Property) else term.name.text
        return f"the {trace(term.sort, term.facts)} {name}"

    def signature(self, axiom: Signature, is_known: bool) -> Item:
        if words := self.as_ability(axiom):
            return Item(words)
        domain, values = (each and self._member(each) for each in (axiom.domain, axiom.range))
        is_literal = axiom.term.sort is TermSort.ATTRIBUTE or (axiom.range and is_of_literals(axiom.range))
        if domain and values and not is_literal:
            if unstated(axiom.domain) == unstated(axiom.range) and (noun := self._counted(axiom.range)):
                domain, values = trace(f"one {noun}", stated_by(axiom.domain)), trace("another", stated_by(axiom.range))
            words = f"links {domain} to {values}"
        else:
            if isinstance(axiom.range, Datatype) and axiom.range.iri == XSD + "string":
                values = trace("text", axiom.range.facts)
            verb = "holds" if is_literal else "points to"
            words = listed([f"applies to {domain}"] * bool(domain) + [f"{verb} {values}"] * bool(values))
        subject = "it" if is_known else self.mention(axiom.term)
        return Item(f"{subject} {'typically ' * axiom.is_typical}{words.replace('; and holds', ', and holds')}")

    def as_ability(self, axiom: Signature) -> str | None:
        """ "a zone can have a storey". None if the property's name would not make such a sentence."""
        path, values = axiom.term.meaning, axiom.range
        if axiom.is_typical or axiom.domain is None or not isinstance(path, Property):
            return None
        is_literal = axiom.term.sort is TermSort.ATTRIBUTE or bool(values and is_of_literals(values))
        relations = self._conditions.relations
        relation = relations.as_noun(path) if is_literal else relations.of(path)
        owner = self._conditions.phrase(axiom.domain).nominal
        value = self._conditions.phrase(values) if values else None
        if not (owner and owner.bare and relation.is_plain) or (value and not value.nominal):
            return None
        can = f"{owner.one} {trace('can', axiom.term.facts)}"
        if values is None or value is None or value.nominal is None:
            return f"only {can} {relation.with_objects(relation.a_role()).says(BARE)}"
        is_same, words = unstated(axiom.domain) == unstated(values) and self._counted(values), value.nominal.one
        words = f"another {value.nominal.bare}" if is_same else words
        if is_literal:
            words = f"{relation.a_role()}, given as {as_form(values, value)}"
        elif value.nominal.heads == (relation.noun,):
            words = trace(words, relation.facts)
        elif relation.noun and not all(each.endswith(f" {relation.noun}") for each in value.nominal.heads or [""]):
            if not relation.is_having:
                return None
            words = f"{relation.a_role()}, {'who' if value.nominal.relative == 'who' else 'which'} is {words}"
        return f"{can} {relation.with_objects(words).says(BARE)}"

    def kinship(self, axiom: Kinship, is_known: bool) -> Item:
        ties = {"a more specific form of": axiom.broader, "the inverse of": axiom.inverses}
        words = [f"{tie} {listed(list(map(self._name, others)))}" for tie, others in ties.items() if others]
        return Item(f"{'it' if is_known else self.mention(axiom.term)} is {listed(words)}")

    def _member(self, expression: Expression) -> str:
        phrase = self._conditions.phrase(expression)
        return phrase.nominal.one if phrase.nominal else f"something that {phrase.says()}"

    def _counted(self, expression: Expression | None) -> str:
        phrase = self._conditions.phrase(expression) if expression else None
        nominal = phrase.nominal if phrase and phrase.shares else None
        return nominal.bare if nominal and nominal.one != nominal.many else ""
