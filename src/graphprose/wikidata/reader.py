"""Files of entity JSON to descriptions, in two passes, since a dump refers to entities that come later."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path

from graphprose.errors import InputError
from graphprose.facts import Description
from graphprose.storage.scratch import scratch_folder
from graphprose.wikidata.entity_json import OnBad, malformed, read_entities, report
from graphprose.wikidata.ids import Label
from graphprose.wikidata.index import LabelIndex, Row, build_index
from graphprose.wikidata.items import ItemDescriber
from graphprose.wikidata.model import Heading, Item, best_term

File = tuple[str, Callable[[], AbstractContextManager[Iterable[bytes]]]]
"""A name for messages, and a way to open the file's lines, which is used twice."""


def label_rows(files: Iterable[File], on_bad: OnBad | None = None) -> Iterator[Row]:
    for source, open_lines in files:
        with open_lines() as lines:
            for _, entity in read_entities(lines, source, Heading, on_bad):
                if entity.id and (label := entity.label):
                    yield entity.id, 0, label


def describe_entities(
    files: Sequence[File],
    label: Label,
    *,
    say_all: bool = False,
    on_bad: OnBad | None = None,
    on_lexeme: Callable[[], None] | None = None,
) -> Iterator[Description | None]:
    """Items and properties in input order, with `None` for one that has only names.

    The labels in `files` win over those of `label`.
    """
    with scratch_folder() as folder:
        # The second pass meets every fault of the first again, and reports it then.
        build_index(label_rows(files, on_bad and (lambda _: None)), Path(folder, "labels"))
        with closing(LabelIndex(Path(folder, "labels"))) as own:
            describers = {
                foreign: ItemDescriber(lambda key: own.get(key) or label(key), foreign=foreign, say_all=say_all)
                for foreign in (False, True)
            }
            for source, line, item in _items(files, on_bad, on_lexeme):
                if not (item.claims or best_term(item.descriptions)):
                    yield None
                    continue
                try:
                    description = describers[item.foreign].describe(item)
                except ValueError as error:
                    report(malformed(str(error), source, line), on_bad)
                else:
                    yield description


def _items(
    files: Iterable[File], on_bad: OnBad | None, on_lexeme: Callable[[], None] | None
) -> Iterator[tuple[str, int, Item]]:
    for source, open_lines in files:
        with open_lines() as lines:
            for line, item in read_entities(lines, source, Item, on_bad):
                if item.missing is not None:
                    remedy = "Pass --skip-bad to leave it out."
                    report(InputError(f"{item.id} is marked as missing", source, line, remedy=remedy), on_bad)
                elif not (item.id or "").startswith(("Q", "P")):
                    if on_lexeme:
                        on_lexeme()
                else:
                    yield source, line, item
