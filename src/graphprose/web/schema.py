"""The OpenAPI schema of bodies that msgspec, and not FastAPI, reads and writes."""

from typing import Any

import msgspec

from graphprose.web.answers import Fault
from graphprose.web.bodies import MEDIA_TYPES, SayRequest

_REFERENCE = "#/components/schemas/{name}"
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
            content |= {media_type: {"schema": {"type": "string"}} for media_type in MEDIA_TYPES}
        return {"responses": responses, "openapi_extra": {"requestBody": {"required": True, "content": content}}}

    def _json(self, *shapes: type) -> dict[str, Any]:
        references, components = msgspec.json.schema_components(shapes, ref_template=_REFERENCE)
        self.components |= components
        return {"application/json": {"schema": {"anyOf": list(references)} if len(shapes) > 1 else references[0]}}
