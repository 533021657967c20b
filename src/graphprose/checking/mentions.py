"""A text as sentences of tokens for a language's parser: its words, its signs, and one token for each mention."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from graphprose.checking.words import LISTS, NUMBER, Run, Words
from graphprose.facts import Span
from graphprose.lang.parsing import Things, Token

_MARKUP = re.compile(
    r"""^[ \t]*(?:\d{1,3}[.)]|[-*+•>]|\#{1,6})[ \t]+  # list items, quotations and headings
    | \[\^?\d{1,3}(?:[,–-]\ ?\d{1,3})*\] | 【[^】\n]{1,40}】  # citation marks
    | \[(?=[^\]\n]{1,200}\]\() | \]\([^)\s]*\)  # links
    | [*`]+ | (?<!\w)_+ | _+(?!\w)""",
    re.VERBOSE | re.MULTILINE,
)
_NEW_LINE = re.compile(r"\n(?:[ \t]*\n|[ \t]*(?:\d{1,3}[.)]|[-*+•>#])|(?=[^\n]{1,60}:))|(?<=:)[ \t*]*\n|^#.*\n", re.M)
_SIGN = re.compile(r"[^\s\"“”‘]")
_STOPS, _APOSTROPHES, _DASHES = ".!", "'’", "-‐‑"
_NOTHING: Things = frozenset()


class Mention(NamedTuple):
    span: Span
    """With its unit and its sign."""
    thing: int


class Sentence(NamedTuple):
    tokens: list[Token]
    spans: list[Span]

    @property
    def span(self) -> Span:
        return self.spans[0][0], self.spans[-1][1]


def without_markup(text: str) -> str:
    """Spaces stand for Markdown, list numbers and citation marks, so that every word keeps its place."""
    return _MARKUP.sub(lambda mark: " " * len(mark[0]), text)


def sentences_of(words: Words, bare: str, mentions: Sequence[Mention]) -> Iterator[Sentence]:
    """`bare` is the text without its markup."""
    breaks = {line.start() + line[0].index("\n") for line in _NEW_LINE.finditer(words.text)}
    sentence, position = Sentence([], []), 0
    for (start, end), token in (*_tokens(words, bare, mentions), ((len(bare), len(bare)), Token(""))):
        gap = bare[position:start]
        is_stop = "\n" in gap and not breaks.isdisjoint(range(position, start))
        if gap != " ":
            for sign in _SIGN.finditer(gap):
                mark, rest = sign[0], gap[sign.end() :]
                if mark in _STOPS:
                    # The stop of "Inc." is followed by a comma or a small letter.
                    goes_on = any(map(rest.__contains__, ",;'’(")) or (bare[start:end].islower() and not token.things)
                    is_stop = is_stop or not goes_on
                elif mark in _APOSTROPHES and len(gap) == 1 and not token.things:
                    token = Token("'" + token.word)
                elif not _is_idle(mark, gap, sign.start(), bare[position - 1 : position]):
                    sentence.tokens.append(Token("'" if mark in _APOSTROPHES else mark))
                    sentence.spans.append((position + sign.start(), position + sign.end()))
        if sentence.tokens and (is_stop or not token.word):
            yield sentence
            sentence = Sentence([], [])
        if token.word:
            sentence.tokens.append(token)
            sentence.spans.append((start, end))
        position = end


def _is_idle(mark: str, gap: str, at: int, before: str) -> bool:
    """A hyphen within a word, or a quotation mark that cannot be the apostrophe of a plural."""
    if mark in _APOSTROPHES:
        return not (before == "s" and not at) and not gap.startswith(".")
    return mark in _DASHES and len(gap) == 1


def _tokens(words: Words, bare: str, mentions: Sequence[Mention]) -> Iterator[tuple[Span, Token]]:
    """Of mentions that overlap, the earlier and longer one wins."""
    things: dict[Span, set[int]] = defaultdict(set)
    for span, thing in mentions:
        things[span].add(thing)
    outer: dict[Span, set[int]] = {}
    latest = (0, 0)
    for span in sorted(things, key=lambda span: (span[0], -span[1])):
        if span[0] >= latest[1] and not bare[slice(*span)].isspace():
            outer[latest := span] = set()
        elif span[1] <= latest[1]:
            outer[latest] |= things[span]
    index = 0
    for span, inner in (*outer.items(), ((len(bare), len(bare)), set[int]())):
        run = words.run(span)
        for at in range(index, run[0]):
            if not bare[words.starts[at]].isspace():
                yield words.span((at, at + 1)), Token(_spelt(words, (at, at + 1)))
        if span in things:
            yield span, Token(_spelt(words, run), frozenset(things[span]), frozenset(inner) or _NOTHING)
        index = run[1]


def _spelt(words: Words, run: Run) -> str:
    return " ".join(words.word(at).lower() if words.keys[at][0] == NUMBER else words.keys[at] for at in range(*run))


def short_mentions(words: Words, names: Mapping[int, str], taken: Mapping[int, Run]) -> Iterator[Mention]:
    """A subject's first or last word, where no other subject has that word: "Lovelace"."""
    owners: dict[str, set[int]] = defaultdict(set)
    ends: set[tuple[str, int]] = set()
    for thing, name in names.items():
        keys = Words(re.split(r"[,(]", name)[0]).keys
        ends.update((key, thing) for key in keys[:1] + keys[-1:])
        for key in keys:
            owners[key].add(thing)
    for key, thing in ends:
        if len(owners[key]) == 1 and key not in LISTS.function and key not in LISTS.ordinary:
            for index in words.positions.get(key, ()):
                if index not in taken and words.word(index)[0].isupper():
                    yield Mention(words.span((index, index + 1)), thing)
