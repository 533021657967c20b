"""LIMES configurations, in XML and in Turtle. Endpoints are never read, so their credentials cannot leak."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from graphprose.errors import InputError
from graphprose.linkspec.notations import limes
from graphprose.linkspec.notations.expression import Expression
from graphprose.linkspec.notations.markup import Element
from graphprose.linkspec.notations.restrictions import read_scope
from graphprose.linkspec.rule import MAX_DEPTH, Learner, Node, Rule, Scope, Side, Test, Transform, Value

ONTOLOGY = "http://limes.sf.net/ontology/"

_MOST_INPUTS = 30
_TERM = re.compile(r"""<[^<>]*>|"[^"]*"|\S*://\S*""")
_DECLARATION = re.compile(r"(.*?)(?:\sAS\s(.*?))?(?:\sRENAME\s(.*))?", re.DOTALL)
_CALL = re.compile(r"\s*(\w*)\s*(?:\((.*)\))?\s*", re.DOTALL)
_OPTION = re.compile(r',\s*(glue|splitChar)\s*=\s*(?:"(.*)"|(.*?))\s*$', re.DOTALL)
_FUNCTIONS = {
    "lowercase": "lowerCase",
    "uppercase": "upperCase",
    "cleaniri": "localName",
    "uriasstring": "uriAsString",
    "removebraces": "removeBraces",
    "regularalphabet": "regularAlphabet",
    "regexreplace": "regexReplace",
    "towktpoint": "toWktPoint",
    **{name: name for name in ("nolang", "number", "celsius", "fahrenheit", "replace", "concat", "split")},
}
_XML_NAMES = {
    "hasSource": "SOURCE",
    "hasTarget": "TARGET",
    "hasMetric": "METRIC",
    "hasMLAlgorithm": "MLALGORITHM",
    "hasAcceptance": "ACCEPTANCE",
    "hasReview": "REVIEW",
    "label": "ID",
    "variable": "VAR",
    "optionalProperty": "OPTIONAL_PROPERTY",
    "mlAlgorithmName": "NAME",
    **{name: name.upper() for name in ("restriction", "property", "function", "type", "threshold", "relation")},
}


def read_config(root: Element, id: str) -> Rule:
    warnings: list[str] = []
    source, target = _Dataset(root.need("SOURCE"), warnings), _Dataset(root.need("TARGET"), warnings)
    acceptance, review = root.need("ACCEPTANCE"), root.first("REVIEW")
    accepted = _threshold(acceptance)
    reviewed = _threshold(review) if review else accepted
    learner = root.first("MLALGORITHM")
    condition = band = None
    run_at: dict[Test, Decimal] = {}
    if learner is None or root.text_of("METRIC"):
        condition, band, run_at = _conditions(root.need("METRIC"), source, target, accepted, reviewed, warnings)
    return Rule(
        id=id,
        notation="limes",
        condition=condition,
        review=band,
        relation=acceptance.text_of("RELATION") or None,
        review_relation=review.text_of("RELATION") or None if review and band else None,
        source=source.scope,
        target=target.scope,
        run_at=tuple(run_at.items()),
        learner=Learner(learner.text_of("NAME"), accepted, reviewed) if learner and not condition else None,
        prefixes={prefix.text_of("LABEL"): prefix.text_of("NAMESPACE") for prefix in root.all("PREFIX")},
        warnings=tuple(dict.fromkeys(warnings)),
    )


def _threshold(band: Element) -> Decimal:
    element = band.need("THRESHOLD")
    if (threshold := element.number(element.text, "threshold")) is None:
        raise element.fault(f"the THRESHOLD of {band.tag} is empty", "Give a number between 0 and 1.")
    return threshold


