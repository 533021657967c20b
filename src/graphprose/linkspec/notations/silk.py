"""Silk-LSL, old and new. A file is read as the Silk release that it was written for would run it.

Up to 2.4.0 a comparison is a similarity from 0 to 1, and the Filter's threshold is the minimum for the whole rule.
Since then each comparison has a maximum distance of its own and scores from −1 to 1, and a link needs 0.
Data sources are never read, so their credentials cannot leak.
"""

from decimal import Decimal

from msgspec.structs import replace

from graphprose.linkspec import measures
from graphprose.linkspec.notations.markup import Element
from graphprose.linkspec.notations.restrictions import TYPE, read_scope
from graphprose.linkspec.notations.silk_values import INPUTS, parameters_of, read_input
from graphprose.linkspec.rule import (
    MAX_COMPARISONS,
    Closeness,
    Combined,
    Comparison,
    Demand,
    Node,
    Required,
    Rule,
    Scale,
    Scope,
    Test,
    Value,
)
from graphprose.linkspec.scores import AGGREGATES, MEANS, passes_on, reaching

_RULES = ("LinkageRule", "LinkCondition")
_OPERANDS = ("Aggregate", "Compare")
_REACH = ("threshold", "maxDistance", "maxDays", "max_days", "maxSeconds")
# These tune the index, and change no score.
_INDEXING = ("minChar", "maxChar", "minValue", "maxValue", "qGramsSize", "indexPrecision", "maxIndexSize")
_PARAMETER = {"scale": ("factor", Decimal(1)), "handleMissingValues": ("defaultValue", Decimal(-1))}
_UNITS: dict[str, Scale] = {"km": "km", "kilometer": "km", "m": "m", "meter": "m", "meters": "m"}
_ZERO = Decimal(0)


def read_silk(root: Element, id: str) -> list[Rule]:
    links = list(root.walk("Interlink"))
    if not links and root.tag in _RULES:
        links = [Element("Interlink", {"id": id}, root.source, root.line)]
        links[0].children.append(root)
    if not links:
        remedy = "A LIMES configuration starts with <LIMES>, and a Silk file holds <Interlink> elements."
        raise root.fault(f"<{root.tag}> holds no link rule", remedy)
    prefixes = {p.attributes.get("id", ""): p.attributes.get("namespace", "") for p in root.walk("Prefix")}
    return [_Interlink(link).rule(f"{id}-{number}", prefixes) for number, link in enumerate(links, 1)]


