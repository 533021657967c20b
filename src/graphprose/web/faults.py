"""Errors as responses, all of one shape."""

import re

import msgspec
from starlette.exceptions import HTTPException
from starlette.responses import Response

from graphprose.errors import InputError
from graphprose.web.answers import Fault
from graphprose.web.settings import Refusal

# The library's messages name the command's options.
_FIELDS = {
    "--from": "`format`",
    "--entity": "`entities`:",
    "--graph": "`graphs`:",
    "--exclude": "`exclude`:",
    "--engine": "`engine`",
    "--lang": "`lang`",
    "--skip-bad": "`skip_bad`",
    "--context": "`graphprose serve` the option --context",
}
_OPTION = re.compile(rf"(?<!\S)(?:{'|'.join(_FIELDS)})\b")


def fault_response(error: Exception) -> Response:
    headers = None
    match error:
        case InputError():
            remedy = error.remedy and _in_fields(error.remedy)
            status, fault = 422, Fault(_in_fields(error.cause), error.source, error.line, error.column, remedy)
        case Refusal():
            status, fault = error.status, Fault(error.cause, remedy=error.remedy)
            headers = {"Retry-After": "1"} if status == 429 else None
        case HTTPException():
            remedy = "See /openapi.json for the routes."
            status, fault, headers = error.status_code, Fault(error.detail, remedy=remedy), dict(error.headers or {})
        case _:
            status, fault = 422, Fault(_in_fields(str(error)))
    return Response(msgspec.json.encode(fault), status, headers, "application/json")


def _in_fields(message: str) -> str:
    return _OPTION.sub(lambda option: _FIELDS[option[0]], message, count=1)
