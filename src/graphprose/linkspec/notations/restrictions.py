"""The SPARQL patterns that say which records take part. The usual ones become demands; the rest stay as written."""

import re
from collections import Counter

from graphprose.linkspec.rule import Demand, Scope, Value

TYPE = "rdf:type"

_TYPES = ("a", TYPE, "http://www.w3.org/1999/02/22-rdf-syntax-ns#type")
_TOKEN = re.compile(r"""<[^<>\s]*>|"[^"]*"[^\s{};.]*|[{};.,()\[\]]|[^\s{};,()\[\]]*[^\s{};.,()\[\]]""")
_CREDENTIALS = re.compile(
    r"(?<=://)(?:[^/\s:]*:(?!\d+/)[^\s<>\"]{0,200}|[^/\s]*)@"
    r"|(?<=[?&;])([\w-]{0,20}(?:key|token|pass|pwd|secret|user|auth)[\w-]{0,20}=)[^&;\s>]*",
    re.IGNORECASE,
)


class _TooRich(Exception):
    """The pattern says more than demands can."""


def _without_credentials(text: str) -> str:
    """`text` with the user, password and keys taken out of its URLs."""
    return _CREDENTIALS.sub(lambda match: f"{match[1]}..." if match[1] else "", text)


def read_scope(dataset: str, variable: str, patterns: list[str], needed: tuple[Value, ...] = ()) -> Scope:
    demands: list[Demand] = []
    rest = []
    uses = Counter(token for pattern in patterns for token in re.findall(r"\?\w+", pattern))
    for pattern in map(_without_credentials, patterns):
        try:
            demands += _Pattern(pattern, f"?{variable}", uses).demands()
        except _TooRich:
            rest.append(" ".join(pattern.split()))
    return Scope(_without_credentials(dataset), tuple(dict.fromkeys(demands)), tuple(rest), needed)


class _Pattern:
    def __init__(self, text: str, variable: str, uses: Counter[str]) -> None:
        self._tokens = _TOKEN.findall(text)[::-1]
        self._variable, self._uses = variable, uses

    def demands(self, depth: int = 0) -> list[Demand]:
        """Up to the brace that closes this level, or the end."""
        found: list[Demand] = []
        while (token := self._take()) != ("}" if depth else ""):
            if token == "{" and depth < 10:
                found += self._union(depth + 1)
            elif token == self._variable or (token == ";" and found):
                found.append(self._demand())
            elif token != ".":
                raise _TooRich
        return found

    def _take(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def _union(self, depth: int) -> list[Demand]:
        choices = [self.demands(depth)]
        while [token.upper() for token in self._tokens[-2:]] == ["{", "UNION"]:
            del self._tokens[-2:]
            choices.append(self.demands(depth))
        if len(choices) == 1:
            return choices[0]
        if any(len(choice) != 1 or not choice[0].values or choice[0].term != choices[0][0].term for choice in choices):
            raise _TooRich
        return [Demand(choices[0][0].term, tuple(value for (demand,) in choices for value in demand.values))]

    def _demand(self) -> Demand:
        term, value = self._take(), self._take()
        if not re.fullmatch(r"a|<.*>|[\w.-]*:[\w.%-]+|\w+://\S+", term) or not re.match(r'[\w<"?:]', value):
            raise _TooRich
        term = TYPE if term.strip("<>") in _TYPES else term.strip("<>")
        if not value.startswith("?"):
            return Demand(term, (value.strip("<>"),))
        if self._uses[value] > 1:
            raise _TooRich
        return Demand(term)
