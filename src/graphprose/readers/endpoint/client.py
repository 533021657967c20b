"""The SPARQL protocol: credentials, and results that are known to be whole."""

import base64
import logging
import os
from collections.abc import Sequence
from itertools import chain, count
from typing import Any
from urllib.parse import urlsplit

import msgspec

from graphprose.errors import InputError, UsageError
from graphprose.http_client import HttpClient, Service
from graphprose.readers.cells import XSD
from graphprose.readers.endpoint.patterns import is_lasting
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import BLANK, LANGUAGE, NODE, QUOTED, TEXT, TYPED, quote

Term = tuple[str, str]
"""Its text and its tag."""
Solution = tuple[Term | None, ...]

PAGE_ROWS = 10_000
_CREDENTIALS = "Set GRAPHPROSE_ENDPOINT_TOKEN, or GRAPHPROSE_ENDPOINT_USER and GRAPHPROSE_ENDPOINT_PASSWORD."


class _Term(msgspec.Struct):
    type: str
    value: "str | _Triple"
    datatype: str | None = None
    language: str | None = msgspec.field(name="xml:lang", default=None)


class _Triple(msgspec.Struct):
    subject: _Term
    predicate: _Term
    object: _Term


class _Results(msgspec.Struct):
    bindings: list[dict[str, _Term]]


class _Answer(msgspec.Struct):
    results: _Results


class Client:
    def __init__(self, url: str, timeout: float, graphs: Sequence[str], faults: Faults) -> None:
        self.name = _checked(url)
        self._graphs, self._faults, self._responses = list(graphs), faults, count()
        service = Service(
            url,
            self.name,
            option="--endpoint",
            answers="SPARQL results in JSON",
            if_refused=f"{_CREDENTIALS} A public service may want your contact details in GRAPHPROSE_USER_AGENT.",
            if_wrong="Check the query, and that this is the URL of the query service.",
            if_failing="Check the URL and the server. For a slow one, ask for less or raise --timeout.",
        )
        headers = {"Accept": "application/sparql-results+json", **_authorisation()}
        # A wait may last minutes, so it is told at once and not with the warnings at the end.
        self._http = HttpClient(service, timeout, headers=headers, on_wait=logging.getLogger(__name__).warning)

    def select(self, variables: Sequence[str], pattern: str, prologue: str = "", dataset: str = "") -> list[Solution]:
        """All distinct solutions of `pattern`. They are counted first, since a server may cut an answer short."""
        query = _Query(variables, pattern, prologue, dataset)
        expected = self._count(query)
        found = self._solutions(query, query.page(None, PAGE_ROWS)) if expected else []
        if len(found) >= expected:
            return found
        if len(found) < min(expected, PAGE_ROWS):
            self._faults.warn(f"{self.name} cuts its answers at {len(found):,} rows, so smaller pages were fetched")
        # On most servers a blank node's label holds only within one answer, so solutions that have one cannot be paged.
        has_blank = " || ".join(f"COALESCE(isBlank(?{variable}), false)" for variable in variables)
        blank = msgspec.structs.replace(query, pattern=f"{{ {pattern} }} FILTER({has_blank})")
        named = msgspec.structs.replace(query, pattern=f"{{ {pattern} }} FILTER(!({has_blank}))")
        blanks = self._count(blank)
        whole = self._solutions(blank, blank.page(None, blanks)) if blanks else []
        if len(whole) < blanks and any(term and is_lasting(term[0]) for term in chain.from_iterable(whole)):
            whole = self._paged(blank, blanks, len(whole))
        if len(whole) < blanks:
            raise TooManyBlanks(
                f"{blanks:,} rows about blank nodes must come in one answer, and the server gave {len(whole):,}",
                self.name,
                remedy="Raise the server's limit on rows, or say a dump of it.",
            )
        return whole + self._paged(named, expected - blanks, max(len(found), 1))

    def _paged(self, query: "_Query", expected: int, size: int) -> list[Solution]:
        found: list[Solution] = []
        while len(found) < expected and (page := self._solutions(query, query.page(len(found), size))):
            found += page
        if len(set(found)) < expected:
            cause = f"the server counts {expected:,} rows and gave {len(set(found)):,}"
            raise InputError(cause, self.name, remedy="It caps its rows, or its data changed meanwhile. Ask for less.")
        return found

    def _count(self, query: "_Query") -> int:
        bindings = self._ask(query.count())
        total = bindings[0].get("graphproseCount") if bindings else None
        if not (total and isinstance(total.value, str) and total.value.isdecimal()):
            raise InputError("the server did not answer a COUNT query", self.name, remedy="It must speak SPARQL 1.1.")
        return int(total.value)

    def _solutions(self, query: "_Query", text: str) -> list[Solution]:
        blank = f"_:{next(self._responses)}."
        found = ([row.get(variable) for variable in query.variables] for row in self._ask(text))
        return [tuple(_as_row_has_it(term, blank) if term else None for term in terms) for terms in found]

    def _ask(self, query: str) -> list[dict[str, _Term]]:
        return self._http.post({"query": query, "default-graph-uri": self._graphs}, _Answer).results.bindings


