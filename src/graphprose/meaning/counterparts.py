"""A thing and its counterpart often share a name: a class and its equivalent, or a work and its edition."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import is_iri, local_name
from graphprose.facts.values import Name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary

ALIGNING = frozenset(["equivalentclass", "equivalentproperty", "inverseof", "instanceof", "hasinstance"])
"""The keys of predicates that call for this step."""

_EQUIVALENCES = ("equivalentClass", "equivalentProperty")
_OF_TERMS = (*_EQUIVALENCES, "inverseOf", "subPropertyOf")
_OF_EDITIONS = ("publishedFormOf", "hasPublishedForm")
# CIDOC CRM and its extensions put a code before the words of each term.
_CODED = lazy_pattern(r"([A-Z]{1,3}[0-9]+[a-z]?)_([A-Za-z].*)")


def with_counterparts(graph: Graph, vocabulary: Vocabulary) -> Graph:
    nodes = {term: node for term, node in graph.nodes.items() if node.referent.name}
    return graph.changed({term: _editions(_terms(node, vocabulary), vocabulary) for term, node in nodes.items()})


def _plain(node: Node, senses: tuple[str, ...]) -> dict[Statement, Entity]:
    """The statements with one of these senses whose object is only named."""
    return {
        each: each.fact.object
        for each in node.statements
        if each.predicate.general and each.predicate.general.id in senses
        if type(each.value) is Name and type(each.fact.object) is Entity
        if not (each.target or each.details or each.fact.qualifiers)
    }


def _editions(node: Node, vocabulary: Vocabulary) -> Node:
    related, name = _plain(node, _OF_EDITIONS), node.referent.name
    same = [each for each in related if name and each.value.text == name.text]
    if len(same) != 1 or not (noun := vocabulary.noun_of(related[same[0]].types)):
        return node
    is_known = same[0].predicate.key == "instanceof"
    renamed = replace(same[0], value=vocabulary.analyser.namesake(noun, is_known))
    return replace(node, statements=[renamed if each is same[0] else each for each in node.statements])


def _terms(node: Node, vocabulary: Vocabulary) -> Node:
    related = {each: other for each, other in _plain(node, _OF_TERMS).items() if is_iri(other.term)}
    entity, analyser = node.referent.entity, vocabulary.analyser
    if not (related and is_iri(entity.term)):
        return node
    is_class = any(each.predicate.key == "equivalentclass" for each in related)
    own = _words_and_code(entity, vocabulary)
    alike: dict[tuple[object, tuple[str, str]], list[Statement]] = {}
    for each, other in related.items():
        alike.setdefault((each.predicate, _words_and_code(other, vocabulary)), []).append(each)
    changed: dict[Statement, Statement | None] = {}
    for (_, term), same in alike.items():
        homes = [_home(related[each], vocabulary) for each in same if _namespace(related[each]) != _namespace(entity)]
        is_namesake = term == own and len(homes) == len(same)
        if is_namesake or (term[1] and len(homes) in (0, len(same))):
            value = analyser.counterpart(None if is_namesake else term, is_class, homes)
            changed |= dict.fromkeys(same)
            changed[same[0]] = replace(same[0], value=value, facts=tuple(at for each in same for at in each.facts))
    referent = node.referent
    if own[1]:
        name = analyser.coded_term(own, is_class, analyser.label_of(_namespace(entity)) or "")
        referent = replace(referent, name=name, kind=Kind.THING)
    statements = [kept for each in node.statements if (kept := changed.get(each, each))]
    return replace(node, referent=referent, statements=statements)


def _words_and_code(entity: Entity, vocabulary: Vocabulary) -> tuple[str, str]:
    coded = _CODED.fullmatch(local_name(entity.term))
    name = vocabulary.name(entity).text
    return (name.removeprefix(coded[1] + " "), coded[1]) if coded else (name, "")


def _namespace(entity: Entity) -> str:
    return entity.term.removesuffix(local_name(entity.term))


def _home(entity: Entity, vocabulary: Vocabulary) -> str:
    """The title of its vocabulary, or else the namespace."""
    return vocabulary.analyser.label_of(_namespace(entity)) or _namespace(entity)
