"""Time and memory of `graphprose corpus trex` on made-up T-REx files of 10,000 and 100,000 documents.

python benchmarks/trex_scale.py
"""

import json
import random
import sys
import tempfile
from pathlib import Path

from wikidata_dump import measure

SIZES = 10_000, 100_000
TIME_LIMIT, MEMORY_LIMIT = 1.25, 1.25
WD = "http://www.wikidata.org/entity/"


def document(number, chance):
    """Two sentences of four links, as in T-REx. Its own item is new, so the vocabulary grows with the file."""
    text, entities, sentences = "", [], []
    for opening in (f"Item {number}", "It"):
        start, others = len(text), [int(chance.paretovariate(0.3)) % 10**7 + 1 for _ in range(2)]
        links = [(opening, f"Q{10**7 + number}"), ("part of", f"P{chance.randint(1, 600)}")]
        for words, term in [*links, *((f"Thing {other}", f"Q{other}") for other in others)]:
            annotator = "Simple_Coreference" if words == "It" else "Linker"
            span = [len(text), len(text) + len(words)]
            entities.append({"boundaries": span, "surfaceform": words, "uri": WD + term, "annotator": annotator})
            text += f"{words} and "
        text += "more. "
        sentences.append([start, len(text) - 1])
    record = {"uri": f"{WD}Q{10**7 + number}", "title": f"Item {number}", "text": text, "entities": entities}
    return json.dumps({**record, "sentences_boundaries": sentences, "triples": []})


def run(folder, size):
    file, chance = Path(folder, "documents.json"), random.Random(0)
    with file.open("w") as stream:
        stream.writelines(("," if number else "[") + document(number, chance) for number in range(size))
        stream.write("]")
    seconds, memory = measure("-m", "graphprose", "corpus", "trex", file, "-o", Path(folder, str(size)))
    print(f"{size:,} documents: {seconds:.1f} s, {memory:.0f} MiB")
    return seconds / size, memory


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        small, large = (run(scratch, size) for size in SIZES)
    time, memory = (after / before for before, after in zip(small, large, strict=True))
    print(f"ten times the documents: {time:.2f} times the time for each, {memory:.2f} times the memory")
    sys.exit(time > TIME_LIMIT or memory > MEMORY_LIMIT)
