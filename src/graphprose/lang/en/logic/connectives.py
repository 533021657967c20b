""" "And" and "or". A join stays in the sentence only if it can be read in one way, and is otherwise a numbered list."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.lang.en.logic.phrase import FORMS, MANY, ONE, Forms, Nominal, Phrase, being, heading
from graphprose.lang.en.phrases import listed

_MOST_CLAUSES = 4


def all_of(parts: Sequence[Phrase], nested: bool) -> Phrase:
    """`nested` is for a place where a bare "and" could also be read as part of an outer clause."""
    head = next((each for each in parts if _can_head(each)), None)
    rest = [each for each in parts if each is not head]
    if head is None or head.nominal is None or not rest:
        return _joined(parts, False, nested)
    if all(each.modifier for each in rest):
        words = " and ".join([rest[0].modifier, *(_without_of(each.modifier) for each in rest[1:])])
        return being(head.nominal.followed_by(words, words))
    if len(rest) == 1 and _can_head(rest[0]):
        rest = [replace(rest[0], link="also")]
    clause, relative = _joined(rest, False, nested), head.nominal.relative
    nominal = head.nominal.followed_by(f"{relative} {clause.says(ONE)}", f"{relative} {clause.says(MANY)}")
    return being(nominal, is_open=True, children=clause.children)


def any_of(parts: Sequence[Phrase]) -> Phrase:
    nominals = [each.nominal for each in parts if each.nominal and each.nominal.bare and not each.nominal.has_tail]
    if len(nominals) < len(parts) or any(each.heads[1:] for each in nominals):
        return _joined(parts, True, True)
    one, bare, many = (listed([getattr(each, name) for each in nominals], True) for name in ("one", "bare", "many"))
    return being(Nominal(one, bare, many, tuple(each.heads[0] for each in nominals)))


def clauses(parts: Sequence[Phrase]) -> Phrase:
    """What holds of one subject, where the sentence has no other clause."""
    runs: dict[object, list[Phrase]] = {}
    for at, part in enumerate(parts):
        runs.setdefault((part.verb, part.link) if share_a_verb([part]) else at, []).append(part)
    return _joined([_joined(run, False, False) for run in runs.values()], False, False)


def _without_of(modifier: str) -> str:
    """ "of at least 1 and at most 5"."""
    return modifier.replace("of ", "", 1) if untraced(modifier).startswith("of at ") else modifier


def _counted_once(objects: list[str]) -> list[str]:
    """ "exactly one body, one colour and one maker"."""
    if len(objects) < 3 or not all(untraced(each).startswith("exactly one ") for each in objects):
        return objects
    return [objects[0], *(each.replace("exactly ", "", 1) for each in objects[1:])]


def _can_head(phrase: Phrase) -> bool:
    return phrase.nominal is not None and len(phrase.nominal.heads) == 1 and not phrase.nominal.has_tail


def share_a_verb(parts: Sequence[Phrase]) -> bool:
    return all(each.shares and each.is_simple and not each.negative for each in parts) and (
        len({(each.verb, each.link) for each in parts}) == 1
    )


def _joined(parts: Sequence[Phrase], choice: bool, nested: bool) -> Phrase:
    if len(parts) == 1:
        return parts[0]
    marker = "either " if choice else "both " if nested and len(parts) == 2 else ""
    if share_a_verb(parts) and (marker or not nested):
        # An "only" would seem to govern all that follows it.
        first, *rest = sorted(parts, key=lambda each: untraced(each.rest.one).startswith("only "))
        objects = ([first.rest[form], *(trace(each.rest[form], each.verb_facts) for each in rest)] for form in FORMS)
        words = Forms(*(marker + listed(each if choice else _counted_once(each), choice) for each in objects))
        return Phrase(first.verb, words, first.link, first.verb_facts)
    # What could swallow the next "and", or seem to negate it, goes last.
    ordered = sorted(parts, key=lambda each: (not each.is_simple, each.negative))
    is_clear = all(each.is_simple for each in ordered[:-1]) and not ordered[-1].children
    if is_clear and (marker or not nested) and len(parts) <= _MOST_CLAUSES:
        texts = (listed([each.says(form) for each in ordered], choice) for form in FORMS)
        return Phrase("", Forms(*(marker + each for each in texts)), is_open=True)
    quantity = "at least one" if choice else "both" if len(parts) == 2 else "all"
    return heading(f"{quantity} of these conditions", parts)
