"""Nodes that spell out a triple. It is quoted and never taken as asserted, unless a vocabulary says that it holds."""

from msgspec.structs import replace

from graphprose.facts import Entity, Qualifier, Quoted
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Flag
from graphprose.meaning.draft import Draft, facts_of, is_denied
from graphprose.meaning.graph import EVIDENT, Graph, Node, Quoter, Reasons
from graphprose.meaning.messages import Quotation
from graphprose.meaning.referents import characterise
from graphprose.meaning.routes import showing, walks
from graphprose.meaning.statements import Statement
from graphprose.meaning.tables import Pattern
from graphprose.meaning.vocabulary import Vocabulary

REIFYING = frozenset(
    ["subject", "annotatedsource", "reifies", "relationshiptype", "referencetype", "externalidentifiertype"]
)
"""A graph with none of these among its predicates' keys has no reified triple."""

_RDF, _OWL = PREFIXES["rdf"], PREFIXES["owl"]
_BIOLINK = "https://w3id.org/biolink/vocab/"
_PARTS = (
    (_BIOLINK + "subject", _BIOLINK + "predicate", _BIOLINK + "object"),
    (_RDF + "subject", _RDF + "predicate", _RDF + "object"),
    (_OWL + "annotatedSource", _OWL + "annotatedProperty", _OWL + "annotatedTarget"),
)
_REIFIES = Entity(_RDF + "reifies")
_STATEMENTS = (_RDF + "Statement", _OWL + "Axiom")
_TYPED_RELATION, _TYPED_REFERENCE = "typedRelation", "typedReference"
"""The senses of patterns whose `relation` leads to a term that is itself a predicate."""


def quote_statements(graph: Graph, vocabulary: Vocabulary, quote: Quoter) -> Graph:
    graph = _with_relations(graph, vocabulary)
    draft = Draft(graph, vocabulary)
    nodes: dict[str, Node | None] = {}
    reasons: Reasons = {}
    for term, node in graph.nodes.items():
        if _fitting(draft, node):
            continue
        node = nodes[term] = _with_quotations(node, vocabulary, quote)
        quoting = [each for each in node.statements if each.predicate.iri == _REIFIES.term]
        triples = tuple(
            (account, each.facts)
            for each in quoting
            if isinstance(each.value, Quotation)
            for account, _ in each.value.triples
        )
        if triples and (node.referent.name is None or is_denied(node)):
            evident = [each.at for each in node.statements if _is_evident(each)]
            reasons |= dict.fromkeys(evident, EVIDENT)
            referent = replace(node.referent, name=None, stands_for=Quotation(triples=triples), kind=Kind.THING)
            said = [each.at for each in quoting if isinstance(each.value, Quotation)]
            nodes[term] = replace(node.without([*evident, *said]), referent=referent)
    return graph.changed(nodes, reasons)


def _with_quotations(node: Node, vocabulary: Vocabulary, quote: Quoter) -> Node:
    """Three facts that spell out a triple become one that has it as its object."""
    for iris in _PARTS:
        parts = [each for iri in iris for each in node.statements if each.predicate.iri == iri]
        if tuple(each.predicate.iri for each in parts) != iris:
            continue
        subject, predicate, value = (each.fact.object for each in parts)
        if isinstance(subject, Entity) and isinstance(predicate, Entity):
            # Outside the quotation, a denial would seem to hold whatever they say.
            limits = [each for each in node.statements if _limits(each)]
            qualifiers = tuple(Qualifier(each.fact.predicate, each.fact.object) for each in limits)
            quotation = Quotation(triples=((quote(Quoted(subject, predicate, value), qualifiers), ()),))
            parts += limits
            facts = tuple(each.at for each in parts)
            whole = replace(parts[0], predicate=vocabulary.predicate(_REIFIES), value=quotation, facts=facts, target="")
            statements = [whole if each is parts[0] else each for each in node.statements if each not in parts[1:]]
            node = replace(node, statements=statements)
    return node


def _limits(statement: Statement) -> bool:
    iri = statement.predicate.iri
    return iri.startswith(_BIOLINK) and "qualifie" in iri and not statement.target


