"""The words for qualifiers whose relation to their fact is known: "as guitarist", "earning a doctorate"."""

from collections.abc import Sequence
from decimal import Decimal

from graphprose.facts import Precision
from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Date, Datum, Number, SomeValue
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.morphology import indefinite_article, is_plural, plural
from graphprose.lang.en.names import is_role
from graphprose.lang.en.phrases import listed, pronouns
from graphprose.lang.en.values import as_named, in_words
from graphprose.lang.en.words import word_set
from graphprose.lang.notation import Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.adjuncts import ASIDES, CLAUSAL, Adjunct
from graphprose.meaning.messages import Argument, Message

BOUNDS = {
    Adjunct.LEAST: "at least ",
    Adjunct.MOST: "at most ",
    Adjunct.ABOVE: "more than ",
    Adjunct.BELOW: "less than ",
}
_LEADS = {
    Adjunct.CAPACITY: "as ",
    Adjunct.PURPOSE: "for ",
    Adjunct.COMPANION: "with ",
    Adjunct.PARENT: "by ",
    Adjunct.INSTITUTION: "from ",
    Adjunct.PLACE: "in ",
    Adjunct.PERIOD: "during ",
    Adjunct.CONDITION: "at ",
    Adjunct.SOURCE: "according to ",
    Adjunct.SHARE: "",
    Adjunct.EARLIEST: "no earlier than ",
    Adjunct.LATEST: "no later than ",
    Adjunct.REMARK: "",
}
_KIN = {
    f"{link}'s {relative}": f"{relative}-in-law"
    for link in ("wife", "husband")
    for relative in ("father", "mother", "brother", "sister")
}
_SEXED = lazy_pattern(r"^(?:fe)?male (?=.*cousin)")
_REMARKS = {"loan": "on loan", "male organism": "male", "female organism": "female"}
_REMARKS |= {
    way: f"to the {way}"
    for way in ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
}
_ADVERBS = ("worldwide", "overseas", "online")
_UNIQUE = word_set("nouns", "unique")
_LIMITS = (Adjunct.EARLIEST, Adjunct.LATEST)


def _values(arguments: Sequence[Argument], adjunct: Adjunct) -> list[str]:
    is_bare = adjunct in (Adjunct.CAPACITY, Adjunct.KINSHIP, Adjunct.DEGREE)
    if adjunct is Adjunct.REMARK:
        own = (each for each in arguments if each.adjunct is adjunct)
        return [in_words(each.value) + " phase" * (each.name == "phase of matter") for each in own]
    if adjunct is Adjunct.SHARE:
        return [as_share(each.value) for each in arguments if each.adjunct is adjunct]
    return [in_words(each.value) if is_bare else as_named(each.value) for each in arguments if each.adjunct is adjunct]


def as_share(value: Datum) -> str:
    """A proportion with no unit is a part of 1."""
    if type(value) is Number and not value.bounds and 0 <= Decimal(value.text) <= 1:
        return f"{Decimal(value.text).scaleb(2):f}%"
    return words if (words := in_words(value)).endswith("%") else f"a share of {words}"


def phrases(arguments: Sequence[Argument], aside: bool) -> list[str]:
    """Those that belong in brackets, or else those that continue the clause."""
    if aside and tuple(each.adjunct for each in arguments) == _LIMITS:
        return ["between " + listed([in_words(each.value) for each in arguments])]
    found = []
    for adjunct, lead in _LEADS.items():
        if (adjunct in ASIDES) is aside and (values := _values(arguments, adjunct)):
            values = list(map(_as_role, values)) if adjunct is Adjunct.CAPACITY else values
            words = (
                ", ".join(_REMARKS.get(each, each) for each in values) if adjunct is Adjunct.REMARK else listed(values)
            )
            found.append(("" if values[0] in _ADVERBS else lead) + words)
    return found


def _as_role(name: str) -> str:
    """ "as a gymnast", but "as chair" and "as mayor of Oslo"."""
    is_one_of_many = name.islower() and " of " not in name and is_role(name) and _UNIQUE.isdisjoint(name.split())
    return f"{indefinite_article(name)} {name}" if is_one_of_many else name


def limits_of_date(frame: Frame, message: Message) -> str:
    """ "between 1600 and 1602", for a date of which nothing else is known but its century or decade."""
    arguments = message.arguments
    is_vague = type(value := message.value) is Date and value.precision < Precision.YEAR and len(arguments) == 2
    if not (is_vague or type(value) is SomeValue) or frame.slot not in (Slot.WHEN, Slot.DATE):
        return ""
    limits = phrases(arguments, aside=True) if all(each.adjunct in _LIMITS for each in arguments) else []
    return trace(limits[0], message.facts) if len(limits) == 1 else ""


def participles(arguments: Sequence[Argument]) -> str:
    """ "earning a doctorate in law", "succeeding Bo Lind"."""
    if not any(each.adjunct in CLAUSAL for each in arguments):
        return ""
    degrees, majors = _values(arguments, Adjunct.DEGREE), _values(arguments, Adjunct.MAJOR)
    found = []
    if degrees:
        found.append("earning " + listed(list(map(as_degree, degrees))))
    if majors:
        found = [f"{found[0]} in {listed(majors)}"] if len(degrees) == 1 else [*found, f"studying {listed(majors)}"]
    if predecessors := _values(arguments, Adjunct.PREDECESSOR):
        found.append(f"succeeding {listed(predecessors)}")
    return listed(found)


def as_degree(name: str) -> str:
    """A Bachelor of Arts is a degree as well as its holder, but a Candidate of Sciences is only the holder."""
    is_holder = (
        (" of " in name or is_role(name)) and not name.startswith(("Bachelor", "Master")) and "degree" not in name
    )
    return f"{indefinite_article(name)} {name}{' degree' * is_holder}"


def studies(message: Message, is_dated: bool) -> tuple[str, str, list[Argument]]:
    """A verb for someone's time at a school, what stands before the school, and the arguments that are left."""
    arguments = message.arguments
    degrees, majors = _values(arguments, Adjunct.DEGREE), _values(arguments, Adjunct.MAJOR)
    if len(degrees) == 1 and not is_dated and all(each.adjunct in CLAUSAL for each in arguments):
        return "earned", f" {as_degree(degrees[0])}{f' in {listed(majors)}' if majors else ''} at ", []
    left = [each for each in arguments if each.adjunct is not Adjunct.MAJOR]
    return "studied", f" {listed(majors)} at " if majors else " at ", left


def counted(message: Message, words: str) -> str:
    """ "117 events", for a value whose words are in the plural, and else "carbon (8)"."""
    if not (counts := _values(message.arguments, Adjunct.COUNT)):
        return words
    is_counted = len(counts) == 1 and (is_plural(untraced(words)) or untraced(words).endswith(" atom"))
    return f"{counts[0]} {words}" if is_counted else f"{words} ({listed(counts)})"


def kinship(message: Message) -> str:
    kin = [_KIN.get(each) or _SEXED.sub("", each) for each in _values(message.arguments, Adjunct.KINSHIP)]
    return listed(kin) if kin else ""


def as_kin(message: Message, several: bool) -> str:
    """What goes before the names of relatives: "his half-sisters "."""
    if not (kin := kinship(message)):
        return ""
    subject = message.subject
    own = pronouns(subject.kind, subject.gender, subject.plural)
    return f"{own[1] if own else 'the'} {plural(kin) if several else kin} "
