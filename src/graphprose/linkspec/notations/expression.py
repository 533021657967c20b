"""The syntax that LIMES expressions and the paper's infix and Silk-like notations share.

    either  := both (OR both)*
    both    := operand (AND operand)*
    operand := [weight *] (measure(argument, argument) | OPERATOR(either, ...) | (either)) [| threshold]

Parsed by hand: a caret needs the place and the one thing expected there, and batches need the speed.
"""

import re
from decimal import Decimal
from typing import NoReturn

from msgspec import Struct

from graphprose.errors import InputError
from graphprose.linkspec.rule import MAX_COMPARISONS, MAX_DEPTH

NUMBER = r"[-+]?(?:\d{1,15}(?:\.\d{0,25})?|\.\d{1,25})(?:[eE][-+]?\d{1,2})?(?![\d.])"

_OPENING = re.compile(rf"\s*(?:({NUMBER})\s*\*\s*)?([^\W\d][\w-]*)?\s*(\()?\s*")
_NESTED = re.compile(rf"(?:{NUMBER}\s*\*\s*)?(?:[^\W\d][\w-]*\s*)?\(")
_ARGUMENT = re.compile(r"\s*((?:<[^<>\s]*>|\[[^\[\]]*\]|[^,()]){0,2001})")
# Nearly all arguments are of this kind, which one match can read.
_PLAIN_ARGUMENTS = re.compile(r"([\w.:]{1,200}), ?([\w.:]{1,200})\)")
_THRESHOLD = re.compile(rf"\s*(?:(\|)\s*)?({NUMBER})?")
_INFIX = re.compile(r"\s*(and|or)\b", re.IGNORECASE)
_NEXT = re.compile(r"\s*(\S?)")
_FOUND = re.compile(r"[\w.]{1,20}|.")
_EXCERPT = 60
_LONGEST_PROPERTY = 2000


class Written(Struct, gc=False):
    """A measure with its arguments, or an operator with its operands, as the text has it."""

    name: str
    start: int
    arguments: list[tuple[str, int]]
    operands: "list[Written]"
    infix: bool = False
    threshold: Decimal | None = None
    weight: Decimal | None = None


