"""The text that a browser would show for HTML, XML and character references."""

import re
from html import unescape
from html.entities import html5

from graphprose.lazy_patterns import lazy_pattern

_INLINE = "a abbr b bdi big cite code del dfn em font i ins kbd mark q s samp small span strike strong sub sup tt u var"
_BLOCKS = "article blockquote body caption div dl figcaption h1 h2 h3 h4 h5 h6 html ol p pre section table ul"
_JOINED = frozenset(_INLINE.split())
_SEPARATORS = {
    **dict.fromkeys(_BLOCKS.split(), "."),
    **dict.fromkeys(["li", "tr", "dd"], ";"),
    **dict.fromkeys(["td", "th"], ","),
    "dt": ":",
}
_KNOWN = "|".join([*_JOINED, *_SEPARATORS])
_TAG = lazy_pattern(rf"<(/?)({_KNOWN})(?:\s[^<>]*)?>|<br\s*/?>", re.IGNORECASE)
# `html.unescape` also takes names with no semicolon, and would spoil "?a=1&copy=2".
_REFERENCE = lazy_pattern(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,30}));")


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
    # Imported on use, since few graphs have markup and the parser is slow to load.
    from graphprose.meaning.page_text import PageText

    page = PageText(_JOINED, _SEPARATORS)
    # In HTML a CDATA section is a comment, but in XML it is text.
    page.feed(markup.replace("<![CDATA[", "").replace("]]>", "").replace("<![", "&lt;!["))
    page.close()
    return "".join(page.pieces)
