"""FHIR's datatypes as values. Releases 3 and 4 do not state a node's type, so the elements that it has must show it."""

from collections.abc import Callable

from msgspec.structs import replace

from graphprose.facts import Entity, Role
from graphprose.facts.identifiers import bare
from graphprose.facts.values import Address, Amount, Code, Datum, Interval, Measure, Name, Number, Part, Range, Unit
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.draft import Draft, facts_of
from graphprose.meaning.predicates import Predicate
from graphprose.meaning.statements import Detail, Statement
from graphprose.meaning.vocabulary import Vocabulary

FHIR = "http://hl7.org/fhir/"

Fields = dict[str, list[Statement]]
"""A node's statements, by element."""
_Read = tuple[Datum, list[Statement]] | None
"""A value, and the statements that it stands for."""

_RESOURCE = lazy_pattern(r"(?:.*/)?([A-Z][A-Za-z]+)/([A-Za-z0-9.-]{1,64})")
_OF_HL7 = lazy_pattern(r"https?://(?:terminology\.hl7\.org/CodeSystem|hl7\.org/fhir)/(?!sid/)(.+)")
_WORDS = lazy_pattern(r"[a-z]{3,}(?:-[a-z]+)*")
_WORD = lazy_pattern(r"\w+")
_DENYING = frozenset(["no", "not", "non", "without", "absent"])
_WORDED = ("status", "Status", "intent", "use", "availability")
_LINKS = ("link", "l")
_MAIN = ("v", "value", "concept", "reference", "actor", "individual", "text", "title", "code", "language", "repeat")
_DOSES = ("dose", "doseQuantity", "doseRange")
_TIME_UNITS = {"s": "second", "min": "minute", "h": "hour", "d": "day", "wk": "week", "mo": "month", "a": "year"}
_CHANNELS = {"phone": "telephone", "email": "email", "fax": "faxNumber", "url": "url"}


def element_of(statement: Statement) -> str:
    iri = statement.predicate.iri
    return iri[len(FHIR) :] if iri.startswith(FHIR) else ""


def resource_name(address: str, vocabulary: Vocabulary) -> Name | None:
    """ "patient f201" for `Patient/f201`. An ID that could be taken for a word is quoted."""
    found = _RESOURCE.fullmatch(address)
    if not found:
        return None
    noun = vocabulary.word_class(Entity(FHIR + found[1])).noun.text
    text = f"{noun} {found[2]}" if any(map(str.isdigit, found[2])) else f'{noun} "{found[2]}"'
    return Name(text, text, cased=True)


def as_datatype(draft: Draft, link: Statement, fields: Fields, is_primitive: bool) -> Statement | None:
    """The statement that a node comes to, with the node's facts. What its type has no place for becomes details."""
    own = [each for statements in fields.values() for each in statements]
    if not own or "modifierExtension" in fields:
        return None
    predicate, used = link.predicate, list[Statement]()
    channel = _CHANNELS.get(_text(fields, "system")) if element_of(link) == "telecom" else None
    if channel:
        predicate, used = draft.vocabulary.predicate_named(channel), fields["system"]
    if element_of(link) in ("identifier", "accession") and "value" in fields:
        predicate, used = _kind_of_identifier(draft, link, fields)
    if element_of(link) == "extension" and len(own) == 2 and _text(fields, "url"):
        words = draft.vocabulary.analyser.words_of(_text(fields, "url").rpartition("/")[2])
        main = next(each for each in own if each not in fields["url"])
        return replace(main, predicate=draft.vocabulary.predicate_named(" ".join(words)), facts=facts_of(own))
    if len(own) == 1 and element_of(own[0]) in ("start", "end"):
        words = [*predicate.words, element_of(own[0])]
        return replace(own[0], predicate=draft.vocabulary.predicate_named(" ".join(words)))
    readers = (_primitive,) if is_primitive else _READERS
    found = next(filter(None, (read(draft, link, fields) for read in readers)), None)
    if found is None:
        return None
    value, used = found[0], found[1] + used
    details = [_details(draft, each) for each in own if each not in used]
    if not all(details):
        return None
    kept = [*(each for statement in used for each in statement.details), *(each for own in details for each in own)]
    return replace(used[0], predicate=predicate, value=value, facts=facts_of(used), details=tuple(kept))


