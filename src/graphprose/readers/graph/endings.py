"""Facts that end something. Leaving one out must not make what it ended current."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from graphprose.facts import Absent, Entity, Fact, Role, Value
from graphprose.facts.dates import Timing, has_ended, is_open_ended, period_of, timing
from graphprose.facts.terms import Day
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.periods import role_of
from graphprose.readers.graph.tree import reach

LIMITED = "a qualifier that limits it is excluded"

DEATHS = frozenset(["deathdate", "deathyear", "deathplace", "dateofdeath", "placeofdeath"])
_OTHER_ENDINGS = frozenset(
    """died diedin diedon diedondate yearofdeath deathcause causeofdeath mannerofdeath killedby death deceaseddatetime
    buried buriedin burialplace placeofburial restingplace dissolutiondate dissolutionyear dateofdissolution dissolved
    extinctiondate extinctionyear demolitiondate demolitionyear closingdate closingyear mergedintoparty
    activeyearsenddate activeyearsendyear dateofretirement retirementdate invalidatedattime
    p20 p119 p157 p509 p570 p576 p582 p1196 p2669 p3909 p3999 p4602""".split()  # noqa: SIM905
)
_VAGUE = ("end", "to")


def ends_a_period(predicate: str) -> bool:
    return role_of(predicate) is Role.END or plain_name(predicate) == "hasend"


def may_be_ending(predicate: str) -> bool:
    """Whether it ends a period if its value is a date. It may as well give an offset or an addressee."""
    return plain_name(predicate) in _VAGUE


def is_ending(predicate: str) -> bool:
    """Whether it ends its subject: a life, an organisation, a role."""
    name = plain_name(predicate)
    return name in DEATHS or name in _OTHER_ENDINGS or (ends_a_period(predicate) and name not in _VAGUE)


def has_happened(ending: Value, as_of: Day) -> bool:
    """A place or a cause has no date, and shows an end all the same."""
    is_open = isinstance(ending, Absent) or is_open_ended(ending.term)
    return not is_open and timing(period_of(ending), as_of) is not Timing.FUTURE


def undated(entity: Entity, as_of: Day) -> Entity:
    """The entity with whether it has ended, and not when, since that may be an excluded value."""
    return replace(entity, ended=has_ended(entity, as_of), end=None)


def cut_off(facts: Sequence[Fact], over: Collection[str]) -> set[Fact]:
    """The facts that lead to, or are under, those of the blank nodes in `over` whose end is not among the facts.

    Such a node is a role or the like, and dates the fact that points at it.
    """
    dated = {fact.subject.term for fact in facts if ends_a_period(fact.predicate.term)}
    links = [fact for fact in facts if fact.object.term in over and fact.object.term not in dated]
    below: dict[str, list[str]] = {}
    for fact in facts if links else ():
        if isinstance(fact.object, Entity) and fact.object.blank and fact.object != facts[0].subject:
            below.setdefault(fact.subject.term, []).append(fact.object.term)
    nodes = reach((fact.object.term for fact in links), lambda node: below.get(node, ()))
    return {fact for fact in facts if fact.subject.term in nodes or fact.object.term in nodes}
