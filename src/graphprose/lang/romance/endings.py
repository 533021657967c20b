"""Inflection as data: rules that rewrite the end of a word."""

from collections.abc import Mapping


class Endings:
    """`al>aux` rewrites an ending, `^bal>bals` a whole word, and `>s` any word. The longest rule that fits applies."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._rules = {
            name: dict(rule.replace("_", " ").split(">") for rule in rules.split()) for name, rules in table.items()
        }

    def _longest(self, name: str, word: str) -> tuple[int, str] | None:
        rules, marked = self._rules[name], "^" + word.lower()
        return next(((at, rules[marked[at:]]) for at in range(len(marked) + 1) if marked[at:] in rules), None)

    def form(self, name: str, word: str) -> str:
        """The word itself, if no rule fits."""
        if not (found := self._longest(name, word)):
            return word
        start, ending = found
        form = word[: max(start - 1, 0)] + ending
        return form[:1].upper() + form[1:] if word[:1].isupper() else form

    def feature(self, name: str, word: str) -> str:
        """For rules that class a word, as `tion>f` does. Empty if none fits."""
        found = self._longest(name, word)
        return found[1] if found else ""