def _kind_of_identifier(draft: Draft, link: Statement, fields: Fields) -> tuple[Predicate, list[Statement]]:
    """Its type and its use say what it is: "medical record number", "secondary identifier"."""
    use, kind = _text(fields, "use"), _text(fields, "type")
    used = _of(fields, "use") if use in ("usual", "official") else []
    if element_of(link) == "accession":
        return link.predicate, used + (fields["type"] if kind.lower().startswith("accession") else [])
    if kind.lower().endswith(" number") and type(fields["type"][0].value) is Name:
        return draft.vocabulary.predicate_named(kind), used + fields["type"]
    if use == "secondary":
        return draft.vocabulary.predicate_named(f"{use} identifier"), fields["use"]
    return link.predicate, used


def _details(draft: Draft, statement: Statement) -> list[Detail]:
    bound = {"period start": Role.START, "period end": Role.END}.get(" ".join(statement.predicate.words))
    return [Detail(bound, statement)] if bound else draft.detail(statement) or []


def _text(fields: Fields, element: str) -> str:
    own = fields.get(element, [])
    return own[0].value.written or own[0].value.text if len(own) == 1 else ""


def _of(fields: Fields, *elements: str) -> list[Statement]:
    return [each for element in elements for each in fields.get(element, ())]


def _has_others(fields: Fields, *elements: str) -> bool:
    """Any type may have extensions, which by now go by names of their own."""
    return not fields.keys() <= {*elements, "", "id"}


def _name(text: str) -> Name:
    return Name(text, text, cased=True)


def _primitive(draft: Draft, link: Statement, fields: Fields) -> _Read:
    own = _of(fields, "v", "value")
    if len(own) != 1:
        return None
    value = own[0].value
    if element_of(link).endswith(_WORDED) and _WORDS.fullmatch(value.written.lower()):
        value = _name(value.written.lower().replace("-", " "))
    return value, own + _of(fields, *_LINKS)


def _quantity(draft: Draft, link: Statement, fields: Fields) -> _Read:
    own, unit = _of(fields, "value"), _text(fields, "unit") or _text(fields, "code") or _text(fields, "currency")
    if len(own) != 1 or type(own[0].value) is not Number or not (unit or "comparator" in fields):
        return None
    if _has_others(fields, "value", "unit", "code", "system", "comparator", "currency"):
        return None
    digits, used = own[0].value.text, _of(fields, "value", "unit", "code", "system", "currency", "comparator")
    if "comparator" in fields:
        text = f"{_text(fields, 'comparator')} {digits} {unit}".strip()
        return Measure(text, text), used
    return Amount(digits, unit=Unit("", unit, unit)), used


def _coding(draft: Draft, link: Statement, fields: Fields) -> _Read:
    code, system, display = (_text(fields, each) for each in ("code", "system", "display"))
    if not code or _has_others(fields, "code", "system", "display", "version", "userSelected"):
        return None
    used, label_of = _of(fields, "code", "system", "display", "userSelected"), draft.vocabulary.analyser.label_of
    # The codes of HL7's own lists are only identifiers for their words.
    if _OF_HL7.fullmatch(system):
        worded = code.replace("-", " ") if _WORDS.fullmatch(code) else None
        own = worded if worded and bare(display) in ("", bare(code)) else display
        if words := own or words_for_code(system, code, label_of):
            return _name(words), used
    display = display or words_for_code(system, code, label_of) or ""
    parts = [Part(_name(each), ()) if each else None for each in (code, label_of(system) or system)]
    return Code(display or code, parts=(_term(display), *parts)), used


def _term(display: str) -> Part | None:
    return Part(Name(display, display, literal=True, cased=True), ()) if display else None


def _spells_out(display: str, text: str) -> bool:
    """Has the display all the words of the text, as "Computed tomography (CT) of head" has of "CT head"?"""
    words, given = (_WORD.findall(each.lower()) for each in (text, display))
    return len(words) > 1 and set(words) < set(given) and _DENYING.isdisjoint(given)


def words_for_code(system: str, code: str, label_of: Callable[[str], str | None]) -> str | None:
    found = _OF_HL7.fullmatch(system)
    return (label_of(f"{FHIR}{found[1].replace('/', '-')}#{code}") if found else None) or label_of(f"{system}#{code}")


def _concept(draft: Draft, link: Statement, fields: Fields) -> _Read:
    """Its own text, or else its first display, with all its codes."""
    codings, text = _of(fields, "coding"), _text(fields, "text")
    if not codings or _has_others(fields, "coding", "text"):
        return None
    pairs = [_display_and_code(each.value) for each in codings]
    words = text or next((display for display, _ in pairs if display), "")
    words = next((display for display, _ in pairs if _spells_out(display, words)), words)
    notes = [": ".join(filter(None, [code, display * (bare(display) not in bare(words))])) for display, code in pairs]
    note = "; ".join(filter(None, notes))
    parts = (_term(words), Part(_name(note), ()), None)
    # A text such as "ruled out" must not hide the code that says "refuted".
    whole = " ".join([words or note, *(display for display, _ in pairs if display != words)])
    return Code(whole, parts=parts) if note else _name(words), _of(fields, "coding", "text")


