"""One request to a server's `/chat/completions`. Import it on use: openai is slow to load."""

import os
import re
import weakref
from contextlib import suppress
from ipaddress import ip_address
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
import openai
from msgspec import Meta, Struct

from graphprose.errors import InputError, UsageError
from graphprose.neural.llm.server import KEY_VARIABLE, Server
from graphprose.version import __version__

_RETRIES, _CONNECT_SECONDS, _ANSWER_SECONDS = 3, 10, 300
_LONGEST_EXCERPT = 400
# OpenAI's reasoning models refuse both, and name the parameter in their error.
_SETTINGS = {"temperature": 0, "max_tokens": 1024}
# Local servers are often given a word such as "none" for a key, which a text may well contain.
_SHORTEST_SECRET = 8
_THINKING = re.compile(r"(?s)\A.*</think>")
_CHECK_URL = "Check --model and --llm-url, which usually ends in /v1."
_KEPT = "The answers so far are in the cache, so the same command goes on from them."


class _Message(Struct):
    content: str | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(Struct):
    choices: Annotated[list[_Choice], Meta(min_length=1)]


class _Client(openai.OpenAI):
    @property
    def default_headers(self) -> dict[str, str | openai.Omit]:
        """The package would add OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS, meant for another host."""
        json = "application/json"
        return {"Accept": json, "Content-Type": json, "User-Agent": f"graphprose/{__version__}"}


class Connection:
    """Threads may share it. The package retries failed connections, time-outs and HTTP 408, 409, 429 and 5xx."""

    def __init__(self, server: Server) -> None:
        self._server, self._key, self._settings = server, _key(), _SETTINGS
        try:
            # Following a redirect would let a server choose who gets the text, and no proxy needs to see local traffic.
            http = openai.DefaultHttpxClient(follow_redirects=False, trust_env=not _is_local(server.base))
        except (OSError, ValueError, ImportError) as error:
            raise UsageError(f"cannot use the proxy or the certificates that the environment names: {error}") from error
        weakref.finalize(self, http.close)
        # Without keys of its own the client takes them from the environment. Each request overrides these.
        self._client = _Client(
            base_url=server.base,
            api_key="unused",
            admin_api_key="unused",
            http_client=http,
            max_retries=_RETRIES,
            timeout=openai.Timeout(_ANSWER_SECONDS, connect=_CONNECT_SECONDS),
        )

    def answer(self, messages: list[dict[str, str]]) -> str:
        """The model's words, or none if it declined or was cut off."""
        try:
            [choice, *_] = msgspec.json.decode(self._post(messages), type=_Completion).choices
        except (openai.APIError, msgspec.DecodeError, UnicodeDecodeError) as error:
            cause, remedy = self._explained(error)
        else:
            text = _THINKING.sub("", choice.message.content or "").strip()
            quotes_key = len(self._key) >= _SHORTEST_SECRET and self._key in text
            return "" if quotes_key or choice.finish_reason in ("length", "content_filter") else text
        # Raised out here, it does not carry the package's error, which holds the request and so the key.
        raise InputError(cause, self._hidden(self._server.base), remedy=remedy)

    def _post(self, messages: list[dict[str, str]]) -> bytes:
        headers: dict[str, Any] = {"Authorization": f"Bearer {self._key}" if self._key else openai.omit}
        while True:
            settings = self._settings
            body = {"model": self._server.model, "messages": messages, **settings}
            try:
                return self._client.post("/chat/completions", cast_to=bytes, body=body, options={"headers": headers})
            except openai.BadRequestError as error:
                if error.param not in settings:
                    raise
                self._settings = {name: value for name, value in self._settings.items() if name != error.param}

    def _explained(self, error: Exception) -> tuple[str, str]:
        tries = f"({_RETRIES + 1} tries)"
        if isinstance(error, openai.APITimeoutError):
            return f"the server did not answer in time {tries}", f"Check that it runs, or lower --llm-requests. {_KEPT}"
        if isinstance(error, openai.APIConnectionError):
            cause = f"the connection failed {tries}: {self._excerpt(str(error.__cause__ or error))}"
            return cause, f"Start the server, or check --llm-url. {_KEPT}"
        if not isinstance(error, openai.APIStatusError):
            return f"the answer is not a chat completion: {self._excerpt(str(error))}", _CHECK_URL
        response, status = error.response, f"HTTP {error.status_code}"
        if response.has_redirect_location:
            target = self._excerpt(response.headers["location"].partition("?")[0])
            return f"{status}: it redirects to {target!r}", "If you trust that address, pass it as --llm-url."
        said = error.body.get("message", error.body.get("detail")) if isinstance(error.body, dict) else None
        words = self._excerpt(str(said or error.body or ""))
        cause = f"{status}: {words!r}" if words else status
        if error.status_code in (401, 403):
            return cause, f"Check the key in {KEY_VARIABLE}." if self._key else f"Put a key in {KEY_VARIABLE}."
        if error.status_code == 429 or response.is_server_error:
            return cause, f"Try again later, or lower --llm-requests. {_KEPT}"
        return cause, _CHECK_URL

    def _excerpt(self, text: str) -> str:
        return " ".join(self._hidden(text).split())[:_LONGEST_EXCERPT]

    def _hidden(self, text: str) -> str:
        return re.sub(_quoting(self._key), "…", text) if self._key else text


def _key() -> str:
    key = os.environ.get(KEY_VARIABLE, "").strip()
    # The HTTP library would quote a header that it cannot send.
    if not (key.isascii() and key.isprintable()):
        raise UsageError(f"{KEY_VARIABLE} must be one line of ASCII text.")
    return key


def _quoting(key: str) -> str:
    """A pattern for the key, in which marks may be escaped as in JSON or a URL."""
    pattern = "".join(each if each.isalnum() else rf"(?:\\*{re.escape(each)}|(?i:%{ord(each):02x}))" for each in key)
    return pattern if len(key) >= _SHORTEST_SECRET else rf"(?<!\w){pattern}(?!\w)"


def _is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
