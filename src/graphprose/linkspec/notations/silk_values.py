r"""Silk's inputs: paths such as `?a\director/label[@lang = 'en']`, and the transforms around them."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from graphprose.linkspec.notations.markup import Element
from graphprose.linkspec.rule import Parameters, Step, Transform, Value

INPUTS = ("Input", "TransformInput")

_VARIABLE = re.compile(r"\s*\?([\w-]+)")
_PIECE = re.compile(r"\s*(?:([/\\])\s*(<[^<>]*>|[^\s/\\\[\]<>]+)|\[((?:'[^']*'|[^\[\]'])*)\])\s*")
_LANGUAGE = re.compile(r"""\s*@lang\s*=\s*['"]?([\w-]*)['"]?\s*""")


def read_path(text: str, fail: Callable[[int], Exception]) -> tuple[str | None, Value]:
    """The variable, if there is one, and the path. `fail` makes the error for a position."""
    variable = _VARIABLE.match(text)
    rest = text[variable.end() if variable else 0 :].strip()
    if rest and rest[0] not in "/\\[":
        rest = "/" + rest
    steps: list[Step] = []
    at = 0
    while at < len(rest):
        piece = _PIECE.match(rest, at)
        if not piece:
            raise fail(max(len(text.rstrip()) - len(rest) + at, 0))
        direction, term, condition = piece.groups()
        if term:
            steps.append(Step(term.strip("<>"), backward=direction == "\\"))
        else:
            steps[-1:] = [_filtered(steps[-1] if steps else Step(""), condition)]
        at = piece.end()
    return variable[1] if variable else None, Value("path", tuple(steps))


def _filtered(step: Step, condition: str) -> Step:
    language = _LANGUAGE.fullmatch(condition)
    if language and step.language is None:
        return replace(step, language=language[1])
    return replace(step, filters=(*step.filters, " ".join(condition.split())))


def parameters_of(element: Element) -> dict[str, str]:
    return {param.attribute("name"): param.attributes.get("value", param.text) for param in element.all("Param")}


def read_input(element: Element, variables: set[str]) -> Value:
    """The value of an Input or TransformInput. The variables that its paths use are added to `variables`."""
    if element.tag == "Input":
        text = element.attributes.get("path", "")
        variable, value = read_path(text, lambda at: _path_fault(element, text, at))
        variables.update([variable] if variable else [])
        return value
    name = element.attribute("function")
    parameters: Parameters = tuple(sorted(parameters_of(element).items()))
    parts = tuple(read_input(child, variables) for child in element.all(*INPUTS))
    if name == "constant":
        return Value("constant", text=dict(parameters).get("value", ""))
    if not parts:
        return Value("constant", text=f"{name}({', '.join(f'{key}={value}' for key, value in parameters)})")
    if name == "numReduce":
        name, parameters = (
            ("digitsOnly" if dict(parameters).get("keepPunctuation", "").lower() == "false" else name),
            (),
        )
    if name == "merge":
        return parts[0] if len(parts) == 1 else Value("either", parts=parts)
    return (parts[0] if len(parts) == 1 else Value("joined", parts=parts)).then(Transform(name, parameters))


def _path_fault(element: Element, text: str, at: int) -> Exception:
    shown = "".join(character if character.isprintable() else " " for character in text)
    return element.fault("expected /property, \\property or [filter] in a path", f"  {shown}\n  {' ' * at}^")
