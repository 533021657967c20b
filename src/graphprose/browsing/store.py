"""The index's tables, in a temporary SQLite file that no other process can open and that goes with this one."""

import pickle
import sqlite3
from collections.abc import Iterable
from functools import cache, partial
from itertools import islice
from typing import Any

from graphprose.browsing.entries import Entry
from graphprose.browsing.naming import class_name, relation_name
from graphprose.browsing.results import Hit
from graphprose.browsing.words import excerpt, folded
from graphprose.errors import GraphproseError
from graphprose.facts import Entity, Paragraph
from graphprose.meaning.vocabulary import Vocabulary

_AT_ONCE = 2000

_STAGE = """
PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
CREATE TABLE paragraphs(n INTEGER PRIMARY KEY, id TEXT, name TEXT, aliases TEXT, said INT, text TEXT);
CREATE TABLE pickles(n INTEGER PRIMARY KEY, data BLOB);
CREATE TABLE mentions(paragraph INT, id TEXT, name TEXT, relation TEXT, at INT);
CREATE TABLE typings(paragraph INT, term TEXT);
CREATE TABLE class_terms(term TEXT PRIMARY KEY, name TEXT, key TEXT) WITHOUT ROWID;
"""

# Things are numbered from the weightiest down, so that every scan meets the best first and can stop early.
# A bare address is a value, and gets no page.
_JOIN = """
CREATE TABLE things(n INTEGER PRIMARY KEY, id TEXT UNIQUE, name TEXT, key TEXT, incoming INT);
INSERT INTO things(id, name, key, incoming)
    SELECT id, name, folded(name), incoming FROM (
        SELECT id, coalesce(min(own), min(other)) AS name, count(other) AS incoming, sum(said) AS said
        FROM (SELECT id, name AS own, NULL AS other, said FROM paragraphs
            UNION ALL SELECT id, NULL, name, 0 FROM mentions)
        GROUP BY id HAVING count(own) OR NOT (min(other) GLOB '*://*' OR id GLOB 'mailto:*' OR id GLOB 'tel:*'))
    ORDER BY said + min(incoming, 25) DESC, incoming DESC, id;
CREATE INDEX things_by_key ON things(key);

CREATE TABLE described(paragraph INTEGER PRIMARY KEY, thing INT);
INSERT INTO described SELECT paragraphs.n, things.n FROM paragraphs CROSS JOIN things USING (id);
CREATE INDEX described_by_thing ON described(thing);

CREATE TABLE links(target INT, relation TEXT, source INT, paragraph INT, at INT,
    PRIMARY KEY (target, relation, source)) WITHOUT ROWID;
INSERT OR IGNORE INTO links SELECT things.n, relation, thing, paragraph, at
    FROM mentions CROSS JOIN things USING (id) CROSS JOIN described USING (paragraph) ORDER BY 1, 2, 3, 4, 5;
CREATE INDEX links_by_source ON links(source);

CREATE TABLE members(class TEXT, key TEXT, thing INT, PRIMARY KEY (class, key, thing)) WITHOUT ROWID;
INSERT OR IGNORE INTO members SELECT class_terms.key, things.key, thing
    FROM typings CROSS JOIN class_terms USING (term) CROSS JOIN described USING (paragraph)
    CROSS JOIN things ON things.n = thing ORDER BY 1, 2, 3;
CREATE INDEX members_by_thing ON members(thing, class);
CREATE TABLE classes(key TEXT PRIMARY KEY, name TEXT, count INT) WITHOUT ROWID;
INSERT INTO classes SELECT key, name, count FROM (SELECT class AS key, count(*) AS count FROM members GROUP BY class)
    JOIN (SELECT key, min(name) AS name FROM class_terms GROUP BY key) USING (key);

CREATE VIRTUAL TABLE names USING fts5(words, content = '', detail = none, columnsize = 0, tokenize = ascii);
INSERT INTO names(rowid, words) SELECT n, key || ' ' || coalesce((
    SELECT folded(group_concat(aliases, ' ')) FROM described JOIN paragraphs ON paragraph = paragraphs.n
    WHERE thing = things.n), '') FROM things ORDER BY n;
CREATE VIRTUAL TABLE texts USING fts5(words, content = '', detail = none, columnsize = 0, tokenize = ascii);
INSERT INTO texts(rowid, words) SELECT thing, tokens(group_concat(text, ' '))
    FROM described INDEXED BY described_by_thing CROSS JOIN paragraphs ON paragraph = n GROUP BY thing;
CREATE VIRTUAL TABLE name_words USING fts5vocab(names, row);
CREATE VIRTUAL TABLE text_words USING fts5vocab(texts, row);
DROP TABLE mentions; DROP TABLE typings;
"""


