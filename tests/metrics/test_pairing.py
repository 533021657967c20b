"""Each text must meet its own references."""

import json

import pytest

import graphprose
from graphprose.errors import InputError

BO, AL = "Bo was born in Oslo in May.", "Al grew up near Rome with his aunt."


def records(path, **texts):
    path.write_text("".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in texts.items()))
    return path


def test_empty_lines_may_end_one_of_several_reference_files(tmp_path):
    (tmp_path / "1.txt").write_text(f"{BO}\nOther.\n\n")
    (tmp_path / "2.txt").write_text(f"Other.\n{AL}\n")
    assert round(graphprose.score([BO, AL], [tmp_path / "1.txt", tmp_path / "2.txt"])["bleu"]) == 100


def test_further_references_pair_by_id(tmp_path):
    refs = [records(tmp_path / "1.jsonl", bo="One.", al="Two."), records(tmp_path / "2.jsonl", al=AL, bo=BO)]
    assert round(graphprose.score([BO, AL], refs)["bleu"]) == 100


def test_a_text_in_the_place_of_another_is_an_error(tmp_path):
    with pytest.raises(InputError, match="'al' stands where"):
        graphprose.score(records(tmp_path / "t.jsonl", al=AL, b0=BO), records(tmp_path / "r.jsonl", bo=BO, al=AL))


@pytest.mark.parametrize("name", ["texts.csv", "TEXTS.CSV"])
def test_a_csv_file_is_not_scored_as_lines(tmp_path, name):
    (tmp_path / name).write_text(f'1,"{BO}"\n')
    for texts, refs in ((tmp_path / name, [BO]), ([BO], tmp_path / name)):
        with pytest.raises(InputError, match="CSV"):
            graphprose.score(texts, refs)
