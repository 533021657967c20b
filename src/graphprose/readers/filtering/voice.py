"""What the filters must know of how the facts will be said. The caller gives it, as readers import no grammar."""

from collections.abc import Callable, Collection
from datetime import date

from msgspec import Struct, field

from graphprose.facts.paths import Layout


def _no_synonyms(_: str) -> Collection[str]:
    return ()


class Voice(Struct, frozen=True):
    synonyms: Callable[[str], Collection[str]] = _no_synonyms
    """The IRIs, and the names in lower case without separators, that are worded as an IRI or a name is."""
    as_of: date = field(default_factory=date.today)
    """The day that tenses are told from."""
    layout: Layout = Layout()
