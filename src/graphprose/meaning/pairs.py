"""Two relations to one value that a single sense covers, as a licence that is both declared and concluded."""

from msgspec.structs import replace

from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.statements import Roles, Statement
from graphprose.meaning.vocabulary import Vocabulary

PAIRING = frozenset(["licenseconcluded", "exemplifies", "isexampleof", "playsfor"])
"""The keys of predicates that call for this step."""

_BOTH = {
    ("concludedLicence", "declaredLicence"): "concludedAndDeclared",
    ("concludedLicence", "licenceNotice"): "concludedAndNamed",
    ("unstatedConcludedLicence", "unstatedDeclaredLicence"): "unstatedLicences",
    ("exemplarOf", "producedFromEdition"): "copyOf",
}


def with_pairs_joined(graph: Graph, vocabulary: Vocabulary) -> Graph:
    implied = dict.fromkeys((at for node in graph.nodes.values() for at in _implied(node)), EVIDENT)
    nodes = {term: _joined(node.without(implied), vocabulary) for term, node in graph.nodes.items()}
    return graph.changed(nodes, implied)


def _implied(node: Node) -> list[int]:
    """YAGO has most players affiliated with each team that they play for."""
    plain = [each for each in node.statements if not (each.details or each.fact.qualifiers)]
    teams = {each.fact.object for each in plain if each.predicate.key == "playsfor"}
    return [each.at for each in plain if each.predicate.key.endswith("affiliatedto") and each.fact.object in teams]


def _joined(node: Node, vocabulary: Vocabulary) -> Node:
    by_sense: dict[str, list[Statement]] = {}
    for each in node.statements:
        if type(each.value) is not Roles:
            by_sense.setdefault(each.predicate.sense(node.referent.kind, each.value).id, []).append(each)
    for senses, name in _BOTH.items():
        ones, others = (by_sense.get(each, []) for each in senses)
        if len(ones) == len(others) == 1 and _have_one_value(ones[0], others[0]):
            (one,), (other,) = (by_sense.pop(each) for each in senses)
            both = replace(one, predicate=vocabulary.derived(name), facts=one.facts + other.facts)
            node = replace(
                node, statements=[both if each is one else each for each in node.statements if each is not other]
            )
    return node


def _have_one_value(one: Statement, other: Statement) -> bool:
    qualified = any(each.details or each.fact.qualifiers for each in (one, other))
    return not qualified and one.fact.object.term == other.fact.object.term and one.value == other.value
