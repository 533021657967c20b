"""A rule's condition as the line that a model reads.

The rules do what a small model cannot: thresholds are the effective ones, distances are worked out, and groups are
numbered. The model finds the words.
"""

import re
from collections.abc import Mapping

from graphprose.lang import language
from graphprose.linkspec.rule import UNLIMITED, Group, Node, Rule, Test, Value, leaves
from graphprose.linkspec.wording.layout import Style, Text, passage_of
from graphprose.linkspec.wording.outline import Item, Outliner
from graphprose.linkspec.wording.values import is_plain, words_of

MOST_CONDITIONS = 8
_PLAIN_NAME = re.compile(r"\w+(?: \w+)*")
_HEADINGS = {
    **{"all": "all", "all_of_two": "both", "any": "any", "any_of_two": "any", "one_of_two": "exactly one"},
    **{"not": "not", "not_after_when": "not", "not_all": "not all", "not_any": "none", "not_one": "both or neither"},
}


def is_linear(rule: Rule) -> bool:
    """Whether the line says all that the condition does, given a note on the preprocessing that its values share.

    Paths, scores and other preprocessing have no place in it.
    """
    if rule.condition is None or len(leaves(rule.condition)) > MOST_CONDITIONS or not _is_linear(rule.condition):
        return False
    comparisons = [leaf.comparison for leaf in leaves(rule.condition)]
    if any(map(Outliner(rule, language("en"), apart=True).values.has_own_preparation, comparisons)):
        return False
    sides = ({getattr(each, side).steps[0].term for each in comparisons} for side in ("source", "target"))
    return all(len(terms) == len(set(map(words_of, terms))) for terms in sides)


def linearise(rule: Rule, names: Mapping[str, str]) -> str:
    """`both: (1) jaro(title, label) 90%; (2) any: (2.1) exactmatch(zip); (2.2) levenshtein(city) max 2.`

    `names` has the word to show for each property.
    """
    assert rule.condition
    english = language("en")
    passage = passage_of("linked", rule.condition, _Notation(rule, names), english, Style.PROSE)
    return Text([passage], [], True).render(english).removeprefix(english.link_words["layout"]["linked"].format(""))


class _Notation(Outliner):
    """The outline of the rules' own text, with a call in place of each clause."""

    def __init__(self, rule: Rule, names: Mapping[str, str]) -> None:
        super().__init__(rule, language("en"))
        self._headings, self._names = _HEADINGS, names

    def _clause(self, node: Node, tests: list[Test], conjunction: str, subordinate: bool) -> Item:
        comparison = tests[0].comparison
        values = ", ".join(dict.fromkeys(map(self._value, (comparison.source, comparison.target))))
        calls = (
            f"{test.comparison.measure}{'' if at else f'({values})'}{_limit(test)}" for at, test in enumerate(tests)
        )
        return Item(node, f" {conjunction} ".join(calls))

    def _value(self, value: Value) -> str:
        return " or ".join(self._names[path.steps[0].term] for path in value.paths())


def _is_linear(node: Node) -> bool:
    if isinstance(node, Group):
        return all(map(_is_linear, node.parts))
    if not isinstance(node, Test) or node.limit == UNLIMITED or node.strict:
        return False
    comparison = node.comparison
    values = comparison.source, comparison.target
    plain = all(is_plain(v) and _PLAIN_NAME.fullmatch(words_of(v.steps[0].term)) for v in values)
    return plain and comparison.known and not (comparison.parameters or comparison.reverse)


def _limit(test: Test) -> str:
    if test.limit is None or test.comparison.scale == "relation":
        return " threshold" * (test.limit is None)
    english, rounded = language("en"), " rounded" * (test.places is not None)
    if test.comparison.rises:
        return f" {english.formats.percent(test.limit, test.places)}{rounded}"
    return f" max {english.formats.number(test.limit, test.places)}{rounded}"
