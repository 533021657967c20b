"""The engine that a rule was written for: how it reads, prepares and measures values."""

from decimal import Decimal

import numpy as np
import regex

from graphprose.errors import UsageError
from graphprose.linkspec.evaluation import java
from graphprose.linkspec.evaluation.limes import functions as limes_functions
from graphprose.linkspec.evaluation.limes import measures as limes_measures
from graphprose.linkspec.evaluation.silk import measures as silk_measures
from graphprose.linkspec.evaluation.silk import transforms as silk_transforms
from graphprose.linkspec.evaluation.similarity import Matrix, Texts
from graphprose.linkspec.rule import Comparison, Leaf, Rule, Test, Transform, leaves

_ROUNDING = 1e-5
"""More than single precision can move a measure."""
_SOURCES_AT_ONCE = 16


class Engine:
    def __init__(self, rule: Rule) -> None:
        self.is_silk = rule.notation == "silk"
        self.is_configured_limes = not self.is_silk and rule.source is not None
        self.skips_missing = rule.skips_missing
        self._run_at = dict(rule.run_at)
        self._measures = silk_measures.MEASURES if self.is_silk else limes_measures.MEASURES
        self._screens = silk_measures.SCREENS if self.is_silk else limes_measures.SCREENS
        self._best_cases = silk_measures.BEST_CASES if self.is_silk else limes_measures.BEST_CASES
        self.deciding = limes_measures.deciding
        self.of_whole_sets = silk_measures.OF_WHOLE_SETS if self.is_silk else limes_measures.OF_WHOLE_SETS
        self._one_for_one = silk_transforms.ONE_FOR_ONE if self.is_silk else limes_functions.ONE_FOR_ONE
        self._one_for_many = silk_transforms.ONE_FOR_MANY if self.is_silk else limes_functions.ONE_FOR_MANY
        self.join = silk_transforms.join if self.is_silk else limes_functions.join
        # Rounding decides a tie as it does in the engine, except for old Silk, whose thresholds are converted.
        self.slack = 1e-9 if rule.skips_missing else 0
        used = (
            {leaf.comparison.measure for leaf in leaves(rule.condition)} if rule.condition and not self.is_silk else ()
        )
        self.warnings = [warning for measure, warning in limes_measures.DEPARTURES.items() if measure in used]

    def require_support(self, comparison: Comparison) -> None:
        supported = sorted({*self._measures, *self.of_whole_sets})
        if not comparison.known or comparison.measure not in supported:
            what = comparison.measure
        elif comparison.parameters:
            what = f"{comparison.measure} with the parameter {comparison.parameters[0][0]}"
        else:
            return
        raise UsageError(f"the measure {what} cannot be run on records. These can: {', '.join(supported)}.")

    def transformed(self, transform: Transform, texts: list[str]) -> list[str]:
        name, settings = transform.name, dict(transform.parameters)
        try:
            if name in self._one_for_one:
                return [self._one_for_one[name](text, settings) for text in texts]
            if name in self._one_for_many:
                return [piece for text in texts for piece in self._one_for_many[name](text, settings)]
        except (regex.error, LookupError, ValueError) as error:
            raise UsageError(f"the transform {name} cannot be run on these records: {error}.") from error
        raise UsageError(f"the transform {name} cannot be run on records. Leave out --source and --target.")

    def compared(self, comparison: Comparison, texts: list[str]) -> list[str]:
        """Those of a record's values that the measure reads."""
        return sorted(texts)[:1] if comparison.measure in limes_measures.OF_SHAPES else texts

    def rises(self, comparison: Comparison) -> bool:
        """Whether what `measured` gives rises with likeness. Silk's is always a distance."""
        return comparison.rises and not self.is_silk

    def limit(self, test: Test) -> float:
        """The test's limit, in the scale of `measured`."""
        limit = test.limit or 0
        return float(limit if self.rises(test.comparison) == test.comparison.rises else 1 - limit)

    def margin(self, test: Test, measured: Matrix) -> Matrix:
        """By how much the pairs pass the test, in the terms in which the engine compares them."""
        if self.is_silk:
            return self.limit(test) - measured
        if test.comparison.rises:
            return measured - self.limit(test)
        return 1 / (1 + measured) - float(1 / Decimal(1 + (test.limit or 0)))

    def screened_at(self, leaf: Leaf) -> float | None:
        """The threshold by which the engine rules out pairs before it measures them, if it does."""
        if not isinstance(leaf, Test) or leaf.comparison.measure not in self._screens or self.skips_missing:
            return None
        return float(self._run_at.get(leaf, self.limit(leaf)))

    def bound(self, leaf: Leaf, as_score: bool) -> float | None:
        """The measure beyond which all pairs fare alike. Silk's score reaches its floor at twice the limit."""
        if not isinstance(leaf, Test) or leaf.comparison.measure not in self._best_cases:
            return None
        if self.is_silk:
            return self.limit(leaf) * (1 + as_score)
        return self.limit(leaf) if leaf.comparison.rises and not as_score else None

    def measured(
        self, comparison: Comparison, sources: Texts, targets: Texts, screened_at: float | None, bound: float | None
    ) -> Matrix:
        """Every source against every target. What cannot be read, or is ruled out, is infinitely unlike.

        A pair that is surely beyond `bound` gets some measure that is beyond it too.
        """
        sources, targets = [*map(java.units, sources)], [*map(java.units, targets)]
        if bound is None:
            matrix = self._measures[comparison.measure](sources, targets)
        else:
            matrix = self._measured_within(bound, comparison, sources, targets)
        if self.is_silk and comparison.scale == "km":
            matrix = matrix * 0.001
        unlike = np.isnan(matrix)
        if screened_at is not None:
            unlike |= self._screens[comparison.measure](sources, targets, screened_at)
        matrix[unlike] = -np.inf if self.rises(comparison) else np.inf
        return matrix

    def _measured_within(self, bound: float, comparison: Comparison, sources: Texts, targets: Texts) -> Matrix:
        matrix = self._best_cases[comparison.measure](sources, targets)
        near = matrix >= bound - _ROUNDING if self.rises(comparison) else matrix <= bound + _ROUNDING
        hopeful = np.flatnonzero(near.any(axis=1))
        for at in range(0, len(hopeful), _SOURCES_AT_ONCE):
            rows = hopeful[at : at + _SOURCES_AT_ONCE]
            columns = np.flatnonzero(near[rows].any(axis=0))
            chosen = [sources[row] for row in rows.tolist()], [targets[column] for column in columns.tolist()]
            matrix[np.ix_(rows, columns)] = self._measures[comparison.measure](*chosen)
        return matrix
