"""The senses that may share a sentence of an entry. A topic is too wide for that: it has a film's set and its sales."""

from itertools import product

from graphprose.facts.senses import Sort
from graphprose.planning.plans import Clause

_THEMES = """
instanceOf subClassOf
birthPlace birthDate namedAtBirth dateOfBaptismInEarlyChildhood
foundedBy foundationPlace locationOfFormation foundingDate formationDate headquarters
inception established timeOfEarliestWrittenRecord dateOfOfficialOpening
startTime endTime firstAired lastAired
eventDate tookPlaceIn
administrativeArea addressLocality onContinent locatedOnTerrainFeature inTerrainFeature locatedInOrNextToBodyOfWater \
inMountainRange sharesBorderWith
originOfTheWatercourse mouthOfTheWatercourse inflows lakeOutflow
highestPoint lowestPoint
author authorNameString creator director scriptedBy producer producingCompany developer publisher illustrator \
translator editor recordingArtist performingArtist datePublished releaseDate dateCreated writtenWhen \
publishedIn placeOfPublication
buildingDesigner designer structuralEngineer builder maker commissionedBy
musicBy lyricsBy librettist directorOfPhotography productionDesigner costumeDesigner coverArtBy
discoverer discovered discovererOrInventor timeOfDiscoveryOrInvention locationOfDiscovery
givenNames familyName patronymic praenomen nomen cognomen
elementSymbol chemicalFormula atomicNumber
careerStart careerEnd
playsInstrument sings voiceType
pastOrPresentBranch pastOrPresentRank
owner operator maintainedBy
headOfState headOfGovernment
legislature executiveBody highestJudicialAuthority
chairedBy directorManager
ceo chiefOperatingOfficer headCoach generalManager captain
platform operatingSystem
population area
father mother siblings children
nativeName
officialTitle
spouse children
nativeLanguage speaks knowsLanguage writingLanguages
ageOfMajority ageOfConsent marriageableAge retirementAge
schoolStartingAge schoolLeavingAge
namedCurrency namedAnthem
eyeColor hairColor
tall weighs
costInAll boxOffice
"""
_PAIRS = frozenset(pair for line in _THEMES.splitlines() for pair in product(line.split(), repeat=2))
_NEAR, _MOST_CODES = 12, 2
_NARROW_TOPICS = ("size", "sequence", "death", "contact", "identifiers")


def belong_together(first: Clause, second: Clause) -> bool:
    one, other = first.frame, second.frame
    if one.shape is not other.shape or first.sense.parameters or second.sense.parameters:
        return False
    if (first.sense.id, second.sense.id) in _PAIRS:
        return True
    if first.topic != second.topic or first.topic not in _NARROW_TOPICS:
        return False
    if first.topic == "size":
        return one.head == other.head and abs(first.sense.rank - second.sense.rank) <= _NEAR
    return first.topic in ("sequence", "death") or (_is_short_code(first) and _is_short_code(second))


def _is_short_code(clause: Clause) -> bool:
    """A list of codes would run into the next clause."""
    is_list = len(clause.messages) > _MOST_CODES or any(", " in each.value.text for each in clause.messages)
    return clause.sense.sort is not Sort.ANY and (not is_list or clause.sense.id == "fullAddress")
