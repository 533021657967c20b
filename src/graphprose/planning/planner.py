"""Sentences: who is told about next, and where a pronoun is clear."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sort
from graphprose.facts.values import Facts, Noun, Part
from graphprose.meaning.messages import Account, Message, Quotation, Referent
from graphprose.planning.aggregation import Aggregator
from graphprose.planning.axioms import introduces, plan_axioms
from graphprose.planning.clauses import ClausePlanner
from graphprose.planning.grouping import LAST_TOPICS, ONE_SENTENCE, PARAGRAPH, Grouper, Style
from graphprose.planning.plans import Clause, Frame, Join, Mention, Quote, Reference, Relative, SentencePlan, Shape
from graphprose.planning.references import References
from graphprose.planning.sections import paragraph_starts
from graphprose.planning.syntax import Syntax
from graphprose.planning.value_lists import is_cased

_PRONOUNS_IN_A_ROW = 4
_MOST_CLASSIFIERS = 8


_NO_AXIOMS: tuple[list[SentencePlan], list[SentencePlan]] = [], []
_VERB, _NOUN, _OBJECT_FIRST = Shape.VERB, Shape.NOUN, Shape.OBJECT_FIRST
_PRONOUN, _TERM = Reference.PRONOUN, Kind.TERM


class Plan(Struct):
    sentences: list[SentencePlan]
    by_pronoun: Facts
    """The facts that a pronoun shows, and no clause states."""
    references: References

    def standing_alone(self, sentence: SentencePlan) -> SentencePlan:
        """The sentence, fit to open a passage."""
        subject = sentence.subject
        if subject.how not in (_PRONOUN, Reference.SURNAME, Reference.CLASS) or not subject.referent:
            return replace(sentence, subject=replace(subject, follows=None)) if subject.follows else sentence
        return replace(sentence, subject=replace(self.references.in_full(subject.referent), incoming=subject.incoming))


def plan(account: Account, syntax: Syntax, style: Style = PARAGRAPH) -> Plan:
    return _Planner(account, syntax, style).plan()


class _Planner:
    def __init__(self, account: Account, syntax: Syntax, style: Style) -> None:
        def quote(quotation: Quotation) -> Quote:
            return Quote([(plan(each, syntax, ONE_SENTENCE).sentences, facts) for each, facts in quotation.triples])

        told: set[Referent] = set()

        def awaits_telling(clause: Clause) -> bool:
            return clause.last is not None and clause.last not in told and bool(account.messages[clause.last])

        # These two are no methods, since a cycle of references would leave each plan to the garbage collector.
        self._account, self._syntax, self._style = account, syntax, style
        self._told, self._awaits_telling = told, awaits_telling
        self._references = References(account, quote)
        self._clause_planner = ClausePlanner(account, syntax, self._references, told, quote, style.room)
        self._aggregator = Aggregator(syntax, awaits_telling)
        self._grouper = Grouper(syntax, style, account.focus is not None, awaits_telling)
        self._clauses: dict[Referent, list[Clause]] = {}
        self._sentences: list[SentencePlan] = []
        self._by_pronoun: Facts = ()
        self._rival: Hashable = None
        """The pronoun class of another referent that the last sentence told about."""

    def plan(self) -> Plan:
        for root in self._account.messages:
            if root in self._told:
                continue
            waiting = deque([root])
            while waiting:
                # A stack of generators and not recursion, since blank nodes may nest to any depth.
                telling = [self._tell(waiting.popleft())]
                while telling:
                    other = next(telling[-1], None)
                    if other is None:
                        telling.pop()
                    elif other.is_anonymous:
                        telling.append(self._tell(other))
                    else:
                        waiting.append(other)
        return Plan(self._sentences, self._by_pronoun, self._references)

    def _clauses_of(self, referent: Referent, messages: Sequence[Message]) -> list[Clause]:
        if referent not in self._clauses:
            clauses = self._clause_planner.clauses(referent, messages)
            self._clauses[referent] = self._aggregator.aggregate(clauses, referent)
        return self._clauses[referent]

    def _tell(self, referent: Referent) -> Iterator[Referent]:
        """Plan a referent's sentences, and yield the others that they mention."""
        if referent in self._told:
            return
        self._told.add(referent)
        messages, written = self._account.messages[referent], self._sentences
        unmentioned = referent.naming and self._references.is_new(referent)
        if not (messages or referent.axioms or unmentioned or (referent.stands_for and not referent.links)):
            return
        held: list[Message] = []
        if referent.gendering and referent is self._account.focus:
            # A pronoun says it better than "is female", so the fact waits to see whether one is used.
            held = [each for each in messages if each.facts and each.facts[0] in referent.gendering]
            held = held if len(held) < sum(not each.inverse for each in messages) else []
            messages = [each for each in messages if each not in held]
        start = len(written)
        before, after = plan_axioms(referent, self._syntax, bool(messages)) if referent.axioms else _NO_AXIOMS
        written += before
        if messages or not referent.axioms:
            yield from self._write(referent, messages, bool(before) and introduces(before[-1].axioms[0]))
        written += after
        if held and any(_opens_with_pronoun(each, referent) for each in written[start:]):
            self._by_pronoun = tuple(at for each in held for at in each.facts)
        elif held:
            clauses = self._clause_planner.clauses(referent, held)
            written += [SentencePlan(self._references.in_full(referent), [clause]) for clause in clauses]

    def _write(self, referent: Referent, messages: Sequence[Message], is_known: bool) -> Iterator[Referent]:
        written, pronoun = self._sentences, self._syntax.pronoun_class(referent)
        opening: Mention | None
        opening, messages = self._opening(referent, messages)
        if referent.encyclopedic and referent not in self._clauses:
            life = [each for each in messages if each.lead and each.sense.topic in ("birth", "death")]
            opening.lifespan = sorted(life, key=lambda each: each.sense.ends)
            messages = [each for each in messages if each not in life] if life else messages
        clauses = self._clauses_of(referent, messages)
        if is_known and pronoun and referent.name and not opening.classifier:
            opening, self._rival = None, None
        elif referent.name and len(clauses) > 1:
            opening.apposition = self._aggregator.take_alias(clauses, referent)
        if opening and referent is self._account.focus and clauses and clauses[0].frame.shape is _NOUN:
            clauses = _verb_first(clauses)
        if self._style.depth > 1:
            clauses = self._leading_on_last(clauses)
        if opening and not clauses and not referent.name:
            written.append(SentencePlan(opening))
        pronouns_left, pointed_at = _PRONOUNS_IN_A_ROW, bool(messages) and messages[-1].inverse
        groups = list(self._grouper.groups(clauses, referent, pronoun is not None))
        starts = paragraph_starts(groups) if referent is self._account.focus else ()
        for at, group in enumerate(groups):
            rival, last = self._rival, group[-1]
            self._rival = self._add_relative(last, self._style.depth, pronoun) if last.last else None
            if last.closed:
                # A blank node was told in place, and could take the next pronoun.
                self._rival = None if referent.gender else pronoun
            elif last.frame.is_sentence:
                self._rival = pronoun
            if opening:
                subject, opening = opening, None
            elif last.frame.is_sentence:
                subject = Mention(_PRONOUN, referent)
            elif (
                pronoun
                and rival != pronoun
                and at not in starts
                and written
                and written[-1].subject.referent is referent
                and (not group[0].frame.drops_subject or _is_understood(group[0].frame, written[-1]))
                and self._takes_pronoun(referent, group[0].frame.shape, max(pronouns_left, 0) + (at + 1 in starts))
            ):
                subject, pronouns_left = Mention(_PRONOUN, referent), pronouns_left - 1
                subject.follows = written[-1]
            else:
                subject = self._references.in_short(referent)
                if pronouns_left > 0 and at not in starts and written and written[-1].subject.referent is referent:
                    subject.follows = written[-1]
                pronouns_left = _PRONOUNS_IN_A_ROW
            if pointed_at:
                subject.incoming = tuple(_incoming([*group, *([subject.apposition] if subject.apposition else ())]))
            written.append(SentencePlan(subject, group, (), at in starts))
            for clause in group:
                if clause.mentions:
                    yield from clause.mentions

    def _leading_on_last(self, clauses: list[Clause]) -> list[Clause]:
        """In a chain of relative clauses there is no way back to an earlier subject but its name."""
        return sorted(clauses, key=lambda clause: self._awaits_telling(clause) and not clause.frame.classifies)

    def _takes_pronoun(self, referent: Referent, shape: Shape, left: int) -> bool:
        """After a run of pronouns the name comes back, as the subject of a verb and not in "the colour of X is"."""
        if shape is _OBJECT_FIRST:
            return left > 0 and bool(referent.gender)
        waits = referent.encyclopedic or not referent.gender
        return left > 0 or (shape is not _VERB and waits and referent is self._account.focus)

    def _opening(self, referent: Referent, messages: Sequence[Message]) -> tuple[Mention, Sequence[Message]]:
        """The mention that begins a referent's own sentences, and the messages that it leaves to be said."""
        if self._references.is_new(referent):
            unnamed = referent.kind is Kind.PERSON or not referent.naming
            return self._references.introduce([referent], [], unnamed), messages
        mention, name = self._references.opening(referent), referent.name
        if name is None or not (name.gloss or referent.kind is _TERM) or referent in self._clauses:
            return mention, messages
        own = [each for each in messages if not each.inverse]
        types = [each for each in own if each.sense.classifies and each.sense.id]
        few = 0 < len(types) < min(len(own), _MOST_CLASSIFIERS + 1)
        if referent.kind is Kind.TERM and few and all(is_cased(each.value) for each in types):
            noun = max((each.value for each in types), key=lambda value: value.size)
            said = [each for each in types if self._syntax.is_kind_of(noun, each.value)]
            mention.classifier = Part(noun, tuple(at for each in said for at in each.facts))
            return mention, [each for each in messages if each not in said]
        if (
            name.gloss
            and not name.is_namesake
            and name.kind not in (None, Kind.PERSON)
            and not (types or referent.links or mention.glossed)
        ):
            mention.classifier = Part(Noun(name.gloss, name.gloss), ())
        return mention, messages

    def _add_relative(self, clause: Clause, depth: int, pronoun: Hashable) -> Hashable:
        """Tell of the name that ends a clause in that same clause.

        Returns the pronoun class that it could answer to. If its kind is unknown, that is the subject's own.
        """
        other = clause.last
        if other is None or not depth or not self._awaits_telling(clause) or other.axioms:
            return None
        # A class is no person, whatever its members are.
        kind = Kind.THING if clause.frame.classifies else other.kind
        clauses = self._clauses_of(other, self._account.messages[other])
        if self._style.depth > 1:
            clauses[:] = self._leading_on_last(clauses)
        taken = self._fit_for_relative(clauses, kind)
        if not taken:
            return None
        del clauses[: len(taken)]
        # Marking it as told first keeps a cycle from nesting its own clause.
        self._told.add(other)
        self._add_relative(taken[-1], depth - 1, pronoun)
        if clauses:
            self._told.remove(other)
        clause.relative = Relative(other, kind, taken)
        clause.mentions += tuple(mention for each in taken for mention in each.mentions)
        return self._syntax.pronoun_class(other) or (None if other.kind else pronoun)

    def _fit_for_relative(self, clauses: list[Clause], kind: Kind | None) -> list[Clause]:
        taken: list[Clause] = []
        length = 0
        for clause in clauses[: self._style.relative_clauses]:
            length += clause.size
            if length > self._style.length or not self._syntax.can_be_relative(clause, kind):
                break
            if any(not mention.name for mention in clause.mentions):
                break
            is_second = taken and self._style.depth == 1
            if is_second and not self._syntax.can_join(taken[-1], clause, Join.RELATIVE, clause.messages[0].subject):
                break
            taken.append(clause)
            if clause.closed or self._awaits_telling(clause):
                break
        return taken


