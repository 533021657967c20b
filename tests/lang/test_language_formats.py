from decimal import Decimal
from random import Random

import pytest

import graphprose
from graphprose.errors import UsageError
from graphprose.lang import codes, language


@pytest.mark.parametrize(
    ("code", "numbers", "series", "quotation"),
    [
        ("en", "1,234.5 −12,345 87.5%", "a, b and id", "“a\\x1b”"),
        ("de", "1234,5 −12.345 87,5\u00a0%", "a, b und id", "„a\\x1b“"),
        ("es", "1234,5 −12\u00a0345 87,5\u00a0%", "a, b e id", "«a\\x1b»"),
        ("fr", "1234,5 −12\u202f345 87,5\u00a0%", "a, b et id", "«\u00a0a\\x1b\u00a0»"),
    ],
)
def test_a_language_writes_numbers_lists_and_quotations_its_own_way(code, numbers, series, quotation):
    formats = language(code).formats
    said = formats.number(Decimal("1234.50")), formats.number(Decimal(-12345)), formats.percent(Decimal("0.875"))
    assert " ".join(said) == numbers
    assert formats.series(["a", "b", "id"], "and") == series
    assert formats.quote("a\x1b") == quotation


def test_english_numbers_agree_with_pythons():
    random, formats = Random(1), language("en").formats
    for _ in range(500):
        value = Decimal(random.randrange(10 ** random.randint(1, 20))).scaleb(-3)
        assert formats.number(value, 3) == f"{value:,f}"
    assert formats.number(Decimal("-0.0001"), 2) == "0.00"


def test_languages_name_each_other():
    assert [language(code).formats.language_names["de"] for code in ("en", "fr")] == ["German", "allemand"]


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(UsageError, match=", ".join(codes())):
        graphprose.explain("jaro(x.a,y.a)|0.9", lang="xx")
