"""Which messages share a clause, and in what order the clauses come."""

from collections.abc import Hashable, Sequence
from operator import attrgetter

from msgspec.structs import replace

from graphprose.facts.senses import topic_rank
from graphprose.meaning.messages import Listing, Message
from graphprose.planning.plans import Clause, Shape
from graphprose.planning.syntax import Syntax
from graphprose.planning.value_lists import distinct

_INCOMING = topic_rank("death") - 1
_AFTER_CLASSES = 3.6
_RANK = attrgetter("rank")


def gathered(messages: Sequence[Message], syntax: Syntax) -> list[Clause]:
    """Messages that share a frame and a time, in the order that they will be said."""
    grouped: dict[Hashable, Clause] = {}
    frame_of = syntax.frame
    for message in messages:
        frame, sense = frame_of(message), message.sense
        rank: float
        rank, topic = (_INCOMING, "other") if message.inverse else (sense.rank, sense.topic)
        step = 0.0
        if message.lead is not None or message.arguments:
            rank, step = _place_of(message, rank)
        if type(message.value) is Listing:
            members = list(message.value.members)
            grouped[id(message)] = Clause(frame, sense, message.when, members, rank, topic, whole=message)
            continue
        # A blank node may take its noun from its predicate, and so shares no list with another predicate's.
        key = frame.wording, message.when, sense.words if message.target and message.target.is_anonymous else None
        if clause := grouped.get(key):
            clause.messages.append(message)
            clause.rank = min(clause.rank, rank + step * (message.subject.encyclopedic and bool(message.arguments)))
        else:
            # What holds without a date comes before what holds only for a time.
            rank_of_clause = rank + step if message.arguments else rank
            grouped[key] = Clause(frame, sense, message.when, [message], rank_of_clause, topic)
    for clause in list(grouped.values()) if len(grouped) < len(messages) else ():
        if len(clause.messages) > 1 and not clause.whole:
            clause.messages = distinct(clause.messages)
            most = _values_in_a_sentence(clause)
            for at in range(most, len(clause.messages), most):
                grouped[id(clause), at] = replace(clause, messages=clause.messages[at : at + most], complete=True)
            del clause.messages[most:]
    return sorted(grouped.values(), key=_RANK)


def _place_of(message: Message, rank: float) -> tuple[float, float]:
    """Its rank, and how far its arguments move it from there."""
    sense, subject = message.sense, message.subject
    if message.lead is not None and rank >= 0 and not sense.classifies:
        # The lead follows the description, or else the classes, and comes before all other topics.
        return (0 if subject.described else _AFTER_CLASSES) + message.lead / 100, 0.005
    # A career is told in order of time, and then what has no date.
    step = -0.005 if subject.encyclopedic and sense.topic in ("career", "education") else 0.5
    return min(rank, _AFTER_CLASSES) if message.lead == 0 else rank, step


def _values_in_a_sentence(clause: Clause) -> int:
    """A value with several roles is as good as a sentence, so only two share one. One with no verb is a sentence."""
    if clause.sense.parameters:
        return 1 if clause.frame.shape is Shape.OBJECT_FIRST else 2
    return 1 if clause.frame.is_sentence else len(clause.messages)
