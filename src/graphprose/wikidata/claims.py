"""Which of an entity's statements are said, and in what order. JSON and RDF meet here."""

import re
from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import (
    NO_LABEL,
    Absent,
    Coordinates,
    Description,
    Entity,
    Fact,
    Literal,
    Qualifier,
    Skipped,
    Time,
    Unknown,
    Value,
)
from graphprose.facts.dates import period_of
from graphprose.facts.labels import ENGLISH
from graphprose.facts.terms import Day
from graphprose.wikidata.classes import OCCURRENCE, implied_classes, may_be_event
from graphprose.wikidata.ids import WD, built_in_label, names_an_identifier, wikidata_id
from graphprose.wikidata.model import Rank
from graphprose.wikidata.names import DESCRIPTION
from graphprose.wikidata.qualifiers import sort_qualifiers, value_fault
from graphprose.wikidata.repetition import without_repetition

UNREADABLE_DATATYPES = {
    "external-id": "external identifier",
    "commonsMedia": "media name",
    "localMedia": "media name",
    "geo-shape": "media name",
    "tabular-data": "media name",
    "math": "markup",
    "musical-notation": "markup",
}

_GENDER, _INSTANCE_OF, _SERIES_ORDINAL = WD + "P21", WD + "P31", WD + "P1545"
_FORM = WD + "P7937"
_START, _END, _MOMENT = WD + "P580", WD + "P582", WD + "P585"
_HUMAN, _DEATH = WD + "Q5", WD + "P570"
_SIGNS_OF_LIFE = (WD + "P569", WD + "P1636", WD + "P1317")
"""The dates of birth, baptism and activity."""
_LONGEST_LIFE = 125
_PROPERTY = "http://wikiba.se/ontology#Property"
_CODE = re.compile(r"(?=.*[\d_/-])\S+")


class RankedStatement(Struct, gc=False):
    """A statement whose entities have their labels and whose qualifiers have no roles yet."""

    value: Value
    rank: Rank = "normal"
    datatype: str | None = None
    qualifiers: Sequence[Qualifier] = ()
    graph: str | None = None
    may_have_ended: bool = False
    references: int = 0


def describe_claims(
    subject: Entity,
    terms: Iterable[tuple[Entity, Value]],
    claims: Mapping[Entity, list[RankedStatement]],
    say_all: bool,
    lang: str,
) -> Description:
    """`terms` are labels, descriptions and aliases, which pass through. The order of `claims` changes nothing."""
    is_property = subject.term.rpartition("/")[2].startswith("P")
    by_iri = {predicate.iri: group for predicate, group in claims.items()}
    types = (_PROPERTY,) if is_property else _classes(by_iri)
    subject, terms = replace(subject, types=types), list(terms)
    if _HUMAN in types:
        subject = subject if subject.ended else _with_end(subject, by_iri)
    elif not is_property:
        nouns = _nouns(by_iri, terms)
        subject = replace(subject, types=tuple(sorted({*types, *implied_classes(nouns, by_iri)})))
        if by_iri.keys() & {_END, _MOMENT} and may_be_event(nouns, by_iri):
            subject = _as_event(subject, by_iri)
    facts = [Fact(subject, predicate, value) for predicate, value in terms]
    skipped: list[Skipped] = []
    for predicate in sorted(claims, key=_term_order):
        facts += _select(subject, predicate, claims[predicate], skipped, say_all)
    if not say_all:
        facts = without_repetition(subject, facts, skipped, lang)
    return Description(subject.term, facts, subject, skipped)


def _best_values(group: list[RankedStatement] | None) -> list[Value]:
    best = group and _best_rank(group)
    return [claim.value for claim in group or () if claim.rank == best]


def _classes(claims: Mapping[str | None, list[RankedStatement]]) -> tuple[str, ...]:
    values = _best_values(claims.get(_INSTANCE_OF))
    return tuple(sorted({value.iri for value in values if isinstance(value, Entity) and value.iri}))


def _nouns(claims: Mapping[str | None, list[RankedStatement]], terms: list[tuple[Entity, Value]]) -> list[str]:
    """What it is called in English: by its classes, or else by its description."""
    classes = [*_best_values(claims.get(_INSTANCE_OF)), *_best_values(claims.get(_FORM))]
    return [name for each in classes if isinstance(each, Entity) and (name := each.listed_name)] or [
        value.term
        for predicate, value in terms
        if classes and predicate.term == DESCRIPTION and isinstance(value, Literal) and value.language == ENGLISH
    ]


def _with_end(human: Entity, claims: Mapping[str | None, list[RankedStatement]]) -> Entity:
    """The tense must hold even if the death is not said. Many people of past centuries have no date of death."""
    if deaths := _best_values(claims.get(_DEATH)):
        days = [period.first for death in deaths if (period := period_of(death))]
        return replace(human, ended=not any(isinstance(each, Absent) for each in deaths), end=max(days, default=None))
    periods = [period_of(value) for iri in _SIGNS_OF_LIFE for value in _best_values(claims.get(iri))]
    years = [period.last[0] for period in periods if period]
    if not years or len(years) < len(periods):
        return human
    return replace(human, ended=True, end=(max(years) + _LONGEST_LIFE + 1, 1, 1))


