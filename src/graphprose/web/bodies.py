"""What a request may hold. The docstrings and descriptions are those of the OpenAPI schema."""

import codecs
from datetime import date
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from graphprose.errors import InputError
from graphprose.readers.registry import format_names
from graphprose.web.settings import Refusal

Body = TypeVar("Body", bound=Struct)

MEDIA_TYPES = {
    "text/turtle": "turtle",
    "text/n3": "n3",
    "text/csv": "csv",
    "text/tab-separated-values": "tsv",
    "application/trig": "trig",
    "application/n-triples": "ntriples",
    "application/n-quads": "nquads",
    "application/rdf+xml": "rdfxml",
    "application/ld+json": "jsonld",
    "application/x-ndjson": "jsonl",
}
"""Documents that `say` takes as they are, with no JSON around them."""
OUTPUT_TYPES = {"text": "text/plain", "jsonl": "application/x-ndjson", "html": "text/html"}

# A raw term keeps a number's spelling, where a decoded one would turn 1.50 into 1.5.
Term = Annotated[Raw, Meta(extra_json_schema={"type": ["string", "number", "boolean"]})]
Object = Annotated[Raw, Meta(extra_json_schema={"type": ["string", "number", "boolean", "null"]})]
Triples = Annotated[list[tuple[Term, Term, Object]], Meta(description="Each is [subject, predicate, object].")]
Document = Annotated[str, Meta(description="The content of a file. It is never taken for a path or a URL.")]
Format = Annotated[str, Meta(description=f"One of {format_names()}. By default, as `name` or the content shows.")]
Name = Annotated[str, Meta(max_length=255, description="What errors call the document. Its suffix tells the format.")]
Id = Annotated[str, Meta(max_length=2000)] | int
Names = Annotated[list[str], Meta(max_length=1000)]
Count = Annotated[int, Meta(ge=1, le=10**9)]
Engine = Literal["grammar", "neural"]
AsOf = Annotated[date, Meta(description="The day that tenses are told from. Today by default.")]
Lang = Annotated[str, Meta(max_length=35)]
Limit = Annotated[int, Meta(ge=1, le=100)]
Offset = Annotated[int, Meta(ge=0, le=10**9)]
Words = Annotated[str, Meta(max_length=4000)]


class File(Struct, forbid_unknown_fields=True):
    """A file as it is on disk, in any encoding or compression that the command reads."""

    name: Name
    content: Annotated[bytes, Meta(description="In Base64.")]
    role: Literal["input", "labels", "schema", "context", "lexicon"] = "input"


Files = Annotated[list[File], Meta(max_length=200, description="Those that are input make one graph with `document`.")]


class SayRequest(Struct, kw_only=True, forbid_unknown_fields=True):
    """Either `triples`, which give one record, or a `document` or `files`, which give `records`."""

    id: Id = "1"
    triples: Triples | None = None
    document: Document | None = None
    files: Files = []
    format: Format | None = None
    name: Name = "document"
    output: Annotated[Literal["text", "jsonl", "html"], Meta(description="Answer with this file.")] | None = None
    aids: Annotated[bool, Meta(description="Add `links` and `other_names` to each record, for a page.")] = False
    engine: Engine = "grammar"
    lang: Lang = "en"
    as_of: AsOf | None = None
    entities: Names = []
    graphs: Names = []
    types: Names = []
    incoming: bool = False
    together: bool = False
    include: Names = []
    exclude: Names = []
    id_columns: Names = []
    name_columns: Names = []
    skip_bad: bool = False
    all: bool = False
    max_facts: Count | None = None
    max_chars: Count | None = None
    # A line of a corpus has these too, and they play no part here.
    text: str | None = None
    references: list[str] = []
    category: str | None = None

    def __post_init__(self) -> None:
        _require_one(self, "triples", "document")
        if self.engine != "grammar" and any(file.role == "lexicon" for file in self.files):
            raise ValueError("a lexicon in a request is for the grammar engine")
        if self.engine == "neural" and (self.all or self.max_facts or self.max_chars):
            raise ValueError("`all`, `max_facts` and `max_chars` are for the grammar engine")
        if self.max_chars and self.triples is not None:
            raise ValueError("`max_chars` gives several records, so it needs a `document`")


