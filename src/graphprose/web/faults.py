"""Errors as responses, all of one shape."""

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from graphprose.errors import GraphproseError, InputError, NotFound
from graphprose.spelling import as_fields
from graphprose.web.answers import Fault
from graphprose.web.settings import Refusal


def fault_of(error: InputError) -> Fault:
    return Fault(
        as_fields(error.cause), error.source, error.line, error.column, error.remedy and as_fields(error.remedy)
    )


def fault_response(error: Exception) -> Response:
    headers = None
    match error:
        case InputError():
            status, fault = 404 if isinstance(error, NotFound) else 422, fault_of(error)
        case Refusal():
            status, fault = error.status, Fault(error.cause, remedy=error.remedy)
            headers = {"Retry-After": "1"} if status == 429 else None
        case HTTPException():
            remedy = "See /openapi.json for the routes."
            status, fault, headers = error.status_code, Fault(error.detail, remedy=remedy), dict(error.headers or {})
        case GraphproseError():
            status, fault = 422, Fault(error.message(as_fields))
        case _:
            raise error
    return Response(msgspec.json.encode(fault), status, headers, "application/json")
