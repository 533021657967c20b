"""An item's description, less what is not for readers, and with the facts that it can take in."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Date, Name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.graph import Node
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.meaning.weights import is_broad

_STOP = lazy_pattern(r"(?<=[a-z]{4}|[0-9]{4})\.$")
_LIFE = lazy_pattern(r" \((?:born |b\. |\*)?([0-9]{3,4})(?: ?[–-] ?([0-9]{3,4})?)?\)$")
_YEARS = lazy_pattern(r"^([0-9]{3,4})[–-]([0-9]{3,4}) ")
_FOR_EDITORS = lazy_pattern(r" ?\([^()]*\b[PQ][0-9]{2,}[^()]*\)|[;.] [^;.]*\b[PQ][0-9]{2,}.*")
_LAST_ASIDE = lazy_pattern(r" \((?:[a-z ]+: )?([^()]+)\)$")
_NATIONAL = {Kind.PERSON: "p27", Kind.GROUP: "p17", Kind.THING: "p17", Kind.WORK: "p495"}
"""The property that gives each kind its nationality."""


def without_stop(text: str) -> str:
    return _STOP.sub("", text)


def tidied(text: str, focus: Node) -> str:
    """Without a closing stop, advice to editors, or the years of a life or a war that the facts give in full."""
    text = without_stop(_FOR_EDITORS.sub("", text)).replace("; ", ", ")
    if (aside := _LAST_ASIDE.search(text)) and any(_is_told_later(aside[1], each) for each in focus.statements):
        text = text[: aside.start()]
    dates = (each.value for each in focus.statements if each.predicate.topic in ("birth", "origin", "death"))
    years = {str(each.year) for each in dates if type(each) is Date}
    life = _LIFE.search(text) or _YEARS.search(text)
    return text.replace(life[0], "", 1) if life and years.issuperset(filter(None, life.groups())) else text


def _is_told_later(aside: str, statement: Statement) -> bool:
    """The museum that tells a painting from its namesakes, or a taxon's scientific name."""
    return statement.predicate.key in ("p195", "p225") and statement.value.text == aside


def enriched(text: str, noun: str, focus: Node, vocabulary: Vocabulary) -> tuple[str, list[Statement]]:
    """With the statements that it has taken in: "actor" may become "Danish film actor"."""
    analyser = vocabulary.analyser
    classes = [each for each in focus.statements if each.predicate.classifies and not each.fact.qualifiers]
    text, nouns = analyser.with_finer_nouns(_refined(text, noun, focus), [each.value.text for each in classes])
    taken = [each for each in classes if each.value.text in nouns]
    text, genres = _with_genre(text, noun, focus)
    taken += genres
    nation = _sole_nation(focus)
    national = analyser.with_nation(text, nation.value.text) if nation else ""
    return (national, [*taken, nation]) if nation and national else (text, taken)


def _with_genre(text: str, noun: str, focus: Node) -> tuple[str, list[Statement]]:
    """A "1953 novel" whose one genre is science fiction novel is a "1953 science fiction novel"."""
    genres = [each for each in focus.statements if each.predicate.key == "p136"]
    plain = re.match(rf"(?:[0-9]{{4}} )?(?:[A-Z][a-z]+ )?(?={re.escape(noun)}(?: by |$))", text)
    if not (plain and len(genres) == 1) or genres[0].fact.qualifiers:
        return text, []
    genre = genres[0].value.text
    if not (genre.islower() and genre.endswith(" " + noun)):
        return text, []
    return plain[0] + genre.removesuffix(noun) + text[plain.end() :], genres


def _sole_nation(focus: Node) -> Statement | None:
    kind = focus.referent.kind
    found = [each for each in focus.statements if kind and each.predicate.key == _NATIONAL.get(kind)]
    if len(found) != 1 or found[0].fact.qualifiers or found[0].at in focus.referent.among_others:
        return None
    # A battle's country is where it was fought, and a currency's where it is used.
    is_its_own = kind is not Kind.THING or found[0].predicate.sense(kind, found[0].value).id == "country"
    return found[0] if is_its_own and type(found[0].value) is Name else None


def _refined(text: str, noun: str, focus: Node) -> str:
    """A "country in Asia" that is a landlocked country is a "landlocked country in Asia"."""
    types = (
        each.value.text
        for each in focus.statements
        if each.predicate.use is Use.TYPE and not each.fact.qualifiers and not is_broad(each)
    )
    opening, found, rest = f"{text[0].lower()}{text[1:]} ".partition(noun + " ")
    own = (opening + noun).split()
    for finer in types if found and rest else ():
        words = finer.split()
        if finer.islower() and words[-1] == noun and len(words) == len(own) + 1 and set(own) < set(words):
            return f"{finer} {rest}".rstrip()
    return text
