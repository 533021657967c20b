"""A rule's items laid out as one line of prose or as an indented list."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from graphprose.lang import Language
from graphprose.linkspec.rule import Closeness, Combined, Group, Node, Rule, Test
from graphprose.linkspec.wording import notes
from graphprose.linkspec.wording.outline import Item, Outliner
from graphprose.logic.outline import bulleted, numbered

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
        colon, separator = layout["colon"], layout["separator"]

        def lay_out(text: str, items: Sequence[Item]) -> str:
            return numbered(text, items, colon, separator) + "." if self.one_line else bulleted(text, items, colon)

        passages = [lay_out(each.text, each.items) if each.items else each.text for each in self.conditions]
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
