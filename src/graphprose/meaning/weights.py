"""What matters most about each kind of thing, as senses in the order of an encyclopedia's lead."""

from functools import cache

from graphprose.facts import Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.meaning.statements import Statement

_MAKING = """author authorNameString creator director artist performingArtist recordingArtist composer developer maker
    manufacturer"""
_LEADS = {
    Kind.PERSON: "knownFor notableWork notableWorks",
    Kind.PLACE: "administrativeArea addressLocality inTerrainFeature capitalOf capital population area",
    Kind.GROUP: """foundedBy foundationPlace locationOfFormation foundingDate formationDate headquarters basedIn
        industry productOrMaterialProduced products notableWorks""",
    Kind.WORK: f"{_MAKING} dateCreated writtenWhen publisher datePublished releaseDate aired firstAired basedOn",
    Kind.THING: f"""taxonRank parentTaxon genus belongsToFamily taxonName chemicalFormula elementSymbol atomicNumber
        eventDate tookPlaceIn startTime endTime participant combatant {_MAKING} medicalConditionTreated use""",
}
# A text tells these in their topics, but a summary should have them.
_ESSENTIAL = {
    Kind.PERSON: """birthDate deathDate positionHeld servedInOffice office citizenship nationality ofNation birthPlace
        memberOfSportsTeam playsFor fieldOfWork nobleTitle awardReceived award deathPlace""",
    Kind.PLACE: """country addressCountry location onContinent mouthOfTheWatercourse inception foundingDate established
        dissolutionDate officialLanguage length elevationAboveSeaLevel""",
    Kind.GROUP: """inception dissolutionDate country operatingArea hometown originatedIn genre sport pastOrPresentLeague
        hasPart""",
    Kind.WORK: "genre originatedIn producedInCountry scriptedBy castMember starring mainSubject collection",
    Kind.THING: "subClassOf pointInTime inception country whereabouts partOf winner hasPart",
}
# Classes that sort items for Wikidata's own sake, such as "taxon", "big city" and "business".
_BROAD = frozenset(
    PREFIXES["wd"] + each
    for each in """Q15416 Q16521 Q43229 Q56061 Q192287 Q215380 Q253019 Q486972 Q783794 Q1549591 Q1637706 Q4830453
    Q6881511 Q7725634 Q47461344 Q105543609 Q113145171 Q38723 Q2385804 Q3024240
    Q571 Q24869 Q7275 Q166142 Q1852859 Q15632617 Q160016 Q5119 Q13406463 Q484652 Q200250 Q208511
    Q207628 Q94993988""".split()  # noqa: SIM905
)


def is_broad(statement: Statement) -> bool:
    return type(value := statement.fact.object) is Entity and value.iri in _BROAD


@cache
def lead_places(kind: Kind | None) -> dict[str, int]:
    """The senses that follow what a thing is, each with its place from 1."""
    return _numbered(_LEADS.get(kind or Kind.THING, _LEADS[Kind.THING]))


@cache
def essential_places(kind: Kind | None) -> dict[str, int]:
    """The lead's senses, and then the others that a summary keeps first."""
    key = kind if kind and kind in _LEADS else Kind.THING
    return _numbered(f"{_LEADS[key]} {_ESSENTIAL[key]}")


def _numbered(senses: str) -> dict[str, int]:
    return {sense: place for place, sense in enumerate(senses.split(), 1)}
