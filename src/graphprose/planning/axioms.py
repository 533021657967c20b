"""Which of a subject's axioms share a sentence, and where they stand in its paragraph."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from graphprose.logic.axioms import (
    Axiom,
    Definition,
    Exclusion,
    Field,
    Finding,
    Note,
    Partition,
    Presence,
    Requirement,
    Severity,
    Subclass,
    Subsumption,
    Verdict,
)
from graphprose.logic.expressions import Named, Nothing, OneOf, Property, conjuncts
from graphprose.logic.simplifying import closures, merged, merged_requirements, unstated
from graphprose.logic.terms import Gloss, GlossRole, Kinship, OfTerm, Signature
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Mention, Reference, SentencePlan
from graphprose.planning.syntax import LogicSyntax, Syntax

A = TypeVar("A", bound=Axiom)

_CLAUSES, _OBJECTS, _COUNTED_FIELDS, _BARE_FIELDS = 3, 12, 10, 20
"""The most in one sentence."""


def introduces(axiom: Axiom) -> bool:
    """Its sentence has the term as its subject, which a pronoun can then stand for."""
    if isinstance(axiom, Definition):
        return isinstance(axiom.term, Named) and not isinstance(axiom.meaning, OneOf | Nothing)
    if isinstance(axiom, Signature):
        return axiom.names_term
    return axiom.keeps_topic if isinstance(axiom, Gloss) else isinstance(axiom, Subclass | Kinship)


def plan_axioms(referent: Referent, syntax: Syntax, has_more: bool) -> tuple[list[SentencePlan], list[SentencePlan]]:
    """The sentences before all else that is said of it, such as its definition, and those after.

    `has_more` if there are other facts to say of it.
    A term that has been named, but cannot be called "it", is mentioned as `Reference.CLASS`.
    """
    before: list[SentencePlan] = []
    after: list[SentencePlan] = []
    comments: list[SentencePlan] = []
    previous = None
    for group in _groups(referent.axioms, syntax.logic):
        first, how = group[0], Reference.NAME
        is_named = any(getattr(each.axioms[0], "names_term", True) for each in before)
        # A shape's requirements all have one subject, which the first of them names.
        if isinstance(first, Requirement) and isinstance(previous, Requirement):
            how = Reference.PRONOUN
        elif isinstance(first, Subclass | OfTerm) and is_named:
            how = Reference.PRONOUN if introduces(before[-1].axioms[0]) else Reference.CLASS
        # After a long comment, a property's other facts would have to name it again.
        if has_more and is_named and _is_on_a_property(first) and (comments or not introduces(first)):
            comments.append(SentencePlan(Mention(Reference.CLASS, referent), axioms=group))
            continue
        (before if first.opens else after).append(SentencePlan(Mention(how, referent), axioms=group))
        previous = first
    return before, comments + after


def _is_on_a_property(axiom: Axiom) -> bool:
    return isinstance(axiom, Gloss) and isinstance(axiom.term.meaning, Property)


def _groups(given: Sequence[Axiom], syntax: LogicSyntax) -> Iterator[Sequence[Axiom]]:
    def of(kind: type[A]) -> list[A]:
        return [each for each in given if isinstance(each, kind)]

    siblings = [each for each in of(Exclusion) if isinstance(each.other, Named)]
    yield from ([each] for each in of(Verdict))
    yield from _findings(of(Finding), syntax)
    yield from _subsumptions(of(Subsumption), syntax)
    for among in dict.fromkeys(each.among for each in siblings):
        yield [each for each in siblings if each.among == among]
    apart, placed = (Verdict, Finding, Requirement, Note, Subsumption, Subclass, OfTerm), set(map(id, siblings))
    yield from ([each] for each in given if not isinstance(each, apart) and id(each) not in placed)
    yield from ([replace(each, names_term=syntax.names_term(each))] for each in of(Signature))
    yield from ([each] for each in of(Kinship))
    yield from _kinds_and_glosses(of(Subclass), of(Gloss), bool(of(Definition) or of(Partition)), syntax)
    yield from _requirements(merged_requirements(of(Requirement)), syntax)
    yield from ([each] for each in of(Note))


def _kinds_and_glosses(
    kinds: list[Subclass], glosses: list[Gloss], is_defined: bool, syntax: LogicSyntax
) -> Iterator[Sequence[Axiom]]:
    """A definition that names the one superclass says that too: "a filter is a plugin that …"."""
    roles = [None, *(each.role for each in glosses)]
    groups: list[list[Axiom]] = [
        [replace(each, is_further=each.role is role, keeps_topic=syntax.keeps_topic(each))]
        for role, each in zip(roles, glosses, strict=False)
    ]
    defines = bool(glosses) and glosses[0].role in (GlossRole.DEFINITION, GlossRole.DESCRIPTION) and not is_defined
    if len(kinds) == 1 and defines and syntax.names_genus(glosses[0], kinds[0].broader):
        groups[0] += kinds
    elif kinds:
        yield kinds
    yield from groups


def _findings(findings: Sequence[Finding], syntax: LogicSyntax) -> list[list[Finding]]:
    """Like faults share a sentence. The gravest come first, and then the commonest."""
    keys = [(each.severity, syntax.shared_by(each), *(m.value for m in each.messages)) for each in findings]
    groups: dict[Hashable, list[Finding]] = {key: [] for key, _ in Counter(keys).most_common()}
    for key, each in zip(keys, findings, strict=True):
        groups[key].append(each)
    ranks: dict[object, int] = {severity: rank for rank, severity in enumerate(Severity)}
    return sorted(groups.values(), key=lambda group: ranks.get(group[0].severity, len(ranks)))


def _requirements(requirements: Sequence[Requirement], syntax: LogicSyntax) -> Iterator[list[Requirement]]:
    """What is required comes first. Fields share a sentence if the same is asked of their values."""
    groups: dict[tuple[bool, Presence, Hashable], list[Requirement]] = {}
    for each in sorted(requirements, key=_order):
        rank, shared = (each.presence, syntax.shared_by(each)) if isinstance(each, Field) else (max(Presence), None)
        key = len(groups) if shared is None else (each.scope.severity, shared)
        groups.setdefault((not each.scope.is_active, rank, key), []).append(each)
    for (_, rank, _), group in sorted(groups.items(), key=lambda each: each[0][:2]):
        size = ceil(len(group) / ceil(len(group) / (_BARE_FIELDS if rank is Presence.FREE else _COUNTED_FIELDS)))
        yield from (group[at : at + size] for at in range(0, len(group), size))


def _order(requirement: Requirement) -> tuple[bool, bool, bool, tuple[str, ...]]:
    if not isinstance(requirement, Field):
        return True, True, True, ()
    words = requirement.path.sense.words if isinstance(requirement.path, Property) else ()
    return requirement.each is not None, requirement.most != 1, not words, words


def _subsumptions(subsumptions: Sequence[Subsumption], syntax: LogicSyntax) -> Iterator[list[Subsumption]]:
    """Short conditions share a sentence, and one with a clause or a list of its own has a sentence to itself."""
    by_subject: dict[object, list[Subsumption]] = {}
    for axiom in subsumptions:
        given = by_subject.setdefault(unstated(axiom.narrower), [])
        given += [replace(axiom, broader=each) for each in conjuncts(axiom.broader)]
    for given in by_subject.values():
        own = [replace(given[0], broader=each) for each in merged([each.broader for each in given])]
        closed = closures([each.broader for each in own])
        yield from ([own[at] for at in places] for places in closed)
        taken = {at for places in closed for at in places}
        yield from _packed([each for at, each in enumerate(own) if at not in taken], syntax)


def _packed(own: Sequence[Subsumption], syntax: LogicSyntax) -> Iterator[list[Subsumption]]:
    runs: dict[Hashable, list[Subsumption]] = {}
    for axiom in own:
        runs.setdefault(syntax.shared_by(axiom), []).append(axiom)
    alone = runs.pop(None, [])
    sentence: list[Subsumption] = []
    for run in sorted(runs.values(), key=len):
        if sentence and len(sentence) + len(run) > _CLAUSES:
            yield sentence
            sentence = []
        sentence += run
    yield from (sentence[at : at + _OBJECTS] for at in range(0, len(sentence), _OBJECTS))
    yield from ([each] for each in alone)
