"""The results of a validation report that share one sentence, by the things that they are about."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.values import Datum, Facts, Part
from graphprose.logic.axioms import Finding


def by_focus(group: Sequence[Finding]) -> list[tuple[Part, list[Finding]]]:
    """Loan 9 comes before Loan 10."""
    found: dict[object, list[Finding]] = {}
    for each in sorted(group, key=lambda each: (len(each.focus.value.text), each.focus.value.text)):
        found.setdefault(each.node, []).append(each)
    return [(_as_one([each.focus for each in own]), own) for own in found.values()]


def distinct_values(findings: Sequence[Finding]) -> list[Part]:
    facts: dict[Datum, Facts] = {}
    for part in filter(None, (each.value for each in findings)):
        facts[part.value] = facts.get(part.value, ()) + part.facts
    return [Part(*each) for each in facts.items()]


def message_parts(group: Sequence[Finding]) -> list[Part]:
    """All of the group have the same messages."""
    return list(map(_as_one, zip(*(each.messages for each in group), strict=True)))


def _as_one(parts: Sequence[Part]) -> Part:
    return replace(parts[0], facts=tuple(at for each in parts for at in each.facts))
