"""The layout of a table with a row for each edge: what each of its other columns adds to one."""

from graphprose.readers.graph.periods import role_of
from graphprose.readers.tables.ends import Ends, is_direction
from graphprose.readers.tables.headings import is_unsaid, words_of
from graphprose.readers.tables.layout import Column, Edges, End
from graphprose.readers.tables.sample import Sample
from graphprose.readers.tables.table import FROM, ID, UNDIRECTED
from graphprose.readers.tables.things import space_named
from graphprose.readers.tables.values import DATES, FALSE, NUMBERS, TRUE

LINKED = "linked to"
"""The predicate of an edge that has none. It claims no direction."""

_NEGATIONS = ("negated", "isnegated", "negation", "predicatemodifier", "not", "isnegative")
_VERBS = frozenset(["knows", "follows", "likes", "cites", "owns", "manages", "directed", "wrote", "contains", "uses"])
_PARTICLES = frozenset(["in", "for", "to", "at", "with", "by", "of", "on"])
_STARTS = ("start", "from", "begin", "begindate", "fromdate", "datefrom", "started", "fromyear", "yearfrom")
_ENDS = ("end", "to", "todate", "dateto", "ended", "toyear", "yearto", "left", "expires", "expirydate", "finishdate")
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
    directions = (at for at, values in enumerate(sample.values) if is_direction(values))
    layout.direction = next(iter(sample.with_role(UNDIRECTED)), next(directions, None))
    add_details(sample, layout)
    return layout


def relation_in(name: str) -> str | None:
    """Neo4j's import takes the type of a file's edges from the command line, and the file is usually named for it."""
    words = words_of(name)
    is_verb = len(words) == 1 and words[0] in _VERBS
    return " ".join(words) if is_verb or (len(words) == 2 and words[1] in _PARTICLES) else None


def add_details(sample: Sample, layout: Edges) -> None:
    negated, description = sample.find(*_NEGATIONS), sample.find("description")
    answers = TRUE | FALSE | {"not"}
    if negated is not None and all(value.lower() in answers for value in sample.values[negated]):
        layout.negated = negated
    layout.description = None if description is None or sample.is_excluded(description) else description
    taken = [layout.predicate, layout.predicate_name, layout.graph, layout.direction, layout.negated]
    taken += [
        layout.description,
        *(at for end in (layout.subject, layout.object) for at in (end.at, end.name, end.noun)),
    ]
    details = [_detail(sample, at, layout) for at in range(len(sample.headings)) if at not in taken]
    layout.details = sorted(
        details, key=lambda column: (role_of(column.predicate) is None, "qualifier" not in column.predicate)
    )


def _detail(sample: Sample, at: int, layout: Edges) -> Column:
    heading, values = sample.headings[at], sample.values[at]
    word = heading.word
    is_biolink = any(value.startswith("biolink:") for each in sample.values for value in each[:1])
    is_internal = (
        heading.role == ID
        or word in ("id", "key", "edgeid", "index", "unnamed0")
        or not sample.table.header[at]
        or (is_biolink and word in ("category", "relation", "type"))
        or (layout.description is not None and layout.predicate is None and word in ("weight", "createdat", "order"))
    )
    column = sample.column(at, "internal" if is_internal else None)
    is_time = column.kind in DATES or (
        column.kind in NUMBERS and all(len(value.removesuffix(".0")) == 4 for value in values)
    )
    if is_unsaid(column.predicate):
        return column
    if is_time and word in _STARTS + _ENDS:
        column.predicate = sample.predicate(at, "start date" if word in _STARTS else "end date")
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
