"""A validation report as the requirements that each thing does not meet."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts, Name, Part
from graphprose.lang.common.grammar import spaced
from graphprose.lang.common.logic.conditions import Conditions
from graphprose.lang.common.logic.shapes import Shapes
from graphprose.lang.common.phrase import Agreement, Link
from graphprose.logic.axioms import Finding, Verdict
from graphprose.logic.expressions import Count, Pair, Restriction, stated_by
from graphprose.logic.findings import by_focus, distinct_values, message_parts
from graphprose.logic.outline import Item


class Reports:
    def __init__(self, conditions: Conditions, shapes: Shapes) -> None:
        self._conditions, self._words, self._terms = conditions, conditions.words, conditions.terms
        self._shapes = shapes

    def verdict(self, axiom: Verdict) -> Item:
        return Item(trace(self._words.say("conforms" if axiom.conforms else "does_not_conform"), axiom.facts))

    def fault_of(self, finding: Finding) -> str:
        return untraced(self._words.on_one_line(self._fault(finding, [Part(Name("X", "X"), ())], "")))

    def findings(self, group: Sequence[Finding]) -> Item:
        words, first, foci = self._words, group[0], by_focus(group)
        notes = [
            self._found(focus if foci[1:] else None, values) for focus, own in foci if (values := distinct_values(own))
        ]
        asides = [words.say("found", words.listed(notes))] if notes else []
        if first.messages:
            asides.append(words.say("reporting", self._terms.values(Link(), message_parts(group))))
        item = self._fault(first, [focus for focus, _ in foci], spaced(*asides))
        shared: Facts = tuple(at for each in group for at in each.facts + stated_by((each.path, each.expected)))
        return Item(
            trace(f"{self._shapes.severity(first.severity, 'findings')} {words.after_colon(item.text)}", shared),
            item.children,
        )

    def _found(self, focus: Part | None, values: Sequence[Part]) -> str:
        words = self._terms.values(Link(), values)
        return (
            self._words.say("found_at", words, self._terms.values(Link.of(self._words.say("for")), [focus]))
            if focus
            else words
        )

    def _fault(self, finding: Finding, foci: Sequence[Part], aside: str) -> Item:
        words, expected, path = self._words, finding.expected, finding.path
        subject, at = Agreement(plural=len(foci) > 1), self._terms.values(Link.of(words.say("for")), foci)
        if isinstance(expected, Count) and finding.component in ("minCount", "maxCount"):
            expected = replace(expected, most=None) if finding.component == "minCount" else replace(expected, least=0)
        if expected is None:
            fault = words.tables["faults"].get(finding.component, words.tables["faults"]["other"])
            item = Item(
                words.say(
                    "fault_in_field" if path else "fault", at=at, field=path and self._terms.name(path), fault=fault
                )
            )
        elif path and not (isinstance(expected, Restriction | Pair) and expected.path is path):
            item = self._shapes.of_each([path], expected, "must", at)
        else:
            item = words.after_modal("must", self._conditions.said(expected, subject), subject)
            item = Item(f"{self._terms.values(Link(), foci)} {item.text}", item.children)
        return Item(spaced(item.text, aside), item.children)
