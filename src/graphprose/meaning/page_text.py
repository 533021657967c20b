"""The parser that collects the text of some markup."""

from collections.abc import Mapping, Set
from html.parser import HTMLParser

# What is struck out has been taken back.
_UNSEEN = frozenset(["script", "style", "head", "template", "del", "s", "strike"])
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


class PageText(HTMLParser):
    """The tags in `joined` do not part words, and those in `separators` stand for a punctuation mark."""

    def __init__(self, joined: Set[str], separators: Mapping[str, str]) -> None:
        super().__init__()
        self._joined, self._separators = joined, separators
        self.pieces: list[str] = []
        self._hidden_by = self._mark = ""
        self._apart = self._raised = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._hidden_by = self._hidden_by or (tag if tag in _UNSEEN else "")
        self._raised = tag == "sup" or self._raised
        self._part(tag)

    def handle_endtag(self, tag: str) -> None:
        self._hidden_by = "" if tag == self._hidden_by else self._hidden_by
        self._raised = tag != "sup" and self._raised
        self._part(tag)

    def _part(self, tag: str) -> None:
        self._apart = self._apart or tag not in self._joined
        self._mark = max(self._mark, self._separators.get(tag, ""), key=["", ",", ":", ";", "."].index)

    def handle_data(self, data: str) -> None:
        if self._hidden_by or not data.strip():
            self._apart = self._apart or not self._hidden_by
            return
        if self.pieces and self._apart:
            last = self.pieces[-1] = self.pieces[-1].rstrip()
            self.pieces.append(" " if last[-1] in ".,;:!?" else f"{self._mark} ")
        # 10<sup>3</sup> is not 103.
        self.pieces.append(data.translate(_RAISED) if self._raised else data)
        self._apart, self._mark = False, ""
