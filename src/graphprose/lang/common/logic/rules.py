"""Rules, and what an ontology says of its properties, as if-then sentences."""

from collections.abc import Sequence
from string import Formatter

from graphprose.facts.tracing import trace
from graphprose.lang.common.logic.axioms import Classes
from graphprose.lang.common.logic.conditions import Conditions
from graphprose.lang.common.logic.words import Hole
from graphprose.lang.common.phrase import Agreement, Link, Phrase
from graphprose.logic import axioms
from graphprose.logic.axioms import (
    Argument,
    Atom,
    BuiltInAtom,
    ClassAtom,
    Exclusion,
    PropertyAtom,
    Subsumption,
    Variable,
)
from graphprose.logic.expressions import Anything, Count, HasSelf, Inverse, Path, stating
from graphprose.logic.outline import Item

_X, _Y, _Z = map(Variable, range(3))
_UNKNOWN = Agreement()


class Rules:
    def __init__(self, conditions: Conditions, classes: Classes) -> None:
        self._conditions, self._words, self._terms = conditions, conditions.words, conditions.terms
        self._classes = classes

    def rule(self, rule: axioms.Rule) -> Item:
        words = self._words
        if not (rule.body and rule.head):
            text = words.say("never" if rule.body else "always", self._atoms(rule.body or rule.head, False))
        elif rule.both_ways:
            text = words.say("both_ways", self._atoms(rule.body, False), self._atoms(rule.head, True))
        else:
            text = words.say("if_then", self._atoms(rule.body, True), self._atoms(rule.head, False))
        if rule.name:
            name = words.quoted(rule.name.value.text, rule.name.facts)
            text = words.say("named_rule" if rule.is_active else "named_inactive", name, words.after_colon(text))
        return Item(
            trace(text if rule.is_active or rule.name else words.say("inactive", words.after_colon(text)), rule.facts)
        )

    def characteristic(self, axiom: axioms.Characteristic) -> Item:
        words, path, anything = self._words, axiom.path, Anything(())
        match axiom.name:
            case "Functional":
                thing = self._conditions.thing(axiom.domain or anything)
                said = self._conditions.said(Count(axiom.facts, path, 0, 1), thing.agreement)
                return words.clause(f"{Hole(words, [thing], 'every')}", said)
            case "Reflexive":
                return self._classes.subsumptions([Subsumption((), anything, HasSelf(axiom.facts, path))])
            case "Irreflexive":
                return self._classes.exclusions([Exclusion(axiom.facts, anything, HasSelf((), path))])
            case "InverseFunctional":
                text = words.say("never_shared", self._terms.name(path))
            case "Transitive":
                steps = words.listed([self._link(_X, path, _Y, True), self._link(_Y, path, _Z, True)])
                text = words.say("if_then", steps, self._link(_X, path, _Z))
            case "Symmetric":
                text = words.say("if_then", self._link(_X, path, _Y, True), self._link(_Y, path, _X))
            case _:
                text = words.say("asymmetric", self._link(_X, path, _Y, True))
        return Item(trace(text, axiom.facts))

    def disjoint(self, axiom: axioms.DisjointProperties) -> Item:
        links = [Item(self._link(_X, each, _Y)) for each in axiom.paths]
        return Item(trace(self._words.say("disjoint_properties"), axiom.facts), links)

    def bounds(self, axiom: axioms.Domain | axioms.Range) -> Item:
        variable = _X if isinstance(axiom, axioms.Domain) else _Y
        head = self._words.clause(self._words.variable(variable), self._conditions.said(axiom.expression, _UNKNOWN))
        return Item(self._words.say("if_then", self._link(_X, axiom.path, _Y, True), head.text), head.children)

    def _argument(self, argument: Argument, link: Link) -> str:
        if isinstance(argument, Variable):
            return self._words.grammar.governed(link, [Phrase(self._words.variable(argument), argument.facts)])[0]
        return self._terms.values(link, [argument])

    def _link(self, subject: Argument, path: Path, value: Argument, subordinate: bool = False) -> str:
        if isinstance(path, Inverse):
            return self._link(value, stating(path.path, path.facts), subject, subordinate)
        relation = self._terms.relation(path, _UNKNOWN)
        said = self._terms.linked(relation, self._argument(value, relation.link))
        return self._words.clause(self._argument(subject, Link()), said, subordinate).text

    def _atoms(self, atoms: Sequence[Atom], subordinate: bool) -> str:
        clauses = [trace(self._atom(each, subordinate, len(atoms) > 1), each.facts) for each in atoms]
        return self._words.listed(clauses) if atoms else ""

    def _atom(self, atom: Atom, subordinate: bool, among_others: bool) -> str:
        words = self._words
        if isinstance(atom, PropertyAtom):
            return self._link(atom.arguments[0], atom.path, atom.arguments[1], subordinate)
        terms = [self._argument(each, Link()) for each in atom.arguments]
        if isinstance(atom, ClassAtom):
            said = self._conditions.said(atom.expression, _UNKNOWN)
            text = words.on_one_line(words.clause(terms[0], said, subordinate))
            return f"({text})" if said.children or (among_others and said.is_open) else text
        assert isinstance(atom, BuiltInAtom)
        entry = words.tables["built_ins"].get(atom.standard_name)
        holes = [name for _, name, _, _ in Formatter().parse(entry[1]) if name] if entry else []
        if entry and (len(holes) == len(terms) - 1 or ("rest" in holes and terms[1:])):
            said = words.stock(entry, _UNKNOWN, *terms, rest=words.listed(terms[1:]))
            return words.clause(terms[0], said, subordinate).text
        said = words.stock(words.tables["built_ins"]["other"], _UNKNOWN, words.quoted(atom.name.text))
        return words.clause(words.say("arguments", ", ".join(terms)), said, subordinate).text
