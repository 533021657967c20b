"""Clauses that fuse into one: "born in Oslo on 3 May", "a city in Denmark with a population of 900"."""

from graphprose.grammar.scene import Referent
from graphprose.grammar.wording import Part
from graphprose.lang.en import fusion
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.phrases import listed

_LONGEST_ALIAS = 80


def aggregate(parts: list[Part], referent: Referent) -> list[Part]:
    if len(parts) < 2:
        return parts
    events = [part for part in parts if part.clause.frame.event]
    if len(events) > 1:
        parts = _fuse_events(parts, events)
    parts = _fuse_neighbours(parts)
    lead = parts[0]
    if lead.clause.frame.classifies and len(lead.message.items) <= 2 and not lead.message.items[-1].qualifiers:
        return parts if lead.closed or awaits_telling(lead) else _extend_lead(parts, referent)
    return parts


def awaits_telling(part: Part) -> bool:
    """Does it end in a name that may yet take a relative clause?"""
    return part.last is not None and not part.last.told and bool(part.last.facts)


def take_alias(parts: list[Part]) -> str:
    """Take out another name, to go next to the first one. A verb must follow."""
    for at, part in enumerate(parts):
        if part.clause.frame.topic == "names" and len(part.clause.rest) < _LONGEST_ALIAS and not part.mentions:
            alias = fusion.as_alias(part.clause)
            if alias and not parts[0 if at else 1].clause.lead:
                del parts[at]
                return alias
    return ""


def _join(first: Part, second: Part, words: str) -> None:
    first.clause.rest += words
    first.mentions += second.mentions
    first.last, first.closed = second.last, second.closed


def _fuse_events(parts: list[Part], events: list[Part]) -> list[Part]:
    by_event: dict[tuple[str, str], list[Part]] = {}
    for part in events:
        if not part.closed and not (part.message.items[-1].qualifiers and part.clause.rest.endswith(")")):
            by_event.setdefault((part.clause.verb, part.clause.frame.event), []).append(part)
    replaced: dict[int, Part | None] = {}
    for same in by_event.values():
        # With two publishers and two dates, nothing says which goes with which. A life has one birth.
        lists = sum(len(part.message.items) > 1 for part in same)
        if len(same) < 2 or (lists > 1 and same[0].clause.frame.topic not in ("birth", "death")):
            continue
        # A name that takes a relative clause has to come last.
        first, *others = sorted(same, key=awaits_telling)
        for other in others:
            _join(first, other, fusion.as_part_of_event(other.clause, first.clause))
        replaced |= dict.fromkeys(map(id, same)) | {id(same[0]): first}
    return [kept for part in parts if (kept := replaced.get(id(part), part))]


def _fuse_neighbours(parts: list[Part]) -> list[Part]:
    """ "written and directed by Ann", and "belongs to the genus A, the family B and the order C"."""
    kept, continuations = [parts[0]], dict[int, list[str]]()
    for part in parts[1:]:
        previous = kept[-1]
        if part.clause.verb != previous.clause.verb or previous.closed:
            kept.append(part)
        elif words := _with_shared_agent(previous, part):
            part.clause.rest = words
            kept[-1] = part
        elif not awaits_telling(previous) and (words := fusion.as_continuation(previous.clause, part.clause)):
            continuations.setdefault(len(kept) - 1, []).append(words)
            _join(previous, part, "")
        else:
            kept.append(part)
    for at, others in continuations.items():
        kept[at].clause.rest, kept[at].complete = listed([kept[at].clause.rest, *others]), True
    return kept


def _with_shared_agent(first: Part, second: Part) -> str | None:
    one, other = first.message.items[0], second.message.items[0]
    if one.reading.name and one.reading is other.reading and not one.qualifiers and not other.qualifiers:
        return fusion.with_shared_agent(first.clause, second.clause, one.facts)
    return None


def _extend_lead(parts: list[Part], referent: Referent) -> list[Part]:
    """What the thing is takes where it is or who made it, and then its size."""
    lead, person = parts[0], referent.kind is Kind.PERSON
    candidates = [part for part in parts[1:] if part.message.tense is lead.message.tense and not part.dated]
    if referent.kind is Kind.WORK:
        candidates.sort(key=lambda part: part.clause.frame.topic != "making")
    for part in candidates:
        if len(part.message.items) <= 4 and (words := fusion.as_modifier(part.clause, person)):
            parts = _absorb(parts, part, words)
            if lead.closed or awaits_telling(lead) or part.clause.frame.topic != "location":
                return parts
            break
    for part in () if person else candidates:
        sized = part.clause.frame.topic == "size" and len(part.message.items) == 1
        if sized and (words := fusion.as_attribute(part.clause)):
            return _absorb(parts, part, words)
    return parts


def _absorb(parts: list[Part], part: Part, words: str) -> list[Part]:
    _join(parts[0], part, words)
    parts[0].complete = True
    return [each for each in parts if each is not part]
