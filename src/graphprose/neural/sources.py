"""What a model is given for one piece of a paragraph."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphprose.facts import Paragraph
from graphprose.lang import language
from graphprose.neural.delexicalisation import Words, placeholders
from graphprose.neural.fidelity import words_of
from graphprose.neural.folder import InputForm, Manifest
from graphprose.neural.linearise import linearise, plain_words, split_words
from graphprose.neural.standins import StandIns

_FIDELITY = language().fidelity
BARE_FORMS = ("plain", "delexicalised")
"""The inputs that hold the facts and nothing from the grammar."""


class Prompt(NamedTuple):
    source: str
    names: StandIns = StandIns({})
    """What hides the names in a training text, and restores them in the model's."""


def prompt(draft: Paragraph, manifest: Manifest) -> Prompt:
    if manifest.input in BARE_FORMS:
        triples = [plain_words(said.fact, draft.names) for said in draft.facts]
        return bare_prompt(triples, manifest.input, manifest.categories)
    return Prompt(source_text(draft, manifest.input))


def bare_prompt(triples: Sequence[Words], form: InputForm, categories: Mapping[str, str], text: str = "") -> Prompt:
    if form == "plain":
        return Prompt(" ; ".join(map(" | ".join, triples)))
    names = placeholders(triples, categories, text)
    hidden = (f"{names.hide(subject)} | {split_words(role)} | {names.hide(value)}" for subject, role, value in triples)
    return Prompt(" ; ".join(hidden), names)


def source_text(draft: Paragraph, form: InputForm, target: str | None = None) -> str:
    """The draft, its facts or both, after the gendered pronouns that the text may use.

    In training those are the ones that `target` has, and in use the ones that the draft has. So the model learns from
    people's texts, pronouns and all, and yet guesses nobody's gender.
    """
    words = words_of(draft.text if target is None else target)
    pronouns = "".join(
        f"({name}) " for name, forms in (("he", _FIDELITY.MASCULINE), ("she", _FIDELITY.FEMININE)) if forms & words
    )
    facts = linearise((said.fact for said in draft.facts), draft.names)
    return pronouns + {"draft": draft.text, "triples": facts, "both": f"{draft.text} Facts: {facts}"}[form]


def unlicensed_pronouns(draft: Paragraph) -> frozenset[str]:
    """The model is kept from writing these, so that its candidates are not spent on what the guard must refuse."""
    words = words_of(draft.text)
    return frozenset(form for forms in (_FIDELITY.MASCULINE, _FIDELITY.FEMININE) if not forms & words for form in forms)
