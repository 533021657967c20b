"""The routes for the graph that the server was started with."""

from collections.abc import Callable
from functools import partial

import msgspec
from anyio import to_thread
from starlette.requests import Request
from starlette.responses import Response

from graphprose.api.browse import Index
from graphprose.web.bodies import ClassesQuery, EntityQuery, IncomingQuery, SearchQuery, queried
from graphprose.web.lanes import Lane
from graphprose.web.settings import Refusal


class Browsing:
    """The index is in the server's own process. Its work is bounded, so threads will do."""

    def __init__(self, graph: Index | None) -> None:
        self._graph = graph
        self._ready = {None: graph, graph.lang: graph} if graph else {}
        self._asking, self._indexing = Lane(2, 1024), Lane(1, 64)

    async def search(self, request: Request) -> Response:
        """Things by name, ID or the words of their text, typos forgiven. With no `q`, a list of them."""
        query = queried(request.query_params.multi_items(), SearchQuery)
        index = await self._index(query.lang)
        return await self._answer(
            partial(index.search, query.q, type=query.type, limit=query.limit, offset=query.offset)
        )

    async def entity(self, request: Request) -> Response:
        """The page of one thing: its text with the facts behind it, and what points at it."""
        query = queried(request.query_params.multi_items(), EntityQuery)
        index = await self._index(query.lang)
        return await self._answer(lambda: index.entity(query.id).to_record())

    async def incoming(self, request: Request) -> Response:
        """More of the links that a page has under one `relation`."""
        query = queried(request.query_params.multi_items(), IncomingQuery)
        index = await self._index(query.lang)
        return await self._answer(
            partial(index.incoming, query.id, query.relation, limit=query.limit, offset=query.offset)
        )

    async def classes(self, request: Request) -> Response:
        """The classes that things have, the largest first."""
        query = queried(request.query_params.multi_items(), ClassesQuery)
        index = await self._index(query.lang)
        return await self._answer(lambda: {"classes": index.classes(limit=query.limit, offset=query.offset)})

    async def _index(self, lang: str | None) -> Index:
        if self._graph is None:
            raise Refusal(409, "this server has no graph to browse", "Start it as: graphprose serve FILE...")
        if lang in self._ready:
            return self._ready[lang]
        async with self._indexing.turn():
            index = await to_thread.run_sync(self._graph.in_language, lang or "", abandon_on_cancel=True)
        return self._ready.setdefault(index.lang, index)

    async def _answer(self, ask: Callable[[], object]) -> Response:
        async with self._asking.turn():
            content = await to_thread.run_sync(lambda: msgspec.json.encode(ask()))
        return Response(content, media_type="application/json")
