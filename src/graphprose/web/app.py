"""The routes of the API, and the page beside them."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import anyio
import msgspec
from anyio import to_thread
from fastapi import FastAPI, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import graphprose
from graphprose.api.browse import Index
from graphprose.api.languages import fact_languages, rule_languages
from graphprose.browsing.results import Hits, Links
from graphprose.checking import Verdict
from graphprose.errors import GraphproseError
from graphprose.web import answers, bodies, jobs
from graphprose.web.bodies import OUTPUT_TYPES, Body, CheckRequest, ExplainRequest, SayRequest, SequenceRequest, decoded
from graphprose.web.browsing import Browsing
from graphprose.web.faults import fault_response
from graphprose.web.lanes import Lane, Lanes
from graphprose.web.models import Models
from graphprose.web.origins import OriginGuard, allowed_origins
from graphprose.web.schema import Schema
from graphprose.web.settings import Refusal, Settings, too_much
from graphprose.wikidata.ids import parse_id

_PAGE = Path(__file__).with_name("page")
_TRIPLES = [["Ada_Lovelace", "birthPlace", "London"], ["Ada_Lovelace", "birthDate", "1815-12-10"]]


class _Service:
    def __init__(self, settings: Settings, graph: Index | None) -> None:
        self._languages = {"facts": fact_languages(), "rules": rule_languages()}
        self._graph = answers.Graph(len(graph), graph.lang) if graph else None
        self._settings, self._lanes, self._models = settings, Lanes(settings), Models(settings)
        # The operator's mistakes should stop the start, and not show in answers.
        jobs.load(settings)
        if settings.model:
            _ = self._models.trained.engine

    @asynccontextmanager
    async def running(self, _app: FastAPI) -> AsyncIterator[None]:
        await self._lanes.warm_up()
        yield

    async def say(self, request: Request) -> Response:
        """Facts to text: one paragraph for a record's triples, or one for each subject or entry of a document."""
        body, lane = await self._read(request, SayRequest)
        setup = jobs.setup_for(self._settings, body)
        if setup.wording.is_neural:
            read = await self._lanes.work(lane, jobs.read_facts, body)
            write = partial(self._models.say, read.descriptions, body.as_of)
            content = await self._by_model(lambda: jobs.said(body, write(), setup, read))
        else:
            content = await self._lanes.work(lane, jobs.say, body)
        return Response(content, media_type=OUTPUT_TYPES[body.output]) if body.output else _json(content)

    async def sequence(self, request: Request) -> Response:
        """One sentence from a run of IDs or labels. IDs are looked up in the Wikibase that the server was given."""
        body, lane = await self._read(request, SequenceRequest)
        if not self._settings.offline and any(map(parse_id, jobs.terms_of(body))):
            lane = self._lanes.network
        if not jobs.setup_for(self._settings, body).wording.is_neural:
            return _json(await self._lanes.work(lane, jobs.sequence, body))
        run = await self._lanes.work(lane, jobs.read_run, body)
        return _json(await self._by_model(lambda: msgspec.json.encode(self._models.sequence(run, body.as_of))))

    async def explain(self, request: Request) -> Response:
        """A LIMES or Silk link specification in English, German, Spanish or French."""
        body, lane = await self._read(request, ExplainRequest)
        return _json(await self._lanes.work(lane, jobs.explain, body))

    async def check(self, request: Request) -> Response:
        """Does a text say its facts, or its link rule, and nothing else?"""
        body, lane = await self._read(request, CheckRequest)
        if not body.deep:
            return _json(await self._lanes.work(lane, jobs.check, body))
        verdict = await self._lanes.work(lane, jobs.verdict_on, body)
        if isinstance(verdict, Verdict):
            async with self._lanes.model.turn():
                verdict = await to_thread.run_sync(self._models.review, verdict)
        return _json(jobs.checked(verdict))

    async def health(self) -> Response:
        """Whether the server is up, and what it cannot do."""
        lacks = {"neural": self._models.trained.lack(), "deep": self._models.trained.lack(deep=True)}
        unavailable = {name: lack for name, lack in lacks.items() if lack}
        health = answers.Health(
            "ok", graphprose.__version__, unavailable, self._settings.max_body, self._languages, self._graph
        )
        return _json(msgspec.json.encode(health))

    async def _by_model(self, write: Callable[[], bytes]) -> bytes:
        async with self._lanes.model.turn():
            return await to_thread.run_sync(write)

    async def _read(self, request: Request, shape: type[Body]) -> tuple[Body, Lane]:
        if request.url.query:
            # An option that was passed over in silence, such as `exclude`, would publish what it was to hide.
            remedy = "Put the options in a JSON body, with any file as its `document`."
            raise Refusal(400, "this route takes no query string", remedy)
        most, content = self._settings.max_body, bytearray()
        too_large = too_much(f"the body is larger than the limit of {most:,} bytes")
        if int(request.headers.get("content-length", 0)) > most:
            raise too_large
        try:
            with anyio.fail_after(self._settings.time_limit):
                async for chunk in request.stream():
                    content += chunk
                    if len(content) > most:
                        raise too_large
        except (TimeoutError, ClientDisconnect):
            raise Refusal(408, "the body did not all arrive in time", "Send it again.") from None
        media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        return decoded(bytes(content), media_type, shape), self._lanes.for_body(len(content))


