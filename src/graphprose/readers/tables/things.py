"""The layout of a table with a row for each thing: its key, its name and its class."""

import re
from urllib.parse import quote

from graphprose.errors import UsageError
from graphprose.facts.identifiers import bare
from graphprose.readers.graph.rows import BASE
from graphprose.readers.tables.headings import COMMON, KEYS, noun_of, without_key_word, words_of
from graphprose.readers.tables.layout import Things
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.table import CLASS, ID
from graphprose.readers.tables.values import Kind

_WHOLE_NAMES = ("name", "fullname", "displayname", "commonname", "preferredname", "preflabel", "rdfslabel", "nameen")
_OTHER_NAMES = ("companyname", "organizationname", "organisationname", "businessname", "officialname", "englishname")
_LAST_NAMES = ("scientificname", "username", "screenname", "shortname", "symbol")
_GIVEN, _FAMILY = ("firstname", "givenname"), ("lastname", "familyname", "surname")
_CLASSES = ("category", "labels", "entitytype", "nodetype", "type", "kind", "class")
_MEASURES_OF_A_GRAPH = ("degree", "frequency", "x", "y", "createdat", "truncate")
_NO_NOUNS = frozenset(["who", "what", "node", "entity", "item", "row", "record", "object", "unique", "user", "index"])
_GLOBAL = re.compile(r"[A-Za-z][\w.+-]*:\S+")
_MOSTLY = 0.8
_LONGEST_NAME = 80


def space_named(name: str) -> str:
    return f"{BASE}{quote(name, safe='')}/"


def things_layout(sample: Sample) -> Things:
    """All but the columns, which must wait until the links between the tables are known."""
    table = sample.table
    noun, is_sure = noun_of(table.name, table.is_declared)
    key = _key(sample, noun)
    names = _names(sample, noun or _stem(sample, key))
    has_parts = sample.find(*_GIVEN) is not None and sample.find(*_FAMILY) is not None
    is_agreed = noun and any(word.startswith(bare(noun)) for word in sample.words)
    noun = noun if is_sure or is_agreed else "" if names or has_parts else _stem(sample, key)
    if not (names or has_parts) and (first := _leading_name(sample, key, noun)) is not None:
        # In `country, capital` the heading says what a row is, whatever the file is called.
        names, said = [first], " ".join(words_of(sample.headings[first].name)).removesuffix(" name")
        noun = "" if said in _NO_NOUNS or len(said) < 3 else said
    layout = Things(space=space_named(table.name), key=key, names=names, noun=noun, classes=sample.with_role(CLASS))
    if key is None and names:
        dating = sample.find("year", "date")
        if sample.is_distinct(names[0]) or (dating is not None and not noun_of(table.name, False)[1]):
            layout.key = names[0]
            layout.dating = None if dating is None or sample.is_distinct(names[0]) else sample.column(dating)
    if key is not None and sample.headings[key].role == ID:
        own = sample.headings[key].space or table.scope
        make_nodes(sample, layout, space_named(own) if own else "")
    elif key is not None and sample.values[key] and all(map(_GLOBAL.fullmatch, sample.values[key])):
        layout.space = ""
        if any(value.startswith("biolink:") for values in sample.values for value in values[:1]):
            make_nodes(sample, layout, "")
    return layout


def make_nodes(sample: Sample, layout: Things, space: str) -> None:
    """The rows are the nodes of a graph, each of which may have a class of its own."""
    layout.space = space
    typed = sample.find(*_CLASSES)
    is_class = typed is not None and sample.kinds[typed] is Kind.TEXT and not sample.is_excluded(typed)
    if typed is not None and is_class and all(sample.values[at] == sample.values[typed] for at in layout.classes):
        layout.classes = [*dict.fromkeys([*layout.classes, typed])]
    if layout.classes:
        layout.noun = ""


