"""Senses that an item's statements have only together, or only for some values: a start and an end are one period."""

import re
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sense, topic_rank
from graphprose.facts.values import Date, Datum, Form, Interval, Name, Noun, Number, Part, Point
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.messages import Argument, Fillers, Message, Referent, When
from graphprose.meaning.vocabulary import Vocabulary

_PERIODS = {("careerStart", "careerEnd"): "floruit", ("firstAired", "lastAired"): "aired", ("startTime", "endTime"): ""}
"""The last is a period only for an event that is over."""
_JOINT = {
    "players": ("minimumNumberOfPlayers", "maximumNumberOfPlayers"),
    "placeInJournal": ("volume", "issue", "page"),
    "extremePoints": tuple(f"coordinatesOf{each}ernmostPoint" for each in ("North", "South", "West", "East")),
}
"""For each sense with several roles, the senses that fill them."""
_CUMULATIVE = frozenset(
    """boxOffice unitsSold totalProduced numberOfSubscribers numberOfCases numberOfDeaths collectionOrExhibitionSize
    owner memberOf totalRevenue netProfit operatingIncome totalAssets totalEquity netWorth endowment""".split()  # noqa: SIM905
)
"""The day of such a figure is the day that it was counted up to."""
_TIES = frozenset(["twinTown", "memberOf", "diplomaticRelation", "sharesBorderWith", "subsidiary", "subdivisions"])
_OF_WORKS = frozenset(["basedOn", "derivativeWork", "inspiredBy", "hasEditionOrTranslation", "presentInWork"])
_RATING = re.compile(r"(.+?) (?:(?:film |age )?rating|[Cc]lassification|category)(?: category| \(.+\))?")
_OUTCOMES = {"passes": "passesTest", "fails": "failsTest"}
_FEWEST_TIES, _MOST_CHILDREN = 2, 12
_TAXON = PREFIXES["wd"] + "Q16521"
_WORK = Noun("work", "work")

BySense = dict[str, list[Message]]


