"""JSON from a web service, with the patience that its operators ask for. Import it on use: httpx is slow to load."""

import html
import math
import os
import re
import time
import weakref
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from enum import Enum
from typing import NamedTuple, TypeVar

import httpx
import msgspec

from graphprose.errors import InputError, UsageError
from graphprose.version import __version__

Answer = TypeVar("Answer")

_FIRST_WAIT_SECONDS, _BUSY_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.5, 5, 3600
_LARGEST_ANSWER, _LARGEST_REFUSAL, _LONGEST_EXCERPT = 1 << 29, 1 << 20, 1000
_SERVER_TIME_OUT = b"java.util.concurrent.TimeoutException"
"""Wikidata's query service appends this to whatever it has sent when its time is up, even after HTTP 200."""
_MARKUP = re.compile(r"(?is)<(head|style|script)\b.*?(?:</\1\s*>|\Z)|<[a-z/!?][^<>]*>")


class Setback(Enum):
    """A failure that may pass. Its value is how often it may happen before the request is given up."""

    BUSY = 5
    BROKEN = 4
    SLOW = 2


class TryAgain(Exception):
    def __init__(self, cause: str, setback: Setback) -> None:
        self.cause, self.setback = cause, setback


class Service(NamedTuple):
    """A service, and the words for it in an error."""

    url: str
    name: str
    """The address without a password or a key."""
    option: str
    """Where the user gave the address."""
    answers: str
    """What its answers are, as in "the answer is not ..."."""
    if_refused: str
    if_wrong: str
    if_failing: str


class HttpClient:
    """Sends one request at a time. `timeout` is the longest silence, and `on_wait` is told why before each pause."""

    def __init__(
        self,
        service: Service,
        timeout: float,
        *,
        user_agent: str | None = None,
        headers: Mapping[str, str] | None = None,
        on_wait: Callable[[str], None] | None = None,
    ) -> None:
        self._service, self._timeout, self._on_wait = service, timeout, on_wait
        try:
            self._url = httpx.URL(service.url)
        except httpx.InvalidURL as error:
            raise UsageError(f"{service.option} is not a URL: {error}") from error
        self._http = _connection({"User-Agent": _user_agent(user_agent), **(headers or {})}, timeout)
        self.close = weakref.finalize(self, self._http.close)

    def get(self, parameters: Mapping[str, str], shape: type[Answer], vet: Callable[[Answer], None]) -> Answer:
        """`vet` raises `TryAgain` for an answer that only says to come back later."""
        request = self._http.build_request("GET", self._url.copy_merge_params(parameters))
        return self._answer(request, shape, vet)

    def post(self, form: Mapping[str, str | Sequence[str]], shape: type[Answer]) -> Answer:
        return self._answer(self._http.build_request("POST", self._url, data=form), shape, lambda _: None)

    def _answer(self, request: httpx.Request, shape: type[Answer], vet: Callable[[Answer], None]) -> Answer:
        setbacks = Counter[Setback]()
        while True:
            response = None
            try:
                response = self._http.send(request, stream=True)
                answer = self._decoded(response, shape)
                vet(answer)
                return answer
            except TryAgain as error:
                again = error
            except httpx.TimeoutException:
                again = TryAgain(f"timed out after {self._timeout:g} s", Setback.SLOW)
            except httpx.RequestError as error:
                again = TryAgain(f"the connection failed: {error}", Setback.BROKEN)
            finally:
                if response:
                    response.close()
            setbacks[again.setback] += 1
            self._wait(again, _retry_after(response.headers) if response else 0, setbacks)

    def _wait(self, again: TryAgain, asked: float, setbacks: Counter[Setback]) -> None:
        """Never less than was asked: Wikidata's query service bans those who return early."""
        name, tries = self._service.name, setbacks.total()
        if asked > _LONGEST_WAIT_SECONDS or setbacks[again.setback] == again.setback.value:
            cause = (
                again.cause
                + f" ({tries} tries)" * (tries > 1)
                + f", and asks for a wait of {asked:.0f} s" * bool(asked)
            )
            remedy = "Wait that long before you try again." if asked else self._service.if_failing
            raise InputError(cause, name, remedy=remedy)
        least = _BUSY_WAIT_SECONDS if again.setback is Setback.BUSY else 0
        wait = max(asked, least, _FIRST_WAIT_SECONDS * 2 ** (tries - 1))
        if self._on_wait:
            self._on_wait(f"{name}: {again.cause}; trying again in {wait:g} s")
        time.sleep(wait)

    def _decoded(self, response: httpx.Response, shape: type[Answer]) -> Answer:
        service, body = self._service, bytearray()
        if not response.is_success:
            with suppress(httpx.RequestError):
                self._read(response, body, _LARGEST_REFUSAL)
            raise self._refusal(response, body)
        try:
            self._read(response, body, _LARGEST_ANSWER)
        except httpx.RemoteProtocolError as error:
            raise _cut_short(body) from error
        if len(body) > _LARGEST_ANSWER:
            raise InputError(f"the answer is over {_LARGEST_ANSWER >> 20} MiB", service.name, remedy="Ask for less.")
        # This is how Virtuoso says that it ran out of time and answers with what it had.
        if response.headers.get("X-SQL-State"):
            raise TryAgain("the server timed out, and gave an incomplete answer", Setback.SLOW)
        try:
            return msgspec.json.decode(body, type=shape)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            is_unfinished = re.match(rb"\s*\{", body) and not isinstance(error, msgspec.ValidationError)
            if is_unfinished or _SERVER_TIME_OUT in body:
                raise _cut_short(body) from error
            cause = f"the answer is not {service.answers} ({error})"
            raise InputError(cause, service.name, remedy=service.if_wrong) from error

    def _read(self, response: httpx.Response, body: bytearray, most: int) -> None:
        # The client's time-out is for each read, which a server that drips bytes would never trip.
        deadline = time.monotonic() + 4 * self._timeout
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > most:
                return
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("too slow")

    def _refusal(self, response: httpx.Response, body: bytearray) -> Exception:
        service, code = self._service, response.status_code
        status = f"HTTP {code} {httpx.codes.get_reason_phrase(code)}".strip()
        if response.has_redirect_location:
            # Following it would let a server choose whom we call, and with whose credentials.
            cause = f"{status}: it redirects to {response.headers['location'].partition('?')[0][:200]!r}"
            return InputError(cause, service.name, remedy=f"If you trust that address, pass it as {service.option}.")
        if response.is_server_error and _SERVER_TIME_OUT in body:
            return TryAgain(f"{status}: the query timed out on the server", Setback.SLOW)
        cause = f"{status}: {words!r}" if (words := _excerpt(response, body)) else status
        if code == httpx.codes.TOO_MANY_REQUESTS:
            return TryAgain(cause, Setback.BUSY)
        if response.is_server_error or code == httpx.codes.REQUEST_TIMEOUT:
            return TryAgain(cause, Setback.BROKEN)
        is_refused = code in (httpx.codes.UNAUTHORIZED, httpx.codes.FORBIDDEN)
        return InputError(cause, service.name, remedy=service.if_refused if is_refused else service.if_wrong)


