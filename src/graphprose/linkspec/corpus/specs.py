"""A shape filled with measures, properties and thresholds, and written in one of the notations."""

import tomllib
from enum import StrEnum
from functools import cache
from importlib.resources import files
from random import Random

from graphprose.linkspec.corpus.shapes import OperatorTree
from graphprose.linkspec.notations.limes_config import ONTOLOGY


class Notation(StrEnum):
    LIMES = "limes"
    INFIX = "infix"
    SILK_LIKE = "silk-like"
    SILK = "silk"
    LIMES_XML = "limes-xml"
    LIMES_TURTLE = "limes-turtle"


_LIMES_OPERATORS = {"AND": 16, "OR": 16, "MINUS": 4, "XOR": 2, "MIN": 1, "MAX": 1, "ADD": 1}
OPERATORS = {
    **dict.fromkeys(Notation, _LIMES_OPERATORS),
    Notation.INFIX: {"AND": 1, "OR": 1},
    Notation.SILK_LIKE: {"MIN": 1, "MAX": 1, "AVERAGE": 1},
    Notation.SILK: {"MIN": 4, "MAX": 4, "AVERAGE": 2, "MINUS": 1},
}
"""How often each operator is drawn."""

_KINDS = {"text": 12, "code": 2, "number": 1, "date": 1, "place": 2}
_STRINGS = "jaro jaroWinkler trigrams qgrams jaccard cosine overlap mongeElkan ratcliff soundex levenshtein"
_LIMES_MEASURES = {
    "text": f"{_STRINGS} {_STRINGS} exactmatch doubleMetaphone koeln nysiis wupalmer",
    "code": "exactmatch exactmatch levenshtein",
    "number": "euclidean",
    "date": "exactmatch tmp_before tmp_after tmp_during tmp_equals",
    "place": "geo_orthodromic geo_orthodromic geo_hausdorff geo_mean top_within top_contains top_touches",
}
_SILK_MEASURES = {
    "text": "jaro jaroWinkler levenshtein levenshteinDistance qGrams jaccard dice equality relaxedEquality",
    "code": "equality equality levenshteinDistance startsWith",
    "number": "num num lowerThan",
    "date": "date",
    "place": "wgs84",
}
_SILK_DISTANCES = {
    "levenshteinDistance": (0, 1, 2, 3),
    "num": (1, 5, 10),
    "date": (1, 7, 30, 365),
    "wgs84": (0.5, 1, 5, 20),
}
_YES_OR_NO = ("exactmatch", "tmp_", "top_", "equality", "relaxed", "startsWith", "lowerThan")


@cache
def name_words(split: str) -> dict[str, list[str]]:
    table = tomllib.loads(files(__package__).joinpath("names.toml").read_text(encoding="utf-8"))[split]
    return {kind: words.split() for kind, words in table.items()}