def _conditions(
    metric: Element, source: "_Dataset", target: "_Dataset", accepted: Decimal, reviewed: Decimal, warnings: list[str]
) -> tuple[Node, Node | None, dict[Test, Decimal]]:
    """LIMES runs the rule at the review threshold, and accepts the results that reach the acceptance threshold."""

    def lookup(side: Side, name: str) -> Value:
        return (source if side == "source" else target).value(name)

    expression = Expression("".join(metric.pieces).rstrip(), metric.source, metric.line)
    tree = limes.parse(expression)
    if tree.threshold is not None:
        warnings.append(
            f"the threshold {tree.threshold} at the end of METRIC has no effect: ACCEPTANCE and REVIEW decide"
        )
        tree.threshold = None
    if reviewed > accepted:
        warnings.append(f"the acceptance threshold {accepted} has no effect: the review threshold {reviewed} is higher")
    plan = limes.Plan(expression, (source.variable, target.variable), lookup)
    band = plan.condition(tree, reviewed, reviewed)
    with plan.quietly():
        condition = plan.condition(tree, reviewed, accepted)
    warnings += expression.warnings
    if band == condition and reviewed < accepted:
        warnings.append(
            f"the review threshold {reviewed} has no effect: every pair that reaches it also reaches {accepted}"
        )
    return condition, None if band == condition else band, plan.run_at


class _Dataset:
    """A SOURCE or TARGET: the names that its metric may use, and the records that it loads."""

    def __init__(self, element: Element, warnings: list[str]) -> None:
        self._element, self._warnings = element, warnings
        self.variable = element.need("VAR").text.lstrip("?")
        self._values: dict[str, list[Value]] = defaultdict(list)
        needed = [self._declare(declaration) for declaration in element.all("PROPERTY") if declaration.text]
        for declaration in element.all("OPTIONAL_PROPERTY"):
            self._declare(declaration)
        for function in element.all("FUNCTION"):
            self._derive(function)
        patterns = [restriction.text for restriction in element.all("RESTRICTION") if restriction.text]
        if patterns and not re.search(rf"[?$]{re.escape(self.variable)}\b", " ".join(patterns)):
            warnings.append(f"the RESTRICTION of {element.tag} never mentions its variable ?{self.variable}")
        # A table is loaded whole. From RDF, LIMES loads only what passes the restriction and has every PROPERTY.
        table = element.text_of("TYPE").upper() == "CSV"
        dataset = element.text_of("ID")
        self.scope: Scope = read_scope(
            dataset, self.variable, [] if table else patterns, () if table else tuple(needed)
        )

    def value(self, name: str) -> Value:
        values = list(dict.fromkeys(self._values.get("".join(name.split()), ())))
        if not values:
            self._warnings.append(
                f"{self._element.tag} declares no property {name}, so a comparison of it can never hold"
            )
            return limes.property_path(name)
        if len(values) == 1:
            return values[0]
        if len({value.transforms for value in values}) > 1:
            return Value("either", parts=tuple(values))
        bare = tuple(Value(value.kind, value.steps, value.parts) for value in values)
        return Value("either", parts=bare, transforms=values[0].transforms)

    def _declare(self, declaration: Element) -> Value:
        text, functions, alias = _split(declaration)
        if re.search(r"\s(?:as|rename)\s", text, re.IGNORECASE):
            self._warnings.append(f"LIMES reads AS and RENAME only in capitals, so {text!r} is taken as one name")
        transforms = tuple(_chain(functions))
        for name in (transform.name for transform in transforms if transform.name not in _FUNCTIONS.values()):
            self._warnings.append(f"{name} is not a LIMES function, so it is named as it is")
        self._values["".join((alias or text).split())].append(limes.property_path(text).then(*transforms))
        return limes.property_path(text)

    def _derive(self, function: Element) -> None:
        call, functions, aliases = _split(function)
        call, _, later = call.partition(")->")
        name, arguments = _call(call + ")" if later else call)
        if not aliases or not arguments:
            remedy = 'Write it as in concat(a, b, glue=" ") RENAME c.'
            raise function.fault(f"cannot read the FUNCTION {function.text[:80]!r}", remedy)
        option = _OPTION.search(arguments)
        parts = tuple(
            self.value(part.strip()) for part in (arguments[: option.start()] if option else arguments).split(",")
        )
        value = parts[0] if len(parts) == 1 else Value("joined", parts=parts)
        if next(islice(value.paths(), _MOST_INPUTS, None), None):
            raise function.fault(f"a FUNCTION draws on more than {_MOST_INPUTS} properties", "Use fewer.")
        options = ((option[1], option[2] or option[3] or ""),) if option else ()
        for number, alias in enumerate(aliases.split(","), 1):
            transform = Transform(name, (*options, ("part", str(number))) if name == "split" else options)
            if name == "split" and number > aliases.count(","):
                transform = Transform("splitRest", transform.parameters)
            self._values["".join(alias.split())].append(value.then(transform, *_chain(later), *_chain(functions)))


