"""Clauses that fuse into one: "born in Oslo on 3 May", "a city in Denmark with a population of 900"."""

from graphprose.grammar.scene import Referent
from graphprose.grammar.wording import Part
from graphprose.lang.en import clauses
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.phrases import listed


def aggregate(parts: list[Part], referent: Referent) -> list[Part]:
    if len(parts) < 2:
        return parts
    parts = _share_words(_share_agents(_fuse_events(parts)))
    if clauses.classifies(parts[0].clause.frame) and not parts[0].closed and not parts[0].message.items[-1].qualifiers:
        _extend_lead(parts, referent)
    return parts


def awaits_telling(part: Part) -> bool:
    return part.last is not None and not part.last.told and bool(part.last.facts)


def _join(first: Part, second: Part, words: str) -> None:
    first.clause.rest += words
    first.mentions += second.mentions
    first.last, first.closed = second.last, second.closed


def _is_single(part: Part) -> bool:
    return not part.closed and not any(
        item.qualifiers and part.clause.rest.endswith(")") for item in part.message.items
    )


def _fuse_events(parts: list[Part]) -> list[Part]:
    events: dict[str, list[Part]] = {}
    for part in parts:
        if part.clause.frame.event and _is_single(part):
            events.setdefault(part.clause.frame.event, []).append(part)
    for same in events.values():
        # With two dates and two places, nothing says which goes with which.
        several = [
            part for part in same if len(part.message.items) > 1 and part.clause.frame.topic not in ("birth", "death")
        ]
        if len(same) < 2 or len(several) > 1 or len({part.clause.verb for part in same}) > 1:
            continue
        place = next(at for at, part in enumerate(parts) if part is same[0])
        # A name that takes a relative clause has to come last.
        first, *others = sorted(same, key=awaits_telling)
        for other in others:
            _join(first, other, clauses.event_part(other.clause, first.clause))
        parts = [
            first if at == place else part
            for at, part in enumerate(parts)
            if at == place or not any(part is each for each in same)
        ]
    return parts


def _share_agents(parts: list[Part]) -> list[Part]:
    kept = [parts[0]]
    for part in parts[1:]:
        previous = kept[-1]
        one, other = previous.message.items, part.message.items
        if (
            len(one) == len(other) == 1
            and one[0].reading == other[0].reading
            and one[0].reading.name
            and not one[0].qualifiers + other[0].qualifiers
        ):
            if fused := clauses.shared_agent(previous.clause, part.clause, one[0].facts):
                part.clause.rest = fused
                kept[-1] = part
                continue
        kept.append(part)
    return kept


def _share_words(parts: list[Part]) -> list[Part]:
    """ "belongs to the genus A, the family B and the order C"."""
    runs: list[tuple[Part, list[str]]] = []
    for part in parts:
        first = runs[-1][0] if runs else None
        if (
            first
            and not first.closed
            and not awaits_telling(first)
            and (words := clauses.as_continuation(first.clause, part.clause))
        ):
            runs[-1][1].append(words)
            _join(first, part, "")
        else:
            runs.append((part, [part.clause.rest]))
    for part, words in runs:
        if len(words) > 1:
            part.clause.rest, part.complete = listed(words), True
    return [part for part, _ in runs]


def _extend_lead(parts: list[Part], referent: Referent) -> None:
    lead = parts[0]
    if len(lead.message.items) > 2:
        return
    candidates = [
        part for part in parts[1:] if part.message.tense is lead.message.tense and len(part.message.items) <= 4
    ]
    for part in sorted(candidates, key=lambda part: referent.kind is Kind.WORK and part.clause.frame.topic != "making"):
        if modifier := clauses.as_modifier(part.clause, referent.kind is Kind.PERSON):
            _join(lead, part, modifier)
            lead.complete = True
            parts[:] = [each for each in parts if each is not part]
            if lead.closed or awaits_telling(lead) or part.clause.frame.topic != "location":
                return
            break
    for part in candidates:
        if referent.kind is not Kind.PERSON and part.clause.frame.topic == "size" and len(part.message.items) == 1:
            if attribute := clauses.as_attribute(part.clause):
                _join(lead, part, clauses.with_attribute(attribute))
                lead.complete = True
                parts[:] = [each for each in parts if each is not part]
                return
