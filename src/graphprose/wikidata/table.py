"""Rows of bare IDs, such as `Q42 P19 Q350`, the form in which research data sets pass Wikidata around."""

import re

from graphprose.facts import Description, Entity, Fact, Skipped
from graphprose.wikidata.ids import built_in_label, id_named, name_entity
from graphprose.wikidata.qualifiers import NO_LABEL
from graphprose.wikidata.transience import may_have_ended

_ID = re.compile(r"[PQ][1-9][0-9]*")


def is_id_table(description: Description) -> bool:
    return bool(description.facts) and all(
        _ID.fullmatch(fact.subject.term) and fact.predicate.term.startswith("P") and _ID.fullmatch(fact.predicate.term)
        for fact in description.facts
    )


def name_ids(description: Description) -> Description:
    """The IDs as Wikidata's, unless the labels of the properties show them to be another Wikibase's."""
    known = {
        fact.predicate for fact in description.facts if fact.predicate.label and built_in_label(fact.predicate.term)
    }
    foreign = bool(known) and not any(id_named(each.label or "", "P") == each.term for each in known)

    def named(entity: Entity) -> Entity:
        return name_entity(entity.term, entity.term, entity.label, foreign=foreign)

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
