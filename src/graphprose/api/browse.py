"""`graphprose.browse`: the one index behind the page, the tools for agents and Python."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from difflib import get_close_matches
from threading import Lock
from typing import Any, Self, Unpack

from graphprose.api.options import Options, Setup
from graphprose.api.say import warn_of_unused
from graphprose.batch.run import Run
from graphprose.browsing.entries import Entry, entries_of
from graphprose.browsing.links import Linker
from graphprose.browsing.naming import reading_aids
from graphprose.browsing.results import Class, Connection, Hit, Hits, Links, Page
from graphprose.browsing.search import Search
from graphprose.browsing.store import Store
from graphprose.browsing.words import folded
from graphprose.checking.verdict import Verdict
from graphprose.errors import NotFound, NothingToWrite, UsageError
from graphprose.facts import Entity
from graphprose.lang import language
from graphprose.readers.dispatch import Input, Reading, is_file
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.report import Report
from graphprose.readers.source import Source

_MOST_CHECKED = 20


class Index:
    """A graph in words, to search and to walk through. Threads may share it.

    >>> index = browse([("Bo_Li", "birthPlace", "Oslo"), ("Al", "employer", "Acme"), ("Acme", "location", "Oslo")])
    >>> [hit.id for hit in index.search("olso").results][0]
    'Oslo'
    >>> [step.text for step in index.connection("Bo_Li", "Acme").steps]
    ['Bo Li was born in Oslo.', 'Acme is located in Oslo.']
    """

    def __init__(self, source: Input, setup: Setup, report: Report) -> None:
        setup.refuse("browsing", "incoming", "together", "max_chars")
        if setup.wording.is_neural:
            raise UsageError("a graph is browsed in the grammar's words. Leave out --engine and --model.")
        # The day is fixed, so that every language tells the same tenses.
        self._source, self._setup = source, setup.changed({"as_of": setup.wording.as_of})
        self.lang, self.report = language(setup.lang).code, report
        self._lock, self._building = Lock(), Lock()
        self._languages = {self.lang: self}
        self._grammar, self._store = self._setup.speaker.grammar, Store()
        self._store.fill(self._entries(), self._grammar.vocabulary)
        self._count: int = self._store.column("SELECT count(*) FROM things")[0]
        if not self._count:
            raise NothingToWrite(None)
        self._search, self._linker = Search(self._store), Linker(self._store, self._grammar)

    def _entries(self) -> Iterator[Entry]:
        setup, report = self._setup, self.report
        run = Run(self._source, setup.reading, setup.speaker, setup.scale, report)
        with closing(run.finished(entries_of)) as units:
            for tally, entries in units:
                report.tally.add(tally)
                yield from entries
        warn_of_unused(setup, report)
        report.begin("Indexing")

    def __len__(self) -> int:
        """How many things have a page."""
        return self._count

    def in_language(self, lang: str) -> "Index":
        """The same graph in another language. It is read again the first time, since labels follow the language."""
        if (code := language(lang).code) not in self._languages:
            with self._building:
                if code not in self._languages:
                    self._languages[code] = Index(self._source, self._setup.changed({"lang": code}), Report())
        return self._languages[code]

    def search(self, query: str = "", *, type: str | None = None, limit: int = 20, offset: int = 0) -> Hits:
        """The things whose ID, names or text match, of the class `type` if it is given, as a name or a term.

        With no query, a class is listed by name, and the whole graph from its weightiest thing down.
        """
        with self._lock:
            key = None if type is None else self._class_key(type)
            if query.strip():
                found = list(self._search.find(_storable(query), key).items())
                return Hits([self._store.hit(*each) for each in found[offset : offset + limit]], len(found))
            if key is None:
                things = range(1, self._count + 1)[offset : offset + limit]
                return Hits(list(map(self._store.hit, things)), self._count)
            sql = "SELECT thing FROM members WHERE class = ? ORDER BY key, thing LIMIT ? OFFSET ?"
            [total] = self._store.column("SELECT count FROM classes WHERE key = ?", key)
            return Hits(list(map(self._store.hit, self._store.column(sql, key, limit, offset))), total)

    def classes(self, *, limit: int = 100, offset: int = 0) -> list[Class]:
        """The classes that things have, the largest first. Each counts the members of its subclasses too."""
        sql = "SELECT name, count FROM classes ORDER BY count DESC, key LIMIT ? OFFSET ?"
        with self._lock:
            return [Class(*row) for row in self._store.rows(sql, limit, offset)]

    def entity(self, id: str) -> Page:
        """The page of one thing. An ID that has none raises `NotFound`."""
        with self._lock:
            store, thing = self._store, self._thing(id)
            hit, paragraphs = store.hit(thing), store.paragraphs_of(thing)
            ends = (end for each in paragraphs for said in each.facts for end in (said.fact.subject, said.fact.object))
            terms = sorted({end.term for end in ends if isinstance(end, Entity) and not end.blank} - {hit.id})
            named = "SELECT term, classes.name FROM class_terms JOIN classes USING (key) WHERE term = ?"
            return Page(
                hit.id,
                hit.name,
                store.classes_of(thing),
                paragraphs,
                self._linker.groups(thing),
                [term for term in terms if store.number_of(term)],
                dict(row for term in terms for row in store.rows(named, term)),
                [reading_aids(paragraph, self._grammar.vocabulary) for paragraph in paragraphs],
            )

    def incoming(self, id: str, relation: str, *, limit: int = 20, offset: int = 0) -> Links:
        """More of the links that a page's `incoming` has under `relation`."""
        with self._lock:
            return self._linker.group(self._thing(id), _storable(relation), limit, offset)

    def connection(self, one: str, other: str) -> Connection | None:
        """A shortest chain of at most eight links, followed in either direction. Sharing a class is no link."""
        with self._lock:
            return self._linker.connection(self._thing(one), self._thing(other))

    def named_in(self, text: str) -> list[Hit]:
        """The things whose whole names occur in a text, in order. Of namesakes, the weightiest is taken."""
        with self._lock:
            return list(map(self._store.hit, self._search.named_in(_storable(text))))

    def check(self, text: str, ids: Sequence[str] | None = None) -> Verdict:
        """Judge what a text claims against the facts of `ids`, by default those of the things that it names."""
        from graphprose.api.check import check_one

        ids = [hit.id for hit in self.named_in(text) if hit.summary] if ids is None else ids
        if len(ids) > _MOST_CHECKED:
            raise UsageError(f"the text is about {len(ids)} things. Check it in parts, of up to {_MOST_CHECKED} each.")
        with self._lock:
            paragraphs = [each for id in dict.fromkeys(ids) for each in self._store.paragraphs_of(self._thing(id))]
            if not paragraphs:
                raise NotFound("the graph describes nothing that the text names", "Search for it, and give its ID.")
            verdict = check_one(paragraphs, text, self._setup, exact=False, deep=False, allow_missing=True)
        assert isinstance(verdict, Verdict)
        return verdict

    def close(self) -> None:
        """Free the index's temporary files now, and not when the program ends."""
        for index in self._languages.values():
            index._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _thing(self, id: str) -> int:
        id = _storable(id)
        if thing := self._store.number_of(id) or self._store.number_of(expanded(id)):
            return thing
        raise NotFound(f"the graph has nothing with the ID {id[:200]!r}", "Search for its name.")

    def _class_key(self, name: str) -> str:
        name, keys = _storable(name), self._store.column("SELECT key FROM classes")
        by_term = self._store.column("SELECT key FROM class_terms WHERE term IN (?, ?)", name, expanded(name))
        if key := next((key for key in (*by_term, folded(name)) if key in keys), None):
            return str(key)
        meant = get_close_matches(folded(name[:200]), keys, 3)
        remedy = f"Did you mean {' or '.join(meant)}?" if meant else "See the list of classes."
        raise NotFound(f"the graph has no class {name[:200]!r}", remedy)