def _is_evident(statement: Statement) -> bool:
    term = statement.fact.object.term
    return term in _STATEMENTS or (term.startswith(_BIOLINK) and statement.predicate.classifies)


def _fitting(draft: Draft, node: Node) -> tuple[Pattern, dict[str, list[Statement]]] | None:
    """The first pattern that asserts what the node spells out, with the statements in each of its roles."""
    patterns = draft.vocabulary.patterns_for(node.referent.entity.types)
    patterns += tuple(each for link in node.links for each in link.predicate.listed.patterns)
    # Biolink gives a class under `category`, where folding would not see it.
    stated = tuple(each.fact.object.term for each in node.own() if each.predicate.classifies)
    patterns += tuple(each for each in draft.vocabulary.patterns_for(stated) if each.sense.id == _TYPED_RELATION)
    for pattern in () if is_denied(node) else patterns:
        found = {
            role: [walk[-1] for path in paths for walk in walks(draft, node, path)]
            for role, paths in pattern.paths.items()
        }
        is_filled = all(found[each.role] for each in pattern.sense.parameters if each.required)
        if is_filled and showing(draft, node, pattern.given) is not None:
            return pattern, found
    return None


def _with_relations(graph: Graph, vocabulary: Vocabulary) -> Graph:
    """`[ from :A ; type :dependsOn ; to :B ]` becomes the plain statement that A depends on B."""
    draft, focus = Draft(graph, vocabulary), graph.focus
    for term in graph.nodes:
        fitting = _fitting(draft, draft.nodes[term])
        if fitting and fitting[0].sense.id in (_TYPED_RELATION, _TYPED_REFERENCE):
            subject = _relate(draft, draft.nodes[term], *fitting)
            focus = subject if subject and term == focus else focus
    return replace(graph, nodes=draft.nodes, focus=focus, reasons={**graph.reasons, **draft.reasons})


def _relate(draft: Draft, node: Node, pattern: Pattern, found: dict[str, list[Statement]]) -> str | None:
    """Give the node's statement to its subject, whose term is returned. What else the node says qualifies it."""
    if len(found["subject"]) != 1 or len(found["relation"]) != 1:
        return None
    (start,), (relation,), vocabulary = found["subject"], found["relation"], draft.vocabulary
    subject, named = start.fact.object, relation.fact.object
    if not (isinstance(subject, Entity) and isinstance(named, Entity)):
        return None
    used = [start, relation, *found["object"]]
    evident = [each for each in node.own() if _is_evident(each) or _denies_nothing(each)]
    details = [draft.detail(each) for each in node.own() if each not in used and each not in evident]
    predicate = vocabulary.predicate(named)
    if predicate.varies_by_class:
        predicate = vocabulary.for_class(predicate, subject.types)
    # The name of a type of reference that no vocabulary lists would be misread as a verb or a noun.
    is_worded = predicate.general or pattern.sense.id == _TYPED_RELATION
    if not (all(details) and is_worded) or any(link.at != start.at for link in node.links):
        return None
    stated = start.facts + relation.facts
    qualifiers = tuple(detail for each in details for detail in each or ())
    statements = []
    for end in found["object"]:
        if reason := vocabulary.left_out((end.fact.object.term,)):
            draft.reasons |= dict.fromkeys(stated + end.facts + facts_of(node.own()), reason)
        else:
            statements.append(replace(end, predicate=predicate, facts=stated + end.facts, details=qualifiers))
    draft.absorb(node)
    draft.reasons |= dict.fromkeys(facts_of(evident), EVIDENT)
    del draft.nodes[node.term]
    holder = draft.nodes.get(subject.term) or Node(characterise(subject, statements, (), (), vocabulary), [])
    kept = [each for each in holder.statements if each.at != start.at]
    draft.nodes[subject.term] = replace(holder, statements=[*kept, *statements])
    return subject.term


def _denies_nothing(statement: Statement) -> bool:
    return statement.predicate.key == "negated" and type(statement.value) is Flag
