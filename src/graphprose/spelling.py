"""An option's name in Python and over HTTP. Messages are written once, with the command's flags, and respelt here."""

import re
from collections.abc import Callable

from graphprose.lazy_patterns import lazy_pattern

Spelling = Callable[[str], str]

# Any other flag is its name with underscores.
_NAMES = {
    "-o": "output",
    "--all": "say_all",
    "--context": "contexts",
    "--entity": "entities",
    "--from": "format",
    "--graph": "graphs",
    "--id": "id_columns",
    "--name": "name_columns",
    "--lexicon": "lexicons",
    "--no-guard": "guard=False",
    "--restart": "restart=True",
    "--skip-bad": "skip_bad=True",
    "--endpoint": "Endpoint",
    "--query": "Endpoint.query",
    "--cache": "Api.cache",
    "--cache-days": "Api.cache_days",
    "--user-agent": "Api.user_agent",
    "--min-count": "Thresholds.min_count",
    "--min-ratio": "Thresholds.min_ratio",
}
_FIELDS = _NAMES | {"--all": "all", "--skip-bad": "skip_bad"}
_OF_THE_SERVER = lazy_pattern(r"--(api|cache|cache-days|context|labels|lexicon|model|offline|timeout|user-agent)")

# Quoted input and whole commands stay as they are.
_VERBATIM = r"""(?<!\w)(?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`)|: graphprose .*"""
_FLAG = r"(?<!\S)(?P<flag>--[a-z]+(?:-[a-z]+)*|-o)"
_FORMAT = r"(?<=--from )(?!(?:to|or|and|if|is|with|for)\b)[a-z][a-z0-9]+"
_VALUE = (
    rf" (?:FILE|URL)| (?P<choice>(?<=--engine )(?:neural|llm)|(?<=--lang )en|(?<=--style )(?:list|prose)|{_FORMAT})"
)
_OPTION = lazy_pattern(rf"{_VERBATIM}|{_FLAG}(?:{_VALUE})?(?=[.,:]?(?:\s|$))")


def as_flags(message: str) -> str:
    return message


def as_arguments(message: str) -> str:
    """
    >>> as_arguments("--max-facts must be at least 1. Try --engine neural, or pass --skip-bad.")
    '`max_facts` must be at least 1. Try `engine="neural"`, or pass `skip_bad=True`.'
    """
    return _OPTION.sub(lambda found: _respelt(found, _NAMES), message)


def as_fields(message: str) -> str:
    """A request cannot set what the server was started with, so those options remain flags."""

    def field(found: re.Match[str]) -> str:
        return f"the server's {found[0]}" if _OF_THE_SERVER.fullmatch(found["flag"] or "") else _respelt(found, _FIELDS)

    return _OPTION.sub(field, message)


def _respelt(found: re.Match[str], names: dict[str, str]) -> str:
    if not (flag := found["flag"]):
        return found[0]
    name = names.get(flag) or flag.removeprefix("--").replace("-", "_")
    return f'`{name}="{found["choice"]}"`' if found["choice"] else f"`{name}`"
