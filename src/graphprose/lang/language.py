"""The registry of languages. Code outside `lang/` reaches a language only from here."""

import re
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

from graphprose.errors import UsageError
from graphprose.lang.protocols import Morphology

_FOLDER = Path(__file__).parent


class Language:
    """A folder of `lang/`. Each part is the file of that name, loaded when it is first used."""

    def __init__(self, code: str) -> None:
        self.code, self.folder = code, _FOLDER / code

    def __repr__(self) -> str:
        return f"language({self.code!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        # Modules cannot be pickled, so a worker process loads the parts for itself.
        return language, (self.code,)

    @cached_property
    def morphology(self) -> Morphology:
        part: Morphology = self._module("morphology", "inflect words")
        return part

    def _module(self, name: str, purpose: str) -> Any:
        return import_module(f"{__package__}.{self.code}.{self._file(f'{name}.py', purpose).stem}")

    def _file(self, name: str, purpose: str) -> Path:
        if not (self.folder / name).exists():
            able = ", ".join(code for code in codes() if (_FOLDER / code / name).exists())
            raise UsageError(f"graphprose cannot {purpose} in {self.code!r}. Choose a language from {able}.")
        return self.folder / name


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted(each.name for each in _FOLDER.iterdir() if each.is_dir() and each.name.isalpha()))


def language(code: str = "en") -> Language:
    """The language for `de`, and for `DE` or `de-AT` too."""
    base = re.split("[-_]", code.lower())[0]
    if base not in codes():
        raise UsageError(f"graphprose does not know the language {code!r}. Choose from {', '.join(codes())}.")
    return _language(base)


_language = cache(Language)
