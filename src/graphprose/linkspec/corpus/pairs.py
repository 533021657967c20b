"""The corpus itself: specifications with their texts, split by split."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct

from graphprose.errors import UsageError
from graphprose.lang import language
from graphprose.linkspec.corpus import silver
from graphprose.linkspec.corpus.shapes import SPLITS, draw_shape, signature
from graphprose.linkspec.corpus.specs import OPERATORS, Notation, Writer
from graphprose.linkspec.explanation import Explainer
from graphprose.linkspec.reading import parse_rules

WORDINGS = ("exact", "nmv-ls")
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
    wording: str = "exact",
) -> Iterator[Example]:
    """`count` distinct examples: 80% train, 10% dev and 10% test. With a `split`, only its share of them.

    The specifications depend on the seed and not on the language, so corpora in several languages are parallel.
    """
    for name, value, choices in (
        ("notation", notation, list(Notation)),
        ("wording", wording, WORDINGS),
        ("split", split or "train", SPLITS),
    ):
        if value not in choices:
            raise UsageError(f"{value!r} is not a {name}. Choose from {', '.join(choices)}.")
    if largest not in LARGEST:
        raise UsageError(f"the most comparisons in a rule must be from {LARGEST[0]} to {LARGEST[-1]}.")
    if wording == "nmv-ls" and (lang not in silver.LANGUAGES or (notation, style) != ("limes", "prose")):
        raise UsageError("the NMV-LS wording has only --lang en or de, --notation limes and --style prose.")
    explainer = Explainer(lang, style)
    for name, size in zip(SPLITS, (count - 2 * (count // 10), count // 10, count // 10), strict=True):
        if split not in (None, name):
            continue
        random, seen = Random(f"{seed} {name}"), set[str]()
        while len(seen) < size:
            if wording == "nmv-ls":
                unseen = name != "train"
                spec, form = silver.silver_spec(random, names=name if unseen else None, new_shape=unseen)
            else:
                shape = draw_shape(random, name, OPERATORS[Notation(notation)], largest)
                spec, form = Writer(random, name).write(shape, Notation(notation)), signature(shape)
            if spec not in seen:
                seen.add(spec)
                text = (
                    silver.silver_text(spec, lang)
                    if wording == "nmv-ls"
                    else explainer.explain(parse_rules(spec)[0]).text
                )
                yield Example(f"{name}-{len(seen)}", name, spec, text, language(lang).code, str(notation), form)
