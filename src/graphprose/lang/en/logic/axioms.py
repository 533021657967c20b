"""What an ontology says of its classes and individuals, as sentences."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.lang.en.logic import connectives
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.kinds import noun_of
from graphprose.lang.en.logic.nouns import is_taxon, value_words
from graphprose.lang.en.logic.phrase import Phrase, alike, heading
from graphprose.lang.en.morphology import head_noun, indefinite_article, is_countable
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.regions import region_named
from graphprose.logic import axioms
from graphprose.logic.axioms import Exclusion, Subsumption
from graphprose.logic.expressions import Anything, Expression, Named, Nothing, OneOf, Only, conjuncts, stated_by
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import closures, denial_of, merged, unstated

_IN_A_SENTENCE, _IN_A_LIST, _LONG_LIST = 3, 12, 7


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

    def grouped(self, subsumptions: Sequence[Subsumption]) -> Iterator[list[Subsumption]]:
        """Short conditions share a sentence, and one with a clause or a list of its own has a sentence to itself."""
        by_subject: dict[object, list[Subsumption]] = {}
        for axiom in subsumptions:
            given = by_subject.setdefault(unstated(axiom.narrower), [])
            given += [replace(axiom, broader=each) for each in conjuncts(axiom.broader)]
        for given in by_subject.values():
            own = [replace(given[0], broader=each) for each in merged([each.broader for each in given])]
            closed = closures([each.broader for each in own])
            yield from ([own[at] for at in places] for places in closed)
            taken = {at for places in closed for at in places}
            yield from self._packed([each for at, each in enumerate(own) if at not in taken])

    def _packed(self, own: Sequence[Subsumption]) -> Iterator[list[Subsumption]]:
        runs: dict[object, list[Subsumption]] = {}
        alone = []
        for axiom in own:
            phrase = self._phrase(axiom.broader)
            if phrase.negative or not phrase.is_simple or ", " in phrase.rest.one:
                alone.append([axiom])
            else:
                runs.setdefault((phrase.verb, phrase.link) if phrase.shares else len(runs), []).append(axiom)
        sentence: list[Subsumption] = []
        for run in sorted(runs.values(), key=len):
            if sentence and len(sentence) + len(run) > _IN_A_SENTENCE:
                yield sentence
                sentence = []
            sentence += run
        yield from (sentence[at : at + _IN_A_LIST] for at in range(0, len(sentence), _IN_A_LIST))
        yield from alone

    def _together(self, conditions: Sequence[Expression]) -> Phrase:
        *some, last = conditions
        if closures(conditions) != [list(range(len(conditions)))] or not isinstance(last, Only):
            return connectives.clauses([self._phrase(each) for each in conditions])
        listing, relation = (
            connectives.clauses([self._phrase(each) for each in some]),
            self._conditions.relations.of(last.path),
        )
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
            other = Phrase("belongs", alike(f"to any of the other kinds of {noun_of(among)}"))
        elif others[1:]:
            other = (
                _factored(others, self._phrase)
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


def _factored(classes: Sequence[Expression], phrase_of: Callable[[Expression], Phrase]) -> Phrase | None:
    """Siblings that end in one noun say it once: "a leek, onion or tomato topping"."""
    phrases = [phrase_of(each) for each in classes]
    nouns = [each.nominal.heads[0].rpartition(" ") for each in phrases if each.nominal and each.shares]
    if len(nouns) < max(len(classes), 3) or len({noun for _, _, noun in nouns}) > 1:
        return None
    if any(not kind or head_noun(f"{kind} {noun}") != noun for kind, _, noun in nouns) or not is_countable(nouns[0][2]):
        return None
    kinds = listed([trace(kind, each.facts) for (kind, _, _), each in zip(nouns, classes, strict=True)], choice=True)
    words = f"{indefinite_article(nouns[0][0])} {kinds} {nouns[0][2]}"
    return Phrase("is", alike(words), "also")
