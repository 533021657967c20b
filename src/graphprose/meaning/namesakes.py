"""Two things with one name are told apart by their class, or else by their ID or their namespace."""

from collections.abc import Collection, Sequence
from operator import attrgetter

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Value
from graphprose.facts.naming import local_name
from graphprose.facts.values import Name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.vocabulary import Vocabulary

_SEGMENTS = lazy_pattern(r"[^/#:]+")
_SUBJECT, _OBJECT, _TEXT = attrgetter("subject"), attrgetter("object"), attrgetter("text")


def glossed_namesakes(description: Description, vocabulary: Vocabulary) -> dict[str, Name]:
    """The names that need a gloss, by term. Without an IRI or a label, two spellings may be one thing."""
    facts = description.facts
    entities = [*map(_SUBJECT, facts), *[value for value in map(_OBJECT, facts) if type(value) is Entity]]
    distinct = set(entities)
    if len(set(map(_TEXT, map(vocabulary.read_entity, distinct)))) == len(distinct):
        return {}
    # A node that holds a thing's title is no namesake of the thing.
    titles = {
        fact.object.term
        for fact in facts
        if type(fact.object) is Entity and fact.object.blank and vocabulary.predicate(fact.predicate).may_name
    }
    bearers: dict[str, dict[str, Entity]] = {}
    for entity in dict.fromkeys(entities):
        name = vocabulary.read_entity(entity)
        if (
            type(name) is Name
            and not name.gloss
            and (entity.label or "://" in entity.term)
            and entity.term not in titles
        ):
            bearers.setdefault(name.text, {})[entity.term] = entity
    glossed = {}
    for namesakes in bearers.values():
        # Two lists of terms that both have "England" mean one place by it.
        if len(namesakes) == 1 or all(vocabulary.is_listed_term(each.types) for each in namesakes.values()):
            continue
        # Exports repeat a blank node wherever they mention its thing, so only those that differ are namesakes.
        distinctive = _distinctive(namesakes, facts) if any(each.blank for each in namesakes.values()) else ()
        told = [each for each in namesakes.values() if not each.blank or each.term in distinctive]
        for entity, gloss in zip(told, _glosses(told, vocabulary), strict=True) if len(told) > 1 else ():
            if gloss and not (description.subject and entity.term == description.subject.term):
                glossed[entity.term] = replace(vocabulary.name(entity), gloss=gloss, is_namesake=True)
    return glossed


def _distinctive(namesakes: Collection[str], facts: Sequence[Fact]) -> set[str]:
    """Those that have a fact which none of the others has."""
    holders: dict[tuple[Entity, Value], set[str]] = {}
    for fact in facts:
        if fact.subject.term in namesakes:
            holders.setdefault((fact.predicate, fact.object), set()).add(fact.subject.term)
    return {term for terms in holders.values() if len(terms) == 1 for term in terms}


def _glosses(namesakes: list[Entity], vocabulary: Vocabulary) -> list[str]:
    nouns = [noun.text if (noun := vocabulary.noun_of(each.types)) else "" for each in namesakes]
    if all(nouns) and len(set(nouns)) == len(nouns):
        return nouns
    if all(each.blank for each in namesakes):
        return [str(number) for number, _ in enumerate(namesakes, 1)]
    ids = ["" if each.blank else _telling_part(each, vocabulary) for each in namesakes]
    if len(set(ids)) == len(ids) and not any(
        ids[at] == vocabulary.name(each).text for at, each in enumerate(namesakes)
    ):
        return ids
    hosts = ["" if each.blank else "".join(_SEGMENTS.findall(each.term)[1:2]) for each in namesakes]
    if len(set(hosts)) == len(hosts):
        return [host.removeprefix("www.") for host in hosts]
    paths = [_SEGMENTS.findall(each.term)[1:-1] for each in namesakes]
    shared = set.intersection(*map(set, paths))
    places = [next((part for part in reversed(path) if part not in shared), "") for path in paths]
    return places if len(set(places)) == len(places) else ["" if each.blank else each.term for each in namesakes]


def _telling_part(entity: Entity, vocabulary: Vocabulary) -> str:
    """ "of Patmos" for a John whose ID is `JohnOfPatmos`."""
    spelt, name = vocabulary.name(Entity(entity.term)).text, vocabulary.name(entity).text + " "
    return spelt.removeprefix(name) if spelt.startswith(name) else local_name(entity.term)
