"""The words for one comparison: "their names are at least 90% similar (Jaro-Winkler)"."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from graphprose.lang import Language
from graphprose.linkspec.measures import SCALES
from graphprose.linkspec.rule import UNLIMITED, Closeness, Comparison, Parameters, Scale, Test
from graphprose.linkspec.wording.phrase import Phrase
from graphprose.linkspec.wording.values import Values, settings
from graphprose.printable import spelled_out

# The unit already says what these measure.
_SELF_EVIDENT = frozenset({"geo_orthodromic", "date", "datetime", "num"})
_HALF = Decimal("0.5")


class Predicate(NamedTuple):
    verb: str
    rest: str
    aside: str = ""


def measure_name(measure: str, known: bool, language: Language) -> str:
    return language.link_words["measure_names"].get(measure, measure) if known else language.formats.quote(measure)


def is_directed(test: Test, language: Language) -> bool:
    """Whether one value is the subject and the other the object, as in "contains"."""
    comparison = test.comparison
    return (
        comparison.scale == "relation"
        and test.limit != UNLIMITED
        and "{" in language.link_words["relations"][comparison.measure]
    )


def clause(tests: Sequence[Test], conjunction: str, values: Values, language: Language, subordinate: bool) -> str:
    """Tests of the same two values, as one clause."""
    comparison = tests[0].comparison
    predicates = [_predicate_of(test, language) for test in tests]
    if not is_directed(tests[0], language):
        return arranged(format(values.subject(comparison)), predicates, language, subordinate, conjunction)
    subject, other = values.each(comparison)[:: -1 if comparison.reverse else 1]
    filled = predicates[0]._replace(rest=predicates[0].rest.format(other=other))
    return arranged(format(subject), [filled], language, subordinate)


def arranged(
    subject: str, predicates: list[Predicate], language: Language, subordinate: bool, conjunction: str = "and"
) -> str:
    verb_last = subordinate and language.link_words["grammar"]["subordinate_order"] == "verb last"
    said, previous = [], ""
    for verb, rest, aside in predicates:
        words = f"{rest} {verb}" if verb_last else rest if verb == previous and rest else f"{verb} {rest}"
        said.append(words.strip() + aside)
        previous = verb
    return f"{subject} {language.formats.series(said, conjunction)}"


def bound(amount: str, language: Language, *, rises: bool, strict: bool = False) -> Phrase:
    key = ("more_than" if strict else "at_least") if rises else ("less_than" if strict else "at_most")
    return Phrase(language, language.link_words["bounds"][key].format(Phrase(language, amount)))


def share(value: Decimal, language: Language, places: int | None = None) -> str:
    """A percentage with the article that the language gives it."""
    return language.link_words["bounds"]["share"].format(language.formats.percent(value, places))


def score_phrase(score: Closeness, values: Values, language: Language) -> str:
    """A comparison as a noun: "the similarity between their names (Jaro)"."""
    comparison, words = score.comparison, language.link_words["scores"]
    if comparison.scale == "relation" and score.curve != "distance":
        return words["yes_or_no"].format(clause([Test(comparison, Decimal(0))], "and", values, language, True))
    details = [
        measure_name(comparison.measure, comparison.known, language),
        *_settings(comparison.parameters, language),
    ]
    key = "distance" if score.curve == "distance" else "other" if comparison.scale == "score" else "similarity"
    if score.zero_at is not None:
        key = "closeness"
        details.append(words[score.curve].format(language.link_words.quantity(score.zero_at, comparison.scale)))
    return words[key].format(subject=values.subject(comparison), aside=_aside(details, language))


def _predicate_of(test: Test, language: Language) -> Predicate:
    c: Comparison = test.comparison
    return _predicate(c.measure, c.known, c.scale, c.parameters, test.limit, test.strict, test.places, language)


@lru_cache(maxsize=8192)
def _predicate(
    measure: str,
    known: bool,
    scale: Scale,
    parameters: Parameters,
    limit: Decimal | None,
    strict: bool,
    places: int | None,
    language: Language,
) -> Predicate:
    words = language.link_words["predicates"]
    details = [measure_name(measure, known, language), *_settings(parameters, language)]
    rises = scale in ("similarity", "score")
    if limit is None:
        template = words["acceptance"]
    elif limit == UNLIMITED or (scale == "similarity" and limit == 0 and not strict):
        template = words["unchecked" if scale == "relation" else "any"]
    elif scale == "score" and limit == 0:
        template = words["any"]
    elif scale == "relation":
        template, details = language.link_words["relations"][measure], details[1:]
        # As a score, a relation that fails gives 1 - 1/limit, which is -1 for the usual limits.
        if limit > _HALF:
            details.append(words["otherwise"].format(language.formats.number(round(1 - 1 / limit, 6))))
    else:
        if measure in _SELF_EVIDENT and known and SCALES[measure] in (scale, "km") and not rises:
            details = details[1:]
        if limit == (1 if scale == "similarity" else 0) and not strict and f"{scale}_exact" in words:
            template = words[f"{scale}_exact"].format(amount=Phrase(language, share(limit, language)))
        else:
            amount = (
                share(limit, language, places)
                if scale == "similarity"
                else language.link_words.quantity(limit, scale, places)
            )
            details += [] if places is None else [language.link_words["bounds"]["rounded"]]
            template = words[scale].format(amount=bound(amount, language, rises=rises, strict=strict))
    verb, rest = template.split("|")
    return Predicate(verb, rest, _aside(details, language))


def _settings(parameters: Parameters, language: Language) -> list[str]:
    given = dict(parameters)
    box = (
        [language.link_words["predicates"]["cobalt"].format(spelled_out(given.pop("cobalt")))]
        if "cobalt" in given
        else []
    )
    return box + settings(given, language)


def _aside(details: list[str], language: Language) -> str:
    return f" ({language.link_words['layout']['separator'].join(details)})" if details else ""
