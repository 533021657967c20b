"""The words for qualifiers whose relation to their fact is known: "as guitarist", "earning a doctorate"."""

from collections.abc import Sequence

from graphprose.facts.tracing import trace
from graphprose.facts.values import SomeValue
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.morphology import indefinite_article, plural
from graphprose.lang.en.names import is_role
from graphprose.lang.en.phrases import listed, pronouns
from graphprose.lang.en.values import as_named, in_words
from graphprose.lang.en.words import word_set
from graphprose.lang.notation import Slot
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
    Adjunct.SHARE: "a share of ",
    Adjunct.EARLIEST: "no earlier than ",
    Adjunct.LATEST: "no later than ",
    Adjunct.REMARK: "",
}
_ADVERBS = ("worldwide", "overseas", "online")
_UNIQUE = word_set("nouns", "unique")
_LIMITS = (Adjunct.EARLIEST, Adjunct.LATEST)


def _values(arguments: Sequence[Argument], adjunct: Adjunct) -> list[str]:
    is_bare = adjunct in (Adjunct.CAPACITY, Adjunct.REMARK, Adjunct.KINSHIP, Adjunct.DEGREE)
    return [in_words(each.value) if is_bare else as_named(each.value) for each in arguments if each.adjunct is adjunct]


def phrases(arguments: Sequence[Argument], aside: bool) -> list[str]:
    """Those that belong in brackets, or else those that continue the clause."""
    if aside and tuple(each.adjunct for each in arguments) == _LIMITS:
        return ["between " + listed([in_words(each.value) for each in arguments])]
    found = []
    for adjunct, lead in _LEADS.items():
        if (adjunct in ASIDES) is aside and (values := _values(arguments, adjunct)):
            values = list(map(_as_role, values)) if adjunct is Adjunct.CAPACITY else values
            found.append(("" if values[0] in _ADVERBS else lead) + listed(values))
    return found


def _as_role(name: str) -> str:
    """ "as a gymnast", but "as chair" and "as mayor of Oslo"."""
    is_one_of_many = name.islower() and " of " not in name and is_role(name) and _UNIQUE.isdisjoint(name.split())
    return f"{indefinite_article(name)} {name}" if is_one_of_many else name


def limits_of_date(frame: Frame, message: Message) -> str:
    """ "between 1600 and 1602", for a date of which nothing else is known."""
    arguments = message.arguments
    if type(message.value) is not SomeValue or frame.slot not in (Slot.WHEN, Slot.DATE):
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
        found.append("earning " + listed([f"{indefinite_article(each)} {_as_degree(each)}" for each in degrees]))
    if majors:
        found = [f"{found[0]} in {listed(majors)}"] if len(degrees) == 1 else [*found, f"studying {listed(majors)}"]
    if predecessors := _values(arguments, Adjunct.PREDECESSOR):
        found.append(f"succeeding {listed(predecessors)}")
    return listed(found)


def _as_degree(name: str) -> str:
    """A Bachelor of Arts is a degree as well as its holder, but a Candidate of Sciences is only the holder."""
    return (
        f"{name} degree"
        if " of " in name and not name.startswith(("Bachelor", "Master")) and "degree" not in name
        else name
    )


def kinship(message: Message) -> str:
    return listed(kin) if (kin := _values(message.arguments, Adjunct.KINSHIP)) else ""


def as_kin(message: Message, several: bool) -> str:
    """What goes before the names of relatives: "his half-sisters "."""
    if not (kin := kinship(message)):
        return ""
    subject = message.subject
    own = pronouns(subject.kind, subject.gender, subject.plural)
    return f"{own[1] if own else 'the'} {plural(kin) if several else kin} "