def browse(source: Input, *, report: Report | None = None, **options: Unpack[Options]) -> Index:
    """Say all of `source` once, with the options of `say`, and index what was said."""
    return Index(_repeatable(source), Setup(options), report or Report())


def without_excluded_names(setup: Setup, exclude: Sequence[str]) -> Setup:
    """For other input than the graph. Its terms must not draw out of the label files what `exclude` hides."""
    if not (exclude and setup.labels):
        return setup
    # Predicates are analysed as English, and a link rule may be in a language that facts cannot.
    voice = setup.changed({"lang": "en"}).speaker.voice
    labels = Reading(exclude=exclude).filters(setup.labels, Report(), voice).labels
    labels.declarations = setup.labels.declarations
    return setup.changed({"labels": labels, "schemas": ()})


def _repeatable(source: Input) -> Input:
    """Another language needs the input again, and a pipe or a generator gives it only once."""
    if isinstance(source, Iterator) and not hasattr(source, "read"):
        source = list(source)
    given: Sequence[Any] = source if isinstance(source, list | tuple) else [source]
    if not (given and all(map(is_file, given))):
        return source
    files = [Source.at(each) if str(each) == "-" else each for each in given]
    for file in files:
        if isinstance(file, Source):
            file.keep()
    return files


def _storable(text: str) -> str:
    """SQLite takes no lone surrogate."""
    return text.encode(errors="replace").decode()
