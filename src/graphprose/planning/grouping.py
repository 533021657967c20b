"""Which clauses share a sentence."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Clause, Join, Shape
from graphprose.planning.syntax import Syntax
from graphprose.planning.themes import belong_together
from graphprose.planning.value_lists import share_object

_BRIEF = 32
LAST_TOPICS = ("death", "contact", "identifiers", "notes")
_WIDE_TOPICS = ("content", "membership", "other", "contact")
_OF_RECORDS = frozenset(["contact", "identifiers"])
_OWN_TOPICS = _OF_RECORDS | {"size", "notes"}
_COORDINATION, _SERIES = Join.COORDINATION, Join.SERIES
_VERB, _OBJECT_FIRST = Shape.VERB, Shape.OBJECT_FIRST


class Style(Struct, frozen=True):
    clauses: int = 2
    """In one sentence."""
    series: int = 3
    """In one sentence, if they are alike: "has a depth of 1, a height of 2 and a width of 3"."""
    length: int = 160
    """Characters past which no further clause joins a sentence."""
    short: int = 5
    """In a description of at most this many clauses, those on different topics may share a sentence."""
    room: int | None = None
    """Characters for the values of one clause."""
    relative_clauses: int = 2
    depth: int = 1
    """Relative clauses inside one another."""


PARAGRAPH = Style()
ONE_SENTENCE = Style(clauses=100, series=100, length=100_000, short=100, relative_clauses=100, depth=50)


class Grouper:
    def __init__(self, syntax: Syntax, style: Style, has_focus: bool, awaits_telling: Callable[[Clause], bool]) -> None:
        self._syntax, self._style, self._has_focus, self._awaits_telling = syntax, style, has_focus, awaits_telling

    def groups(self, clauses: list[Clause], subject: Referent, has_pronoun: bool) -> Iterator[list[Clause]]:
        group: list[Clause] = []
        length, most = 0, self._style.length
        for at, clause in enumerate(clauses):
            if group and not (
                length + clause.size <= most
                and self._is_open(group[-1], clause)
                and self._reads_well(group, clauses, at, subject, has_pronoun)
                and self._syntax.can_join(group[-1], clause, _COORDINATION, subject)
            ):
                yield group
                group, length = [], 0
            group.append(clause)
            length += clause.size
        if group:
            yield group

    def _is_open(self, previous: Clause, clause: Clause) -> bool:
        if previous.closed or previous.complete or clause.complete:
            return False
        if previous.last and self._awaits_telling(previous):
            return False
        return previous.frame.shape is not _OBJECT_FIRST and clause.frame.shape is not _OBJECT_FIRST

    def _reads_well(
        self, group: list[Clause], clauses: list[Clause], at: int, subject: Referent, has_pronoun: bool
    ) -> bool:
        previous, clause, style = group[-1], clauses[at], self._style
        before, shape = previous.frame.shape, clause.frame.shape
        is_entry = subject.encyclopedic and (len(clauses) > style.series or (has_pronoun and style.depth == 1))
        if is_entry:
            if share_object(previous, clause) and previous.when is clause.when:
                return all(share_object(each, clause) for each in group)
            if len(group) > 1 and share_object(group[-2], previous):
                return False
            if any(share_object(clause, each) and not each.complete for each in clauses[at + 1 : at + 2]):
                return False
            if not belong_together(previous, clause) or (len(group) > 1 and clause.when is not previous.when):
                return False
        elif has_pronoun and self._has_focus and style.depth == 1 and _are_apart(previous, clause):
            return False
        if _SERIES in clause.frame.joins:
            if _SERIES in previous.frame.joins and self._extends(group, clause, subject):
                if len(group) == style.series and shape is _VERB and self._has_focus:
                    # The last of a run is not left to stand alone.
                    return not self._continues(clauses, at, 1, subject)
                return len(group) < style.series and (
                    shape is _VERB or is_entry or not has_pronoun or self._is_related(group, clause, clauses)
                )
            # A series starts a sentence, though a short one may follow what the subject is.
            if self._has_focus and self._continues(clauses, at, 1 + previous.frame.classifies, subject):
                return False
        if shape is before is group[0].frame.shape is _VERB:
            # A third verb saves a repeated name, or a last sentence of three words.
            return len(group) < style.clauses + (clause is clauses[-1] or not has_pronoun)
        if has_pronoun:
            return len(group) < style.clauses and (is_entry or self._is_related(group, clause, clauses))
        return (shape is _VERB or previous.frame.classifies) and len(group) == len(previous.messages) == 1

    def _is_related(self, group: list[Clause], clause: Clause, clauses: list[Clause]) -> bool:
        # Two sentences of four words each would read as a form.
        brief = len(group) == 1 and group[0].size <= _BRIEF >= clause.size
        return brief or len(clauses) <= self._style.short or group[-1].topic == clause.topic

    def _extends(self, series: list[Clause], clause: Clause, subject: Referent) -> bool:
        for each in series:  # noqa: SIM110 (a generator for one or two clauses takes twice as long)
            if not self._syntax.can_join(each, clause, _SERIES, subject):
                return False
        return True

    def _continues(self, clauses: list[Clause], at: int, count: int, subject: Referent) -> bool:
        """Do this many of the clauses after one make a series with it?"""
        for each in clauses[at + 1 : at + 1 + count]:
            if not (_SERIES in each.frame.joins and self._syntax.can_join(clauses[at], each, _SERIES, subject)):
                return False
        return at + count < len(clauses)


def _are_apart(first: Clause, second: Clause) -> bool:
    """ "It has a depth of 3 and its owner is Bo" joins two things that have nothing to do with each other."""
    if first.frame.shape is not second.frame.shape:
        return second.frame.shape is _VERB or first.topic != second.topic or first.topic in _WIDE_TOPICS
    one, other = first.topic, second.topic
    if first.frame.classifies or one == other:
        return False
    if first.frame.shape is _VERB and _SERIES in first.frame.joins and _SERIES in second.frame.joins:
        return False
    return (one in _OWN_TOPICS or other in _OWN_TOPICS) and not (one in _OF_RECORDS and other in _OF_RECORDS)
