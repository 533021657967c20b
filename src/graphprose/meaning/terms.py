"""The plain facts about a class, a property or a shape, as statements that are worded with its axioms."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts import Entity, Literal
from graphprose.facts.naming import local_name
from graphprose.facts.values import Facts, Name, Part, Text
from graphprose.logic.axioms import Axiom, Domain, Note, Range, Requirement
from graphprose.logic.expressions import Anything, Expression, Named, Property, all_of, any_of, stated_by, stating
from graphprose.logic.namespaces import ABOVE_ALL, RDFS, TYPE, iri_of
from graphprose.logic.owl_classes import named
from graphprose.logic.restating import NAME_AGAIN, repeats_name
from graphprose.logic.simplifying import is_list_of_names
from graphprose.logic.sorts import TermSort
from graphprose.logic.terms import Gloss, GlossRole, Kinship, Signature, Term
from graphprose.logic.triples import Link, Triples
from graphprose.meaning.graph import EVIDENT, Node
from graphprose.meaning.logic_signs import DECLARING
from graphprose.meaning.selection import ONLY_DECLARED
from graphprose.meaning.statements import Statement

_BELOW = (RDFS + "subClassOf", RDFS + "subPropertyOf")
_CUBE = "http://purl.org/linked-data/cube#"
_CODE = re.compile(r"\d{3}")


def with_term(node: Node, triples: Triples, say_all: bool) -> Node:
    """A fact with a qualifier, or one that a lexicon has its own words for, stays as it is."""
    term, axioms = _term(node, triples), list(node.referent.axioms)
    is_shape = any(isinstance(each, Requirement) for each in axioms)
    if node.referent.name is None or not (term or is_shape):
        return node
    facts = _Facts(node, triples, node.referent.name, say_all)
    if term is None:
        axioms += [Note((), None, triples.terms.sense(each.fact.predicate), part) for each, _, part in facts.glosses()]
    else:
        if isinstance(term.meaning, Property):
            axioms = facts.with_signatures(term, axioms) + facts.kinship(term)
        axioms += [Gloss((), term, role, part) for _, role, part in facts.glosses()]
    left = [each for each in node.statements if each.at not in facts.taken]
    declaring = [each.at for each in left if each.predicate.iri == TYPE and iri_of(each.fact.object) in DECLARING]
    if any(each.opens for each in axioms) or (len(declaring) == len(left) and (axioms or not say_all)):
        triples.reasons |= dict.fromkeys(declaring, EVIDENT if axioms else ONLY_DECLARED)
        left = [each for each in left if each.at not in declaring]
    naming = node.referent.naming
    if not (axioms or left or node.incoming):
        triples.reasons |= dict.fromkeys(naming, ONLY_DECLARED)
        naming = ()
    return replace(node, statements=left, referent=replace(node.referent, axioms=tuple(axioms), naming=naming))


def _term(node: Node, triples: Triples) -> Term | None:
    entity, name, naming = node.referent.entity, node.referent.name, node.referent.naming
    sorts = {DECLARING[each] for each in entity.types if each in DECLARING}
    if entity.blank or name is None or not sorts or any(each.startswith(_CUBE) for each in entity.types):
        return None
    if not entity.label and _CODE.search(local_name(entity.term)):
        return None
    if TermSort.CLASS in sorts:
        meaning = named(triples, entity)
        return Term((), TermSort.CLASS, name, stating(meaning, naming)) if isinstance(meaning, Named) else None
    sort = next(each for each in TermSort if each in sorts)
    declaring = tuple(
        at for each in triples.all(entity, TYPE) if DECLARING.get(each.target) is sort for at in each.facts
    )
    return Term(declaring, sort, name, triples.property(Link(naming, "", entity, entity)))


class _Facts:
    def __init__(self, node: Node, triples: Triples, name: Name, say_all: bool) -> None:
        self._triples, self._name, self._entity = triples, name, node.referent.entity
        self._plain = [each for each in node.statements if not (each.fact.qualifiers or each.details)]
        self.taken: set[int] = set()
        self._say_all = say_all
        if not say_all:
            self._skip([e for e in self._plain if e.predicate.iri in _BELOW and iri_of(e.fact.object) in ABOVE_ALL])

    def _skip(self, statements: Sequence[Statement], reason: str = EVIDENT) -> None:
        self.taken.update(each.at for each in statements)
        self._triples.reasons |= {each.at: reason for each in statements}

    def _sense(self, statement: Statement) -> str:
        sense = self._triples.terms.sense(statement.fact.predicate).id
        return GlossRole.DEFINITION if sense == "termDefinition" else sense

    def _links(self, name: str) -> list[Link]:
        """By its sense, or by its local name where the vocabularies have no sense for it."""
        return [
            Link(each.facts, each.predicate.iri, each.fact.object, each.fact.predicate)
            for each in self._plain
            if type(each.fact.object) is Entity and not each.fact.object.blank and each.at not in self.taken
            if name == self._sense(each) or (name.endswith("Includes") and name == local_name(each.predicate.iri))
        ]

    def glosses(self) -> list[tuple[Statement, GlossRole, Part]]:
        found = []
        for role in GlossRole:
            for each in self._plain:
                if type(each.fact.object) is not Literal or self._sense(each) != role:
                    continue
                value = self._triples.terms.value(replace(each.fact.object, datatype=None))
                if not self._say_all and repeats_name(value.text, self._name.text):
                    self._skip([each], NAME_AGAIN)
                elif type(value) is Text and not value.language:
                    self.taken.add(each.at)
                    found.append((each, role, Part(value, each.facts)))
        # A comment is often a copy of the definition.
        facts: dict[str, Facts] = {}
        for _, _, part in found:
            facts[part.value.text] = facts.get(part.value.text, ()) + part.facts
        return [(s, r, replace(p, facts=facts.pop(p.value.text))) for s, r, p in found if p.value.text in facts]

    def _classes(self, name: str) -> list[Expression]:
        links = self._links(name)
        self.taken.update(at for each in links for at in each.facts)
        found = [stating(named(self._triples, self._triples.entity(each)), each.facts) for each in links]
        idle = tuple(each for each in found if isinstance(each, Anything))
        self._triples.reasons |= dict.fromkeys(stated_by(idle), EVIDENT)
        # Of a choice, "anything" leaves no limit at all.
        if idle and name.endswith("Includes"):
            self._triples.reasons |= dict.fromkeys(stated_by(tuple(found)), EVIDENT)
            return []
        return [each for each in found if each not in idle]

    def with_signatures(self, term: Term, axioms: list[Axiom]) -> list[Axiom]:
        short = [e for e in axioms if isinstance(e, Domain | Range) and is_list_of_names(e.expression)]
        domains = self._classes("domain") + [each.expression for each in short if isinstance(each, Domain)]
        ranges = self._classes("range") + [each.expression for each in short if isinstance(each, Range)]
        found = [each for each in axioms if each not in short]
        if domains or ranges:
            found.append(Signature((), term, all_of(domains) if domains else None, all_of(ranges) if ranges else None))
        domains, ranges = self._classes("domainIncludes"), self._classes("rangeIncludes")
        if domains or ranges:
            domain, values = (any_of(each) if each else None for each in (domains, ranges))
            found.append(Signature((), term, domain, values, is_typical=True))
        return found

    def kinship(self, term: Term) -> list[Axiom]:
        broader, inverses = (self._kin(name) for name in ("subPropertyOf", "inverseOf"))
        return [Kinship((), term, broader, inverses)] if broader or inverses else []

    def _kin(self, name: str) -> tuple[Property, ...]:
        """A code, or a namesake in another vocabulary, is left to be said with that vocabulary's name."""
        own, found = self._triples.terms.sense(self._entity).words, tuple[Property, ...]()
        for each in map(self._triples.property, self._links(name)):
            if each.sense.words not in (own, ()) and not _CODE.search("".join(each.sense.words)):
                found += (each,)
        self.taken.update(stated_by(found))
        return found
