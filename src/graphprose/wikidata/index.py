"""The label index: a SQLite file that finds a label by ID or IRI, built in bounded memory."""

import sqlite3
from collections.abc import Callable, Collection, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from graphprose.errors import InputError
from graphprose.storage.scratch import draft_folder
from graphprose.wikidata.ids import WD, parse_id

FORMAT = 2
"""Format 2 adds which predicate gave each label, and the labels that lost to it, so that one can be excluded."""
LABEL = "http://www.w3.org/2000/01/rdf-schema#label"

_APPLICATION_ID = int.from_bytes(b"gpLB")
_REBUILD = "Build it again with: graphprose labels DUMP -o INDEX"

Row = tuple[str, int, str] | tuple[str, int, str, str]
"""An ID or IRI, a rank, a label, and its predicate if not LABEL. The lowest rank wins, then the earliest row."""


def build_index(rows: Iterable[Row], path: str | Path) -> int:
    """Write the index, replacing `path` only once it is whole, and return the number of labels."""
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
        CREATE TABLE labels (key TEXT PRIMARY KEY, label TEXT NOT NULL, predicate INTEGER) WITHOUT ROWID;
        CREATE TABLE others (key TEXT, predicate INTEGER, rank INTEGER, label TEXT, PRIMARY KEY (key, predicate))
            WITHOUT ROWID;
        CREATE TABLE predicates (number INTEGER PRIMARY KEY, iri TEXT);
        CREATE TABLE staging.rows (key TEXT, rank INTEGER, label TEXT, predicate INTEGER);
    """)
    numbers: dict[str, int] = {}
    keyed = (
        (key.removeprefix(WD), rank, label, numbers.setdefault(predicate[0] if predicate else LABEL, len(numbers)))
        for key, rank, label, *predicate in rows
        if label.strip()
    )
    with database:
        database.executemany("INSERT INTO rows VALUES (?, ?, ?, ?)", keyed)
        database.executemany("INSERT INTO predicates (iri, number) VALUES (?, ?)", numbers.items())
        count = database.execute(
            "INSERT OR IGNORE INTO labels SELECT key, label, predicate FROM rows ORDER BY key, rank, rowid"
        ).rowcount
        if len(numbers) > 1:
            database.execute("""
                INSERT OR IGNORE INTO others SELECT key, rows.predicate, rank, rows.label
                FROM rows JOIN labels USING (key)
                WHERE rows.predicate <> labels.predicate ORDER BY key, rank, rows.rowid""")
    return count


class LabelIndex:
    def __init__(self, path: str | Path, excluded: Collection[str] = ()) -> None:
        """The values of the `excluded` predicates name nothing."""
        self._path, self._excluded = path, excluded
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

    def get(self, key: str) -> str | None:
        key = key.removeprefix(WD)
        if self._excluded:
            return self._allowed(key)
        rows = self._rows("SELECT label FROM labels WHERE key = ?", key)
        return rows[0][0] if rows else None

    @property
    def predicates(self) -> set[str] | None:
        """Those that gave its labels, or `None` for format 1, which does not record them."""
        return None if self._predicates is None else set(self._predicates.values()) - {""}

    def without(self, predicates: Collection[str], warn: Callable[[str], None]) -> "LabelIndex":
        """The index without the labels that these predicates gave."""
        if self._predicates is None:
            cause = f"{self._path} does not record which predicates gave its labels, so those that may be excluded"
            warn(f"{cause} are not used. {_REBUILD}")
        return LabelIndex(self._path, {*self._excluded, *predicates})

    def _allowed(self, key: str) -> str | None:
        if self._predicates is None:
            is_safe = parse_id(key) and LABEL not in self._excluded
            rows = self._rows("SELECT label FROM labels WHERE key = ?", key) if is_safe else []
            return rows[0][0] if rows else None
        rows = self._rows("SELECT label, predicate FROM labels WHERE key = ?", key)
        rows += self._rows("SELECT label, predicate FROM others WHERE key = ? ORDER BY rank", key)
        return next((label for label, number in rows if self._predicates[number] not in self._excluded), None)

    def _rows(self, sql: str, *parameters: str) -> list[Any]:
        try:
            return self._database.execute(sql, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from error

    def close(self) -> None:
        self._database.close()

    def __reduce__(self) -> tuple[type["LabelIndex"], tuple[str | Path, Collection[str]]]:
        return LabelIndex, (self._path, self._excluded)

    def _damaged(self, error: Exception) -> InputError:
        return InputError(f"cannot read the label index: {error}", str(self._path), remedy=_REBUILD)
