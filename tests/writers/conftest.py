import pytest

FILES = {
    "in.csv": "Bo,birthPlace,Oslo\nAl,birthPlace,Lima\n",
    "records.jsonl": '{"triples": [["Bo", "age", 3]], "text": "Bo is 3."}\n',
    "texts.txt": "Bo is 3.\n",
    "refs.txt": "Bo is three.\n",
    "rules.txt": "jaro(x.name,y.name)|0.9\njaro(x.zip,y.zip)|1\n",
    "runs.txt": "Bo birthPlace Oslo\n",
    "labels.txt": "Q1\tBo\n",
    "empty.txt": "",
}


@pytest.fixture
def files(tmp_path):
    """A small input for each command. Call the result for all that the folder then holds."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return lambda: {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
