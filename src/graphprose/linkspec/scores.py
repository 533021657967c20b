"""From Silk's scores to conditions: a minimum reached by the lowest score is reached by all, and so on."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

from msgspec.structs import replace

from graphprose.linkspec.rule import UNLIMITED, Closeness, Combined, Comparison, Node, Required, Test, group, negation

MEANS = ("average", "geometricMean", "quadraticMean")
AGGREGATES = ("min", "max", *MEANS, "negate", "scale", "handleMissingValues", "firstNonEmpty")

_ZERO = Decimal(0)


def reaching(score: Node, minimum: Decimal, *, strict: bool = False) -> Node:
    """The condition that `score` is at least `minimum` or, if `strict`, above it."""
    if isinstance(score, Required):
        return Required((reaching(score.parts[0], minimum, strict=strict),))
    if isinstance(score, Closeness):
        return _closeness_test(score, minimum)
    if isinstance(score, Test):
        return _within(score.comparison, score.limit or _ZERO, strict=strict)
    assert isinstance(score, Combined)
    if score.how in ("min", "max"):
        parts = [reaching(part, minimum, strict=strict) for part in score.parts]
        return group("all" if score.how == "min" else "any", parts)
    if score.how == "negate" and minimum == 0:
        # A score of exactly 0 passes both with and without its sign flipped.
        return negation(reaching(score.parts[0], minimum, strict=not strict))
    if _keeps_outcome(score, minimum):
        return group("all", [reaching(score.parts[0], minimum, strict=strict)])
    return replace(score, minimum=minimum, strict=strict)


def passes_on(how: str, skips_missing: bool) -> bool:
    """Whether an aggregate of one score is that score. Current Silk's `min` and `max` may make it −1."""
    return how in ("average", "geometricMean") or (skips_missing and how in ("min", "max"))


def _keeps_outcome(score: Combined, minimum: Decimal) -> bool:
    """Whether the score passes exactly when its only part does."""
    if len(score.parts) > 1:
        return False
    if score.parameter is not None:
        return minimum == 0 and (score.parameter > 0 if score.how == "scale" else score.parameter < 0)
    return score.how in ("average", "geometricMean", "firstNonEmpty") or (score.how == "quadraticMean" and minimum > 0)


def _within(comparison: Comparison, limit: Decimal, *, strict: bool = False) -> Test:
    """A test with its limit in the plainest form: whole edits and days, yes or no."""
    if comparison.rises:
        return Test(comparison, limit, strict=strict and limit < 1)
    if comparison.scale == "relation":
        return Test(comparison, UNLIMITED if limit > 1 or (limit == 1 and not strict) else _ZERO)
    strict = strict and limit > 0
    if comparison.scale in ("edits", "days"):
        return Test(
            comparison, limit.to_integral_value(ROUND_CEILING) - 1 if strict else limit.to_integral_value(ROUND_FLOOR)
        )
    return Test(comparison, limit, strict=strict)


def _closeness_test(score: Closeness, minimum: Decimal) -> Test:
    comparison, reach = score.comparison, score.zero_at
    if comparison.rises:
        return Test(comparison, max(minimum, _ZERO))
    if minimum > 1:
        return Test(replace(comparison, scale="score"), minimum)
    if minimum <= 0:
        return Test(comparison, UNLIMITED)
    if reach is None or (minimum == 1 and score.curve != "step"):
        return Test(comparison, _ZERO)
    if score.curve == "linear":
        return _within(comparison, reach * (1 - minimum))
    # Silk's logistic curve is 1/(1+e^(10d/reach-5)), cut off at both ends.
    share = (5 + (1 / minimum - 1).ln()) / 10 if score.curve == "logistic" else 1
    if share >= 1:
        return _within(comparison, reach, strict=True)
    return Test(comparison, reach * share, places=3) if share > 0 else Test(comparison, _ZERO)
