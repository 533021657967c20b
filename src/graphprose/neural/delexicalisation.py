"""Names swapped for placeholders and back, as Pasricha, Arcan and Buitelaar do it (section 4)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from graphprose.neural.standins import StandIns

Words = tuple[str, str, str]
"""The subject, predicate and object of a fact, in words."""
_UNKNOWN_CATEGORY = "entity"


def categories_of(entries: Iterable[tuple[str | None, Sequence[Words]]]) -> dict[str, str]:
    """For each name that entries are about, the commonest category of those entries."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for category, triples in entries:
        for name in {subject for subject, _, _ in triples} - {value for _, _, value in triples}:
            votes[name].update([category] if category else [])
    return {name: votes[name].most_common(1)[0][0] for name in sorted(votes) if votes[name]}


def placeholders(triples: Sequence[Words], categories: Mapping[str, str], text: str = "") -> StandIns:
    """An object becomes its predicate, and any other subject its category, in capitals.

    A placeholder that is already taken, or is a word of the facts or of `text`, gets a number. So no two names share
    one, and restoring undoes hiding.
    """
    taken = set(re.findall(r"\w+", " ".join([text, *(words for triple in triples for words in triple)])))
    roles = [(value, predicate) for _, predicate, value in triples]
    roles += [(subject, categories.get(subject, _UNKNOWN_CATEGORY)) for subject, _, _ in triples]
    shown: dict[str, str] = {}
    for name, role in roles:
        if name and name not in shown:
            stem = re.sub(r"\W", "", role.upper()) or _UNKNOWN_CATEGORY.upper()
            numbered = (stem + (str(number) if number > 1 else "") for number in count(1))
            shown[name] = next(word for word in numbered if word not in taken)
            taken.add(shown[name])
    return StandIns(shown)
