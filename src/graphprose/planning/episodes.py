"""An entry's many values of one sense as several short clauses, in order of time: a career, a run of awards."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import accumulate, pairwise

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.senses import Sort
from graphprose.meaning.adjuncts import ASIDES, BOUNDS, CLAUSAL
from graphprose.meaning.messages import Message, When
from graphprose.planning.aggregation import DATING, is_dated
from graphprose.planning.plans import Clause, Shape
from graphprose.planning.value_lists import are_rivals, listed_size, merged, share_object

_TOLD_IN_FULL = ("career", "education", "awards", "leadership")
_OF_A_HOME = ("birthPlace", "pastOrPresentWorkplace", "pastOrPresentResidence", "deathPlace")
_CASTS = ("castMember", "voicedBy", "member")
_MOST_COMPARED = 60
_MOST_RUNS, _RUNS_IN_A_CLAUSE, _PERIODS_IN_A_RUN = 5, 3, 3
_LONGEST_CLAUSE, _LONGEST_LIST = 150, 280
_CONTINUING = frozenset([None, *ASIDES, *BOUNDS])

Run = list[Message]
"""Values that share their arguments, or one value with the arguments of each time that it held."""


def as_episodes(clauses: list[Clause]) -> list[Clause]:
    told = _with_one_home([piece for clause in clauses for piece in _pieces(clause)])
    for clause in told:
        clause.complete |= _is_clausal(clause.messages)
    for previous, clause in pairwise(told):
        if not (clause.sense.id and clause.sense.id == previous.sense.id) or clause.whole:
            continue
        if (
            clause.frame.wording != previous.frame.wording
            and clause.frame.shape is Shape.NOUN
            and clause.frame.exhaustive
        ):
            # Its name in a second language is not "also" its name there.
            continue
        clause.complete, clause.turn = True, previous.turn + 1
        is_same_time = clause.messages[0].circumstances == previous.messages[-1].circumstances
        if is_dated(clause) and (is_dated(previous) or previous.setting or previous.resumes) and not is_same_time:
            if not previous.setting:
                _open_with_time(clause)
            is_run = previous.runs and any(each.role is not Role.END for each in clause.messages[0].arguments)
            clause.resumes = previous.when is clause.when and not (is_run or previous.setting or clause.setting)
        else:
            clause.resumes = not clause.frame.classifies and all(
                each.holds for each in (*previous.messages, *clause.messages)
            )
    return told


def _with_one_home(clauses: list[Clause]) -> list[Clause]:
    """Who was born, worked and died in one town is told so at once, unless more is to be said of either event."""
    birth = next((each for each in clauses if each.sense.id == "birthPlace"), None)
    if birth is None:
        return clauses
    events = Counter(each.frame.event for each in clauses if each.frame.event and each.messages[0].lead is None)
    same = [
        each
        for each in clauses
        if each.sense.id in _OF_A_HOME
        and each.when is birth.when
        and share_object(birth, each)
        and events[each.frame.event] < 2
    ]
    if len(same) < 2 or same[0] is not birth:
        return clauses
    return [one for each in clauses for one in (same if each is birth else [] if each in same else [each])]


def _pieces(clause: Clause) -> Iterator[Clause]:
    if len(clause.messages) == 1 or clause.whole or clause.parts or clause.sense.parameters or are_rivals(clause):
        yield clause
        return
    qualified = [each for each in clause.messages if _continues(each)]
    plain = _not_repeating([each for each in clause.messages if not _continues(each)], qualified)
    if plain and qualified and clause.sense.id in _CASTS:
        yield from _lists(clause, [*qualified, *plain])
        return
    runs = _runs(qualified := _without_vaguer(qualified))
    is_long = len(runs) > max(_MOST_RUNS, len(qualified) // 2) and clause.topic not in _TOLD_IN_FULL
    if (is_long and not all(len(run[0].arguments) == 1 for run in runs)) or (
        clause.sense.sort is Sort.AMOUNT and not clause.frame.open_ended
    ):
        yield from _lists(clause, plain)
        yield from _lists(clause, qualified)
        return
    episodes = [
        replace(
            clause, messages=[each for run in own for each in run], runs=tuple(map(len, own)), complete=len(own) > 1
        )
        for own in _packed(runs, is_long)
    ]
    lists = _lists(clause, plain)
    yield from [*episodes, *lists] if clause.topic in _TOLD_IN_FULL else [*lists, *episodes]


def _continues(message: Message) -> bool:
    """A start that leaves its message in the present is an aside in a list."""
    if message.when is When.PRESENT and [each.role for each in message.arguments] == [Role.START]:
        return False
    return any(each.role in DATING or each.adjunct not in _CONTINUING for each in message.arguments)


def _is_clausal(messages: list[Message]) -> bool:
    return any(each.adjunct in CLAUSAL for message in messages for each in message.arguments)


def _not_repeating(plain: list[Message], qualified: list[Message]) -> list[Message]:
    """A bare value is traced to the same value with its dates."""
    places = {each.entity: at for at, each in enumerate(qualified) if each.entity}
    kept = []
    for message in plain:
        if message.entity in places and not message.arguments:
            qualified[places[message.entity]] = merged(qualified[places[message.entity]], message)
        else:
            kept.append(message)
    return kept


def _without_vaguer(messages: list[Message]) -> list[Message]:
    """A seat "for Oslo" is traced to the same seat "for Oslo until 1984"."""
    if len({each.entity for each in messages}) == len(messages) or len(messages) > _MOST_COMPARED:
        return messages
    kept = dict(enumerate(messages))
    for at, message in enumerate(messages):
        for place, other in kept.items():
            if message.entity and other.entity == message.entity and {*message.arguments} < {*other.arguments}:
                kept[place] = merged(other, kept.pop(at))
                break
    return list(kept.values())


def _runs(messages: list[Message]) -> list[Run]:
    by_value: dict[Hashable, Run] = {}
    for message in messages:
        by_value.setdefault(
            message.entity if message.entity and not _is_clausal([message]) else id(message), []
        ).append(message)
    runs: dict[Hashable, Run] = {}
    for key, same in by_value.items():
        if len(same) > 1:
            runs |= {(key, at): same[at : at + _PERIODS_IN_A_RUN] for at in range(0, len(same), _PERIODS_IN_A_RUN)}
        else:
            runs.setdefault(same[0].circumstances, []).append(same[0])
    return [part for run in runs.values() for part in _short(run)]


def _short(run: Run) -> Iterator[Run]:
    start, size = 0, 0
    for at, message in enumerate(run):
        if size + message.value.size > _LONGEST_CLAUSE and at > start:
            yield run[start:at]
            start, size = at, 0
        size += message.value.size + 2
    yield run[start:]


def _packed(runs: list[Run], is_long: bool) -> list[list[Run]]:
    packed: list[list[Run]] = []
    room = _LONGEST_LIST if is_long else _LONGEST_CLAUSE
    for run in runs:
        last = packed[-1] if packed else []
        is_timed = any(each.role in DATING for each in run[0].arguments)
        # After a list of values or of periods, a further "and" would blur which date is whose.
        is_open = 0 < len(last) < (_RUNS_IN_A_CLAUSE if is_timed and not is_long else _MOST_RUNS) and not _is_clausal(
            last[-1]
        )
        simple = all(
            len(each) == 1 or not any(one.role in DATING for one in each[0].arguments) for each in [*last, run]
        )
        if is_open and simple and sum(map(_size, [*last, run])) <= room:
            last.append(run)
        else:
            packed.append([run])
    return packed


def _size(run: Run) -> int:
    return sum(each.value.size + 2 for each in run) + sum(each.value.size + 8 for each in run[0].arguments)


def _lists(clause: Clause, messages: list[Message]) -> list[Clause]:
    if not messages:
        return []
    # As many as it takes, and all about as long, so that the last is no stub.
    total = sum(map(listed_size, messages))
    count = -(-total // _LONGEST_LIST)
    runs: list[list[Message]] = [[] for _ in range(count)]
    for message, end in zip(messages, accumulate(map(listed_size, messages)), strict=True):
        runs[(end - listed_size(message) // 2 - 1) * count // total].append(message)
    return [replace(clause, messages=run, complete=count > 1) for run in runs if run]


def _open_with_time(clause: Clause) -> None:
    """So that not every sentence of a career starts alike."""
    arguments = clause.messages[0].arguments
    if clause.frame.shape is Shape.VERB and len({each.circumstances for each in clause.messages}) == 1:
        setting = tuple(each for each in arguments if each.role in DATING)
        if len({each.role for each in setting}) == len(setting) and setting[0].role is not Role.END:
            rest = tuple(each for each in arguments if each.role not in DATING)
            clause.setting, clause.messages = setting, [replace(each, arguments=rest) for each in clause.messages]
