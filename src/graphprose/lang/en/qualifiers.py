"""The words that date, hedge or add to a fact."""

from collections.abc import Sequence

from graphprose.facts import Role
from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, SomeValue
from graphprose.lang.en.dates import date_in_words, preposition_of
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.values import as_named
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.meaning.messages import Argument

_ASIDES = {Role.HEDGE: "", Role.PART: "applies to ", Role.DISPUTED: "disputed by "}


def qualifying_words(arguments: Sequence[Argument], since: bool, alone: bool) -> str:
    """Dates continue a clause that has one object. The rest is bracketed."""
    times: dict[Role, list[str]] = {Role.MOMENT: [], Role.START: [], Role.END: []}
    asides: dict[str, list[str]] = {}
    for argument in arguments:
        role = argument.role
        if role in times:
            times[role].append(_dated(argument))
        elif role is Role.DISPUTED and type(argument.value) is SomeValue:
            asides.setdefault("", []).append("disputed")
        elif role is not Role.CIRCA:
            lead = _ASIDES[role] if role in _ASIDES else _introducing(argument.name)
            asides.setdefault(lead, []).append(as_named(argument.value, argument.facts))
    leads = {Role.MOMENT: "", Role.START: "since " if since else "from ", Role.END: "until "}
    when = " ".join(leads[role] + listed(dates, role is not Role.MOMENT) for role, dates in times.items() if dates)
    # "mayor of Oslo": this one completes the value.
    owner = f" of {listed(asides.pop('of '))}" if "of " in asides else ""
    bracketed = [when] * (bool(when) and not alone) + [lead + listed(words) for lead, words in asides.items()]
    return owner + (f" {when}" if when and alone else "") + (f" ({'; '.join(bracketed)})" if bracketed else "")


def _dated(argument: Argument) -> str:
    value = argument.value
    if type(value) is Date:
        preposition, words = preposition_of(value), trace(date_in_words(value), argument.facts)
        return f"{preposition} {words}" if argument.role is Role.MOMENT or value.relation else words
    words = "an unknown date" if type(value) is SomeValue else as_named(value, argument.facts)
    return f"at {words}" if argument.role is Role.MOMENT else words


def _introducing(predicate: str) -> str:
    first, _, rest = predicate.partition(" ")
    if predicate.rpartition(" ")[2] in PREPOSITIONS or predicate == "excluding":
        return f"{predicate} "
    return f"{first} the {rest} " if first in PREPOSITIONS and " " not in rest else f"{predicate}: "
