"""The paths and the constraint components of SHACL Core, by sections 2.3 and 4 of the recommendation."""

from graphprose.facts import Value
from graphprose.facts.naming import local_name
from graphprose.facts.values import Name, Part
from graphprose.logic.expressions import (
    Alternatives,
    Anything,
    Closed,
    Comparison,
    Complement,
    Conforms,
    Count,
    Datatype,
    ExactlyOne,
    Expression,
    Facet,
    HasValue,
    Inverse,
    NodeKind,
    Nothing,
    OneOf,
    Only,
    Pair,
    Path,
    Property,
    Query,
    Repeated,
    Steps,
    UniqueLanguages,
    all_of,
    any_of,
    stating,
)
from graphprose.logic.namespaces import RDF, RDFS, SH, TYPE
from graphprose.logic.triples import MALFORMED, Link, Triples, Unreadable, facts_of, is_true

NO_EFFECT = "a constraint that has no effect"

_FACETS = ("minInclusive", "minExclusive", "maxInclusive", "maxExclusive", "minLength", "maxLength")
_NODE_KINDS = ("IRI", "BlankNode", "Literal", "BlankNodeOrIRI", "BlankNodeOrLiteral", "IRIOrLiteral")
_REPEATS = {"zeroOrMorePath": (True, True), "oneOrMorePath": (False, True), "zeroOrOnePath": (True, False)}
PATHS = tuple(SH + name for name in ("inversePath", "alternativePath", *_REPEATS))
_QUALIFIED = ("qualifiedValueShape", "qualifiedMinCount", "qualifiedMaxCount", "qualifiedValueShapesDisjoint")
_OF_EACH = (
    *("class", "datatype", "nodeKind", *_FACETS, "pattern", "languageIn", "in"),
    *("node", "not", "and", "or", "xone", "property", "closed"),
)
_OF_ALL = ("hasValue", "uniqueLang", *Comparison, "qualifiedValueShape", "sparql")
PARAMETERS = frozenset(
    SH + name for name in (*_OF_EACH, *_OF_ALL, *_QUALIFIED, "minCount", "maxCount", "flags", "ignoredProperties")
)


def path(triples: Triples, link: Link) -> Path:
    node = link.object
    if not link.is_blank:
        if link.target == RDF + "nil":
            raise Unreadable(MALFORMED)
        return triples.property(link)
    with triples.inside(node):
        is_list = bool(triples.all(node, RDF + "first"))
        inner = link if is_list else triples.required(node, *PATHS)
        if is_list or inner.iri == SH + "alternativePath":
            members, facts = triples.members(inner)
            if not members:
                raise Unreadable(MALFORMED)
            paths, facts = tuple(path(triples, each) for each in members), facts + link.facts
            return (Steps if is_list else Alternatives)(facts, paths) if paths[1:] else stating(paths[0], facts)
        if inner.iri == SH + "inversePath":
            return Inverse(link.facts, path(triples, inner))
        return Repeated(link.facts, path(triples, inner), *_REPEATS[inner.iri.removeprefix(SH)])


def own_path(triples: Triples, shape: Value) -> Path | None:
    """A property shape's path, under the name that the shape gives it."""
    link = triples.one(shape, SH + "path")
    found = path(triples, link) if link else None
    names = triples.native(triples.all(shape, SH + "name"))
    if link and link.target == TYPE:
        return found and stating(found, facts_of(names))
    if isinstance(found, Property) and names and any(map(str.isalpha, name := names[0].object.term)):
        language = getattr(names[0].object, "language", None) or ""
        return Property(found.facts + names[0].facts, triples.terms.field(name, language))
    return found


def shape(triples: Triples, link: Link) -> Expression:
    """What it takes to conform to a shape inside another."""
    node = triples.entity(link)
    # A shape with an IRI that is told in place may refer to itself.
    if not node.blank or (triples.is_inside(node) and not node.term.startswith("_:")):
        return Conforms(link.facts, triples.terms.name(node))
    with triples.inside(node):
        if is_true(switch := triples.one(node, SH + "deactivated")):
            triples.skip(triples.of(node), "in a deactivated shape")
            return Anything(facts_of([link, switch]))
        on, each = own_path(triples, node), of_each(triples, node)
        if on is None:
            return all_of(each + of_all(triples, node, None), link.facts)
        counted = counts(triples, node, on)
        found: list[Expression] = [counted] * bool(counted.facts) + ([Only((), on, all_of(each))] if each else [])
        return all_of(found + of_all(triples, node, on), link.facts)


def counts(triples: Triples, node: Value, on: Path, prefix: str = "") -> Count:
    least, most = (triples.one(node, f"{SH}{prefix}{m}Count") for m in (("Min", "Max") if prefix else ("min", "max")))
    return Count(facts_of([least, most]), on, triples.count(least) if least else 0, most and triples.count(most))


