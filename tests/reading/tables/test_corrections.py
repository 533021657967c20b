"""A lexicon corrects how a table is read."""

import pytest

from graphprose import InputError

FILES = {
    "export2.csv": "code,ref,name,trading_as,handler,staff_id\nA,7,LT Ltd,Leaf Traders,2,1\n",
    "staff.csv": "id,name\n1,Ida Berg\n2,Bo Lind\n",
}


@pytest.fixture
def corrected(say, tmp_path):
    def corrected(entries, files=FILES, **options):
        (lexicon := tmp_path / "own.toml").write_text(f"format = 2\n{entries}")
        return say(files, lexicons=lexicon, **options)

    return corrected


@pytest.mark.parametrize("table", ["export2", '"export2.csv"'])
def test_key_name_class_and_links(corrected, table):
    fields = 'key = "ref"\nname = "trading_as"\nclass = "supplier"\nlinks = { handler = "staff", staff_id = "" }'
    said = corrected(f"[tables.{table}]\n{fields}")
    (text,) = [each.text for each in said.paragraphs if each.id.endswith("export2/7")]
    assert text.startswith("Leaf Traders")
    assert "a supplier" in text
    assert "Bo Lind" in text
    assert "Ida Berg" not in text
    assert not said.warnings


def test_an_option_wins(corrected):
    assert corrected('[tables.export2]\nname = "trading_as"', name_columns="name").text.startswith("LT Ltd")


def test_a_class_can_be_taken_away(corrected):
    assert "riot" not in corrected('[tables.riots]\nclass = ""', {"riots.csv": "name,age\nIda,30\n"}).text


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ('key = "sku"', "sku is not one of its columns"),
        ('links = { handler = "x" }', "x is not a table"),
        ("y = 1", "y"),
    ],
)
def test_a_bad_entry_is_named_with_its_line(corrected, field, cause):
    with pytest.raises(InputError, match=f"line 2.*{cause}"):
        corrected(f"[tables.export2]\n{field}")


def test_an_entry_for_no_table_gets_a_warning(corrected):
    assert "no table is called export3" in corrected('[tables.export3]\nkey = "ref"').warnings


@pytest.mark.parametrize("heading", ["temp_max", "rating"])
def test_a_frame_is_found_by_the_heading_as_written(corrected, heading):
    files = {"towns.csv": f"name,{heading},votes\nEly,31,4\n"}
    assert "peaks at 31" in corrected(f'[frames]\n{heading} = "{{s}} peaks at {{o}}"', files).text
