"""An item's classes that add nothing to its description, as "business" adds nothing to "American retailer"."""

import re

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.values import Epithet, Noun
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.meaning.weights import is_broad

_SETTLEMENTS = "city town village capital municipality commune comune settlement hamlet"
_IMPLYING = {
    "municipality commune comune settlement locality entity": _SETTLEMENTS,
    "department governorate oblast province region": "department governorate oblast province region subject",
    "science discipline": "branch study science discipline field",
    "city town": "capital city town",
    "country state nation": "country state republic kingdom empire",
    "manufacturer": "manufacturer",
    "company corporation firm": "company corporation firm manufacturer retailer conglomerate bank airline publisher",
    "institution organization": "university college school museum library institute agency",
    "play work": "tragedy comedy play drama",
    "war conflict": "war theater theatre front conflict",
    "band group ensemble": "band duo trio quartet group",
    "club team": "club team",
    "song track composition": "song single",
    "series program programme": "series sitcom show program programme miniseries",
    "mountain summit": "mountain peak summit volcano",
    "river stream watercourse": "river stream tributary",
    "building structure": "building church cathedral palace castle skyscraper tower house temple",
    "event occurrence": "war battle election earthquake festival tournament championship",
    "newspaper periodical magazine": "newspaper magazine journal",
    "language": "language",
    "airport aerodrome": "airport",
}
"""Nouns of classes, and the nouns of descriptions that make them needless."""
_IMPLIED = {(noun, by) for nouns, implying in _IMPLYING.items() for noun in nouns.split() for by in implying.split()}
_WORD, _LINKS = re.compile(r"\w+"), {"in", "of", "the"}
_IDLE_WORDS = frozenset(
    """academic automobile administrative architectural commercial education educational higher human literary modern
    musical natural rural sports television territorial traffic urban""".split()  # noqa: SIM905
)


def without_broad_classes(graph: Graph, vocabulary: Vocabulary) -> Graph:
    """Where the description or another class says better what the subject is."""
    focus = graph.nodes[graph.focus or ""]
    types = [each for each in focus.statements if each.predicate.use is Use.TYPE or each.predicate.key == "p7937"]
    is_described = focus.referent.described
    if focus.referent.generic and is_described and any(each.predicate.key == "p279" for each in focus.statements):
        # "A song is a genre" would take what holds of the class for what holds of its members.
        above = [each.at for each in types]
        return graph.changed({focus.term: focus.without(above)}, dict.fromkeys(above, "a class of classes"))
    if not (is_described or any(not (is_broad(each) or each.fact.qualifiers) for each in types)):
        return graph
    label, lead = (focus.referent.entity.label or "").lower(), focus.statements[0].value
    noun = vocabulary.analyser.gist(lead.noun) if type(lead) is Epithet else ""
    described = lead.text if noun else ""
    broad = [
        each.at
        for each in types
        if is_broad(each) or each.value.text.lower() == label or _is_implied(each, noun, described)
    ]
    focus = focus.without(broad)
    if is_described and len(broad) < len(types):
        focus = _without_country(focus, vocabulary)
    return graph.changed({focus.term: focus}, dict.fromkeys(broad, EVIDENT))


def _is_implied(statement: Statement, described: str, description: str) -> bool:
    value = statement.fact.object
    if type(value) is not Entity or statement.fact.qualifiers:
        return False
    words = set(_WORD.findall(description.lower()))
    own = set(_WORD.findall((value.listed_name or "").lower())) - _LINKS
    if own and "former" not in words and all(each in words or each + "s" in words for each in own):
        return True
    *modifiers, noun = (value.listed_name or "").replace(" in ", " of ").partition(" of ")[0].split(" ")
    return (noun, described) in _IMPLIED and _IDLE_WORDS.union(description.split()).issuperset(modifiers)


def _without_country(focus: Node, vocabulary: Vocabulary) -> Node:
    """What is "a town in Germany" and "an independent city of Germany" needs its country once."""
    analyser, lead = vocabulary.analyser, focus.statements[0].value.text
    statements = []
    for each in focus.statements:
        if type(each.value) is Noun and each.predicate.use is Use.TYPE and analyser.is_native("en"):
            noun, _, place = each.value.text.replace(" in ", " of ").partition(" of ")
            if place and not place.islower() and analyser.places_it(lead, place.removeprefix("the ")):
                each = replace(each, value=replace(each.value, text=noun))
        statements.append(each)
    return replace(focus, statements=statements)
