"""Real graphs spend several triples on one statement. This folds the nodes in between into the statement."""

from functools import partial

from msgspec.structs import replace

from graphprose.facts.naming import PREFIXES
from graphprose.meaning.amounts import with_unit
from graphprose.meaning.cube import as_statistics, is_observation
from graphprose.meaning.draft import Draft
from graphprose.meaning.echoes import without_echoes
from graphprose.meaning.fhir import is_fhir, unwrapped_resource
from graphprose.meaning.figures import join_figures
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.ordering import in_given_order
from graphprose.meaning.patterns import apply_pattern
from graphprose.meaning.periods import as_spelt_date
from graphprose.meaning.routes import follow_routes, has_narrow_route
from graphprose.meaning.spans import as_span
from graphprose.meaning.statements import Roles, Statement
from graphprose.meaning.structures import as_composite, as_list
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.meaning.wrappers import unwrapped

_DEEPEST = 8
_LOGIC = (PREFIXES["owl"], "http://www.w3.org/ns/shacl#")


def fold(graph: Graph, vocabulary: Vocabulary, say_all: bool) -> Graph:
    graph = without_echoes(graph, vocabulary)
    folder = _Folder(Draft(graph, vocabulary, say_all))
    for node in graph.roots():
        if node.term not in folder.visited and node.term not in folder.draft.absorbed:
            folder.root(node)
    if len(folder.draft.figures) > 1:
        join_figures(folder.draft)
    return folder.draft.done()


class _Folder:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.visited: set[str] = set()
        self._open: set[str] = set()
        """The nodes above the one in hand, which a cycle may lead back to."""

    def root(self, node: Node) -> None:
        self.visited.add(node.term)
        if is_fhir(node):
            # The components go first, since each repeats a status that the resource's own sentence uses up.
            self._by_vocabulary(None, self._node(unwrapped_resource(self.draft, node), 0), 0)
        else:
            self._by_vocabulary(None, node, 0)
            self._node(self.draft.nodes[node.term], 0)

    def _node(self, node: Node, depth: int) -> Node:
        if any(each.target for each in node.statements):
            self._open.add(node.term)
            folded = in_given_order(self.draft, node.statements, partial(self._statement, depth=depth))
            self._open.discard(node.term)
            # A pattern further down may have given this node a statement of its own.
            added = self.draft.nodes[node.term].statements[len(node.statements) :]
            node = replace(self.draft.nodes[node.term], statements=[*folded, *added])
            node = self.draft.nodes[node.term] = with_unit(node, self.draft.vocabulary)
        return node

    def _statement(self, link: Statement, depth: int, as_value: bool = False) -> list[Statement]:
        """What a statement comes to, once the node under it is folded. `as_value` keeps it one, with its predicate."""
        draft = self.draft
        node = draft.inner(link) if link.target else None
        if node is None or node.term in self._open or link.predicate.iri == PREFIXES["rdf"] + "rest":
            return [link]
        # A report or a shape would lose what it says if it became a value.
        if node.referent.axioms:
            return [link]
        below = partial(self._statement, depth=depth + 1, as_value=True)
        if listing := as_list(draft, link, node, below, depth > _DEEPEST):
            return [listing]
        if depth > _DEEPEST:
            return [link]
        if node.term not in self.visited:
            self.visited.add(node.term)
            if not as_value and len(node.links) == 1 and (found := self._by_vocabulary(link, node, depth)) is not None:
                return found
            node = self._node(draft.nodes[node.term], depth + 1)
        is_logic = any(each.predicate.iri.startswith(_LOGIC) for each in node.statements)
        # A node that several facts share has to be the same value to each of them.
        is_shared = len(node.links) > 1
        if is_logic or (is_shared and any(each.target for each in draft.graph.nodes[node.term].statements)):
            return [link]
        # A sentence cannot become a value, and a link back goes without saying only if it has no details.
        holder = link.fact.subject.term
        if any(type(each.value) is Roles or (each.details and each.target == holder) for each in node.statements):
            return [link]
        whole = as_span(draft, link, node) or as_spelt_date(draft, link, node) or as_composite(draft, link, node)
        return whole or unwrapped(draft, link, node, as_value or is_shared) or [link]

    def _by_vocabulary(self, link: Statement | None, node: Node, depth: int) -> list[Statement] | None:
        below = partial(self._statement, depth=depth + 1)
        found = None
        if is_observation(node, link):
            found = as_statistics(self.draft, node, link, below)
        elif not (link and has_narrow_route(self.draft, link, node)):
            found = apply_pattern(self.draft, node, link, below)
        if link is None:
            return found
        if found is None and link.predicate.listed.routes:
            found = follow_routes(self.draft, link, node, below)
        if found is not None and node.term not in self.draft.absorbed:
            self._node(self.draft.nodes[node.term], depth + 1)
        return found