def add_columns(sample: Sample, layout: Things) -> None:
    is_extracted = sample.find("textunitids", "sourceid") is not None and sample.find("description") is not None
    for at, heading in enumerate(sample.headings):
        is_id = at == layout.key and (heading.role == ID or heading.word.endswith("id") or not heading.word)
        if is_id or at in layout.classes or (layout.dating and at == layout.dating.at):
            continue
        is_internal = heading.word in ("id", "entityid", "unnamed0") or (
            is_extracted and heading.word in _MEASURES_OF_A_GRAPH
        )
        is_index = not sample.table.header[at] and sample.kinds[at] is Kind.NUMBER
        layout.columns.append(sample.column(at, "internal" if is_internal or is_index else None))


def _stem(sample: Sample, key: int | None) -> str:
    """`carrier`, if the key is `carrierID`."""
    stem = None if key is None else without_key_word(sample.headings[key].name)
    return stem if stem and stem not in _NO_NOUNS and len(stem) > 3 else ""


def _key(sample: Sample, noun: str) -> int | None:
    declared = [sample.table.header.index(each) for each in sample.table.key if each in sample.table.header]
    chosen = sample.chosen("--id")
    sure = [chosen] if chosen is not None else sample.with_role(ID) or (declared if len(declared) == 1 else [])
    if sure and sample.is_excluded(sure[0]):
        name, place = sample.headings[sure[0]].name, sample.table.place
        raise UsageError(f"{name} is the key of {place}, so --exclude cannot hide it. Choose another key with --id.")
    if sure or declared:
        return sure[0] if sure else None
    own = [prefix + word for word in ("id", "code", "key", "number", "no") for prefix in ("", bare(noun))]
    for at in (sample.words.index(word) for word in [*own, *sorted(KEYS)] if word in sample.words):
        is_id = sample.words[at].endswith("id")
        if not sample.is_excluded(at) and sample.is_distinct(at, 0.5 if is_id else 1) and sample.words[at] != "number":
            return at
    # A first column such as `customerID` may as well be a link, as it is in a table of two keys.
    keys = [at for at, heading in enumerate(sample.headings) if without_key_word(heading.name)]
    is_alone = keys[:1] == [0] and (keys[:2] != [0, 1] or sample.find(*_WHOLE_NAMES, "title") is not None)
    return 0 if is_alone and sample.is_distinct(0) and not sample.is_excluded(0) else None


def _names(sample: Sample, noun: str) -> list[int]:
    if (chosen := sample.chosen("--name")) is not None:
        return [] if sample.is_excluded(chosen) else [chosen]
    own, is_person = bare(noun), sample.find(*_GIVEN) is not None and sample.find(*_FAMILY) is not None
    words = [*_WHOLE_NAMES, own + "name"]
    if not is_person:
        words += [*_OTHER_NAMES, own + "title", "title", "label", own + "label", own, *_LAST_NAMES]
    found = [sample.words.index(word) for word in dict.fromkeys(words) if word and word in sample.words]
    # A label that many rows share is a class or a grade.
    found = [at for at in found if sample.words[at] != "label" or sample.is_distinct(at, 0.5)]
    described = sample.find(own + "description", "desc") if not (found or is_person) else None
    if described is not None and _are_names(sample, described):
        found.append(described)
    return [at for at in found if not sample.is_excluded(at)]


def _leading_name(sample: Sample, key: int | None, noun: str) -> int | None:
    """The first column of text, if nothing else names the rows."""
    at = next((at for at, kind in enumerate(sample.kinds[:2]) if kind is Kind.TEXT and at != key), None)
    if at is None or sample.is_excluded(at) or sample.headings[at].role or without_key_word(sample.headings[at].name):
        return None
    word = sample.words[at]
    # The customer of an order is not its name.
    if (key is not None and (noun or not word.endswith("name"))) or word in (*_CLASSES, "description", "status"):
        return None
    is_dated = sample.find("year", "date") is not None and word in COMMON and not noun
    return at if key is not None or is_dated or sample.is_distinct(at) else None


def _are_names(sample: Sample, at: int) -> bool:
    values = sample.values[at]
    short = sum(len(value) <= _LONGEST_NAME and value.rpartition(" ")[2][:1].isupper() for value in values)
    return short >= _MOSTLY * len(values) and sample.is_distinct(at, _MOSTLY)
