import pytest

import graphprose
from graphprose.readers.report import Report


class Said:
    def __init__(self, source, **options):
        self.report = Report()
        self.paragraphs = list(graphprose.say(source, report=self.report, **options))
        self.text = "\n".join(each.text for each in self.paragraphs if each.text)
        self.warnings = "\n".join(self.report.faults.warnings)
        self.reasons = {each.fact.object.term: each.reason for found in self.paragraphs for each in found.skipped}

    def of(self, name):
        (line,) = [line for line in self.text.splitlines() if name in line[: len(name) + 12]]
        return line


@pytest.fixture
def say(tmp_path):
    """Says files, given as a dictionary of their contents by name, or anything else that the library takes."""

    def say(source, **options):
        if isinstance(source, dict) and all("." in name for name in source):
            for name, content in source.items():
                (tmp_path / name).write_text(content, "utf-8")
            source = [tmp_path / name for name in source]
        return Said(source, **options)

    return say
