import random

import pytest

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> . @prefix wikibase: <http://wikiba.se/ontology#> .
@prefix wd: <http://www.wikidata.org/entity/> . @prefix wds: <http://www.wikidata.org/entity/statement/> .
@prefix p: <http://www.wikidata.org/prop/> . @prefix ps: <http://www.wikidata.org/prop/statement/> .
@prefix psv: <http://www.wikidata.org/prop/statement/value/> . @prefix wdv: <http://www.wikidata.org/value/> .
"""
AWKWARD = r"""
:bo a foaf:Person, :C1 ; rdfs:label "Bo"@en, "Бо"@ru, " " ; :P1 :al ; :secret [ :text "hidden" ] ;
    :note "it's \"odd\", \\ ${x} {y}\n\ttoo 😀" ; :reading ( :dune :al "three" ) ; :home _:shared .
:al :called "Al" ; :home _:shared ; :title "Director" .
_:shared :street "Main St" ; :near [ rdfs:label "the mill" ; :owner :al ] .
:n1 foaf:givenName "Ann" ; foaf:familyName "Lee" ; :deathPlace :Oslo . :al :spouse :n1 .
:dune a :Book ; :title "Dune" ; :topic :cat .
:cat xl:prefLabel [ xl:literalForm "cat"@en ] ; :legs "four" .
:s1 a :Supplier ; :companyName "Leaf Traders" ; :sells :w1 . :w1 :title [ :mainTitle "Tea Notes" ] ; :pages 9 .
:al :hasEmployment :job1 . :job1 :employer :s1 ; :period :t1 ; :desk [ :floor 2 ] . :t1 :startDate "2001-03-01" .
:P1 rdfs:label "looks after" . :called rdfs:subPropertyOf rdfs:label .
:C1 rdfs:label "poet" ; rdfs:subClassOf :C2 . :C2 rdfs:subClassOf foaf:Person .
wd:Q1 rdfs:label "Hill"@en ; p:P2044 wds:Q1-a . wd:P2044 rdfs:label "elevation"@en . wd:Q11573 rdfs:label "metre"@en .
wds:Q1-a wikibase:rank wikibase:NormalRank ; ps:P2044 12.5 ; psv:P2044 wdv:a .
wdv:a wikibase:quantityAmount 12.5 ; wikibase:quantityUnit wd:Q11573 .
"""
UNROOTED = """
:Zed :spouse :al {| :since "1990" ; :until "2001" |} .
<#me> :knows <you> . :Zed :says <<( _:q1 :P1 _:q2 )>> . _:q1 :age "one" . _:q2 :age "two" .
<< :bo :P1 :dune >> :source :al . _:c1 :next _:c2 . _:c2 :next _:c1 ; :age "three" . [ :loose "end" ] .
"""


@pytest.fixture
def rooted(tmp_path):
    """A graph with every way of naming a thing and of hanging blank nodes under it."""
    (path := tmp_path / "rooted.ttl").write_text(PREFIXES + AWKWARD, encoding="utf-8")
    return path


@pytest.fixture
def awkward(tmp_path):
    """The same, with relative IRIs, quoted triples, and blank nodes that nothing leads to."""
    (path := tmp_path / "awkward.ttl").write_text(PREFIXES + AWKWARD + UNROOTED, encoding="utf-8")
    return path


@pytest.fixture
def people(tmp_path):
    """Shuffled N-Triples about the given number of people, who all live in one town."""

    def people(count):
        ex, label = "http://example.org/", "<http://www.w3.org/2000/01/rdf-schema#label>"
        lines = [f'<{ex}town> {label} "Tromsø" .\n']
        for n in range(count):
            lines += [
                f'<{ex}p{n}> {label} "Person {n}" .\n',
                f"<{ex}p{n}> <{ex}knows> <{ex}p{n * 7 % count}> .\n",
                f"<{ex}p{n}> <{ex}birthPlace> <{ex}town> .\n",
            ]
            if n % 5 == 0:
                lines += [f"<{ex}p{n}> <{ex}pet> _:b{n} .\n", f'_:b{n} <{ex}colour> "brown" .\n']
        random.Random(count).shuffle(lines)
        (path := tmp_path / "people.nt").write_text("".join(lines), encoding="utf-8")
        return path

    return people
