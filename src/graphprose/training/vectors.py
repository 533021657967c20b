"""Word vectors in the text formats of word2vec and GloVe."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TextIO

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from graphprose.errors import InputError
from graphprose.facts.naming import local_name
from graphprose.readers.source import Source

Matrix = NDArray[np.float32]
_HEADER = re.compile(r"\d+ \d+")
_NUMBER = re.compile(r"-?\d[\d.e+-]*")
_REMEDY = "Give a text file with a word and its numbers on each line, as GloVe and `graphprose embed` write."


def token(term: str) -> str:
    """A term as one word of a vectors file."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", "_", term.strip()) or "_"


class Coverage(Struct):
    """How many words of a vocabulary have a vector."""

    words: int
    whole: int
    """Found as they are, or in lower case."""
    inside: int
    """Found only inside terms, as `Bean` is in `Alan_Bean`."""

    def __str__(self) -> str:
        found = self.whole + self.inside
        share = f"{found:,} of {self.words:,} words ({found / max(self.words, 1):.1%})"
        return f"{share}, {self.inside:,} of them from inside longer terms" if self.inside else share


class Vectors:
    def __init__(self, terms: Sequence[str], matrix: Matrix) -> None:
        self.terms, self.matrix = terms, matrix
        self._rows = {term: row for row, term in reversed(list(enumerate(terms)))}

    @classmethod
    def read(cls, file: str | os.PathLike[str]) -> "Vectors":
        source, terms, rows = Source.at(file), [], list[Matrix]()
        for number, line in source.lines():
            if not line.strip() or (not rows and _HEADER.fullmatch(line.strip())):
                continue
            cells = re.split(r"[ \t]+", line.strip(" \t"))
            # Some of GloVe's words have spaces in them, so the numbers are counted from the end.
            size = len(rows[0]) if rows else len(cells) - 1
            try:
                row = np.array(cells[-size:], np.float32)
            except ValueError:
                row = np.array([np.nan], np.float32)
            has_more = len(cells) > size + 1 and _NUMBER.fullmatch(cells[-size - 1])
            if not 0 < size < len(cells) or has_more or not np.isfinite(row).all():
                cause = f"this is not a word and {size if rows else 'its'} numbers"
                raise InputError(cause, source.name, number, remedy=_REMEDY)
            terms.append(" ".join(cells[:-size]))
            rows.append(row)
        if not rows:
            raise InputError("there are no vectors here", source.name, remedy=_REMEDY)
        return cls(terms, np.stack(rows))

    def write(self, stream: TextIO) -> None:
        """In word2vec's text format."""
        stream.writelines(self.lines())

    def lines(self) -> Iterator[str]:
        yield "{} {}\n".format(*self.matrix.shape)
        for term, row in zip(self.terms, self.matrix, strict=True):
            yield " ".join([term, *(f"{value:.5g}" for value in row.tolist())]) + "\n"

    def find(self, name: str) -> str | None:
        """The term that is spelt so, or else the first whose IRI ends so."""
        name = token(name)
        return name if name in self else next((term for term in self.terms if local_name(term) == name), None)

    def __contains__(self, term: str) -> bool:
        return term in self._rows

    def __getitem__(self, term: str) -> Matrix:
        row: Matrix = self.matrix[self._rows[term]]
        return row

    def nearest(self, term: str, count: int = 5) -> list[tuple[str, float]]:
        """The other terms with the highest cosine to this one."""
        lengths = np.linalg.norm(self.matrix, axis=1) * np.linalg.norm(self[term])
        cosines = self.matrix @ self[term] / np.maximum(lengths, 1e-12)
        rows = [row for row in np.argsort(-cosines, kind="stable")[: count + 1] if self.terms[row] != term]
        return [(self.terms[row], float(cosines[row])) for row in rows[:count]]

    def of_words(self, words: Sequence[str]) -> tuple[dict[str, Matrix], Coverage]:
        """A vector for each word that has one. A word that is only part of terms takes the mean of theirs."""
        spelt = {word: (word.strip(), word.strip().lower()) for word in words}
        whole = {word: self[known[0]] for word, forms in spelt.items() if (known := [f for f in forms if f in self])}
        wanted, holders = set(words) - whole.keys(), defaultdict(list)
        for row, term in enumerate(self.terms):
            if "_" in term:
                for word in wanted.intersection(re.findall(r"[^\W_]+", term)):
                    holders[word].append(row)
        inside = {word: self.matrix[rows].mean(0) for word, rows in holders.items()}
        return whole | inside, Coverage(len(words), len(whole), len(inside))
