"""Facts that together are one value: lists, amounts with units, addresses, points, periods and statements.

Each becomes a reading whose text already traces its parts. What does not match exactly is left to be told fact by fact.
"""

import re

from graphprose.facts import Entity, Quoted, Value
from graphprose.facts.naming import PREFIXES, is_iri
from graphprose.facts.tracing import trace
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import EVIDENT
from graphprose.grammar.vocabulary import Use
from graphprose.lang.en import phrases
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.numbers import amount, with_unit
from graphprose.lang.en.values import Form, Reading

RDF, OWL = PREFIXES["rdf"], PREFIXES["owl"]

_AMOUNTS = frozenset(["value", "numericvalue", "hasvalue", "hasnumericalvalue", "amount", "minvalue", "maxvalue"])
_PRICES = frozenset(["price", "lowprice", "highprice", "minprice", "maxprice", "totalprice"])
_MEASURED_BY = {
    **dict.fromkeys(["unitcode", "unittext", "unit", "hasunit", "units"], _AMOUNTS),
    "pricecurrency": _PRICES,
    "currency": _AMOUNTS | _PRICES,
    "salarycurrency": frozenset(["basesalary"]),
}
_MONEY = re.compile(r"salary|wage|price|cost|fees?$|^pay|pay$|^rent")
_ADDRESS = {
    key: place
    for place, keys in enumerate(
        [
            ("streetaddress", "street"),
            ("extendedaddress", "street2"),
            ("addresslocality", "locality", "city"),
            ("addressregion", "region", "state"),
            ("postalcode", "postcode", "zip"),
            ("addresscountry", "countryname", "country"),
        ]
    )
    for key in keys
}
_ADDRESS_ONLY = frozenset(["streetaddress", "street", "addresslocality", "locality", "addressregion", "addresscountry"])
_POINTS = (("latitude", "longitude"), ("lat", "long"), ("lat", "lon"))
_PERIODS = (("startdate", "enddate"), ("start", "end"), ("beginofthebegin", "endoftheend"))
_REIFYING = (
    (RDF + "subject", RDF + "predicate", RDF + "object"),
    (OWL + "annotatedSource", OWL + "annotatedProperty", OWL + "annotatedTarget"),
)
_REST = RDF + "rest"
_CEFACT = "urn:un:unece:uncefact:unit:"
_REIFIES = Entity(RDF + "reifies")
_MEMBER = re.compile(re.escape(RDF) + r"_([1-9][0-9]{0,8})")
_STRUCTURAL = frozenset([*_MEASURED_BY, "subject", "annotatedsource", "reifies"])


def find_structures(scene: Scene) -> None:
    if not _STRUCTURAL.isdisjoint([predicate.key for predicate in scene.predicates]):
        # A rate takes its currency from the node above it, so inner nodes go first.
        for referent in reversed(scene.referents.values()):
            _join_units(scene, referent)
            _quote_statement(scene, referent)
    for at, node in list(scene.objects.items()):
        inner = own_facts(scene, node)
        if len(inner) == 1 and scene.predicates[inner[0]].key == "value" and inner[0] in scene.objects:
            _fold(scene, inner[0], scene.objects[inner[0]])
        if at in scene.objects:
            _fold(scene, at, node)


def _fold(scene: Scene, at: int, node: Referent) -> None:
    if not node.is_anonymous or node is scene.focus or at in scene.reasons or scene.predicates[at].iri == _REST:
        return
    if listing := _list_members(scene, node):
        scene.lists[at] = listing
    elif reading := _single_value(scene, node):
        # A node that several facts share is a value to each of them.
        for link in node.links:
            scene.readings[link] = reading
            scene.objects.pop(link, None)
        _absorb(scene, node)


def _absorb(scene: Scene, node: Referent) -> None:
    scene.reasons.update({at: EVIDENT for at in node.facts if scene.predicates[at].use is Use.TYPE})
    node.facts, node.told = [], True


