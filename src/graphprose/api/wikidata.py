"""Wikidata's items, fetched by ID and described."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from graphprose.api.say import several
from graphprose.batch.wording import Speaker, Wording, day_of
from graphprose.errors import InputError, UsageError
from graphprose.facts import Description, Paragraph
from graphprose.readers.filtering.filters import Filters
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.report import Report
from graphprose.wikidata.client import BATCH, WIKIDATA_API, Api, Client
from graphprose.wikidata.ids import parse_id
from graphprose.wikidata.items import ItemDescriber, ids_to_name


def describe_wikidata(
    ids: str | Iterable[str],
    *,
    api: str | Api = WIKIDATA_API,
    labels: LabelSource | Sequence[LabelSource] = (),
    include: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    skip_bad: bool = False,
    lexicons: str | Path | Sequence[str | Path] = (),
    max_facts: int | None = None,
    say_all: bool = False,
    lang: str = "en",
    as_of: date | str | None = None,
    engine: str = "grammar",
    model: str | Path | None = None,
    offline: bool = False,
    report: Report | None = None,
) -> Iterator[Paragraph]:
    """One paragraph for each ID, in order. `api` is the address of an `api.php`, or an `Api` with all its settings.

    Items are fetched as the paragraphs are taken. If some do not exist, an `InputError` names them after the last
    paragraph, or with `skip_bad` they are counted in `report`.
    """
    wording = Wording(
        engine=engine,
        model=model,
        lang=lang,
        as_of=day_of(as_of),
        lexicons=several(lexicons),
        max_facts=max_facts,
        say_all=say_all,
        offline=offline,
    )
    wanted = [_checked(text) for text in (ids.replace(",", " ").split() if isinstance(ids, str) else ids)]
    report = report or Report()
    report.faults.skip = skip_bad
    speaker = Speaker(wording)
    filters = Filters(
        Labels(several(labels)), report, speaker.voice, include=several(include), exclude=several(exclude)
    )
    report.begin("Fetching", len(wanted))
    with connect(api, offline) as client:
        missing: list[str] = []
        descriptions = _descriptions(wanted, client, filters.labels, say_all, missing, report)
        kept = filters.reviewed(filter(None, map(filters.item, descriptions)))
        for paragraph in speaker.engine.say(kept):
            report.tally.count(paragraph)
            yield paragraph
        if missing and not skip_bad:
            raise client.absence(missing, "entity")
        for entity_id in missing:
            report.faults.report(client.absence([entity_id], "entity"))


def connect(api: str | Api, offline: bool) -> Client:
    settings = Api(url=api) if isinstance(api, str) else api
    return Client(replace(settings, offline=True) if offline else settings)


def _checked(text: str) -> str:
    if entity_id := parse_id(text):
        return entity_id
    raise UsageError(f"{text[:100]!r} is not the ID of an item or a property, such as Q42 or P31.")


def _descriptions(
    ids: list[str], client: Client, labels: Labels, say_all: bool, missing: list[str], report: Report
) -> Iterator[Description]:
    for start in range(0, len(ids), BATCH):
        batch = ids[start : start + BATCH]
        items = client.items(batch)
        missing += [key for key in dict.fromkeys(batch) if key not in items]
        own = {item.id: item.label for item in items.values()}
        label = client.labels(
            (key for item in items.values() for key in ids_to_name(item, say_all)),
            lambda key, own=own: own.get(key) or labels.get(key),  # type: ignore[misc]
        )
        describer = ItemDescriber(label, foreign=client.foreign, say_all=say_all)
        for item in (items[key] for key in batch if key in items):
            report.read += 1
            try:
                yield describer.describe(item)
            except ValueError as error:
                report.faults.report(InputError(f"malformed entity: {error}", remedy="Pass --skip-bad to go on."))
        report.done += len(batch)
