"""The options of the commands that may call a Wikibase's API."""

from pathlib import Path
from typing import Annotated

import typer

from graphprose.cli.messages import tell
from graphprose.wikidata.client import Api

DEFAULTS = Api()

_PANEL = "API"

ApiOption = Annotated[str, typer.Option("--api", metavar="URL", help="A Wikibase's api.php.", rich_help_panel=_PANEL)]
UserAgentOption = Annotated[
    str | None,
    typer.Option(
        "--user-agent",
        metavar="TEXT",
        help="Who is asking, with contact details, as Wikimedia requires.",
        show_default="$GRAPHPROSE_USER_AGENT",
        rich_help_panel=_PANEL,
    ),
]
TimeoutOption = Annotated[
    float,
    typer.Option("--timeout", metavar="SECONDS", help="The longest silence.", rich_help_panel=_PANEL),
]
CacheOption = Annotated[
    Path | None,
    typer.Option(
        "--cache",
        metavar="DIR",
        help="Where answers are kept.",
        show_default="$GRAPHPROSE_CACHE, else the user's cache folder",
        rich_help_panel=_PANEL,
    ),
]
CacheDaysOption = Annotated[
    float,
    typer.Option("--cache-days", metavar="N", help="How long they are reused; 0 keeps none.", rich_help_panel=_PANEL),
]


def api_settings(url: str, user_agent: str | None, timeout: float, cache: Path | None, cache_days: float) -> Api:
    return Api(url=url, user_agent=user_agent, timeout=timeout, cache=cache, cache_days=cache_days, on_wait=_warn)


def _warn(message: str) -> None:
    tell(f"warning: {message}")
