"""What the columns of a table show its rows to be: people or things, which decides the pronouns, and of what class."""

import re
from collections.abc import Sequence

from graphprose.facts.kinds import Kind
from graphprose.grammar.lexicon import built_in_tables
from graphprose.readers.tables.headings import explained
from graphprose.readers.tables.layout import Things
from graphprose.readers.tables.phrases import COLUMNS, analyser
from graphprose.readers.tables.sample import Sample

THING, SOMEONE = explained("Thing"), explained("Someone")
"""Classes that only give a kind. They are guesses, so no sentence states them."""
_OF_PEOPLE, _HINTS = COLUMNS.words("people", "columns"), COLUMNS.words("people", "hints")
_OF_THINGS = COLUMNS.words("things", "columns")
ORGANISATIONS = ("companyname", "organizationname", "organisationname", "businessname")
_PARTIES = frozenset(
    """athlete author client company contact customer employee member patient person player student supplier teacher
    user vendor""".split()  # noqa: SIM905
)
_PERSONAL = re.compile(r"""[^\W\d][\w'’.-]*(?:,? [("]?[^\W\d][\w'’.")-]*){1,7}""")
_SURNAME_FIRST = re.compile(r"[^,\d]+, (?!(?:Jr|Sr|I+|PhD|MD|Inc|Ltd)\.?$)[^,\d]+")
_NEARLY_ALL = 0.9


def kind_of_class(noun: str) -> Kind | None:
    entry = built_in_tables().classes.named(noun.rpartition(" ")[2])
    return entry.kind if entry else None


def noun_shown(sample: Sample) -> str:
    for noun, wanted in COLUMNS.table["classes"].items():
        if all(sample.find(*words.split()) is not None for words in wanted):
            return str(noun)
    return ""


def is_of_people(sample: Sample, layout: Things) -> bool:
    """Shown by the parts of a name, by columns that only people have, or by names and columns that both hint at it."""
    words, names = set(sample.words), sample.values[layout.names[0]] if layout.names else []
    if layout.name_parts or not names or layout.classes or (layout.noun and not analyser().is_role(layout.noun)):
        return bool(layout.name_parts)
    # A shirt may be for one gender.
    personal = words & _OF_PEOPLE - (set() if words.isdisjoint(_OF_THINGS) else {"gender", "sex"})
    is_hinted = bool(personal or len(words & _HINTS) > 1 or (layout.noun and words & _HINTS))
    return is_hinted and _like_people(names) >= _NEARLY_ALL * len(names)


def _like_people(names: Sequence[str]) -> int:
    return sum(_PERSONAL.fullmatch(each) is not None and each[0].isupper() and not each.isupper() for each in names)


def broader_class(sample: Sample, layout: Things) -> str:
    """One that is not said, and gives the rows their kind."""
    words, noun = set(sample.words), layout.noun
    if noun and layout.names and sample.words[layout.names[0]] in ORGANISATIONS:
        return "Organisation"
    if layout.classes or layout.name_parts or (noun and analyser().is_role(noun)):
        return ""
    if layout.is_of_people:
        return SOMEONE
    is_personal = not (words.isdisjoint(_OF_PEOPLE) and "age" not in words)
    if noun and layout.names and not is_personal and not words.isdisjoint(["latitude", "lat", "latitudedeg"]):
        return "Place"
    if kind_of_class(noun):
        return ""
    if not layout.names:
        # "Row 7" and "match 12" are things, but the ID of a node may be anybody's name.
        is_numbered = layout.key is None or bool(noun and not (is_personal and analyser().may_be_person(noun)))
        return THING if is_numbered and not (is_personal and not noun) else ""
    if is_personal or words.isdisjoint(_OF_THINGS):
        return ""
    names = sample.values[layout.names[0]]
    like_people = _like_people(names)
    is_plain = like_people < _NEARLY_ALL * len(names) and words.isdisjoint(_HINTS) and len(names) > 1
    # Names of one word may be given names, so they need a second sign.
    needed = 2 if like_people == 0 and "type" not in words else 1
    return THING if is_plain and len(words & _OF_THINGS) >= needed else ""


def has_surnames_first(sample: Sample, layout: Things) -> bool:
    if not layout.names or not (layout.is_of_people or kind_of_class(layout.noun) is Kind.PERSON):
        return False
    names = sample.values[layout.names[0]]
    return sum(_SURNAME_FIRST.fullmatch(each) is not None for each in names) > _NEARLY_ALL * len(names)


def given_name_first(name: str) -> str:
    family, _, given = name.partition(", ")
    return f"{given} {family}" if _SURNAME_FIRST.fullmatch(name) else name


def is_of_parties(layout: Things) -> bool:
    """Whether its rows are people or firms."""
    return layout.is_of_people or layout.broader == "Organisation" or layout.noun in _PARTIES
