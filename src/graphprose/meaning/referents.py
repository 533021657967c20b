"""What the facts show of a thing: its kind, its gender, and whether it has ended."""

from collections.abc import Iterator, Sequence

from graphprose.facts import Entity, Role
from graphprose.facts.dates import Timing, has_ended, period_of, timing
from graphprose.facts.kinds import Gender, Kind, common_kind
from graphprose.facts.values import Name, Noun
from graphprose.meaning.messages import Referent
from graphprose.meaning.predicates import Predicate, Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.values import NAMELESS
from graphprose.meaning.vocabulary import Class, Vocabulary

_PLACING = ("location", "city", "locatedin", "p131")
_GENDERED = frozenset(["man", "woman"])
_TITLES = {"mr": Gender.MALE, **dict.fromkeys(["mrs", "ms", "miss"], Gender.FEMALE)}
_ENOUGH_FOR_A_PRONOUN = 6
_GENDER, _THING = Use.GENDER, Kind.THING


def characterise(
    entity: Entity,
    statements: Sequence[Statement],
    links: Sequence[Statement],
    unlabelled: Sequence[Predicate],
    vocabulary: Vocabulary,
) -> Referent:
    """`unlabelled` are the predicates of facts that cannot be said, and still show something."""
    as_of = vocabulary.as_of
    datum = vocabulary.read_entity(entity)
    name = None if datum is NAMELESS else datum if type(datum) is Name else vocabulary.name(entity)
    kinds, gendering = [vocabulary.kind_of(entity.types)], []
    genders: set[Gender | None] = set()
    ended = entity.ended or (bool(unlabelled) and any(each.is_an_end(NAMELESS) for each in unlabelled))
    end_to_come, retired = entity.ended and not has_ended(entity, as_of), False
    titled, classes = None, []
    for statement in statements:
        if not statement.predicate.characterises:
            continue
        predicate, value = statement.predicate, statement.fact.object
        if predicate.may_end:
            if predicate.is_an_end(statement.value) and all(q.role is not Role.PART for q in statement.fact.qualifiers):
                ended = True
                # "Highway 2090" is a place of death, and no date.
                is_date = predicate.object_kind is None or vocabulary.as_date(statement.value) is not None
                end_to_come |= is_date and timing(period_of(value), as_of) is Timing.FUTURE
        elif predicate.retires:
            retired = timing(period_of(value), as_of) in (None, Timing.PAST)
        elif predicate.use is _GENDER:
            # A gender that held only for a time, or is in doubt, gives no pronoun.
            genders.add(None if statement.fact.qualifiers else vocabulary.gender(value))
            gendering.append(statement.at)
        elif predicate.addresses:
            titled = _TITLES.get(title := value.term.rstrip(".").lower())
            # These two tell no more than the pronoun does.
            gendering += [statement.at] * (title in ("mr", "ms") and len(statements) >= _ENOUGH_FOR_A_PRONOUN)
        elif predicate.classifies and type(value) is Entity and not value.blank:
            word_class = vocabulary.word_class(value)
            kinds.append(word_class.kind)
            classes += [] if word_class.vague or word_class.nameless else [word_class]
            if word_class.gender:
                genders.add(word_class.gender)
                # With this much to tell, a pronoun will say it better than "is a man".
                if len(statements) >= _ENOUGH_FOR_A_PRONOUN and not _GENDERED.isdisjoint(word_class.keys):
                    gendering.append(statement.at)
    kind, gender = common_kind(kinds), None
    if titled:
        genders.add(titled)
    if kind is None or kind is _THING:
        # A stated gender outweighs a name that looks like a place's, as Billy Ocean does.
        kind = _implied_kind(kind, None if any(genders) else name, statements, links, unlabelled)
    # A product for women, or a French noun, has a gender and is no "she".
    if len(genders) == 1 and kind in (None, Kind.PERSON) and (gender := genders.pop()):
        kind = Kind.PERSON
    if kind is None and entity.types and _is_impersonal(entity, statements, links, vocabulary):
        kind = Kind.THING
    if kind is None and not (any(genders) or Kind.PERSON in kinds or _points_to_a_person(statements, links)):
        kind = _likely_kind(name, statements, vocabulary)
    over = ended and not end_to_come
    shown, noun = tuple(gendering) if gender else (), _sole_noun(classes) if classes else None
    sort = vocabulary.analyser.sort_by_senses(_senses(statements), _senses(links))
    return Referent(entity, name, kind, gender, over, retired, len(links), (), shown, classed_as=noun, sort=sort)


def _senses(statements: Sequence[Statement]) -> Iterator[str]:
    return (general.id for each in statements if (general := each.predicate.general))


def _sole_noun(classes: Sequence[Class]) -> Noun | None:
    """That of the narrowest classes, if they have only one."""
    nouns = {each.noun for each in classes if not any(each.keys & other.broader for other in classes)}
    return nouns.pop() if len(nouns) == 1 else None


def _likely_kind(name: Name | None, statements: Sequence[Statement], vocabulary: Vocabulary) -> Kind | None:
    """Where no class and no sense shows one."""
    analyser, nouns = vocabulary.analyser, [each.value.text for each in statements if type(each.value) is Noun]
    if any(each.predicate.is_of_things for each in statements) and not any(map(analyser.is_role, nouns)):
        return Kind.THING
    return analyser.kind_by_name(name, nouns) if name else None


def _points_to_a_person(statements: Sequence[Statement], links: Sequence[Statement]) -> bool:
    kinds = [each.predicate.subject_kind for each in statements] + [each.predicate.object_kind for each in links]
    return Kind.PERSON in kinds


def _is_impersonal(
    entity: Entity, statements: Sequence[Statement], links: Sequence[Statement], vocabulary: Vocabulary
) -> bool:
    """Its classes have nouns for things, and nothing points to a person."""
    typing = [each.fact.object for each in statements if type(each.value) is Noun]
    classes = [vocabulary.word_class(each) for each in typing or map(Entity, entity.types) if isinstance(each, Entity)]
    if _points_to_a_person(statements, links) or any(each.kind is Kind.PERSON for each in classes):
        return False
    return any(each.impersonal for each in classes) and all(
        each.impersonal or each.vague or each.nameless for each in classes
    )


def _implied_kind(
    stated: Kind | None,
    name: Name | None,
    statements: Sequence[Statement],
    links: Sequence[Statement],
    unlabelled: Sequence[Predicate],
) -> Kind | None:
    """What its own senses show counts before its name, and its name before the senses that point to it."""
    shown = [
        kind for each in statements if each.predicate.may_show_kind and (kind := each.predicate.shown_kind(each.value))
    ]
    if unlabelled:
        shown += [predicate.subject_kind for predicate in unlabelled if predicate.subject_kind]
    kind = common_kind([stated, *shown]) or stated
    if kind is _THING or not (kind or shown):
        hinted = (name and name.kind) or common_kind([each.predicate.object_kind for each in links])
        kind = common_kind([kind, hinted]) or kind
    located = kind is _THING and not stated and any(each.predicate.key in _PLACING for each in statements)
    return Kind.PLACE if located else kind
