"""The notation of property paths: SPARQL's sequence, alternative and inverse."""

from collections.abc import Callable

from graphprose.facts.paths import Path, Step
from graphprose.lazy_patterns import lazy_pattern

Keys = Callable[[str], list[str]]
"""The keys that one term stands for."""

_TOKEN = lazy_pattern(r"<[^<>]*>|[()|/]|[^<>()|/]+")
_NOT_A_PATH = lazy_pattern(r"/|[a-zA-Z][a-zA-Z0-9+.-]*://")


def alternatives(written: str) -> list[str]:
    """The parts between the bars that stand outside brackets."""
    if "(" not in written and "<" not in written:
        return written.split("|")
    return _split(written, "|")


def is_path(written: str) -> bool:
    """A full IRI has slashes of its own, and so has a name such as `/film/genre`."""
    return "/" in written and not _NOT_A_PATH.match(written.strip()) and len(_split(written, "/")) > 1


def parse_paths(written: str, keys: Keys) -> tuple[Path, ...]:
    """A fault is a ValueError that says what is wrong."""
    return tuple(
        tuple(_step(step.strip(), keys) for step in (_split(path, "/") if is_path(path) else [path]))
        for path in alternatives(written)
    )


def _split(written: str, separator: str) -> list[str]:
    parts, depth = [""], 0
    for token in _TOKEN.findall(written):
        depth += (token == "(") - (token == ")")
        if token == separator and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return parts


def _step(written: str, keys: Keys) -> Step:
    inverse, term = written.startswith("^"), written.removeprefix("^")
    if not term and not inverse:
        raise ValueError("a path has an empty step")
    if term.endswith(("*", "+", "?")):
        raise ValueError("a path may use /, | and ^, but cannot repeat a step")
    terms = _split(term[1:-1], "|") if term.startswith("(") and term.endswith(")") else [term] * bool(term)
    if any(map(is_path, terms)):
        raise ValueError("brackets in a path may hold only single terms, as in a/(b|c)")
    return Step(frozenset(key for each in terms for key in keys(each)), inverse)
