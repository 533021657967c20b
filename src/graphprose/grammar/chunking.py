"""A paragraph's sentences as passages of a limited size, each of which can be read alone."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from graphprose.facts import Span
from graphprose.facts.tracing import resolve, retraced, untraced
from graphprose.facts.values import Name
from graphprose.lang.realiser import Realiser
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.messages import Account
from graphprose.planning.grouping import PARAGRAPH, Style
from graphprose.planning.planner import plan
from graphprose.planning.plans import SentencePlan

_QUOTATION_MARKS = '"“”„«»'
# A stop after a short word may close an abbreviation.
_SENTENCE_END = lazy_pattern(r"""(?<=[\w)"”]{4}[.!?])\s(?![a-z])|(?<=[.!?]["”)])\s(?![a-z])|(?<=[。！？])""")
_SPACE = lazy_pattern(r"\s")
# Shorter pieces of a text would be no use to anyone, whatever the limit.
LEAST_ROOM = 20
LONGEST_NAME = 120


def chunks_of(account: Account, realiser: Realiser, max_chars: int) -> tuple[list[str], tuple[int, ...]]:
    """The traced chunks, and the facts that their pronouns state."""
    style = Style(length=min(PARAGRAPH.length, max_chars // 2), room=max(max_chars // 2, max_chars - 120))
    planned = plan(account, realiser, style)
    root = planned.sentences[0].subject.referent if planned.sentences and account.focus else None

    names = {at for at, value in enumerate(account.values) if type(value) is Name and not value.literal}
    names.update(at for referent in account.messages for at in referent.naming)

    def opening(sentence: SentencePlan) -> str:
        text = realiser.realise(planned.standing_alone(sentence))
        if root is None or sentence.subject.referent is root:
            return text
        return realiser.headed(planned.references.in_full(root), text)

    def within_limit(passage: str, sentence: SentencePlan) -> list[str]:
        about = root or sentence.subject.referent
        if about is None or len(untraced(passage)) <= max_chars:
            return [passage]
        heading = realiser.headed(planned.references.in_full(about), "")
        return list(_split(passage, heading, max_chars, names))

    def packed(sentences: list[SentencePlan]) -> list[tuple[str, SentencePlan]]:
        return cut(sentences, realiser, opening, lambda text: len(untraced(text)) + 1, max_chars + 1)

    passages: list[tuple[str, SentencePlan]] = []
    for paragraph in by_paragraph(planned.sentences):
        # A paragraph joins the chunk before it only if all of it fits there.
        whole = " ".join([passages[-1][0], *map(realiser.realise, paragraph)]) if passages else ""
        if whole and len(untraced(whole)) <= max_chars:
            passages[-1] = whole, passages[-1][1]
        else:
            passages += packed(paragraph)
    return [chunk for each in passages for chunk in within_limit(*each)] or [""], planned.by_pronoun


def by_paragraph(sentences: list[SentencePlan]) -> list[list[SentencePlan]]:
    starts = [0, *(at for at, each in enumerate(sentences) if each.opens_paragraph), len(sentences)]
    return [sentences[start:end] for start, end in pairwise(starts)]


def cut(
    sentences: list[SentencePlan],
    realiser: Realiser,
    opening: Callable[[SentencePlan], str],
    size: Callable[[str], int],
    most: int,
) -> list[tuple[str, SentencePlan]]:
    """Passages of whole sentences, each with its first. One that is larger than `most` has no other."""
    passages: list[tuple[list[str], SentencePlan]] = []
    filled = 0
    for sentence in sentences:
        text = realiser.realise(sentence)
        filled += size(text)
        if not passages or filled > most:
            text = opening(sentence)
            filled = size(text)
            passages.append(([], sentence))
        passages[-1][0].append(text)
    return [(" ".join(texts), first) for texts, first in passages]


def _split(sentence: str, heading: str, max_chars: int, names: set[int]) -> Iterator[str]:
    """Cut inside its long literals only. Each piece closes its quotation, and the next opens it again."""
    text, spans = resolve(sentence)
    named = {span for at, span in spans.items() if at in names}
    literals = sorted({span for span in spans.values() if _is_long(text, span, span in named)})
    start, before = 0, ""
    while len(text) - start > (room := max(max_chars - len(before), LEAST_ROOM)):
        # One character is kept for the closing quotation mark.
        limit = start + room - 1
        ahead = [span for span in literals if span[1] > start + 1]
        if not ahead:
            break
        first, last = next((span for span in reversed(ahead) if span[0] + LEAST_ROOM // 2 < limit), ahead[0])
        low = max(start, first) + 1
        end, following = _break(text, low, min(max(limit, low + LEAST_ROOM // 2), last - 1), limit < last)
        if end is None:
            literals.remove((first, last))
            continue
        opens, closes = _quotation_marks(text, (first, last))
        yield before + retraced(text, spans, start, end) + closes
        start, before = following, heading + opens
    yield before + retraced(text, spans, start, len(text))


def _quotation_marks(text: str, span: Span) -> tuple[str, str]:
    marks = text[span[0] - 1 : span[0]], text[span[1] : span[1] + 1]
    return marks if all(mark and mark in _QUOTATION_MARKS for mark in marks) else ("", "")


def _is_long(text: str, span: Span, is_name: bool) -> bool:
    """A name or a date is never cut, and only its length shows that an unquoted value is neither."""
    return span[1] - span[0] > (LEAST_ROOM if any(_quotation_marks(text, span)) and not is_name else LONGEST_NAME)


def _break(text: str, low: int, high: int, must: bool) -> tuple[int | None, int]:
    """Where a piece ends and the next starts: after the last sentence that fits, or else the last word."""
    for pattern in (_SENTENCE_END, _SPACE):
        if found := [each for each in pattern.finditer(text, low, high + 2) if each.start() <= high]:
            return found[-1].span()
    return (high, high) if must and high >= low else (None, 0)
