"""The words that date, hedge or add to a fact."""

from collections.abc import Sequence

from graphprose.facts import Role
from graphprose.facts.dates import is_open_ended
from graphprose.lang.en.phrases import listed, named
from graphprose.lang.en.values import Form, Reading, date_of
from graphprose.lang.en.words import PREPOSITIONS

_ASIDES = {Role.HEDGE: "", Role.PART: "applies to ", Role.DISPUTED: "disputed by "}


def qualifying_words(values: Sequence[tuple[Role, str, Reading]], since: bool, alone: bool) -> str:
    """Each value comes with its predicate's name. Dates continue a clause with one object; the rest is bracketed."""
    times: dict[Role, list[str]] = {Role.MOMENT: [], Role.START: [], Role.END: []}
    asides: dict[str, list[str]] = {}
    for role, predicate, reading in values:
        words = named(reading.name, None, []) if reading.name else reading.text
        if role in times and not (is_open_ended(reading.written) and reading.form is not Form.UNKNOWN):
            if reading.form is not Form.ABSENT:
                times[role].append(_dated(role, reading, words))
        elif role is Role.DISPUTED and reading.form is Form.UNKNOWN:
            asides.setdefault("", []).append("disputed")
        elif role is not Role.CIRCA:
            asides.setdefault(_ASIDES[role] if role in _ASIDES else _introducing(predicate), []).append(words)
    leads = {Role.MOMENT: "", Role.START: "since " if since else "from ", Role.END: "until "}
    when = " ".join(leads[role] + listed(dates, role is not Role.MOMENT) for role, dates in times.items() if dates)
    # "mayor of Oslo": this one completes the value.
    owner = f" of {listed(asides.pop('of '))}" if "of " in asides else ""
    bracketed = [when] * (bool(when) and not alone) + [lead + listed(words) for lead, words in asides.items()]
    return owner + (f" {when}" if when and alone else "") + (f" ({'; '.join(bracketed)})" if bracketed else "")


def _dated(role: Role, reading: Reading, words: str) -> str:
    preposition, date = date_of(reading) or ("at", "an unknown date" if reading.form is Form.UNKNOWN else words)
    return f"{preposition} {date}" if role is Role.MOMENT or preposition == "around" else date


def _introducing(predicate: str) -> str:
    first, _, rest = predicate.partition(" ")
    if predicate.rpartition(" ")[2] in PREPOSITIONS or predicate == "excluding":
        return f"{predicate} "
    return f"{first} the {rest} " if first in PREPOSITIONS and " " not in rest else f"{predicate}: "
