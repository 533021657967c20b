"""Clauses of an entry whose dates and other arguments run on in the sentence, and take no brackets."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from graphprose.facts.tracing import trace
from graphprose.lang.en.adjuncts import as_kin
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.qualifiers import qualifying_words
from graphprose.lang.en.values import in_words
from graphprose.meaning.messages import Message
from graphprose.planning.plans import Clause, Object

_AUXILIARIES = ("is", "are", "was", "were", "will", "can", "could")


def in_runs(clause: Clause, frame: Frame, words_for: Callable[[Object], str]) -> str:
    """ "at A from 1959 until 1970 and at B from 1971"."""
    stretches = []
    for start, end in pairwise(accumulate(clause.runs, initial=0)):
        messages, values = clause.messages[start:end], [words_for(each) for each in clause.objects[start:end]]
        qualifying = [qualifying_words(each.arguments, frame.since, alone=True) for each in messages]
        if len({each.circumstances for each in messages}) == 1:
            words = as_kin(messages[0], len(values) > 1) + listed(values) + qualifying[0]
        else:
            value = trace(values[0], [at for each in messages[1:] for at in each.facts])
            words = f"{as_kin(messages[0], False)}{value} {listed([each.lstrip() for each in qualifying if each])}"
        stretches.append(words)
    link = frame.link.lstrip() if len(stretches) == 2 and frame.before.endswith(frame.link) else ""
    *most, last = stretches
    return f"{', '.join(most)}{',' * (' and ' in ''.join(stretches))} and {link}{last}" if most else last


def with_also(frame: Frame) -> str:
    """The verb of a clause that adds to the one before it."""
    first, _, rest = frame.verb.partition(" ")
    is_auxiliary = first in _AUXILIARIES or (first in ("has", "have") and bool(rest or frame.perfect))
    return f"{first} also {rest}".rstrip() if is_auxiliary else f"also {frame.verb}"


def lifespan(dates: Sequence[Message]) -> str:
    words = [trace(in_words(each.value), each.facts) for each in dates]
    return f" ({' – '.join(words)})" if len(words) > 1 else f" (born {words[0]})"
