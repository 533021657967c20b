"""A fault in a configuration must not change the explanation in silence, or show a password."""

import pytest

from graphprose.api.check import check_all
from graphprose.api.explain import explain_text
from graphprose.errors import InputError

INPUTS = '<Input path="?a/p"/><Input path="?b/p"/>'
JARO = f'<Compare metric="jaro" threshold="0.1">{INPUTS}</Compare>'


def limes(endpoint="a.nt", restriction=""):
    return (
        f'<!DOCTYPE LIMES SYSTEM "limes.dtd"><LIMES>\n<SOURCE><ENDPOINT>{endpoint}</ENDPOINT><VAR>?x</VAR>'
        f"<RESTRICTION>{restriction}</RESTRICTION><PROPERTY>p</PROPERTY></SOURCE>\n"
        "<TARGET><VAR>?y</VAR><PROPERTY>p</PROPERTY></TARGET><METRIC>jaro(x.p,y.p)</METRIC>"
        "<ACCEPTANCE><THRESHOLD>0.9</THRESHOLD></ACCEPTANCE></LIMES>"
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (f'<Aggregate type="min">{JARO}{JARO.replace("Compare", "compare")}</Aggregate>', "compare is not"),
        (f'<Agregate type="min">{JARO}</Agregate>', "Agregate is not"),
        (f'<Compare metric="wgs84" threshold="5">{INPUTS}<Param name="unit" value="miles"/></Compare>', "miles"),
        (f'{JARO}<Filter limit="-1"/>', "limit -1"),
    ],
)
def test_a_silk_fault_is_named(body, cause):
    with pytest.raises(InputError, match=cause):
        explain_text(f"<LinkageRule>{body}</LinkageRule>")


def test_an_undefined_entity_is_not_dropped():
    with pytest.raises(InputError, match="&shop;"):
        explain_text(limes(restriction="?x a &shop;"))


@pytest.mark.parametrize("password", ["a<SESAME", "a<SESAME>", "a&amp;b<SESAME c"])
def test_a_password_that_breaks_the_xml_is_not_shown(password):
    with pytest.raises(InputError) as raised:
        explain_text(limes(endpoint=f"http://bo:{password}@example.org/"))
    assert "SESAME" not in str(raised.value)


def test_a_password_with_a_slash_is_not_shown():
    text = explain_text(limes(restriction="SERVICE &lt;http://bo:open/SESAME@example.org/q&gt; {?x a ex:S}")).text
    assert "http://example.org/q" in text


@pytest.mark.parametrize(("name", "content"), [("r.tsv", "spec\tnote\n{}\tours\n"), ("r.txt", '"{}"\n')])
def test_check_reads_the_lists_that_explain_reads(tmp_path, name, content):
    (tmp_path / name).write_text(content.format("jaro(x.name,y.name)|0.9"))
    (verdict,) = check_all(tmp_path / name, ["The names are at least 90% similar (Jaro)."])
    assert verdict.faithful
