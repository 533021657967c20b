"""What a model is given for one piece of a paragraph."""

from graphprose.facts import Paragraph
from graphprose.lang.en.fidelity import FEMININE, MASCULINE
from graphprose.neural.fidelity import words_of
from graphprose.neural.folder import InputForm
from graphprose.neural.linearise import linearise


def source_text(draft: Paragraph, form: InputForm, target: str | None = None) -> str:
    """The draft, its facts or both, after the gendered pronouns that the text may use.

    In training those are the ones that `target` has, and in use the ones that the draft has. So the model learns from
    people's texts, pronouns and all, and yet guesses nobody's gender.
    """
    words = words_of(draft.text if target is None else target)
    pronouns = "".join(f"({name}) " for name, forms in (("he", MASCULINE), ("she", FEMININE)) if forms & words)
    facts = linearise((said.fact for said in draft.facts), draft.names)
    return pronouns + {"draft": draft.text, "triples": facts, "both": f"{draft.text} Facts: {facts}"}[form]


def unlicensed_pronouns(draft: Paragraph) -> frozenset[str]:
    """The model is kept from writing these, so that its candidates are not spent on what the guard must refuse."""
    words = words_of(draft.text)
    return frozenset(form for forms in (MASCULINE, FEMININE) if not forms & words for form in forms)
