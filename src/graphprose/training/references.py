"""People's texts, made fit to teach a model that the guard will hold to its draft."""

import re
from collections.abc import Sequence
from functools import cache
from statistics import fmean

from graphprose.grammar.drafts import Draft
from graphprose.lang import language
from graphprose.neural.fidelity import GENDERED, words_of
from graphprose.neural.inspection import Inspector
from graphprose.neural.standins import without_accents

_FIDELITY = language().fidelity
_KINDS, _FILLERS = _FIDELITY.listed("training", "kinds"), _FIDELITY.listed("training", "fillers")
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_APPOSITIVE = _FIDELITY.pattern("training", "appositive")
_METRE_WORDS, _METRES = _FIDELITY.listed("training", "metres"), _FIDELITY.pattern("training", "metres_after_number")
_PRONOUN_FAULTS = {f"it adds {word!r}" for word in GENDERED}


def faithful(references: Sequence[str], draft: Draft) -> list[str]:
    """The texts that the guard's rules pass once mended. Pronouns are no fault: the model's input declares them."""
    inspector = Inspector(draft)
    unsaid = _KINDS - words_of(draft.text)
    mended = dict.fromkeys(_mended(text, draft) for text in references)
    return [
        text
        for text in mended
        if not unsaid & words_of(text) and _PRONOUN_FAULTS.issuperset(inspector.inspect(text).faults)
    ]


def most_typical(texts: Sequence[str], references: Sequence[str], limit: int) -> list[str]:
    """The texts that share most with the entry's references, which leaves out oddities and slips."""
    if len(texts) <= limit:
        return list(texts)
    grams = cache(_grams)

    def agreement(text: str) -> float:
        return fmean(len(grams(text) & grams(other)) / len(grams(text) | grams(other)) for other in references)

    return sorted(texts, key=agreement, reverse=True)[:limit]


def _grams(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+|\S", text)
    return {tuple(words[at : at + size]) for size in (1, 2, 3) for at in range(len(words) - size + 1)}


def _mended(text: str, draft: Draft) -> str:
    """With the draft's accents and dates, a full stop, and no filler, unit or "the city of" that it lacks."""
    for word in re.findall(r"\w+", draft.text):
        if not word.isascii() and (plain := without_accents(word)) and plain not in draft.text:
            text = re.sub(rf"\b{re.escape(plain)}\b", word, text)
    for said in draft.facts:
        if _ISO_DATE.fullmatch(date := said.fact.object.term.strip('"')):
            text = text.replace(date, draft.text[slice(*said.span)])
    said_words = words_of(draft.text)
    for filler in sorted(_FILLERS - said_words):
        text = _FIDELITY.without_filler(text, filler)
    if not _METRE_WORDS & said_words:
        text = _METRES.sub("", text)
    unsaid = _KINDS - said_words
    text = _APPOSITIVE.sub(lambda found: "" if words_of(found[1]) & unsaid and found[1].islower() else found[0], text)
    text = re.sub(r" +(?=[.,](?: |$))", "", text.strip())
    return text[:1].upper() + text[1:] + ("." if text[-1:].isalnum() else "")
