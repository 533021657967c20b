"""A short description as the opening sentence: "English writer and humorist" is written to follow "X was an"."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Date, Epithet, Form, Noun
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.epithets import enriched, tidied, without_stop
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.messages import Referent, When
from graphprose.meaning.statements import Statement
from graphprose.meaning.time import dated
from graphprose.meaning.vocabulary import Vocabulary

DESCRIBING = frozenset(["description", "shortdescription", "comment", "hasdescription"])

_OFFICES = ("p39", "p97", "office", "positionheld")
_PLACING = ("country", "nationality", "citizenship", "p17", "p27", "p30", "p131", "p495")
_BY_VALUE = frozenset(
    """foundInTaxon historicCounty industry
    inTerrainFeature locatedInOrNextToBodyOfWater locatedOnTerrainFeature
    partOfTheSeries pointInTime publishedIn recordingArtist sportsSeasonOfLeagueOrCompetition eventDate
    addressLocality administrativeArea atomicNumber author basedIn chemicalFormula creator datePublished developer
    director elementSymbol genre headquarters inMountainRange mainSubject maker onContinent parentOrganisation partOf
    parentTaxon performingArtist positionHeld releaseDate sport subClassOf taxonRank tookPlaceIn
    whereabouts""".split()  # noqa: SIM905
)
"""A description that names the value of one of these senses states its fact."""
_BY_BOTH = {
    "capitalOf": "capital of",
    "constellation": "constellation",
    "dialectOf": "dialect of",
    "father": "son of|daughter of|child of",
    "foundedBy": "founded by",
    "memberOf": "member of",
    "mother": "son of|daughter of|child of",
    "mouthOfTheWatercourse": "tributary of",
    "lyricsBy": "written by|composed by",
    "musicBy": "composed by",
    "owner": "owned by",
    "publisher": "published by",
    "spouse": "wife of|husband of",
}
"""One that names the value of one of these states its fact only with these words before it."""
_AREAS, _GENRE = (PREFIXES["wd"] + "P131", PREFIXES["wd"] + "P17"), PREFIXES["wd"] + "P136"
_CAPITAL_OF = PREFIXES["wd"] + "P1376"
_BREAK = lazy_pattern(r"[.!?] |[\"\n]")
_LAST_PART = lazy_pattern(r"^([^()]+)(?:,| and) (?=[^,]+ of )")
_FURTHER_TERM = lazy_pattern(r"(?<=[0-9]),? and from [0-9]+ to [0-9]+$")
_REACH_OF_FORMER, _LONGEST_NAME = 4, 20
_NOT_HELD = ("deprecated", "qualifiers not said")
"""The second is a statement that is said, without the dates that show whether it has ended."""
_FELLOWS = lazy_pattern(r"(?<=by )(?:[A-Z][\w.-]*,? (?:and )?)+$")
_WORD = lazy_pattern(r"\w+")


def with_lead(graph: Graph, description: Description, vocabulary: Vocabulary) -> Graph:
    focus = graph.nodes.get(graph.focus or "")
    found = [each for each in focus.statements if each.predicate.key in DESCRIBING] if focus else []
    if not (focus and found and focus.referent.name) or any(type(each.fact.object) is not Literal for each in found):
        return graph
    text = found[0].value.written
    if any(each.value.written != text for each in found):
        return graph
    text = tidied(text, focus) if focus.referent.encyclopedic else without_stop(text)
    noun = vocabulary.analyser.described_noun(text)
    if noun is None or not _is_trusted(focus, text, noun, vocabulary):
        return graph
    facts = [each.fact for each in focus.statements]
    facts += [each.fact for each in description.skipped if each.reason not in _NOT_HELD]
    over = False if focus.referent.ended else _is_over(text, noun, facts, focus.term, vocabulary)
    while over is None and focus.referent.encyclopedic and (part := _LAST_PART.search(text)) and noun in part[1]:
        # "politician, mayor of Oslo" holds without an office that has ended, which the career tells with its dates.
        text = part[1]
        over = _is_over(text, noun, facts, focus.term, vocabulary)
    if over is None:
        return graph
    covered: list[Statement] = []
    if focus.referent.encyclopedic:
        text, covered = enriched(text, noun, focus, vocabulary)
    covered += [each for each in focus.statements if each not in covered and _is_stated(each, text, focus, vocabulary)]
    # With one of two citizenships in the description, the other would seem to be the only one.
    partly = {each.predicate for each in focus.statements if each not in covered and not _has_ended(each, vocabulary)}
    covered = [each for each in covered if each.predicate not in partly or _may_be_one_of_several(each)]
    stated = tuple(each.at for each in (*found, *covered))
    rest = focus.without(stated)
    lead = replace(found[0], value=Epithet(text, noun=noun, is_over=over), facts=stated)
    referent = replace(focus.referent, described=True, classed_as=Noun(noun, noun))
    if _goes_by_its_noun(referent, noun, vocabulary):
        referent = replace(referent, noun=referent.classed_as)
    genres = [each.at for each in rest.statements if _is_genre(each)] if any(map(_is_genre, covered)) else []
    referent = replace(referent, among_others=referent.among_others.union(genres))
    return graph.changed({focus.term: replace(rest, referent=referent, statements=[lead, *rest.statements])})


def _goes_by_its_noun(referent: Referent, noun: str, vocabulary: Vocabulary) -> bool:
    """An entry's long name comes back as "the university"."""
    is_long = referent.name and len(referent.name.text) > _LONGEST_NAME and not (referent.generic or referent.plural)
    if not (referent.encyclopedic and is_long and vocabulary.analyser.is_native("en")):
        return False
    kind = vocabulary.word_class(Entity(noun)).kind
    is_telling = kind or (referent.name and is_named_in(referent.name.text, noun))
    return bool(is_telling and referent.kind) and Kind.PERSON not in (kind, referent.kind)