def _json(content: bytes) -> Response:
    return Response(content, media_type="application/json")


async def _page() -> Response:
    return FileResponse(_PAGE / "index.html")


async def _on_fault(_request: Request, error: Exception) -> Response:
    return fault_response(error)


def create_app(settings: Settings | None = None, graph: Index | None = None) -> FastAPI:
    """The server as an ASGI application. `graph` is what `graphprose.browse` gives."""
    settings = settings or Settings()
    service = _Service(settings, graph)
    app = FastAPI(
        title="graphprose",
        summary=graphprose.__doc__,
        version=graphprose.__version__,
        lifespan=service.running,
        exception_handlers=dict.fromkeys((GraphproseError, HTTPException), _on_fault),
        generate_unique_id_function=lambda route: route.name,
        # FastAPI's pages for the schema load their scripts from a CDN.
        docs_url=None,
        redoc_url=None,
    )
    app.add_api_route("/", _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/page", StaticFiles(directory=_PAGE))
    _add_api(app, service, Browsing(graph))
    if origins := allowed_origins(settings):
        app.add_middleware(CORSMiddleware, allow_origins=origins, allow_methods=["GET", "POST"])
    app.add_middleware(OriginGuard, settings=settings)
    return app


def _add_api(app: FastAPI, service: _Service, browsing: Browsing) -> None:
    schema = Schema()

    def post(route: Callable[..., Any], *shapes: type, **example: object) -> None:
        app.post(f"/api/{route.__name__}", **schema.operation(*shapes, example=example))(route)

    post(service.say, SayRequest, answers.Paragraph, answers.Paragraphs, triples=_TRIPLES)
    post(service.sequence, SequenceRequest, answers.Paragraph, terms=["Earth", "highest point", "Mount Everest"])
    post(service.explain, ExplainRequest, answers.Explanation, answers.Explanations, spec="trigrams(x.name,y.name)|0.8")
    post(service.check, CheckRequest, answers.Verdict, triples=_TRIPLES, text="Ada Lovelace was born in Paris.")
    app.get("/api/search", **schema.query(bodies.SearchQuery, Hits))(browsing.search)
    app.get("/api/entity", **schema.query(bodies.EntityQuery, answers.Entity))(browsing.entity)
    app.get("/api/incoming", **schema.query(bodies.IncomingQuery, Links))(browsing.incoming)
    app.get("/api/classes", **schema.query(bodies.ClassesQuery, answers.Classes))(browsing.classes)
    app.get("/health", **schema.operation(None, answers.Health))(service.health)
    described = app.openapi() | {"components": {"schemas": schema.components}}
    app.openapi = lambda: described  # type: ignore[method-assign]
