from typing import Annotated

import typer

from graphprose.api.options import Options
from graphprose.cli.indexing import BROWSING_OPTIONS, indexed
from graphprose.cli.shared import with_options
from graphprose.errors import UsageError, needs_extra


@with_options(only=BROWSING_OPTIONS)
def mcp(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="The graph, in any format that say reads.")],
    *,
    shared: Options,
) -> None:
    """Give an agent tools to search a graph, read it and check text against it, over standard input and output.

    Example: graphprose mcp people.ttl --exclude foaf:mbox
    """
    if "-" in files:
        raise UsageError("standard input carries the agent's requests, so the graph must be in files.")
    with needs_extra("mcp", "graphprose mcp"):
        from graphprose.agents import tool_server
    with indexed(files, shared) as index:
        tool_server(index).run()
