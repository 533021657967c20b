"""Outside English a pronoun takes its gender from a noun, so the subject has to be given the one that the text says."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name, Noun, Text
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.leads import DESCRIBING

_LONGEST_NAME = 24
_ALWAYS_NAMED = (None, Kind.PERSON, Kind.TERM)


def with_said_noun(graph: Graph, say_all: bool) -> Graph:
    focus = graph.nodes.get(graph.focus or "")
    if not (focus and (name := focus.referent.name)):
        return graph
    referent = focus.referent
    is_long = len(name.text) > _LONGEST_NAME and not (referent.noun or referent.kind in _ALWAYS_NAMED)
    if not (is_long or referent.encyclopedic or len(referent.entity.types) > 1):
        return graph
    classes = [each for each in focus.statements if each.predicate.classifies and not each.fact.qualifiers]
    nouns = [each.value for each in classes if type(each.value) is Noun and not each.value.is_foreign]
    if nouns and not referent.described and referent.classed_as not in nouns:
        referent = replace(referent, classed_as=nouns[0])
    # A long name fits into no sentence, so it comes back as "the dataset", unless another of its class could be meant.
    if is_long and (nouns or referent.described) and _is_alone_in_its_class(focus):
        referent = replace(referent, noun=referent.classed_as)
    is_introduced = referent.encyclopedic and not say_all and (nouns or (classes and referent.kind is Kind.PERSON))
    # An entry's description only sums up what its classes say.
    foreign = [
        each.at
        for each in (focus.statements if is_introduced else ())
        if each.predicate.key in DESCRIBING and isinstance(each.value, Text | Name) and each.value.language
    ]
    node = replace(focus.without(foreign), referent=referent)
    return graph.changed({focus.term: node}, dict.fromkeys(foreign, "in another language"))


def _is_alone_in_its_class(node: Node) -> bool:
    types = set(node.referent.entity.types)
    return all(types.isdisjoint(value.types) for each in node.own() if type(value := each.fact.object) is Entity)
