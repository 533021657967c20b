"""The layout of a table with a row for each edge: what each of its other columns adds to one."""

import re

from graphprose.facts.identifiers import bare
from graphprose.facts.naming import PREFIXES
from graphprose.readers.graph.periods import role_of
from graphprose.readers.tables.ends import Ends, is_direction
from graphprose.readers.tables.headings import is_unsaid, singular, words_of
from graphprose.readers.tables.layout import Column, Edges, End
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.table import FROM, ID, UNDIRECTED
from graphprose.readers.tables.things import space_named
from graphprose.readers.tables.values import DATES, Kind

LINKED = "linked to"
"""The predicate of an edge that has none. It claims no direction."""

MOST_DETAILS = 4
"""As many as the grammar says in brackets after one value."""

_AXIOMS = {
    PREFIXES["owl"] + "equivalentClass": "is equivalent to",
    PREFIXES["owl"] + "equivalentProperty": "is equivalent to",
    PREFIXES["owl"] + "sameAs": "is the same as",
    PREFIXES["rdfs"] + "subClassOf": "is a subclass of",
    PREFIXES["rdfs"] + "subPropertyOf": "is a subproperty of",
}
_NEGATIONS = ("negated", "isnegated", "negation", "predicatemodifier", "not", "isnegative")
_VERBS = frozenset(["knows", "follows", "likes", "cites", "owns", "manages", "directed", "wrote", "contains", "uses"])
PARTICLES = frozenset(["in", "for", "to", "at", "with", "by", "of", "on"])
_STARTS = frozenset(["start", "started", "from", "begin", "began", "joined"])
_ENDS = frozenset("end ended to thru till left stop exit finish expires expiry termination divorce".split())  # noqa: SIM905
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_LIMITING = re.compile(r"qualifier|status|active|current|former|retract|refute|disput|cancel|confiden|probab", re.I)
_CITING = ("citation", "reference", "references")
_LEADS = {
    **dict.fromkeys(["role", "roles", "character", "position", "jobtitle"], "as"),
    **dict.fromkeys(["semester", "term"], "in"),
    "grade": "with grade",
    **dict.fromkeys(_CITING, "according to"),
}
"""The words that join such a detail to its edge."""
# On the node that holds an edge's details, these would be taken for its own name or value.
_RESERVED = ("name", "label", "title", "value", "amount", "v", "type", "kind", "key", "content")


def edges_layout(sample: Sample, ends: Ends) -> Edges:
    subject, value = (_end(sample, at, stem) for at, stem in zip((ends.subject, ends.object), ends.stems, strict=True))
    layout = Edges(subject=subject, object=value, predicate=ends.predicate, graph=sample.find("graph", "g"))
    if ends.predicate is None or sample.headings[ends.subject].role == FROM or ends.stems[0] == "source":
        layout.relation = relation_in(sample.table.name) or LINKED
    if ends.predicate is not None:
        stem = sample.words[ends.predicate].removesuffix("id")
        layout.predicate_name = _other(sample, ends.predicate, stem + "label", stem + "name")
    layout.is_loose = ends.stems[0] in ("source", "from", "node1", "entity1") and not sample.headings[ends.subject].role
    directions = (at for at, values in enumerate(sample.values) if is_direction(values))
    layout.direction = next(iter(sample.with_role(UNDIRECTED)), next(directions, None))
    add_details(sample, layout)
    return layout


def relation_in(name: str) -> str | None:
    """Neo4j's import takes the type of a file's edges from the command line, and the file is usually named for it."""
    words = words_of(name)
    is_verb = len(words) == 1 and words[0] in _VERBS
    return " ".join(words) if is_verb or (len(words) == 2 and words[1] in PARTICLES) else None


def add_details(sample: Sample, layout: Edges) -> None:
    layout.negated, description = sample.find(*_NEGATIONS), sample.find("description")
    layout.description = None if description is None or sample.is_excluded(description) else description
    taken = [layout.predicate, layout.predicate_name, layout.graph, layout.direction, layout.negated]
    taken += [
        layout.description,
        *(at for end in (layout.subject, layout.object) for at in (end.at, end.name, end.noun)),
    ]
    details = [_detail(sample, at, layout) for at in range(len(sample.headings)) if at not in taken]
    layout.details = sorted(details, key=_weight)
    layout.axioms = {iri: words for iri, words in _AXIOMS.items() if not sample.is_named_by_filter(iri)}


def _weight(column: Column) -> tuple[bool, bool]:
    """What limits an edge must be among the details that its sentence has room for."""
    return role_of(column.predicate) is None and column.predicate != "at time", _LIMITING.search(
        column.predicate
    ) is None


def _detail(sample: Sample, at: int, layout: Edges) -> Column:
    heading, values = sample.headings[at], sample.values[at]
    word = heading.word
    is_biolink = any(value.startswith("biolink:") for each in sample.values for value in each[:1])
    is_internal = (
        heading.role == ID
        or word in ("id", "key", "edgeid", "index", "unnamed0")
        or word == singular(bare(sample.table.name)) + "id"
        or not sample.table.header[at]
        or (is_biolink and word in ("category", "relation", "type"))
        or (layout.description is not None and layout.predicate is None and word in ("weight", "createdat", "order"))
    )
    is_source = word in _CITING and sum("://" in value for value in values) * 2 > len(values)
    column = sample.column(at, "internal" if is_internal else "source" if is_source else None)
    if is_unsaid(column.predicate):
        return column
    is_time = column.kind in DATES or sum(_YEAR.search(value) is not None for value in values) * 2 >= len(values)
    bounds = set(words_of(heading.name)) - {"date", "year", "time", "at", "on", "of", "valid", "effective"}
    if is_time and len(bounds) == 1 and bounds <= _STARTS | _ENDS:
        column.predicate = sample.predicate(at, "start date" if bounds <= _STARTS else "end date")
        column.is_withheld_end = bounds <= _ENDS and sample.is_excluded(at) and role_of(heading.name) is None
    elif is_time and word in ("year", "date", "timestamp"):
        column.predicate = sample.predicate(at, "at time")
    elif word == "weight" and len(values) > 2 and set(values) <= {"1", "1.0"} and not sample.is_filtered(at):
        column.is_default = True
    elif word in _LEADS and not sample.is_worded(word) and (column.kind is Kind.TEXT or word in _CITING):
        column.predicate = sample.predicate(at, _LEADS[word])
    elif word in _RESERVED:
        column.predicate = sample.predicate(at, f"link {word}")
    return column


def _end(sample: Sample, at: int, stem: str) -> End:
    heading = sample.headings[at]
    end = End(at=at)
    if heading.role:
        own = heading.space or sample.table.scope
        end.space = space_named(own) if own else ""
    elif stem:
        end.name = _other(sample, at, stem + "label", stem + "name")
        end.noun = _other(sample, at, stem + "type", stem + "category", stem + "class")
    return end


def _other(sample: Sample, taken: int, *words: str) -> int | None:
    at = sample.find(*words)
    return None if at is None or at == taken or sample.is_excluded(at) else at
