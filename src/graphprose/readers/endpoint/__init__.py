"""A live store: facts and their names from a SPARQL endpoint."""

from msgspec import Struct


class Endpoint(Struct, frozen=True):
    """A SPARQL endpoint as a source for `say`, with a query unless `entities` says what to describe."""

    url: str
    query: str | None = None
    """A CONSTRUCT, or a SELECT whose first variable gives the subjects."""
    timeout: float = 60
    """The longest silence, in seconds."""
