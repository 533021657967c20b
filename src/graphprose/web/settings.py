"""What the person who runs the server decides. Every path and address is here, and none is in a request."""

from pathlib import Path

from msgspec import Struct

from graphprose.errors import GraphproseError
from graphprose.wikidata.client import Api


class Settings(Struct, frozen=True, kw_only=True):
    labels: tuple[Path, ...] = ()
    schemas: tuple[Path, ...] = ()
    lexicons: tuple[Path, ...] = ()
    contexts: tuple[str, ...] = ()
    """JSON-LD contexts: files, or `URL=FILE`."""
    exclude: tuple[str, ...] = ()
    """Predicates whose values in the label files name nothing, since the graph that is browsed hides them."""
    model: Path | None = None
    """For requests that ask for the neural engine. Without it, the shipped model."""
    api: Api = Api()
    offline: bool = False
    allowed_hosts: tuple[str, ...] = ()
    """Names that the server goes by, besides `localhost` and its addresses."""
    allowed_origins: tuple[str, ...] = ()
    """Other sites whose pages may call it."""
    jobs: int = 4
    """Worker processes for small requests. Large ones get half as many of their own."""
    max_body: int = 2_000_000
    """In bytes."""
    fact_limit: int = 20_000
    time_limit: int = 20
    """Seconds for a body to arrive, and again for the work on it."""


class Refusal(GraphproseError):
    """A request that is turned down for something other than a fault in its input."""

    def __init__(self, status: int, cause: str, remedy: str) -> None:
        super().__init__(status, cause, remedy)
        self.status, self.cause, self.remedy = status, cause, remedy


def too_much(cause: str) -> Refusal:
    return Refusal(413, cause, "Send less at a time, or use the graphprose command, which is made for large input.")
