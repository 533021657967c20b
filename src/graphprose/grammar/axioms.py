"""OWL class expressions, which RDF spreads over many blank nodes, read back as conditions on a class's members."""

from graphprose.facts import Entity
from graphprose.facts.naming import PREFIXES
from graphprose.facts.tracing import trace
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import EVIDENT
from graphprose.grammar.structures import OWL, own_facts
from graphprose.lang.en import axioms, phrases
from graphprose.lang.en.axioms import Members, Restricted
from graphprose.lang.en.values import Form, Reading

_SUBCLASS = PREFIXES["rdfs"] + "subClassOf"
_DEEPEST = 8
_NAME = Reading(Form.NAME, "")


class _NotAnExpression(Exception):
    """The nodes are not well-formed OWL, and are told fact by fact."""


def find_axioms(scene: Scene) -> None:
    conditions: dict[Referent, list[Members]] = {}
    for referent in scene.referents.values():
        for at in [at for at in referent.facts if at in scene.objects and at not in scene.lists]:
            node = scene.objects[at]
            if referent.told or node.name or not any(scene.predicates[own].iri.startswith(OWL) for own in node.facts):
                continue
            reader = _Reader(scene)
            try:
                members = reader.members(at, 0)
            except _NotAnExpression:
                continue
            reader.commit()
            if scene.predicates[at].iri == _SUBCLASS and referent.name:
                conditions.setdefault(referent, []).append(members)
                referent.facts.remove(at)
            else:
                scene.readings[at] = Reading(Form.TEXT, members.one)
                del scene.objects[at]
    for referent, found in conditions.items():
        noun = trace(scene.vocabulary.word_class(referent.entity).reading.text, referent.naming)
        referent.axioms = axioms.every(noun, found)


class _Reader:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._nodes: list[Referent] = []

    def commit(self) -> None:
        for node in self._nodes:
            own = own_facts(self._scene, node)
            self._scene.reasons.update({at: EVIDENT for at in node.facts if at not in own})
            node.facts, node.told = [], True

    def members(self, at: int, depth: int) -> Members:
        """The class that a fact points to."""
        scene = self._scene
        value, node = scene.facts[at].object, scene.objects.get(at)
        if not isinstance(value, Entity) or depth > _DEEPEST:
            raise _NotAnExpression
        if not value.blank:
            scene.readings[at] = scene.vocabulary.word_class(value).reading
            return axioms.of_class(scene.readings[at].text).traced([at])
        if node is None or node.name or len(node.links) > 1 or node is scene.focus:
            raise _NotAnExpression
        self._nodes.append(node)
        facts = own_facts(scene, node)
        parts = {scene.predicates[own].iri.removeprefix(OWL): own for own in facts}
        if len(parts) < len(facts):
            raise _NotAnExpression
        return (self._restriction(parts, depth) if "onProperty" in parts else self._combination(parts, depth)).traced(
            [at]
        )

    def _combination(self, parts: dict[str, int], depth: int) -> Members:
        if len(parts) != 1:
            raise _NotAnExpression
        [(operator, at)] = parts.items()
        if operator == "complementOf":
            return axioms.none_of(self.members(at, depth + 1))
        if at not in self._scene.lists or operator not in ("oneOf", "unionOf", "intersectionOf"):
            raise _NotAnExpression
        items, links = self._scene.lists[at]
        if operator == "oneOf":
            return axioms.one_of([self._name(item) for item in items]).traced([at, *links])
        combine = axioms.any_of if operator == "unionOf" else axioms.all_of
        return combine([self.members(item, depth + 1) for item in items]).traced([at, *links])

    def _restriction(self, parts: dict[str, int], depth: int) -> Members:
        scene, on = self._scene, parts.pop("onProperty")
        entity = scene.facts[on].object
        if not isinstance(entity, Entity) or entity.blank:
            raise _NotAnExpression
        predicate = scene.vocabulary.predicate(entity)
        restricted = Restricted(predicate.frame(None, _NAME), predicate.noun, [on])
        counted_class = parts.pop("onClass", None)
        if len(parts) != 1:
            raise _NotAnExpression
        [(operator, at)] = parts.items()
        if operator.lower().endswith("cardinality"):
            filler = None if counted_class is None else self.members(counted_class, depth + 1)
            return restricted.counted(operator[:3], self._name(at), filler)
        if counted_class is None and operator == "hasValue":
            return restricted.value(self._name(at))
        if counted_class is None and operator in ("someValuesFrom", "allValuesFrom"):
            filler = self.members(at, depth + 1)
            return restricted.some(filler) if operator == "someValuesFrom" else restricted.only(filler)
        raise _NotAnExpression

    def _name(self, at: int) -> str:
        value, reading = self._scene.facts[at].object, self._scene.readings[at]
        if isinstance(value, Entity) and value.blank:
            raise _NotAnExpression
        return phrases.named(reading.name, None, [at]) if reading.name else trace(reading.text, [at])
