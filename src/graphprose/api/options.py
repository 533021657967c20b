"""The options that every entry point takes, and what is loaded for them.

A new option is a field of `Reading`, `Wording` or `Scale`, which holds its default, and a line of `Options`. The
command gets it from a line in `cli/shared.py`, and the server from a field in `web/bodies.py`.
"""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from datetime import date
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self, TypedDict, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from graphprose.batch.run import Scale
from graphprose.engines import Speaker, Wording, day_of
from graphprose.errors import UsageError
from graphprose.lang import language
from graphprose.readers.dispatch import File, Reading
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.source import Source

Group = TypeVar("Group", bound=Struct)


class Options(TypedDict, total=False):
    """The keywords of `Verbaliser`, of its methods, and of the functions that are short for them."""

    format: str | None
    entities: str | Sequence[str]
    graphs: str | Sequence[str]
    types: str | Sequence[str]
    incoming: bool
    together: bool
    include: str | Sequence[str]
    exclude: str | Sequence[str]
    labels: LabelSource | Sequence[LabelSource]
    schemas: File | Sequence[File]
    contexts: File | Sequence[File] | Mapping[str, File]
    id_columns: str | Sequence[str]
    name_columns: str | Sequence[str]
    skip_bad: bool
    lexicons: str | Path | Sequence[str | Path]
    max_facts: int | None
    max_chars: int | None
    say_all: bool
    lang: str
    as_of: date | str | None
    engine: str | None
    model: str | Path | None
    llm_url: str | None
    llm_requests: int | None
    beam: int | None
    guard: bool
    offline: bool
    jobs: int | None
    staged: bool | None


_TAKING_SEVERAL = {name for group in (Reading(), Wording()) for name, default in asdict(group).items() if default == ()}


class Setup:
    """Options, with the engine and the labels that they name. Each is loaded once, when a job first needs it."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.options = _checked(options)
        self._speakers = lru_cache(maxsize=16)(Speaker)
        self._labels = cache(self._read_labels)

    def changed(self, options: Mapping[str, Any]) -> Self:
        """With these options in place of its own. What is loaded already is shared."""
        other = copy(self)
        other.options = self.options | _checked(options)
        if "labels" in options or "schemas" in options:
            other._labels = cache(other._read_labels)
        return other

    @property
    def reading(self) -> Reading:
        return self._group(Reading)

    @property
    def loaded_reading(self) -> Reading:
        """`reading`, with the label and schema files read."""
        return replace(self.reading, labels=[self.labels] if self.labels else (), schemas=())

    @property
    def wording(self) -> Wording:
        engine = self.options.get("engine") or ("llm" if self.options.get("llm_url") else "grammar")
        # The day is asked for each time, since a program may run past midnight.
        return self._group(Wording, engine=engine, as_of=day_of(self.options.get("as_of")))

    @property
    def scale(self) -> Scale:
        return self._group(Scale)

    @property
    def lang(self) -> str:
        return str(self.options.get("lang", Wording().lang))

    @property
    def labels(self) -> Labels:
        return self._labels(language(self.lang).code, bool(self.options.get("skip_bad")))

    @property
    def speaker(self) -> Speaker:
        wording = self.wording
        return self._speakers(wording, self.scale.jobs if wording.is_neural else None)

    def by_grammar(self) -> Self:
        """The same, for whole paragraphs that no model writes."""
        unset = dict.fromkeys(("model", "llm_url", "llm_requests", "beam", "max_chars"))
        return self.changed({"engine": "grammar", "guard": True, **unset})

    def refuse(self, job: str, *names: str) -> None:
        """An option that was passed over in silence, such as `exclude`, would publish what it was to hide."""
        for name in names:
            if self.options.get(name):
                raise UsageError(f"`{name}` does not apply to {job}. Leave it out, or pass `{name}=None`.")

    def _read_labels(self, lang: str, skip_bad: bool) -> Labels:
        return replace(self.reading, lang=lang, skip_bad=skip_bad).read_labels()

    def _group(self, group: type[Group], **fixed: Any) -> Group:
        return group(**{name: self.options[name] for name in group.__struct_fields__ if name in self.options} | fixed)


def several(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike | Source | Mapping | Labels) else list(given or ())


def _checked(options: Mapping[str, Any]) -> dict[str, Any]:
    known, checked = Options.__annotations__, {}
    for name, value in options.items():
        if name not in known:
            meant = get_close_matches(name, known, 1)
            remedy = f"Did you mean `{meant[0]}`?" if meant else f"The options are {', '.join(known)}."
            raise TypeError(f"there is no option `{name}`. {remedy}")
        is_by_url = name == "contexts" and isinstance(value, Mapping)
        checked[name] = tuple(several(value)) if name in _TAKING_SEVERAL and not is_by_url else value
    return checked
