"""The words that date, hedge or add to a fact."""

from collections.abc import Sequence
from typing import NamedTuple

from graphprose.facts import Role
from graphprose.facts.values import Date, Name, SomeValue
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import Link, Phrase, sealed
from graphprose.lang.common.values import Values
from graphprose.meaning.adjuncts import ASIDES, BOUNDS, CLAUSAL, Adjunct
from graphprose.meaning.messages import Argument

_DATING = (Role.MOMENT, Role.START, Role.END)
_BRACKETED = frozenset([*ASIDES, *CLAUSAL, Adjunct.KINSHIP, Adjunct.PARENT])
_COMMON = (Adjunct.CAPACITY, Adjunct.REMARK, Adjunct.KINSHIP, Adjunct.DEGREE, Adjunct.MAJOR)


class Qualifying(NamedTuple):
    time: str = ""
    details: str = ""
    asides: str = ""

    @property
    def closing(self) -> str:
        return f" ({self.asides})" if self.asides else ""

    @property
    def bracketed(self) -> str:
        """All of it, for one of several objects."""
        words = "; ".join(filter(None, [spaced(self.details, self.time), self.asides]))
        return f" ({words})" if words else ""


class Qualifiers:
    def __init__(self, grammar: Grammar, nouns: Nouns, values: Values) -> None:
        self._lexicon, self._nouns, self._values = grammar.lexicon, nouns, values
        self._leads: dict[str, str] = grammar.lexicon.tables["qualifiers"]
        self._bracketed = _BRACKETED.difference(grammar.lexicon.lists.get("running_on", ()))

    def bound(self, arguments: Sequence[Argument]) -> str:
        """What goes before an amount: "at least "."""
        names = ("about" if each.role is Role.CIRCA else each.adjunct in BOUNDS and each.adjunct for each in arguments)
        return "".join(self._lexicon.phrases[name] + " " for name in names if name)

    def words(self, arguments: Sequence[Argument], since: bool) -> Qualifying:
        """With `since`, the fact still holds."""
        running: dict[str, list[Phrase]] = {}
        asides: dict[str, list[Phrase]] = {}
        for each in arguments:
            if each.role is Role.DISPUTED and type(each.value) is SomeValue:
                asides.setdefault("", []).append(Phrase(self._lexicon.phrases["disputed"], each.facts))
            elif not (each.role in _DATING or each.role is Role.CIRCA or each.adjunct in BOUNDS):
                goes_on = each.adjunct and each.adjunct not in self._bracketed
                (running if goes_on else asides).setdefault(self._lead(each), []).append(self._phrase(each))
        details, bracketed = ([self._led(*each) for each in own.items()] for own in (running, asides))
        return Qualifying(self._time(arguments, since), " ".join(details), "; ".join(bracketed))

    def _time(self, arguments: Sequence[Argument], since: bool) -> str:
        roles = {each.role for each in arguments}
        start = "from" if Role.END in roles else "since" if since else "onwards"
        uses = {Role.MOMENT: "at", Role.START: start, Role.END: "to" if Role.START in roles else "until"}
        dates = {role: [each for each in arguments if each.role is role] for role in _DATING if role in roles}
        ends = [each for own in dates.values() for each in own]
        is_span = len(ends) == len(dates) == 2 and Role.MOMENT not in dates
        if is_span and type(ends[0].value) is Date and ends[0].value == ends[1].value:
            return self._values.dated(ends[0].value, "at", ends[0].facts + ends[1].facts)
        return " ".join(
            self._values.listed(
                [self._values.dated(one.value, uses[role], one.facts) for one in own], role is not Role.MOMENT
            )
            for role, own in dates.items()
        )

    def _lead(self, argument: Argument) -> str:
        if argument.adjunct or argument.role in (Role.HEDGE, Role.PART, Role.DISPUTED):
            sort = argument.adjunct or argument.role
            return self._leads.get(f"{sort} {argument.name}", self._leads[sort])
        noun, phrases = self._lexicon.translated(argument.name), self._lexicon.phrases
        name = sealed(argument.label or (noun.text if noun else "")) or self._values.quoted(argument.name)
        return name if name in (phrases["of"], phrases["owner"]) else phrases["named_value"].format(name)

    def _phrase(self, argument: Argument) -> Phrase:
        value = argument.value
        if type(value) is Name and (argument.adjunct in _COMMON or argument.role is Role.HEDGE):
            return Phrase(sealed(self._nouns.of_value(value).text), argument.facts)
        if type(value) is Date and argument.adjunct in (Adjunct.EARLIEST, Adjunct.LATEST):
            return Phrase(self._values.dated(value, "at", argument.facts))
        phrase = self._values.plain(value, argument.facts)
        if argument.adjunct is Adjunct.PLACE:
            phrase.is_place = True
            phrase.is_adverbial = value.text in self._lexicon.lists.get("placing_adverbs", ())
        return phrase

    def _led(self, lead: str, phrases: list[Phrase]) -> str:
        words, link = (lead, Link()) if lead.endswith(":") else self._lexicon.split_link(lead + " ")
        return spaced(words.strip(), self._values.governed(link, phrases))
