"""A Wikidata item as an encyclopedia's entry, which opens with what matters most and says each thing once."""

from collections import Counter
from decimal import Decimal

from msgspec.structs import replace

from graphprose.facts import NO_LABEL, Description, Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sort
from graphprose.facts.values import Amount, Date, Datum, Epithet, Name, Number, Text
from graphprose.meaning.entry_joints import with_joint_senses
from graphprose.meaning.entry_senses import with_senses_refined
from graphprose.meaning.epithets import tidied
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.leads import DESCRIBING, is_named_in
from graphprose.meaning.messages import Message, Referent, When
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.meaning.weights import lead_places

_WD = PREFIXES["wd"]
_COLLECTIVE = ("archipelago", "band", "duo", "group", "people", "quartet", "range", "trio")
_PLACING = ("administrativeArea", "addressLocality", "basedIn", "country", "originatedIn", "producedInCountry")
_ONLY_IF_PLAIN = (*_PLACING, "capitalOf", "notableWorks")
_LIFE = ("birthDate", "deathDate")
_ENOUGH_FOR_A_LIFESPAN = 9
_COUNTRY, _HEADQUARTERS = _WD + "P17", _WD + "P159"
_HELD_SINGLY = frozenset(
    """accessibility authority category cathedral class classification code col color colour configuration
    district format gauge grade group habit hand handedness level magnitude orbit order population rank
    rating ratio region scale side state status style system taxonomy town trophy type wing zone""".split()  # noqa: SIM905
)
"""The nouns of properties that a thing has one of."""


def as_entry(graph: Graph, description: Description, vocabulary: Vocabulary) -> Graph:
    """With its subject marked as an entry's, if it is an item."""
    focus = graph.nodes.get(graph.focus or "")
    if not (focus and (focus.referent.entity.iri or "").startswith(_WD + "Q") and (name := focus.referent.name)):
        return graph
    keys = {each.predicate.key for each in focus.statements if each.predicate.iri.startswith(_WD)}
    if not (keys or any((each.fact.predicate.iri or "").startswith(_WD + "P") for each in description.skipped)):
        return graph
    is_classed = bool(focus.referent.entity.types) or "p279" in keys or _count(_WD + "P279", description)
    kind = focus.referent.kind or (Kind.THING if is_classed and not keys & {"p21", "p106"} else None)
    is_loose = kind is Kind.GROUP and _is_a_loose_group(focus, description, vocabulary)
    kind = Kind.PLACE if is_loose and _is_of_places(focus, vocabulary) else kind
    if name.gloss[1:].isdigit():
        name = replace(name, gloss="", is_namesake=False)
    name = replace(name, cased=True, plural=name.plural or _is_plural(name, focus, vocabulary))
    for noun in _described_nouns(focus, vocabulary) if "p225" in keys else ():
        name = vocabulary.analyser.as_members(name, noun)
    generic = "p225" not in keys and ("p279" in keys or all(each.islower() or each in " -" for each in name.text))
    referent = replace(focus.referent, name=name, kind=kind, encyclopedic=True, generic=generic)
    referent = replace(referent, among_others=_among_others(focus, description, kind, vocabulary))
    statements = _without_home([replace(each, value=_plainer(each.value)) for each in focus.statements], name)
    if kind is Kind.GROUP and (_count(_COUNTRY, description) > 1 or _count(_HEADQUARTERS, description, dated=True)):
        # An alliance is not based in each of its countries, and a group's only country may not be that of its seat.
        sense = "associatedWith" if is_loose else "operatingArea"
        statements = [
            _meaning(sense, each, vocabulary) if each.predicate.iri == _COUNTRY else each for each in statements
        ]
    return graph.changed({focus.term: replace(focus, referent=referent, statements=statements)})


def _count(iri: str, description: Description, dated: bool = False) -> int:
    """How many values a property has, whether or not they have labels."""
    facts = [*description.facts, *(each.fact for each in description.skipped if each.reason == NO_LABEL)]
    return sum(each.predicate.iri == iri and (dated or not each.qualifiers) for each in facts)