def _has_ended(statement: Statement, vocabulary: Vocabulary) -> bool:
    return bool(statement.fact.qualifiers) and dated(statement.fact.qualifiers, vocabulary.as_of) is When.PAST


def _may_be_one_of_several(statement: Statement) -> bool:
    return statement.predicate.classifies or statement.predicate.iri in (_GENRE, _AREAS[0], _CAPITAL_OF)


def _is_genre(statement: Statement) -> bool:
    return statement.predicate.iri == _GENRE


def is_named_in(text: str, name: str) -> bool:
    text, name = text.lower(), name.lower()
    return bool(name) and name in text and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) is not None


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


def _is_over(text: str, noun: str, facts: Sequence[Fact], subject: str, vocabulary: Vocabulary) -> bool | None:
    """Whether what the description calls its subject has ended. None if a part of it has, or may have."""
    gist = vocabulary.analyser.gist
    is_dated_back, text, noun = vocabulary.analyser.is_dated_back(text), gist(text), gist(noun)
    words = _WORD.findall(text.lower())
    held, ended, doubtful = set[str](), set[str](), set[str]()
    is_role, vouched = vocabulary.analyser.is_role(noun), set[str]()
    offices = (
        gist(fact.object.label or "")
        for fact in facts
        if type(fact.object) is Entity and is_role and vocabulary.predicate(fact.predicate).key in _OFFICES
    )
    named = {vocabulary.analyser.head_noun(each.lower()) for each in offices if is_named_in(text, each)}
    for fact in facts:
        if type(fact.object) is not Entity or fact.subject.term != subject:
            continue
        predicate, label = vocabulary.predicate(fact.predicate), gist(fact.object.label or "")
        # A town in a county is there still when a new district comes between them.
        if predicate.topic in ("birth", "origin", "location", "making"):
            continue
        name = " ".join(_WORD.findall(label.lower()))
        if predicate.classifies or predicate.key in _OFFICES:
            # An office with no label may be the one that the description names.
            unlabelled = noun if predicate.key in _OFFICES and " of " in text else ""
            name = vocabulary.analyser.head_noun(name) if name else unlabelled
            # A minister of finance is not the prime minister that the description names.
            if name in named and not (predicate.classifies or is_named_in(text, label)):
                continue
        before, found, _ = f" {' '.join(words)} ".partition(f" {name} ")
        if name and found and not _follows_former(before.split(), vocabulary):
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
    rest = _FURTHER_TERM.sub("", text)
    return True if ended == {noun} and not (doubtful or held or " and " in rest or "," in rest) else None


def _follows_former(before: list[str], vocabulary: Vocabulary) -> bool:
    """As the name does in "singer, former member of The Elms"."""
    return any(vocabulary.analyser.is_dated_back(word + " ") for word in before[-_REACH_OF_FORMER:])


def _dates(text: str, date: Date) -> bool:
    """As "2010 film" and "article published on 01 May 1993" do."""
    day = rf"0?{date.day} \w+ " if date.day else ""
    return (
        not date.relation and bool(date.day or not date.month) and re.search(rf"\b{day}{date.year}\b", text) is not None
    )


def _is_placed_still(statement: Statement, vocabulary: Vocabulary) -> bool:
    """An old town "in Poland since 1945" is in Poland, and the date tells only of a border."""
    qualifiers = statement.fact.qualifiers
    is_begun = len(qualifiers) == 1 and dated(qualifiers, vocabulary.as_of) is When.SO_FAR
    return is_begun and statement.predicate.iri in _AREAS


def _is_cued(text: str, sense: str, name: str, vocabulary: Vocabulary) -> bool:
    before, cues = vocabulary.analyser.gist(text).partition(name)[0], _BY_BOTH[sense].split("|")
    if sense in ("capitalOf", "constellation", "dialectOf"):
        return is_named_in(before, cues[0].partition(" ")[0])
    return _FELLOWS.sub("", before).rstrip().removesuffix(" the").endswith(tuple(cues))


def _is_stated(statement: Statement, text: str, focus: Node, vocabulary: Vocabulary) -> bool:
    """Does the description already say this type, occupation or place?"""
    value, predicate = statement.value, statement.predicate
    if statement.target or (statement.fact.qualifiers and not _is_placed_still(statement, vocabulary)):
        return False
    if focus.referent.encyclopedic and not predicate.classifies:
        sense = predicate.sense(focus.referent.kind, value).id
        # "capital of Poland" states that fact, and "city in Poland" does not.
        is_cued = sense in _BY_VALUE or (sense in _BY_BOTH and _is_cued(text, sense, value.text, vocabulary))
        if is_cued and (_dates(text, value) if type(value) is Date else is_named_in(text, value.text)):
            return True
        if sense == "editionNumber" and re.match(rf"{re.escape(value.text)}\D{{2}} ", text):
            return True
        if sense == "genre" and vocabulary.analyser.calls_it(text, value.text):
            return True
    if value.form is not Form.NAME:
        return False
    if predicate.classifies:
        return vocabulary.analyser.calls_it(text, value.text)
    return predicate.key in _PLACING and vocabulary.analyser.places_it(text, value.text)
