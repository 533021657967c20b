"""A validation report as what is wrong with which thing."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Name, Number, Part
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.nouns import value_words
from graphprose.lang.en.logic.phrase import BARE, MANY, ONE, WORDS, Phrase, alike, on_one_line
from graphprose.lang.en.logic.restrictions import amount
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.senses import Frames
from graphprose.logic.axioms import Finding, Severity, Verdict
from graphprose.logic.expressions import Comparison, Complement, Count, Facet, Pair, stated_by
from graphprose.logic.findings import by_focus, distinct_values, message_parts
from graphprose.logic.outline import Item

_LEADS = {Severity.VIOLATION: "", Severity.WARNING: "as a warning, ", Severity.INFO: "for information, "}
_OPPOSITES = {
    "minInclusive": "maxExclusive",
    "maxInclusive": "minExclusive",
    "minExclusive": "maxInclusive",
    "maxExclusive": "minInclusive",
}
_OF_THE_FOCUS = ("hasValue", "equals", "qualifiedMinCount", "qualifiedMaxCount")
_OF_ALL_VALUES = {
    "minCount": "too few {nouns}",
    "maxCount": "too many {nouns}",
    "qualifiedMinCount": "too few {nouns} of the required kind",
    "qualifiedMaxCount": "too many {nouns} of a limited kind",
    "uniqueLang": "more than one {noun} in the same language",
    "hasValue": "no {noun} with the required value",
}


def verdict(axiom: Verdict) -> Item:
    return Item(f"the data {trace('conforms' if axiom.conforms else 'does not conform', axiom.facts)} to the shapes")


class Reports:
    def __init__(self, frames: Frames) -> None:
        self._conditions = Conditions(frames, for_entry=True)

    def shared_by(self, finding: Finding) -> str:
        return untraced(on_one_line(self._fault(finding).item()))

    def findings(self, group: Sequence[Finding]) -> Item:
        first, foci = group[0], by_focus(group)
        names = [_focus(focus, _values(own) if foci[1:] else "") for focus, own in foci]
        shared = tuple(at for each in group for at in each.facts + stated_by((each.path, each.expected)))
        fault = self._fault(first).traced(shared)
        text = f"{listed(names)} {fault.says(MANY if names[1:] else ONE)}"
        if len(names) == 1 and (values := _values(group)):
            text += f", namely {values}"
        if messages := list(map(value_words, message_parts(group))):
            text += f", with the message {listed(messages)}"
        severity = first.severity
        lead = f"with the severity {quoted(severity.text)}, " if isinstance(severity, Name) else _LEADS[severity]
        return Item(lead + text, fault.children)

    def _fault(self, finding: Finding) -> Phrase:
        expected, component, conditions = finding.expected, finding.component, self._conditions
        field = conditions.relations.as_noun(finding.path) if finding.path else None
        if field and isinstance(expected, Count) and component in ("minCount", "maxCount"):
            if component == "minCount" and expected.least == 1:
                return field.with_objects(f"no {field.role()}, though one is required")
            least, most = (expected.least, None) if component == "minCount" else (0, expected.most)
            number, many = amount(least, most)
            limit = "none is" if most == 0 else f"{number} {'are' if many else 'is'}"
            words = (
                f"too few {field.role(True)}, as {limit} required"
                if least
                else f"too many {field.role(True)}, as {limit} allowed"
            )
            return field.with_objects(words)
        if (
            field
            and component in tuple(Comparison)
            and isinstance(expected, Pair)
            and (compared := conditions.compared(expected))
        ):
            return field.with_objects(f"{field.a_role()} that {replace(compared, negative=True).says()}")
        if expected and (component in _OF_THE_FOCUS or not field):
            needed = conditions.phrase(expected)
            return Phrase("fails", alike(f"to {needed.says(BARE)}"), children=needed.children)
        if field and component in _OF_ALL_VALUES:
            return field.with_objects(_OF_ALL_VALUES[component].format(noun=field.role(), nouns=field.role(True)))
        if isinstance(expected, Facet) and _are_comparable(expected, finding.value):
            wrong = conditions.phrase(replace(expected, name=_OPPOSITES[expected.name]))
        elif expected:
            is_negated = isinstance(expected, Complement)
            wrong = conditions.phrase(
                expected.operand if isinstance(expected, Complement) else Complement((), expected)
            )
            wrong = replace(wrong, rest=wrong.rest._replace(one=wrong.rest.one + ", which is not allowed" * is_negated))
        else:
            verb, rest = WORDS["faults"].get(component, WORDS["faults"]["other"])
            wrong = Phrase(verb, alike(rest))
        if field is None:
            return wrong
        if not (component or finding.value):
            return replace(wrong, rest=alike(f"{wrong.rest.one} on {field.role(True)}"))
        return field.with_objects(f"{field.a_role()} that {wrong.says()}", children=wrong.children)


def _focus(focus: Part, values: str) -> str:
    return value_words(focus) + f" ({values})" * bool(values)


def _are_comparable(bound: Facet, value: Part | None) -> bool:
    """A value that is no number breaks a bound too, and is on neither side of it."""
    return bound.name in _OPPOSITES and value is not None and type(value.value) is type(bound.values[0].value) is Number


def _values(findings: Sequence[Finding]) -> str:
    parts = distinct_values(findings)
    return listed([value_words(each, exact=True) for each in parts]) if parts else ""
