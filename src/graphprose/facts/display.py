"""How a result shows itself in a notebook."""

from collections.abc import Callable
from typing import Any, ClassVar


class Displayed:
    """A result that a notebook shows as HTML. Results import no writer, so the package's `__init__` supplies one."""

    __slots__ = ()
    writer: ClassVar[Callable[[Any], str]]

    def _repr_html_(self) -> str:
        return Displayed.writer(self)
