"""Keeping other sites out of a server that trusts its own machine, and keeping the page to its own server."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from graphprose.errors import UsageError
from graphprose.web.faults import fault_response
from graphprose.web.settings import Refusal, Settings

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'"
_HEADERS = [
    (b"content-security-policy", f"{_POLICY}; require-trusted-types-for 'script'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    # The page's files change with an upgrade, and their addresses do not.
    (b"cache-control", b"no-cache"),
]


def allowed_origins(settings: Settings) -> list[str]:
    """As browsers spell them."""
    origins = [origin.lower().removesuffix("/") for origin in settings.allowed_origins]
    for origin in origins:
        scheme, _, host = origin.partition("://")
        if not (scheme and host) or {*"/*"} & {*host}:
            raise UsageError(f"--allow-origin {origin} is not one site. Write it as in https://app.example")
    return origins


def _host_name(host: str) -> str:
    with suppress(ValueError):
        return (urlsplit(f"//{host}").hostname or "").removesuffix(".")
    return ""


def _is_address(name: str) -> bool:
    with suppress(ValueError):
        return bool(ip_address(name))
    return False


class OriginGuard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app, self._origins = app, allowed_origins(settings)
        self._hosts = {"localhost", *map(_host_name, settings.allowed_hosts)} - {""}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        refusal = self._refusal(scope, Headers(scope=scope)) if scope["type"] == "http" else None
        await (fault_response(refusal) if refusal else self._app)(scope, receive, send_with_policy)

    def _refusal(self, scope: Scope, headers: Headers) -> Refusal | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        # DNS rebinding points an attacker's name at this machine. An address cannot be pointed anywhere.
        if (name := _host_name(host)) not in self._hosts and not _is_address(name):
            remedy = "Use localhost or its address, or start it with --allow-host NAME."
            return Refusal(403, f"this server does not go by the name {name[:255]!r}", remedy)
        # Another site cannot read an answer, but could time a search.
        if (scope["method"] in ("GET", "HEAD") and "/api/" not in scope["path"]) or origin in self._origins:
            return None
        # Browsers send Sec-Fetch-Site to localhost and over HTTPS, and Origin with every POST. Programs send neither.
        if site := headers.get("sec-fetch-site"):
            is_own = site in ("same-origin", "none")
        else:
            is_own = origin is None or origin.partition("://")[2] == host.lower()
        remedy = "Start it with --allow-origin ORIGIN to let that site in."
        return None if is_own else Refusal(403, "this server takes no requests from other sites' pages", remedy)
