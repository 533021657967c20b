"""OWL, SWRL and SHACL spread one statement over many nodes. This puts trees in their place."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.errors import NestedTooDeep
from graphprose.facts import Entity, Fact
from graphprose.facts.kinds import Kind
from graphprose.facts.values import Facts, Name
from graphprose.logic import owl, reports, shacl, swrl
from graphprose.logic.axioms import Axiom, Note, Subclass, Subsumption
from graphprose.logic.expressions import ClassExpression, Count, Named, Property, stated_by
from graphprose.logic.namespaces import OWL, RDFS, TYPE, XSD, iri_of
from graphprose.logic.owl_classes import expression, is_expression
from graphprose.logic.restating import RULE_AGAIN, restating
from graphprose.logic.simplifying import without_echoes
from graphprose.logic.triples import DEEPEST, Link, Terms, TooDeep, Triples, Unreadable, facts_of
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.logic_signs import NAMESPACES, is_bounded_by_a_class
from graphprose.meaning.messages import Account, Quotation, Referent
from graphprose.meaning.salience import OVER_THE_LIMIT
from graphprose.meaning.statements import Statement
from graphprose.meaning.terms import with_term

_DENIED = OWL + "sourceIndividual"
_HUMPED = re.compile(r"(?:[A-Z][a-z]+){2,}")
_ASIDE = "a note inside an expression"


def read_axioms(graph: Graph, facts: Sequence[Fact], terms: Terms, say_all: bool) -> Graph:
    triples = Triples(facts, terms)
    nodes: dict[str, Node] = {}
    for root in graph.roots():
        # A node that has become part of a tree stays only if an ordinary fact points at it too.
        pending = [root.term] if root.term not in triples.entered or root.term == graph.focus else []
        while pending or triples.spared:
            if (term := pending.pop() if pending else triples.spared.pop()) not in nodes and term in graph.nodes:
                try:
                    node = nodes[term] = _with_axioms(graph.nodes[term], triples, graph, say_all)
                except TooDeep:
                    cause = f"An expression of {graph.focus or term} is nested more than {DEEPEST} deep."
                    raise NestedTooDeep(cause, remedy="Give its inner parts names of their own.") from None
                pending += [each.target for each in node.statements]
    gone = [node for term, node in graph.nodes.items() if term not in nodes]
    reasons = {each.at: EVIDENT if each.predicate.iri == TYPE else _ASIDE for node in gone for each in node.statements}
    reasons |= {at: _ASIDE for node in gone for at in node.referent.naming}
    return graph.changed({term: nodes.get(term) for term in graph.nodes}, reasons | triples.reasons)


def _read(entity: Entity, naming: Facts, triples: Triples, graph: Graph) -> tuple[list[Axiom], set[int]]:
    """A node's axioms, and the facts of its own that they take the place of."""
    axioms: list[Axiom] = []
    used: set[int] = set()
    for links, read in (
        *owl.readings(triples, entity, naming),
        *swrl.readings(triples, entity, naming),
        *shacl.readings(triples, entity, naming),
        *reports.readings(triples, entity),
    ):
        facts = facts_of(links)
        used.update(facts)
        if any(graph.reasons.get(at) == OVER_THE_LIMIT for at in facts):
            triples.skip(links, OVER_THE_LIMIT)
            continue
        try:
            axioms += [each for each in read() if not _is_skipped(each, graph)]
        except Unreadable as error:
            triples.give_up(links, error)
    if idle := list(filter(_is_in_its_own_taxon, axioms)):
        triples.reasons |= dict.fromkeys(stated_by(tuple(idle)), EVIDENT)
    return without_echoes([each for each in axioms if each not in idle]), used


def _is_in_its_own_taxon(axiom: Axiom) -> bool:
    """OBO ontologies say so of every taxon, for the sake of reasoners."""
    match axiom:
        case Subsumption(
            narrower=Named(term=taxon),
            broader=Count(path=Property(sense=sense), least=1, most=None, filler=Named(term=term)),
        ):
            return sense.id == "occursInTaxon" and term == taxon
    return False


