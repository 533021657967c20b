"""SPARQL patterns that bind ?s, ?p and ?o. Nothing from the user or the data goes into them but valid IRIs."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise

from pyoxigraph import NamedNode

from graphprose.readers.graph.names import LABEL_NODE, LITERAL_FORM
from graphprose.readers.graph.rows import RDF


def is_lasting(node: str) -> bool:
    """Whether this is one of Virtuoso's blank nodes, whose labels last and can be asked about as IRIs."""
    return node.startswith("_:nodeID://")


def as_iri(text: str) -> str | None:
    """`text` in SPARQL's syntax if it is an IRI. A valid IRI has no character that could end it early."""
    try:
        return str(NamedNode(text[2:] if is_lasting(text) else text))
    except ValueError:
        return None


def chunks(items: Collection[str], size: int) -> Iterator[list[str]]:
    ordered = sorted(items)
    return (ordered[start : start + size] for start in range(0, len(ordered), size))


def values(variable: str, iris: Iterable[str]) -> str:
    return f"VALUES ?{variable} {{ {' '.join(filter(None, map(as_iri, iris)))} }}"


def naming(nodes: Sequence[str], predicates: Iterable[str]) -> str:
    """The nodes' rows with these predicates or what may be a name or a death, and their SKOS-XL labels' text."""
    listed = ", ".join(filter(None, map(as_iri, sorted(predicates))))
    telling = 'REGEX(STR(?p), "(name|label|title|filepath)$|death", "i")'
    own = f"?s ?p ?o FILTER(?p IN ({listed}) || (!isBlank(?o) && {telling}))"
    through_label = f"?s <{LABEL_NODE}> ?label . ?label ?p ?o FILTER(?p = <{LITERAL_FORM}>)"
    return f"{{ {values('s', nodes)} {own} }} UNION {{ {values('s', nodes)} {through_label} }}"


def name_nodes(nodes: Sequence[str], endings: Iterable[str]) -> str:
    """The nodes' rows whose predicate may start a path to a name, and the two steps after those."""
    names = "|".join(sorted(set(filter(str.isalnum, endings))))

    def first(subject: str, predicate: str, value: str) -> str:
        letters = f'REPLACE(STR(?{predicate}), "[^a-zA-Z0-9]", "")'
        return f'{values(subject, nodes)} ?{subject} ?{predicate} ?{value} FILTER(REGEX({letters}, "({names})$", "i"))'

    third = f"{first('top', 'first', 'middle')} ?middle ?next ?s . ?s ?p ?o FILTER(isLiteral(?o))"
    return f"{{ {first('s', 'p', 'o')} }} UNION {{ {first('top', 'first', 's')} ?s ?p ?o }} UNION {{ {third} }}"


def downwards(subjects: Sequence[str], depth: int) -> list[str]:
    """The rows from the subjects to blank nodes, and those of the blank nodes as far as `depth` under them."""
    edges = f"{values('s', subjects)} ?s ?p ?o FILTER(isBlank(?o))"
    return [edges, *(f"{values('top', subjects)} {descent}" for descent in _descents(depth))]


def upwards(entities: Sequence[str], depth: int) -> list[str]:
    """The rows of the blank nodes that lead to the entities, the rows that point at those, and all under them."""
    patterns = []
    for height in range(1, depth + 1):
        patterns += [f"{values('entity', entities)} {_climb(height, top)} ?s ?p ?o" for top in "so"]
        patterns += [f"{values('entity', entities)} {_climb(height, 'top')} {each}" for each in _descents(depth)]
    return patterns


def _descents(depth: int) -> list[str]:
    """From ?top to the blank nodes at each depth. A whole list is one step."""
    paths = [["top", *(f"down{level}" for level in range(1, last)), "s"] for last in range(1, depth + 1)]
    step = "?{0} ?{0}p ?{0}x FILTER(isBlank(?{0}x)) ?{0}x <{2}rest>* ?{1} FILTER(isBlank(?{1})) "
    return ["".join(step.format(a, b, RDF) for a, b in pairwise(path)) + "?s ?p ?o" for path in paths]


def _climb(height: int, top: str) -> str:
    path = ["entity", *(f"up{level}" for level in range(1, height)), top]
    step = "?{0}y ?{0}q ?{0} FILTER(isBlank(?{0}y)) ?{1} <{2}rest>* ?{0}y FILTER(isBlank(?{1})) "
    return "".join(step.format(a, b, RDF) for a, b in pairwise(path))
