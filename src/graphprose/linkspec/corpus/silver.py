"""Specifications like those of the NMV-LS paper, in the wording of its silver data.

That wording drops brackets and can swap "and" with "or". It exists to reproduce the paper, and `explain` never uses it.
"""

import re
import tomllib
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from importlib.resources import files
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from graphprose.lang import language
from graphprose.linkspec.corpus.shapes import SPLITS, OperatorTree, draw_shape, signature
from graphprose.linkspec.corpus.specs import name_words
from graphprose.linkspec.notations.expression import Expression, Written
from graphprose.linkspec.notations.limes import parse

LANGUAGES = ("en", "de")
_LARGEST = 6


class _Atom(NamedTuple):
    connective: str
    """The operator right above it, which the silver text puts before it whatever joins it to the atom before."""
    properties: tuple[str, ...]
    measure: str
    percent: int


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("silver.toml").read_text(encoding="utf-8"))


def silver_spec(random: Random, *, names: str | None = None, new_shape: bool = False) -> tuple[str, str]:
    """A specification with two properties and two thresholds, and its shape. `names` is a split of `names.toml`."""
    table = _table()
    template = random.choice(table["templates"].split())
    shape, sides = (_new_shape(random), []) if new_shape else (_shape(template), re.findall("[ab]{2}", template))
    known = table["properties"].split()
    pool = [word for word in name_words(names)["text"] if word not in known] if names else known
    properties = dict(zip("ab", random.sample(pool, 2), strict=True))
    thresholds = random.sample(table["thresholds"].split(), 2)

    def written(node: OperatorTree) -> str:
        if node.operands:
            return (
                f"{node.operator}({','.join(f'{written(each)}|{random.choice(thresholds)}' for each in node.operands)})"
            )
        source, target = tuple(sides.pop(0) if sides else random.choices(("aa", "bb", "ab", "ba"), (3, 3, 1, 1))[0])
        return f"{random.choice(table['measures'].split())}(x.{properties[source]},y.{properties[target]})"

    return written(shape), signature(shape)


def silver_text(spec: str, lang: str) -> str:
    words, atoms = _table()[lang], list(_atoms(parse(Expression(spec, None, None)), ""))
    runs, text = [list(run) for _, run in groupby(atoms, lambda atom: atom.properties)], str(words["opening"])
    for run in runs:
        measures = ""
        for at, atom in enumerate(run):
            measures += words["within"].format(connective=words[atom.connective]) if at else ""
            article = "an" if atom.measure[0] in "aeiou" else "a"
            measures += words["measure"].format(article=article, name=atom.measure.capitalize())
            if at + 1 == len(run) or run[at + 1].percent != atom.percent:
                slips = at and atom is atoms[-1] and atom.connective == "AND"
                measures += words["last_share" if slips else "share"].format(percent=atom.percent)
        source, target = run[0].properties
        text += words["between"].format(connective=words[run[0].connective]) if run is not runs[0] else ""
        text += words["same" if source == target else "different"].format(
            measures=measures,
            sources=source if source.endswith("s") else language("en").morphology.plural(source),
            source=source.removesuffix("s"),
            target=target.removesuffix("s"),
            Source=source[0].upper() + source[1:],
            Target=target[0].upper() + target[1:],
        )
    return text


def _atoms(node: Written, above: str) -> Iterator[_Atom]:
    if not node.operands:
        properties = tuple(text.partition(".")[2] for text, _ in node.arguments)
        yield _Atom(above, properties, node.name, round((node.threshold or Decimal(0)) * 100))
    for operand in node.operands:
        yield from _atoms(operand, node.name)


@cache
def _shape(template: str) -> OperatorTree:
    def read(tokens: Iterator[str]) -> OperatorTree:
        operator = next(tokens)
        return OperatorTree(operator, (read(tokens), read(tokens))) if operator.isupper() else OperatorTree()

    return read(iter(re.findall(r"\w+", template)))


def _new_shape(random: Random) -> OperatorTree:
    """One whose logical form no template has."""
    known = {signature(_shape(template)) for template in _table()["templates"].split()}
    while True:
        shape = draw_shape(random, random.choice(SPLITS), {"AND": 1, "OR": 1}, _LARGEST)
        if shape.operands and signature(shape) not in known:
            return shape
