"""Lexicons and built-in vocabularies as tables. They share one notation, which docs/lexicon.md describes."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.kinds import Gender
from graphprose.facts.senses import Sense, Sort, topic_rank
from graphprose.facts.values import Unit
from graphprose.grammar.lexicon_file import LexiconFile, files_in
from graphprose.grammar.paths import alternatives, parse_paths
from graphprose.grammar.patterns import built_in_pattern, conditions, own_pattern
from graphprose.grammar.senses import FOLDER, sense_named
from graphprose.lang.notation import Forms, parse_template
from graphprose.lang.realiser import Realiser
from graphprose.meaning.tables import ClassEntry, Meaning, Pattern, Route, Section, Tables


class _Entry(Struct, forbid_unknown_fields=True):
    """A built-in sense, or the user's own frame, with the conditions on it."""

    means: str = ""
    says: str = ""
    yes: str = ""
    no: str = ""
    many: str = ""
    past: str = ""
    inverse: str = ""
    none: str = ""
    noun: str = ""
    only: str = ""
    datatype: str = ""
    ends: bool = False
    of: str = ""
    given: dict[str, str] = {}
    bookkeeping: str = ""


@cache
def built_in_tables() -> Tables:
    # Wikidata's file comes first, so that the others win where they share a bare name with it.
    paths = sorted(FOLDER.glob("*.toml"), key=lambda path: (path.stem != "wikidata", path.stem))
    return _Loader(None).load(map(LexiconFile, paths))


def own_tables(paths: Sequence[Path], realiser: Realiser, lang: str) -> Tables:
    """The user's lexicons, checked. A later file wins, and `realiser` learns their frames in `lang`."""
    tables = _Loader(realiser).load(files_in(paths, lang))
    tables.check()
    return tables


class _Loader:
    def __init__(self, realiser: Realiser | None) -> None:
        self._realiser = realiser
        self._places, self._senses = count(1), count(1)

    def load(self, files: Iterable[LexiconFile]) -> Tables:
        tables = Tables()
        for file in files:
            self._add_meanings(file, tables)
            self._add_patterns(file, tables)
            parsers: list[tuple[str, Section[Any], Callable[[Any], Any]]] = [
                ("classes", tables.classes, partial(_class_entry, file)),
                ("units", tables.units, self._unit),
                ("genders", tables.genders, partial(msgspec.convert, type=Gender)),
                ("bookkeeping", tables.bookkeeping, partial(msgspec.convert, type=str)),
                ("leave_out", tables.left_out, partial(msgspec.convert, type=str)),
            ]
            for name, section, parse in parsers:
                for keys, value in file.section(name).items():
                    if file.enter(section, keys, file.lazily(keys, value, parse)):
                        raise file.fault(keys, f"a key under [{name}] cannot be a path. Put an IRI in <>")
            tables.namespaces += tuple(file.listed("namespaces"))
        return tables

    def _add_meanings(self, file: LexiconFile, tables: Tables) -> None:
        for section, field in (("means", "means"), ("frames", "says")):
            for topic, keys, value in file.by_topic(section):
                entry = file.lazily(keys, value, partial(self._meanings, file, field, topic, next(self._places)))
                for path in file.enter(tables.meanings, keys, entry):
                    for key in path[0].keys:
                        tables.routes.setdefault(key, []).insert(0, Route(path, entry))

    def _add_patterns(self, file: LexiconFile, tables: Tables) -> None:
        for section in ("patterns", "sentences"):
            for keys, value in _for_each_class(file.section(section)):
                parse = partial(self._patterns, file, next(self._places))
                file.enter(tables.patterns, keys, file.lazily(keys, value, parse))
        for keys, value in file.section("names").items():
            with file.blaming(keys):
                paths = parse_paths(msgspec.convert(value, str), file.keys)
                tables.names |= {key: paths for term in alternatives(keys) for key in file.keys(term)}
        tables.wrappers.update(file.listed("look_through"))
        tables.in_between.update(file.listed("in_between"))

    def _patterns(self, file: LexiconFile, place: int, value: object) -> tuple[Pattern, ...]:
        patterns = []
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, str) and self._realiser:
                pattern = own_pattern(each, str(next(self._senses)), file, self._realiser.learn)
                patterns.append(replace(pattern, sense=replace(pattern.sense, rank=topic_rank("other") + place)))
            else:
                patterns.append(built_in_pattern(each, file))
        return tuple(patterns)

    def _meanings(
        self, file: LexiconFile, field: str, topic: str | None, place: int, value: object
    ) -> tuple[Meaning, ...]:
        """A string alone stands for the entry's `field`."""
        meanings = []
        for each in value if isinstance(value, list) and value else [value]:
            given = msgspec.convert({field: each} if isinstance(each, str) else each, _Entry)
            answers = [(holds, words) for holds, words in ((True, given.yes), (False, given.no)) if words]
            for holds, entry in [(holds, replace(given, **{field: words})) for holds, words in answers] or [
                (True, given)
            ]:
                sense = sense_named(entry.means) if entry.means and not entry.says else self._own_sense(entry)
                if answers and sense.sort is not Sort.FLAG:
                    raise ValueError("`yes` and `no` need {s} once and no {o}")
                if topic or entry.says:
                    sense = replace(sense, topic=topic or "other", rank=topic_rank(topic or "other") + place)
                only = re.compile(entry.only) if entry.only else None
                meanings.append(
                    Meaning(
                        sense,
                        only,
                        entry.datatype,
                        holds if sense.sort is Sort.FLAG and not only else None,
                        of=file.any_of(entry.of) if entry.of else frozenset(),
                        given=conditions(entry.given, file),
                        bookkeeping=entry.bookkeeping,
                    )
                )
        return tuple(meanings)

    def _own_sense(self, entry: _Entry) -> Sense:
        if entry.means or not entry.says or self._realiser is None:
            raise ValueError("an entry needs either `says` or `means`")
        # No built-in sense starts with a digit.
        name, template = str(next(self._senses)), parse_template(entry.says)
        forms = Forms(entry.says, entry.many, entry.past, entry.inverse, entry.none, entry.noun)
        guess = self._realiser.learn(name, forms)
        return Sense(
            name,
            subject_kind=template.subject_kind,
            object_kind=template.object_kind,
            sort=guess.sort,
            unit=Unit("", template.unit) if template.unit else None,
            event=guess.event,
            ends=entry.ends,
            classifies=guess.classifies,
        )

    def _unit(self, value: object) -> Unit:
        if isinstance(value, str):
            return Unit("", value) if self._realiser else Unit(value)
        return Unit("", *msgspec.convert(value, tuple[str, str]))


def _for_each_class(patterns: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """A pattern whose `means` is a table stands for one pattern for each of its keys."""
    for keys, value in patterns.items():
        if isinstance(value, dict) and isinstance(value.get("means"), dict):
            yield from ((each, value | {"means": sense}) for each, sense in value["means"].items())
        else:
            yield keys, value


def _class_entry(file: LexiconFile, value: object) -> ClassEntry:
    entry = ClassEntry(noun=value) if isinstance(value, str) else msgspec.convert(value, ClassEntry)
    return replace(entry, broader=tuple(key for term in entry.broader for key in file.keys(term)))