class _Interlink:
    def __init__(self, link: Element) -> None:
        self._link = link
        if (body := link.first(*_RULES)) is None:
            raise link.fault("Interlink has no LinkageRule", "Add a LinkageRule element to it.")
        self._body = body
        self._filter = body.first("Filter") or link.first("Filter") or Element("Filter", {}, link.source)
        self._overall = self._filter.number(self._filter.attributes.get("threshold"), "threshold")
        comparisons = list(body.walk("Compare"))
        if len(comparisons) > MAX_COMPARISONS:
            raise body.fault(f"the rule has more than {MAX_COMPARISONS:,} comparisons", "Split it.")
        self._old = body.tag == "LinkCondition"
        self._similarities = self._old and not any("threshold" in compare.attributes for compare in comparisons)
        self._skips_missing = self._old or self._overall is not None
        self._datasets = [link.first("SourceDataset"), link.first("TargetDataset")]
        self._warnings: list[str] = []

    def rule(self, id: str, prefixes: dict[str, str]) -> Rule:
        self._warn_of_age()
        operands = self._operands(self._body)
        if len(operands) > 1:
            raise operands[1].fault(f"{self._body.tag} holds more than one operator", "Put them in an Aggregate.")
        score = self._score(operands[0]) if operands else None
        minimum = self._overall if self._similarities else _ZERO
        attributes, limit = self._body.attributes, self._filter.number(self._filter.attributes.get("limit"), "limit")
        if limit is not None and (limit < 1 or limit != int(limit)):
            raise self._filter.fault(f"the limit {limit} is not a positive whole number", "Leave it out for no limit.")
        source, target = map(_scope, self._datasets)
        review_below, output_from = self._outputs(minimum or _ZERO)
        return Rule(
            id=self._link.attributes.get("id") or id,
            notation="silk",
            condition=score if score is None or minimum is None else reaching(score, minimum),
            relation=attributes.get("linkType") or self._link.text_of("LinkType") or "owl:sameAs",
            inverse_relation=attributes.get("inverseLinkType") or None,
            source=source,
            target=target,
            limit=None if limit is None else int(limit),
            unambiguous=_is_set(self._filter.attributes, "unambiguous"),
            excludes_self=_is_set(attributes, "excludeSelfReferences"),
            skips_missing=self._skips_missing,
            signed_scores=not self._similarities,
            review_below=review_below,
            output_from=output_from,
            prefixes=prefixes,
            warnings=tuple(dict.fromkeys(self._warnings)),
        )

    def _warn_of_age(self) -> None:
        if self._old:
            self._warnings.append("current Silk rejects LinkCondition. The rule is explained as Silk ran it before 2.5")
            return
        if self._overall is not None:
            self._warnings.append(
                f"current Silk ignores the Filter's threshold {self._overall}. The rule is explained as Silk 2.5 "
                f"ran it: a comparison with no threshold of its own allows the distance {1 - self._overall}"
            )
        ignored = []
        if self._link.text_of("LinkType") not in ("", self._body.attributes.get("linkType", "owl:sameAs")):
            ignored.append("a LinkType directly under Interlink (use linkType on LinkageRule)")
        if any("limit" in element.attributes for element in self._link.all("Filter")):
            ignored.append("a Filter directly under Interlink (move it into LinkageRule)")
        if any(name.endswith("Confidence") for output in self._link.walk("Output") for name in output.attributes):
            ignored.append("minConfidence and maxConfidence")
        self._warnings += [
            f"current Silk ignores {what}, which the manual shows and older releases obey" for what in ignored
        ]

    def _outputs(self, minimum: Decimal) -> tuple[Decimal | None, Decimal | None]:
        """The score below which links go to an output of their own, and the score that the main output asks for."""
        outputs = list(self._link.walk("Output"))
        upper = [output.number(output.attributes.get("maxConfidence"), "confidence") for output in outputs]
        lower = [output.number(output.attributes.get("minConfidence"), "confidence") or _ZERO for output in outputs]
        below = max((bound for bound in upper if bound is not None), default=minimum)
        start = min((low for low, high in zip(lower, upper, strict=True) if high is None), default=minimum)
        return below if below > minimum else None, start if start > minimum else None

    def _operands(self, element: Element) -> list[Element]:
        for child in element.children:
            if child.tag not in _OPERANDS and child.first(*_OPERANDS, *INPUTS):
                raise child.fault(f"{child.tag} is not a Silk operator", "Write Aggregate or Compare, spelt just so.")
        return element.all(*_OPERANDS)

    def _score(self, element: Element) -> Node:
        if not self._skips_missing and _is_set(element.attributes, "required"):
            self._warnings.append(
                "required never meant that a comparison must match, and Silk has ignored it since 3.5"
            )
        return self._compare(element) if element.tag == "Compare" else self._aggregate(element)

    def _aggregate(self, element: Element) -> Node:
        how, operands = element.attribute("type"), self._operands(element)
        if not operands:
            raise element.fault(f"the Aggregate {how} has nothing to combine", "Add a Compare to it, or remove it.")
        if len(operands) > 1 and how in ("negate", *_PARAMETER):
            raise element.fault(f"the Aggregate {how} takes one operand, not {len(operands)}", "Combine them first.")
        if how not in AGGREGATES:
            self._warnings.append(f"{how} is not a known Silk aggregate, so it is named as it is")
        parts = [self._score(operand) for operand in operands]
        if len(parts) == 1 and passes_on(how, self._skips_missing):
            return parts[0]
        if self._skips_missing and len(parts) > 1:
            parts = [
                Required((p,)) if _is_set(o.attributes, "required") else p for p, o in zip(parts, operands, strict=True)
            ]
        parameter = None
        if how in _PARAMETER:
            name, default = _PARAMETER[how]
            given = element.number(parameters_of(element).get(name), name)
            parameter = default if given is None else given
        return Combined(how, tuple(parts), self._weights(how, operands), parameter)

    def _weights(self, how: str, operands: list[Element]) -> tuple[int, ...]:
        weights = []
        for operand in operands:
            weight = operand.number(operand.attributes.get("weight"), "weight")
            if weight is not None and (weight < 1 or weight != int(weight)):
                raise operand.fault(
                    f"the weight {weight} is not a positive whole number", "Silk takes 1, 2, 3 and so on."
                )
            weights.append(int(weight or 1))
        # An even power takes the sign off a score, so equal weights can matter to a geometric mean.
        if len(set(weights)) == 1 and (how != "geometricMean" or weights[0] % 2):
            return ()
        if how in AGGREGATES and how not in MEANS:
            self._warnings.append(f"the weights under {how} have no effect: only the means use them")
            return ()
        return tuple(weights)

    def _compare(self, element: Element) -> Test | Closeness:
        parameters = {name: value for name, value in parameters_of(element).items() if name not in _INDEXING}
        comparison = self._comparison(element, parameters)
        reach = None
        if comparison.known and not comparison.rises and comparison.scale != "relation":
            given = [element.number(parameters.pop(name), name) for name in _REACH if name in parameters]
            reach = given[0] if given else None
        curve = parameters.pop("curveStyle", "linear")
        comparison = replace(comparison, parameters=tuple(sorted(parameters.items())))
        if self._similarities:
            if reach is None and comparison.scale not in ("similarity", "relation"):
                comparison = replace(comparison, scale="score")
            return Closeness(
                comparison,
                reach,
                "linear" if curve == "linear" else "step" if curve.startswith("discre") else "logistic",
            )
        distance = self._distance(element)
        if comparison.scale != "similarity":
            return Test(comparison, distance * (reach or 1))
        return (
            Test(comparison, 1 - distance) if distance <= 1 else Test(replace(comparison, scale="distance"), distance)
        )

    def _distance(self, element: Element) -> Decimal:
        distance = element.number(element.attributes.get("threshold"), "threshold")
        if distance is None:
            distance = _ZERO if self._overall is None else 1 - self._overall
        if distance < 0:
            raise element.fault(f"the maximum distance {distance} is negative", "In Silk, 0 asks for a perfect match.")
        return distance

    def _comparison(self, element: Element, parameters: dict[str, str]) -> Comparison:
        """Takes out of `parameters` those that choose the measure."""
        metric = element.attribute("metric")
        source, target = self._inputs(element, metric)
        measure = measures.SILK.get(metric)
        if measure is None:
            self._warnings.append(f"{metric} is not a known Silk measure, so it is named as it is")
            return Comparison(metric, "distance", source, target, known=False)
        scale: Scale = measures.SCALES[measure]
        if metric == "wgs84":
            if "unit" not in parameters:
                self._warnings.append("wgs84 with no unit measures kilometres, although the manual says metres")
            unit = parameters.pop("unit", "km")
            if unit not in _UNITS:
                raise element.fault(f"wgs84 does not know the unit {unit[:40]!r}", f"Use one of {', '.join(_UNITS)}.")
            scale = _UNITS[unit]
        if measure in ("lower", "greater") and _is_set(parameters, "orEqual"):
            measure += "_or_equal"
        reverse = _is_set(parameters, "reverse")
        for name in ("orEqual", "reverse"):
            parameters.pop(name, None)
        return Comparison(measure, scale, source, target, reverse=reverse)

    def _inputs(self, element: Element, metric: str) -> list[Value]:
        inputs = element.all(*INPUTS)
        if len(inputs) != 2:
            raise element.fault(
                f"the Compare {metric} has {len(inputs)} inputs", "Give two: the source's, then the target's."
            )
        values = []
        for side, child, dataset in zip(("source", "target"), inputs, self._datasets, strict=True):
            variables: set[str] = set()
            values.append(read_input(child, variables))
            own = dataset.attributes.get("var") if dataset else None
            for variable in sorted(variables - {own}) if own else ():
                self._warnings.append(
                    f"line {child.line}: Silk binds inputs by position, so ?{variable} here is read as the {side}"
                )
            for term in (step.term for path in values[-1].paths() for step in path.steps):
                if "@" in term and "://" not in term:
                    self._warnings.append(
                        f"Silk takes {term} as the name of a property. A language is asked for with [@lang = 'en']"
                    )
        return values


def _is_set(attributes: dict[str, str], name: str) -> bool:
    return attributes.get(name, "").strip().lower() == "true"


def _scope(dataset: Element | None) -> Scope | None:
    if dataset is None:
        return None
    attributes, pattern = dataset.attributes, dataset.text_of("RestrictTo")
    scope = read_scope(attributes.get("dataSource", ""), attributes.get("var", "a"), [pattern] if pattern else [])
    if kind := attributes.get("typeUri", "").strip("<> "):
        return replace(scope, demands=tuple(dict.fromkeys((Demand(TYPE, (kind,)), *scope.demands))))
    return scope
