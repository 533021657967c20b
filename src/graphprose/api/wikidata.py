"""Wikidata's items, fetched by ID and described."""

from collections.abc import Generator, Iterable, Iterator

from msgspec.structs import replace

from graphprose.api.options import Setup
from graphprose.api.paragraphs import Paragraphs
from graphprose.api.say import spoken
from graphprose.engines import Speaker
from graphprose.errors import InputError, UsageError
from graphprose.facts import Description, Paragraph
from graphprose.facts.labels import best_label
from graphprose.readers.filtering.filters import Filters
from graphprose.readers.labels import Labels
from graphprose.readers.report import Report
from graphprose.wikidata.client import BATCH, Api, Client
from graphprose.wikidata.ids import parse_id
from graphprose.wikidata.items import ItemDescriber, ids_to_name


def describe_items(ids: str | Iterable[str], api: str | Api | None, setup: Setup, report: Report) -> Paragraphs:
    setup.refuse("items that are named by ID", "entities", "graphs", "types", "incoming", "together")
    wanted = [_checked(text) for text in (ids.replace(",", " ").split() if isinstance(ids, str) else ids)]
    report.faults.skip = setup.reading.skip_bad
    report.faults.add(setup.labels.faults)
    # Without a number of jobs, a model has all the cores.
    speaker = setup.changed({"jobs": setup.options.get("jobs")}).speaker
    return Paragraphs(
        _fetched(wanted, api, speaker, setup.reading.filters(setup.labels, report, speaker.voice), report)
    )


def _fetched(
    wanted: list[str], api: str | Api | None, speaker: Speaker, filters: Filters, report: Report
) -> Generator[Paragraph, None, None]:
    report.begin("Fetching", len(wanted))
    with connect(api, speaker.wording.offline, filters.labels.lang) as client:
        missing: list[str] = []
        descriptions = _descriptions(wanted, client, filters.labels, speaker.wording.say_all, missing, report)
        yield from spoken(filters.reviewed(filter(None, map(filters.item, descriptions))), speaker, report)
        if missing and not report.faults.skip:
            raise client.absence(missing, "entity")
        for entity_id in missing:
            report.faults.report(client.absence([entity_id], "entity"))


def connect(api: str | Api | None, offline: bool, lang: str) -> Client:
    settings = Api(url=api) if isinstance(api, str) else api or Api()
    return Client(replace(settings, offline=True) if offline else settings, lang)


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
        own = {item.id: item.label(labels.lang) for item in items.values()}
        label = client.labels(
            (key for item in items.values() for key in ids_to_name(item, say_all)),
            lambda key, own=own: best_label([own.get(key), labels.get(key)], labels.lang),  # type: ignore[misc]
        )
        describer = ItemDescriber(label, labels.lang, foreign=client.foreign, say_all=say_all)
        for item in (items[key] for key in batch if key in items):
            report.read += 1
            try:
                yield describer.describe(item)
            except ValueError as error:
                report.faults.report(InputError(f"malformed entity: {error}", remedy="Pass --skip-bad to go on."))
        report.done += len(batch)
