"""What a response holds, for the OpenAPI schema. The library's `to_record` methods make the records themselves."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from graphprose.browsing.results import Class, Links

Span = Annotated[list[int], Meta(min_length=2, max_length=2, description="Start and end in the text, in code points.")]
Triple = Annotated[list[str], Meta(min_length=3, max_length=3)]


class Fact(Struct, kw_only=True):
    subject: str
    predicate: str
    object: str
    datatype: str = ""
    language: str = ""
    literal: bool = False
    may_have_ended: bool = False
    place: int | None = None
    graph: str = ""
    qualifiers: list[dict[str, Any]] = []


class SaidFact(Fact, kw_only=True):
    span: Span


class SkippedFact(Fact, kw_only=True):
    reason: str


class Rejection(Struct):
    """A text that the model wrote in place of the grammar's `draft`, and why the guard refused it."""

    draft: str
    text: str
    reasons: list[str]


class NamedThing(Struct):
    """Words that name the thing `id`."""

    id: str
    span: Span


class Paragraph(Struct, kw_only=True):
    """As `graphprose say --format jsonl` writes it. The neural engine adds `rejected`."""

    id: str
    chunk: int | None = None
    text: str
    engine: Literal["grammar", "neural", "mixed"]
    facts: list[SaidFact]
    skipped: list[SkippedFact]
    breaks: list[int] = []
    names: dict[str, str] = {}
    context: dict[str, Any] = {}
    links: list[NamedThing] = []
    other_names: dict[str, str] = {}
    rejected: list[Rejection] = []
    warnings: list[str] = []


class Unsaid(Struct):
    """How much of the input is in no record."""

    bad_statements: int = 0
    only_names: int = 0
    lexemes: int = 0


class Paragraphs(Struct):
    records: list[Paragraph]
    warnings: list[str]
    unsaid: Unsaid


class Entity(Struct):
    """`things` are the terms in the records that have pages, and `class_names` those that are classes."""

    id: str
    name: str
    classes: list[str]
    records: list[Paragraph]
    incoming: list[Links]
    things: list[str]
    class_names: dict[str, str]


class Classes(Struct):
    classes: list[Class]


class Branch(Struct):
    """A condition in words, or a heading over more of them."""

    text: str
    children: "list[Branch]"


class Explanation(Struct):
    """As `graphprose explain --format jsonl` writes it, with the rule's `tree` in words."""

    id: str
    text: str
    engine: str
    warnings: list[str]
    lang: str
    tree: Branch | None
    spec: str | None = None
    rule: dict[str, Any] | None = None


class Explanations(Struct):
    records: list[Explanation]
    warnings: list[str]
    errors: "list[Fault]" = []


class Verdict(Struct):
    """As `graphprose check --format jsonl` writes it, with the `triples` that `fact_spans` are of."""

    id: str
    faithful: bool | None
    coverage: float
    missing: list[Triple | str]
    unsupported: list[str]
    unsupported_spans: list[Span]
    problems: list[str] = []
    triples: list[Triple] = []
    fact_spans: list[Span | None] = []
    unplaced: list[str] = []
    unplaced_spans: list[Span] = []
    names: dict[str, str] = {}


class Graph(Struct):
    """The graph to browse: how many things have a page, and the language that it was indexed in first."""

    things: int
    lang: str


class Health(Struct):
    """`unavailable` says why `neural` or `deep` cannot be asked for, if either cannot."""

    status: Literal["ok"]
    version: str
    unavailable: dict[str, str]
    max_body: int
    languages: Annotated[dict[str, dict[str, str]], Meta(description="For `facts` and `rules`, the names by code.")]
    graph: Graph | None


class Fault(Struct, omit_defaults=True):
    """What is wrong, where, and what to do about it."""

    error: str
    source: str | None = None
    line: int | None = None
    column: int | None = None
    remedy: str | None = None
