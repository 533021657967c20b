"""schema.org's roles: a node between a subject and its value, which repeats the predicate and dates the fact."""

from graphprose.facts import Qualifier, Role
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import EVIDENT
from graphprose.grammar.vocabulary import Use

_ROLES = {"startdate": Role.START, "enddate": Role.END}


def find_roles(scene: Scene) -> None:
    """The inner fact takes the place of the outer one, with the role's other facts as its qualifiers."""
    for referent in scene.referents.values():
        for place, link in enumerate(referent.facts):
            node = scene.objects.get(link)
            if node and node.is_anonymous and len(node.links) == 1 and node is not scene.focus:
                inner = _inner_fact(scene, link, node)
                if inner is not None:
                    referent.facts[place] = inner
                    _qualify(scene, inner, link, node)


def _inner_fact(scene: Scene, link: int, node: Referent) -> int | None:
    inner = [at for at in node.facts if scene.predicates[at] is scene.predicates[link]]
    is_role = any(term.endswith("Role") for term in node.entity.types)
    if not is_role or len(inner) != 1 or inner[0] in scene.roles:
        return None
    if any(at in scene.objects for at in node.facts if at != inner[0]):
        return None
    return inner[0]


def _qualify(scene: Scene, inner: int, link: int, node: Referent) -> None:
    details = [at for at in node.facts if at != inner and scene.predicates[at].use is not Use.TYPE]
    qualifiers = tuple(
        Qualifier(scene.facts[at].predicate, scene.facts[at].object, _ROLES.get(scene.predicates[at].key, Role.DETAIL))
        for at in details
    )
    scene.roles[inner] = (qualifiers, details)
    scene.reasons.update({at: EVIDENT for at in (link, *node.facts) if at != inner and at not in details})
    del scene.objects[link]
    node.facts, node.told = [], True
