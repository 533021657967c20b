"""A graph's predicates and classes: as a list to read, and as a lexicon to edit."""

import json
from collections.abc import Iterator, Sequence
from textwrap import shorten

from graphprose.facts.labels import ENGLISH
from graphprose.grammar.lexicon_file import FORMAT
from graphprose.grammar.survey import DraftFrame, Origin, Term
from graphprose.printable import one_line

_LONGEST_EXAMPLE = 200
_URGENCY = {Origin.QUOTED: 0, Origin.GUESS: 1}
_HEADING = f"""\
# A lexicon for graphprose. Every entry is a comment, so this file changes nothing until you edit it.
# To word a term yourself, remove the # before its entry, change the words, and pass this file with --lexicon.
# {{s}} is the subject and {{o}} the object. The guesses come first. docs/lexicon.md describes the rest.
format = {FORMAT}
"""


def listing(predicates: Sequence[Term], classes: Sequence[Term]) -> str:
    width = max((len(f"{term.count:,}") for term in (*predicates, *classes)), default=0)
    sections = []
    for heading, terms in (("Predicates", predicates), ("Classes", classes)):
        lines = [
            f"  {term.count:>{width},}  {term.origin:8}  {one_line(term.term)}\n{'':{width + 14}}{_example(term)}\n"
            + (f"{'':{width + 14}}{_review(term.draft)}\n" if term.draft else "")
            for term in terms
        ]
        sections += ["".join([f"{heading}\n", *lines])] if terms else []
    return "\n".join(sections)


def starter(predicates: Sequence[Term], classes: Sequence[Term], lang: str) -> str:
    of = "" if lang == ENGLISH else f"{lang}."
    return "".join([_HEADING, f"\n[{of}frames]\n", *_entries(predicates), f"\n[{of}classes]\n", *_entries(classes)])


def _entries(terms: Sequence[Term]) -> Iterator[str]:
    # TOML refuses a key that comes twice.
    unique = {term.key: term for term in reversed(terms) if term.key and term.wording}
    for term in sorted(unique.values(), key=lambda each: (_URGENCY.get(each.origin, 2), -each.count, each.key)):
        key, yes, no = (
            json.dumps(one_line(each), ensure_ascii=False) for each in (term.key, term.wording, term.denial)
        )
        wording = f"{{ yes = {yes}, no = {no} }}" if term.denial else yes
        review = f"## {_review(term.draft)}\n" if term.draft else ""
        if term.draft and not term.draft.fault:
            wording = json.dumps(term.draft.frame, ensure_ascii=False)
        yield f"\n## {term.count:,}, {term.origin}: {_example(term)}\n{review}# {key} = {wording}\n"


def _review(draft: DraftFrame) -> str:
    if draft.fault:
        return f"The model's draft was refused: {_short(draft.fault)}"
    return f"REVIEW the model's draft, which says: {_short(draft.example)}"


def _example(term: Term) -> str:
    if not term.example:
        return f"(skipped: {one_line(term.skipped)})" if term.skipped else "(no sentence of its own)"
    return _short(term.example)


def _short(text: str) -> str:
    return shorten(one_line(text), _LONGEST_EXAMPLE, placeholder=" ...")
