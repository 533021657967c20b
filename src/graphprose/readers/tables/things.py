"""The layout of a table with a row for each thing: its key, its name and its class."""

import re
from urllib.parse import quote

from graphprose.errors import UsageError
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import local_name
from graphprose.readers.graph.rows import BASE
from graphprose.readers.tables.headings import KEYS, explained, noun_of, singular, without_key_word, words_of
from graphprose.readers.tables.kinds import (
    ORGANISATIONS,
    broader_class,
    has_surnames_first,
    is_of_parties,
    is_of_people,
    noun_shown,
)
from graphprose.readers.tables.layout import Column, Things
from graphprose.readers.tables.phrases import COLUMNS, analyser, phrase_of
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.table import CLASS, ID
from graphprose.readers.tables.values import Kind

_WHOLE_NAMES = ("name", "fullname", "displayname", "commonname", "preferredname", "preflabel", "rdfslabel", "nameen")
# These may also mean a part of a name or a number, so they name the rows only as the first column of text.
_FOREIGN_NAMES = ("nombre", "nombres", "nombrecompleto", "nom", "noms", "nomcomplet", "nome", "naam", "namen")
_OTHER_NAMES = (*ORGANISATIONS, "officialname", "englishname")
_LAST_NAMES = ("scientificname", "username", "screenname", "shortname", "symbol")
_NAMES_OF = {"song": ("trackname", "track"), "film": ("movietitle", "movie"), "movie": ("filmtitle", "film")}
_RECORDINGS = ("song", "track", "album")
_GIVEN, _FAMILY = ("firstname", "givenname"), ("lastname", "familyname", "surname")
_CLASSES = ("category", "labels", "entitytype", "nodetype", "type", "kind", "class")
_MEASURES_OF_A_GRAPH = ("degree", "frequency", "x", "y", "createdat", "truncate")
_NO_NOUNS = frozenset(
    ["who", "what", "node", "entity", "item", "row", "record", "object", "unique", "user", "index", "number"]
)
_NOUNS = COLUMNS.words("headings", "nouns")
_DRAWING = ("x", "y", "z", "r", "g", "b", "size", "color", "colour", "shape", "fill")
_GLOBAL = re.compile(r"[A-Za-z][\w.+-]*:\S+")
_CODE = re.compile(r"[A-Z]{2,4}|(?=.*[0-9])[A-Z0-9][A-Z0-9_-]{1,15}")
_PERSON = re.compile(r".*(?:er|or|ee|ent|ant|ist|ian|man|ate|person|child|contact|guest|lead|athlete|friend|victim)")
_SORT = re.compile(r"(?!(?i:other|unknown|none|misc)$)[A-Za-z]{3,}(?:[ _-][A-Za-z]+)?")
_LEAVING = (
    "enddate",
    "terminationdate",
    "dateoftermination",
    "exitdate",
    "leavingdate",
    "dateleft",
    "dateofexit",
    "termdate",
)
_POST = re.compile(
    r"(?:employer|company|worksfor|department|dept|team|club|office|job|jobtitle|title|position|role|occupation|salary"
    r"|annualsalary|bonus|businessunit"
    r"|reportsto|manager|supervisor)(?:id|name)?"
)
_NO_NAMES = frozenset(["first", "last", "middle", "given", "family", "file"])
_MOSTLY = 0.8
_LONGEST_NAME = 80


def space_named(name: str) -> str:
    return f"{BASE}{quote(name, safe='')}/"


def things_layout(sample: Sample) -> Things:
    """All but the columns, which must wait until the links between the tables are known."""
    table = sample.table
    noun, is_sure = noun_of(table.name, table.is_declared)
    given = sample.correction.entry.noun if sample.correction else None
    if given is not None:
        noun, is_sure = given, True
    elif noun in _NOUNS:
        is_sure = True
    elif not (table.is_declared or analyser().is_word(noun)):
        noun, is_sure = noun if sample.find(noun + "id", noun + "name") is not None else "", False
    shown = "" if is_sure else noun_shown(sample)
    noun, is_sure = shown or noun, is_sure or bool(shown)
    key = _key(sample, noun)
    names = _names(sample, noun or _stem(sample, key))
    parts = _name_parts(sample)
    is_agreed = noun and sample.find(*(bare(noun) + word for word in (*KEYS, "name", "title"))) is not None
    # The rows of `riots.csv` may be its victims, so a table of people needs a noun for people.
    is_sure = is_sure and (table.is_declared or not parts or _PERSON.fullmatch(noun) is not None)
    noun = noun if is_sure or is_agreed else "" if names or parts else _stem(sample, key)
    if not (names or parts or noun) and _is_coded(sample, 0):
        names = _any_name(sample)
    if not (names or parts or shown) and (first := _leading_name(sample, key, noun)) is not None:
        # In `country, capital` the heading says what a row is, whatever the file is called.
        names, noun = [first], noun if is_sure and sample.words[first] in _FOREIGN_NAMES else _noun_in(sample, first)
    if not (names or parts or noun):
        names = _any_name(sample)
    if names and sample.chosen("--name") is None and (worded := _in_words(sample, names[0])) is not None:
        key, names = names[0] if key is None and sample.is_distinct(names[0]) else key, [worded]
    layout = Things(space=space_named(table.name), key=key, names=names, noun=noun, classes=sample.with_role(CLASS))
    layout.noun = layout.noun if given is None else given
    layout.name_parts = [at for at in parts if not any(map(sample.is_excluded, parts))]
    if key is None and names:
        if (dating := _dating(sample, names[0])) is not None:
            layout.key, layout.dating = names[0], sample.column(dating)
            # With a capital it sorts before the value, so that a series comes in order of time.
            layout.dating.predicate = sample.predicate(dating, "At time").capitalize()
        elif names[0] and _is_coded(sample, 0) and sample.is_distinct(0) and not sample.is_excluded(0):
            layout.key = 0
        elif sample.is_distinct(names[0]):
            layout.key = names[0]
    if key is not None and sample.headings[key].role == ID:
        own = sample.headings[key].space or table.scope
        make_nodes(sample, layout, space_named(own) if own else "")
    elif key is not None and sample.values[key] and all(map(_GLOBAL.fullmatch, sample.values[key])):
        layout.space = ""
        if any(value.startswith("biolink:") for values in sample.values for value in values[:1]):
            make_nodes(sample, layout, "")
    return layout


