"""A short description as the opening sentence: "English writer and humorist" is written to follow "X was an"."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Date, Epithet, Form, Noun
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.messages import When
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.time import dated
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.meaning.weights import is_broad

DESCRIBING = frozenset(["description", "shortdescription", "comment", "hasdescription"])

_OFFICES = ("p39", "p97", "office", "positionheld")
_PLACING = ("country", "nationality", "citizenship", "p17", "p27", "p30", "p131", "p495")
_BY_VALUE = frozenset(
    """addressLocality administrativeArea atomicNumber author basedIn chemicalFormula creator datePublished developer
    director elementSymbol genre headquarters inMountainRange mainSubject maker onContinent parentOrganisation partOf
    parentTaxon performingArtist positionHeld releaseDate sport subClassOf taxonRank tookPlaceIn
    whereabouts""".split()  # noqa: SIM905
)
"""A description that names the value of one of these senses states its fact."""
_BY_BOTH = ("capitalOf", "constellation", "dialectOf", "tributary")
_AREA, _GENRE = PREFIXES["wd"] + "P131", PREFIXES["wd"] + "P136"
_STOP = re.compile(r"(?<=[a-z]{4})\.$")
_LIFE = re.compile(r" \((?:born |b\. |\*)?([0-9]{3,4})(?: ?[–-] ?([0-9]{3,4})?)?\)$")
_BREAK = re.compile(r"[.!?] |[\"\n]")
_WORD = re.compile(r"\w+")


def with_lead(graph: Graph, description: Description, vocabulary: Vocabulary) -> Graph:
    focus = graph.nodes.get(graph.focus or "")
    found = [each for each in focus.statements if each.predicate.key in DESCRIBING] if focus else []
    if not (focus and found and focus.referent.name) or any(type(each.fact.object) is not Literal for each in found):
        return graph
    text = found[0].value.written
    if any(each.value.written != text for each in found):
        return graph
    text = _tidied(text, focus) if focus.referent.encyclopedic else _STOP.sub("", text)
    noun = vocabulary.analyser.described_noun(text)
    if noun is None or not _is_trusted(focus, text, noun, vocabulary):
        return graph
    facts = [each.fact for each in focus.statements]
    facts += [each.fact for each in description.skipped if each.reason != "deprecated"]
    over = False if focus.referent.ended else _is_over(text, noun, facts, focus.term, vocabulary)
    if over is None:
        return graph
    if focus.referent.encyclopedic:
        text = _refined(text, noun, focus)
    covered = [each for each in focus.statements if _is_stated(each, text, focus, vocabulary)]
    # With one of two citizenships in the description, the other would seem to be the only one.
    partly = {each.predicate for each in focus.statements if each not in covered}
    covered = [each for each in covered if each.predicate.classifies or each.predicate not in partly or _is_genre(each)]
    stated = tuple(each.at for each in (*found, *covered))
    rest = focus.without(stated)
    lead = replace(found[0], value=Epithet(text, noun=noun, is_over=over), facts=stated)
    referent = replace(focus.referent, described=True, classed_as=Noun(noun, noun))
    genres = [each.at for each in rest.statements if _is_genre(each)] if any(map(_is_genre, covered)) else []
    referent = replace(referent, among_others=referent.among_others.union(genres))
    return graph.changed({focus.term: replace(rest, referent=referent, statements=[lead, *rest.statements])})


def _is_genre(statement: Statement) -> bool:
    return statement.predicate.iri == _GENRE


def _tidied(text: str, focus: Node) -> str:
    """Without a closing stop, or the years of a life that the facts give in full."""
    text = _STOP.sub("", text).replace("; ", ", ")
    dates = (each.value for each in focus.statements if each.predicate.topic in ("birth", "death"))
    years = {str(each.year) for each in dates if type(each) is Date}
    life = _LIFE.search(text)
    return text[: life.start()] if life and years.issuperset(filter(None, life.groups())) else text


def _refined(text: str, noun: str, focus: Node) -> str:
    """A "country in Asia" that is a landlocked country is a "landlocked country in Asia"."""
    types = (
        each.value.text
        for each in focus.statements
        if each.predicate.use is Use.TYPE and not each.fact.qualifiers and not is_broad(each)
    )
    finer = next((each for each in types if each.islower() and each.partition(" ")[2] == noun), None)
    return finer + text[len(noun) :] if finer and text.lower().startswith(noun + " ") else text


def is_named_in(text: str, name: str) -> bool:
    at = text.lower().find(name.lower()) if name else -1
    return at >= 0 and not (text[at - 1 : at].isalnum() or text[at + len(name) : at + len(name) + 1].isalnum())


def _is_trusted(focus: Node, text: str, noun: str, vocabulary: Vocabulary) -> bool:
    """Outside Wikidata a description may be any remark, so it has to name a person's role or the subject's class."""
    analyser = vocabulary.analyser
    if focus.referent.kind is Kind.PERSON and analyser.is_role(noun):
        return True
    if not (focus.referent.entity.iri or "").startswith(PREFIXES["wd"] + "Q"):
        classes = {analyser.head_noun(each.value.text) for each in focus.statements if type(each.value) is Noun}
        is_plain = focus.referent.kind is not Kind.TERM and not _BREAK.search(text)
        return analyser.head_noun(noun) in classes and is_plain and analyser.follows_a_name(text)
    # An item's description is written to follow its name, but one that is built on a name may be anything.
    if (
        focus.referent.encyclopedic
        and noun in _WORD.findall(text)
        and not text.startswith(focus.referent.entity.label or "?")
    ):
        return True
    types = (each.value.text for each in focus.statements if each.predicate.classifies)
    return bool(vocabulary.word_class(Entity(noun)).kind) or any(
        analyser.calls_it(noun, analyser.head_noun(t)) for t in types
    )


def _is_over(text: str, noun: str, facts: Iterable[Fact], subject: str, vocabulary: Vocabulary) -> bool | None:
    """Whether what the description calls its subject has ended. None if a part of it has, or may have."""
    gist = vocabulary.analyser.gist
    is_dated_back, text, noun = vocabulary.analyser.is_dated_back(text), gist(text), gist(noun)
    words = _WORD.findall(text.lower())
    held, ended, doubtful = set[str](), set[str](), set[str]()
    is_role, vouched = vocabulary.analyser.is_role(noun), set[str]()
    for fact in facts:
        # A town in a county is there still when a new district comes between them.
        if type(fact.object) is not Entity or fact.subject.term != subject or fact.predicate.iri == _AREA:
            continue
        predicate, label = vocabulary.predicate(fact.predicate), gist(fact.object.label or "")
        name = " ".join(_WORD.findall(label.lower()))
        if predicate.classifies or predicate.key in _OFFICES:
            # An office with no label may be the one that the description names.
            unlabelled = noun if predicate.key in _OFFICES and " of " in text else ""
            name = vocabulary.analyser.head_noun(name) if name else unlabelled
        if name and f" {name} " in f" {' '.join(words)} ":
            over = dated(fact.qualifiers, vocabulary.as_of) in (When.PAST, When.FUTURE)
            if predicate.classifies and name != label.lower():
                vouched.add(name)
            (doubtful if fact.may_have_ended or not label else ended if over else held).add(name)
    ended, doubtful = ended - held, doubtful - held
    if not is_role:
        # A town that has lost one legal status is a town still.
        ended -= vouched
    if not (ended or doubtful) or is_dated_back:
        return False
    return True if ended == {noun} and not (doubtful or held or "and" in words or "," in text) else None


def _dates(text: str, date: Date) -> bool:
    """As "2010 film" and "article published on 01 May 1993" do."""
    day = rf"0?{date.day} \w+ " if date.day else ""
    return (
        not date.relation and bool(date.day or not date.month) and re.search(rf"\b{day}{date.year}\b", text) is not None
    )


def _is_stated(statement: Statement, text: str, focus: Node, vocabulary: Vocabulary) -> bool:
    """Does the description already say this type, occupation or place?"""
    value, predicate = statement.value, statement.predicate
    if statement.fact.qualifiers or statement.target:
        return False
    if focus.referent.encyclopedic and not predicate.classifies:
        sense = predicate.sense(focus.referent.kind, value).id
        cue = vocabulary.analyser.gist(predicate.label).split(" ")[0] or predicate.words[0]
        # "capital of Poland" states that fact, and "city in Poland" does not.
        is_cued = sense in _BY_VALUE or (sense in _BY_BOTH and is_named_in(vocabulary.analyser.gist(text), cue))
        if is_cued and (_dates(text, value) if type(value) is Date else is_named_in(text, value.text)):
            return True
        if sense == "genre" and vocabulary.analyser.calls_it(text, value.text):
            return True
    if value.form is not Form.NAME:
        return False
    if predicate.classifies:
        return vocabulary.analyser.calls_it(text, value.text)
    return predicate.key in _PLACING and vocabulary.analyser.places_it(text, value.text)
