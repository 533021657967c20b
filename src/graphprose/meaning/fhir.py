"""FHIR's RDF wraps each value in nodes, and release 5 wraps repeated ones in lists. This unwraps them from the leaves
up, so that the paths and frames of vocabularies/fhir.toml meet one statement for each element.
"""

from msgspec.structs import replace

from graphprose.facts import Entity, Literal
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Name, Text
from graphprose.meaning.draft import Draft, facts_of
from graphprose.meaning.fhir_types import FHIR, Fields, as_datatype, element_of, resource_name
from graphprose.meaning.graph import EVIDENT, Node
from graphprose.meaning.predicates import Use
from graphprose.meaning.referents import characterise
from graphprose.meaning.statements import Statement

_RDF = PREFIXES["rdf"]
_DEEPEST = 12
# What stands under these is a resource, or has a sentence of its own.
_WHOLE = frozenset(["contained", "resource", "component", "series", "instance"])
_SUMMING = {"numberOfInstances": "instance"} | dict.fromkeys(
    ["numberOfSeries", "modality", "modalityList", "description"], "series"
)


def is_fhir(node: Node) -> bool:
    return any(term.startswith(FHIR) for term in node.referent.entity.types)


def unwrapped_resource(draft: Draft, resource: Node) -> Node:
    node = _named(draft, _unwrapped(draft, resource, 0))
    own = node.own()
    is_stub = not own and resource_name(node.term, draft.vocabulary) and not node.referent.naming
    if is_stub and draft.say_all:
        # Its name would otherwise stand for its class, which is all there is to say.
        node = replace(node, referent=replace(node.referent, described=True))
    elif is_stub:
        # Each file declares the class of whatever it refers to.
        draft.reasons |= {each.at: "only the target of a reference" for each in node.statements}
        node = replace(node, statements=[])
    draft.nodes[node.term] = node
    return node


def _unwrapped(draft: Draft, node: Node, depth: int) -> Node:
    links = sorted(node.statements, key=lambda each: _index(draft, each))
    links = [member for each in links for member in _members(draft, _labelled(draft, each))]
    statements = [each for link in links for each in _element(draft, link, depth)]
    if not draft.say_all and (repeated := [each for each in statements if _is_repeated(draft, each, statements)]):
        draft.reasons |= dict.fromkeys(facts_of(repeated), EVIDENT)
        statements = [each for each in statements if each not in repeated]
    node = draft.nodes[node.term] = replace(draft.nodes[node.term], statements=statements)
    return node


def _is_repeated(draft: Draft, statement: Statement, own: list[Statement]) -> bool:
    """An imaging study sums up the series and instances that it goes on to list."""
    element, text = element_of(statement), statement.value.text
    if element not in _SUMMING or statement.details:
        return False
    members = [node for each in own if element_of(each) == _SUMMING[element] and (node := draft.inner(each))]
    if element.startswith("numberOf"):
        return bool(members) and text == str(len(members))
    wanted = element.removesuffix("List")
    return any(element_of(each) == wanted and each.value == statement.value for node in members for each in node.own())


def _labelled(draft: Draft, statement: Statement) -> Statement:
    """Built-in labels go by the names of release 5."""
    iri, vocabulary = statement.predicate.iri, draft.vocabulary
    if statement.fact.predicate.label or iri == statement.fact.predicate.term or not vocabulary.analyser.label_of(iri):
        return statement
    return replace(statement, predicate=vocabulary.predicate(Entity(iri)))


def _index(draft: Draft, link: Statement) -> int:
    node = draft.inner(link)
    texts = [each.value.text for each in node.statements if element_of(each) == "index"] if node else []
    return int(texts[0][:9]) if texts and texts[0].isdecimal() else 0


def _members(draft: Draft, link: Statement) -> list[Statement]:
    """A list, as a statement for each member."""
    cells: list[tuple[Node, Statement, Statement]] = []
    rest = link
    while element_of(link) and (cell := draft.inner(rest)) and len(cell.links) == 1:
        own = sorted(cell.statements, key=lambda each: each.predicate.iri)
        if [each.predicate.iri for each in own] != [_RDF + "first", _RDF + "rest"]:
            break
        cells.append((cell, own[0], rest := own[1]))
    if not cells or rest.fact.object.term != _RDF + "nil":
        return [link]
    members = []
    for cell, first, onward in cells:
        draft.absorb(cell)
        fact, facts = replace(link.fact, object=first.fact.object), link.facts + first.facts + onward.facts
        member = replace(first, fact=fact, predicate=link.predicate, facts=facts)
        if node := draft.inner(member):
            draft.nodes[node.term] = replace(node, links=[member if each is first else each for each in node.links])
        members.append(member)
    return members


