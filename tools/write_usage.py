"""Write `lang/en/dictionary/usage.txt` from WordNet 3.0: python tools/write_usage.py [WORDNET [FOLDER]]

WORDNET is the folder of its database files, where Debian's package wordnet-base puts them by default.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from graphprose.lang.en import dictionary

# The numbers of lexnames(5WN), and of the sentence frames of wninput(5WN) that have a direct object.
GROUP, PERSON = "14", "18"
TRANSITIVE = {5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31}
AGENT_ENDINGS = ("er", "or", "ant", "ent", "ist", "ian", "ee", "man")
Senses = dict[str, list[list[str]]]
"""For each lemma, the fields of its synsets, the commonest first."""


def rows(path: Path) -> Iterator[list[str]]:
    """Without the licence at the top and the gloss at the end of a line."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return (line.partition(" | ")[0].split() for line in lines if not line.startswith(" "))


def read_senses(wordnet: Path, part: str) -> Senses:
    """Of single words. A sense that is spelt with a capital is a name, and is left out."""
    synsets = {row[0]: row for row in rows(wordnet / f"data.{part}")}
    senses = {
        row[0]: [synsets[offset] for offset in row[-int(row[2]) :] if row[0] in synsets[offset]]
        for row in rows(wordnet / f"index.{part}")
    }
    return {lemma: found for lemma, found in senses.items() if found and lemma.isalpha() and len(lemma) > 2}


def read_counts(wordnet: Path) -> tuple[Counter[str], Counter[str]]:
    """How often each noun was met in the tagged corpus: in all its senses, and for a person."""
    nouns, people = Counter[str](), Counter[str]()
    for key, _, count in rows(wordnet / "cntlist.rev"):
        lemma, _, sense = key.partition("%")
        nouns[lemma] += int(count) * sense.startswith("1:")
        people[lemma] += int(count) * sense.startswith(f"1:{PERSON}:")
    return nouns, people


def noun_letter(lemma: str, synsets: list[list[str]], is_often_a_person: bool) -> str:
    files = [synset[1] for synset in synsets]
    if files[0] == PERSON:
        return "p"
    # Slang makes a person of a dog and a case, so a later sense counts only if it is common, or a firm's owner.
    if PERSON not in files or not (is_often_a_person or (files[0] == GROUP and lemma.endswith(AGENT_ENDINGS))):
        return ""
    return "p" if lemma.endswith(AGENT_ENDINGS) else "m"


def is_transitive(synset: list[str]) -> bool:
    pointers = 4 + 2 * int(synset[3], 16)
    frames = synset[pointers + 2 + 4 * int(synset[pointers]) :]
    return not TRANSITIVE.isdisjoint(map(int, frames[1::3]))


def usage(wordnet: Path) -> dict[str, str]:
    """The letters are those of `dictionary/__init__.py`."""
    letters: dict[str, str] = defaultdict(str)
    nouns, people = read_counts(wordnet)
    for lemma, synsets in read_senses(wordnet, "noun").items():
        letters[lemma] += noun_letter(lemma, synsets, people[lemma] * 5 > nouns[lemma])
    for lemma, synsets in read_senses(wordnet, "verb").items():
        letters[lemma] += "i" * (not any(map(is_transitive, synsets[:3])))
    return letters


if __name__ == "__main__":
    source = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/wordnet")
    folder = Path(sys.argv[2]) if sys.argv[2:] else dictionary.FOLDER
    lines = sorted(f"{word} {letters}\n" for word, letters in usage(source).items() if letters)
    (folder / "usage.txt").write_text("".join(lines), encoding="utf-8", newline="\n")
