"""A node's statements as messages, each with its sense, its arguments and its time."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts import Absent, Entity, Role
from graphprose.facts.dates import Timing, has_ended, is_open_ended
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Look, Sense, Sort, topic_rank
from graphprose.facts.values import Date, Datum, Epithet, Facts, Flag, Form, Name, NoValue, SomeValue
from graphprose.meaning.adjuncts import Adjunct, adjunct_of
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.messages import Argument, Fillers, Listing, Message, Referent, When
from graphprose.meaning.predicates import Predicate
from graphprose.meaning.statements import Members, Roles, Statement
from graphprose.meaning.time import TIMELESS, is_to_come, when_of
from graphprose.meaning.vocabulary import Vocabulary

LEAD = Sense("characterisation", "identity", -1)
"""The sense of a description that opens the paragraph."""

_DATING = (Role.START, Role.END, Role.MOMENT)
_SPECIAL = frozenset([Members, Roles, Epithet, Flag, SomeValue, NoValue])
_EDITING = ("dateCreated", "dateModified")
_PRESENT, _DATE = When.PRESENT, Sort.DATE


def messages_of(node: Node, graph: Graph, vocabulary: Vocabulary) -> list[Message]:
    subject, nodes = node.referent, graph.nodes
    kind, dated = subject.kind, subject.ended or subject.retired
    messages, to_come = [], set()
    for statement in node.statements:
        value, fact = statement.value, statement.fact
        if type(value) in _SPECIAL:
            messages.append(_special(statement, subject, graph, vocabulary))
            continue
        sense, when = statement.predicate.sense(kind, value), _PRESENT
        if sense.sort is _DATE:
            value = vocabulary.as_date(value) or value
            if kind is Kind.TERM and sense.id in _EDITING:
                sense = _as_last_note(sense)
        target = nodes[statement.target].referent if statement.target in nodes else None
        term, qualified = fact.object, fact.qualifiers or statement.details
        if dated or target or qualified or fact.may_have_ended or (type(term) is Entity and term.ended):
            when = when_of(statement, sense, subject, term, target, vocabulary.as_of)
        if type(value) is Date and is_to_come(sense, value):
            when = When.SCHEDULED
            to_come.add(sense.event)
        entity = statement.target or (term.term if type(term) is Entity and type(value) is Name else "")
        arguments = tuple(_arguments(statement, vocabulary)) if qualified else ()
        messages.append(Message(sense, subject, value, statement.facts, when, entity, target, arguments))
    if to_come - {""}:
        # "was born in Oslo" would be false beside a date of birth that is still to come.
        messages = [replace(each, when=When.SCHEDULED) if _is_of(each.sense, to_come) else each for each in messages]
    if node.incoming:
        messages += [_incoming(each, subject, vocabulary) for each in node.incoming]
    return messages


@lru_cache(maxsize=256)
def _as_last_note(sense: Sense) -> Sense:
    """When a term was edited is no part of what it means."""
    return replace(sense, topic="notes", rank=topic_rank("notes", late=True) + _EDITING.index(sense.id))


def _is_of(sense: Sense, events: set[str]) -> bool:
    return bool(sense.event and sense.event in events) or (sense.topic == "death" and "death" in events)


def _special(statement: Statement, subject: Referent, graph: Graph, vocabulary: Vocabulary) -> Message:
    statement = _spread(statement)
    value, predicate, holds = statement.value, statement.predicate, True
    if isinstance(value, Epithet):
        return Message(LEAD, subject, value, statement.facts, When.PAST if value.is_over or subject.ended else _PRESENT)
    if isinstance(value, Members):
        sense = _sense_of_all(value, statement, subject)
        value = _listing(value, sense, subject, graph, vocabulary)
    elif isinstance(value, Roles):
        sense, value = value.sense, _fillers(value, subject, graph, vocabulary)
    elif isinstance(value, Flag):
        sense, holds = predicate.sense(subject.kind, value), value.holds
    else:
        sense, holds = predicate.general or predicate.guess(Look(value.form)), not isinstance(value, NoValue)
    # Someone is dead now, however long ago the death was.
    lasting = predicate.may_end and (sense.sort is Sort.FLAG or isinstance(value, NoValue))
    when = _PRESENT if lasting else when_of(statement, sense, subject, statement.fact.object, None, vocabulary.as_of)
    if (
        isinstance(value, Fillers)
        and any(_is_future(each) for _, own in value.roles for each in own)
        and when is _PRESENT
    ):
        when = When.FUTURE
    arguments = tuple(_arguments(statement, vocabulary))
    return Message(sense, subject, value, statement.facts, when, arguments=arguments, holds=holds)


def _spread(statement: Statement) -> Statement:
    """What qualifies a list qualifies each member, and only there has it a place in the sentence."""
    value = statement.value
    if not (statement.details and isinstance(value, Members) and value.statements):
        return statement
    members = tuple(replace(each, details=each.details + statement.details) for each in value.statements)
    return replace(statement, value=replace(value, statements=members), details=())


def _sense_of_all(members: Members, statement: Statement, subject: Referent) -> Sense:
    """The sense that all of a list's members call for, or else the predicate's name alone."""
    predicate = statement.predicate
    senses = {predicate.sense(subject.kind, each.value) for each in members.statements}
    nested = any(isinstance(each.value, Members) for each in members.statements)
    if len(senses) == 1 and not nested and (sense := senses.pop()).sort not in (Sort.FLAG, Sort.AMOUNT):
        return sense
    return predicate.guess(Look(Form.LIST))


def _listing(members: Members, sense: Sense, subject: Referent, graph: Graph, vocabulary: Vocabulary) -> Listing:
    messages = tuple(_member(each, sense, subject, graph, vocabulary) for each in members.statements)
    return Listing(members=messages, choice=members.choice)


def _fillers(roles: Roles, subject: Referent, graph: Graph, vocabulary: Vocabulary) -> Fillers:
    return Fillers(
        roles=tuple(
            (role, tuple(_member(each, takes, subject, graph, vocabulary) for each in roles.fillers[role]))
            for role, _, takes in roles.sense.parameters
            if role in roles.fillers
        )
    )


def _is_future(message: Message) -> bool:
    return type(message.value) is Date and message.value.timing is Timing.FUTURE


def _member(statement: Statement, sense: Sense, subject: Referent, graph: Graph, vocabulary: Vocabulary) -> Message:
    """One of several values that a message has."""
    statement = _spread(statement)
    value, node = statement.value, graph.nodes.get(statement.target)
    if isinstance(value, Members):
        value = _listing(value, sense, subject, graph, vocabulary)
    elif isinstance(value, Roles):
        sense, value = value.sense, _fillers(value, subject, graph, vocabulary)
    elif sense.sort is _DATE:
        value = vocabulary.as_date(value) or value
    arguments = tuple(_arguments(statement, vocabulary))
    return Message(sense, subject, value, statement.facts, target=node.referent if node else None, arguments=arguments)


def _arguments(statement: Statement, vocabulary: Vocabulary) -> Iterator[Argument]:
    is_amount = statement.value.form in (Form.NUMBER, Form.MEASURE)
    given: list[tuple[Role, Datum, str, Predicate, Facts, Adjunct | None]] = [
        (
            each.role,
            vocabulary.read(each.object),
            each.object.term,
            vocabulary.predicate(each.predicate),
            (),
            adjunct_of(each.predicate, each.object, is_amount) if each.role is Role.DETAIL else None,
        )
        for each in statement.fact.qualifiers
        if each.role not in _DATING or type(each.object) is not Absent
    ]
    given += [(role, each.value, each.value.text, each.predicate, each.facts, None) for role, each in statement.details]
    for role, value, written, predicate, facts, adjunct in given:
        if role in _DATING and is_open_ended(written):
            role = Role.DETAIL
        elif role in _DATING:
            value = vocabulary.as_date(value) or value
        label = predicate.label or (vocabulary.analyser.own_noun(predicate.general) if predicate.general else "")
        yield Argument(role, value, vocabulary.analyser.lookup_names(predicate.words)[-1], facts, adjunct, label)


def _incoming(statement: Statement, focus: Referent, vocabulary: Vocabulary) -> Message:
    other, as_of = statement.fact.subject, vocabulary.as_of
    sense = statement.predicate.sense(vocabulary.kind_of(other.types), statement.value)
    over = has_ended(other, as_of) and sense.topic not in TIMELESS
    when = When.PAST if over else when_of(statement, sense, focus, other, None, as_of)
    return Message(sense, focus, vocabulary.read(other), (), when, other.term, inverse=True, incoming=statement.facts)
