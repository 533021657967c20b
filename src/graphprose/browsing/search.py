"""Finding things by name or by the words of their text, typos forgiven."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from graphprose.browsing.store import Store
from graphprose.browsing.words import words_in

MOST_FOUND = 300
_MOST_WORDS, _MOST_SPELLINGS = 12, 32
_LONGEST_NAME = 8
"""In words."""
_SHORTEST_WITH_SLIP, _SHORTEST_WITH_TWO = 3, 7


class Search:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._words = {
            table: store.column(f"SELECT term FROM {table[:-1]}_words WHERE term NOT GLOB '*[0-9]*'")
            for table in ("names", "texts")
        }
        self._keys = store.column("SELECT key FROM things ORDER BY n")

    def find(self, query: str, class_key: str | None) -> dict[int, frozenset[str]]:
        """The things that match, best first, each with the words to show of its text."""
        found: dict[int, frozenset[str]] = {}
        for things, shown in self._rounds(query.strip(), class_key):
            found |= {thing: shown for thing in things if thing not in found}
            if len(found) >= MOST_FOUND:
                break
        return dict(list(found.items())[:MOST_FOUND])

    def _rounds(self, query: str, class_key: str | None) -> Iterator[tuple[list[int], frozenset[str]]]:
        words, none = words_in(query)[:_MOST_WORDS], frozenset[str]()
        key, among = " ".join(words), _among("n", class_key)
        exact = f"SELECT n FROM things WHERE (id = ?1 OR key = ?3 AND key <> '') AND {among} ORDER BY id <> ?1, n"
        named = self._store.column(f"{exact} LIMIT {MOST_FOUND}", query, class_key, key)
        yield named, none
        if not words:
            return
        # The last word may still be being typed.
        begun = [[f'"{word}"'] for word in words[:-1]] + [[f'"{words[-1]}"*']]
        yield self._matching("names", [[f'"{word}"'] for word in words], class_key), none
        yield self._matching("names", begun, class_key), none
        yield self._matching("texts", [[f'"{word}"'] for word in words], class_key), frozenset(words)
        if not named:
            yield self._alike(key, class_key), none
        for table in ("names", "texts"):
            spellings = [self._spellings(word, table) for word in words]
            if any(len(each) > 1 for each in spellings):
                things = self._matching(table, [[f'"{word}"' for word in each] for each in spellings], class_key)
                if table == "names":
                    yield sorted(things, key=lambda n: -fuzz.partial_token_sort_ratio(key, self._keys[n - 1])), none
                else:
                    yield things, frozenset(word for each in spellings for word in each)

    def _matching(self, table: str, choices: Sequence[Sequence[str]], class_key: str | None) -> list[int]:
        """Words hold only letters and digits, so nothing in a query can be taken for the syntax of a match."""
        match = " AND ".join(f"({' OR '.join(each)})" for each in choices)
        sql = f"SELECT rowid FROM {table}(?1) WHERE {_among(f'{table}.rowid', class_key)} ORDER BY rowid LIMIT ?3"
        return self._store.column(sql, match, class_key, MOST_FOUND)

    def _spellings(self, word: str, table: str) -> list[str]:
        """A number with another digit is another number, and a word that the graph has is seldom a slip."""
        is_known = self._store.column(f"SELECT 1 FROM {table}(?) LIMIT 1", f'"{word}"')
        if len(word) < _SHORTEST_WITH_SLIP or not word.isalpha() or (is_known and (table == "texts" or len(word) < 5)):
            return [word]
        slips = 1 if is_known else _slips(word)
        near = process.extract(word, self._words[table], scorer=OSA.distance, score_cutoff=slips, limit=None)
        fewest = min((distance for _, distance, _ in near if distance), default=0)
        return [word, *[each for each, distance, _ in near if distance == fewest > 0][:_MOST_SPELLINGS]]

    def _alike(self, key: str, class_key: str | None) -> list[int]:
        """Whole names that are a slip or two away. A space too many or too few shows only here."""
        if len(key) < _SHORTEST_WITH_SLIP or not key.replace(" ", "").isalpha():
            return []
        near = process.extract(key, self._keys, scorer=OSA.distance, score_cutoff=_slips(key), limit=MOST_FOUND)
        sql = f"SELECT n FROM things WHERE n = ?1 AND {_among('n', class_key)}"
        return [at + 1 for _, _, at in near if self._store.column(sql, at + 1, class_key)]

    def named_in(self, text: str) -> list[int]:
        """The things whose whole names occur in a text. The longest name wins, and then the weightiest namesake."""
        words, found, at = words_in(text), [], 0
        while at < len(words):
            keys = [" ".join(words[at : at + length]) for length in range(1, _LONGEST_NAME + 1)]
            sql = f"SELECT n, key FROM things WHERE key IN ({', '.join('?' * len(keys))}) ORDER BY length(key) DESC, n"
            best = self._store.rows(f"{sql} LIMIT 1", *keys)
            found += [thing for thing, _ in best]
            at += len(best[0][1].split()) if best else 1
        return list(dict.fromkeys(found))


def _slips(text: str) -> int:
    return 1 if len(text) < _SHORTEST_WITH_TWO else 2


def _among(column: str, class_key: str | None) -> str:
    """SQL for being in the class that is the second parameter, if there is one."""
    return (
        "?2 IS NULL" if class_key is None else f"EXISTS (SELECT 1 FROM members WHERE thing = {column} AND class = ?2)"
    )
