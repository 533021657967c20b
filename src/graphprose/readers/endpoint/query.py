"""The user's query, taken apart just enough to be counted and fetched in pages."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from pyoxigraph import RdfFormat, parse

from graphprose.errors import UsageError
from graphprose.readers.document import Document
from graphprose.readers.endpoint.client import Solution
from graphprose.readers.graph.rows import BLANK, NODE, Row

_TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*"""|\'\'\'(?:[^'\\]|\\.|'(?!''))*\'\'\'|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*\''''
    r"|<[^<>\"{}|^`\\\s]*>|\#[^\n]*|[?$]\w+|(?:[\w:%-]|\\.)+|\S",
    re.DOTALL,
)
_VARIABLE = "urn:graphprose:variable:"
_FORMS = "--query must be a CONSTRUCT, or a SELECT whose first variable gives the subjects."


class UserQuery(Struct):
    variables: list[str]
    pattern: str
    prologue: str
    dataset: str
    template: list[Row] | None
    """A CONSTRUCT's triples, with an IRI in the place of each variable."""

    def constructed(self, solutions: Iterable[Solution]) -> Iterator[Row]:
        for number, solution in enumerate(solutions):
            bound = {_VARIABLE + name: term for name, term in zip(self.variables, solution, strict=True)}
            for subject, predicate, value, tag, _ in self.template or ():
                given = [(subject, BLANK if subject.startswith("_:") else NODE), (predicate, NODE), (value, tag)]
                s, p, o = (
                    (f"{text}.{number}", kind) if kind == BLANK else bound.get(text, (text, kind))
                    for text, kind in given
                )
                # As SPARQL has it, a triple with an unbound or misplaced term is left out.
                if s and p and o and s[1] in (NODE, BLANK) and p[1] == NODE:
                    yield s[0], p[0], o[0], o[1], ""


def parse_query(text: str) -> UserQuery:
    tokens = [token for token in _TOKEN.finditer(text) if not token[0].startswith("#")]
    words = [token[0].upper() for token in tokens]
    form = next((at for at, word in enumerate(words) if word in ("SELECT", "CONSTRUCT", "{")), None)
    if form is None or words[form] == "{" or "{" not in words:
        raise UsageError(_FORMS)
    prologue = text[: tokens[form].start()] + "\n"
    opening = words.index("{")
    is_short = words[form] == "CONSTRUCT" and opening > form + 1
    body = opening if words[form] == "SELECT" or is_short else _closing(words, opening) + 1
    if "{" not in words[body:]:
        raise UsageError("--query has no WHERE clause.")
    where = words.index("{", body)
    # FROM is not allowed in a subquery, so it moves to the query around it.
    clause = next(
        (at for at in range(form if body == opening else body, where) if words[at] in ("FROM", "WHERE")), where
    )
    dataset = text[tokens[clause].start() : tokens[where - (words[where - 1] == "WHERE")].start()]
    rest = f"WHERE {text[tokens[where].start() :]}\n"
    if words[form] == "SELECT":
        head = text[tokens[form].start() : tokens[clause].start()]
        return UserQuery([_first_variable(tokens[form:])], f"{{ {head} {rest} }}", prologue, dataset, None)
    template = text[tokens[opening].end() : tokens[_closing(words, opening)].start()]
    variables = list(dict.fromkeys(token[1:] for token in _TOKEN.findall(template) if _is_variable(token)))
    if not variables:
        raise UsageError("the CONSTRUCT's template has no variables.")
    pattern = f"{{ SELECT {' '.join(f'?{name}' for name in variables)} {rest} }}"
    return UserQuery(variables, pattern, prologue, dataset, _template_rows(prologue, template))


def _is_variable(token: str) -> bool:
    return token[0] in "?$" and len(token) > 1


def _closing(words: list[str], opening: int) -> int:
    depth = 0
    for at in range(opening, len(words)):
        depth += (words[at] == "{") - (words[at] == "}")
        if not depth:
            return at
    raise UsageError("--query has a { that is never closed.")


def _first_variable(tokens: list[re.Match[str]]) -> str:
    """The first one that is projected: not one inside an expression, unless it follows AS."""
    depth, previous, starred = 0, "", False
    for token in (each[0] for each in tokens):
        starred = starred or (token == "*" and not depth)
        depth += (token == "(") - (token == ")")
        if _is_variable(token) and (starred or not depth or previous.upper() == "AS"):
            return token[1:]
        previous = token
    raise UsageError(_FORMS)


def _template_rows(prologue: str, template: str) -> list[Row]:
    """A template is the body of a TriG graph once its variables are IRIs."""
    spelt = _TOKEN.sub(lambda token: f"<{_VARIABLE}{token[0][1:]}>" if _is_variable(token[0]) else token[0], template)
    try:
        rows = Document("--query", blank="_:new.").rows(parse(f"{prologue}{{ {spelt}\n}}", RdfFormat.TRIG))
    except SyntaxError as error:
        cause = Document("--query").explained(error).cause
        raise UsageError(f"cannot read the CONSTRUCT's template: {cause}. Declare each prefix that it uses.") from error
    if any(row[3] != NODE and _VARIABLE in row[2] for row in rows):
        raise UsageError("a CONSTRUCT's template cannot have variables inside a quoted triple.")
    return rows
