"""Validation reports, by section 3.6 of the SHACL recommendation."""

from collections.abc import Iterator
from functools import partial

from graphprose.facts import Entity, Value
from graphprose.facts.naming import local_name
from graphprose.facts.values import Facts
from graphprose.logic.axioms import Axiom, Finding, Verdict
from graphprose.logic.expressions import Expression, Path
from graphprose.logic.namespaces import SH
from graphprose.logic.owl import Reading
from graphprose.logic.shacl import severity_of
from graphprose.logic.shacl_constraints import constraint, counts, path
from graphprose.logic.triples import Link, Triples, facts_of, is_true

_SOURCES = (SH + "sourceShape", SH + "sourceConstraint")
_COMPONENT = "ConstraintComponent"


def readings(triples: Triples, node: Entity) -> Iterator[Reading]:
    for link in triples.all(node, SH + "conforms"):
        yield [link], partial(_verdict, link)
    for link in triples.all(node, SH + "result"):
        if link.is_blank:
            yield [link], partial(_result, triples, link)
    if triples.all(node, SH + "focusNode"):
        own = [each for each in triples.of(node) if each.iri.startswith(SH)]
        yield own, partial(_finding, triples, node, ())


def _verdict(link: Link) -> list[Axiom]:
    return [Verdict(link.facts, is_true(link))]


def _result(triples: Triples, link: Link) -> list[Axiom]:
    with triples.inside(link.object):
        return _finding(triples, link.object, link.facts)


def _finding(triples: Triples, node: Value, facts: Facts) -> list[Axiom]:
    focus, value = triples.required(node, SH + "focusNode"), triples.one(node, SH + "value")
    link, severity = triples.one(node, SH + "resultPath"), triples.one(node, SH + "resultSeverity")
    on, kind = path(triples, link) if link else None, triples.one(node, SH + "sourceConstraintComponent")
    name = kind.target[len(SH) :].removesuffix(_COMPONENT) if kind and kind.target.startswith(SH) else ""
    component = "" if name in ("SPARQL", "JS", "Expression") else name[:1].lower() + name[1:]
    source = triples.one(node, _SOURCES[0])
    expected = _expected(triples, source.object, component, on) if source else None
    triples.skip(triples.all(node, *_SOURCES), "the shape that a fault comes from")
    triples.skip([each for each in (focus, value) if each and each.is_blank], "a copy of the data that was validated")
    own = {each.object for each in triples.all(source.object, SH + "message")} if source else set()
    messages = []
    for message in triples.native(triples.all(node, SH + "resultMessage")):
        # A validator's own message repeats the finding, with its terms as prefixed names.
        terms = [f":{local_name(each.target)}" for each in (focus, link) if each and each.target]
        repeats = expected or any(term in message.object.term for term in terms)
        if component and repeats and message.object not in own:
            triples.skip([message], "the validator's wording of a fault that is said")
        else:
            messages.append(triples.part(message))
    is_plain = value is not None and ((value.object == focus.object and on is None) or _is_unnamed(value))
    facts += facts_of([kind, severity, value if is_plain else None])
    found = triples.part(value) if value and not is_plain else None
    level = severity_of(triples, severity)
    finding = Finding(facts, focus.object, triples.part(focus), on, found, component, expected, level, tuple(messages))
    details = [each for each in triples.all(node, SH + "detail") if each.is_blank]
    return [finding, *(inner for each in details for inner in _result(triples, each))]


def _is_unnamed(link: Link) -> bool:
    return type(link.object) is Entity and link.object.blank and not link.object.label


def _expected(triples: Triples, shape: Value, component: str, on: Path | None) -> Expression | None:
    """With two constraints of one kind, the report does not show which is breached."""
    if on and component in ("minCount", "maxCount"):
        counted = counts(triples, shape, on)
        return counted if counted.facts else None
    name = "qualifiedValueShape" if component.startswith("qualified") else component
    links = triples.all(shape, SH + name) if name not in ("", "closed") else []
    return constraint(triples, shape, links[0], on) if len(links) == 1 else None