def _element(draft: Draft, link: Statement, depth: int) -> list[Statement]:
    element, node = element_of(link), draft.inner(link)
    if element == "index" and not link.target:
        draft.reasons[link.at] = "shown by the order"
        return []
    if not element or node is None or len(node.links) > 1 or depth > _DEEPEST or node.referent.naming:
        return [link]
    is_primitive = any(element_of(each) in ("v", "value") and not each.target for each in node.statements)
    node = _unwrapped(draft, node, depth + 1)
    fields: Fields = {}
    for each in node.own():
        fields.setdefault(element_of(each), []).append(each)
    if "div" in fields:
        return _narrative(draft, link, node, fields)
    is_whole = element in _WHOLE or any(each.target for each in node.own())
    found = None if is_whole else as_datatype(draft, link, fields, is_primitive)
    if found is None:
        draft.nodes[node.term] = _named(draft, node)
        return [link]
    # A code's class is the code over again, or the axioms that define it.
    for each in node.statements:
        if each.predicate.use is Use.TYPE:
            _skip(draft, each, EVIDENT)
    draft.absorb(node)
    fact = replace(link.fact, object=found.fact.object)
    return [replace(found, at=link.at, fact=fact, facts=link.facts + found.facts)]


def _narrative(draft: Draft, link: Statement, node: Node, fields: Fields) -> list[Statement]:
    """Only one whose status is `additional` may hold more than the rest of the record does."""
    if draft.say_all or any(each.value.text == "additional" for each in fields.get("status", ())):
        div = fields["div"][0]
        value = draft.vocabulary.read(Literal(div.fact.object.term, datatype=_RDF + "HTML"))
        draft.absorb(node)
        return [replace(link, value=Text(value.text, value.text), target="", facts=link.facts + facts_of(node.own()))]
    _skip(draft, link, "a rendering of the rest of the record")
    return []


def _skip(draft: Draft, statement: Statement, reason: str) -> None:
    pending = [statement]
    while pending:
        each = pending.pop()
        draft.reasons |= dict.fromkeys(each.facts, reason)
        pending += each.within()
        if (node := draft.inner(each)) and node.term not in draft.absorbed and len(node.links) == 1:
            draft.absorb(node)
            pending += node.statements


def _named(draft: Draft, node: Node) -> Node:
    """With its name, gender and death, which were wrapped when the referent was made."""
    vocabulary, old = draft.vocabulary, node.referent
    referent = characterise(old.entity, node.statements, node.links, (), vocabulary)
    names = [each for each in node.statements if element_of(each) == "name" and _is_own_name(each)]
    address = _address_of(node)
    by_id = resource_name(address, vocabulary)
    name, naming = old.name, old.naming
    if names and (not old.entity.label or old.entity.label in names[0].value.text):
        name, naming = vocabulary.analyser.name_in(names[0].value.text), naming + names[0].facts
        node = replace(node, statements=[each for each in node.statements if each is not names[0]])
    elif by_id and not old.entity.label:
        name = by_id
        stated = [
            each
            for each in node.statements
            if (element_of(each) == "id" and address.endswith("/" + each.value.written))
            or (each.predicate.use is Use.TYPE and by_id.text.startswith(each.value.text + " ") and node.own())
        ]
        naming += facts_of(stated)
        node = replace(node, statements=[each for each in node.statements if each not in stated])
    kind = referent.kind or (None if names else Kind.THING)
    return replace(node, referent=replace(referent, name=name, naming=naming, kind=kind))


def _address_of(node: Node) -> str:
    """A resource that has no IRI of the usual form still has its type and its ID."""
    types = [term.removeprefix(FHIR) for term in node.referent.entity.types if term.startswith(FHIR)]
    ids = [each.value.written for each in node.statements if element_of(each) == "id"]
    return f"{types[0]}/{ids[0]}" if len(types) == len(ids) == 1 else node.term


def _is_own_name(statement: Statement) -> bool:
    return type(statement.value) is Name and not statement.details and not statement.target
