"""The label index: a SQLite file that finds a label by ID or IRI, built in bounded memory."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from graphprose.errors import InputError
from graphprose.wikidata.ids import WD

FORMAT = 1

_APPLICATION_ID = int.from_bytes(b"gpLB")
_REBUILD = "Build it again with: graphprose labels DUMP -o INDEX"

Row = tuple[str, int, str]
"""An ID or IRI, a rank and a label. The lowest rank wins, then the earliest row."""


def is_index(path: str | Path) -> bool:
    with Path(path).open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def build_index(rows: Iterable[Row], path: str | Path) -> int:
    """Write the index, replacing `path` only once it is whole, and return the number of labels."""
    path = Path(path)
    with TemporaryDirectory(prefix=".graphprose-", dir=path.parent) as folder:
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
        CREATE TABLE labels (key TEXT PRIMARY KEY, label TEXT NOT NULL) WITHOUT ROWID;
        CREATE TABLE staging.rows (key TEXT, rank INTEGER, label TEXT);
    """)
    keyed = ((key.removeprefix(WD), rank, label) for key, rank, label in rows if label.strip())
    with database:
        database.executemany("INSERT INTO rows VALUES (?, ?, ?)", keyed)
        return database.execute(
            "INSERT OR IGNORE INTO labels SELECT key, label FROM rows ORDER BY key, rank, rowid"
        ).rowcount


class LabelIndex:
    def __init__(self, path: str | Path) -> None:
        self._path = path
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

    def get(self, key: str) -> str | None:
        try:
            row = self._database.execute("SELECT label FROM labels WHERE key = ?", [key.removeprefix(WD)]).fetchone()
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from error
        return row[0] if row else None

    def close(self) -> None:
        self._database.close()

    def __reduce__(self) -> tuple[type["LabelIndex"], tuple[str | Path]]:
        return LabelIndex, (self._path,)

    def _damaged(self, error: Exception) -> InputError:
        return InputError(f"cannot read the label index: {error}", str(self._path), remedy=_REBUILD)
