"""A Wikidata item as an encyclopedia's entry, which opens with what matters most and says each thing once."""

from collections import Counter
from decimal import Decimal

from msgspec.structs import replace

from graphprose.facts import NO_LABEL, Description, Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sort
from graphprose.facts.values import Amount, Date, Datum, Epithet, Name, Number, Text
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.leads import DESCRIBING
from graphprose.meaning.messages import Message, Referent, When
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.meaning.weights import is_broad, lead_places

_WD = PREFIXES["wd"]
_COLLECTIVE = ("band", "duo", "group", "people", "quartet", "trio")
_PLACING = ("administrativeArea", "addressLocality", "basedIn", "country", "countryOrigin", "producedInCountry")
_ONLY_IF_PLAIN = (*_PLACING, "capitalOf", "notableWorks")
_LIFE = ("birthDate", "deathDate")
_ENOUGH_FOR_A_LIFESPAN = 9
_MANY_CODES = (_WD + "P529",)
"""Runways. Most other properties that take a string have one value."""
_COUNTRY = _WD + "P17"


def as_entry(graph: Graph, description: Description, vocabulary: Vocabulary) -> Graph:
    """With its subject marked as an entry's, if it is an item."""
    focus = graph.nodes.get(graph.focus or "")
    if not (focus and (focus.referent.entity.iri or "").startswith(_WD + "Q") and (name := focus.referent.name)):
        return graph
    keys = {each.predicate.key for each in focus.statements if each.predicate.iri.startswith(_WD)}
    if not keys:
        return graph
    kind = focus.referent.kind or (Kind.THING if keys & {"p31", "p279"} and not keys & {"p21", "p106"} else None)
    name = replace(name, cased=True, plural=name.plural or _is_plural(name, focus, vocabulary))
    generic = ("p279" in keys and "p225" not in keys) or all(each.islower() or each in " -" for each in name.text)
    referent = replace(focus.referent, name=name, kind=kind, encyclopedic=True, generic=generic)
    referent = replace(referent, among_others=_among_others(focus, description, kind))
    statements = [replace(each, value=_plainer(each.value)) for each in focus.statements]
    if kind is Kind.GROUP and _has_several(_COUNTRY, description):
        # An alliance has many countries, and is not based in each.
        statements = [_in_general(each, vocabulary) if each.predicate.iri == _COUNTRY else each for each in statements]
    return graph.changed({focus.term: replace(focus, referent=referent, statements=statements)})


def _has_several(iri: str, description: Description) -> bool:
    """At one time, as far as can be told, and whether or not they have labels."""
    facts = [*description.facts, *(each.fact for each in description.skipped if each.reason == NO_LABEL)]
    return sum(each.predicate.iri == iri and not each.qualifiers for each in facts) > 1


def _in_general(statement: Statement, vocabulary: Vocabulary) -> Statement:
    predicate = statement.predicate
    return replace(statement, predicate=vocabulary.routed(predicate.listed.meanings[-1:], predicate))


def _among_others(focus: Node, description: Description, kind: Kind | None) -> frozenset[int]:
    """Another value had no label, or nothing is known of the property, and an item seldom lists all that it could."""
    unnamed = {
        each.fact.predicate.iri
        for each in description.skipped
        if each.reason == NO_LABEL and type(each.fact.object) is Entity and not each.fact.object.label
    }
    return frozenset(
        each.at
        for each in focus.statements
        if type(each.value) is Name
        and each.predicate.iri.startswith(_WD)
        and (
            each.predicate.iri in unnamed
            or each.predicate.iri in _MANY_CODES
            or (type(each.fact.object) is Entity and each.predicate.sense(kind, each.value).look is not None)
        )
    )


def _is_plural(name: Name, focus: Node, vocabulary: Vocabulary) -> bool:
    """As "The Beatles" and "Germans" are, and "The Times" and "Genesis" are not."""
    analyser = vocabulary.analyser
    nouns = {analyser.head_noun(each.value.text) for each in focus.statements if each.predicate.classifies}
    nouns.update(
        analyser.described_noun(each.value.text) or "" for each in focus.statements if each.predicate.key in DESCRIBING
    )
    last = name.text.rpartition(" ")[2].lower()
    return not nouns.isdisjoint(_COLLECTIVE) and " of " not in name.text and analyser.singular(last) != last