def _connection(headers: Mapping[str, str], timeout: float) -> httpx.Client:
    try:
        # A firm's own endpoint has a certificate that only the system's store trusts.
        trusted = httpx.create_ssl_context()
        trusted.load_default_certs()
        return httpx.Client(headers=headers, timeout=timeout, verify=trusted)
    except (OSError, ValueError, ImportError, httpx.InvalidURL) as error:
        raise UsageError(f"cannot use the proxy or the certificates that the environment names: {error}") from error


def _user_agent(given: str | None) -> str:
    text = given or os.environ.get("GRAPHPROSE_USER_AGENT") or f"graphprose/{__version__} (facts to text)"
    if not ((text := text.strip()) and text.isascii() and text.isprintable()):
        raise UsageError(f"{'--user-agent' if given else 'GRAPHPROSE_USER_AGENT'} must be one line of ASCII text.")
    return text


def _cut_short(body: bytearray) -> TryAgain:
    if _SERVER_TIME_OUT in body:
        return TryAgain("the answer was cut short, because the query timed out on the server", Setback.SLOW)
    return TryAgain("the answer was cut short, as by a time-out on the server", Setback.BROKEN)


def _excerpt(response: httpx.Response, body: bytearray) -> str:
    """The words of an error page, without the credentials that a server may quote."""
    text = body.decode(errors="replace")
    if "html" in response.headers.get("content-type", "") or re.match(r"(?i)\s*<(?:!doctype|html)", text):
        text = html.unescape(_MARKUP.sub(" ", text))
    request = response.request
    for secret in filter(
        None, (request.headers.get("authorization", "").partition(" ")[2], request.url.query.decode())
    ):
        text = text.replace(secret, "…")
    text = " ".join(text.split())
    # A page often ends with its reason, after a general apology.
    half = _LONGEST_EXCERPT // 2
    return text if len(text) <= _LONGEST_EXCERPT else f"{text[:half]} … {text[-half:]}"


def _retry_after(headers: httpx.Headers) -> float:
    """The header gives seconds or a date, which is by the server's clock (RFC 9110, section 10.2.3)."""
    value = headers.get("retry-after", "").strip()
    if re.fullmatch(r"[0-9]+(?:\.[0-9]+)?", value):
        return float(value)
    if (then := _timestamp(value)) is None:
        return 0
    return max(math.ceil(then - (_timestamp(headers.get("date", "")) or time.time())), 0)


def _timestamp(date: str) -> int | None:
    with suppress(ValueError, OverflowError):
        if parts := parsedate_tz(date):
            return mktime_tz(parts)
    return None
