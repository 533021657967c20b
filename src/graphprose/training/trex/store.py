"""Sentences, and each ID's count and name, kept on disk between the two passes."""

import hashlib
import sqlite3
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path

import msgspec

from graphprose.training.trex.document import Sentence

_SCHEMA = """
    PRAGMA journal_mode = OFF;
    PRAGMA synchronous = OFF;
    PRAGMA cache_size = -16000;
    CREATE TABLE sentence (digest BLOB UNIQUE, content BLOB);
    CREATE TABLE term (id TEXT PRIMARY KEY, count INTEGER, label TEXT, surface TEXT) WITHOUT ROWID;
"""
_ADD_TERM = """
    INSERT INTO term VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
    count = count + excluded.count,
    label = coalesce(label, excluded.label), surface = coalesce(surface, excluded.surface)
"""


class Store:
    def __init__(self, file: Path) -> None:
        self._database = sqlite3.connect(file)
        self._database.executescript(_SCHEMA)
        self.term = lru_cache(1 << 14)(self._term)

    def add(self, sentence: Sentence) -> bool:
        """False for a text that is already here, which could otherwise reach two splits."""
        letters = "".join(filter(str.isalnum, sentence.text.casefold()))
        row = hashlib.blake2b(letters.encode(), digest_size=12).digest(), msgspec.msgpack.encode(sentence)
        if not self._database.execute("INSERT OR IGNORE INTO sentence VALUES (?, ?)", row).rowcount:
            return False
        self._database.executemany(_ADD_TERM, ((link.id, 1, None, link.surface or None) for link in sentence.links))
        return True

    def name(self, labels: Mapping[str, str]) -> None:
        self._database.executemany(_ADD_TERM, ((term, 0, label, None) for term, label in labels.items()))

    def sentences(self) -> Iterator[Sentence]:
        decode = msgspec.msgpack.Decoder(Sentence).decode
        return (decode(row) for (row,) in self._database.execute("SELECT content FROM sentence ORDER BY rowid"))

    def histogram(self, most: int) -> dict[int, int]:
        """From a number of occurrences to how many IDs have it."""
        query = "SELECT count, count(*) FROM term WHERE count BETWEEN 1 AND ? GROUP BY count"
        return dict(self._database.execute(query, (most,)))

    def close(self) -> None:
        self._database.close()

    def _term(self, term: str) -> tuple[int, str | None, str | None]:
        """Its count, the data's name for it, and its first words in any sentence."""
        count, label, surface = self._database.execute("SELECT * FROM term WHERE id = ?", (term,)).fetchone()[1:]
        return count, label, surface
