"""SOSA's data seldom has labels, and leaves to its predicates what a thing is. This works both out."""

from msgspec.structs import replace

from graphprose.facts import Entity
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
_SHOWN = {_SOSA + "Sensor": {"observes", "madeobservation"}, _SOSA + "Actuator": {"actson", "madeactuation"}}
"""Classes, and the predicates that leave no doubt of them."""
_OF_FEATURES = frozenset(["hassample", "issampleof", "hasfeatureofinterest"])
SENSING = _TO_PROPERTY | _FROM_PROPERTY | _MAKING | _OF_FEATURES
"""The keys of the predicates that call for this step."""


def with_sensing(graph: Graph, vocabulary: Vocabulary) -> Graph:
    reasons: Reasons = {}
    return graph.changed(
        {term: _known(node, graph, reasons, vocabulary) for term, node in graph.nodes.items()}, reasons
    )


def _term(statement: Statement) -> str:
    iri = statement.predicate.iri
    return local_name(iri).lower() if iri.startswith((_SOSA, _SSN)) else ""


def _known(node: Node, graph: Graph, reasons: Reasons, vocabulary: Vocabulary) -> Node:
    referent, entity, terms = node.referent, node.referent.entity, set(map(_term, node.statements))
    systems = [each.fact.object.term for each in node.statements if _term(each) in _BY_SYSTEM]
    systems += [node.term] if terms & {"observes", "actson", "forproperty"} else []
    # A collection has a property too, but no result of its own.
    if not entity.types and terms & {"hasresult", "hassimpleresult"} and (acts := sorted(terms & _ACTS.keys())):
        referent = replace(referent, entity=replace(entity, types=(_SOSA + _ACTS[acts[0]],)))
    if terms & _FROM_PROPERTY and (name := _as_property(entity, systems, vocabulary)):
        referent = replace(referent, name=name)
    if _is_feature(entity) and referent.name:
        referent = replace(referent, name=vocabulary.analyser.as_particular(referent.name))
    if entity.blank and referent.name and (owners := [graph.nodes.get(each.fact.subject.term) for each in node.links]):
        referent = replace(referent, name=_without_owner(referent.name, owners[0]))
    statements = []
    for each in node.statements:
        term, thing = _term(each), each.fact.object
        if type(thing) is Entity and type(each.value) is Name and _is_feature(thing):
            each = replace(each, value=vocabulary.analyser.as_particular(each.value))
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


def _is_feature(entity: Entity) -> bool:
    return _SOSA + "FeatureOfInterest" in entity.types


def _without_owner(name: Name, owner: Node | None) -> Name:
    """Among the properties of tree 4, "the height of tree 4" is the height."""
    own = owner.referent.name if owner and "hasproperty" in map(_term, owner.statements) else None
    head = name.text.removesuffix(f" of {own.text}").removesuffix(f" at {own.text}") if own else name.text
    return replace(name, text=head)


def _as_property(entity: Entity, systems: list[str], vocabulary: Vocabulary) -> Name | None:
    """What a sensor's own IRI leads to is what it senses, and no property of the sensor."""
    is_owned = not entity.term.startswith(tuple(each + mark for each in systems for mark in "/#"))
    return None if entity.label else vocabulary.analyser.property_name(entity.term, is_owned)
