"""SOSA's data seldom has labels, and leaves to its predicates what a thing is. This works both out."""

from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import local_name
from graphprose.facts.values import Name
from graphprose.meaning.graph import EVIDENT, Graph, Node, Reasons
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary

_SOSA, _SSN = "http://www.w3.org/ns/sosa/", "http://www.w3.org/ns/ssn/"
_TO_PROPERTY = frozenset(["observedproperty", "observes", "actsonproperty", "actson", "forproperty", "hasproperty"])
_FROM_PROPERTY = frozenset(["isobservedby", "isactedonby", "ispropertyof"])
_ACTS = {"observedproperty": "Observation", "actsonproperty": "Actuation"}
_MAKING = frozenset(["madeobservation", "madeactuation", "madesampling"])
_BY_SYSTEM = frozenset(["madebysensor", "madebyactuator", "actuationmadeby", "isobservedby"])
_QUANTITY = "http://qudt.org/schema/qudt/Quantity"
_SHOWN = {
    _QUANTITY: {"quantityvalue"},
    _SOSA + "Sensor": {"observes", "madeobservation"},
    _SOSA + "Actuator": {"actson", "madeactuation"},
}
"""Classes, and the predicates that leave no doubt of them."""
_OF_FEATURES = frozenset(["hassample", "issampleof", "hasfeatureofinterest"])
_OF_SYSTEMS = frozenset(["implements", "hassubsystem", "hasoutput", "hasinput", "incondition", "quantityvalue"])
_RATED = ("accuracy", "drift", "frequency", "latency", "precision", "repeatability", "resolution", "sensitivity")
_SENSING = _TO_PROPERTY | _FROM_PROPERTY | _MAKING | _OF_FEATURES | _OF_SYSTEMS


def is_sensing(graph: Graph, keys: set[str]) -> bool:
    focus = graph.nodes[graph.focus].referent.entity if graph.focus else None
    return not keys.isdisjoint(_SENSING) or bool(focus and focus.types and _has_class(focus.types))


@lru_cache(maxsize=4096)
def _has_class(types: tuple[str, ...]) -> bool:
    return any(each.startswith((_SOSA, _SSN)) for each in types)


def with_sensing(graph: Graph, vocabulary: Vocabulary) -> Graph:
    reasons: Reasons = {}
    return graph.changed(
        {term: _known(node, graph, reasons, vocabulary) for term, node in graph.nodes.items()}, reasons
    )


def _term(statement: Statement) -> str:
    iri = statement.predicate.iri
    return local_name(iri).lower() if iri.startswith((_SOSA, _SSN, "http://qudt.org/")) else ""


def _known(node: Node, graph: Graph, reasons: Reasons, vocabulary: Vocabulary) -> Node:
    referent, entity, terms = node.referent, node.referent.entity, set(map(_term, node.statements))
    systems = [each.fact.object.term for each in node.statements if _term(each) in _BY_SYSTEM]
    systems += [node.term] if terms & {"observes", "actson", "forproperty"} else []
    # A collection has a property too, but no result of its own.
    if not entity.types and terms & {"hasresult", "hassimpleresult"} and (acts := sorted(terms & _ACTS.keys())):
        referent = replace(referent, entity=replace(entity, types=(_SOSA + _ACTS[acts[0]],)))
    if terms & _FROM_PROPERTY and (name := _as_property(entity, systems, vocabulary)):
        referent = replace(referent, name=name)
    if referent.name:
        referent = replace(referent, name=_particular(entity, referent.name, vocabulary))
    if entity.blank and referent.name and (owners := [graph.nodes.get(each.fact.subject.term) for each in node.links]):
        referent = replace(referent, name=_without_owner(referent.name, owners[0]))
    statements = []
    for each in node.statements:
        term, thing = _term(each), each.fact.object
        if type(thing) is Entity and type(each.value) is Name:
            each = replace(each, value=_object_name(each, thing, each.value, vocabulary))
        if term == "hasproperty" and type(each.value) is Name:
            each = replace(each, value=_without_owner(each.value, node))
        if thing.term in _SHOWN and not terms.isdisjoint(_SHOWN[thing.term]):
            reasons[each.at] = EVIDENT
            continue
        if type(thing) is Entity and not thing.label and not each.target:
            # Beside its feature, a property needs no owner in its name.
            if term in _TO_PROPERTY and "hasfeatureofinterest" not in terms:
                each = replace(each, value=_as_property(thing, systems, vocabulary) or each.value)
            elif term in _MAKING and not thing.types and local_name(thing.term).isdecimal():
                text = f"{term.removeprefix('made')} {local_name(thing.term)}"
                each = replace(each, value=Name(text, text, cased=True))
        statements.append(each)
    return replace(node, referent=referent, statements=statements)


def _particular(entity: Entity, name: Name, vocabulary: Vocabulary) -> Name:
    """A name that only describes its bearer takes an article: "the window", "the humidity sensor"."""
    if _SOSA + "FeatureOfInterest" in entity.types:
        return vocabulary.analyser.as_particular(name)
    nouns = [local_name(each) for each in entity.types if each.startswith((_SOSA, _SSN, _QUANTITY))]
    if entity.label or not nouns:
        return name
    if _QUANTITY in entity.types:
        return vocabulary.analyser.property_name(entity.term, True) or name
    return vocabulary.analyser.describing(entity.term, nouns) or name


def _object_name(link: Statement, thing: Entity, name: Name, vocabulary: Vocabulary) -> Name:
    term, (owner, _, last) = _term(link), name.text.lower().rpartition(" ")
    if term == "incondition" and not thing.label:
        return vocabulary.analyser.describing(thing.term, ["Condition"]) or name
    if (
        term == "hassystemproperty"
        and not thing.label
        and last in _RATED
        and bare(owner) in bare(link.fact.subject.term)
    ):
        # The sentence has said whose accuracy it is.
        return Name(last, last, cased=True)
    return _particular(thing, name, vocabulary)


def _without_owner(name: Name, owner: Node | None) -> Name:
    """Among the properties of tree 4, "the height of tree 4" is the height."""
    own = owner.referent.name if owner and "hasproperty" in map(_term, owner.statements) else None
    head = name.text.removesuffix(f" of {own.text}").removesuffix(f" at {own.text}") if own else name.text
    return replace(name, text=head)


def _as_property(entity: Entity, systems: list[str], vocabulary: Vocabulary) -> Name | None:
    """What a sensor's own IRI leads to is what it senses, and no property of the sensor."""
    is_owned = not entity.term.startswith(tuple(each + mark for each in systems for mark in "/#"))
    return None if entity.label else vocabulary.analyser.property_name(entity.term, is_owned)
