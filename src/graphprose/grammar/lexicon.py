"""Lexicons and built-in vocabularies as tables. They share one notation, which docs/lexicon.md describes."""

import re
from collections.abc import Sequence
from functools import cache, partial
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.kinds import Gender
from graphprose.facts.senses import Sense, topic_rank
from graphprose.facts.values import Unit
from graphprose.grammar.lexicon_file import LexiconFile
from graphprose.grammar.senses import FOLDER, sense_named
from graphprose.lang.notation import Forms, parse_template
from graphprose.lang.realiser import Realiser
from graphprose.meaning.tables import ClassEntry, Meaning, Tables


class _Entry(Struct, forbid_unknown_fields=True):
    """A built-in sense, or the user's own frame, with the conditions on it."""

    means: str = ""
    says: str = ""
    many: str = ""
    past: str = ""
    inverse: str = ""
    none: str = ""
    noun: str = ""
    only: str = ""
    datatype: str = ""
    ends: bool = False


@cache
def built_in_tables() -> Tables:
    # Wikidata's file comes first, so that the others win where they share a bare name with it.
    paths = sorted(FOLDER.glob("*.toml"), key=lambda path: (path.stem != "wikidata", path.stem))
    return _Loader(None).load(paths)


def own_tables(paths: Sequence[Path], realiser: Realiser) -> Tables:
    """The user's lexicons, checked. A later file wins, and `realiser` learns their frames."""
    tables = _Loader(realiser).load(paths)
    tables.check()
    return tables


class _Loader:
    def __init__(self, realiser: Realiser | None) -> None:
        self._realiser = realiser
        self._places, self._senses = count(1), count(1)

    def load(self, paths: Sequence[Path]) -> Tables:
        tables = Tables()
        for file in map(LexiconFile, paths):
            for section, field in (("means", "means"), ("frames", "says")):
                for topic, keys, value in file.by_topic(section):
                    file.enter(tables.meanings, keys, value, partial(self._meanings, field, topic, next(self._places)))
            for keys, value in file.section("classes").items():
                file.enter(tables.classes, keys, value, partial(_class_entry, file))
            for keys, value in file.section("units").items():
                file.enter(tables.units, keys, value, self._unit)
            for keys, value in file.section("genders").items():
                file.enter(tables.genders, keys, value, partial(msgspec.convert, type=Gender))
            for keys, value in file.section("bookkeeping").items():
                file.enter(tables.bookkeeping, keys, value, partial(msgspec.convert, type=str))
        return tables

    def _meanings(self, field: str, topic: str | None, place: int, value: object) -> tuple[Meaning, ...]:
        """A string alone stands for the entry's `field`."""
        meanings = []
        for each in value if isinstance(value, list) and value else [value]:
            entry = msgspec.convert({field: each} if isinstance(each, str) else each, _Entry)
            sense = sense_named(entry.means) if entry.means and not entry.says else self._own_sense(entry)
            if topic or entry.says:
                sense = replace(sense, topic=topic or "other", rank=topic_rank(topic or "other") + place)
            meanings.append(Meaning(sense, re.compile(entry.only) if entry.only else None, entry.datatype))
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


def _class_entry(file: LexiconFile, value: object) -> ClassEntry:
    entry = ClassEntry(noun=value) if isinstance(value, str) else msgspec.convert(value, ClassEntry)
    return replace(entry, broader=tuple(map(file.key, entry.broader)))
