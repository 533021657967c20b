"""What an ontology says of its classes and individuals, as sentences."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.lang.common.logic.conditions import Conditions
from graphprose.lang.common.logic.words import Hole, Polarity, Said
from graphprose.lang.common.phrase import Agreement, Link
from graphprose.logic import axioms
from graphprose.logic.axioms import Exclusion, Subsumption
from graphprose.logic.expressions import Anything, Count, Expression, Named, Nothing, OneOf, Only, any_of, stated_by
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import closures, denial_of, is_some, unstated


class Classes:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions, self._words, self._terms = conditions, conditions.words, conditions.terms
        self._anything = self._words.noun("thing").agreement

    def shared_by(self, axiom: Subsumption) -> Hashable:
        condition = axiom.broader
        if isinstance(condition, Count) and is_some(condition) and isinstance(condition.filler, Named):
            return unstated(condition.path)
        said = self._conditions.said(condition, self._anything)
        return id(axiom) if said.is_positive and not (said.is_open or isinstance(condition, Nothing)) else None

    def _listing(self, key: str, expressions: Sequence[Expression], facts: Sequence[int] = (), **named: str) -> Item:
        said = (self._conditions.said(each, self._anything) for each in expressions)
        return Item(
            trace(self._words.say(key, **named), facts), [self._words.item(each, self._anything) for each in said]
        )

    def _together(self, conditions: Sequence[Expression], subject: Agreement) -> Said:
        *some, last = conditions
        if closures(conditions) != [list(range(len(conditions)))] or not isinstance(last, Only) or not some[1:]:
            return self._conditions.all_of(conditions, subject) if some else self._conditions.said(last, subject)
        words, relation = self._words, self._terms.relation(last.path, subject)
        things = [words.noun("thing", True, trace(words.say("of_these_types"), stated_by(last)))]
        listing, only = (
            self._conditions.several(some, subject),
            words.say("only", words.objects(relation.link, things, "a")),
        )
        before = self._terms.as_role(relation.role) if relation.role else listing.before
        return replace(listing, before=before, objects=words.say("and_only", listing.objects, only))

    def subsumptions(self, group: Sequence[Subsumption]) -> Item:
        words, subject, conditions = self._words, group[0].narrower, [each.broader for each in group]
        first = conditions[0]
        if isinstance(first, Nothing):
            return self._nothing(subject, first)
        if isinstance(subject, OneOf) and not subject.members[1:]:
            name = trace(self._terms.value(subject.members[0]), subject.facts)
            return words.clause(name, self._together(conditions, Agreement()))
        if (denial := denial_of(first)) is not None:
            return self.exclusions([Exclusion(first.facts, subject, denial)])
        thing = self._conditions.thing(subject, nested=False)
        if thing.children:
            second = words.item(self._together(conditions, self._anything), self._anything)
            listing = self._listing("implies", [subject])
            return Item(listing.text, [*listing.children, second])
        return words.clause(f"{Hole(words, [thing], 'every')}", self._together(conditions, thing.agreement))

    def _nothing(self, subject: Expression, nothing: Nothing) -> Item:
        thing = self._conditions.thing(subject, nested=False)
        text = self._words.say("there_is_no", Hole(self._words, [thing], "no"))
        return Item(trace(text, nothing.facts), thing.children)

    def exclusions(self, group: Sequence[Exclusion]) -> Item:
        words, first, facts = self._words, group[0], tuple(at for each in group for at in each.facts)
        thing, other = self._conditions.thing(first.subject, nested=False), any_of([each.other for each in group])
        if first.among:
            said = words.stock(
                words.tables["constraints"]["sibling"], thing.agreement, self._terms.class_name(first.among)
            )
        elif isinstance(other, Count) and is_some(other) and isinstance(other.filler, Anything):
            said = self._conditions.counted(other, thing.agreement, "any").traced(other.facts)
        else:
            said = self._conditions.said(other, thing.agreement, nested=True)
        if thing.children or not said.is_positive:
            return self._listing("never_both", [first.subject, other], facts)
        return words.clause(f"{Hole(words, [thing], 'no')}", replace(said, polarity=Polarity.NOBODY).traced(facts))

    def kinds(self, group: Sequence[axioms.Subclass]) -> Item:
        words, term, above = self._words, group[0].term, [each.broader for each in group]
        noun, nouns = self._terms.noun(term), [noun for each in above if (noun := self._terms.noun(each))]
        if noun and len(nouns) == len(above) and all(each.word != noun.word for each in nouns):
            kinds = words.listed([words.say("kind_of", Hole(words, [each], "bare")) for each in nouns])
            return words.clause(f"{Hole(words, [noun], 'a')}", words.verb("is", noun.agreement, kinds))
        names = words.listed(list(map(self._terms.class_name, above)))
        return Item(words.say("subclass", self._terms.class_name(term), names))

    def definition(self, axiom: axioms.Definition) -> Item:
        if isinstance(axiom.meaning, Nothing):
            return self._nothing(axiom.term, axiom.meaning)
        if not isinstance(axiom.term, Named):
            return self._listing("equivalent", [axiom.term, axiom.meaning])
        term, meaning = (self._conditions.said(each, self._anything) for each in (axiom.term, axiom.meaning))
        text = self._words.say("definition", term=term.objects, meaning=self._words.finite(meaning, True))
        return Item(text, meaning.children)

    def _names(self, classes: Sequence[Expression]) -> str:
        """Empty unless each has one."""
        names = [self._terms.class_name(each) for each in classes if isinstance(each, Named)]
        return self._words.listed(names) if len(names) == len(classes) > 1 else ""

    def disjoint(self, axiom: axioms.Disjoint) -> Item:
        if names := self._names(axiom.classes):
            return Item(trace(self._words.say("disjoint_classes", names), axiom.facts))
        return self._listing("disjoint", axiom.classes, axiom.facts)

    def partition(self, axiom: axioms.Partition) -> Item:
        if isinstance(axiom.whole, Named) and (names := self._names(axiom.parts)):
            return Item(trace(self._words.say("divided", self._terms.class_name(axiom.whole), names), axiom.facts))
        return self._listing("partition", [axiom.whole, *axiom.parts], axiom.facts)

    def key(self, axiom: axioms.Key) -> Item:
        names = self._words.listed(list(map(self._terms.name, axiom.paths)))
        if isinstance(axiom.subject, Named):
            text = self._words.say("key", of_type=self._terms.of_type([axiom.subject]), names=names)
            return Item(trace(text, axiom.facts))
        return self._listing("key_where", [axiom.subject], axiom.facts, names=names)

    def declaration(self, axiom: axioms.Declaration) -> Item:
        return self._listing("declared", [axiom.expression])

    def different(self, axiom: axioms.Different) -> Item:
        key = "different" if axiom.individuals[1:] else "distinct"
        return Item(trace(self._words.say(key, self._terms.values(Link(), axiom.individuals)), axiom.facts))
