"""Where a paragraph's text names other things, so that those words can be links."""

import re
from collections import defaultdict

from graphprose.facts import Entity, Paragraph, Span

_SPARE = 20
"""How much longer than a name its span may be and still be only that name, with an article or in another form."""


def links_in(paragraph: Paragraph) -> list[tuple[Span, str]]:
    """Spans that do not overlap, in order, each with the term that it names."""
    named: dict[Span, dict[str, str]] = defaultdict(dict)
    for said in paragraph.facts:
        value = said.fact.object
        if type(value) is Entity and not value.blank and value.term != paragraph.id and value.term in paragraph.names:
            named[said.span][value.term] = paragraph.names[value.term]
    found = []
    for (start, end), names in named.items():
        for term, name in names.items():
            # The facts of one pattern or axiom share a span, in which each name has to be found.
            if len(names) == 1 and end - start <= len(name) + _SPARE:
                found.append(((start, end), term))
            elif inside := re.search(rf"(?<!\w){re.escape(name)}\w*", paragraph.text[start:end], re.IGNORECASE):
                found.append(((start + inside.start(), start + inside.end()), term))
    links: list[tuple[Span, str]] = []
    # A given name or a family name may be a thing too, and is said within the subject's own name.
    own = paragraph.names.get(paragraph.id, "")
    taken = len(own) if paragraph.text.startswith(own) else 0
    for span, term in sorted(found, key=lambda each: (each[0][0], -each[0][1], each[1])):
        if taken <= span[0] < span[1]:
            links.append((span, term))
            taken = span[1]
    return links
