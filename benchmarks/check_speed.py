"""The speed of `check` with no model, and how its time and memory grow. Times are of the processor, on one core.

python benchmarks/check_speed.py [../shared/data/webnlg-3.0/dev]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from graphprose.readers.formats.webnlg import read_webnlg


def run(*arguments, output=os.devnull):
    """Processor time, which other work on the machine disturbs less than it does the clock, and megabytes at most."""
    command = [sys.executable, "-m", "graphprose", *map(str, arguments), "--format=jsonl"]
    with Path(output).open("wb") as stream:
        process = subprocess.Popen(command, stdout=stream, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1, 3), command
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def wrong_dates(count):
    days = [date(1990, 1, 1) + timedelta(2 * step) for step in range(count)]
    said = ", ".join(f"{day + timedelta(1):%-d %B %Y}" for day in days)
    return {"triples": [["Elm Hall", "eventDate", str(day)] for day in days], "text": f"Elm Hall's dates are {said}."}


def near_misses(count):
    chance, syllables = random.Random(1), ["ka", "lo", "mer", "tin", "vor", "su", "bra", "nel"]
    words = ["".join(chance.choices(syllables, k=6)).title() for _ in range(2 * count)]
    titles = [f"The Long Road to {word}" for word in words]
    triples = [["Ann Lee", "notableWork", title] for title in titles[:count]]
    return {"triples": triples, "text": f"Ann Lee wrote {', '.join(titles[count:])}."}


def shared_label(count):
    parts = [f"http://example.org/part{number}" for number in range(count)]
    text = f"Elm Hall's parts are {', '.join(['Main Door'] * count)}."
    triples = [["Elm Hall", "part", part] for part in parts]
    return {"triples": triples, "names": dict.fromkeys(parts, "Main Door"), "text": text}


if __name__ == "__main__":
    dataset = sys.argv[1] if len(sys.argv) > 1 else "../shared/data/webnlg-3.0/dev"
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "records.jsonl")
        for make, sizes in ((wrong_dates, (1000, 10_000)), (near_misses, (1000, 10_000)), (shared_label, (600, 6000))):
            costs = []
            for size in sizes:
                file.write_text(json.dumps(make(size)))
                costs.append(run("check", file))
            (small, _), (large, memory) = costs
            print(f"{make.__name__:13} {sizes[1]:,}: {large:.1f} s, {memory:.0f} MB, {large / small:.1f} times a tenth")

        entries = list(read_webnlg(dataset))
        saying, _ = run("say", dataset, "--jobs=1", output=file)
        print(f"say's records  {run('check', file, '--jobs=1')[0] / saying:.1f} times the time of say")
        texts = sum(len(entry.references) for entry in entries)
        print(f"people's texts {texts / run('check', dataset, '--jobs=1')[0]:,.0f} a second, with start-up and files")