class Writer:
    """Writes one specification."""

    def __init__(self, random: Random, split: str) -> None:
        self._random, self._words = random, name_words(split)
        self._pairs: list[tuple[str, str, str]] = []
        self._used: set[tuple[str, str, str]] = set()

    def write(self, shape: OperatorTree, notation: Notation) -> str:
        if notation is Notation.INFIX:
            return self._infix(shape, "")
        if notation is Notation.SILK_LIKE:
            return self._silk_like(shape)
        if notation is Notation.SILK:
            return f'<Interlink id="rule"><LinkageRule>{self._silk(shape, "")}</LinkageRule></Interlink>'
        metric, threshold = self._limes(shape)
        if notation is Notation.LIMES:
            return metric if shape.operands and self._random.random() < 0.8 else f"{metric}|{threshold}"
        return self._xml(metric, threshold) if notation is Notation.LIMES_XML else self._turtle(metric, threshold)

    def _name(self, kind: str) -> str:
        word = self._random.choice(self._words[kind])
        return self._random.choice(self._words["modifier"]) + word.title() if self._random.random() < 0.3 else word

    def _comparison(self, measures: dict[str, str]) -> tuple[str, str, str]:
        """A measure and two properties. Real rules often compare the same two in several ways."""
        random = self._random
        while True:
            if not self._pairs or random.random() < 0.7:
                (kind,) = random.choices(list(_KINDS), list(_KINDS.values()))
                source = self._name(kind)
                self._pairs.append((kind, source, source if random.random() < 0.6 else self._name(kind)))
            else:
                self._pairs.append(random.choice(self._pairs))
            kind, source, target = self._pairs[-1]
            if (comparison := (random.choice(measures[kind].split()), source, target)) not in self._used:
                self._used.add(comparison)
                return comparison

    def _limes(self, shape: OperatorTree) -> tuple[str, float]:
        """An expression, and the threshold to put on it."""
        random = self._random
        if not shape.operands:
            measure, source, target = self._comparison(_LIMES_MEASURES)
            threshold = random.randint(25, 100) / 100
            if measure.startswith(("levenshtein", "euclidean", "geo_")):
                threshold = random.choice((0.05, 0.1, 0.2, 0.25, 0.3, 0.5, 1.0))
            return f"{measure}(x.{source},y.{target})", 1.0 if measure.startswith(_YES_OR_NO) else threshold
        operands = [self._limes(operand) for operand in shape.operands]
        weights, threshold = ["", ""], min(threshold for _, threshold in operands)
        if shape.operator == "ADD":
            tenths, threshold = random.randint(3, 7), random.randint(70, 95) / 100
            weights = [f"{tenths / 10}*", f"{(10 - tenths) / 10}*"]
        elif random.random() < 0.15:
            threshold = random.randint(40, 90) / 100
        listed = ",".join(f"{weight}{text}|{own}" for weight, (text, own) in zip(weights, operands, strict=True))
        return f"{shape.operator}({listed})", threshold

    def _infix(self, shape: OperatorTree, parent: str) -> str:
        if not shape.operands:
            return "{}|{}".format(*self._limes(shape))
        text = f" {shape.operator} ".join(self._infix(operand, shape.operator) for operand in shape.operands)
        return f"({text})" if parent not in ("", shape.operator) else text

    def _silk_like(self, shape: OperatorTree) -> str:
        if shape.operands:
            return f"{shape.operator.lower()}({', '.join(map(self._silk_like, shape.operands))})"
        measure, source, target = self._comparison({**dict.fromkeys(_KINDS, _STRINGS), "place": "wgs84"})
        sense = "" if measure == "wgs84" else self._random.choice(("Similarity", "Similarity", "Distance"))
        return f"{measure}{sense}(?x/p:{source}, ?y/p:{target})"

    def _silk(self, shape: OperatorTree, parent: str) -> str:
        random = self._random
        weight = f' weight="{random.randint(1, 3)}"' if parent == "AVERAGE" else ""
        if shape.operands:
            first, second = (self._silk(operand, shape.operator) for operand in shape.operands)
            if shape.operator == "MINUS":
                return f'<Aggregate type="min"{weight}>{first}<Aggregate type="negate">{second}</Aggregate></Aggregate>'
            return f'<Aggregate type="{shape.operator.lower()}"{weight}>{first}{second}</Aggregate>'
        measure, source, target = self._comparison(_SILK_MEASURES)
        distances = (
            (0,) if measure.startswith(_YES_OR_NO) else _SILK_DISTANCES.get(measure, (random.randint(2, 40) / 100,))
        )
        inputs = [f'<Input path="?a/p:{source}"/>', f'<Input path="?b/p:{target}"/>']
        if measure in _SILK_MEASURES["text"].split() and random.random() < 0.3:
            inputs = [f'<TransformInput function="lowerCase">{value}</TransformInput>' for value in inputs]
        unit = '<Param name="unit" value="km"/>' if measure == "wgs84" else ""
        threshold = f'threshold="{random.choice(distances)}"'
        return f'<Compare metric="{measure}" {threshold}{weight}>{"".join(inputs)}{unit}</Compare>'

    def _declarations(self) -> list[list[str]]:
        """The properties of the source, and of the target."""
        function = self._random.choice(("", " AS lowercase", " AS nolang->lowercase"))
        sides = ({pair[side]: function if pair[0] == "text" else "" for pair in self._pairs} for side in (1, 2))
        return [[name + chain for name, chain in side.items()] for side in sides]

    def _bands(self, threshold: float) -> list[tuple[str, float]]:
        return [("Acceptance", threshold), ("Review", self._random.choice((threshold, round(threshold * 0.8, 2))))]

    def _xml(self, metric: str, threshold: float) -> str:
        parts = []
        for tag, variable, names in zip(("SOURCE", "TARGET"), "xy", self._declarations(), strict=True):
            declared = "".join(f"<PROPERTY>{name.replace('>', '&gt;')}</PROPERTY>" for name in names)
            parts.append(f"<{tag}><VAR>?{variable}</VAR>{declared}<TYPE>CSV</TYPE></{tag}>")
        parts.append(f"<METRIC>{metric}</METRIC>")
        for band, value in self._bands(threshold):
            parts.append(
                f"<{band.upper()}><THRESHOLD>{value}</THRESHOLD><RELATION>owl:sameAs</RELATION></{band.upper()}>"
            )
        return f"<LIMES>{''.join(parts)}</LIMES>"

    def _turtle(self, metric: str, threshold: float) -> str:
        parts = ["a :LimesSpecs", f':hasMetric [:expression "{metric}"]']
        for side, variable, names in zip(("Source", "Target"), "xy", self._declarations(), strict=True):
            declared = ", ".join(f'"{name}"' for name in names)
            parts.append(f':has{side} [:variable "?{variable}"; :type "CSV"; :property {declared}]')
        parts += [
            f':has{band} [:threshold "{value}"; :relation "owl:sameAs"]' for band, value in self._bands(threshold)
        ]
        return f"@prefix : <{ONTOLOGY}> . :rule {'; '.join(parts)} ."
