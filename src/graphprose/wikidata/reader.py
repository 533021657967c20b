"""Files of entity JSON to descriptions, in two passes, since a dump refers to entities that come later."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path

from graphprose.errors import InputError
from graphprose.facts import Description
from graphprose.facts.labels import UNMARKED, FindLabel, Label, best_label, primary_language
from graphprose.storage.scratch import scratch_folder
from graphprose.wikidata.entity_json import OnBad, malformed, read_entities, report
from graphprose.wikidata.index import LABEL, LabelIndex, Row, build_index
from graphprose.wikidata.items import ItemDescriber
from graphprose.wikidata.model import Heading, Item, in_languages

File = tuple[str, Callable[[], AbstractContextManager[Iterable[bytes]]]]
"""A name for messages, and a way to open the file's lines, which is used twice."""


def label_rows(files: Iterable[File], langs: Sequence[str], on_bad: OnBad | None = None) -> Iterator[Row]:
    """The labels that texts in these languages may use."""
    for source, open_lines in files:
        with open_lines() as lines:
            for _, entity in read_entities(lines, source, Heading, on_bad):
                terms = dict(each for lang in langs for each in in_languages(entity.labels, lang))
                for tag, term in terms.items():
                    label = Label(term.value, primary_language(term.language or tag))
                    yield entity.id or "", int(label.language in UNMARKED), label, LABEL


def describe_entities(
    files: Sequence[File],
    label: FindLabel,
    lang: str,
    *,
    say_all: bool = False,
    on_bad: OnBad | None = None,
    on_lexeme: Callable[[], None] | None = None,
) -> Iterator[Description | None]:
    """Items and properties in input order, with `None` for one that has only names.

    The labels in `files` win over those of `label` that fit `lang` no better.
    """
    with scratch_folder() as folder:
        # The second pass meets every fault of the first again, and reports it then.
        build_index(label_rows(files, [lang], on_bad and (lambda _: None)), Path(folder, "labels"))
        with closing(LabelIndex(Path(folder, "labels"), lang)) as own:

            def either(key: str) -> Label | None:
                return best_label((find(key) for find in (own.get, label)), lang)

            describers = {
                foreign: ItemDescriber(either, lang, foreign=foreign, say_all=say_all) for foreign in (False, True)
            }
            for source, line, item in _items(files, on_bad, on_lexeme):
                if not (item.claims or any(in_languages(item.descriptions, lang))):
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
