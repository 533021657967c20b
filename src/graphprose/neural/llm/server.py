"""Which server to ask, and for which model."""

from urllib.parse import urlsplit

from msgspec import Struct

from graphprose.errors import UsageError

KEY_VARIABLE = "GRAPHPROSE_LLM_KEY"
REQUESTS_AT_ONCE, _MOST_AT_ONCE = 4, 256


class Server(Struct, frozen=True):
    """It holds no key, so it is safe to show and to send to a worker."""

    url: str
    model: str
    requests: int = REQUESTS_AT_ONCE
    offline: bool = False
    """Use the cache alone."""

    def __post_init__(self) -> None:
        # No message quotes the URL, which may have a secret in it.
        try:
            parts = urlsplit(self.url)
            is_url = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_url = False
        if not is_url or not self.url.isprintable() or " " in self.url:
            raise UsageError("--llm-url must be an http or https URL, such as http://localhost:8080/v1")
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise UsageError(f"--llm-url cannot have a user, a password or a query. Put the key in {KEY_VARIABLE}.")
        if not 1 <= self.requests <= _MOST_AT_ONCE:
            raise UsageError(f"--llm-requests must be from 1 to {_MOST_AT_ONCE}.")

    @property
    def base(self) -> str:
        """Providers show either the base or the whole address, and people paste what they are shown."""
        return self.url.rstrip("/").removesuffix("/chat/completions")