def _verb_first(clauses: list[Clause]) -> list[Clause]:
    """A paragraph opens with its subject, and not with "the status of"."""
    doing = (each for each in clauses if each.frame.shape is _VERB and each.topic not in LAST_TOPICS)
    first = next(doing, None)
    return [first, *(each for each in clauses if each is not first)] if first else clauses


def _incoming(clauses: Sequence[Clause]) -> Iterator[int]:
    for clause in clauses:
        yield from (at for message in clause.messages for at in message.incoming)
        yield from _incoming([part for _, part in clause.parts])


def _is_understood(frame: Frame, previous: SentencePlan) -> bool:
    """A subject that is left out has to be that of the clause before, or the only one that it could be."""
    if frame.shape is Shape.NOUN:
        return all(each.frame.shape is not _OBJECT_FIRST for each in previous.clauses[-1:])
    return frame.shape is _VERB and all(
        each.frame.shape is _VERB or (each.frame.shape is _NOUN and not _names_an_agent(each))
        for each in previous.clauses[-1:]
    )


def _names_an_agent(clause: Clause) -> bool:
    return clause.sense.sort is Sort.ANY and any(each.entity or each.target for each in clause.messages)


def _opens_with_pronoun(sentence: SentencePlan, referent: Referent) -> bool:
    subject = sentence.subject
    return (
        subject.how is _PRONOUN
        and subject.referent is referent
        and not sentence.axioms
        and sentence.clauses[0].frame.shape is not _OBJECT_FIRST
    )
