"""`graphprose mcp`, through the real client."""

import os
import sys

import anyio
import pytest

mcp = pytest.importorskip("mcp")

FACTS = [
    "Ada_Lovelace,type,Mathematician",
    "Ada_Lovelace,birthPlace,London",
    "Ada_Lovelace,father,Lord_Byron",
    "Ada_Lovelace,email,zanzibar@hidden.example",
    "Lord_Byron,deathPlace,Missolonghi",
    "b1,name,Bo Li",
    "b1,birthPlace,Oslo",
    "b2,name,Bo Li",
    "b2,birthPlace,Rome",
    *(f"Library,hasPart,Shelf_{n}" for n in range(3000)),
    *(f"Reader_{n},memberOf,Library" for n in range(300)),
]


def test_an_agent_searches_reads_connects_and_checks(tmp_path):
    (tmp_path / "graph.csv").write_text("\n".join(["subject,predicate,object", *FACTS]))
    arguments = ["-m", "graphprose", "mcp", "graph.csv", "--exclude", "email"]
    command = mcp.StdioServerParameters(command=sys.executable, args=arguments, cwd=tmp_path, env=dict(os.environ))

    async def session():
        async with mcp.Client(command) as client:

            async def call(tool, fails=False, **given):
                result = await client.call_tool(tool, given)
                [content] = result.content
                assert bool(result.is_error) == fails, content.text
                assert len(content.text) <= 12_000
                assert "zanzibar" not in content.text
                return content.text

            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools] == ["search", "describe", "incoming", "connect", "check"]
            assert all(tool.description and tool.annotations.read_only_hint for tool in tools)

            assert (await call("search")).startswith("Classes: mathematician (1)")
            assert (await call("search", query="lovelase")).startswith("- Ada Lovelace <Ada_Lovelace>")
            assert "<Ada_Lovelace>" in await call("search", query="where was Ada Lovelace born?")
            assert (await call("search", query="hidden.example")).startswith("Nothing matches")
            assert "Lord Byron <Lord_Byron>" in await call("describe", thing="ada lovelace")
            assert "<b2>" in await call("describe", fails=True, thing="Bo Li")
            assert "nothing called" in await call("describe", fails=True, thing="giraffe")
            assert 'relation "member of", 300 in all' in await call("describe", thing="<Library>")
            assert "(Part 2 of" in await call("describe", thing="Library", part=2)
            assert "from offset 30" in await call("incoming", thing="Library", relation="member of", offset=15)

            chain = await call("connect", one="London", other="Missolonghi")
            assert chain.splitlines()[1] == "- Ada Lovelace was born in London."
            assert chain.splitlines()[3] == "- Lord Byron died in Missolonghi."
            assert (await call("connect", one="London", other="Oslo")).startswith("No chain")

            assert (await call("check", text="Ada Lovelace was born in London.")).startswith("Faithful")
            assert 'Unsupported: "Paris"' in await call("check", text="Ada Lovelace was born in Paris.")
            assert (await call("check", text="Bo Li was born in Rome.", things=["b2"])).startswith("Faithful")

    anyio.run(session)
