"""Numbers that take their unit or their currency from a neighbouring fact."""

from collections.abc import Mapping

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.memo import memoised
from graphprose.facts.naming import is_iri
from graphprose.facts.values import Amount, Facts, Form, Number, Unit, UnitName
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.statements import Statement
from graphprose.meaning.units import UCUM
from graphprose.meaning.vocabulary import Vocabulary

AMOUNTS = frozenset(
    """value numericvalue numericalvalue hasvalue hasnumericvalue hasnumericalvalue hasdatavalue amount hasamount
    amountvalue minvalue maxvalue magnitude measurementvalue measuredvalue obsvalue""".split()  # noqa: SIM905
)
# A "unit" beside these may be a ward or a flat, so it has to be a known one.
_READINGS = frozenset(["quantity", "qty", "reading", "result", "hassimpleresult", "measurement", "dose", "lastvalue"])
_PRICES = frozenset(["price", "lowprice", "highprice", "minprice", "maxprice", "totalprice"])
_SUMS = frozenset(
    ["cost", "fee", "salary", "unitprice", "listprice", "totalamount", "totalcost", "subtotal", "balance"]
)
_MEASURING = lazy_pattern(
    r"(?:has)?(?P<of>.*?)(?:(?P<currency>currency(?:code|unit)?)"
    r"|unit(?:s|code|text|name|symbol|label|measure|ofmeasure(?:ment)?)?|uom|ismeasuredin)"
)
_MONEY = lazy_pattern(r"salary|wage|price|cost|fees?$|^pay|pay$|^rent")
CEFACT = "urn:un:unece:uncefact:unit:"


def join_units(graph: Graph, vocabulary: Vocabulary) -> Graph:
    nodes = dict(graph.nodes)
    # A rate takes its currency from the node above it, so inner nodes go first.
    for term in reversed(list(nodes)):
        nodes |= _as_rate(nodes[term], nodes, vocabulary) or {term: with_unit(nodes[term], vocabulary)}
    return graph.changed(nodes)


@memoised
def measured_by(key: str) -> frozenset[str]:
    """The keys of the numbers that a predicate would give the unit or the currency of: `weight` for `weightUnit`."""
    found = _MEASURING.fullmatch(key)
    if not found:
        return frozenset()
    if found["of"] in ("", "measurement"):
        return AMOUNTS | (_PRICES | _SUMS if found["currency"] else _READINGS)
    own = frozenset([found["of"], found["of"] + "value", found["of"] + "amount", "has" + found["of"]])
    return own | {"pricecurrency": _PRICES, "salarycurrency": {"basesalary"}}.get(key, set())


def with_unit(node: Node, vocabulary: Vocabulary) -> Node:
    groups: dict[tuple[Statement, ...], list[Statement]] = {}
    for statement in node.statements:
        if keys := measured_by(statement.predicate.key):
            groups.setdefault(tuple(each for each in node.statements if each.predicate.key in keys), []).append(
                statement
            )
    for amounts, units in groups.items():
        # A number that two units lay claim to has neither.
        if sum(not set(amounts).isdisjoint(other) for other in groups) == 1:
            node = _with_one_unit(node, list(amounts), units, vocabulary)
    return node


def _with_one_unit(node: Node, amounts: list[Statement], units: list[Statement], vocabulary: Vocabulary) -> Node:
    keys = sorted(each.predicate.key for each in units)
    if (len(units) > 1 and keys != ["unitcode", "unittext"]) or not _are_numbers(amounts):
        return node
    if any(each.value.form is not Form.NAME or not each.value.text for each in units):
        return node
    known = None if "currency" in keys[0] else _known_unit(units, vocabulary)
    if not known and any(each.predicate.key in _READINGS for each in amounts) and keys[0] in ("unit", "units"):
        symbol = units[0].value.text
        if not (vocabulary.unit(Entity(UCUM + symbol)) or vocabulary.unit(Entity(symbol.removesuffix("s")))):
            return node
    return _measured(node, amounts, Amount(unit=known or _as_written(units), unit_facts=_facts(units)))


def _as_rate(node: Node, nodes: Mapping[str, Node], vocabulary: Vocabulary) -> dict[str, Node]:
    """The unit of a sum of money is what the sum is paid for: 40 USD per hour."""
    units = [each for each in node.statements if each.predicate.key in ("unittext", "unitcode")]
    amounts = [each for each in node.statements if each.predicate.key in AMOUNTS | _PRICES] if units else []
    if not _are_numbers(amounts):
        return {}
    link = node.links[0] if len(node.links) == 1 and node.referent.is_anonymous else None
    above = nodes.get(link.fact.subject.term) if link else None
    holders = [node]
    if link and above and above is not node and (link.predicate.key == "value" or _MONEY.search(link.predicate.key)):
        holders.append(above)
    currencies = [each for holder in holders for each in holder.statements if each.predicate.key.endswith("currency")]
    money = any(
        any(term.endswith(("MonetaryAmount", "PriceSpecification")) for term in holder.referent.entity.types)
        or any(_MONEY.search(each.predicate.key) for each in holder.links)
        for holder in holders
    )
    per = _known_unit(units, vocabulary)
    if not (currencies or (money and per)) or len(currencies) > 1:
        return {}
    currency = _as_written(currencies) if currencies else None
    rate = Amount(unit=currency, unit_facts=_facts(currencies), per=per or _as_written(units), per_facts=_facts(units))
    return {holder.term: _measured(holder, amounts, rate) for holder in holders}


def _are_numbers(amounts: list[Statement]) -> bool:
    return bool(amounts) and all(type(each.value) is Number for each in amounts)


def _facts(statements: list[Statement]) -> Facts:
    return tuple(at for each in statements for at in each.facts)


def _measured(node: Node, amounts: list[Statement], like: Amount) -> Node:
    kept = node.without((*like.unit_facts, *like.per_facts)).statements
    statements = [
        replace(each, value=replace(like, text=each.value.text)) if each in amounts else each for each in kept
    ]
    return replace(node, statements=statements)


def _known_unit(units: list[Statement], vocabulary: Vocabulary) -> Unit | None:
    for statement in units:
        value = statement.fact.object
        if type(statement.value) is UnitName:
            return statement.value.unit
        # Most of UCUM's codes are the usual symbols, which read well as they are.
        if (value.term == "Cel" or "[" in value.term) and (unit := vocabulary.unit(Entity(UCUM + value.term))):
            return unit
        if statement.predicate.key == "unitcode" and not is_iri(value.term):
            value = Entity(CEFACT + value.term.upper())
        if unit := vocabulary.unit(value if isinstance(value, Entity) else Entity(value.term)):
            return unit
    return None


def _as_written(units: list[Statement]) -> Unit:
    text = max(units, key=lambda each: each.predicate.key == "unittext").value.text
    return Unit("", text, text)