def own_facts(scene: Scene, node: Referent) -> list[int]:
    return [at for at in node.facts if scene.predicates[at].use is not Use.TYPE]


def _join_units(scene: Scene, node: Referent) -> None:
    if _join_rate(scene, node):
        return
    units = [at for at in node.facts if scene.predicates[at].key in _MEASURED_BY]
    keys = [scene.predicates[at].key for at in units]
    if not units or (len(units) > 1 and sorted(keys) != ["unitcode", "unittext"]):
        return
    amounts = [at for at in node.facts if scene.predicates[at].key in _MEASURED_BY[keys[0]]]
    if not amounts or any(scene.readings[at].form is not Form.NUMBER for at in amounts):
        return
    if any(scene.readings[at].form is not Form.NAME or not scene.readings[at].text for at in units):
        return
    known = (scene.vocabulary.unit(_as_unit(scene.facts[at].object, scene.predicates[at].key)) for at in units)
    written = scene.readings[units[keys.index("unittext")] if "unittext" in keys else units[0]].text
    unit = (None if "currency" in keys[0] else next(filter(None, known), None)) or (written, written)
    for at in amounts:
        text = trace(with_unit(amount(scene.readings[at].written), unit), units)
        scene.readings[at] = Reading(Form.MEASURE, text)
    node.facts = [at for at in node.facts if at not in units]


def _join_rate(scene: Scene, node: Referent) -> bool:
    """The unit of a sum of money is what the sum is paid for: 40 USD per hour."""
    keys = {scene.predicates[at].key: at for at in node.facts}
    units = [keys[key] for key in ("unittext", "unitcode") if key in keys]
    amounts = [at for at in node.facts if scene.predicates[at].key in _AMOUNTS | _PRICES]
    if not units or not amounts or any(scene.readings[at].form is not Form.NUMBER for at in amounts):
        return False
    holders = [node, *(scene.referents[scene.facts[at].subject.term] for at in node.links if len(node.links) == 1)]
    currencies = [at for each in holders for at in each.facts if scene.predicates[at].key.endswith("currency")]
    if len(holders) > 1 and not _MONEY.search(scene.predicates[node.links[0]].key):
        currencies = [at for at in currencies if at in node.facts or scene.predicates[node.links[0]].key == "value"]
    money = any(
        any(term.endswith(("MonetaryAmount", "PriceSpecification")) for term in each.entity.types)
        or any(_MONEY.search(scene.predicates[at].key) for at in each.links)
        for each in holders[: 2 if node.links and scene.predicates[node.links[0]].key == "value" else 1]
    )
    known = (scene.vocabulary.unit(_as_unit(scene.facts[at].object, scene.predicates[at].key)) for at in units)
    unit = next(filter(None, known), None)
    if not (currencies or (money and unit)) or len(currencies) > 1:
        return False
    currency = "".join(" " + trace(scene.readings[at].text, [at]) for at in currencies)
    per = trace(phrases.per(unit[0] if unit else scene.readings[units[0]].text), units)
    for at in amounts:
        scene.readings[at] = Reading(Form.MEASURE, f"{amount(scene.readings[at].written)}{currency} {per}")
    for each in holders:
        each.facts = [at for at in each.facts if at not in units and at not in currencies]
    return True


def _as_unit(value: Value, key: str) -> Entity:
    if key == "unitcode" and not is_iri(value.term):
        return Entity(_CEFACT + value.term.upper())
    return value if isinstance(value, Entity) else Entity(value.term)