def _split(declaration: Element) -> tuple[str, str, str]:
    match = _DECLARATION.fullmatch(declaration.text)
    assert match
    return match[1].strip(), match[2] or "", (match[3] or "").strip()


def _call(text: str) -> tuple[str, str]:
    match = _CALL.fullmatch(text)
    return (_FUNCTIONS.get(match[1].lower(), match[1]), match[2] or "") if match else (text.strip(), "")


def _chain(functions: str) -> Iterator[Transform]:
    for name, arguments in map(_call, filter(str.strip, functions.split("->"))):
        if name in ("replace", "regexReplace"):
            old, _, new = arguments.rpartition(",") if "," in arguments else (arguments, "", "")
            # LIMES drops the spaces before an argument, so it cannot replace with a space.
            yield Transform(
                name, (("search" if name == "replace" else "regex", old.lstrip()), ("replace", new.lstrip()))
            )
        else:
            yield Transform(name, (("arguments", arguments),) if arguments else ())


def turtle_configs(content: str | bytes, source: str | None) -> list[Element]:
    """Each LimesSpecs node, as the elements that the same configuration has in XML."""
    import pyoxigraph

    # The parser would overflow its stack on deeply nested triple terms, for which a configuration has no use.
    if (content if isinstance(content, bytes) else content.encode()).count(b"<<") > MAX_DEPTH:
        raise InputError(f"the Turtle holds more than {MAX_DEPTH} quoted triples", source, remedy="Take them out.")
    graph: dict[str, list[tuple[str, str]]] = defaultdict(list)
    parser = pyoxigraph.parse(content, pyoxigraph.RdfFormat.TURTLE, base_iri=ONTOLOGY, lenient=True)
    try:
        for quad in parser:
            if not isinstance(quad.subject, pyoxigraph.Triple) and not isinstance(quad.object, pyoxigraph.Triple):
                name = quad.predicate.value.removeprefix(ONTOLOGY).removeprefix("http://www.w3.org/2000/01/rdf-schema#")
                graph[quad.subject.value].append((name, quad.object.value))
    except SyntaxError as error:
        # The term that the parser quotes may be an endpoint with its password.
        cause = f"the Turtle is malformed: {_TERM.sub('...', error.msg.split(': ', 1)[-1])}"
        raise InputError(cause, source, error.lineno, error.offset, "Correct it at that place.") from None

    def element(tag: str, value: str, depth: int) -> Element:
        made = Element(tag, {}, source)
        statements = graph.get(value, []) if depth < 2 else []
        made.pieces = [text for name, text in statements if name == "expression"] if depth < 2 else [value]
        made.children = [element(_XML_NAMES[name], text, depth + 1) for name, text in statements if name in _XML_NAMES]
        return made

    roots = [element("LIMES", node, 0) for node, statements in graph.items() if "hasSource" in dict(statements)]
    if not roots:
        raise InputError("this Turtle holds no LIMES configuration", source, remedy=f"It needs a {ONTOLOGY}hasSource.")
    for label, namespace in parser.prefixes.items():
        prefix = Element("PREFIX", {}, source)
        prefix.children = [element("LABEL", label, 2), element("NAMESPACE", namespace, 2)]
        for root in roots:
            root.children.append(prefix)
    return roots
