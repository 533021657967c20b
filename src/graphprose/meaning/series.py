"""A catalogue gives a book's place in a series once as it is printed, and again for each heading of the series."""

import re

from msgspec.structs import replace

from graphprose.facts.identifiers import bare
from graphprose.facts.values import Name
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.statements import Roles, Statement

NUMBERING = "seriesenumeration"
"""The key of the predicate that calls for this step."""

_NO_DIGIT = re.compile("[^0-9]")


def with_series_once(graph: Graph) -> Graph:
    return graph.changed({term: _once(node) for term, node in graph.nodes.items()})


def _once(node: Node) -> Node:
    kept: dict[object, Statement] = {}
    for each in node.statements:
        if not (type(each.value) is Roles and each.value.sense.id == "placeInSeries"):
            kept[each] = each
            continue
        series, numbers = each.value.fillers["series"], each.value.fillers["number"]
        if series[1:] or numbers[1:] or each.details:
            kept[each] = each
            continue
        title, digits = series[0].value.text, _NO_DIGIT.sub("", numbers[0].value.text)
        key = bare(title).removesuffix("series"), digits
        if first := kept.get(key):
            kept[key] = replace(first, facts=first.facts + each.facts + series[0].facts + numbers[0].facts)
        else:
            fillers = {"series": series, "number": (replace(numbers[0], value=Name(digits, digits)),)}
            kept[key] = replace(each, value=replace(each.value, fillers=fillers))
    return replace(node, statements=list(kept.values()))