def _plainer(value: Datum) -> Datum:
    """An ID tells a reader nothing. Nor do bounds of one in the last digit, which Wikidata once added unasked."""
    if type(value) is Name and value.is_namesake and value.gloss[1:].isdigit():
        return replace(value, gloss="", is_namesake=False)
    if isinstance(value, Amount | Number) and value.bounds:
        amount, (lower, upper) = Decimal(value.text), map(Decimal, value.bounds)
        if upper - amount == amount - lower <= Decimal(1).scaleb(-len(value.text.partition(".")[2])):
            return replace(value, bounds=None)
    return value


def without_broad_classes(graph: Graph) -> Graph:
    """Where the description or another class says better what the subject is."""
    focus = graph.nodes[graph.focus or ""]
    types = [each for each in focus.statements if each.predicate.use is Use.TYPE or each.predicate.key == "p7937"]
    label = (focus.referent.entity.label or "").lower()
    broad = [each.at for each in types if is_broad(each) or each.value.text.lower() == label]
    if (
        focus.referent.generic
        and focus.referent.described
        and any(each.predicate.key == "p279" for each in focus.statements)
    ):
        # "A song is a genre" would take what holds of the class for what holds of its members.
        above = [each.at for each in types]
        return graph.changed({focus.term: focus.without(above)}, dict.fromkeys(above, "a class of classes"))
    if not (focus.referent.described or any(not (is_broad(each) or each.fact.qualifiers) for each in types)):
        return graph
    return graph.changed({focus.term: focus.without(broad)}, dict.fromkeys(broad, EVIDENT))


def in_lead_order(subject: Referent, messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    places, life = lead_places(subject.kind), _lifespan(subject, messages)
    placed = []
    is_unexplained = subject.kind is Kind.PERSON and not subject.described
    for message in _with_capacity_once(_without_places_in_classes(messages, vocabulary)):
        sense, lead = message.sense, None
        if type(message.value) is Epithet or (sense.classifies and not (subject.described or message.arguments)):
            lead = 0
        elif life and sense.id in _LIFE:
            lead = 1
        elif is_unexplained and sense.id == "positionHeld" and message.when is When.SO_FAR and message.arguments:
            # "is a politician" is no lead for a head of state.
            lead = 1
        elif is_unexplained and sense.id == "description" and type(message.value) is Text:
            lead = len(places) + 1
        elif not (message.inverse or (message.arguments and sense.id in _ONLY_IF_PLAIN)):
            lead = places.get(sense.id)
        placed.append(message if lead is None else replace(message, lead=lead))
    return placed


def _with_capacity_once(messages: list[Message]) -> list[Message]:
    """Who "became active as a gymnast" needs no second "as a gymnast" to remain so."""
    starts = [each.circumstances for each in messages if each.sense.id == "careerStart"]
    return [
        replace(each, arguments=())
        if each.sense.id == "careerEnd"
        and starts == [each.circumstances]
        and all(one.adjunct is Adjunct.CAPACITY for one in each.arguments)
        else each
        for each in messages
    ]


def _lifespan(subject: Referent, messages: list[Message]) -> bool:
    """Are the dates of birth and death simple enough to stand beside the name?"""
    dates = [each for each in messages if each.sense.id in _LIFE]
    plain = all(type(each.value) is Date and not (each.arguments or each.value.calendar) for each in dates)
    opens = subject.described or any(each.sense.classifies and not each.arguments for each in messages)
    once = Counter(each.sense.id for each in dates) == Counter(_LIFE[: 1 + subject.ended])
    return plain and once and opens and len(messages) >= _ENOUGH_FOR_A_LIFESPAN


def _without_places_in_classes(messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    """A "region of France" needs no "in France"."""
    counts = Counter(each.sense.id for each in messages)
    kept = dict(enumerate(messages))
    classes = [at for at, each in kept.items() if each.sense.sort is Sort.CLASS and not each.arguments]
    for at, message in enumerate(messages):
        if (
            message.sense.id in _PLACING
            and counts[message.sense.id] == 1
            and not (message.arguments or message.inverse)
        ):
            places = (
                each for each in classes if vocabulary.analyser.places_it(kept[each].value.text, message.value.text)
            )
            if (place := next(places, None)) is not None:
                kept[place] = replace(kept[place], facts=kept[place].facts + kept.pop(at).facts)
    return list(kept.values())