class Store:
    """Only one thread at a time may use it."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("", check_same_thread=False)
        self._db.create_function("folded", 1, lambda text: folded(text or ""), deterministic=True)
        # SQLite's tokenizer folds ASCII just as we do, and far faster.
        self._db.create_function("tokens", 1, lambda text: text if text.isascii() else folded(text))

    def fill(self, entries: Iterable[Entry], vocabulary: Vocabulary) -> None:
        try:
            self._db.executescript(_STAGE)
            self._stage(entries, vocabulary)
            self._db.executescript(_JOIN)
        except sqlite3.OperationalError as error:
            remedy = "Free some space in the temporary folder, or set TMPDIR to a larger disk."
            raise GraphproseError(f"indexing failed: {error}\n{remedy}") from error

    def _stage(self, entries: Iterable[Entry], vocabulary: Vocabulary) -> None:
        relation = cache(partial(relation_name, vocabulary=vocabulary))
        classes: set[Entity] = set()
        numbered, insert = enumerate(entries), self._db.executemany
        while batch := list(islice(numbered, _AT_ONCE)):
            rows = [(n, each.id, each.name, each.aliases, each.said, each.text) for n, each in batch]
            insert("INSERT INTO paragraphs VALUES (?, ?, ?, ?, ?, ?)", rows)
            insert("INSERT INTO pickles VALUES (?, ?)", [(n, each.paragraph) for n, each in batch])
            mentions = [
                (n, term, name, relation(predicate) if predicate else "", at)
                for n, each in batch
                for term, name, predicate, at in each.mentions
            ]
            insert("INSERT INTO mentions VALUES (?, ?, ?, ?, ?)", mentions)
            typed = [(n, kind) for n, each in batch for kind in each.classes]
            classes.update(kind for _, kind in typed)
            typings = [(n, term) for n, kind in typed for term in (kind.term, *kind.broader)]
            insert("INSERT INTO typings VALUES (?, ?)", typings)
        # Classes of one name are one class to a reader, whichever vocabulary each is from.
        named = {
            (term, name, folded(name))
            for kind in classes
            if (name := class_name(kind, vocabulary))
            for term in (kind.term, kind.iri or kind.term)
        }
        insert("INSERT OR IGNORE INTO class_terms VALUES (?, ?, ?)", sorted(named))

    def rows(self, sql: str, *parameters: object) -> list[Any]:
        return self._db.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self._db.execute(sql, parameters)]

    def number_of(self, id: str) -> int | None:
        return next(iter(self.column("SELECT n FROM things WHERE id = ?", id)), None)

    def paragraph(self, number: int) -> Paragraph:
        paragraph: Paragraph = pickle.loads(self.column("SELECT data FROM pickles WHERE n = ?", number)[0])
        return paragraph

    def paragraphs_of(self, thing: int) -> list[Paragraph]:
        return list(map(self.paragraph, self.column("SELECT paragraph FROM described WHERE thing = ?", thing)))

    def classes_of(self, thing: int) -> list[str]:
        """The narrowest first."""
        sql = "SELECT name FROM members JOIN classes ON class = classes.key WHERE thing = ? ORDER BY count, name"
        return self.column(sql, thing)

    def hit(self, thing: int, wanted: frozenset[str] = frozenset()) -> Hit:
        [(id, name, incoming)] = self.rows("SELECT id, name, incoming FROM things WHERE n = ?", thing)
        texts = self.column("SELECT text FROM described JOIN paragraphs ON paragraph = n WHERE thing = ?", thing)
        return Hit(id, name, self.classes_of(thing)[:3], excerpt(" ".join(texts).strip(), wanted), incoming)

    def close(self) -> None:
        self._db.close()
