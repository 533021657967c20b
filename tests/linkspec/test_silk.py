import pytest

import graphprose
from graphprose.api.explain import explain_text


def compare(metric="jaro", attributes='threshold="0.1"', source="?a/ex:name", target="?b/ex:name", **parameters):
    inputs = "".join(side if side.startswith("<") else f'<Input path="{side}"/>' for side in (source, target))
    listed = "".join(f'<Param name="{name}" value="{value}"/>' for name, value in parameters.items())
    return f'<Compare metric="{metric}" {attributes}>{inputs}{listed}</Compare>'


def aggregate(kind, *parts):
    return f'<Aggregate type="{kind}">{"".join(parts)}</Aggregate>'


def link(body, after="", tag="LinkageRule", attributes="", id="r"):
    sides = '<SourceDataset dataSource="left" var="a"/><TargetDataset dataSource="right" var="b"/>'
    return f'<Interlink id="{id}">{sides}<{tag} {attributes}>{body}</{tag}>{after}</Interlink>'


def old(body, minimum=0.9, outputs=""):
    return link(body, f'<Filter threshold="{minimum}"/>{outputs}', "LinkCondition")


CITY = compare("equality", "", "?a/ex:city", "?b/ex:city")
TRIMMED = '<TransformInput function="trim"><Input path="?a/ex:name"/></TransformInput>'
SOUND = f'<TransformInput function="soundex">{TRIMMED}</TransformInput>'
OUTPUTS = '<Outputs><Output maxConfidence="0.95"/><Output minConfidence="0.95"/></Outputs>'


@pytest.mark.parametrize(
    ("spec", "said", "warning"),
    [
        (link(compare(attributes="")), "are 100% similar", None),
        (link(compare("levenshtein")), "at least 90% similar (normalised Levenshtein)", None),
        (link(compare("levenshteinDistance", 'threshold="2.5"')), "at most 2 edits", None),
        (link(compare("dateTime", 'threshold="60"')), "at most 60 seconds", None),
        (link(compare("wgs84", 'threshold="500"', unit="m")), "at most 500 m apart", None),
        (link(compare("wgs84", 'threshold="5"')), "at most 5 km apart", "manual says metres"),
        (link(compare("equality", 'threshold="1"')), "whatever the outcome", "always holds"),
        (link(compare(attributes='threshold="1.5"')), "distance of at most 1.5", "always holds"),
        (link(compare("lowerThan", "", orEqual="true")), "is no higher than the target's", None),
        (link(compare("startsWith", "", reverse="true")), "the target's name begins with", None),
        (link(compare("qGrams", q=3)), "q = “3”", None),
        (link(compare("korean")), "distance of at most 0.1 (“korean”)", "not a known Silk measure"),
        (link(compare(source="?b/ex:title", target="?a/ex:name")), "the source's title", "by position"),
        (link(compare(source="?a\\ex:wrote/ex:name")), "the name of something linked to the source by its wrote", None),
        (link(compare(source="ex:label[@lang = 'de']")), "label (in German)", None),
        (link(compare(source="?a/ex:work[a = ex:Book]/ex:title")), "work (only where “a = ex:Book”)", None),
        (link(compare(source=SOUND)), "trimming outer spaces and then encoding by sound", None),
        (link(aggregate("max", compare(), CITY)), ", or their cities are identical", None),
        (link(aggregate("negate", compare())), "does not hold: their names are more than 90%", None),
        (link(aggregate("quadraticMean", compare(), CITY)), "quadratic mean", "never negative"),
        (link(aggregate("min", compare(attributes='weight="2"'), CITY)), ", and ", "weights under min have no effect"),
        (link(aggregate("average", compare(attributes='required="true"'), CITY)), "can offset", "ignored it since 3.5"),
        (
            link(aggregate("handleMissingValues", compare(), '<Param name="defaultValue" value="1"/>')),
            "(1 if it is",
            None,
        ),
        (link(aggregate("vote", compare(), CITY)), "the “vote” aggregate", "not a known Silk aggregate"),
        (link(compare() + '<Filter limit="3"/>', attributes='linkType="ex:near"'), "its 3 best links", None),
        (link(compare() + '<Filter limit="1" unambiguous="true"/>'), "only if exactly one target", None),
        (link(compare(), "<LinkType>ex:near</LinkType>"), "states ex:near", "current Silk ignores a LinkType"),
        (link(compare(attributes=""), '<Filter threshold="0.8"/>'), "at least 80% similar", "Silk 2.5"),
        (link(""), "no rule yet", None),
        (old(compare(attributes=""), outputs=OUTPUTS), "below 95% are listed separately", "rejects LinkCondition"),
        (old(compare("wgs84", "", unit="km", threshold=50)), "at most 5 km apart", "LinkCondition"),
        (old(compare("wgs84", "", unit="km", threshold=50, curveStyle="logistic"), 0.5), "25.000 km", "LinkCondition"),
        (old(aggregate("average", compare(attributes=""), CITY)), "average of these scores is at least 90%", "Link"),
        (old(aggregate("min", compare(attributes=""), CITY)), "lacks a value is left out", "LinkCondition"),
        (old(aggregate("min", compare(attributes='required="true"'), CITY)), "[needs values] their names", "Link"),
    ],
)
def test_what_silk_really_does(spec, said, warning):
    (explanation,) = explain_text(spec)
    assert said in explanation.text
    assert any(warning in each for each in explanation.warnings) if warning else not explanation.warnings


@pytest.mark.parametrize(
    ("pattern", "said"),
    [
        ("{ ?a a ex:Town } UNION { ?a rdf:type &lt;http://example.org/City> } .", "of type ex:Town or City"),
        ("?a ex:country ex:Peru ; ex:lat ?lat .", "whose country is ex:Peru, with a value for lat"),
        ("?a ex:age ?n FILTER(?n > 3)", "matching the SPARQL pattern “?a ex:age ?n FILTER(?n > 3)”"),
    ],
)
def test_restrictions(pattern, said):
    spec = link(compare()).replace('var="a"/>', f'var="a"><RestrictTo>{pattern}</RestrictTo></SourceDataset>')
    assert said in explain_text(spec).text


def test_a_file_holds_several_rules_and_keeps_its_password():
    sources = '<DataSource id="left"><Param name="password" value="hunter2"/></DataSource>'
    spec = f"<Silk><DataSources>{sources}</DataSources>{link(compare(), id='one')}{link(CITY, id='two')}</Silk>"
    records = [explanation.to_record() for explanation in explain_text(spec)]
    assert [record["id"] for record in records] == ["one", "two"]
    with pytest.raises(graphprose.InputError, match=r"\^") as raised:
        explain_text(spec.replace('"hunter2"', "hunter2"))
    assert "hunter2" not in f"{records}{raised.value}"


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("<html/>", "holds no link rule"),
        (link(compare(attributes='threshold="0,1"')), "'0,1' is not a number"),
        (link(compare(attributes='threshold="-1"')), "negative"),
        (link(compare(target="<Other/>")), "has 1 inputs"),
        (link(compare(source="?a/ex:name[")), "in a path"),
        (link(aggregate("min")), "nothing to combine"),
        (link(compare() + CITY), "more than one operator"),
        (link(aggregate("average", compare(attributes='weight="0.5"'), CITY)), "positive whole number"),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_line(spec, message):
    with pytest.raises(graphprose.InputError, match=f"line 3: .*{message}"):
        explain_text("\n\n" + spec)
