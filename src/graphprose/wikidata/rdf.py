"""Wikibase's RDF, full or truthy, folded into the qualified facts that its JSON gives.

`fold` is a pure function of one subject's facts and those of its statement and value nodes.
"""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal, Skipped
from graphprose.facts.labels import ENGLISH, Label, best_label, primary_language
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.wikidata.claims import describe_claims
from graphprose.wikidata.ids import WD
from graphprose.wikidata.model import languages
from graphprose.wikidata.names import ALIAS, DESCRIPTION
from graphprose.wikidata.qualifiers import value_fault
from graphprose.wikidata.rdf_statements import (
    ONTOLOGY,
    TYPE,
    claims_in,
    entity_of,
    predicate_of,
    property_in,
    simple_value,
)
from graphprose.wikidata.table import is_id_table, name_ids
from graphprose.wikidata.transience import may_have_ended

_OF_THE_RECORD = {
    f"{scheme}://schema.org/{name}" for scheme in ("http", "https") for name in ("version", "dateModified")
}
"""The query service hangs the revision of an item's page on the item itself."""
PART = re.compile(
    r"/entity/statement/[LPQlpq][0-9]+|//www\.wikidata\.org/(?:value|entity/statement)/|/value/[0-9a-f]{32}$"
)
_SCAFFOLDING = re.compile(
    r"http://wikiba\.se/ontology#|https?://www\.wikidata\.org/(?:reference/|wiki/Special:EntityData/)"
    r"|https?://.+/reference/[0-9a-f]{40}$|https://[a-z.-]*\bwik[a-z]+\.org/$"
)
_SITELINK = re.compile(r"https://[a-z.-]*\bwik[a-z]+\.org/wiki/")


def property_entity(predicate: str) -> str | None:
    """The IRI that has the label of a `wdt:`, `p:`, `ps:`, `pq:` or `wdno:` term: `wd:P19` for `wdt:P19`."""
    known = property_in(predicate)
    return f"{known.base}entity/{known.id}" if known else None


def is_part(iri: str) -> bool:
    """Whether this is a statement or value node, whose facts belong with those of the entity that reaches it."""
    return PART.search(iri) is not None


def is_scaffolding(iri: str, types: Iterable[str]) -> bool:
    """Whether this subject is a reference, a sitelink or a declaration, which JSON does not count as facts either."""
    if _SITELINK.match(iri) and "http://schema.org/Article" in types:
        return True
    return _SCAFFOLDING.match(iri) is not None or property_in(iri) is not None


def is_wikibase(description: Description) -> bool:
    if description.subject is None:
        return False
    if is_id_table(description) or any(map(_is_structure, description.facts)):
        return True
    return description.subject.term.startswith(WD) and any(
        f.predicate.term in _OF_THE_RECORD for f in description.facts
    )


def fold(
    description: Description, say_all: bool = False, truthy: bool = False, lang: str = ENGLISH
) -> Description | None:
    """The description as entity JSON would give it, or `None` for a lexeme or an entity that only has names.

    `truthy` tells that the graph has no statement nodes, so that facts which point at the subject hide no qualifiers.
    """
    subject = description.subject
    if subject is None:
        return description
    if is_id_table(description):
        return name_ids(description)
    nodes: dict[str, list[Fact]] = {}
    for fact in description.facts:
        nodes.setdefault(fact.subject.term, []).append(fact)
    own = nodes.get(subject.term, [])
    named = replace(entity_of(subject) or subject, ended=subject.ended, end=subject.end)
    skipped = list(description.skipped)
    claims = claims_in(own, nodes, skipped)
    others = [fact for fact in own if not _is_structure(fact) and fact.predicate.term not in _OF_THE_RECORD]
    extra = _of_other_subjects(description.facts, named, skipped, truthy)
    if (named.iri or "").startswith(WD + "L") or not (claims or extra or skipped or any(map(_tells, others))):
        return None
    terms, unused = _terms(others, languages(lang))
    unused += (Skipped(fact, "bookkeeping of a wiki page") for fact in own if fact.predicate.term in _OF_THE_RECORD)
    if name := next((fact.object for fact in terms if fact.predicate.term in NAME_PROPERTIES), None):
        label = Label(name.term, primary_language(getattr(name, "language", None)))
        named = replace(named, types=()).labelled(best_label([label, named.whole_label], lang))
    folded = describe_claims(named, [(fact.predicate, fact.object) for fact in terms], claims, say_all, lang)
    return Description(description.id, [*folded.facts, *extra], folded.subject, [*skipped, *folded.skipped, *unused])


def _of_other_subjects(facts: Iterable[Fact], subject: Entity, skipped: list[Skipped], truthy: bool) -> list[Fact]:
    """Facts that point at the subject, and those of blank nodes that another vocabulary hangs under it."""
    kept = []
    for fact in facts:
        if fact.subject.term == subject.term or is_part(fact.subject.term):
            continue
        known = property_in(fact.predicate.term)
        if known and known.use == "direct/":
            other = entity_of(fact.subject) or fact.subject
            predicate, value = predicate_of(fact.predicate), simple_value(fact.object)
            incoming = Fact(other, predicate, value, fact.graph, (), may_have_ended(predicate, value))
            if reason := value_fault(other) if truthy else "its qualifiers are told under its own subject":
                skipped.append(Skipped(incoming, reason))
            else:
                kept.append(incoming)
        elif not _is_structure(fact):
            kept.append(fact)
    return kept


def _is_structure(fact: Fact) -> bool:
    predicate, value = fact.predicate.term, fact.object.term
    if predicate == TYPE:
        return value.startswith(ONTOLOGY) or property_in(value) is not None
    return predicate.startswith(ONTOLOGY) or property_in(predicate) is not None


def _tells(fact: Fact) -> bool:
    """An export names and glosses each entity that it mentions, which is no reason to describe them all."""
    return fact.predicate.term not in NAME_PROPERTIES and fact.predicate.term not in (ALIAS, DESCRIPTION)


def _terms(facts: list[Fact], tags: tuple[str, ...]) -> tuple[list[Fact], list[Skipped]]:
    """Of labels, descriptions and aliases, those in the best language there is. Other facts pass through."""
    kept, unused = [], []
    groups: dict[str, list[tuple[int, Fact]]] = {}
    for fact in facts:
        if _tells(fact) or not isinstance(fact.object, Literal):
            kept.append(fact)
        elif (language := (fact.object.language or tags[0]).lower()) in tags:
            groups.setdefault(fact.predicate.term, []).append((tags.index(language), fact))
        else:
            unused.append(Skipped(fact, "another language"))
    terms = []
    for predicate in sorted(groups, key=lambda iri: (NAME_PROPERTIES.get(iri, len(NAME_PROPERTIES)), iri)):
        best = min(rank for rank, _ in groups[predicate])
        for rank, fact in sorted(groups[predicate], key=lambda ranked: ranked[1].object.term):
            if rank == best:
                terms.append(fact)
            else:
                unused.append(Skipped(fact, "another language"))
    return terms + kept, unused
