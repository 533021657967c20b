"""Text as tokens, and tokens as numbers."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

PADDING, UNKNOWN, START, END = range(4)
_SPECIALS = ("<pad>", "<unk>", "<s>", "</s>")
_TOKEN = re.compile(r"(\w+)|\S")


def tokens_of(text: str) -> list[str]:
    """Each word and each mark. A mark keeps the spaces around it, so that `text_of` can put the text back."""
    text = f" {' '.join(text.split())} "

    def space(at: int) -> str:
        return " " * (text[at] == " ")

    return [found[1] or space(found.start() - 1) + found[0] + space(found.end()) for found in _TOKEN.finditer(text)]


def text_of(tokens: Iterable[str]) -> str:
    parts, after_word = [], False
    for token in tokens:
        is_word = token[0].isalnum() or token[0] == "_"
        parts.append(" " * (is_word and after_word) + token)
        after_word = is_word
    return " ".join("".join(parts).split())


class TokenVocabulary:
    def __init__(self, tokens: Sequence[str]) -> None:
        self.tokens = tokens
        self.ids: Mapping[str, int] = {token: number for number, token in enumerate(tokens)}

    @classmethod
    def of(cls, texts: Iterable[Sequence[str]], min_count: int) -> "TokenVocabulary":
        counts = Counter(token for tokens in texts for token in tokens)
        return cls([*_SPECIALS, *(token for token, count in counts.most_common() if count >= min_count)])

    def __len__(self) -> int:
        return len(self.tokens)

    @property
    def words(self) -> list[str]:
        """The tokens that a file of embeddings could have."""
        return list(self.tokens[len(_SPECIALS) :])


class Encoded(NamedTuple):
    """An input, with its own additions to the output vocabulary: the dynamic dictionary of See et al. (2017)."""

    source: list[int]
    copies: list[int]
    """For each input token, the output token that copying it gives."""
    extras: Mapping[str, int]


class Codec(NamedTuple):
    source: TokenVocabulary
    target: TokenVocabulary
    copy: bool

    def encode(self, tokens: Sequence[str], hidden: frozenset[str] = frozenset()) -> Encoded:
        """`hidden` tokens are treated as unknown, so that they can only be copied."""
        new = dict.fromkeys(token for token in tokens if token in hidden or token not in self.target.ids)
        extras = {token: len(self.target) + at for at, token in enumerate(new)} if self.copy else {}
        source = [UNKNOWN if token in hidden else self.source.ids.get(token, UNKNOWN) for token in tokens]
        return Encoded([*source, END], self.encode_target(tokens, extras), extras)

    def encode_target(self, tokens: Sequence[str], extras: Mapping[str, int]) -> list[int]:
        return [*(extras.get(token) or self.target.ids.get(token, UNKNOWN) for token in tokens), END]

    def decode(self, ids: Sequence[int], encoded: Encoded) -> str:
        known, extras = self.target.tokens, list(encoded.extras)
        return text_of(known[number] if number < len(known) else extras[number - len(known)] for number in ids)
