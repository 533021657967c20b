"""An output holds what its name says, and an input may be compressed."""

import bz2
import gzip
import io
import json
import lzma
import random
import sys

import pytest

import graphprose
from graphprose.readers.source import Source

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

CODECS = {"gz": gzip, "bz2": bz2, "xz": lzma, "zst": zstd}


@pytest.mark.parametrize("suffix", CODECS)
def test_the_suffix_compresses_and_the_result_is_read_back(run, files, tmp_path, suffix):
    name = f"Out.JSONL.{suffix.upper()}"
    run("say", "in.csv", "-o", name)
    assert (
        CODECS[suffix].decompress((tmp_path / name).read_bytes()).decode()
        == run("say", "in.csv", "--format", "jsonl").stdout
    )
    assert "2 texts checked" in run("check", name).stderr


@pytest.mark.parametrize("codec", CODECS.values(), ids=CODECS)
def test_compressed_input_is_read_whole_or_refused(codec):
    chance = random.Random(0)
    for size in (0, 1, 7, 200_000):
        first, second = chance.randbytes(size).hex().encode(), b"end"
        packed = codec.compress(b"\xef\xbb\xbf" + first) + codec.compress(second)
        for source in (Source.of(packed), Source(io.BytesIO(packed), "pipe")):
            assert (first + second).startswith(source.head())
            assert source.read_text().encode() == first + second
    for damaged in (packed[: len(packed) // 2], packed[:10] + b"\xff" * 100 + packed[110:]):
        with pytest.raises(graphprose.InputError, match="damaged or cut short"):
            Source.of(damaged).read_text()


def test_zstandard_may_open_with_a_skippable_frame():
    assert Source.of(b"\x50\x2a\x4d\x18\x04\0\0\0size" + zstd.compress(b"Bo")).read_text() == "Bo"


@pytest.mark.parametrize("suffix", ["xz", "zst"])
def test_staging_reads_compressed_files(run, tmp_path, suffix):
    text = "".join(f"<a:p{n}> <a:knows> <a:p{n + 1}> .\n" for n in range(50))
    (tmp_path / f"in.nt.{suffix}").write_bytes(CODECS[suffix].compress(text.encode()))
    staged = run("say", f"in.nt.{suffix}", "--staged", "--jobs", 2).stdout
    assert staged == run("say", "-", stdin=text).stdout != ""


@pytest.mark.parametrize(
    "command",
    [
        "say in.csv",
        "say in.csv --max-chars 5",
        "check records.jsonl",
        "explain rules.txt",
        "sequence runs.txt --offline",
        "corpus link-specs --count 3",
    ],
)
def test_json_is_an_array_of_the_records(run, files, tmp_path, command):
    run(*command.split(), "-o", "out.json")
    records = [json.loads(line) for line in run(*command.split(), "--format", "jsonl").stdout.splitlines()]
    assert json.loads((tmp_path / "out.json").read_text()) == records != []


@pytest.mark.parametrize(
    ("command", "works"),
    [
        ("say in.csv -o out.csv", ".parquet"),
        ("say in.csv -o out.XLSX", ".txt"),
        ("say in.csv -o out.tar.gz", ".txt"),
        ("say in.csv --format jsonl -o out.json", ".jsonl"),
        ("say in.csv --format parquet -o out.txt", ".parquet"),
        ("check records.jsonl -o out.parquet", ".html"),
        ("explain rules.txt -o out.pdf", ".html"),
        ("score texts.txt --refs refs.txt -o out.csv", ".json"),
        ("sequence runs.txt -o out.ttl", ".txt"),
        ("wikidata Q1 --offline -o out.csv", ".txt"),
        ("embed in.csv -o out.npy", ".vec"),
        ("labels labels.txt -o out.tsv", ".sqlite"),
        ("labels labels.txt -o out.sqlite.gz", ".sqlite"),
        ("corpus link-specs -o out.html", ".tsv"),
    ],
)
def test_a_name_that_would_mislead_is_refused(run, files, command, works):
    before = files()
    done = run(*command.split())
    assert (done.returncode, works in done.stderr.partition("End the name")[2]) == (2, True), done.stderr
    assert files() == before


@pytest.mark.parametrize("name", ["out", "system.en", "tmp.Xy12ab"])
def test_a_name_that_promises_nothing_gets_text(run, files, tmp_path, name):
    run("say", "in.csv", "-o", name)
    assert (tmp_path / name).read_text() == "Al was born in Lima.\nBo was born in Oslo.\n"
