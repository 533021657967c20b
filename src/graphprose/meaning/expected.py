"""Values that only their predicate can explain: 1 as true, 2014-05 as a month, and 330 as a temperature in kelvins."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from msgspec.structs import replace

from graphprose.facts import Fact
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Look, Sort
from graphprose.facts.values import Amount, Date, Datum, Flag, Form, Measure, Name, Number, Text
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.edtf import edtf_date, edtf_interval
from graphprose.meaning.predicates import Predicate
from graphprose.meaning.vocabulary import Vocabulary

_WORDS = {"yes": True, "Yes": True, "YES": True, "no": False, "No": False}
# N may be north, Y a chromosome and NO Norway.
_LETTERS = {**_WORDS, "Y": True, "y": True, "N": False, "n": False, "NO": False}
_ANSWERS = {**_LETTERS, "1": True, "0": False}

_ASKING = frozenset(["is", "are", "was", "were", "can", "should", "must"])
_HAVING = frozenset(["has", "have", "had", "allows", "accepts", "needs", "offers", "requires", "supports", "uses"])
# After these, yes and no are what someone said or chose.
_ANSWERING = frozenset(
    """answer answered answers outcome replied responded response result said says setting state value vote voted
    votes""".split()  # noqa: SIM905
)
_TRUE = Look(Form.FLAG)
_FLAGGING = frozenset(["flag", "flg", "bool", "boolean", "yn"])
_STATES = frozenset(
    """active archived deprecated disabled discontinued enabled featured hidden inactive instock inuse mandatory
    nullable obsolete onsale optional readonly visible""".split()  # noqa: SIM905
)
# With a number, these may as well be counts.
_OUTCOMES = frozenset(
    """alive allowed approved available cancelled closed completed confirmed dead deceased deleted included insured
    married paid passed public published required retired valid verified""".split()  # noqa: SIM905
)
# After these, 1 is a number: `isOnFloor`, `isRanked`, `canSeat`.
_NUMBERING = frozenset(
    """of in on at by to for with from than number floor level version rank ranked rated aged numbered priority step
    page grade hold seat carry sleep take have be""".split()  # noqa: SIM905
)
_DAYS = frozenset(["date", "day", "birthday", "dob"])
_TIMES = _DAYS | {"month", "since", "until", "period", "dated", "timestamp", "temporal"}
_YEAR_FIRST = lazy_pattern(r"(?:\.\./|/)?[12]\d[\dXu]{2}[-/?~%]|[12]\d[\dX]X$")
_SECOND = len("2024-05-31T07:30:15")
_MILLISECOND = len("07:30:15.250")


class Expectations:
    """For the values of one description."""

    def __init__(self, facts: Sequence[Fact], vocabulary: Vocabulary) -> None:
        self._facts, self._vocabulary = facts, vocabulary

    def met(self, value: Datum, predicate: Predicate) -> Datum:
        text = value.text
        if type(value) is Date:
            return self._without_noise(value, predicate) if value.clock else value
        if text in _ANSWERS and type(value) in (Name, Number) and text in _answers_to(predicate):
            return Flag(text, text, _ANSWERS[text])
        if type(value) is Number:
            if text.endswith(".0") and self._is_count(predicate):
                # A data frame prints a count as 3.0.
                return replace(value, text=text.removesuffix(".0"))
            # DBpedia converts its measures to fixed units, and then writes them as doubles.
            unit = self._vocabulary.built_in.units.exact(predicate.iri) if value.datatype.endswith("#double") else None
            return Amount(text, unit=unit) if unit else value
        if text[:1] in "12./" and type(value) in (Name, Measure, Text) and _YEAR_FIRST.match(text):
            return (self._as_time(text, predicate) if _takes_a_time(predicate) else None) or value
        return value

    def _is_count(self, predicate: Predicate) -> bool:
        words = _words(predicate)
        is_plural = any(self._vocabulary.analyser.singular(word) != word for word in words if word != "has")
        return words[-1] == "count" or (is_plural and not predicate.general) or words[0] in ("number", "num")

    def _as_time(self, text: str, predicate: Predicate) -> Datum | None:
        if date := edtf_date(text):
            # As a period, 2011-12 may be a school year. 2021-22 is hardly a summer anywhere.
            straddles = date.year and date.month == (date.year + 1) % 100 and not date.day
            is_period = not {"period", "temporal"}.isdisjoint(_words(predicate))
            return None if date.season or (straddles and is_period) else self._vocabulary.timed(date)
        return edtf_interval(text)

    def _without_noise(self, date: Date, predicate: Predicate) -> Date:
        if date.clock == "00:00" and date.day and not _DAYS.isdisjoint(_words(predicate)):
            return replace(date, clock="", zone="")
        # A clock's microseconds matter only where they tell two moments apart.
        if len(date.clock) > _MILLISECOND and date.day and not self._is_close(date, predicate):
            return replace(date, clock=date.clock.partition(".")[0].removesuffix(":00"))
        return date

    def _is_close(self, date: Date, predicate: Predicate) -> bool:
        """PROV stamps every step of a run, and many fall in one second. They matter only if the whole run does."""
        if self._moments[date.text[:_SECOND]] == 1:
            return False
        is_stamp = predicate.iri.startswith(PREFIXES["prov"])
        return not is_stamp or sum(each.startswith(date.text[: len("2024-")]) for each in self._moments) == 1

    @cached_property
    def _moments(self) -> Counter[str]:
        return Counter(term[:_SECOND] for term in {fact.object.term for fact in self._facts})


def _words(predicate: Predicate) -> list[str]:
    return [word.lower() for word in predicate.words] or [""]


@lru_cache(maxsize=4096)
def _answers_to(predicate: Predicate) -> dict[str, bool]:
    """The spellings of true and false that can mean nothing else after this predicate."""
    words = _words(predicate)
    sorts = {each.sense.sort for each in predicate.meanings if not each.only}
    if predicate.listed.is_flag or sorts == {Sort.FLAG}:
        return _ANSWERS
    if sorts - {Sort.FLAG} or any(each.only for each in predicate.meanings):
        return {}
    state = "".join(words[words[0] in _ASKING :])
    if state in _STATES or words[-1] in ("enabled", "disabled") or (words[1:] and words[-1] in _FLAGGING):
        return _ANSWERS
    if words[0] in _ASKING and words[1:]:
        return _ANSWERS if _NUMBERING.isdisjoint(words) else _WORDS
    if words[-1] in _OUTCOMES:
        return _LETTERS
    # `parking` would read as something that the subject does.
    is_claim = (
        _ANSWERING.isdisjoint(words) and not words[-1].endswith("ing") and predicate.guess(_TRUE).sort is Sort.FLAG
    )
    return _WORDS if is_claim or (words[0] in _HAVING and words[1:]) else {}


def _takes_a_time(predicate: Predicate) -> bool:
    words = _words(predicate)
    named = words[-1] in _TIMES or words[0] in ("date", "temporal") or (words[-1] in ("at", "on") and words[1:])
    return bool(named) or any(each.sense.sort is Sort.DATE for each in predicate.meanings)
