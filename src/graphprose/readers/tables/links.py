"""Which columns point at the rows of a table. Both the name and the values must agree, unless a schema declares it."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphprose.errors import InputError
from graphprose.facts.identifiers import bare
from graphprose.readers.faults import Faults
from graphprose.readers.tables.headings import KEYS, SELF_REFERENCES, noun_of, singular, without_key_word, words_of
from graphprose.readers.tables.keys import Keys
from graphprose.readers.tables.layout import Things
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.values import NUMBERS, key_of

_MOST = 0.5
_CODE = re.compile(r".*code|ident|iso.*|iata|icao|abbr.*|symbol|ticker|sku|slug")
_NUMBERED = re.compile(r"(.+?)[ _]?[1-9](?:[ _]?(?i:id))?")
_SHORTEST_STEM = 4
_STAFF = ("manager", "supervisor", "salesrep", "salesperson")
_ENDS = ("origin", "destination", "dest", "from", "to")


class Target:
    """A table of things, as something to point at."""

    def __init__(self, sample: Sample, layout: Things) -> None:
        self.sample, self.layout = sample, layout
        self.keys_at = cache(lambda at: Keys(sample.table, at))

    @property
    def keys(self) -> Keys:
        return self.keys_at(self.layout.key)

    @property
    def nouns(self) -> set[str]:
        """What a column that points here may be called."""
        table, key = self.sample.table, self.layout.key
        stem = None if key is None else without_key_word(self.sample.headings[key].name)
        return {bare(self.layout.noun), noun_of(table.name, False)[0], singular(bare(table.name)), bare(stem or "")} - {
            ""
        }


def target_of(sample: Sample, at: int, targets: Sequence[Target]) -> Target | None:
    heading = sample.headings[at]
    keyed = [each for each in targets if each.layout.key is not None]
    if at in sample.links:
        return _corrected(sample, at, keyed)
    if declared := sample.table.references.get(heading.text):
        table, column = declared
        found = (each for each in keyed if each.sample.table.name.lower() == table.lower())
        return next((each for each in found if not column or each.sample.find(bare(column)) == each.layout.key), None)
    others = [each for each in keyed if not (each.sample is sample and each.layout.key == at)]
    named = [each for each in others if _is_named_for(heading.name, each, each.sample is sample)]
    shares = [(each.keys.share(sample.values[at]), -place) for place, each in enumerate(named)]
    return named[-max(shares)[1]] if shares and max(shares)[0] >= _MOST else None


def _corrected(sample: Sample, at: int, keyed: Sequence[Target]) -> Target | None:
    assert sample.correction
    if not (given := sample.links[at]):
        return None
    for each in keyed:
        if bare(given) in (bare(each.sample.table.name), bare(Path(each.sample.table.place).name)):
            return each
    tables = ", ".join(each.sample.table.name for each in keyed) or "none"
    raise sample.correction.fault(f"{given} is not a table of this run that has a key. Those are: {tables}")


def by_code(sample: Sample, at: int, targets: Sequence[Target]) -> tuple[Target, dict[str, str]] | None:
    """A table that the column points at by its codes and not its keys, with the key for each code."""
    values = sample.values[at]
    if not values or at in sample.links or sample.kinds[at] in NUMBERS:
        return None
    for target in targets:
        other, key = target.sample, target.layout.key
        if other is sample or key is None or not _is_named_for(sample.headings[at].name, target, False):
            continue
        for code, word in enumerate(other.words):
            is_code = code != key and _CODE.fullmatch(word) and other.is_distinct(code) and not other.is_excluded(code)
            if is_code and target.keys_at(code).share(values) >= _MOST:
                rows = other.table.rows(Faults(skip=True))
                return target, {key_of(cells[code]): key_of(cells[key]) for _, cells in rows}
    return None


def _is_named_for(name: str, target: Target, is_own: bool) -> bool:
    # `station1` and `station2` both point at stations.
    if not is_own and (numbered := _NUMBERED.fullmatch(name)) and bare(numbered[1]) in target.nouns:
        return True
    stem = without_key_word(name)
    words = words_of(stem or name)
    word, key = bare(stem or name), target.sample.words[target.layout.key or 0]
    if is_own:
        return word in SELF_REFERENCES or (len(words) > 1 and bool(stem) and words[-1] in target.nouns)
    if word in _STAFF and stem and not target.nouns.isdisjoint(["employee", "staff"]):
        return True
    if word in _ENDS and target.sample.kinds[target.layout.key or 0] not in NUMBERS:
        return True
    if bare(name) == key and key not in (*KEYS, "name", "title", "label"):
        return True
    # Without `id`, a heading such as `books` or `top speed` over small numbers is a count or a measure.
    ends_so = (
        bool(words)
        and words[-1] in target.nouns
        and (stem or target.sample.kinds[target.layout.key or 0] not in NUMBERS)
    )
    # `shipVia` points at a shipper.
    is_agent = len(words) == 2 and words[1] in ("via", "by") and len(words[0]) >= _SHORTEST_STEM
    named_so = word in target.nouns or word in {noun + "id" for noun in target.nouns}
    return bool(named_so or ends_so or (is_agent and any(noun.startswith(words[0]) for noun in target.nouns)))


def link_predicate(name: str, target: Target, is_own: bool) -> str:
    """`supplier` for `supplierID`."""
    words = words_of(without_key_word(name) or name)
    words = words[1:] if words[0] == "iso" and words[1:] else words
    noun = target.layout.noun
    if not is_own and noun and (words[-1] in ("via", "by") or bare(name) == bare(noun) + "id" or words[-1] in KEYS):
        words = noun.split()
    if " " in name and words == words_of(name):
        return name
    # An order has an employee, and does not employ one.
    return "assigned employee" if words == ["employee"] else " ".join(words)


def nodes_for(sample: Sample, at: int, targets: Sequence[Target]) -> list[Target]:
    """The tables whose rows an end of an edge list points at. One whose names it uses gets those as its keys."""
    values = sample.values[at]
    found = []
    for target in targets:
        layout = target.layout
        columns = [each for each in (layout.key, *layout.names[:1]) if each is not None]
        if shared := [
            each
            for each in columns
            if target.keys_at(each).share(values) > (_MOST if layout.key not in (None, each) else 0)
        ]:
            found.append((target, shared[0]))
    if sample.kinds[at] in NUMBERS:
        # Equal numbers alone are no link, so the table must be named as one of nodes, or be the only one.
        named = [each for each in found if {"node", "vertex"} & set(map(singular, words_of(each[0].sample.table.name)))]
        found = named or [each for each in found if each[0].keys_at(each[1]).share(values) >= _MOST]
        if not named and len(found) > 1:
            places = " or ".join(each.sample.table.place for each, _ in found)
            remedy = "Name the column for its table, as in person_id, or give only one of those tables."
            raise InputError(f"{sample.headings[at].text} could point at {places}", sample.table.place, remedy=remedy)
    for target, key in found:
        target.layout.key = key
    return [target for target, _ in found]
