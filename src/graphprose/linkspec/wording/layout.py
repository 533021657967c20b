"""A rule's items laid out as one line of prose or as an indented list."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from msgspec import Struct

from graphprose.lang import Language
from graphprose.linkspec.rule import Closeness, Combined, Group, Node, Rule, Test
from graphprose.linkspec.wording import notes
from graphprose.linkspec.wording.outline import Item, Outliner

# A sentence with more clauses or characters than this reads worse than a list.
_MOST_CLAUSES, _LONGEST_SENTENCE = 2, 280


class Style(StrEnum):
    AUTO = "auto"
    PROSE = "prose"
    LIST = "list"


class Passage(Struct, gc=False):
    """A sentence, and the items that it introduces if it is a heading."""

    text: str
    items: Sequence[Item] = ()


class Text(Struct, gc=False):
    conditions: list[Passage]
    """When a pair is linked, and then when it is reviewed."""
    notes: list[str]
    one_line: bool

    def render(self, language: Language) -> str:
        layout = language.link_words["layout"]
        lay_out = _numbered if self.one_line else _bulleted
        passages = [lay_out(passage, layout) if passage.items else passage.text for passage in self.conditions]
        return (" " if self.one_line else "\n").join([*passages, *self.notes])


def text_of(
    rule: Rule, language: Language, style: Style = Style.AUTO, *, merge: bool = True, apart: bool = False
) -> Text:
    outliner = Outliner(rule, language, merge=merge, apart=apart)
    if rule.condition is None:
        conditions = [Passage(sentence) for sentence in notes.without_rule(rule, language)]
    else:
        conditions = [passage_of(lead_of(rule.condition), rule.condition, outliner, language, style)]
    if rule.review:
        conditions.append(passage_of("review", rule.review, outliner, language, style))
    return Text(conditions, notes.notes(rule, outliner.values, language), style is Style.PROSE)


def lead_of(node: Node) -> str:
    """A rule with no threshold only scores."""
    return (
        "scored" if isinstance(node, Closeness) or (isinstance(node, Combined) and node.minimum is None) else "linked"
    )


def passage_of(lead: str, node: Node, outliner: Outliner, language: Language, style: Style) -> Passage:
    opening = language.link_words["layout"][lead]
    if style is not Style.LIST and isinstance(node, Group) and (flat := _flat(node, outliner, language)):
        sentence, clauses = flat
        if style is Style.PROSE or (clauses <= _MOST_CLAUSES and len(sentence) <= _LONGEST_SENTENCE):
            return Passage(opening.format(sentence) + ".")
    root = outliner.item(node, subordinate=True)
    return Passage(opening.format(root.text) + ("" if root.children else "."), root.children)


def _flat(node: Group, outliner: Outliner, language: Language) -> tuple[str, int] | None:
    """The group as clauses joined by one conjunction, with at most one exception, if that shows its shape."""
    if node.operator not in ("all", "any"):
        return None
    *parts, last = node.parts
    exception = last.parts[0] if node.operator == "all" and _is_negation(last) and isinstance(last, Group) else None
    if exception is None:
        parts.append(last)
    if not all(map(_may_be_clause, [*parts, exception] if exception else parts)):
        return None
    items = outliner.parts(Group(node.operator, tuple(parts)), subordinate=True)
    unless = [outliner.item(exception, subordinate=True)] if exception else []
    if any(item.children for item in items + unless):
        return None
    sentence = language.link_words["layout"][node.operator].join(item.text for item in items)
    return sentence + "".join(language.link_words["layout"]["unless"] + item.text for item in unless), len(
        items + unless
    )


def _is_negation(node: Node) -> bool:
    return isinstance(node, Group) and node.operator == "not"


def _may_be_clause(node: Node) -> bool:
    if isinstance(node, Group) and node.operator in ("all", "any"):
        return all(isinstance(part, Test) for part in node.parts)
    return isinstance(node, Test)


def _walk(items: Sequence[Item], numbers: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Item]]:
    for number, item in enumerate(items, 1):
        yield (*numbers, number), item
        if item.children:
            yield from _walk(item.children, (*numbers, number))


def _bulleted(passage: Passage, layout: dict[str, str]) -> str:
    lines = (
        f"{'  ' * (len(numbers) - 1)}- {item.text}{layout['colon'] if item.children else ''}"
        for numbers, item in _walk(passage.items)
    )
    return "\n".join([passage.text + layout["colon"], *lines])


def _numbered(passage: Passage, layout: dict[str, str]) -> str:
    """Numbers such as (2.1) keep the grouping plain on one line, at any depth."""
    heading, separator = layout["colon"] + " ", layout["separator"]
    parts = (
        f"({'.'.join(map(str, numbers))}) {item.text}{heading if item.children else separator}"
        for numbers, item in _walk(passage.items)
    )
    return (passage.text + heading + "".join(parts)).removesuffix(separator) + "."
