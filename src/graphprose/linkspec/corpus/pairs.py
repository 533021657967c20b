"""The corpus itself: specifications with their texts, split by split."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from graphprose.errors import UsageError
from graphprose.linkspec.corpus.shapes import SPLITS, draw_shape, signature
from graphprose.linkspec.corpus.specs import OPERATORS, Notation, Writer
from graphprose.linkspec.explanation import Explainer
from graphprose.linkspec.reading import parse_rules

LARGEST = range(6, 21)
"""What the most comparisons in a rule may be set to. Below that, some notations have no shape left for a split."""


class Example(Struct, frozen=True):
    id: str
    split: str
    spec: str
    text: str
    lang: str
    notation: str
    shape: str


def link_spec_pairs(
    count: int,
    *,
    seed: int = 0,
    lang: str = "en",
    notation: str = "limes",
    style: str = "prose",
    split: str | None = None,
    largest: int = 7,
) -> Iterator[Example]:
    """`count` distinct examples: 80% train, 10% dev and 10% test. With a `split`, only its share of them.

    The specifications depend on the seed and not on the language, so corpora in several languages are parallel.
    """
    for name, value, choices in (("notation", notation, list(Notation)), ("split", split or "train", SPLITS)):
        if value not in choices:
            raise UsageError(f"{value!r} is not a {name}. Choose from {', '.join(choices)}.")
    if largest not in LARGEST:
        raise UsageError(f"the most comparisons in a rule must be from {LARGEST[0]} to {LARGEST[-1]}.")
    explainer = Explainer(lang, style)
    for name, size in zip(SPLITS, (count - 2 * (count // 10), count // 10, count // 10), strict=True):
        if split not in (None, name):
            continue
        random, seen = Random(f"{seed} {name}"), set[str]()
        while len(seen) < size:
            shape = draw_shape(random, name, OPERATORS[Notation(notation)], largest)
            spec = Writer(random, name).write(shape, Notation(notation))
            if spec not in seen:
                seen.add(spec)
                said = explainer.explain(parse_rules(spec)[0])
                yield Example(f"{name}-{len(seen)}", name, spec, said.text, said.lang, str(notation), signature(shape))
