"""Each text must meet its own references."""

import json

import pytest

import graphprose
from graphprose.api.check import check_all
from graphprose.errors import InputError

BO, AL = "Bo was born in Oslo in May.", "Al grew up near Rome with his aunt."
RU = "Бо родился в Осло в мае."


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


@pytest.mark.parametrize("ids", ["214", "124", "012", "234", "113", "12x"])
def test_ids_that_only_partly_match_are_an_error(tmp_path, ids):
    for name, each in (("t.jsonl", ids), ("r.jsonl", "123")):
        lines = (json.dumps({"id": id, "text": BO, "triples": [["Bo", "birthPlace", "Oslo"]]}) for id in each)
        (tmp_path / name).write_text("\n".join(lines))
    texts, refs = tmp_path / "t.jsonl", tmp_path / "r.jsonl"
    for attempt in (
        lambda: graphprose.score(texts, refs),
        lambda: graphprose.score([BO] * 3, [refs, texts]),
        lambda: list(check_all(refs, texts)),
    ):
        with pytest.raises(InputError, match=r"t.jsonl.*only partly match: '\d' is missing"):
            attempt()


@pytest.mark.parametrize("ids", [("0", "1"), ("2", "10"), ("bo", "al")])
def test_references_without_ids_pair_by_position(tmp_path, ids):
    texts = records(tmp_path / "t.jsonl", **dict(zip(ids, (BO, AL), strict=True)))
    (tmp_path / "r.txt").write_text(f"{BO}\n{AL}\n")
    assert round(graphprose.score(texts, tmp_path / "r.txt")["bleu"]) == 100
    facts = [{"triples": [["Bo", "birthPlace", "Oslo"]]}, {"triples": [["Al", "home", "Rome"]]}]
    (tmp_path / "f.jsonl").write_text("\n".join(map(json.dumps, facts)))
    assert [verdict.text for verdict in check_all(tmp_path / "f.jsonl", texts)] == [BO, AL]


@pytest.mark.parametrize(
    ("lines", "references"),
    [
        (f"{BO}\tTwo.\tThree.\n{AL}\n", [(BO, "Two.", "Three."), (AL,)]),
        (f"{BO}\tTwo.\r\n{AL}\tTwo.\r\n\t\r\n", [(BO, "Two."), (AL, "Two.")]),
        (f"{BO}\t\t\n{AL}\t\tThree.\n", [(BO,), (AL, "Three.")]),
        (f"{BO}\t\n{AL}\t\n", [(BO,), (AL,)]),
        (f"Bo | birthPlace | Oslo\t{BO}\tTwo.\nAl | home | Rome\t{AL}\n", [(BO, "Two."), (AL,)]),
        (f"jaro(x.a,y.a)\t{BO}\ncosine(x.a,y.a)\t{AL}\n", [(BO,), (AL,)]),
        (f'"{BO}"\t"Two."\n"{AL}"\t""\n', [(BO, "Two."), (AL,)]),
        (f'{BO}\t"Say ""two""."\n{AL}\t"Two."\n', [(BO, 'Say "two".'), (AL, '"Two."')]),
        (f"Id1\t{BO}\nId2\t{AL}\n", [(BO,), (AL,)]),
    ],
)
def test_tabs_part_references(tmp_path, lines, references):
    (tmp_path / "r.tsv").write_bytes(lines.encode())
    assert [entry.references for entry in graphprose.score([BO, AL], tmp_path / "r.tsv").entries] == references


def test_a_first_column_that_may_be_inputs_or_references_is_an_error(tmp_path):
    (tmp_path / "r.tsv").write_text("bo born oslo\tbo was born in oslo\n")
    with pytest.raises(InputError, match="references or inputs"):
        graphprose.score([BO], tmp_path / "r.tsv")


def webnlg(path, lexes):
    triples = "<modifiedtripleset><mtriple>Bo | birthPlace | Oslo</mtriple></modifiedtripleset>"
    path.write_text(f"<benchmark><entries><entry>{triples}{lexes}</entry></entries></benchmark>", encoding="utf-8")
    return path


@pytest.mark.parametrize("mark", ['lang="ru"', 'lang="RU-ru"', 'xml:lang="ru"', ""])
def test_webnlg_references_may_be_in_any_language(tmp_path, mark):
    assert round(graphprose.score([RU], webnlg(tmp_path / "r.xml", f"<lex {mark}>{RU}</lex>"))["bleu"]) == 100


def test_texts_meet_the_references_in_their_own_language(tmp_path):
    refs = webnlg(tmp_path / "r.xml", f'<lex lang="en">{BO}</lex><lex lang="ru">{RU}</lex>')
    for text, lang, taken, reference in [(RU, None, "ru", RU), (BO, None, "en", BO), (BO, "ru", "ru", RU)]:
        report = graphprose.score([text], refs, lang=lang)
        assert (report.entries[0].references, report.signatures["bleu"][-8:]) == ((reference,), f"|refs:{taken}")
    with pytest.raises(InputError, match="one of: en, ru"):
        graphprose.score([BO], refs, lang="de")


def test_a_text_in_the_place_of_another_is_an_error(tmp_path):
    with pytest.raises(InputError, match="'al' stands where"):
        graphprose.score(records(tmp_path / "t.jsonl", al=AL, b0=BO), records(tmp_path / "r.jsonl", bo=BO, al=AL))


@pytest.mark.parametrize("name", ["texts.csv", "TEXTS.CSV"])
def test_a_csv_file_is_not_scored_as_lines(tmp_path, name):
    (tmp_path / name).write_text(f'1,"{BO}"\n')
    for texts, refs in ((tmp_path / name, [BO]), ([BO], tmp_path / name)):
        with pytest.raises(InputError, match="CSV"):
            graphprose.score(texts, refs)


def test_the_command_chooses_the_language_of_the_references(run, tmp_path):
    refs = webnlg(tmp_path / "r.xml", f'<lex lang="en">{BO}</lex><lex lang="ru">{RU}</lex>')
    assert "refs:ru" in run("score", "-", "--refs", refs, "--lang", "ru", stdin=BO).stdout