def _as_event(subject: Entity, claims: Mapping[str | None, list[RankedStatement]]) -> Entity:
    """Events have thousands of classes, but each has a date and a place or people. It is over after its last day."""
    periods = [period_of(value) for value in _best_values(claims.get(_END) or claims.get(_MOMENT))]
    days = [period.last for period in periods if period]
    is_over = bool(days) and (_END in claims or _START not in claims)
    types = tuple(sorted({*subject.types, OCCURRENCE}))
    return replace(subject, types=types, ended=is_over, end=max(days) if is_over else None)


def _best_rank(group: list[RankedStatement]) -> Rank:
    return "preferred" if any(claim.rank == "preferred" for claim in group) else "normal"


def _select(
    subject: Entity, predicate: Entity, group: list[RankedStatement], skipped: list[Skipped], say_all: bool
) -> list[Fact]:
    """The facts to say of one property. The rest are added to `skipped`."""
    best = group[0].rank
    if len(group) > 1:
        best, group = _best_rank(group), sorted(group, key=_claim_order)
    facts, is_alone = [], len(group) == 1 or sum(claim.rank == best for claim in group) == 1
    for claim in group:
        said, unsaid, fault = sort_qualifiers(claim.qualifiers, subject, predicate, claim.value, say_all, is_alone)
        if claim.rank == "deprecated":
            reason: str | None = "deprecated"
        elif claim.rank != best:
            reason = "outranked by a preferred statement"
        else:
            reason = (None if say_all else _unreadable(predicate, claim)) or value_fault(claim.value) or fault
            if not (reason or predicate.label or predicate.iri):
                reason = NO_LABEL
        if reason:
            skipped.append(Skipped(Fact(subject, predicate, claim.value, claim.graph, (*said, *unsaid)), reason))
            continue
        facts.append(Fact(subject, predicate, claim.value, claim.graph, said, claim.may_have_ended))
        if unsaid:
            skipped.append(Skipped(replace(facts[-1], qualifiers=tuple(unsaid)), "qualifiers not said"))
    if facts and predicate.iri == _GENDER and any(c.rank == best and value_fault(c.value) for c in group):
        # One of someone's genders, told without the others, would give them the wrong pronoun.
        skipped += (Skipped(fact, NO_LABEL) for fact in facts)
        return []
    return _without_contradiction(facts, skipped) if len(facts) > 1 else facts


def _without_contradiction(facts: list[Fact], skipped: list[Skipped]) -> list[Fact]:
    """An absent or unknown value beside a value is meant in some narrower sense that the data does not give."""
    denials = [fact for fact in facts if isinstance(fact.object, Absent) and not fact.qualifiers]
    if any(not isinstance(fact.object, Absent | Unknown) for fact in facts):
        unknown = [fact for fact in facts if isinstance(fact.object, Unknown) and not fact.qualifiers]
        skipped += (Skipped(fact, "an unknown value beside a known one") for fact in unknown)
        facts = [fact for fact in facts if fact not in unknown] if unknown else facts
    if len(denials) in (0, len(facts)):
        return facts
    skipped += (Skipped(fact, "contradicted by another statement") for fact in denials)
    return [fact for fact in facts if fact not in denials]


def _unreadable(predicate: Entity, claim: RankedStatement) -> str | None:
    value = claim.value
    if not built_in_label(wikidata_id(predicate)) and predicate.iri:
        if claim.datatype == "url":
            return "an address for machines"
        if isinstance(value, Absent | Unknown):
            return "an empty field"
    if claim.datatype not in (None, "string") or not isinstance(value, Literal) or value.language:
        return UNREADABLE_DATATYPES.get(claim.datatype or "")
    # RDF need not give a datatype, and dumps before 2016 type identifiers as strings, so looks must decide.
    if built_in_label(wikidata_id(predicate)):
        return None
    if names_an_identifier(predicate.english_label or predicate.label) or (
        claim.datatype is None and _CODE.fullmatch(value.term)
    ):
        return UNREADABLE_DATATYPES["external-id"]
    return None


def _day(time: Time) -> Day:
    return time.year, time.month, time.day


def _term_order(value: Value) -> tuple[int, str]:
    """Numeric order for IDs, without parsing them."""
    return len(value.term), value.term


def _value_order(value: Value) -> tuple[Day, tuple[int, str]]:
    if isinstance(value, Time):
        return _day(value), (value.precision, "")
    # JSON and RDF spell these differently.
    return (0, 0, 0), (0, value.latitude + value.longitude) if isinstance(value, Coordinates) else _term_order(value)


def _claim_order(claim: RankedStatement) -> tuple[object, ...]:
    """By series ordinal, then date, then the number of references, then value.

    The order of statements means nothing in JSON and RDF has none.
    """
    ordinal, days = (1, 0, ""), []
    for qualifier in claim.qualifiers:
        if qualifier.predicate.iri == _SERIES_ORDINAL:
            ordinal = (0, *_term_order(qualifier.object))
        elif isinstance(qualifier.object, Time) and wikidata_id(qualifier.predicate) in ("P580", "P582", "P585"):
            days.append(_day(qualifier.object))
    rest = [(_term_order(q.predicate), _value_order(q.object)) for q in claim.qualifiers]
    return ordinal, not days, sorted(days), -claim.references, _value_order(claim.value), rest, claim.rank


def ordered_qualifiers(qualifiers: list[Qualifier]) -> list[Qualifier]:
    if len(qualifiers) > 1:
        qualifiers.sort(key=lambda q: (_term_order(q.predicate), _value_order(q.object)))
    return qualifiers
