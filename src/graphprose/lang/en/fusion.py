"""What is left of a clause when it becomes part of another."""

from graphprose.facts.tracing import OPEN, trace
from graphprose.lang.en.clauses import Clause
from graphprose.lang.en.frames import Shape

_PLACING = (" in ", " located in ", " based in ", " from ", " at ")


def as_modifier(clause: Clause, person: bool) -> str | None:
    """Words to follow a noun: "in Denmark", "directed by Ridley Scott"."""
    frame = clause.frame
    if clause.lead == "address" and not person:
        return " at" + clause.rest
    if frame.verb not in ("is", "was") or frame.shape is not Shape.VERB:
        return None
    if frame.before in _PLACING:
        return clause.rest.removeprefix(" located")
    made = not person and frame.topic in ("making", "origin") and frame.before.endswith(" by ")
    return clause.rest if made and (frame.passive or frame.before == " by ") else None


def as_attribute(clause: Clause) -> str | None:
    """ "has a population of 900" as " with a population of 900"."""
    return " with" + clause.rest if clause.frame.attribute and " " not in clause.verb else None


def as_alias(clause: Clause) -> str | None:
    """Words to follow a name: ", also known as Bo,"."""
    return f",{clause.rest}," if clause.frame.before == " also known as " and ", " not in clause.rest else None


def as_continuation(first: Clause, second: Clause) -> str | None:
    """ "the family B" from "belongs to the family B", after "belongs to the genus A"."""
    shared = first.frame.governs
    if shared and shared == second.frame.governs and first.verb == second.verb:
        return second.rest[len(shared) + 1 :]
    return None


def as_part_of_event(clause: Clause, after: Clause) -> str:
    """ " on 3 May" from "was born on 3 May". A place such as "Paris, Texas" closes its comma first."""
    comma = "," if ", " in after.rest and " and " not in after.rest else ""
    return comma + clause.rest[len(clause.frame.event) - len(clause.frame.verb) :]


def with_shared_agent(first: Clause, second: Clause, facts: list[int]) -> str | None:
    """ " written and directed by Ann" from two passives with one agent. `facts` are those of the first."""
    one, other = first.frame.before.split(), second.frame.before.split()
    if first.verb != second.verb or not one[1:] == other[1:] == ["by"]:
        return None
    if not all(clause.frame.passive and clause.rest.count(OPEN) == 1 for clause in (first, second)):
        return None
    lead, _, agent = second.rest.partition(OPEN)
    return f" {one[0]} and{lead}{trace(OPEN + agent, facts)}"
