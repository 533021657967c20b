"""SOSA's data seldom has labels, and leaves to its predicates what a thing is. This works both out."""

from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import PREFIXES, local_name
from graphprose.facts.values import Name
from graphprose.meaning.draft import facts_of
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
_BOUNDS, _VALUE = ("minvalue", "maxvalue"), Entity(PREFIXES["schema"] + "value")
_SENSING = _TO_PROPERTY | _FROM_PROPERTY | _MAKING | _OF_FEATURES | _OF_SYSTEMS


def is_sensing(graph: Graph, keys: set[str]) -> bool:
    focus = graph.nodes[graph.focus].referent.entity if graph.focus else None
    return not keys.isdisjoint(_SENSING) or bool(focus and focus.types and _has_class(focus.types))


@lru_cache(maxsize=4096)
def _has_class(types: tuple[str, ...]) -> bool:
    return any(each.startswith((_SOSA, _SSN)) for each in types)


def with_sensing(graph: Graph, vocabulary: Vocabulary, say_all: bool) -> Graph:
    if not say_all:
        graph = _without_glosses(graph, vocabulary)
    reasons: Reasons = {}
    nodes = {term: _known(node, graph, reasons, vocabulary) for term, node in graph.nodes.items()}
    links = (each for node in graph.nodes.values() for each in node.statements if _term(each) == "hasproperty")
    gone = [graph.nodes[each.target] for each in links if _only_named(each, graph)]
    reasons |= {at: EVIDENT for node in gone for at in (*node.referent.naming, *facts_of(node.statements))}
    # Records call a thing what the text does.
    values = list(graph.values)
    for each in (each for node in nodes.values() for each in node.statements if type(each.value) is Name):
        values[each.at] = each.value if type(values[each.at]) is Name else values[each.at]
    return replace(graph.changed({**nodes, **dict.fromkeys(node.term for node in gone)}, reasons), values=values)


def _without_glosses(graph: Graph, vocabulary: Vocabulary) -> Graph:
    """A comment on a range or a capability often only puts the facts around it into words."""
    every = [each for node in graph.nodes.values() for each in node.statements]
    comments = [each for each in every if each.predicate.key == "comment" and each.fact.subject.blank]
    if not comments:
        return graph
    things = (each for said in every for each in (said.fact.subject, said.fact.predicate, said.fact.object))
    terms = {each.label or each.term for each in things if type(each) is Entity}
    gone = [each.at for each in comments if vocabulary.analyser.only_restates(each.value.text, terms)]
    return graph.changed({term: node.without(gone) for term, node in graph.nodes.items()}, dict.fromkeys(gone, EVIDENT))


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
    statements = []
    for each in node.statements:
        term, thing = _term(each), each.fact.object
        if type(thing) is Entity and type(each.value) is Name:
            each = replace(each, value=_object_name(each, thing, each.value, vocabulary))
        if term == "hasproperty" and type(each.value) is Name and (not each.target or _only_named(each, graph)):
            each = replace(each, value=_without_owner(each.value, node), target="")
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
    return replace(node, referent=referent, statements=_without_empty_range(statements, vocabulary))


def _without_empty_range(statements: list[Statement], vocabulary: Vocabulary) -> list[Statement]:
    """A range from 0.2 to 0.2 is that one value."""
    bounds = [each for each in statements if each.predicate.key in _BOUNDS]
    if len(bounds) != 2 or bounds[0].predicate is bounds[1].predicate or bounds[0].fact.object != bounds[1].fact.object:
        return statements
    if any(each.details or each.fact.qualifiers for each in bounds):
        return statements
    whole = replace(bounds[0], predicate=vocabulary.predicate(_VALUE), facts=facts_of(bounds))
    return [whole, *(each for each in statements if each not in bounds)]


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


def _only_named(link: Statement, graph: Graph) -> bool:
    """Is it a property with nothing to it but a label and the link back?"""
    node = graph.nodes.get(link.target)
    if not (node and node.referent.entity.blank and node.referent.naming and len(node.links) == 1):
        return False
    is_back = (each.target == link.fact.subject.term and _term(each) == "ispropertyof" for each in node.own())
    return type(link.value) is Name and all(is_back)


def _without_owner(name: Name, owner: Node) -> Name:
    """Among the properties of tree 4, "the height of tree 4" is the height."""
    own = owner.referent.name
    head = name.text.removesuffix(f" of {own.text}").removesuffix(f" at {own.text}") if own else name.text
    return replace(name, text=head)


def _as_property(entity: Entity, systems: list[str], vocabulary: Vocabulary) -> Name | None:
    """What a sensor's own IRI leads to is what it senses, and no property of the sensor."""
    is_owned = not entity.term.startswith(tuple(each + mark for each in systems for mark in "/#"))
    return None if entity.label else vocabulary.analyser.property_name(entity.term, is_owned)
