"""Noun phrases: names, lists, pronouns, and the words for things that have no name."""

from collections.abc import Sequence
from functools import lru_cache

from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.tracing import CLOSE, trace, untraced
from graphprose.facts.values import Name
from graphprose.lang import language
from graphprose.lang.en.morphology import cardinal, indefinite_article, is_countable, ordinal, parts_of_speech, plural
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.messages import Referent

Pronouns = tuple[str, str, str]
"""As subject, as possessive and as object."""

_FORMATS = language("en").formats
_PRONOUNS = {Gender.MALE: ("he", "his", "him"), Gender.FEMALE: ("she", "her", "her")}
_PERSON, _TERM, _VEHICLE = Kind.PERSON, Kind.TERM, Kind.VEHICLE
_NUMBERED = lazy_pattern(r'((?:[a-z]+ )*[a-z]{4,}) ?([0-9]+|"[^"]+")')


def pronouns(kind: Kind | None, gender: Gender | None, many: bool) -> Pronouns | None:
    if many:
        return "they", "their", "them"
    if gender:
        return _PRONOUNS[gender]
    return None if kind is None or kind is _PERSON else ("it", "its", "it")


@lru_cache(maxsize=1024)
def pronouns_of(referent: Referent) -> Pronouns | None:
    return pronouns(referent.kind, referent.gender, referent.plural)


def listed(items: Sequence[str], choice: bool = False) -> str:
    """Items with commas of their own are kept apart by semicolons."""
    if len(items) == 1:
        return items[0]
    conjunction = "or" if choice else "and"
    head = items[:-1]
    if any(", " in item for item in (items if len(items) > 2 else head)):
        return _FORMATS.series(items, conjunction, ";", serial=True)
    crowded = " and " in items[-1] or " and " in head[-1]
    return _FORMATS.series(items, conjunction, serial=crowded)


def numbered_alike(names: Sequence[tuple[str, Sequence[int]]]) -> str | None:
    """ "ice cores 12, 13 and 14"."""
    found = [match for text, _ in names if (match := _NUMBERED.fullmatch(text))]
    if len(found) < len(names) or len({each[1] for each in found}) > 1 or (len(found) < 3 and '"' not in found[0][2]):
        return None
    noun = found[0][1]
    if "noun" not in parts_of_speech(noun.rpartition(" ")[2]) or not is_countable(noun):
        return None
    codes = [(each[2], facts) for each, (_, facts) in zip(found, names, strict=True)]
    if all(code.isdigit() for code, _ in codes):
        codes.sort(key=lambda each: (len(each[0]), each[0]))
    return f"{plural(noun)} {listed([trace(code, facts) for code, facts in codes])}"


def quoted(words: str) -> str:
    if '"' not in words:
        return f'"{words}"'
    if (plain := untraced(words)).count('"') == 2 and plain[0] == plain[-1] == '"':
        return words
    return _FORMATS.quotation.format(words)


def possessive(words: str, many: bool) -> str:
    return words + ("'" if many and words.rstrip(CLOSE).endswith("s") else "'s")


def named(name: Name, kind: Kind | None, facts: Sequence[int], glossed: bool = False) -> str:
    """A name as it stands in a sentence. `glossed` keeps the bracket that tells it from a namesake."""
    words = trace(f"{name.text} ({name.gloss})" if glossed and name.gloss else name.text, facts)
    if name.is_clause and not name.is_phrase:
        return quoted(words)
    if kind is _TERM and not name.is_phrase:
        code = " " not in name.text and any(map(str.isdigit, name.text))
        return words if code or name.text[0].isupper() or "://" in name.text else quoted(words)
    if kind is _VEHICLE and not name.text.startswith(("The ", "the ")):
        return "the " + words
    return "the " + words if name.definite and kind is not Kind.PERSON and kind is not Kind.WORK else words


def each_with(nodes: str, noun: str, values: Sequence[str]) -> str:
    """Nodes that each have one value, told together: "three languages (notations: bg, cs and da)"."""
    return f"{nodes} ({plural(noun)}: {listed(values)})"


def introduced(noun: str, words: str) -> str:
    """ "the film Alien"."""
    return f"the {noun.removeprefix('The ')} {words.removeprefix('the ')}"


def generic_noun(kind: Kind | None) -> str:
    return "person" if kind is Kind.PERSON else "place" if kind is Kind.PLACE else "entity"


def first_mention(noun: str, facts: Sequence[int], number: int, count: int, another: bool, unnamed: bool) -> str:
    """ "an offer", "another offer", "a second offer", "three offers", "two more offers"."""
    if count > 1:
        nouns = plural(noun) if is_countable(noun) else f"{noun} entries"
        return f"{cardinal(count)} {'more ' * another}{trace(nouns, facts)}"
    if another and not number:
        return f"{'another' if is_countable(noun) else 'more'} {trace(noun, facts)}"
    lead = f"{ordinal(number)} " if number > 1 else "unnamed " * unnamed
    article = f"{indefinite_article(lead or noun)} " if is_countable(noun) or number > 1 else ""
    return article + lead + trace(noun, facts)


def later_mention(noun: str, facts: Sequence[int], number: int | None) -> str:
    """ "the offer", or "the second offer" where there are several."""
    return f"the {ordinal(number)} {trace(noun, facts)}" if number else f"the {trace(noun, facts)}"


def statement(clauses: Sequence[str]) -> str:
    return f"the statement{'s' * (len(clauses) > 1)} {listed([quoted(clause) for clause in clauses])}"


def inner_list(items: Sequence[str]) -> str:
    return f"the list ({listed(items)})"


def within(places: Sequence[str], as_address: bool) -> str:
    """Places that each lie in the next: "Aarhus, Denmark", "Boston, in the United States"."""
    the = "" if as_address else "in the "
    return ", ".join([places[0], *(the + place[4:] if place.startswith("the ") else place for place in places[1:])])
