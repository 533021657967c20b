"""Facts that `say` put into one phrase, as it does a code with its label, or an amount with the node that holds it."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from graphprose.checking.glossary import Needs
from graphprose.checking.values import name_of
from graphprose.checking.verdict import Finding
from graphprose.facts import Fact, Span
from graphprose.facts.identifiers import bare


def as_phrased(need: Needs, fact: Fact, span: Span, focus: str, names: Mapping[str, str]) -> Needs:
    """What is left to find in the paragraph about `focus`."""
    name = names.get(fact.subject.term, "")
    if span[1] - span[0] == len(name) and bare(name_of(fact.object, names)) in bare(name):
        # "Room 12" says that it is a room.
        return need._replace(object=need.subject)
    # The other subjects are in-between nodes, which a paragraph need not name.
    return need if focus in (fact.subject.term, fact.object.term) else need._replace(subject=())


def with_phrases(findings: Sequence[Finding], spans: Sequence[Span]) -> list[Finding]:
    """A fact counts as said if the value of another in its phrase is there.

    `spans` are the facts' places in the text that `say` wrote. They show only which facts go together, since the
    text may have been edited.
    """
    found = sorted((*span, at) for at, span in enumerate(spans) if findings[at].span and not findings[at].problem)
    judged = list(findings)
    for at, (start, end) in enumerate(spans):
        nearby = range(bisect_left(found, (start,)), bisect_left(found, (end,))) if findings[at].problem else ()
        if inside := next((found[place] for place in nearby if found[place][1] <= end), None):
            judged[at] = Finding(findings[at].fact, findings[inside[2]].span)
    return judged
