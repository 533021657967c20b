"""The words that date, hedge or add to a fact."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, Datum, Form, Name, Number, SomeValue
from graphprose.lang.en import adjuncts
from graphprose.lang.en.dates import date_in_words, preposition_of
from graphprose.lang.en.morphology import head_noun, indefinite_article, is_only, is_plural, may_name_class
from graphprose.lang.en.numbers import quantity
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.values import as_named
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.messages import Argument
from graphprose.meaning.values import AMOUNT

_ASIDES = {Role.HEDGE: "", Role.PART: "", Role.DISPUTED: "disputed by "}
_LEADS = {"publications": "according to ", "qualifiers": "qualified by ", "keywords": "concerning ", "job title": ""}
_LEADS |= {f"applies to name of {each}": "for the name " for each in ("subject", "item", "object", "value")}
_LEADS |= {"relation": "", "summary": "summed up as ", "description": "described as "}
_NUMBERED = frozenset(["book", "chapter", "episode", "season", "series", "round", "volume", "part", "week", "phase"])
_MEASURES = frozenset(
    """amount capacity confidence cost count discount distance duration frequency length price probability quantity
    rating score similarity strength time value weight""".split()  # noqa: SIM905
)


def sole_measure(arguments: Sequence[Argument]) -> str:
    """The name of the one thing that qualifies a fact, if that is a measure."""
    return arguments[0].name if len(arguments) == 1 and _is_measure(arguments[0]) else ""


def shared_details(lists: Sequence[Sequence[Argument]]) -> tuple[list[Argument], list[tuple[Argument, ...]]]:
    """The details that every one of several values has, and what is left to each."""
    keyed = [[(each.role, each.name, each.value.text) for each in own] for own in lists]
    shared: dict[tuple[Role, str, str], Argument] = {}
    for key, argument in zip(keyed[0], lists[0], strict=True):
        # One source for all is shared only if no value has a second one.
        is_everywhere = all([each for each in own if each[:2] == key[:2]] == [key] for own in keyed)
        if argument.role is Role.DETAIL and argument.name != "of" and not argument.adjunct and is_everywhere:
            facts = (at for own, keys in zip(lists, keyed, strict=True) for at in own[keys.index(key)].facts)
            shared[key] = replace(argument, facts=tuple(facts))
    left = [tuple(each for each in own if (each.role, each.name, each.value.text) not in shared) for own in lists]
    return list(shared.values()), left


def figure(argument: Argument) -> str:
    value = argument.value
    if type(value) is Number:
        return trace(quantity(value.text, None, value.bounds), argument.facts)
    return as_named(value, argument.facts)


def _is_measure(argument: Argument) -> bool:
    is_number = argument.role is Role.DETAIL and argument.value.form in (Form.NUMBER, Form.MEASURE)
    is_amount = type(argument.value) is Number and argument.value.datatype == AMOUNT and not is_plural(argument.name)
    return is_number and (is_amount or argument.name.rpartition(" ")[2] in _MEASURES)


def qualifying_words(arguments: Sequence[Argument], since: bool, alone: bool) -> str:
    """Dates and measures continue a clause that has one object. The rest is bracketed."""
    measures: list[str] = []
    times: dict[Role, list[str]] = {Role.MOMENT: [], Role.START: [], Role.END: []}
    asides: dict[str, list[str]] = {}
    for argument in arguments:
        role = argument.role
        if role in times:
            times[role].append(_dated(argument))
        elif argument.adjunct:
            continue
        elif role is Role.DISPUTED and type(argument.value) is SomeValue:
            asides.setdefault("", []).append("disputed")
        elif _is_measure(argument):
            name = argument.name
            measures.append(f"{indefinite_article(name)} {name} of {figure(argument)}")
        elif role is not Role.CIRCA:
            lead = _ASIDES[role] if role in _ASIDES else _introducing(argument.name, argument.value)
            asides.setdefault(lead, []).append(as_named(argument.value, argument.facts))
    leads = {Role.MOMENT: "", Role.START: "since " if since else "from ", Role.END: "until "}
    when = " ".join(leads[role] + listed(dates, role is not Role.MOMENT) for role, dates in times.items() if dates)
    # "mayor of Oslo": this one completes the value.
    owner = f" of {listed(asides.pop('of '))}" if "of " in asides else ""
    measured = f"with {listed(measures)}" if measures else ""
    running = " ".join(filter(None, [*adjuncts.phrases(arguments, aside=False), when, measured]))
    closing = adjuncts.participles(arguments)
    bracketed = [lead + listed(words) for lead, words in asides.items()] + adjuncts.phrases(arguments, aside=True)
    if not alone:
        bracketed, running, closing = [*filter(None, [running, closing]), *bracketed], "", ""
    aside = f" ({'; '.join(bracketed)})" if bracketed else ""
    return owner + (running and f" {running}") + aside + (closing and f", {closing}")


def _dated(argument: Argument) -> str:
    value = argument.value
    if type(value) is Date:
        preposition = "as of" if argument.adjunct is Adjunct.AS_OF and not value.relation else preposition_of(value)
        words = trace(date_in_words(value), argument.facts)
        return f"{preposition} {words}" if argument.role is Role.MOMENT or value.relation else words
    words = "an unknown date" if type(value) is SomeValue else as_named(value, argument.facts)
    return f"at {words}" if argument.role is Role.MOMENT else words


def _introducing(predicate: str, value: Datum) -> str:
    if predicate in _LEADS:
        return _LEADS[predicate]
    first, _, rest = predicate.partition(" ")
    if predicate.rpartition(" ")[2] in PREPOSITIONS or predicate in ("excluding", "including"):
        return f"{predicate} "
    if first in PREPOSITIONS and " " not in rest:
        # "on the Hill Line" needs no second "line".
        has_noun = value.text.endswith(f" {rest.title()}") and not value.text.startswith(("The ", "the "))
        return f"{first} the " if has_noun else f"{first} the {rest} "
    if type(value) is Number and predicate in _NUMBERED:
        return f"in {predicate} "
    is_named = type(value) is Name and value.literal and not value.text.islower()
    is_noun = may_name_class(predicate) and is_only("noun", head_noun(predicate))
    return f"with the {predicate} " if is_noun and is_named else f"{predicate}: "
