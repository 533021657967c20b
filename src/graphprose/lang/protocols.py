"""What the rest of graphprose may ask of a language. A language meets each protocol with one module."""

from typing import Protocol


class Morphology(Protocol):
    def plural(self, phrase: str) -> str: ...

    def indefinite(self, phrase: str) -> str:
        """With the indefinite article, if the phrase takes one."""
