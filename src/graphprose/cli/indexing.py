"""The start of the commands that browse a graph."""

import gc

from graphprose.api.browse import Index, browse
from graphprose.api.options import Options
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.readers.report import Report

BROWSING_OPTIONS = (
    *("format", "entities", "graphs", "types", "include", "exclude", "labels", "schemas", "contexts"),
    *("id_columns", "name_columns", "skip_bad", "lexicons", "max_facts", "say_all", "lang", "as_of"),
)


def indexed(files: list[str], options: Options) -> Index:
    # As in `say`, almost nothing makes cycles.
    gc.set_threshold(50_000)
    report = Report()
    with summary_if_empty(report), progress_bar(report):
        index = browse(files, report=report, **options | {"jobs": None})
    print_summary(report)
    return index
