"""The built-in senses, from `vocabularies/senses/`."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from graphprose import vocabularies
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense, Sort, topic_rank
from graphprose.facts.values import Unit
from graphprose.lang.tables import read_table

FOLDER = Path(vocabularies.__file__).parent

# A file that orders its own terms within a topic puts them ahead of these.
_FIRST_PLACE = 50_000
_KINDS = {kind.value: kind for kind in Kind}


@cache
def sense_entries() -> dict[str, tuple[str, int, Any]]:
    """Each sense's topic, its place there, and its entry."""
    topics = [topic for path in sorted(FOLDER.glob("senses/*.toml")) for topic in read_table(path).items()]
    return {name: (topic, at, entry) for topic, senses in topics for at, (name, entry) in enumerate(senses.items())}


@cache
def sense_named(written: str) -> Sense:
    """The sense for `height`, or for `height: person -> amount metre`, which gives it other roles."""
    name, _, roles = (part.strip() for part in written.partition(":"))
    if name not in sense_entries():
        raise ValueError(f"there is no sense {name!r}")
    topic, place, entry = sense_entries()[name]
    fields = {"roles": entry} if isinstance(entry, str) else dict(entry)
    own_roles = fields.pop("roles")
    return _with_roles(Sense(name, topic, topic_rank(topic) + _FIRST_PLACE + place, **fields), roles or own_roles)


def _with_roles(sense: Sense, roles: str) -> Sense:
    subject, arrow, value = (part.strip() for part in roles.partition("->"))
    sort, _, unit = value.partition(" ")
    if not arrow or (subject and subject not in _KINDS) or (sort and sort not in _KINDS and sort not in list(Sort)):
        raise ValueError(f"{roles!r} are not roles such as `person -> place` or `-> amount metre`")
    return replace(
        sense,
        subject_kind=_KINDS.get(subject),
        object_kind=_KINDS.get(sort),
        sort=Sort.ANY if not sort or sort in _KINDS else Sort(sort),
        unit=Unit(unit) if unit else None,
    )