def _quote_statement(scene: Scene, node: Referent) -> None:
    """A reified triple is quoted, so that it is never taken as asserted."""
    quotes = {}
    for iris in _REIFYING:
        parts = [at for iri in iris for at in node.facts if scene.predicates[at].iri == iri]
        if tuple(scene.predicates[at].iri for at in parts) == iris:
            subject, predicate, value = (scene.facts[at].object for at in parts)
            if isinstance(subject, Entity) and isinstance(predicate, Entity):
                quotes[parts[0]] = trace(scene.quote(Quoted(subject, predicate, value)), parts)
                node.facts = [at for at in node.facts if at not in parts[1:]]
                for at in parts:
                    scene.objects.pop(at, None)
                scene.predicates[parts[0]] = scene.vocabulary.predicate(_REIFIES)
                scene.readings[parts[0]] = Reading(Form.TEXT, phrases.statement([quotes[parts[0]]]))
    for at in node.facts:
        if isinstance(quoted := scene.facts[at].object, Quoted) and scene.predicates[at].iri == _REIFIES.term:
            quotes[at] = trace(scene.quote(quoted), [at])
    if quotes and node.name is None:
        node.words, node.kind = phrases.statement(list(quotes.values())), Kind.THING
        evident = (RDF + "Statement", OWL + "Axiom")
        scene.skip(node, {at: EVIDENT for at in node.facts if scene.facts[at].object.term in evident})
        node.facts = [at for at in node.facts if at not in quotes]


def _list_members(scene: Scene, head: Referent) -> tuple[list[int], list[int]] | None:
    """The facts that give a list's members, in order, and those that link its cells. The cells are then told."""
    facts = own_facts(scene, head)
    numbered = [(int(found[1]), at) for at in facts if (found := _MEMBER.fullmatch(scene.predicates[at].iri))]
    if numbered and len(numbered) == len(facts) and len(head.links) == 1:
        _absorb(scene, head)
        return [at for _, at in sorted(numbered)], []
    members, links, cells = [], [], []
    cell: Referent | None = head
    while cell and cell.name is None and len(cell.links) == 1 and cell is not scene.focus:
        facts = own_facts(scene, cell)
        if [scene.predicates[at].iri for at in facts] == [_REST, RDF + "first"]:
            facts.reverse()
        if [scene.predicates[at].iri for at in facts] != [RDF + "first", _REST]:
            return None
        members.append(facts[0])
        links.append(facts[1])
        cells.append(cell)
        if scene.facts[facts[1]].object.term == RDF + "nil":
            for cell in cells:
                _absorb(scene, cell)
            return members, links
        cell = scene.objects.get(facts[1])
        if cell is head:
            break
    return None


def _single_value(scene: Scene, node: Referent) -> Reading | None:
    facts = own_facts(scene, node)
    if not 0 < len(facts) <= len(_ADDRESS) or any(scene.facts[at].qualifiers for at in facts):
        return None
    parts = {scene.predicates[at].key: at for at in facts}
    if len(parts) < len(facts) or any(at in scene.objects or at in scene.lists for at in facts):
        return None

    def words(key: str) -> str:
        reading = scene.readings[parts[key]]
        return trace(reading.written if reading.form is Form.NUMBER else reading.text, [parts[key]])

    keys = parts.keys()
    if keys <= _ADDRESS.keys() and keys & _ADDRESS_ONLY:
        return Reading(Form.TEXT, ", ".join(words(key) for key in sorted(keys, key=_ADDRESS.__getitem__)))
    if keys <= _AMOUNTS and all(scene.readings[at].form in (Form.NUMBER, Form.MEASURE) for at in facts):
        if keys <= {"minvalue", "maxvalue"}:
            least, most = (words(key) if key in parts else None for key in ("minvalue", "maxvalue"))
            return Reading(Form.MEASURE, phrases.bounded(least, most))
        if len(facts) == 1:
            return Reading(Form.MEASURE, trace(scene.readings[facts[0]].text, facts))
    for pairs, phrase, form in ((_POINTS, phrases.point, Form.POINT), (_PERIODS, phrases.period, Form.TEXT)):
        for first, second in pairs:
            if keys == {first, second}:
                return Reading(form, phrase(words(first), words(second)))
    return None
