"""T-REx, and three data sets like it: REBEL, FewRel and TekGen. Each is read as a stream of documents."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

import ijson
import msgspec
from ftfy import fix_encoding
from msgspec import Struct

from graphprose.errors import InputError
from graphprose.lang import language
from graphprose.readers.faults import Faults
from graphprose.readers.jsonl import decode_lines
from graphprose.readers.source import Source
from graphprose.training.trex.document import DATE, Document, Mention, Relation
from graphprose.wikidata.ids import parse_id

_BOUNDARIES = language().boundaries
Record = TypeVar("Record")
_REMEDY = "Give T-REx or REBEL documents, FewRel's JSON or TekGen's JSON Lines."
_NO_SPACE_BEFORE = re.compile(r"[,.;:!?%)\]”/–-]|['’]s?|n['’]t")
_NO_SPACE_AFTER = re.compile(r"[(\[“$£/–-]")
_FARTHEST_SLIP = 20


class _Linked(Struct):
    uri: str | None = None
    boundaries: tuple[int, int] | None = None
    surfaceform: str | None = None
    annotator: str | None = None


class _Triple(Struct):
    subject: _Linked
    predicate: _Linked
    object: _Linked


class _Abstract(Struct):
    text: str
    entities: list[_Linked]
    docid: str | int = ""
    uri: str | None = None
    title: str = ""
    triples: list[_Triple] = []
    sentences_boundaries: list[tuple[int, int]] | None = None


class _Instance(Struct):
    tokens: list[str]
    h: tuple[str, str, list[list[int]]]
    t: tuple[str, str, list[list[int]]]


class _Row(Struct):
    sent: str
    sub: str
    rel: str
    obj: str | None
    sub_label: str
    rel_label: str
    obj_label: str


class Reader:
    """`counts` gets what was repaired, and what could not be."""

    def __init__(self, counts: Counter[str], faults: Faults) -> None:
        self._counts, self._faults = counts, faults

    def documents(self, source: Source) -> Iterator[Document]:
        head = source.head().lstrip()
        if head.startswith(b"["):
            records = self._streamed(source, lambda stream: ijson.items(stream, "item", use_float=True))
            yield from map(self._abstract, self._shaped(records, _Abstract, source))
        elif re.match(rb'\{\s*"P\d+"\s*:', head):
            for name, rows in self._streamed(source, lambda stream: ijson.kvitems(stream, "", use_float=True)):
                yield from self._fewrel(name, rows, source)
        elif b'"sent"' in head.partition(b"\n")[0]:
            yield from (self._tekgen(row) for _, row in decode_lines(source, _Row, _REMEDY, self._faults))
        else:
            yield from (self._abstract(each) for _, each in decode_lines(source, _Abstract, _REMEDY, self._faults))

    def _streamed(self, source: Source, parse: Any) -> Iterator[Any]:
        with source.open() as stream:
            try:
                yield from parse(stream)
            except ijson.JSONError as error:
                raise InputError(
                    f"this is not JSON: {str(error).splitlines()[0]}", source.name, remedy=_REMEDY
                ) from error

    def _shaped(self, records: Any, shape: type[Record], source: Source) -> Iterator[Record]:
        for number, record in enumerate(records, 1):
            try:
                shaped = msgspec.convert(record, shape)
            except msgspec.ValidationError as error:
                self._faults.report(InputError(f"record {number}: {error}", source.name, remedy=_REMEDY))
            else:
                yield shaped

    def _abstract(self, given: _Abstract) -> Document:
        mentions = [found for each in given.entities if (found := _mention(each, given.text, self._counts))]
        topic = parse_id(given.uri or "")
        labels, relations = {topic: given.title} if topic and given.title else {}, []
        # T-REx proper has sentence boundaries, and links its properties in the text as it does its items.
        for triple in given.triples if given.sentences_boundaries is None else ():
            subject, value = (_mention(end, given.text, Counter()) for end in (triple.subject, triple.object))
            if (name := parse_id(triple.predicate.uri or "")) and subject and value:
                relations.append(Relation(name, (subject, value)))
                labels |= {name: triple.predicate.surfaceform} if triple.predicate.surfaceform else {}
        return Document(
            id=topic or str(given.docid) or given.text,
            title=given.title,
            text=given.text,
            sentences=given.sentences_boundaries or _BOUNDARIES.sentences(given.text, [each[:2] for each in mentions]),
            mentions=mentions,
            relations=relations,
            labels=labels,
        )

    def _fewrel(self, name: str, rows: Any, source: Source) -> Iterator[Document]:
        if not isinstance(rows, list):
            raise InputError(f"{name} has no list of sentences", source.name, remedy=_REMEDY)
        if rows and isinstance(rows[0], str):
            # This is pid2name.json, which lies beside the sentences.
            yield Document(labels={name: rows[0]})
            return
        for row in self._shaped(rows, _Instance, source):
            text, spans = _joined(row.tokens)
            runs = [(run, entity) for _, entity, places in (row.h, row.t) for run in places[:1] if run]
            inside = [(run, entity) for run, entity in runs if 0 <= run[0] <= run[-1] < len(spans)]
            self._counts["links not found in the text"] += 2 - len(inside)
            mentions = [Mention(spans[run[0]][0], spans[run[-1]][1], entity) for run, entity in inside]
            yield _lone_sentence(row.h[1], text, name, mentions, {})

    def _tekgen(self, row: _Row) -> Document:
        text, subject, value = (
            " ".join(fix_encoding(each).split()) for each in (row.sent, row.sub_label, row.obj_label)
        )
        self._counts["garbled sentences repaired"] += text != " ".join(row.sent.split())
        # A date has no ID, and a year alone is given as its 1 January.
        forms = [value] if row.obj else [value.lstrip("0"), *re.findall(r"\d{4}$", value)]
        found = [_find(text, [subject], row.sub), _find(text, forms, row.obj or DATE)]
        self._counts["links not found in the text"] += found.count(None)
        labels = {row.sub: subject, row.rel: row.rel_label} | ({row.obj: value} if row.obj else {})
        return _lone_sentence(row.sub, text, row.rel, list(filter(None, found)), labels)


def _mention(given: _Linked, text: str, counts: Counter[str]) -> Mention | None:
    uri = given.uri or ""
    entity = DATE if uri.endswith(DATE) else parse_id(uri)
    if not entity:
        counts["links to a number or to nothing"] += 1
        return None
    if given.boundaries:
        start, words = given.boundaries[0], given.surfaceform or text[slice(*given.boundaries)]
        slips = (
            sorted(range(-_FARTHEST_SLIP, _FARTHEST_SLIP + 1), key=abs) if not text.startswith(words, start) else [0]
        )
        for slip in slips:
            if words.strip() and start + slip >= 0 and text.startswith(words, start + slip):
                counts["offsets repaired"] += bool(slip)
                return Mention(start + slip, start + slip + len(words), entity, given.annotator == "Simple_Coreference")
    counts["links not found in the text"] += 1
    return None


def _find(text: str, forms: list[str], entity: str) -> Mention | None:
    matches = (re.search(rf"(?<!\w){re.escape(form)}(?!\w)", text, re.IGNORECASE) for form in forms if form)
    return next((Mention(*found.span(), entity) for found in matches if found), None)


def _lone_sentence(topic: str, text: str, relation: str, mentions: list[Mention], labels: dict[str, str]) -> Document:
    """A sentence without its document. It most likely came from its subject's article, so that stands in."""
    relations = [Relation(relation, (mentions[0], mentions[1]))] if len(mentions) == 2 else []
    return Document(
        id=topic, text=text, sentences=[(0, len(text))], mentions=mentions, relations=relations, labels=labels
    )


def _joined(tokens: list[str]) -> tuple[str, list[tuple[int, int]]]:
    """Tokens spaced as a person would type them, and where each one is."""
    text, spans, glued, quoting = "", [], True, False
    for token in map(str.strip, tokens):
        quoting ^= token == '"'
        closes = _NO_SPACE_BEFORE.fullmatch(token) or (token == '"' and not quoting)
        text += "" if glued or closes or not token else " "
        spans.append((len(text), len(text) + len(token)))
        text += token
        glued = bool(_NO_SPACE_AFTER.fullmatch(token)) or (token == '"' and quoting) if token else glued
    return text, spans