class TooManyBlanks(InputError):
    """Asking about fewer subjects at once may help."""


class _Query(msgspec.Struct):
    variables: Sequence[str]
    pattern: str
    prologue: str
    dataset: str

    def count(self) -> str:
        return (
            f"{self.prologue}SELECT (COUNT(*) AS ?graphproseCount) {self.dataset} WHERE {{ {{ {self._distinct()} }} }}"
        )

    def page(self, offset: int | None, size: int) -> str:
        if offset is None:
            return f"{self.prologue}{self._distinct(self.dataset)} LIMIT {size}"
        # Sorting in a subquery gets past Virtuoso's limit on sorted rows. The caller checks that none is missed.
        ordered = f"{self._distinct()} ORDER BY {self._listed()}"
        outer = f"SELECT {self._listed()} {self.dataset} WHERE {{ {{ {ordered} }} }}"
        return f"{self.prologue}{outer} LIMIT {size} OFFSET {offset}"

    def _distinct(self, dataset: str = "") -> str:
        return f"SELECT DISTINCT {self._listed()} {dataset} WHERE {{ {self.pattern} }}"

    def _listed(self) -> str:
        return " ".join(f"?{variable}" for variable in self.variables)


def _as_row_has_it(term: _Term, blank: str) -> Term:
    value, tag = _unpacked(term, blank)
    return quote(value) if tag == QUOTED else value, tag


def _unpacked(term: _Term, blank: str) -> tuple[Any, str]:
    if isinstance(inner := term.value, _Triple):
        return [_unpacked(inner.subject, blank)[0], inner.predicate.value, *_unpacked(inner.object, blank)], QUOTED
    if term.type == "uri":
        return inner, NODE
    if term.type == "bnode":
        return "_:" + inner if is_lasting("_:" + inner) else blank + inner, BLANK
    if term.language:
        return inner, LANGUAGE + term.language.lower()
    return inner, TEXT if term.datatype in (None, XSD + "string") else f"{TYPED}{term.datatype}"


def _checked(url: str) -> str:
    """The URL as messages show it: without its query string, which may hold a key."""
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not url.isascii() or not url.isprintable() or " " in url:
        raise UsageError("--endpoint needs an http or https URL, such as https://example.org/sparql")
    if parts.username is not None:
        raise UsageError(f"credentials do not belong in the URL, where others can see them. {_CREDENTIALS}")
    return url.partition("?")[0]


def _authorisation() -> dict[str, str]:
    if token := os.environ.get("GRAPHPROSE_ENDPOINT_TOKEN", "").strip():
        if not (token.isascii() and token.isprintable()):
            raise UsageError("GRAPHPROSE_ENDPOINT_TOKEN has a character that a token cannot have.")
        return {"Authorization": f"Bearer {token}"}
    if user := os.environ.get("GRAPHPROSE_ENDPOINT_USER"):
        secret = f"{user}:{os.environ.get('GRAPHPROSE_ENDPOINT_PASSWORD', '')}"
        return {"Authorization": f"Basic {base64.b64encode(secret.encode()).decode()}"}
    return {}
