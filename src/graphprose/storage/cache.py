"""What a server has said, kept on disk for a while."""

import os
import sqlite3
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

from graphprose.errors import InputError

FORMAT = 1

_LOCK_WAIT_SECONDS = 30


def cache_folder() -> Path:
    """Where answers, converted models and bases that were fetched by hand are kept."""
    return Path(os.environ.get("GRAPHPROSE_CACHE") or user_cache_path("graphprose"))


class Cache:
    """Answers by scope, such as an address, and by ID. A cache with no file lasts as long as the object."""

    def __init__(self, path: Path | None, lifetime_seconds: float, remedy: str) -> None:
        self._path, self._lifetime, self._remedy = path, lifetime_seconds, remedy
        try:
            if path and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                # An answer may restate private data.
                path.touch(0o600)
            self._database = sqlite3.connect(self._path or "", timeout=_LOCK_WAIT_SECONDS, check_same_thread=False)
            self._prepare()
        except (OSError, sqlite3.DatabaseError) as error:
            raise self._unusable(error) from error

    def _prepare(self) -> None:
        (version,) = self._database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise self._unusable(f"it has format {version}, and this version of graphprose reads format {FORMAT}")
        if not version:
            self._database.executescript(f"""
                CREATE TABLE IF NOT EXISTS entities (
                    scope TEXT, id TEXT, fetched REAL, json BLOB, PRIMARY KEY (scope, id)
                );
                PRAGMA user_version = {FORMAT};
            """)

    def get(self, scope: str, ids: Iterable[str]) -> dict[str, bytes]:
        """The entries that have not expired."""
        query = "SELECT id, json FROM entities WHERE scope = ? AND id = ? AND fetched > ?"
        oldest = time.time() - self._lifetime
        try:
            return dict(row for key in ids for row in self._database.execute(query, (scope, key, oldest)))
        except sqlite3.DatabaseError as error:
            raise self._unusable(error) from error

    def put(self, scope: str, entities: Mapping[str, bytes]) -> None:
        rows = [(scope, key, time.time(), json) for key, json in entities.items()]
        try:
            with self._database:
                self._database.executemany("INSERT OR REPLACE INTO entities VALUES (?, ?, ?, ?)", rows)
        except sqlite3.DatabaseError as error:
            raise self._unusable(error) from error

    def close(self) -> None:
        self._database.close()

    def _unusable(self, cause: object) -> InputError:
        return InputError(f"cannot use the cache: {cause}", str(self._path), remedy=self._remedy)
