"""Limits on input, set far above real use. Past them, parsers would exhaust memory or the stack."""

from graphprose.errors import InputError

LONGEST_LITERAL = 10_000_000
"""In characters."""
DEEPEST_QUOTE = 32
"""Triple terms inside triple terms."""
DEEPEST_JSON = 256
DEEPEST_XML = 25_000
"""A blank node inside another takes two elements."""


def too_long(source: str, line: int | None = None) -> InputError:
    cause = f"a value is longer than the limit of {LONGEST_LITERAL:,} characters"
    return InputError(cause, source, line, remedy="Shorten it, or look for a quotation mark that is never closed.")


def too_deep(what: str, limit: int, source: str, line: int | None = None) -> InputError:
    cause = f"{what} are nested deeper than the limit of {limit:,}"
    return InputError(cause, source, line, remedy="Give the inner nodes IDs, and state their facts at the top level.")