class SequenceRequest(Struct, kw_only=True, forbid_unknown_fields=True):
    """Thing, property, thing, ...: IDs, labels or dates, as a list or as one string."""

    id: Id = "1"
    terms: Annotated[list[str], Meta(max_length=1000)] | Annotated[str, Meta(max_length=10_000)]
    engine: Engine = "grammar"
    lang: Lang = "en"
    as_of: AsOf | None = None


class ExplainRequest(Struct, kw_only=True, forbid_unknown_fields=True):
    """Either the `spec` of one rule, which gives one record, or a `document` of any number, which gives `records`."""

    id: Id | None = None
    spec: Document | None = None
    document: Document | None = None
    files: Files = []
    name: Name = "document"
    lang: Lang = "en"
    style: Literal["auto", "prose", "list"] = "auto"
    summary: bool = False
    skip_bad: Annotated[bool, Meta(description="List the lines that cannot be read under `errors`, and go on.")] = False

    def __post_init__(self) -> None:
        _require_one(self, "spec", "document")


class CheckRequest(Struct, kw_only=True):
    """A `text` with its `triples`, a `document` or a link rule's `spec`; or a record that say or explain gave."""

    id: Id = "1"
    text: Annotated[str, Meta(max_length=100_000)]
    triples: Triples | None = None
    document: Document | None = None
    files: Files = []
    format: Format | None = None
    name: Name = "document"
    spec: Document | None = None
    rule: dict[str, Any] | None = None
    facts: list[dict[str, Any]] | None = None
    skipped: list[dict[str, Any]] = []
    names: dict[str, str] = {}
    context: dict[str, Any] = {}
    lang: Lang = "en"
    exact: bool = False
    deep: bool = False
    allow_missing: bool = False

    def __post_init__(self) -> None:
        _require_one(self, "triples", "document", "facts", "spec", "rule")


class _Query(Struct, kw_only=True, forbid_unknown_fields=True):
    lang: Lang | None = None


class SearchQuery(_Query, kw_only=True):
    q: Words = ""
    type: Words | None = None
    limit: Limit = 20
    offset: Offset = 0


class EntityQuery(_Query, kw_only=True):
    id: Words


class IncomingQuery(_Query, kw_only=True):
    id: Words
    relation: Words
    limit: Limit = 20
    offset: Offset = 0


class ClassesQuery(_Query, kw_only=True):
    limit: Limit = 100
    offset: Offset = 0


def queried(pairs: list[tuple[str, str]], shape: type[Body]) -> Body:
    try:
        if len(dict(pairs)) < len(pairs):
            raise msgspec.ValidationError("a parameter is given twice")
        return msgspec.convert(dict(pairs), shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(str(error), "query string", remedy="See /openapi.json for the parameters.") from error


def _require_one(body: SayRequest | ExplainRequest | CheckRequest, *fields: str) -> None:
    """Files of input count as a document, and may come beside one."""
    given = {field for field in fields if getattr(body, field) is not None}
    if len(given | {"document" for file in body.files if file.role == "input"}) != 1:
        raise ValueError(f"give exactly one of {', '.join(f'`{field}`' for field in fields)}")


def decoded(content: bytes, media_type: str, shape: type[Body]) -> Body:
    """Whatever is not a known kind of document is read as JSON, so that `curl -d` works with no header."""
    remedy = "See /openapi.json for what this request may hold."
    try:
        if shape is SayRequest and media_type in MEDIA_TYPES:
            return msgspec.convert({"document": content.decode(), "format": MEDIA_TYPES[media_type]}, shape)
        return msgspec.json.decode(content.removeprefix(codecs.BOM_UTF8), type=shape)
    except msgspec.ValidationError as error:
        raise InputError(str(error), "body", remedy=remedy) from error
    except UnicodeDecodeError as error:
        raise Refusal(400, f"the body is not UTF-8: {error}", "Send it as UTF-8.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(400, f"the body is not valid JSON: {error}", remedy) from error