def of_each(triples: Triples, node: Value, without: str = "") -> list[Expression]:
    """The constraints that each value node must meet."""
    links = [link for name in _OF_EACH if name != without for link in triples.all(node, SH + name)]
    return [found for link in links if (found := constraint(triples, node, link, None))]


def of_all(triples: Triples, node: Value, on: Path | None) -> list[Expression]:
    """The constraints on the value nodes as a whole."""
    links = [link for name in _OF_ALL for link in triples.all(node, SH + name)]
    return [found for link in links if (found := constraint(triples, node, link, on))]


def constraint(triples: Triples, node: Value, link: Link, on: Path | None) -> Expression | None:
    match name := link.iri.removeprefix(SH):
        case "class":
            return stating(triples.terms.named_class(triples.entity(link)), link.facts)
        case "datatype":
            return Datatype(link.facts, link.target, triples.terms.name(triples.entity(link)))
        case "nodeKind" if link.target.removeprefix(SH) in _NODE_KINDS:
            return NodeKind(link.facts, link.target.removeprefix(SH))
        case "pattern":
            flags = triples.one(node, SH + "flags")
            return Facet((), "search", (triples.part(link),), triples.part(flags) if flags else None)
        case "languageIn" | "in":
            members, facts = triples.members(link)
            parts = tuple(_value(triples, node, each) for each in members)
            return Nothing(facts) if not parts else OneOf(facts, parts) if name == "in" else Facet(facts, name, parts)
        case "node" if link.is_blank and not (link.object.term.startswith("_:") or triples.is_inside(link.object)):
            triples.reasons |= dict.fromkeys(link.facts, "the name of a shape that is said in place")
            return shape(triples, link._replace(facts=()))
        case "node" | "property":
            return shape(triples, link)
        case "not":
            return Complement((), shape(triples, link))
        case "and" | "or" | "xone":
            members, facts = triples.members(link)
            operands = [shape(triples, each) for each in members]
            if name == "xone" and operands[1:]:
                return ExactlyOne(facts, tuple(operands))
            return (all_of if name == "and" else any_of)(operands, facts)
        case "hasValue":
            return HasValue((), on, _value(triples, node, link)) if on else OneOf((), (triples.part(link),))
        case "closed" | "uniqueLang" if link.object.term != "true":
            triples.skip([link, *(triples.all(node, SH + "ignoredProperties") if name == "closed" else ())], NO_EFFECT)
            return None
        case "closed":
            return _closed(triples, node, link)
        case "uniqueLang" if on:
            return UniqueLanguages(link.facts, on)
        case "qualifiedValueShape":
            return _qualified(triples, node, link, on)
        case "sparql":
            return _query(triples, node, link)
        case _ if name in _FACETS:
            return Facet((), name, (triples.part(link),))
        case _ if name in tuple(Comparison):
            return Pair((), on, Comparison(name), triples.property(link))
    raise Unreadable(MALFORMED)


def _value(triples: Triples, shape: Value, link: Link) -> Part:
    """A value of `rdf:type` is a class, and goes by the name that it has as one."""
    part, is_type = triples.part(link), any(each.target == TYPE for each in triples.all(shape, SH + "path"))
    if is_type and link.target and not link.is_blank:
        name = triples.entity(link).label or local_name(link.target)
        return Part(Name(name, name, cased=True), part.facts)
    return part


def _closed(triples: Triples, node: Value, link: Link) -> Expression:
    ignored = triples.one(node, SH + "ignoredProperties")
    members, facts = triples.members(ignored) if ignored else ([], ())
    shapes = triples.all(node, SH + "property")
    listed = [own_path(triples, each.object) for each in shapes]
    elsewhere = tuple(triples.terms.name(triples.entity(each)) for each in shapes if not each.is_blank)
    # A path of any other kind allows no property.
    own = {each.sense: each for each in listed if isinstance(each, Property)}
    return Closed(link.facts + facts, (*own.values(), *map(triples.property, members)), elsewhere)


def _qualified(triples: Triples, node: Value, link: Link, on: Path | None) -> Expression | None:
    counted = counts(triples, node, on, "qualified") if on else None
    exclusive = triples.one(node, SH + "qualifiedValueShapesDisjoint")
    if counted is None or not counted.facts:
        triples.skip(triples.all(node, *(SH + name for name in _QUALIFIED)), NO_EFFECT)
        return None
    facts = counted.facts + facts_of([exclusive])
    return Count(facts, counted.path, counted.least, counted.most, shape(triples, link), is_true(exclusive))


def _query(triples: Triples, owner: Value, link: Link) -> Expression | None:
    node = triples.entity(link)
    if is_true(triples.one(node, SH + "deactivated")):
        triples.skip([link], "in a deactivated shape")
        return None
    triples.skip([link], "the text of a query")
    messages = triples.all(node, SH + "message") or triples.all(owner, SH + "message")
    messages = triples.native(messages or triples.all(node, SH + "description", RDFS + "comment"))
    name = triples.terms.name(node) if node.label or not node.blank else None
    return Query(link.facts, tuple(map(triples.part, messages)), name)
