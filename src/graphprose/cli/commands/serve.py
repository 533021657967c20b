from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any

import typer

from graphprose.api.options import Options
from graphprose.cli import api_options, options
from graphprose.cli.indexing import BROWSING_OPTIONS, indexed
from graphprose.cli.messages import tell
from graphprose.cli.shared import with_options
from graphprose.errors import UsageError, needs_extra
from graphprose.web.settings import Settings
from graphprose.wikidata.client import Api

_DEFAULTS = Settings()
_ACCESS, _LIMITS = "Access", "Limits"
_FOR_REQUESTS = ("labels", "schemas", "lexicons", "contexts")


@with_options(only=BROWSING_OPTIONS)
def serve(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE...]", help="A graph to browse, in any format that say reads.")
    ] = None,
    *,
    shared: Options,
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Where to listen.", rich_help_panel=_ACCESS)
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option("--port", min=0, max=65535, metavar="N", help="0 is any free one.", rich_help_panel=_ACCESS)
    ] = 8000,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name that the server goes by. May be repeated.", rich_help_panel=_ACCESS),
    ] = None,
    allow_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="A site whose pages may call it. May be repeated.", rich_help_panel=_ACCESS),
    ] = None,
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The model for requests that ask for the neural engine.")
    ] = None,
    offline: options.OfflineOption = False,
    jobs: Annotated[
        int, typer.Option(min=1, max=256, metavar="N", help="Worker processes for small requests.")
    ] = _DEFAULTS.jobs,
    max_body: Annotated[
        int, typer.Option(min=1, metavar="BYTES", help="The largest request.", rich_help_panel=_LIMITS)
    ] = _DEFAULTS.max_body,
    fact_limit: Annotated[
        int, typer.Option(min=1, metavar="N", help="The most facts in a request.", rich_help_panel=_LIMITS)
    ] = _DEFAULTS.fact_limit,
    time_limit: Annotated[
        int, typer.Option(min=1, metavar="SECONDS", help="The longest work on a request.", rich_help_panel=_LIMITS)
    ] = _DEFAULTS.time_limit,
    api: api_options.ApiOption = api_options.DEFAULTS.url,
    user_agent: api_options.UserAgentOption = None,
    cache: api_options.CacheOption = None,
    cache_days: api_options.CacheDaysOption = api_options.DEFAULTS.cache_days,
) -> None:
    """Serve a web page and an HTTP API: browse a graph as linked prose, and try say, explain and check.

    The filters, --lang and --as-of are for the graph in FILE. The other files serve pasted input too.

    Example: graphprose serve people.ttl --exclude foaf:mbox
    """
    given: dict[str, Any] = {name: value for name, value in shared.items() if value and (name, value) != ("lang", "en")}
    if not files and given.keys() - _FOR_REQUESTS:
        raise UsageError("the filters and the options of wording are for a graph to browse. Give its files too.")
    with needs_extra("serve", "graphprose serve"):
        from graphprose.web import server
    settings = Settings(
        **{name: tuple(given.get(name, ())) for name in (*_FOR_REQUESTS, "exclude")},
        model=model,
        api=Api(url=api, user_agent=user_agent, timeout=time_limit / 2, cache=cache, cache_days=cache_days),
        offline=offline,
        allowed_hosts=tuple(allow_host or ()),
        allowed_origins=tuple(allow_origin or ()),
        jobs=jobs,
        max_body=max_body,
        fact_limit=fact_limit,
        time_limit=time_limit,
    )
    server.serve(settings, lambda: indexed(files, shared) if files else None, host, port, _announce)


def _announce(host: str, port: int) -> None:
    address = ip_address(host)
    if not address.is_loopback:
        tell("warning: there is no login, so whoever can reach this port can use the server.")
    name = "localhost" if address.is_unspecified else f"[{host}]" if address.version == 6 else host
    tell(f"Serving on http://{name}:{port}/ (Ctrl-C to stop)")
