"""The SPARQL protocol: time-outs, retries, credentials, and results that are known to be whole."""

import base64
import os
import time
from collections.abc import Sequence
from http.client import HTTPException
from itertools import chain, count
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

import msgspec

import graphprose
from graphprose.errors import InputError, UsageError
from graphprose.readers.cells import XSD
from graphprose.readers.endpoint.patterns import is_lasting
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import BLANK, LANGUAGE, NODE, QUOTED, TEXT, TYPED, quote

Term = tuple[str, str]
"""Its text and its tag."""
Solution = tuple[Term | None, ...]

PAGE_ROWS = 10_000
_TRIES, _FIRST_WAIT, _LONGEST_WAIT = 4, 0.5, 60
_LARGEST_ANSWER = 1 << 29
_PASSING = {408, 429, 500, 502, 503, 504}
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


class _NoRedirects(HTTPRedirectHandler):
    """A redirect would drop the query, and could carry the credentials to another host."""

    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class _Passing(Exception):
    """A failure that may not happen next time: its cause, and how long the server asks us to wait."""


class Client:
    def __init__(self, url: str, timeout: float, graphs: Sequence[str], faults: Faults) -> None:
        self._url, self._timeout, self._faults = url, timeout, faults
        self.name = _checked(url)
        self._graphs = [("default-graph-uri", graph) for graph in graphs]
        self._headers = {
            "Accept": "application/sparql-results+json",
            "User-Agent": f"graphprose/{graphprose.__version__}",
            **_authorisation(),
        }
        self._opener, self._responses = build_opener(_NoRedirects), count()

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
        for attempt in count(1):
            try:
                return self._ask_once(query)
            except _Passing as failure:
                cause, wait = failure.args
                if attempt == _TRIES:
                    remedy = "Check the URL and the server. For a slow one, raise --timeout."
                    raise InputError(f"{cause} ({_TRIES} tries)", self.name, remedy=remedy) from failure
                time.sleep(min(wait or _FIRST_WAIT * 2 ** (attempt - 1), _LONGEST_WAIT))
        raise AssertionError

    def _ask_once(self, query: str) -> list[dict[str, _Term]]:
        request = Request(self._url, urlencode([("query", query), *self._graphs]).encode(), self._headers)
        deadline, body = time.monotonic() + self._timeout, bytearray()
        try:
            with self._opener.open(request, timeout=self._timeout) as response:
                while data := response.read1(1 << 16):
                    body += data
                    if time.monotonic() > deadline:
                        raise TimeoutError("timed out")
                    if len(body) > _LARGEST_ANSWER:
                        raise InputError("an answer is over 512 MB", self.name, remedy="Ask for less.")
                # This is how Virtuoso says that it ran out of time and answers with what it had.
                if response.headers.get("X-SQL-State") or response.length:
                    raise _Passing("the server gave an incomplete answer", 0)
        except HTTPError as error:
            raise self._refusal(error) from error
        except (OSError, HTTPException) as error:
            raise _Passing(f"no answer: {getattr(error, 'reason', error)}", 0) from error
        try:
            return msgspec.json.decode(body, type=_Answer).results.bindings
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            cause = f"the answer is not SPARQL results in JSON ({error})"
            raise InputError(cause, self.name, remedy="Check that this is the URL of the query service.") from error

    def _refusal(self, error: HTTPError) -> Exception:
        with error:
            cause = f"HTTP {error.code} {error.reason}"
            if error.code in (401, 403):
                return InputError(cause, self.name, remedy=_CREDENTIALS)
            if location := error.headers.get("Location"):
                return InputError(
                    f"it redirects to {location[:200]!r}", self.name, remedy="Give that URL if you trust it."
                )
            try:
                detail = " ".join(error.read(300).decode(errors="replace").split())
            except (OSError, HTTPException):
                detail = ""
        cause = f"{cause}: {detail!r}" if detail else cause
        if error.code in _PASSING:
            wait = error.headers.get("Retry-After", "")
            return _Passing(cause, int(wait) if wait.isdecimal() else 0)
        return InputError(cause, self.name, remedy="Check the URL and the query.")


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
