"""The built-in senses, from `vocabularies/senses/`."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from graphprose import vocabularies
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Parameter, Sense, Sort, topic_rank
from graphprose.facts.values import Unit
from graphprose.lang.tables import read_table

FOLDER = Path(vocabularies.__file__).parent

# A file that orders its own terms within a topic puts them ahead of these.
_FIRST_PLACE = 50_000
_KINDS = {kind.value: kind for kind in Kind}


@cache
def sense_entries() -> dict[str, tuple[str, int, Any]]:
    """Each sense's topic, its place there, and its entry."""
    paths = [*sorted(FOLDER.glob("senses/*.toml")), *sorted(FOLDER.glob("senses/*/*.toml"))]
    senses = [
        (topic, *each) for path in paths for topic, entries in read_table(path).items() for each in entries.items()
    ]
    return {name: (topic, place, entry) for place, (topic, name, entry) in enumerate(senses)}


@cache
def sense_named(written: str) -> Sense:
    """The sense for `height`, or for `height: person -> amount metre`, which gives it other roles."""
    name, _, roles = (part.strip() for part in written.partition(":"))
    if name not in sense_entries():
        raise ValueError(f"there is no sense {name!r}")
    topic, place, entry = sense_entries()[name]
    fields = {"roles": entry} if isinstance(entry, str) else dict(entry)
    own_roles = fields.pop("roles", "->")
    fields["parameters"] = tuple(map(_parameter, filter(None, fields.get("parameters", "").split(","))))
    return _with_roles(Sense(name, topic, topic_rank(topic) + _FIRST_PLACE + place, **fields), roles or own_roles)


def _parameter(written: str) -> Parameter:
    """`time? date` is a role that may be absent, and takes a date."""
    role, _, takes = written.strip().partition(" ")
    return Parameter(role.removesuffix("?"), not role.endswith("?"), _with_roles(Sense(""), f"-> {takes}"))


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
