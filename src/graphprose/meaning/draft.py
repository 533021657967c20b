"""A graph while its in-between nodes are being folded away. Only `folding.fold` sees one."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.values import Facts, Form, Interval
from graphprose.meaning.graph import EVIDENT, Graph, Node, Reasons, types_of
from graphprose.meaning.statements import Detail, Members, Roles, Statement
from graphprose.meaning.vocabulary import Vocabulary

MOST_DETAILS = 4

_BOUNDS = {
    **dict.fromkeys(["start", "startdate", "starttime", "startyear", "startedattime", "since", "from"], Role.START),
    **dict.fromkeys(["begin", "beginning", "begindate", "validfrom", "fromdate", "datefrom"], Role.START),
    **dict.fromkeys(["end", "enddate", "endtime", "endyear", "endedattime", "until", "to", "todate"], Role.END),
    **dict.fromkeys(["validthrough", "validuntil", "validto", "dateto", "thrudate", "terminationdate"], Role.END),
    "attime": Role.MOMENT,
}
_MAY_BE_OFFSETS = frozenset(["start", "from", "begin", "end", "to"])
_DENIALS = "negated negation not negative retracted refuted donotperform cancelled notdone notgiven modifierextension"
_DENYING = frozenset(start + key for key in _DENIALS.split() for start in ("", "is"))
_LONGEST_DETAIL = 80

Fold = Callable[[Statement], list[Statement]]
"""Folds what a statement points at, one level further down."""


class Draft:
    def __init__(self, graph: Graph, vocabulary: Vocabulary, say_all: bool = False) -> None:
        self.graph, self.vocabulary, self.say_all = graph, vocabulary, say_all
        self.nodes: dict[str, Node] = dict(graph.nodes)
        self.absorbed: set[str] = set()
        self.reasons: Reasons = {}
        self.first: list[str] = []
        self.restated: set[Statement] = set()
        """Those that another statement now says as well."""
        self.shared: dict[str, list[Statement]] = {}
        """For a node, the statements that hold of all its members."""
        self.values = graph.values
        self.figures: dict[str, None] = {}
        """The nodes that each tell one figure of a slice, in order."""
        self._by_object: dict[tuple[str, str], list[Statement]] = {}

    def inner(self, statement: Statement) -> Node | None:
        """The node that a statement points at, if it has no identity of its own."""
        node = self.nodes.get(statement.target) if statement.target != self.graph.focus else None
        return node if node and node.referent.entity.blank and not node.referent.stands_for else None

    def twins(self, holder: str, statement: Statement) -> list[Statement]:
        """The holder's plain facts that have the same object."""
        if not self._by_object:
            for node in self.graph.nodes.values():
                for each in node.statements:
                    self._by_object.setdefault((node.term, each.fact.object.term), []).append(each)
        same = self._by_object.get((holder, statement.fact.object.term), ())
        return [each for each in same if not (each.fact.qualifiers or each.target)]

    def absorb(self, node: Node) -> None:
        """Its types and its label go without saying, unless they have been given words."""
        self.absorbed.add(node.term)
        self.reasons |= types_of([node]) | dict.fromkeys(node.referent.naming, EVIDENT)

    def rename(self, statement: Statement) -> None:
        """Records are to call its object what the text does."""
        if self.values is self.graph.values:
            self.values = list(self.values)
        assert isinstance(self.values, list)
        self.values[statement.at] = statement.value

    def detail(self, statement: Statement) -> list[Detail] | None:
        """A statement as a qualifier of another, if it is small enough."""
        value = statement.value
        if isinstance(value, Interval) and all(value.parts):
            return [
                Detail(role, replace(statement, value=part.value, facts=(*statement.facts, *part.facts)))
                for role, part in zip((Role.START, Role.END), value.parts, strict=True)
                if part
            ]
        node = self.nodes.get(statement.target)
        if (
            (node and not node.referent.name)
            or value.is_planned
            or isinstance(value, Members | Roles)
            or statement.details
        ):
            return None
        return [Detail(self.role_of(statement), statement)] if value.size <= _LONGEST_DETAIL else None

    def details(self, statements: Iterable[Statement]) -> tuple[Detail, ...] | None:
        found = [self.detail(each) for each in statements]
        if len(found) > MOST_DETAILS or not all(found):
            return None
        return tuple(detail for each in found for detail in each or ())

    def role_of(self, statement: Statement) -> Role:
        key = next((key for key in sorted(statement.predicate.listed.keys) if key in _BOUNDS), None)
        is_date = statement.value.form is Form.DATE or key not in _MAY_BE_OFFSETS
        return _BOUNDS[key] if key and is_date else Role.DETAIL

    def done(self) -> Graph:
        for term in {each.fact.subject.term for each in self.restated}:
            kept = [each for each in self.nodes[term].statements if each not in self.restated]
            self.nodes[term] = replace(self.nodes[term], statements=kept)
        # What one fact has absorbed, another may still point at.
        pending = [each for term, node in self.nodes.items() if term not in self.absorbed for each in node.statements]
        while pending:
            statement = pending.pop()
            pending += statement.within()
            if statement.target in self.absorbed:
                self.absorbed.remove(statement.target)
                pending += self.nodes[statement.target].statements
        nodes = {
            term: node for term, node in self.nodes.items() if term not in self.absorbed or term == self.graph.focus
        }
        return replace(
            self.graph,
            nodes=nodes,
            reasons={**self.graph.reasons, **self.reasons},
            first=tuple(self.first),
            values=self.values,
        )


def is_denied(node: Node) -> bool:
    """A node that says that its relation does not hold must not be boiled down to that relation."""
    return any(
        not _DENYING.isdisjoint(each.predicate.listed.keys) and each.value.text.lower() not in ("false", "0")
        for each in node.statements
    )


def facts_of(statements: Iterable[Statement]) -> Facts:
    return tuple(at for each in statements for at in each.facts)