def with_joint_senses(messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    by_sense: BySense = {}
    for each in messages:
        if not each.inverse:
            by_sense.setdefault(each.sense.id, []).append(each)
    joined = [
        *(_period(by_sense, ends, name, vocabulary) for ends, name in _PERIODS.items() if ends[1] in by_sense),
        *(_joint(by_sense, name, vocabulary) for name, senses in _JOINT.items() if senses[0] in by_sense),
        _children(by_sense, vocabulary) if "numberOfChildren" in by_sense else None,
    ]
    found = [each for each in joined if each]
    gone = {id(part) for _, parts in found for part in parts}
    return [each for each in messages if id(each) not in gone] + [whole for whole, _ in found] if found else messages


Joined = tuple[Message, list[Message]] | None
"""A message, and those that it stands for."""


def _period(by_sense: BySense, ends: tuple[str, str], name: str, vocabulary: Vocabulary) -> Joined:
    starts, stops = (by_sense.get(each, []) for each in ends)
    if not len(starts) == len(stops) == 1:
        return None
    start, stop = parts = [*starts, *stops]
    is_plain = all(
        type(each.value) is Date and not each.value.relation and each.when is not When.SCHEDULED for each in parts
    )
    is_alike = start.circumstances == stop.circumstances and all(
        each.adjunct is Adjunct.CAPACITY for each in start.arguments
    )
    if not (is_plain and is_alike and (name or start.subject.ended)) or (not name and "eventDate" in by_sense):
        return None
    if not name and start.subject.kind is not Kind.THING:
        return None
    sense = _in_place_of(start.sense, name or "eventDate", vocabulary)
    if start.value == stop.value:
        return replace(start, sense=sense, facts=start.facts + stop.facts), parts
    period = Interval(parts=tuple(Part(each.value, each.facts) for each in parts))
    return replace(start, sense=sense, value=period, facts=()), parts


def _joint(by_sense: BySense, name: str, vocabulary: Vocabulary) -> Joined:
    own = [by_sense.get(each, []) for each in _JOINT[name]]
    parts = [each for same in own for each in same]
    sense = _in_place_of(parts[0].sense, name, vocabulary)
    is_filled = all(
        len(same) == 1 or not (same or role.required) for same, role in zip(own, sense.parameters, strict=True)
    )
    is_plain = all(type(each.value) in (Name, Number, Point) and not each.arguments for each in parts)
    if not (is_filled and is_plain) or (name == "players" and parts[0].value == parts[1].value):
        return None
    return _filled(sense, own), parts


def _children(by_sense: BySense, vocabulary: Vocabulary) -> Joined:
    counts, named = by_sense["numberOfChildren"], by_sense.get("children", [])
    parts = [*counts, *named]
    if len(counts) > 1 or not 0 < len(named) <= _MOST_CHILDREN or any(each.arguments for each in parts):
        return None
    count = counts[0].value.text
    if not (count.isdigit() and int(count) >= len(named) and all(type(each.value) is Name for each in named)):
        return None
    name = "allChildren" if int(count) == len(named) else "someChildren"
    return _filled(_in_place_of(named[0].sense, name, vocabulary), [counts, named]), parts


def _filled(sense: Sense, own: list[list[Message]]) -> Message:
    roles = tuple(
        (role.role, tuple(replace(each, sense=role.takes) for each in same))
        for role, same in zip(sense.parameters, own, strict=True)
        if same
    )
    return Message(sense, own[0][0].subject, Fillers(roles=roles), (), own[0][0].when)


def with_senses_refined(subject: Referent, messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    refined = [each if each.inverse else _refined(each, subject, vocabulary) for each in messages]
    return refined if subject.kind is Kind.PERSON else _with_ties_listed(refined)


def _refined(message: Message, subject: Referent, vocabulary: Vocabulary) -> Message:
    sense, value = message.sense, message.value
    if sense.id in _CUMULATIVE and message.arguments:
        return replace(message, arguments=tuple(map(_as_of, message.arguments)))
    if sense.id == "inception" and type(value) is Date and value.day and not message.arguments:
        return replace(message, sense=_in_place_of(sense, "established", vocabulary))
    if not (sense.id or sense.general) and value.form in (Form.NUMBER, Form.MEASURE) and sense.topic == "other":
        return replace(message, sense=_placed(sense, "size", topic_rank("size", late=True)))
    if type(value) is not Name:
        return message
    if sense.id == "subClassOf" and _TAXON in subject.entity.types and value.text.istitle():
        return replace(message, sense=_in_place_of(sense, "parentTaxon", vocabulary))
    if sense.id == "parentTaxon" and (rank := _rank_of(value, subject)):
        return replace(message, sense=_in_place_of(sense, rank, vocabulary))
    if sense.id in _OF_WORKS and value.text == subject.entity.label:
        return replace(message, value=vocabulary.analyser.namesake(_WORK, False))
    if sense.id or subject.kind is not Kind.WORK:
        return message
    if rating := _RATING.fullmatch(" ".join(sense.words)):
        board = Argument(Role.DETAIL, Name(rating[1], rating[1], cased=True), "", adjunct=Adjunct.REMARK)
        board_if_new = () if rating[1] in value.text else (board,)
        return replace(
            message, sense=_sense("contentRating", vocabulary), arguments=(*board_if_new, *message.arguments)
        )
    outcomes = [_OUTCOMES.get(each.value.text) for each in message.arguments]
    if len(outcomes) == 1 and outcomes[0]:
        return replace(message, sense=_sense(outcomes[0], vocabulary), arguments=())
    return message


def _as_of(argument: Argument) -> Argument:
    is_a_day = argument.role is Role.MOMENT and type(argument.value) is Date and argument.value.month
    return replace(argument, adjunct=Adjunct.AS_OF) if is_a_day else argument


def _rank_of(parent: Datum, taxon: Referent) -> str:
    """A species is named for its genus, and the name of a family of plants has an ending of its own."""
    genus, _, species = (taxon.entity.label or "").partition(" ")
    if genus == parent.text and species.isalpha() and species.islower():
        return "genus"
    return "belongsToFamily" if parent.text.endswith("aceae") else ""


def _with_ties_listed(messages: list[Message]) -> list[Message]:
    """Many ties that still hold make one list, in which each may have its start."""
    ties = [each.sense.id for each in messages if each.sense.id in _TIES and each.when is not When.PAST]
    many = {each for each in set(ties) if ties.count(each) >= _FEWEST_TIES}
    return [
        replace(each, when=When.PRESENT)
        if each.sense.id in many and each.when is When.SO_FAR and [one.role for one in each.arguments] == [Role.START]
        else each
        for each in messages
    ]


def _sense(name: str, vocabulary: Vocabulary) -> Sense:
    sense = vocabulary.derived(name).general
    assert sense
    return sense


def _in_place_of(old: Sense, name: str, vocabulary: Vocabulary) -> Sense:
    return _placed(_sense(name, vocabulary), old.topic, old.rank)


@lru_cache(maxsize=4096)
def _placed(sense: Sense, topic: str, rank: int) -> Sense:
    return replace(sense, topic=topic, rank=rank)
