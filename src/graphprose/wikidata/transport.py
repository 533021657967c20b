"""One call to a MediaWiki API, with the patience that its operators ask for."""

import time
from collections.abc import Callable, Mapping
from email.utils import mktime_tz, parsedate_tz
from itertools import count

import httpx
from msgspec import DecodeError, Raw, Struct, json

from graphprose.errors import InputError, UsageError
from graphprose.wikidata.model import Empty

_MAXLAG_SECONDS = 5
_LONGEST_WAIT_SECONDS = 120
_LARGEST_ANSWER = 1 << 29
_TRIES_WHEN_BUSY, _TRIES_WHEN_BROKEN = 5, 3
_TRY_LATER = "Try again later, or use --offline with --labels."
_CHECK_ADDRESS = "Check that --api names a Wikibase's api.php."


class ApiError(Struct):
    code: str = ""
    info: str = ""
    id: str | None = None


class Answer(Struct):
    entities: dict[str, Raw] | Empty = None
    error: ApiError | None = None


class _Again(Exception):
    def __init__(self, cause: str, tries: int, wait: float = 0) -> None:
        self.cause, self.tries, self.wait = cause, tries, wait


class Transport:
    def __init__(
        self, url: str, name: str, user_agent: str, timeout: float, on_wait: Callable[[str], None] | None
    ) -> None:
        if not (user_agent.isascii() and user_agent.isprintable() and user_agent.strip()):
            raise UsageError("--user-agent must be one line of ASCII text.")
        try:
            self._url = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise UsageError(f"--api is not a URL: {error}") from error
        self._name, self._timeout, self._on_wait = name, timeout, on_wait
        self._http = httpx.Client(headers={"User-Agent": user_agent.strip()}, timeout=timeout)

    def call(self, parameters: Mapping[str, str]) -> Answer:
        """The answer, which may be an error that waiting would not cure."""
        url = self._url.copy_merge_params({**parameters, "format": "json", "maxlag": _MAXLAG_SECONDS})
        attempts = count(1)
        while True:
            try:
                return self._try(url)
            except _Again as again:
                self._wait(again, next(attempts))

    def close(self) -> None:
        self._http.close()

    def _wait(self, again: _Again, attempt: int) -> None:
        wait = max(again.wait, 2 ** (attempt - 2))
        if wait > _LONGEST_WAIT_SECONDS:
            raise InputError(f"{again.cause}, and asks for a wait of {wait:.0f} s", self._name, remedy=_TRY_LATER)
        if attempt >= again.tries:
            raise InputError(f"{again.cause} ({attempt} tries)", self._name, remedy=_TRY_LATER)
        if self._on_wait:
            self._on_wait(f"{self._name}: {again.cause}; trying again in {wait:g} s")
        time.sleep(wait)

    def _try(self, url: httpx.URL) -> Answer:
        try:
            with self._http.stream("GET", url) as response:
                self._check_status(response)
                body = self._body(response)
        except httpx.TimeoutException as error:
            raise _Again(f"timed out after {self._timeout:g} s", 2) from error
        except httpx.RequestError as error:
            raise _Again(f"the connection failed: {error}", _TRIES_WHEN_BROKEN) from error
        try:
            answer = json.decode(body, type=Answer)
        except (DecodeError, UnicodeDecodeError, RecursionError):
            answer = Answer()
        if answer.error is None and answer.entities is None:
            raise InputError("the answer is not the JSON of a Wikibase API", self._name, remedy=_CHECK_ADDRESS)
        if answer.error and answer.error.code in ("maxlag", "ratelimited"):
            wait = max(_retry_after(response), _MAXLAG_SECONDS)
            raise _Again(f"the server is busy ({answer.error.code})", _TRIES_WHEN_BUSY, wait)
        return answer

    def _check_status(self, response: httpx.Response) -> None:
        status = f"HTTP {response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()
        if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            raise _Again(status, _TRIES_WHEN_BUSY, _retry_after(response, default=_MAXLAG_SECONDS))
        if response.is_server_error:
            raise _Again(status, _TRIES_WHEN_BROKEN, _retry_after(response))
        if response.has_redirect_location:
            # Following it would let a server choose whom we call.
            target = response.headers["location"].partition("?")[0]
            raise InputError(
                f"{status} to {target!r}", self._name, remedy="If you trust that address, pass it as --api."
            )
        if response.status_code == httpx.codes.FORBIDDEN:
            raise InputError(status, self._name, remedy="Pass --user-agent with your name and contact details.")
        if not response.is_success:
            raise InputError(status, self._name, remedy=_CHECK_ADDRESS)

    def _body(self, response: httpx.Response) -> bytearray:
        # The client's time-out is for each read, which a server that drips bytes would never trip.
        deadline, body = time.monotonic() + 4 * self._timeout, bytearray()
        for chunk in response.iter_bytes():
            body += chunk
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("too slow")
            if len(body) > _LARGEST_ANSWER:
                raise InputError(f"the answer is over {_LARGEST_ANSWER >> 20} MiB", self._name, remedy=_CHECK_ADDRESS)
        return body


def _retry_after(response: httpx.Response, default: float = 0) -> float:
    """The header gives seconds or a date."""
    value = response.headers.get("retry-after", "").strip()
    if value.isascii() and value.isdigit():
        return float(value)
    date = parsedate_tz(value)
    return float(max(mktime_tz(date) - int(time.time()), 0)) if date else default