def _noun_in(sample: Sample, name: int) -> str:
    """`volcano`, if the names are under `volcano name`."""
    words = words_of(local_name(phrase_of(sample.headings[name].name, Kind.TEXT, ["1"])))
    noun = " ".join(words).removesuffix(" name")
    is_no_noun = noun in (*_NO_NOUNS, "number") or sample.words[name] in _FOREIGN_NAMES
    return "" if is_no_noun or len(noun) < 3 or _is_coded(sample, name) else noun


def make_nodes(sample: Sample, layout: Things, space: str) -> None:
    """The rows are the nodes of a graph, each of which may have a class of its own."""
    layout.space = space
    typed = sample.find(*_CLASSES)
    is_class = typed is not None and sample.kinds[typed] is Kind.TEXT and not sample.is_excluded(typed)
    # The types that a model gave to the nodes that it extracted are classes, whatever their words.
    if typed is not None and sample.words[typed] == "type" and sample.find("description") is None:
        is_class = is_class and (typed in layout.classes or sample.has_classes(typed))
    if typed is not None and is_class and all(sample.values[at] == sample.values[typed] for at in layout.classes):
        layout.classes = [*dict.fromkeys([*layout.classes, typed])]
    if layout.classes:
        layout.noun = ""


def add_columns(sample: Sample, layout: Things) -> None:
    is_extracted = sample.find("textunitids", "sourceid") is not None and sample.find("description") is not None
    layout.is_extracted = is_extracted
    layout.is_of_people = is_of_people(sample, layout)
    layout.broader, layout.has_surnames_first = broader_class(sample, layout), has_surnames_first(sample, layout)
    layout.is_misnamed = bool(layout.noun and layout.space) and singular(bare(sample.table.name)) != layout.noun
    layout.sort = _sort(sample, layout)
    drawing = _drawing(sample, layout)
    for at, heading in enumerate(sample.headings):
        is_id = at == layout.key and (
            heading.role == ID or heading.word.endswith("id") or heading.word in ("", layout.noun)
        )
        if is_id or at in (*layout.classes, layout.sort) or (layout.dating and at == layout.dating.at):
            continue
        is_internal = heading.word in ("id", "entityid", "unnamed0", "index") or (
            is_extracted and heading.word in _MEASURES_OF_A_GRAPH
        )
        is_index = not sample.table.header[at] and sample.kinds[at] is Kind.NUMBER
        layout.columns.append(
            sample.column(at, "internal" if is_internal or is_index else "drawing" if at in drawing else None)
        )
        if is_extracted and heading.word == "description":
            layout.columns[-1].predicate = explained("description")
        elif heading.word == "label" and layout.noun in _RECORDINGS and at not in layout.names:
            layout.columns[-1].predicate = sample.predicate(at, "record label")
        elif layout.name_parts and heading.word == "title":
            is_honorific = all(len(value.rstrip(".")) <= 4 and value.istitle() for value in sample.values[at])
            layout.columns[-1].predicate = sample.predicate(at, "honorific prefix" if is_honorific else "job title")
    left = sample.find(*_LEAVING)
    if left is not None and (layout.is_of_people or _PERSON.fullmatch(layout.noun)):
        layout.ending = Column(at=left, kind=sample.kinds[left], predicate=sample.predicate(left, "end date"))
        layout.ending.is_withheld_end = sample.is_excluded(left)
        for column in layout.columns:
            column.ends = _POST.fullmatch(sample.words[column.at]) is not None


def _drawing(sample: Sample, layout: Things) -> list[int]:
    """The columns in which Gephi and its kin keep the place, size and colour of a node."""
    if layout.key is None or not (sample.headings[layout.key].role or not layout.space):
        return []
    if sample.find("x") is not None and sample.find("y") is not None and sample.find("r", "color", "size") is not None:
        return [at for at, word in enumerate(sample.words) if word in _DRAWING and not sample.is_filtered(at)]
    return []


