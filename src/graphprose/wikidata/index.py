"""The label index: a SQLite file that finds a label by ID or IRI, built in bounded memory."""

import sqlite3
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from graphprose.errors import InputError
from graphprose.facts.labels import ENGLISH, Fit, Label, best_label, fit
from graphprose.storage.scratch import draft_folder
from graphprose.wikidata.ids import WD, parse_id

FORMAT = 2
"""Format 2 has a label for each language and predicate, so that one can be chosen or excluded. Format 1 is English."""
LABEL = "http://www.w3.org/2000/01/rdf-schema#label"

_APPLICATION_ID = int.from_bytes(b"gpLB")
_REBUILD = "Build it again with: graphprose labels DUMP -o INDEX"

Row = tuple[str, int, Label, str]
"""An ID or IRI, a rank, a label and its predicate. Of labels that fit as well, the lowest rank wins, then the first."""


def build_index(rows: Iterable[Row], path: str | Path) -> int:
    """Write the index, replacing `path` only once it is whole, and return the number of terms that it names."""
    path = Path(path)
    with draft_folder(path) as folder:
        draft = Path(folder, "index")
        try:
            with closing(sqlite3.connect(draft)) as database:
                count = _fill(database, rows, Path(folder, "rows"))
        except sqlite3.OperationalError as error:
            remedy = "Free some space there and in TMPDIR."
            raise InputError(f"cannot write the label index: {error}", str(path), remedy=remedy) from error
        draft.replace(path)
    return count


def _fill(database: sqlite3.Connection, rows: Iterable[Row], staging: Path) -> int:
    # Appending, then sorting on disk, is far quicker than 100 million inserts into random pages.
    database.execute("ATTACH ? AS staging", [str(staging)])
    database.executescript(f"""
        PRAGMA journal_mode = OFF;
        PRAGMA synchronous = OFF;
        PRAGMA staging.synchronous = OFF;
        PRAGMA application_id = {_APPLICATION_ID};
        PRAGMA user_version = {FORMAT};
        CREATE TABLE labels (key TEXT, language TEXT, predicate INTEGER, rank INTEGER, label TEXT NOT NULL,
            PRIMARY KEY (key, language, predicate)) WITHOUT ROWID;
        CREATE TABLE predicates (number INTEGER PRIMARY KEY, iri TEXT);
        CREATE TABLE staging.rows (key TEXT, language TEXT, predicate INTEGER, rank INTEGER, label TEXT);
    """)
    numbers: dict[str, int] = {}
    keyed = (
        (key.removeprefix(WD), label.language, numbers.setdefault(predicate, len(numbers)), rank, label.text)
        for key, rank, label, predicate in rows
        if label.text.strip()
    )
    with database:
        database.executemany("INSERT INTO rows VALUES (?, ?, ?, ?, ?)", keyed)
        database.executemany("INSERT INTO predicates (iri, number) VALUES (?, ?)", numbers.items())
        database.execute("INSERT OR IGNORE INTO labels SELECT * FROM rows ORDER BY key, rank, rowid")
    return int(database.execute("SELECT count(DISTINCT key) FROM labels").fetchone()[0])


class LabelIndex:
    def __init__(self, path: str | Path, lang: str = ENGLISH, excluded: Collection[str] = ()) -> None:
        """It names things for a text in `lang`. The values of the `excluded` predicates name nothing."""
        self._path, self._lang, self._excluded = path, lang, excluded
        address = f"{Path(path).resolve().as_uri()}?mode=ro&immutable=1"
        try:
            self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
            (application,) = self._database.execute("PRAGMA application_id").fetchone()
            (version,) = self._database.execute("PRAGMA user_version").fetchone()
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from error
        if application != _APPLICATION_ID:
            self.close()
            raise InputError("this SQLite file is not a label index", str(path), remedy=_REBUILD)
        if version > FORMAT:
            self.close()
            cause = f"the label index has format {version}, and this version of graphprose reads format {FORMAT}"
            raise InputError(cause, str(path), remedy=f"Upgrade graphprose. Or: {_REBUILD}")
        self._predicates = dict(self._rows("SELECT number, iri FROM predicates")) if version > 1 else None
        self._hidden = {number for number, iri in (self._predicates or {}).items() if iri in excluded}

    def get(self, key: str) -> Label | None:
        key = key.removeprefix(WD)
        best = best_label(self._in_format_1(key) if self._predicates is None else self._allowed(key), self._lang)
        # An item has labels in hundreds of languages, so one that happens to be here is no last resort.
        return None if best and fit(best.language, self._lang) is Fit.FOREIGN and parse_id(key) else best

    @property
    def predicates(self) -> set[str] | None:
        """Those that gave its labels, or `None` for format 1, which does not record them."""
        return None if self._predicates is None else set(self._predicates.values()) - {""}

    def without(self, predicates: Collection[str], warn: Callable[[str], None]) -> "LabelIndex":
        """The index without the labels that these predicates gave."""
        if self._predicates is None:
            cause = f"{self._path} does not record which predicates gave its labels, so those that may be excluded"
            warn(f"{cause} are not used. {_REBUILD}")
        return LabelIndex(self._path, self._lang, {*self._excluded, *predicates})

    def _in_format_1(self, key: str) -> list[Label]:
        is_safe = not self._excluded or (parse_id(key) and LABEL not in self._excluded)
        rows = self._rows("SELECT label FROM labels WHERE key = ?", key) if is_safe else []
        return [Label(text, ENGLISH) for (text,) in rows]

    def _allowed(self, key: str) -> list[Label]:
        rows = self._rows("SELECT label, language, predicate FROM labels WHERE key = ? ORDER BY rank", key)
        return [Label(text, language) for text, language, number in rows if number not in self._hidden]

    def _rows(self, sql: str, *parameters: str) -> list[Any]:
        try:
            return self._database.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from error

    def close(self) -> None:
        self._database.close()

    def __reduce__(self) -> tuple[type["LabelIndex"], tuple[str | Path, str, Collection[str]]]:
        return LabelIndex, (self._path, self._lang, self._excluded)

    def _damaged(self, error: Exception) -> InputError:
        return InputError(f"cannot read the label index: {error}", str(self._path), remedy=_REBUILD)
