"""The OpenAPI schema of bodies that msgspec, and not FastAPI, reads and writes."""

from typing import Any

import msgspec

from graphprose.web.answers import Fault
from graphprose.web.bodies import MEDIA_TYPES, OUTPUT_TYPES, SayRequest

_REFERENCE = "#/components/schemas/{name}"
_OF_A_QUERY = {
    404: "The graph has no such ID or class.",
    409: "The server was started with no graph.",
}
_FAULTS = {
    400: "The body is not UTF-8, or not JSON.",
    403: "The request names another host, or comes from another site's page.",
    408: "The body did not arrive in time.",
    409: "The request needs a model that the server does not have.",
    413: "The body, or the work that it asks for, is past a limit.",
    422: "The input has a fault.",
    424: "The Wikibase did not answer in time.",
    429: "Too many requests are waiting.",
}


class Schema:
    def __init__(self) -> None:
        self.components: dict[str, Any] = {}

    def operation(self, request: type | None, *answers: type, example: object = None) -> dict[str, Any]:
        """The arguments that describe a route to FastAPI."""
        responses = {200: {"description": "Done.", "content": self._json(*answers)}}
        responses |= {
            status: {"description": meaning, "content": self._json(Fault)}
            for status, meaning in _FAULTS.items()
            if request or status == 403
        }
        if request is None:
            return {"responses": responses}
        content = self._json(request)
        content["application/json"]["example"] = example
        if request is SayRequest:
            files: dict[str, Any] = {media_type: {"schema": {}} for media_type in OUTPUT_TYPES.values()}
            responses[200]["content"] = self._json(*answers) | files
            content |= {media_type: {"schema": {"type": "string"}} for media_type in MEDIA_TYPES}
        return {"responses": responses, "openapi_extra": {"requestBody": {"required": True, "content": content}}}

    def query(self, shape: type, answer: type) -> dict[str, Any]:
        """The same for a route that takes a query string."""
        [fields] = msgspec.json.schema_components([shape])[1].values()
        parameters = [
            {"name": name, "in": "query", "required": name in fields["required"], "schema": _without_null(schema)}
            for name, schema in fields["properties"].items()
        ]
        faults = {status: _FAULTS[status] for status in (403, 422, 429)} | _OF_A_QUERY
        responses = {
            status: {"description": meaning, "content": self._json(Fault)} for status, meaning in faults.items()
        }
        responses[200] = {"description": "Done.", "content": self._json(answer)}
        return {"responses": responses, "openapi_extra": {"parameters": parameters}}

    def _json(self, *shapes: type) -> dict[str, Any]:
        references, components = msgspec.json.schema_components(shapes, ref_template=_REFERENCE)
        self.components |= components
        return {"application/json": {"schema": {"anyOf": list(references)} if len(shapes) > 1 else references[0]}}


def _without_null(schema: dict[str, Any]) -> dict[str, Any]:
    """A query string has no way to write null."""
    return next((each for each in schema.get("anyOf", ()) if each["type"] != "null"), schema)