def _sort(sample: Sample, layout: Things) -> int | None:
    at = sample.find("type", "kind", bare(layout.noun) + "type")
    if at is None or not (layout.noun and layout.names) or layout.classes or is_of_parties(layout):
        return None
    is_free = not (sample.is_filtered(at) or at in (*layout.names, layout.key) or sample.kinds[at] is not Kind.TEXT)
    return at if is_free and sample.values[at] and all(map(_SORT.fullmatch, sample.values[at])) else None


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
    # `line` in `lines.csv` numbers the rows that `name` names.
    is_own = bool(noun) and sample.words[0] == bare(noun) and sample.find(*_WHOLE_NAMES) is not None
    if is_own and sample.is_distinct(0) and all(map(str.isdigit, sample.values[0])) and not sample.is_excluded(0):
        return 0
    # A first column such as `customerID` may as well be a link, as it is in a table of two keys.
    keys = [at for at, heading in enumerate(sample.headings) if without_key_word(heading.name)]
    is_alone = keys[:1] == [0] and (keys[:2] != [0, 1] or sample.find(*_WHOLE_NAMES, "title") is not None)
    return 0 if is_alone and sample.is_distinct(0) and not sample.is_excluded(0) else None


def _names(sample: Sample, noun: str) -> list[int]:
    if (chosen := sample.chosen("--name")) is not None:
        return [] if sample.is_excluded(chosen) else [chosen]
    own, is_person = bare(noun), _name_parts(sample)
    words = [*_WHOLE_NAMES, own + "name"]
    if not is_person:
        words += [
            *_OTHER_NAMES,
            own + "title",
            "title",
            *_NAMES_OF.get(own, ()),
            "label",
            own + "label",
            own,
            *_LAST_NAMES,
        ]
    found = [sample.words.index(word) for word in dict.fromkeys(words) if word and word in sample.words]
    # A label that many rows share is a class or a grade, and that of a song is a record company.
    is_label = own not in _RECORDINGS
    found = [at for at in found if sample.words[at] != "label" or (is_label and sample.is_distinct(at, 0.5))]
    # `income` in `income.csv` is a measure, and `weather` in `weather.csv` a kind.
    is_own = [at for at in found if sample.words[at] == own]
    if is_own and not (sample.kinds[is_own[0]] is Kind.TEXT and _tells_apart(sample, is_own[0])):
        found.remove(is_own[0])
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
    is_another = key is not None and (noun or not word.endswith("name")) and word not in _FOREIGN_NAMES
    if is_another or word in (*_CLASSES, "description", "status"):
        return None
    return at if key is not None or _tells_apart(sample, at) else None


def _in_words(sample: Sample, name: int) -> int | None:
    """The column after one of tickers or codes, if it has a name for each."""
    at = name + 1
    if sample.words[name] not in ("symbol", "ticker", "code") or at == len(sample.words) or sample.is_excluded(at):
        return None
    is_text = sample.kinds[at] is Kind.TEXT and not _is_coded(sample, at) and sample.is_distinct(at, 0.95)
    return at if is_text and sample.size > 2 and _is_coded(sample, name) and _are_names(sample, at) else None


def _any_name(sample: Sample) -> list[int]:
    """Where nothing shows what the rows are, a column with `name` in its heading that tells them apart."""
    words = [set(words_of(heading.name)) for heading in sample.headings]
    found = [at for at, each in enumerate(words) if "name" in each and each.isdisjoint(_NO_NAMES)]
    found = [at for at in found if sample.is_distinct(at, 0.95) and not sample.is_excluded(at)]
    return sorted(found, key=lambda at: words[at].isdisjoint(["display", "en", "english"]))[:1]


def _tells_apart(sample: Sample, at: int) -> bool:
    return sample.is_distinct(at, 0.95) or _dating(sample, at) is not None


def _dating(sample: Sample, name: int) -> int | None:
    """The column of years or dates, if each thing has several rows and no two of them have the same one."""
    at = sample.find("year", "date")
    if at is None or sample.is_excluded(at) or sample.is_distinct(name, 0.51):
        return None
    # Where the date comes first and is enough to tell the rows apart, they are days.
    if at < name and sample.is_distinct(at):
        return None
    names, dates = sample.values[name], sample.values[at]
    return at if len(names) == len(dates) == len(set(zip(names, dates, strict=False))) else None


def _name_parts(sample: Sample) -> list[int]:
    given, family = sample.find(*_GIVEN), sample.find(*_FAMILY)
    return [] if given is None or family is None else [given, family]


def _is_coded(sample: Sample, at: int) -> bool:
    codes = sum(_CODE.fullmatch(value) is not None for value in sample.values[at])
    return sample.kinds[at] is Kind.TEXT and codes > _MOSTLY * len(sample.values[at])


def _are_names(sample: Sample, at: int) -> bool:
    values = sample.values[at]
    short = sum(len(value) <= _LONGEST_NAME and value.rpartition(" ")[2][:1].isupper() for value in values)
    return short >= _MOSTLY * len(values) and sample.is_distinct(at, _MOSTLY)