class Expression:
    """One expression, and where it came from."""

    def __init__(self, text: str, source: str | None = None, line: int | None = None) -> None:
        self.text, self._source, self._line = text, source, line
        self.warnings: list[str] = []
        self._at = self._measures = 0
        self._operators: tuple[str, ...] = ()
        self._bare_thresholds = False

    def parse(self, operators: tuple[str, ...], *, bare_thresholds: bool = False) -> Written:
        """The tree. With `bare_thresholds`, a number may follow an operand without a bar."""
        self._operators, self._bare_thresholds = operators, bare_thresholds
        tree = self._either(0)
        if self._next():
            self._expected("AND, OR or the end of the expression")
        return tree

    def fail(self, cause: str, at: int, remedy: str = "") -> NoReturn:
        """Raise an error with a caret under position `at`."""
        line_start = self.text.rfind("\n", 0, at) + 1
        start = max(line_start, at - _EXCERPT)
        shown = self.text[start : at + _EXCERPT].split("\n")[0]
        lead = "  ..." if start > line_start else "  "
        picture = lead + "".join(c if c.isprintable() else " " for c in shown) + "\n" + " " * (len(lead) + at - start)
        breaks = self.text.count("\n", 0, at)
        line = (self._line or 1) + breaks if self._line or breaks else None
        raise InputError(cause, self._source, line, at - line_start + 1, f"{picture}^\n{remedy}".rstrip())

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        """For the patterns that match everywhere, if only the empty string."""
        match = pattern.match(self.text, self._at)
        assert match
        return match

    def _next(self) -> str:
        """The next character that is not a space, which is left unread."""
        match = self._match(_NEXT)
        self._at = match.start(1)
        return match[1]

    def _expected(self, what: str, remedy: str = "") -> NoReturn:
        self._next()
        found = _FOUND.match(self.text, self._at)
        if re.fullmatch(r"\d,\d", self.text[max(self._at - 2, 0) : self._at + 1]) or re.match(
            r",\d", self.text[self._at :]
        ):
            remedy = "Write a threshold with a decimal point, as in 0.8."
        seen = f"found {found[0]!r}" if found else "the expression ends"
        self.fail(f"expected {what}, but {seen}", self._at, remedy)

    def _take(self, character: str, what: str, remedy: str = "") -> None:
        if self._next() != character:
            self._expected(what, remedy)
        self._at += 1

    def _either(self, depth: int) -> Written:
        first = self._operand(depth)
        if not (word := _INFIX.match(self.text, self._at)):
            return first
        runs = [[first]]
        while word:
            self._at = word.end()
            if word[1].upper() == "OR":
                runs.append([])
            runs[-1].append(self._operand(depth))
            word = _INFIX.match(self.text, self._at)
        if len(runs) > 1 and any(len(run) > 1 for run in runs):
            self.warnings.append(
                f"AND and OR are mixed without brackets. AND binds tighter, so this is read as {_shape(runs)}"
            )
        return _chain("OR", [_chain("AND", run) for run in runs])

    def _operand(self, depth: int) -> Written:
        opening = self._match(_OPENING)
        weight, name, bracket = opening.groups()
        if not bracket:
            self._at = opening.end()
            example = "Write a comparison as in jaro(x.name,y.name)|0.9."
            self._expected(f"'(' after {name[:40]}" if name else "a measure or an operator", example)
        if depth > MAX_DEPTH:
            self.fail(f"the rule is nested more than {MAX_DEPTH} deep", opening.start(3), "Make it flatter.")
        self._at = opening.end()
        if not name:
            node = self._bracketed(depth, opening.start(3))
        elif name.upper() in self._operators:
            node = self._operation(name.upper(), opening.start(2), depth)
        elif _NESTED.match(self.text, self._at):
            known = ", ".join(self._operators)
            self.fail(f"{name[:40]} is not an operator", opening.start(2), f"The operators are {known}.")
        else:
            node = self._measure(name, opening.start(2))
        if weight:
            node.weight = Decimal(weight)
        self._read_threshold(node)
        return node

    def _read_threshold(self, node: Written) -> None:
        match = self._match(_THRESHOLD)
        bar, number = match.groups()
        if number and (bar or self._bare_thresholds):
            node.threshold = max(Decimal(number), node.threshold) if node.threshold else Decimal(number)
            self._at = match.end()
        elif bar:
            self._at = match.end()
            self._expected("a threshold, such as 0.8")
        elif number:
            self._expected("'|' before the threshold")

    def _bracketed(self, depth: int, start: int) -> Written:
        node = self._either(depth + 1)
        self._take(")", "')'", f"The bracket at position {start + 1} is still open.")
        return node

    def _operation(self, name: str, start: int, depth: int) -> Written:
        operands = [self._either(depth + 1)]
        while self._next() == ",":
            self._at += 1
            operands.append(self._either(depth + 1))
        self._take(")", "',' or ')'", f"The bracket of the {name} at position {start + 1} is still open.")
        return Written(name, start, [], operands)

    def _measure(self, name: str, start: int) -> Written:
        self._measures += 1
        if self._measures > MAX_COMPARISONS:
            self.fail(f"the rule has more than {MAX_COMPARISONS:,} comparisons", start, "Split it.")
        if plain := _PLAIN_ARGUMENTS.match(self.text, self._at):
            self._at = plain.end()
            return Written(name, start, [(plain[1], plain.start(1)), (plain[2], plain.start(2))], [])
        arguments = []
        for closing in ",)":
            argument = self._match(_ARGUMENT)
            if not argument[1]:
                self._expected("a property, such as x.name")
            if len(argument[1]) > _LONGEST_PROPERTY:
                self.fail(f"a property is longer than {_LONGEST_PROPERTY:,} characters", argument.start(1))
            arguments.append((argument[1].rstrip(), argument.start(1)))
            self._at = argument.end()
            self._take(closing, f"'{closing}'", "A measure compares two properties, as in jaro(x.name,y.name).")
        return Written(name, start, arguments, [])


def _chain(name: str, operands: list[Written]) -> Written:
    return Written(name, operands[0].start, [], operands, infix=True) if len(operands) > 1 else operands[0]


def _shape(runs: list[list[Written]]) -> str:
    def names(run: list[Written]) -> str:
        return " AND ".join("(...)" if node.infix else node.name for node in run)

    return " OR ".join(f"({names(run)})" if len(run) > 1 else names(run) for run in runs)
