"""What an ontology says of its properties, and its rules, as if-then sentences."""

from collections.abc import Sequence
from string import Formatter

from graphprose.facts.tracing import trace, untraced
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.nouns import counted, value_words
from graphprose.lang.en.logic.phrase import BARE, MANY, SWITCHED_OFF, WORDS, Nominal, on_one_line
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.words import MODALS
from graphprose.logic import axioms
from graphprose.logic.axioms import Argument, Atom, BuiltInAtom, ClassAtom, PropertyAtom, Variable
from graphprose.logic.expressions import HasSelf, Inverse, Named, Path, stating
from graphprose.logic.outline import Item


class Rules:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions, self._relations = conditions, conditions.relations

    def rule(self, rule: axioms.Rule) -> Item:
        body, head = self._atoms(rule.body), self._atoms(rule.head)
        if not (body and head):
            words = f"it is never the case that {body}" if body else f"it is always the case that {head}"
        else:
            words = f"{body} exactly when {head}" if rule.both_ways else f"if {body}, then {head}"
        name = quoted(trace(rule.name.value.text, rule.name.facts)) if rule.name else ""
        if not rule.is_active:
            words = f"{f'the rule {name}, which is switched off,' if name else SWITCHED_OFF} says that {words}"
        elif name:
            words = f"by the rule {name}, {words}"
        return Item(trace(words, rule.facts))

    def characteristic(self, axiom: axioms.Characteristic) -> Item:
        path = axiom.path
        forth, back = self._link("one thing", path, "another"), self._link("the second", path, "the first")
        match axiom.name:
            case "Functional":
                words = self._at_most_one(axiom)
            case "InverseFunctional":
                words = self._never_shared(axiom)
            case "Transitive":
                steps = self._link("one thing", path, "a second"), self._link("the second", path, "a third")
                words = f"if {steps[0]} and {steps[1]}, then {self._link('the first', path, 'the third')}"
                relation = self._relations.of(path)
                if relation.is_having and '"' not in relation.noun:
                    role = relation.a_role()
                    words = f"{role} of {role} of something is also {role} of that thing"
            case "Symmetric":
                words = f"if {forth}, then {back} too"
            case "Asymmetric":
                words = f"if {forth}, then the reverse is never true"
            case name:
                itself = self._conditions.phrase(HasSelf((), path)).says()
                words = f"{'everything' if name == 'Reflexive' else 'nothing'} {itself}"
        return Item(trace(words, axiom.facts))

    def _counted(self, named: Named | None) -> Nominal:
        nominal = self._conditions.phrase(named).nominal if named else None
        return nominal if nominal and nominal.one != nominal.many else counted("thing")

    def _at_most_one(self, axiom: axioms.Characteristic) -> str:
        relation = self._relations.counted(axiom.path)
        noun = relation.role() if relation.noun else self._counted(axiom.range).bare
        limit = relation.with_objects(f"at most one {noun}")
        if limit.verb in MODALS or limit.verb in ("was", "had"):
            return f"{self._counted(axiom.domain).one} {limit.says()}"
        return f"{self._counted(axiom.domain).one} can {limit.says(BARE)}"

    def _never_shared(self, axiom: axioms.Characteristic) -> str:
        relation = self._relations.counted(axiom.path)
        noun = relation.role() if relation.noun else self._counted(axiom.range).bare
        shared = relation.with_objects(f"the same {noun}")
        # "are a base of" would not agree.
        words = f"can {shared.says(BARE)}" if shared.link.startswith(("a ", "an ", "the ")) else shared.says(MANY)
        return f"no two {self._counted(axiom.domain).many} {words}"

    def disjoint(self, axiom: axioms.DisjointProperties) -> Item:
        links = [self._link("X", each, "Y") for each in axiom.paths]
        if len(links) == 2:
            first, second = map(self._relations.name, axiom.paths)
            return Item(
                trace(f"the properties {first} and {second} never hold between the same two things", axiom.facts)
            )
        return Item(trace("for any X and Y, at most one of these is true", axiom.facts), [Item(each) for each in links])

    def bounds(self, axiom: axioms.Domain | axioms.Range) -> Item:
        variable = "X" if isinstance(axiom, axioms.Domain) else "Y"
        return self._conditions.phrase(axiom.expression).after(
            f"if {self._link('X', axiom.path, 'Y')}, then {variable}"
        )

    def _link(self, subject: str, path: Path, value: str) -> str:
        if isinstance(path, Inverse):
            return self._link(value, stating(path.path, path.facts), subject)
        relation = self._relations.of(path)
        # "the second" cannot follow a noun, as "Y" can.
        is_bare = not relation.is_having and untraced(value).startswith(("a ", "another", "the "))
        return f"{subject} {(relation.with_objects(value) if is_bare else relation.with_value(value, True)).says()}"

    def _atoms(self, atoms: Sequence[Atom]) -> str:
        return listed([trace(self._atom(each, len(atoms) > 1), each.facts) for each in atoms]) if atoms else ""

    def _atom(self, atom: Atom, among_others: bool) -> str:
        terms = [_argument(each) for each in atom.arguments]
        if isinstance(atom, PropertyAtom):
            return self._link(terms[0], atom.path, terms[1])
        if isinstance(atom, ClassAtom):
            phrase = self._conditions.phrase(atom.expression)
            words = on_one_line(phrase.after(terms[0]))
            return f"({words})" if phrase.children or (among_others and phrase.is_open) else words
        assert isinstance(atom, BuiltInAtom)
        template = WORDS["built_ins"].get(atom.standard_name, "")
        holes = [name for _, name, _, _ in Formatter().parse(template) if name]
        if len(holes) == len(terms) or ("rest" in holes and terms[1:]):
            return str(template.format(*terms, rest=listed(terms[1:])))
        return f"the function {quoted(atom.name.text)} holds for ({', '.join(terms)})"


def _argument(argument: Argument) -> str:
    if isinstance(argument, Variable):
        return trace(argument.letter, argument.facts)
    return value_words(argument)
