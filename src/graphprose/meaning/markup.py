"""The text that a browser would show for HTML, XML and character references."""

import re
from html import unescape
from html.entities import html5
from html.parser import HTMLParser

_INLINE = "a abbr b bdi big cite code del dfn em font i ins kbd mark q s samp small span strike strong sub sup tt u var"
_BLOCKS = "article blockquote body caption div dl figcaption h1 h2 h3 h4 h5 h6 html ol p pre section table ul"
_JOINED = frozenset(_INLINE.split())
_SEPARATORS = {
    **dict.fromkeys(_BLOCKS.split(), "."),
    **dict.fromkeys(["li", "tr", "dd"], ";"),
    **dict.fromkeys(["td", "th"], ","),
    "dt": ":",
}
# What is struck out has been taken back.
_UNSEEN = frozenset(["script", "style", "head", "template", "del", "s", "strike"])
_KNOWN = "|".join([*_JOINED, *_SEPARATORS])
_TAG = re.compile(rf"<(/?)({_KNOWN})(?:\s[^<>]*)?>|<br\s*/?>", re.IGNORECASE)
# `html.unescape` also takes names with no semicolon, and would spoil "?a=1&copy=2".
_REFERENCE = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,30}));")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")


def is_html(text: str) -> bool:
    """A lone tag is being talked about, whereas one that is closed is being used."""
    opened = set()
    for slash, name in (tag.groups("") for tag in _TAG.finditer(text.lower())):
        if not name or (slash and name in opened):
            return True
        opened.add(name)
    return False


def shown(text: str) -> str:
    """A string with no datatype, without what it may have brought from a web page."""
    if "&" in text and not is_html(text):
        text = _REFERENCE.sub(lambda found: unescape(found[0]) if _is_defined(found[1]) else found[0], text)
    return text_of(text) if "<" in text and is_html(text) else text


def _is_defined(name: str | None) -> bool:
    return name is None or f"{name};" in html5


def text_of(markup: str) -> str:
    page = _Page()
    # In HTML a CDATA section is a comment, but in XML it is text.
    page.feed(markup.replace("<![CDATA[", "").replace("]]>", "").replace("<![", "&lt;!["))
    page.close()
    return "".join(page.pieces)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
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
        self._apart = self._apart or tag not in _JOINED
        self._mark = max(self._mark, _SEPARATORS.get(tag, ""), key=["", ",", ":", ";", "."].index)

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
