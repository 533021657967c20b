"""Values as an entry words them: a genre without its "film", a sum in millions, several awards under one name."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import BEGIN, CLOSE, OPEN
from graphprose.facts.values import Amount, Date, Interval, Measure, Name, Number
from graphprose.lang.en.adjuncts import BOUNDS, as_share, counted
from graphprose.lang.en.articles import is_count_noun, with_article
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.morphology import cardinal, is_plural, parts_of_speech, singular
from graphprose.lang.en.names import analyse_name, common_noun
from graphprose.lang.en.numbers import unit_words
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.slots import in_slot
from graphprose.lang.notation import Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.messages import Message

_MEDIUM = lazy_pattern(r"(.+) (?:film|video game|television (?:series|program|programme)|anime and manga|mode)")
_GENRES = frozenset(["documentary", "musical", "Western", "epic", "mystery", "fantasy", "action", "adventure"])
_MODIFIERS = frozenset(
    ["art", "buddy", "children's", "cult", "feature", "flashback", "road", "short", "sports", "teen"]
)
_PEOPLES = lazy_pattern(r"(?:(?<=an)|(?<=Arab)|(?<=Greek)|(?<=Serb)|(?<=Croat)|(?<=Czech)|(?<=Kurd))s$| people$")
_COUNTED = lazy_pattern(r"(?:an|er|ite|ot|[^h]i|ar|o)$")
_ROUND = lazy_pattern(r"\+?([1-9][0-9]{0,2})((?:[0-9]{3})?)((?:000)+)")
_IN_THE_FRAME = {
    "fromNarrativeUniverse": ("universe", "Universe"),
    "hairColor": ("hair",),
    "industry": ("industry", "sector"),
    "locatedInTimeZone": ("Zone",),
    "namedStyle": ("architecture", "style"),
    "takesPlaceInFictionalUniverse": ("universe", "Universe"),
}
"""The last words of values that the frame of each sense says already."""
_OF_PLACES = ("twinTown", "subdivisions", "sharesBorderWith", "filmingLocation", "narrativeLocation")
_IN_A_COUNTRY = lazy_pattern(r"(.+) \(([\w ]+)\)")
_ROLE = ("subject", "has", "role")
_ONLY_PLURAL = ("ics", "goods", "arms")
_OF_COMPOUNDS = ("anes", "ants", "ates", "enes", "ides", "ines", "oids", "ols", "ones", "ors")
_FEW = 2
_SIZES = {2: "million", 3: "billion", 4: "trillion"}
_TRACED = f"the (?P<open>{OPEN}[0-9,]+{BEGIN}){{}}{CLOSE}"
_CATEGORY = lazy_pattern(_TRACED.format(r"(?P<name>[\w ]+ (?:Award|Prize))(?P<link> for | in )(?P<own>[\w ,&'–-]+)"))
_RECURRING = "Cup|Games|Olympics|Championships?|election"
_EDITION = lazy_pattern(_TRACED.format(rf"(?P<own>[0-9]{{4}})(?P<link>) (?P<name>[\w ]+ (?:{_RECURRING}))"))

_MEETING = lazy_pattern(_TRACED.format(r"(?P<name>[\w ]+ (?:Meeting|Conference|Contest))(?P<link>) (?P<own>[0-9]{4})"))


def in_entry(frame: Frame, message: Message, adjective: str) -> str:
    """The words for a value of an entry, or for one that has arguments, with all that stands before them."""
    is_entry = message.subject.encyclopedic
    bound = "".join(BOUNDS.get(each.adjunct, "") for each in message.arguments if each.adjunct)
    article, message = with_article(_shortened(message) if is_entry else message)
    article = "" if frame.slot is Slot.A else article
    words = in_slot(frame, message, adjective)
    return bound + counted(message, article + (_spelt_out(message, words) if is_entry else words))


def _shortened(message: Message) -> Message:
    value = message.value
    if type(value) is Amount and not value.bounds and (found := _ROUND.fullmatch(value.text)):
        size = _SIZES.get((len(found[2]) + len(found[3])) // 3)
        figure = f"{found[1]}.{found[2]}".rstrip("0").rstrip(".")
        return replace(message, value=replace(value, text=f"{figure} {size}")) if size else message
    if type(value) is Number and message.sense.words[:1] == ("admission",) and value.text.startswith("0."):
        return replace(message, value=Measure(as_share(value), as_share(value)))
    if type(value) is Number and message.sense.id == "oxidationState" and value.text != "0":
        signed = value.text.replace("-", "−") if value.text.startswith("-") else "+" + value.text
        return replace(message, value=Measure(signed, signed))
    if type(value) is Interval:
        return replace(message, value=_with_one_year(value))
    if message.sense.id == "email" and value.written.startswith("mailto:"):
        return replace(message, value=replace(value, written=value.written.removeprefix("mailto:")))
    if type(value) is Name and (words := _name(_for_one(message), message.sense.id)) != value.text:
        return replace(message, value=replace(value, text=words, definite=False))
    return message


def _for_one(message: Message) -> str:
    """Some classes are named for all their members: "a kind of salicylate"."""
    text = message.value.text
    is_a_class = message.sense.words == _ROLE or (message.sense.id == "subClassOf" and " " not in text)
    if not (is_a_class and text.islower() and is_plural(text)) or text.endswith(_ONLY_PLURAL):
        return text
    return singular(text) if is_count_noun(singular(text)) or text.endswith(_OF_COMPOUNDS) else text


def _with_one_year(period: Interval) -> Interval:
    """ "from 30 July to 14 August 1932"."""
    start, end = period.parts
    if start and end and type(first := start.value) is Date and type(last := end.value) is Date:
        is_one_year = first.year == last.year and first.day and last.day and not (first.calendar or first.clock)
        return replace(period, parts=(replace(start, value=replace(first, year=None)), end)) if is_one_year else period
    return period


def _name(text: str, sense: str) -> str:
    if sense in ("genre", "worksInGenre", "gameMode") and (found := _MEDIUM.fullmatch(text)):
        # A "silent film" and an "art film" need their noun.
        parts = parts_of_speech(last := found[1].rpartition(" ")[2])
        is_whole = last in _GENRES or ("adjective" not in parts and last not in _MODIFIERS and not last.endswith("al"))
        return found[1] if is_whole or sense == "gameMode" else text
    if sense in ("fieldOfWork", "profession", "sport") and text.istitle() and parts_of_speech(text.lower()):
        return common_noun(text)
    if sense == "fieldOfWork":
        return text.removeprefix("art of ") if text.endswith(("ing", "ure")) else text
    if sense == "positionHeld" and (found := _IN_A_COUNTRY.fullmatch(text)):
        country = analyse_name(found[2])
        return f"{found[1]} in {'the ' * country.definite}{found[2]}" if country.extent == 1 else text
    if sense in _IN_THE_FRAME:
        first, _, last = text.rpartition(" ")
        return first if first and last in _IN_THE_FRAME[sense] else text
    if sense == "ethnicIdentity":
        return _PEOPLES.sub("", text)
    if sense == "wordForInhabitants" and text.endswith(("ese", "ish", "ch", "Swiss")):
        return "the " + text
    if sense == "wordForInhabitants" and _COUNTED.search(text) and " and " not in text:
        return text + "s"
    return text


def _spelt_out(message: Message, words: str) -> str:
    """ "two children", for a small count of things."""
    value, sense = message.value, message.sense
    is_count = type(value) is Number and sense.unit
    if not (is_count and len(value.text) == 1 and value.text != "0"):
        return words
    return words.replace(f"{BEGIN}{value.text} ", f"{BEGIN}{cardinal(int(value.text))} ", 1)


def as_one_list(values: list[str], messages: Sequence[Message]) -> list[str]:
    """A person's roles share one article, amounts share their unit, and "Lima in Peru" needs no semicolon."""
    if messages[0].sense.id == "profession" and not any(" of " in each for each in values):
        return [values[0], *(re.sub(r"^an? ", "", each) for each in values[1:])]
    units = {each.value.unit if type(each.value) is Amount and not each.arguments else None for each in messages}
    if len(units) == 1 and (unit := units.pop()):
        return [*(each.replace(" " + unit_words(unit)[1], "") for each in values[:-1]), values[-1]]
    for each in messages if len(values) > _FEW else ():
        if type(name := each.value) is Name and name.text.count(", ") == 1 and _is_a_place(each, name):
            place, _, region = name.text.partition(", ")
            if _is_a_region(region, each):
                values = [words.replace(name.text, f"{place} in {region}") for words in values]
    return under_one_name(values)


