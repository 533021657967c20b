"""What an ontology says of its classes and individuals, as sentences."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.lang.en.logic import connectives
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.kinds import noun_of
from graphprose.lang.en.logic.nouns import is_taxon, value_words
from graphprose.lang.en.logic.phrase import Phrase, alike, heading
from graphprose.lang.en.logic.restrictions import amount
from graphprose.lang.en.morphology import head_noun, indefinite_article, is_countable
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.regions import region_named
from graphprose.logic import axioms
from graphprose.logic.axioms import Exclusion, Subsumption
from graphprose.logic.expressions import Anything, Count, Datatype, Expression, Named, Nothing, OneOf, Only, stated_by
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import closures, denial_of, unstated

_LONG_LIST = 7


def quantified(phrase: Phrase, word: str) -> str:
    """ "every cat", or else "anything that purrs"."""
    nominal = phrase.nominal
    if nominal and nominal.bare and nominal.one != nominal.many:
        return f"{word} {nominal.bare}"
    if nominal and nominal.bare:
        return f"{'all' if word == 'every' else word} {nominal.one}"
    return f"{'nothing' if word == 'no' else 'anything'} that {phrase.says()}"


class Classes:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions, self._phrase = conditions, conditions.phrase

    def shared_by(self, axiom: Subsumption) -> Hashable:
        phrase = self._phrase(axiom.broader)
        if datatype := self._datatype_counted(axiom.broader):
            return datatype.iri
        if phrase.negative or not phrase.is_simple or ", " in phrase.rest.one:
            return None
        return (phrase.verb, phrase.link) if phrase.shares else id(axiom)

    def _datatype_counted(self, condition: Expression) -> Datatype | None:
        if not (isinstance(condition, Count) and isinstance(condition.filler, Datatype)) or denial_of(condition):
            return None
        return condition.filler if self._phrase(condition.filler).shares else None

    def _in_one_form(self, conditions: Sequence[Expression]) -> Phrase | None:
        """ "has exactly one length and at most one width, each as a decimal number"."""
        first, *rest = datatypes = list(map(self._datatype_counted, conditions))
        if not (first and rest) or any(each is None or each.iri != first.iri for each in rest):
            return None
        counts = [each for each in conditions if isinstance(each, Count)]
        objects = []
        for each in counts:
            number, many = amount(each.least, each.most)
            objects.append(trace(f"{number} {self._conditions.relations.as_noun(each.path).role(many)}", each.facts))
        form = trace(self._phrase(first).rest.one, stated_by(tuple(datatypes)))
        return Phrase("has", alike(f"{listed(objects)}, each as {form}"))

    def _by_role(self, conditions: Sequence[Expression]) -> list[Phrase]:
        """ "has a tool as an input and a blank as an input" becomes "has a tool and a blank as inputs"."""
        runs: dict[object, list[Expression]] = {}
        for at, each in enumerate(conditions):
            is_some = (
                isinstance(each, Count) and (each.least, each.most) == (1, None) and isinstance(each.filler, Named)
            )
            phrase = self._phrase(each)
            has_role = is_some and phrase.verb == "has" and phrase.shares and " as a" in untraced(phrase.rest.one)
            runs.setdefault(unstated(each.path) if has_role and isinstance(each, Count) else at, []).append(each)
        phrases = []
        for run in runs.values():
            counts = [each for each in run if isinstance(each, Count)]
            if counts[1:]:
                values = listed([self._phrase(each.filler).rest.one for each in counts])
                roles = trace(self._conditions.relations.of(counts[0].path).role(True), stated_by(tuple(counts)))
                phrases.append(Phrase("has", alike(f"{values} as {roles}")))
            else:
                phrases.append(self._phrase(run[0]))
        return phrases

    def _together(self, conditions: Sequence[Expression]) -> Phrase:
        if phrase := self._in_one_form(conditions):
            return phrase
        *some, last = conditions
        if closures(conditions) != [list(range(len(conditions)))] or not isinstance(last, Only):
            return connectives.clauses(self._by_role(conditions))
        listing, relation = (
            connectives.clauses([self._phrase(each) for each in some]),
            self._conditions.relations.of(last.path),
        )
        fillers = [each.filler for each in some if isinstance(each, Count)]
        if relation.is_having and (kinds := _factored(fillers, self._phrase)) and kinds[1] == relation.noun:
            objects = f"{listed(kinds[0])} {trace(relation.role(True), stated_by(tuple(conditions)))}"
            return Phrase("has", alike(f"{objects}, and no other kind"))
        if relation.is_having and listing.verb:
            words = f"no other kind of {relation.role()}"
        else:
            words = relation.with_objects(f"no other kind of {relation.role()}").says()
        return Phrase("", alike(f"{listing.says()}, and {trace(words, stated_by(last))}"))

    def subsumptions(self, group: Sequence[Subsumption]) -> Item:
        subject, first = group[0].narrower, group[0].broader
        if isinstance(first, Nothing):
            return self._nothing(self._conditions.denied(subject).traced(first.facts))
        denial = denial_of(first)
        if denial is not None and not isinstance(subject, OneOf):
            return self.exclusions([Exclusion(first.facts, subject, denial)])
        condition = self._together([each.broader for each in group])
        if isinstance(subject, OneOf):
            names = listed([value_words(each) for each in subject.members])
            return condition.after(trace(f"each of {names}" if subject.members[1:] else names, subject.facts))
        if isinstance(subject, Anything):
            return condition.after(trace("everything", subject.facts))
        phrase = self._phrase(subject)
        if phrase.children:
            return Item("whatever meets the first of these conditions meets the second too", _items(phrase, condition))
        return condition.after(quantified(phrase, "every"))

    def _nothing(self, phrase: Phrase) -> Item:
        return (heading("this condition", [phrase]) if phrase.negative else phrase).after("nothing")

    def exclusions(self, group: Sequence[Exclusion]) -> Item:
        subject, facts = self._phrase(group[0].subject), tuple(at for each in group for at in each.facts)
        others = [each.other for each in group]
        if among := group[0].among:
            other = Phrase("belongs", alike(f"to any other class directly below {noun_of(among)}"))
        elif others[1:]:
            other = (
                _one_of_kinds(others, self._phrase)
                or _of_kinds(others)
                or connectives.any_of([self._phrase(each) for each in others])
            )
        else:
            other = self._conditions.denied(others[0])
        other = other.traced(facts)
        if subject.children or other.negative:
            return Item("nothing meets both of these conditions", _items(subject, other))
        if other.nominal and other.nominal.bare:
            other = replace(other, link="also")
        return other.after(quantified(subject, "no"))

    def definition(self, axiom: axioms.Definition) -> Item:
        term, meaning = self._phrase(axiom.term), self._phrase(axiom.meaning)
        nominal = term.nominal
        if isinstance(axiom.meaning, Nothing):
            return self._nothing(term.traced(axiom.meaning.facts))
        if not isinstance(axiom.term, Named) and not (nominal and len(nominal.heads) == 1 and not nominal.has_tail):
            return Item("whatever meets either of these conditions meets the other too", _items(term, meaning))
        if nominal is None:
            return meaning.after(f"something {term.says()} exactly when it")
        if isinstance(axiom.meaning, OneOf):
            names = trace(listed([value_words(each) for each in axiom.meaning.members]), axiom.meaning.facts)
            if not axiom.meaning.members[1:]:
                return Item(f"the only {nominal.bare} is {names}")
            nouns = nominal.many if nominal.many != nominal.one else f"things that are {nominal.one}"
            return Item(f"the only {nouns} are {names}")
        if isinstance(axiom.term, Named) and is_taxon(axiom.term) and meaning.nominal:
            return Item(
                f"{trace(axiom.term.name.text, axiom.term.facts)} consists of all {meaning.nominal.many}",
                meaning.children,
            )
        if meaning.nominal and meaning.nominal.heads[1:]:
            return Item(f"{nominal.one} is anything that {meaning.says()}")
        return Item(f"{nominal.one} is {quantified(meaning, 'any')}", meaning.children)

    def disjoint(self, axiom: axioms.Disjoint) -> Item:
        phrases = [self._phrase(each) for each in axiom.classes]
        has_region = any(isinstance(each, Named) and region_named(each.noun.text) for each in axiom.classes)
        if (has_region or len(phrases) >= _LONG_LIST) and all(isinstance(each, Named) for each in axiom.classes):
            names = listed([trace(each.name.text, each.facts) for each in axiom.classes if isinstance(each, Named)])
            return Item(trace(f"nothing belongs to more than one of these classes: {names}", axiom.facts))
        if all(each.verb == "is" and each.shares for each in phrases) and phrases[1:]:
            names = listed([each.rest.one for each in phrases])
            words = f"both {names}" if len(phrases) == 2 else f"more than one of the following: {names}"
            return Item(trace(f"nothing is {words}", axiom.facts))
        return Item(trace("nothing meets more than one of these conditions", axiom.facts), _items(*phrases))

    def partition(self, axiom: axioms.Partition) -> Item:
        whole, parts = self._phrase(axiom.whole), [self._phrase(each) for each in axiom.parts]
        choice = connectives.any_of(parts)
        if whole.nominal and whole.shares and choice.nominal and parts[1:]:
            rule = "never both" if len(parts) == 2 else "never more than one of these"
            return Item(trace(f"{whole.nominal.one} is anything that {choice.says()}, and is {rule}", axiom.facts))
        words = "whatever meets the first of these conditions meets just one of the rest, and nothing else meets any"
        return Item(trace(words, axiom.facts), _items(whole, *parts))

    def key(self, axiom: axioms.Key) -> Item:
        subject = self._phrase(axiom.subject)
        roles = listed([f"the same {self._conditions.relations.as_noun(each).role()}" for each in axiom.paths])
        if subject.nominal and subject.shares and subject.nominal.one != subject.nominal.many:
            return Item(trace(f"no two named {subject.nominal.many} have {roles}", axiom.facts))
        return Item(
            trace(f"no two named things have {roles} if both meet this condition", axiom.facts), _items(subject)
        )

    def declaration(self, axiom: axioms.Declaration) -> Item:
        return self._phrase(axiom.expression).after("there is a class for whatever")


def different(axiom: axioms.Different) -> Item:
    names = listed([value_words(each) for each in axiom.individuals])
    words = {1: "is listed as distinct", 2: "are not the same"}.get(len(axiom.individuals), "are all different")
    return Item(f"{names} {trace(words, axiom.facts)}")


def _items(*phrases: Phrase) -> list[Item]:
    return [each.item() for each in phrases]


def _of_kinds(classes: Sequence[Expression]) -> Phrase | None:
    names = [trace(each.name.text, each.facts) for each in classes if isinstance(each, Named)]
    if len(names) < max(len(classes), _LONG_LIST):
        return None
    return Phrase("belongs", alike(f"to any of these classes: {listed(names, choice=True)}"))


def _one_of_kinds(classes: Sequence[Expression], phrase_of: Callable[[Expression], Phrase]) -> Phrase | None:
    """ "a leek, onion or tomato topping"."""
    if (factored := _factored(classes, phrase_of)) is None:
        return None
    kinds, noun = factored
    return Phrase("is", alike(f"{indefinite_article(untraced(kinds[0]))} {listed(kinds, choice=True)} {noun}"), "also")


def _factored(classes: Sequence[Expression], phrase_of: Callable[[Expression], Phrase]) -> tuple[list[str], str] | None:
    """Three or more classes that end in one noun, as what comes before it in each, and that noun."""
    phrases = [phrase_of(each) for each in classes]
    nouns = [each.nominal.heads[0].rpartition(" ") for each in phrases if each.nominal and each.shares]
    if len(nouns) < max(len(classes), 3) or len({noun for _, _, noun in nouns}) > 1:
        return None
    if any(not kind or head_noun(f"{kind} {noun}") != noun for kind, _, noun in nouns) or not is_countable(nouns[0][2]):
        return None
    return [trace(kind, each.facts) for (kind, _, _), each in zip(nouns, classes, strict=True)], nouns[0][2]
