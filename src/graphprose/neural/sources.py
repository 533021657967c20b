"""What a model is given for one piece of a paragraph."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from graphprose.facts import Paragraph
from graphprose.facts.kinds import Gender
from graphprose.lang import language
from graphprose.neural.delexicalisation import Words, placeholders
from graphprose.neural.fidelity import words_of
from graphprose.neural.folder import InputForm, Manifest
from graphprose.neural.linearise import linearise, plain_words, split_words
from graphprose.neural.standins import StandIns

_FIDELITY = language().fidelity
_MARKS = {Gender.MALE: "he", Gender.FEMALE: "she"}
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
    facts = linearise((said.fact for said in draft.facts), draft.names)
    source = {"draft": draft.text, "triples": facts, "both": f"{draft.text} Facts: {facts}"}[form]
    return marked(source, draft.text if target is None else target)


def marked(source: str, text: str) -> str:
    """`source` after the gendered pronouns that `text` has."""
    words = words_of(text)
    return "".join(f"({name}) " for gender, name in _MARKS.items() if _FIDELITY.PRONOUNS[gender] & words) + source
