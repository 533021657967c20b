"""From an item of entity JSON to its description."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from graphprose.facts import Absent, Description, Entity, Literal, Qualifier, Unknown, Value
from graphprose.facts.labels import FindLabel, best_label
from graphprose.wikidata import model, values
from graphprose.wikidata.claims import UNREADABLE_DATATYPES, RankedStatement, describe_claims, ordered_qualifiers
from graphprose.wikidata.ids import name_entity
from graphprose.wikidata.names import ALIAS, DESCRIPTION

_LABEL = Entity("http://www.w3.org/2000/01/rdf-schema#label")
_DESCRIPTION = Entity(DESCRIPTION)
_ALIAS = Entity(ALIAS)

_LETTERS = {"item": "Q", "property": "P", "lexeme": "L"}
_REMEMBERED_ENTITIES = 1 << 15


class ItemDescriber:
    def __init__(self, label: FindLabel, lang: str, *, foreign: bool = False, say_all: bool = False) -> None:
        self._label, self._lang, self._foreign, self._say_all = label, lang, foreign, say_all
        self._entity = lru_cache(_REMEMBERED_ENTITIES)(self._look_up)

    def describe(self, item: model.Item) -> Description:
        """Raises `ValueError` for a value that no Wikibase would write."""
        item_id = item.id or ""
        label = best_label([item.label(self._lang), self._label(item_id)], self._lang)
        subject = name_entity(item_id, item_id, label, foreign=self._foreign)
        claims = {}
        for property_id, statements in item.claims.items() if item.claims else ():
            try:
                if statements:
                    claims[self._entity(property_id)] = [self._claim(statement) for statement in statements]
            except ValueError as error:
                raise ValueError(f"{item_id}, {property_id}: {error}") from error
        return describe_claims(subject, _terms(item, self._lang), claims, self._say_all, self._lang)

    def _look_up(self, entity_id: str) -> Entity:
        return name_entity(entity_id, entity_id, self._label(entity_id), foreign=self._foreign)

    def _claim(self, statement: model.Statement) -> RankedStatement:
        snak = statement.mainsnak
        references = len(statement.references or ())
        if not statement.qualifiers:
            return RankedStatement(self._value(snak), statement.rank, snak.datatype, references=references)
        qualifiers = [
            Qualifier(self._entity(property_id), self._value(qualifier))
            for property_id, snaks in statement.qualifiers.items()
            for qualifier in snaks
        ]
        return RankedStatement(
            self._value(snak), statement.rank, snak.datatype, ordered_qualifiers(qualifiers), references=references
        )

    def _value(self, snak: model.Snak) -> Value:
        if snak.snaktype != "value":
            return Unknown() if snak.snaktype == "somevalue" else Absent()
        data = snak.datavalue
        if isinstance(data, model.EntityValue):
            return self._entity(_referenced_id(data.value))
        if isinstance(data, model.StringValue):
            return Literal(data.value, values.URL if snak.datatype == "url" else None)
        if isinstance(data, model.TimeValue):
            return values.json_time(data.value.time, data.value.precision, data.value.calendarmodel)
        if isinstance(data, model.QuantityValue):
            amount = data.value
            unit = self._by_iri(amount.unit, values.NO_UNIT)
            return values.quantity(amount.amount, unit, amount.lower_bound, amount.upper_bound)
        if isinstance(data, model.TextValue):
            return Literal(data.value.text, language=data.value.language)
        if isinstance(data, model.GlobeValue):
            at = data.value
            globe = self._by_iri(at.globe, values.EARTH)
            point = f"Point({at.longitude} {at.latitude})"
            return values.coordinates(point, at.latitude, at.longitude, at.precision, globe)
        raise ValueError('a snak of type "value" has no datavalue')

    def _by_iri(self, iri: str | None, default: str) -> Entity | None:
        """A unit or a globe, unless it is the one that goes without saying."""
        if not iri or iri == "1":
            return None
        base, _, entity_id = iri.rpartition("/")
        if "//www.wikidata.org/" not in base:
            return name_entity(entity_id, entity_id or "Q", self._label(entity_id), foreign=True)
        if entity_id == default:
            return None
        # Other Wikibases borrow Wikidata's units and globes.
        return name_entity(entity_id, entity_id, None) if self._foreign else self._entity(entity_id)


def ids_to_name(item: model.Item, say_all: bool) -> Iterator[str]:
    """The IDs whose labels the item's description may use."""
    for property_id, statements in item.claims.items() if item.claims else ():
        for statement in statements:
            unreadable = statement.mainsnak.datatype in UNREADABLE_DATATYPES and not say_all
            if statement.rank == "deprecated" or unreadable:
                continue
            qualifiers = statement.qualifiers or {}
            yield from (property_id, *qualifiers)
            for snak in (statement.mainsnak, *(snak for snaks in qualifiers.values() for snak in snaks)):
                match snak.datavalue:
                    case model.EntityValue(reference):
                        yield _referenced_id(reference)
                    case model.QuantityValue(model.Amount(unit=iri)) | model.GlobeValue(model.Position(globe=str(iri))):
                        yield iri.rpartition("/")[2]


def _referenced_id(reference: model.Reference) -> str:
    if reference.id:
        return reference.id
    if reference.numeric_id is None:
        raise ValueError('an entity value has neither "id" nor "numeric-id"')
    return f"{_LETTERS.get(reference.entity_type, '?')}{reference.numeric_id}"


def _terms(item: model.Item, lang: str) -> Iterator[tuple[Entity, Literal]]:
    for predicate, terms in ((_LABEL, item.labels), (_DESCRIPTION, item.descriptions), (_ALIAS, item.aliases)):
        for tag, found in islice(model.in_languages(terms, lang), 1):
            for term in sorted(found, key=lambda term: term.value) if predicate is _ALIAS else [found]:
                yield predicate, Literal(term.value, language=term.language or tag)
