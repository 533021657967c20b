"""Classes that each list all the others as disjoint. Only a view of the whole ontology can tell that they do."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.logic.axioms import Axiom, Disjoint, Exclusion
from graphprose.logic.expressions import Named, stated_by
from graphprose.meaning.messages import Account, Message, Referent

SAID_ONCE = "said once, with its siblings"


def said_once(accounts: Sequence[Account]) -> list[Account]:
    """The first of three or more such siblings tells of them all."""
    lists = [_siblings(each) for each in accounts]
    groups: dict[frozenset[str], list[int]] = {}
    for at, own in enumerate(lists):
        if own[1:]:
            listed = [own[0].subject, *(each.other for each in own)]
            groups.setdefault(frozenset(each.term for each in listed if isinstance(each, Named)), []).append(at)
    found = list(accounts)
    for classes, places in groups.items():
        if len(classes) == len(places):
            own = lists[places[0]]
            together = Disjoint((), (own[0].subject, *(each.other for each in own)))
            for at in places:
                found[at] = _with(accounts[at], lists[at], [together] * (at == places[0]))
    return found


def _siblings(account: Account) -> list[Exclusion]:
    axioms = account.focus.axioms if account.focus and account.focus.name else ()
    return [each for each in axioms if isinstance(each, Exclusion) and isinstance(each.other, Named)]


def _with(account: Account, gone: list[Exclusion], added: list[Disjoint]) -> Account:
    old = account.focus
    assert old
    axioms: list[Axiom] = [each for each in old.axioms if each not in gone]
    focus = replace(old, axioms=(*axioms, *added))

    def current(referent: Referent) -> Referent:
        return focus if referent is old else referent

    def moved(message: Message) -> Message:
        return replace(message, subject=current(message.subject), target=message.target and current(message.target))

    messages = {current(referent): list(map(moved, own)) for referent, own in account.messages.items()}
    reasons = {**dict.fromkeys(stated_by(tuple(gone)), SAID_ONCE), **account.reasons}
    return replace(account, messages=messages, focus=focus, reasons=reasons)
