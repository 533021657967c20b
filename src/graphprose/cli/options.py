"""Options that mean the same on every command. Use them as annotations: `output: OutputOption = None`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from graphprose.writers.formats import Format


class EngineName(StrEnum):
    GRAMMAR = "grammar"
    NEURAL = "neural"
    LLM = "llm"


FormatOption = Annotated[
    Format | None,
    typer.Option("--format", help="The output format.", show_default="from the name given to -o, else text"),
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, whole or not at all, and not to standard output."),
]
FromOption = Annotated[
    str | None,
    typer.Option("--from", metavar="FORMAT", help="The input format, where its name and its start do not show it."),
]
EngineOption = Annotated[
    EngineName | None, typer.Option("--engine", help="What writes the text.", show_default="grammar")
]
ModelOption = Annotated[
    str | None,
    typer.Option("--model", metavar="DIR|NAME", help="A folder for --engine neural, or a name for --engine llm."),
]
LlmUrlOption = Annotated[
    str | None,
    typer.Option("--llm-url", metavar="URL", help="An OpenAI-compatible server. Its key is $GRAPHPROSE_LLM_KEY."),
]
LlmRequestsOption = Annotated[
    int | None, typer.Option("--llm-requests", metavar="N", help="Requests to that server at once.", show_default="4")
]
LangOption = Annotated[str, typer.Option("--lang", metavar="CODE", help="The language of the text.")]
AsOfOption = Annotated[
    str | None,
    typer.Option(
        "--as-of", metavar="DATE", help="The day that tenses are told from, as YYYY-MM-DD.", show_default="today"
    ),
]
LabelsOption = Annotated[
    list[Path] | None,
    typer.Option("--labels", metavar="FILE", help="Names for terms: a table, RDF or a label index. May be repeated."),
]
SchemaOption = Annotated[
    list[Path] | None,
    typer.Option("--schema", metavar="FILE", help="An ontology that informs the wording, and is not said."),
]
LexiconOption = Annotated[
    list[Path] | None,
    typer.Option("--lexicon", metavar="FILE", help="Your own wording for predicates. May be repeated."),
]
OfflineOption = Annotated[bool, typer.Option("--offline", help="Never open a connection.")]
JobsOption = Annotated[
    int | None,
    typer.Option("--jobs", min=1, metavar="N", help="Worker processes.", show_default="all cores on large input"),
]
MaxFactsOption = Annotated[
    int | None, typer.Option("--max-facts", min=1, metavar="N", help="Say only the N most telling facts of a subject.")
]
AllOption = Annotated[bool, typer.Option("--all", help="Say bookkeeping too, such as IDs and links.")]
SkipBadOption = Annotated[bool, typer.Option("--skip-bad", help="Go on past bad statements, and count them.")]
ContextOption = Annotated[
    list[str] | None, typer.Option("--context", metavar="[URL=]FILE", help="A local copy of a remote JSON-LD context.")
]
BeamOption = Annotated[
    int | None, typer.Option("--beam", min=1, metavar="N", help="The model's beam width; 1 is greedy.")
]
NoGuardOption = Annotated[bool, typer.Option("--no-guard", help="Keep the model's text even if it is unfaithful.")]
