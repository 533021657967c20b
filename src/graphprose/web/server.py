"""Listening on a port."""

import socket
from collections.abc import Callable

import uvicorn
from msgspec.structs import replace

from graphprose.api.browse import Index
from graphprose.errors import UsageError
from graphprose.web.app import create_app
from graphprose.web.settings import Settings


def serve(
    settings: Settings,
    graph: Callable[[], Index | None],
    host: str,
    port: int,
    on_listening: Callable[[str, int], None],
) -> None:
    """Serve until interrupted. `on_listening` is told the address and the port, which for 0 the system chooses."""
    # A port that is taken should show before a large graph is indexed, and not after.
    with _listening(host, port) as listener:
        app = create_app(replace(settings, allowed_hosts=(*settings.allowed_hosts, host)), graph())
        # There is no access log: a line for each request would bury the errors.
        config = uvicorn.Config(app, log_level="warning", server_header=False, timeout_graceful_shutdown=3)
        on_listening(*listener.getsockname()[:2])
        uvicorn.Server(config).run([listener])


def _listening(host: str, port: int) -> socket.socket:
    remedy = "Choose another --host or --port."
    # To a socket, no name means every interface, which an unset shell variable must not ask for.
    if not host:
        raise UsageError(f"--host is empty. {remedy}")
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise UsageError(f"cannot listen on {host}, port {port}: {cause}.\n{remedy}") from error
    # asyncio sets this only on sockets that it opened. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
