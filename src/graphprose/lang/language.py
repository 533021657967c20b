"""The registry of languages. Code outside `lang/` reaches a language only from here."""

from __future__ import annotations

import re
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from graphprose.errors import UsageError
from graphprose.lang.checking_words import CheckingWords
from graphprose.lang.formats import Formats
from graphprose.lang.link_words import LinkWords
from graphprose.lang.tables import read_table

if TYPE_CHECKING:
    from graphprose.lang.parsing import Parsing
    from graphprose.lang.protocols import Boundaries, Claims, Fidelity, Morphology, Stemming, Tenses
    from graphprose.lang.realiser import Realiser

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
    def formats(self) -> Formats:
        return Formats(self.code, self._file("formats.toml", "write lists and numbers"))

    @cached_property
    def link_words(self) -> LinkWords:
        return LinkWords(self._file("linkspec", "say link rules"), self.formats)

    @cached_property
    def morphology(self) -> Morphology:
        part: Morphology = self._module("morphology", "inflect words")
        return part

    @cached_property
    def stemming(self) -> Stemming:
        if not self.has("stemming.py"):
            from graphprose.lang.endings import Endings

            return Endings(self.checking_words)
        part: Stemming = self._module("stemming", "check text")
        return part

    @cached_property
    def boundaries(self) -> Boundaries:
        part: Boundaries = self._module("boundaries", "find sentences")
        return part

    @cached_property
    def claims(self) -> Claims:
        part: Claims = self._module("claims", "cut a text into claims")
        return part

    @cached_property
    def tenses(self) -> Tenses:
        part: Tenses = self._module("tenses", "compare tenses")
        return part

    @cached_property
    def fidelity(self) -> Fidelity:
        part: Fidelity = self._module("fidelity", "guard a model's text")
        return part

    @cached_property
    def checking_words(self) -> CheckingWords:
        return CheckingWords(self._file("checking.toml", "check text"))

    @cached_property
    def parsing(self) -> Parsing | None:
        """Without one, only the grammar's own sentences can be proved."""
        return import_module(f"{__package__}.{self.code}.parsing") if self.has("parsing") else None

    @cached_property
    def guide_headings(self) -> dict[str, str]:
        """Empty for English, which the writer of guides has itself."""
        return dict(read_table(self.folder / "logic.toml")["guide"]) if self.has("logic.toml") else {}

    def has(self, part: str) -> bool:
        return (self.folder / part).exists()

    @cached_property
    def wikidata_names(self) -> dict[str, list[str]]:
        """The names of the properties and items that need no label file, by ID. The first is the one to use."""
        table = read_table(self._file("wikidata_names.toml", "name Wikidata's properties"))
        return {entity_id: names.split("|") for entity_id, names in table.items()}

    def realiser(self) -> Realiser:
        """A new one each time, since it learns the frames of one set of lexicons."""
        part: Realiser = self._module("realiser", "say facts").Realiser()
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
    return tuple(sorted(each.name for each in _FOLDER.iterdir() if (each / "formats.toml").exists()))


def language(code: str = "en") -> Language:
    """The language for `de`, and for `DE` or `de-AT` too."""
    base = re.split("[-_]", code.lower())[0]
    if base not in codes():
        raise UsageError(f"graphprose does not know the language {code!r}. Choose from {', '.join(codes())}.")
    return _language(base)


_language = cache(Language)
