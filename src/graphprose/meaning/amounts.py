"""Numbers that take their unit or their currency from a neighbouring fact."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.naming import is_iri
from graphprose.facts.values import Amount, Facts, Form, Number, Unit
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary

AMOUNTS = frozenset(["value", "numericvalue", "hasvalue", "hasnumericalvalue", "amount", "minvalue", "maxvalue"])
_PRICES = frozenset(["price", "lowprice", "highprice", "minprice", "maxprice", "totalprice"])
MEASURED_BY = {
    **dict.fromkeys(["unitcode", "unittext", "unit", "hasunit", "units"], AMOUNTS),
    "pricecurrency": _PRICES,
    "currency": AMOUNTS | _PRICES,
    "salarycurrency": frozenset(["basesalary"]),
}
_MONEY = re.compile(r"salary|wage|price|cost|fees?$|^pay|pay$|^rent")
_CEFACT = "urn:un:unece:uncefact:unit:"


def join_units(graph: Graph, vocabulary: Vocabulary) -> Graph:
    nodes = dict(graph.nodes)
    # A rate takes its currency from the node above it, so inner nodes go first.
    for term in reversed(list(nodes)):
        nodes |= _as_rate(nodes[term], nodes, vocabulary) or {term: with_unit(nodes[term], vocabulary)}
    return graph.changed(nodes)


def with_unit(node: Node, vocabulary: Vocabulary) -> Node:
    units = [each for each in node.statements if each.predicate.key in MEASURED_BY]
    keys = sorted(each.predicate.key for each in units)
    if not units or (len(units) > 1 and keys != ["unitcode", "unittext"]):
        return node
    amounts = [each for each in node.statements if each.predicate.key in MEASURED_BY[keys[0]]]
    if not _are_numbers(amounts) or any(each.value.form is not Form.NAME or not each.value.text for each in units):
        return node
    unit = (None if "currency" in keys[0] else _known_unit(units, vocabulary)) or _as_written(units)
    return _measured(node, amounts, Amount(unit=unit, unit_facts=_facts(units)))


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
        if statement.predicate.key == "unitcode" and not is_iri(value.term):
            value = Entity(_CEFACT + value.term.upper())
        if unit := vocabulary.unit(value if isinstance(value, Entity) else Entity(value.term)):
            return unit
    return None


def _as_written(units: list[Statement]) -> Unit:
    text = max(units, key=lambda each: each.predicate.key == "unittext").value.text
    return Unit("", text, text)
