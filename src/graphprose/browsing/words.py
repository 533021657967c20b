"""Words as a search compares them: without case, accents or punctuation."""

import unicodedata

import regex

_MARKS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Cyrillic}])\p{M}+")
# Chinese and Japanese put no spaces between words, so each sign counts as one.
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]|[[\p{L}\p{N}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}]]+", regex.V1
)
_SENTENCES = regex.compile(r".{60,}[\p{Ll}\d)]{3}\.(?= \p{Lu})")
_STRUCK = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_SHOWN, _BEFORE_MATCH = 200, 60


def words_in(text: str) -> list[str]:
    if text.isascii():
        return _WORD.findall(text.lower())
    return _WORD.findall(_MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_STRUCK))


def folded(text: str) -> str:
    return " ".join(words_in(text))


def shortened(text: str, most: int) -> str:
    """Cut between words, so that no number or name seems to end early."""
    return text if len(text) <= most else (text[:most].rpartition(" ")[0] or text[: most - 1]) + "…"


def excerpt(text: str, wanted: frozenset[str] = frozenset()) -> str:
    """The start of a text, or the part where one of the wanted words first occurs."""
    matches = (found.start() for found in _WORD.finditer(text) if folded(found[0]) in wanted)
    at = next(matches, 0) if wanted else 0
    if at < _SHOWN - _BEFORE_MATCH:
        sentences = len(text) > _SHOWN and _SENTENCES.match(text, 0, _SHOWN)
        return sentences[0] if sentences and sentences.end() > at else shortened(text, _SHOWN)
    return "…" + shortened(text[text.rfind(" ", 0, at - _BEFORE_MATCH) + 1 :], _SHOWN)
