"""Pieces back into one paragraph."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from graphprose.facts import Paragraph, Said
from graphprose.grammar.drafts import Draft
from graphprose.lang import language

_BOUNDARIES, _FIDELITY = language().boundaries, language().fidelity
_JOINERS = _FIDELITY.listed("sentences", "joiners")


class Part(NamedTuple):
    draft: Draft
    written: Paragraph
    """The model's text, or else the draft again."""


def joined(whole: Paragraph, parts: Sequence[Part]) -> Paragraph:
    """`whole` is the grammar's own paragraph, which the drafts were cut from."""
    engines = {part.written.engine for part in parts}
    if "neural" not in engines:
        return whole
    texts: list[str] = []
    facts: list[Said] = []
    breaks: list[int] = []
    for before, part in zip([None, *parts], parts, strict=False):
        text = _in_context(part, before) if before else part.written.text
        start = sum(len(each) + 1 for each in texts)
        breaks += [start] * part.draft.opens_paragraph
        shift = start + len(text) - len(part.written.text)
        facts += [Said(said.fact, (said.span[0] + shift, said.span[1] + shift)) for said in part.written.facts]
        texts.append(text)
    skipped = list(
        dict.fromkeys(each for paragraph in (whole, *(p.written for p in parts)) for each in paragraph.skipped)
    )
    engine = "neural" if len(engines) == 1 else "mixed"
    return replace(
        whole, text=" ".join(texts), engine=engine, facts=facts, skipped=skipped, breaks=breaks or whole.breaks
    )


def _in_context(part: Part, before: Part) -> str:
    """A piece opens with a full name so as to stand alone. Where it is safe, put back the grammar's "It" or "Her"."""
    text = part.written.text
    named, short = _openings(part.draft)
    if not short or not text.startswith(f"{named} ") or any(said.span[0] < len(named) for said in part.written.facts):
        return text
    if text == part.draft.text and before.written.text == before.draft.text:
        return part.draft.in_context
    # The model may have made a longer name of it, or turned the sentence before towards something else.
    rest = text[len(named) :]
    first_word = _FIDELITY.without_possessive(named.split()[0])
    same_topic = _last_opening(before.written) in (_last_opening(before.draft), first_word)
    return short + rest if same_topic and rest[1:2].islower() and rest.split()[0] not in _JOINERS else text


def _openings(draft: Draft) -> tuple[str, str]:
    """The words by which a piece differs from the same sentences in the whole paragraph."""
    named, short = draft.text.split(), draft.in_context.split()
    while len(named) > 1 and len(short) > 1 and named[-1] == short[-1]:
        del named[-1], short[-1]
    return " ".join(named), " ".join(short)


def _last_opening(paragraph: Paragraph) -> str:
    start, _ = _BOUNDARIES.sentences(paragraph.text, [said.span for said in paragraph.facts])[-1]
    return _FIDELITY.opening(paragraph.text[start:])
