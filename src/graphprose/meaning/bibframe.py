"""A catalogue gives a book's imprint and its place in a series once as they are printed, and again in parts."""

from msgspec.structs import replace

from graphprose.facts.identifiers import bare
from graphprose.facts.values import Name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.statements import Roles, Statement

TRANSCRIBING = frozenset(["seriesenumeration", "publicationstatement", "provisionactivitystatement"])
"""The keys of the predicates that call for this step."""

_NO_DIGIT = lazy_pattern("[^0-9]")
_WORD = lazy_pattern(r"\w+|\?")


def with_transcriptions_once(graph: Graph) -> Graph:
    imprints = {term: found for term, node in graph.nodes.items() if (found := _told_imprints(node))}
    nodes = {term: _series_once(node.without(imprints.get(term, ()))) for term, node in graph.nodes.items()}
    return graph.changed(nodes, {at: EVIDENT for found in imprints.values() for at in found})


def _told_imprints(node: Node) -> list[int]:
    """Those that have no word beyond the publisher, the place and the date of one publication."""
    events = [
        {word for part in each.within() for word in _WORD.findall(part.value.text)}
        for each in node.statements
        if type(each.value) is Roles and each.value.sense.id == "issuedInEvent"
    ]
    return [
        each.at
        for each in node.statements
        if each.predicate.general and each.predicate.general.id == "imprint" and type(each.value) is not Roles
        if not (each.target or each.details) and any(told.issuperset(_WORD.findall(each.value.text)) for told in events)
    ]


def _series_once(node: Node) -> Node:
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
