"""Rows of bare IDs, such as `Q42 P19 Q350`, the form in which research data sets pass Wikidata around."""

from msgspec.structs import replace

from graphprose.facts import NO_LABEL, Description, Entity, Fact, Skipped
from graphprose.lazy_patterns import lazy_pattern
from graphprose.wikidata.ids import WD, built_in_label, id_named, name_entity
from graphprose.wikidata.transience import may_have_ended

_ID = lazy_pattern(r"[PQ][1-9][0-9]*")


def is_id_table(description: Description) -> bool:
    return bool(description.facts) and all(
        _ID.fullmatch(fact.subject.term) and fact.predicate.term.startswith("P") and _ID.fullmatch(fact.predicate.term)
        for fact in description.facts
    )


def name_ids(description: Description) -> Description:
    """The IDs as Wikidata's, unless the labels of the properties show them to be another Wikibase's."""
    predicates = {fact.predicate for fact in description.facts}
    known = {each for each in predicates if each.listed_name and built_in_label(each.term)}
    foreign = bool(known) and not any(id_named(each.listed_name or "", "P") == each.term for each in known)

    def named(entity: Entity) -> Entity:
        return name_entity(entity.term, entity.term, entity.whole_label, foreign=foreign)

    facts, skipped = [], list(description.skipped)
    for row in description.facts:
        item = named(row.object) if isinstance(row.object, Entity) and _ID.fullmatch(row.object.term) else None
        predicate, value = named(row.predicate), item or row.object
        fact = Fact(named(row.subject), predicate, value, row.graph, (), may_have_ended(predicate, value))
        if item and not item.label:
            skipped.append(Skipped(fact, NO_LABEL))
        else:
            facts.append(fact)
    return Description(description.id, facts, description.subject and named(description.subject), skipped)


def name_labels(description: Description) -> Description:
    """Triples of labels as Wikidata's, if they use `instance of` or two other of its phrases."""
    phrases = {term for fact in description.facts if " " in (term := fact.predicate.term) and id_named(term, "P")}
    if len(phrases) < 2 and "instance of" not in phrases:
        return description

    def known(entity: Entity, letter: str) -> Entity:
        namesake = None if entity.iri else id_named(entity.term, letter)
        return Entity(entity.term, entity.term, WD + namesake) if namesake else entity

    facts = []
    for fact in description.facts:
        predicate, value = known(fact.predicate, "P"), fact.object
        is_class = predicate.iri in (WD + "P31", WD + "P21")
        facts.append(
            replace(
                fact, predicate=predicate, object=known(value, "Q") if is_class and isinstance(value, Entity) else value
            )
        )
    return replace(description, facts=facts)