def _is_a_region(words: str, message: Message) -> bool:
    """What follows the comma in "Museum of Art, Craft and Design" is none."""
    if not (words.replace(" ", "").isalpha() and words.istitle()) or analyse_name(words).definite:
        return False
    is_of_places = message.sense.object_kind is Kind.PLACE or message.sense.id in _OF_PLACES
    is_common = all(parts_of_speech(each) for each in words.lower().split())
    return not is_common or (is_of_places and " of " not in message.value.text)


def _is_a_place(message: Message, name: Name) -> bool:
    return Kind.PLACE in (name.kind, message.sense.object_kind) or message.sense.id in _OF_PLACES


def under_one_name(values: Sequence[str]) -> list[str]:
    """ "the Academy Awards for Best Sound and Best Picture", "the 2004 and 2008 Summer Olympics"."""
    groups: dict[object, list[re.Match[str] | str]] = {}
    for at, words in enumerate(values):
        found = _CATEGORY.fullmatch(words) or _EDITION.fullmatch(words) or _MEETING.fullmatch(words)
        groups.setdefault((found["name"], found["link"]) if found else at, []).append(found or words)
    # Among several other values, a reader could not tell where the group ends.
    return list(values) if len(groups) > 2 else [_joined(group) for group in sorted(groups.values(), key=len)]


def _joined(group: Sequence[re.Match[str] | str]) -> str:
    found = [each for each in group if not isinstance(each, str)]
    if len(found) < 2:
        return found[0][0] if found else str(group[0])
    name, link = found[0].group("name", "link")
    names = name if name.endswith("s") else name + "s"
    if not link:
        found.sort(key=lambda each: each["own"])
    own = listed([each["open"] + each["own"] + CLOSE for each in found])
    return f"the {names}{link}{own}" if link else f"the {own} {names}"