def _display_and_code(value: Datum) -> tuple[str, str]:
    if type(value) is not Code:
        return value.text, ""
    display, code, system = (part.value.text if part else "" for part in value.parts)
    return display, f"{system} {code}".strip()


def _reference(draft: Draft, link: Statement, fields: Fields) -> _Read:
    used = _of(fields, "display", "reference", *_LINKS)
    if not used or _has_others(fields, "display", "reference", "type", "identifier", *_LINKS):
        return None
    if any(not each.value.written for each in used if not isinstance(each.fact.object, Entity)):
        return None
    address = _text(fields, "reference") or next((each.fact.object.term for each in _of(fields, *_LINKS)), "")
    name, display = resource_name(address, draft.vocabulary), _text(fields, "display")
    display = display or next((each.value.text for each in _of(fields, *_LINKS) if _is_labelled(each)), "")
    if name and not display and name.text.startswith(noun := element_of(link) + " ") and not link.predicate.general:
        name = _name(name.text.removeprefix(noun))
    if display and name:
        return Code(display, parts=(Part(_name(display), ()), Part(name, ()), None)), used
    return name or _name(f"{display} ({address})" if display and address else display or address), used


def _is_labelled(link: Statement) -> bool:
    return isinstance(link.fact.object, Entity) and bool(link.fact.object.label)


def _human_name(draft: Draft, link: Statement, fields: Fields) -> _Read:
    parts = _of(fields, "prefix", "given", "family", "suffix")
    if not (_of(fields, "given", "family") or (element_of(link) == "name" and "text" in fields)):
        return None
    text, written = " ".join(each.value.text for each in parts), _text(fields, "text")
    if written and all(each.value.text in written for each in parts):
        text = written
    plain = _of(fields, "use") if _text(fields, "use") in ("official", "usual") else []
    return draft.vocabulary.analyser.name_in(text), parts + plain + _of(fields, "text") * (written in text)


def _address(draft: Draft, link: Statement, fields: Fields) -> _Read:
    used = _of(fields, "line", "city", "district", "state", "postalCode", "country")
    if not used or element_of(link) != "address":
        return None
    return Address(parts=tuple(Part(each.value, ()) for each in used)), used + _of(fields, "text")


def _pair(first: str, second: str, make: type[Interval | Range]) -> Callable[[Draft, Statement, Fields], _Read]:
    def read(draft: Draft, link: Statement, fields: Fields) -> _Read:
        used = _of(fields, first, second)
        if len(used) < (2 if make is Interval else 1) or any(len(fields.get(each, ())) > 1 for each in (first, second)):
            return None
        parts = tuple(Part(fields[each][0].value, ()) if each in fields else None for each in (first, second))
        return make(parts=parts), used

    return read


def _ratio(draft: Draft, link: Statement, fields: Fields) -> _Read:
    used = _of(fields, "numerator", "denominator")
    if len(used) != 2 or type(over := used[0].value) is not Amount or type(under := used[1].value) is not Amount:
        return None
    per = f"{under.text} {under.unit.singular if under.unit else ''}".removeprefix("1 ")
    return replace(over, per=Unit("", per, per)), used


def _frequency(draft: Draft, link: Statement, fields: Fields) -> _Read:
    times, length, unit = (_text(fields, each) for each in ("frequency", "period", "periodUnit"))
    if len(fields) != 3 or not (times and length and unit in _TIME_UNITS):
        return None
    per = Unit(_TIME_UNITS[unit]) if length in ("1", "1.0") else Unit("", f"{length} {unit}")
    return Amount(times, per=per), _of(fields, "frequency", "period", "periodUnit")


def _main(draft: Draft, link: Statement, fields: Fields) -> _Read:
    """An identifier, a contact point, a note or a participant is one value, and the rest only adds to it."""
    own = _of(fields, *_MAIN) or _of(fields, *_DOSES)
    return (own[0].value, own) if len(own) == 1 else None


_READERS = (
    *(_quantity, _coding, _concept, _reference, _human_name, _address, _ratio, _frequency),
    *(_pair("start", "end", Interval), _pair("low", "high", Range), _main),
)