def _is_a_loose_group(focus: Node, description: Description, vocabulary: Vocabulary) -> bool:
    """A group of islands or an ethnic group is no organisation, and operates nowhere."""
    nouns = {
        vocabulary.analyser.head_noun(each.fact.object.listed_name or "")
        for each in focus.statements
        if each.predicate.classifies and type(each.fact.object) is Entity
    }
    return "group" in nouns and not _count(_HEADQUARTERS, description, dated=True)


def _is_of_places(focus: Node, vocabulary: Vocabulary) -> bool:
    """As an "island group" and a "group of lakes" are."""
    names = (each.value.text for each in focus.statements if each.predicate.classifies)
    members = {vocabulary.analyser.singular(name.removeprefix("group of ").removesuffix(" group")) for name in names}
    nouns = members | _described_nouns(focus, vocabulary)
    return any(vocabulary.word_class(Entity(each)).kind is Kind.PLACE for each in nouns)


def _described_nouns(focus: Node, vocabulary: Vocabulary) -> set[str]:
    texts = (tidied(each.value.text, focus) for each in focus.statements if each.predicate.key in DESCRIBING)
    return set(filter(None, map(vocabulary.analyser.described_noun, texts)))


def _meaning(sense: str, statement: Statement, vocabulary: Vocabulary) -> Statement:
    meanings = vocabulary.derived(sense).listed.meanings
    return replace(statement, predicate=vocabulary.routed(meanings, statement.predicate))


def _among_others(focus: Node, description: Description, kind: Kind | None, vocabulary: Vocabulary) -> frozenset[int]:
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
            or (
                type(each.fact.object) is Entity
                and each.predicate.sense(kind, each.value).look is not None
                and vocabulary.analyser.head_noun(each.fact.predicate.listed_name or "?") not in _HELD_SINGLY
            )
        )
    )


def _is_plural(name: Name, focus: Node, vocabulary: Vocabulary) -> bool:
    """As "The Beatles" and "Germans" are, and "The Times" and "Genesis" are not."""
    analyser = vocabulary.analyser
    nouns = {analyser.head_noun(each.value.text) for each in focus.statements if each.predicate.classifies}
    nouns |= _described_nouns(focus, vocabulary)
    last = name.text.rpartition(" ")[2].lower()
    is_games = last in ("games", "olympics", "paralympics") and name.text[0].isdigit()
    is_collective = not nouns.isdisjoint(_COLLECTIVE) and " of " not in name.text
    return is_games or (is_collective and analyser.singular(last) != last)


def _plainer(value: Datum) -> Datum:
    """An ID tells a reader nothing. Nor do bounds of one in the last digit, which Wikidata once added unasked."""
    if type(value) is Name and value.is_namesake and value.gloss[1:].isdigit():
        return replace(value, gloss="", is_namesake=False)
    if isinstance(value, Amount | Number) and value.bounds:
        amount, (lower, upper) = Decimal(value.text), map(Decimal, value.bounds)
        if upper - amount == amount - lower <= Decimal(1).scaleb(-len(value.text.partition(".")[2])):
            return replace(value, bounds=None)
    return value


def _with_plainer_arguments(message: Message) -> Message:
    return replace(message, arguments=tuple(replace(each, value=_plainer(each.value)) for each in message.arguments))


def _without_home(statements: list[Statement], subject: Name) -> list[Statement]:
    """In a list of the colleges of Oxford, none needs ", Oxford"."""
    listed = [each for each in statements if type(each.value) is Name and ", " in each.value.text]
    if not listed:
        return statements
    home = " ".join([subject.text, *(each.value.text for each in statements if each.predicate.key in DESCRIBING)])
    counts = Counter(each.predicate for each in statements)
    shorter = {
        each: replace(each, value=replace(each.value, text=text))
        for each in listed
        for text, _, place in [each.value.text.partition(", ")]
        if type(each.fact.object) is Entity
        and (place == subject.text or (counts[each.predicate] > 2 and is_named_in(home, place)))
    }
    return [shorter.get(each, each) for each in statements]


def in_lead_order(subject: Referent, messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    messages = [_with_plainer_arguments(each) if each.arguments else each for each in messages]
    messages = with_senses_refined(subject, with_joint_senses(messages, vocabulary), vocabulary)
    places, life = lead_places(subject.kind), _lifespan(subject, messages)
    placed = []
    is_unexplained = subject.kind is Kind.PERSON and not subject.described
    for message in _without_places_in_classes(messages, vocabulary):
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