def _with_axioms(node: Node, triples: Triples, graph: Graph, say_all: bool) -> Node:
    axioms, used = _read(node.referent.entity, node.referent.naming, triples, graph)
    for source in triples.all(node.referent.entity, owl.ANNOTATING[0]):
        # An axiom with no name of its own is found only under its annotation, which may be left out.
        if source.is_blank:
            triples.entered.add(source.object.term)
            axioms += _read(triples.entity(source), (), triples, graph)[0]
    node = replace(node, referent=replace(node.referent, axioms=tuple(axioms)))
    if node.statements and (quoted := _quoted_axiom(node, triples)):
        return quoted
    node = node.without(used)
    if node.term == graph.focus:
        node = with_term(node, triples, say_all)
    axioms = list(node.referent.axioms)
    if not say_all and (echoes := restating(axioms)):
        triples.reasons |= {at: RULE_AGAIN for each in echoes for at in each.value.facts}
        axioms = [each for each in axioms if each not in echoes]
        node = replace(node, referent=replace(node.referent, axioms=tuple(axioms)))
    statements = [_as_value(each, triples) for each in node.statements]
    # That it is a class, a shape or a report only serves to introduce what else is said of it.
    if used and all(_is_of_the_logic(each) for each in statements):
        triples.reasons |= {each.at: EVIDENT for each in statements}
        statements = []
    if axioms and statements and node.referent.is_anonymous and triples.all(node.referent.entity, _DENIED):
        return _quoted_denial(replace(node, statements=statements), triples)
    if used and not (axioms or statements):
        return replace(node, statements=[], referent=replace(node.referent, naming=()))
    return replace(node, statements=statements)


def _quoted_denial(node: Node, triples: Triples) -> Node:
    """What else a negative assertion has, such as a date, is said of the denial."""
    types = [each.at for each in node.statements if _is_of_the_logic(each)]
    triples.reasons |= dict.fromkeys(types, EVIDENT)
    subject = Referent(node.referent.entity, None, axioms=node.referent.axioms)
    quotation = Quotation(triples=((Account({subject: []}, None, {}, []), ()),))
    return replace(
        node.without(types), referent=replace(node.referent, stands_for=quotation, kind=Kind.THING, axioms=())
    )


def _quoted_axiom(node: Node, triples: Triples) -> Node | None:
    """An annotation of an axiom that has an expression in it quotes the whole axiom."""
    parts = triples.all(node.referent.entity, *owl.ANNOTATING)
    if len(parts) != len(owl.ANNOTATING) or not any(each.is_blank for each in parts):
        return None
    try:
        axioms = owl.annotated(triples, node.referent.entity) or list(node.referent.axioms)
    except Unreadable as error:
        triples.skip(triples.of(node.referent.entity), str(error))
        return replace(node, statements=[])
    if not axioms:
        return None
    subject = Referent(node.referent.entity, None, axioms=tuple(axioms))
    types = [each.at for each in node.statements if _is_of_the_logic(each)]
    triples.reasons |= dict.fromkeys(types, EVIDENT)
    quotation = Quotation(triples=((Account({subject: []}, None, {}, []), facts_of(parts)),))
    referent = replace(node.referent, stands_for=quotation, kind=Kind.THING)
    return replace(node.without([*types, *facts_of(parts)]), referent=referent)


def _is_skipped(axiom: Axiom, graph: Graph) -> bool:
    if isinstance(axiom, Subclass):
        return axiom.broader.facts[0] in graph.reasons
    return isinstance(axiom, Note) and axiom.value.facts[0] in graph.reasons


def _is_of_the_logic(statement: Statement) -> bool:
    iri, value = statement.predicate.iri, iri_of(statement.fact.object)
    return iri in (TYPE, RDFS + "subClassOf") and value.startswith((*NAMESPACES, RDFS))


def _as_value(statement: Statement, triples: Triples) -> Statement:
    """An ordinary fact may have a class expression as its object."""
    link = Link(statement.facts, statement.predicate.iri, statement.fact.object, statement.fact.predicate)
    name, is_equivalent = statement.value, link.iri == OWL + "equivalentClass"
    if is_equivalent and type(name) is Name and not name.literal and _HUMPED.fullmatch(name.text):
        words = triples.terms.named_class(triples.entity(link)).noun.text
        return replace(statement, value=replace(name, text=words, cased=True))
    is_datatype = link.iri == RDFS + "range" and link.target.startswith(XSD)
    if not (is_datatype or is_bounded_by_a_class(statement) or is_expression(triples, link)):
        return statement
    try:
        return replace(statement, value=ClassExpression(expression=expression(triples, link)), target="")
    except Unreadable:
        # The node loses only the expression, when its turn comes.
        return statement
