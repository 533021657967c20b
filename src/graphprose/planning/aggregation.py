"""Clauses that fuse into one: "born in Oslo on 3 May", "a city in Denmark with a population of 900"."""

from collections.abc import Callable, Hashable

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sort
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Clause, Conjunction, Join
from graphprose.planning.syntax import Syntax

_LONGEST_ALIAS = 80
_MOST_ROLES, _MOST_CLASSES = 4, 2
DATING = frozenset([Role.START, Role.END, Role.MOMENT])
_SHARED_AGENT, _CONTINUATION, _APPOSITION = Join.SHARED_AGENT, Join.CONTINUATION, Join.APPOSITION
_OF_NEIGHBOURS = frozenset([_SHARED_AGENT, _CONTINUATION])


def is_dated(clause: Clause) -> bool:
    for message in clause.messages:
        for argument in message.arguments:
            if argument.role in DATING:
                return True
    return False


class Aggregator:
    def __init__(self, syntax: Syntax, awaits_telling: Callable[[Clause], bool]) -> None:
        """`awaits_telling` is whether a clause ends in a name that may yet take a relative clause."""
        self._syntax, self._awaits_telling = syntax, awaits_telling

    def aggregate(self, clauses: list[Clause], subject: Referent) -> list[Clause]:
        if len(clauses) < 2:
            return clauses
        events = [clause for clause in clauses if clause.frame.event]
        if len(events) > 1:
            clauses = self._fuse_events(clauses, events)
        clauses = self._fuse_neighbours(clauses, subject)
        lead = clauses[0]
        if subject.encyclopedic and lead.rank < 0:
            clauses = self._with_classes(clauses, subject)
            return clauses if lead.parts else self._with_place(clauses, subject)
        if lead.frame.classifies and len(lead.messages) <= 2 and not lead.messages[-1].arguments:
            return clauses if lead.closed or self._awaits_telling(lead) else self._extend_lead(clauses, subject)
        return clauses

    def take_alias(self, clauses: list[Clause], subject: Referent) -> Clause | None:
        """Take out another name, to go next to the first one."""
        for at, clause in enumerate(clauses):
            short = _APPOSITION in clause.frame.joins and clause.size < _LONGEST_ALIAS and not clause.mentions
            if short and self._can_fold(clauses[0 if at else 1], clause, _APPOSITION, subject):
                return clauses.pop(at)
        return None

    def _fuse_events(self, clauses: list[Clause], events: list[Clause]) -> list[Clause]:
        by_event: dict[tuple[Hashable, Hashable], list[Clause]] = {}
        for clause in events:
            aside = clause.messages[-1].arguments and any(
                each.role not in DATING and each.role is not Role.CIRCA for each in clause.messages[-1].arguments
            )
            if not (
                clause.closed
                or clause.setting
                or clause.resumes
                or aside
                or (len(clause.messages) > 1 and is_dated(clause))
            ):
                by_event.setdefault((clause.frame.head, clause.frame.event), []).append(clause)
        replaced: dict[Clause, Clause | None] = {}
        for same in by_event.values():
            # With two publishers and two dates, nothing says which goes with which. A life has one birth.
            lists = sum(len(clause.messages) > 1 for clause in same)
            if len(same) < 2 or (lists > 1 and same[0].topic not in ("birth", "death")):
                continue
            # A name that takes a relative clause has to come last.
            first, *others = sorted(same, key=self._awaits_telling)
            for other in others:
                _join(first, other, Join.EVENT)
            replaced |= dict.fromkeys(same) | {same[0]: first}
        return [kept for clause in clauses if (kept := replaced.get(clause, clause))]

    def _fuse_neighbours(self, clauses: list[Clause], subject: Referent) -> list[Clause]:
        kept = [clauses[0]]
        for clause in clauses[1:]:
            previous, joins = kept[-1], clause.frame.joins
            if (
                joins.isdisjoint(_OF_NEIGHBOURS)
                or clause.setting
                or clause.resumes
                or clause.frame.head != previous.frame.head
                or previous.closed
            ):
                kept.append(clause)
            elif (
                _SHARED_AGENT in joins
                and _have_one_object(previous, clause)
                and self._syntax.can_join(previous, clause, _SHARED_AGENT, subject)
            ):
                _join(previous, clause, _SHARED_AGENT)
            elif (
                _CONTINUATION in joins
                and not self._awaits_telling(previous)
                and self._syntax.can_join(previous, clause, _CONTINUATION, subject)
            ):
                _join(previous, clause, _CONTINUATION)
                previous.complete = True
            else:
                kept.append(clause)
        return kept

    def _with_classes(self, clauses: list[Clause], subject: Referent) -> list[Clause]:
        """A short description takes a few more nouns, which would otherwise need "is also"."""
        lead, most = clauses[0], _MOST_ROLES if subject.kind is Kind.PERSON else _MOST_CLASSES
        for clause in clauses[1:]:
            is_plain = not (
                clause.parts or clause.setting or any(each.arguments or not each.holds for each in clause.messages)
            )
            if clause.sense.classifies and clause.when is lead.when and is_plain:
                if len(clause.messages) <= most and self._syntax.can_join(lead, clause, Join.CLASSES, subject):
                    return _absorb(clauses, clause, Join.CLASSES)
                break
        return clauses

    def _with_place(self, clauses: list[Clause], subject: Referent) -> list[Clause]:
        """A description takes the place that it leaves out: "a village in Ohio, in the United States"."""
        lead = clauses[0]
        for clause in clauses[1:]:
            is_plain = not (clause.resumes or clause.setting or any(each.arguments for each in clause.messages))
            is_one = len(clause.messages) == 1 or clause.conjunction is Conjunction.WITHIN
            if clause.topic == "location" and clause.when is lead.when and is_plain and is_one:
                if self._can_fold(lead, clause, Join.MODIFIER, subject):
                    return _absorb(clauses, clause, Join.MODIFIER)
                break
        return clauses

    def _extend_lead(self, clauses: list[Clause], subject: Referent) -> list[Clause]:
        """What the thing is takes where it is or who made it, and then its size. A date would seem to be the lead's."""
        lead = clauses[0]
        candidates = [
            each
            for each in clauses[1:]
            if each.frame.joins and each.when is lead.when and not (is_dated(each) or each.setting or each.resumes)
        ]
        if subject.kind is Kind.WORK:
            candidates.sort(key=lambda clause: clause.topic != "making")
        for clause in candidates:
            if len(clause.messages) <= 4 and self._can_fold(lead, clause, Join.MODIFIER, subject):
                clauses = _absorb(clauses, clause, Join.MODIFIER)
                is_qualified = bool(clause.messages[-1].arguments)
                if lead.closed or is_qualified or self._awaits_telling(lead) or clause.topic != "location":
                    return clauses
                break
        # Three measures make a sentence of their own.
        if subject.kind is Kind.PERSON or sum(each.topic == "size" for each in candidates) > 2:
            return clauses
        for clause in candidates:
            # A code joins the lead only where there is nothing else to say.
            is_last_code = len(clauses) == 2 and not lead.parts and clause.sense.sort is Sort.CODE
            sized = (clause.topic == "size" or is_last_code) and len(clause.messages) == 1
            if sized and self._can_fold(lead, clause, Join.ATTRIBUTE, subject):
                return _absorb(clauses, clause, Join.ATTRIBUTE)
        return clauses

    def _can_fold(self, lead: Clause, clause: Clause, how: Join, subject: Referent) -> bool:
        return how in clause.frame.joins and self._syntax.can_join(lead, clause, how, subject)


def _have_one_object(first: Clause, second: Clause) -> bool:
    one, other = first.messages[0], second.messages[0]
    alone = len(first.messages) == len(second.messages) == 1 and not (first.parts or second.parts)
    same = one.entity == other.entity and one.value == other.value and bool(one.value.written)
    return alone and same and not (one.arguments or other.arguments)


def _join(first: Clause, second: Clause, how: Join) -> None:
    first.parts += ((how, second),)
    first.size += second.size if how is not _SHARED_AGENT else second.frame.size
    first.mentions += second.mentions
    first.last, first.closed = second.last, second.closed


def _absorb(clauses: list[Clause], clause: Clause, how: Join) -> list[Clause]:
    _join(clauses[0], clause, how)
    clauses[0].complete = True
    return [each for each in clauses if each is not clause]
