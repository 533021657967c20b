"""Senses that an item's statement has only for some values: the parent of Homo sapiens is its genus."""

from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts import Precision, Role
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sense, topic_rank
from graphprose.facts.values import Amount, Date, Datum, Duration, Form, Name, Noun, Unit
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.messages import Argument, Message, Referent, When
from graphprose.meaning.vocabulary import Vocabulary

_CUMULATIVE = frozenset(
    """boxOffice unitsSold totalProduced numberOfSubscribers numberOfCases numberOfDeaths collectionOrExhibitionSize
    owner memberOf totalRevenue netProfit operatingIncome netWorth""".split()  # noqa: SIM905
)
"""The day of such a figure is the day that it was counted up to."""
_TIES = frozenset(
    ["twinTown", "member", "memberOf", "diplomaticRelation", "sharesBorderWith", "subsidiary", "subdivisions"]
)
_OF_WORKS = frozenset(["basedOn", "derivativeWork", "inspiredBy", "hasEditionOrTranslation", "presentInWork"])
_RATING = lazy_pattern(r"(.+?) (?:(?:film |age )?rating|[Cc]lassification|category)(?: category| \(.+\))?")
_PARTS = ("number", "of", "parts", "of", "this", "work")
_OUTCOMES = {"passes": "passesTest", "fails": "failsTest"}
_FEWEST_TIES = 2
_TAXON = PREFIXES["wd"] + "Q16521"
_SECOND, _MINUTE_LONG = Unit("second"), 60
_WORK = Noun("work", "work")


def with_senses_refined(subject: Referent, messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    if any(each.sense.id == "foundedBy" for each in messages):
        messages = [_as_founding(each, vocabulary) for each in messages]
    if sum(each.sense.id == "addressLocality" and _is_a_country(each) for each in messages) > 1:
        messages = [_apart_from_areas(each, vocabulary) for each in messages]
    refined = [each if each.inverse else _refined(each, subject, vocabulary) for each in messages]
    return refined if subject.kind is Kind.PERSON else _with_ties_listed(refined)


def is_a_taxon(subject: Referent) -> bool:
    return _TAXON in subject.entity.types


def _is_a_country(message: Message) -> bool:
    return type(message.value) is Name and message.value.extent == 1 and not (message.arguments or message.inverse)


def _apart_from_areas(message: Message, vocabulary: Vocabulary) -> Message:
    """In one list with the provinces, several countries would seem to be further provinces."""
    is_country = message.sense.id == "addressLocality" and _is_a_country(message)
    return replace(message, sense=in_place_of(message.sense, "inTerrainFeature", vocabulary)) if is_country else message


def _as_founding(message: Message, vocabulary: Vocabulary) -> Message:
    is_inception = message.sense.id in ("inception", "established") and not message.inverse
    return replace(message, sense=in_place_of(message.sense, "foundingDate", vocabulary)) if is_inception else message


def _refined(message: Message, subject: Referent, vocabulary: Vocabulary) -> Message:
    message = _with_one_date(message) if len(message.arguments) > 1 else message
    sense, value = message.sense, message.value
    if sense.id in _CUMULATIVE and message.arguments:
        return replace(message, arguments=tuple(map(_as_of, message.arguments)))
    if sense.id == "inception" and type(value) is Date and value.day and not message.arguments:
        return replace(message, sense=in_place_of(sense, "established", vocabulary))
    if type(value) is Amount and sense.id == "runtime":
        return replace(message, value=_in_minutes(value))
    if type(value) is Amount and not sense.id and sense.words == _PARTS:
        return replace(message, sense=_sense("has", vocabulary))
    if not (sense.id or sense.general) and value.form in (Form.NUMBER, Form.MEASURE) and sense.topic == "other":
        return replace(message, sense=_placed(sense, "size", topic_rank("size", late=True)))
    if type(value) is not Name:
        return message
    if sense.id == "subClassOf" and is_a_taxon(subject) and value.text.istitle():
        return replace(message, sense=in_place_of(sense, "parentTaxon", vocabulary))
    if sense.id == "parentTaxon" and (rank := _rank_of(value, subject)):
        return replace(message, sense=in_place_of(sense, rank, vocabulary))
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


def _with_one_date(message: Message) -> Message:
    """ "in 1531" for a term that began and ended in that year, and for an amount that covers just that year."""
    dating = [each for each in message.arguments if each.role in (Role.START, Role.END, Role.MOMENT)]
    if [each.role for each in dating] != [Role.START, Role.END] or message.when is not When.PAST:
        return message
    start, end = dating
    if not (type(first := start.value) is Date and type(last := end.value) is Date) or first.relation:
        return message
    days = (first.month, first.day, last.month, last.day)
    if type(message.value) is Amount and first.year == last.year and days == (1, 1, 12, 31):
        year = str(first.year)
        first = last = replace(first, text=year, written=year, month=0, day=0, precision=Precision.YEAR)
    if first != last or first.precision < Precision.YEAR:
        return message
    moment = replace(start, role=Role.MOMENT, value=first, facts=tuple({*start.facts, *end.facts}))
    return replace(
        message, arguments=tuple(moment if each is start else each for each in message.arguments if each is not end)
    )


def _in_minutes(length: Amount) -> Datum:
    seconds = length.text.lstrip("+")
    if length.unit != _SECOND or length.bounds or not seconds.isdigit() or int(seconds) < _MINUTE_LONG:
        return length
    parts = zip(divmod(int(seconds), _MINUTE_LONG), (Unit("minute"), _SECOND), strict=True)
    return Duration(seconds, amounts=tuple((str(number), unit) for number, unit in parts if number))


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


def in_place_of(old: Sense, name: str, vocabulary: Vocabulary) -> Sense:
    """The sense of this name, to be told where the old one would."""
    return _placed(_sense(name, vocabulary), old.topic, old.rank)


@lru_cache(maxsize=4096)
def _placed(sense: Sense, topic: str, rank: int) -> Sense:
    return replace(sense, topic=topic, rank=rank)
