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
musicBy lyricsBy librettist
directorOfPhotography filmEditor
productionDesigner costumeDesigner artDirector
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
postalCode localDialingCode licencePlateCode
countryCallingCode emergencyPhoneNumber topLevelInternetDomain
telephone email faxNumber
officialWebsite officialBlog
sourceCodeRepository bugTrackingSystem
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
passesTest failsTest
numberOfDeaths numberOfInjured
costInAll boxOffice
"""
_PAIRS = frozenset(pair for line in _THEMES.splitlines() for pair in product(line.split(), repeat=2))
_NARROW_TOPICS = ("sequence", "death", "identifiers")
_NEAR, _MOST_CODES = 6, 2


def belong_together(first: Clause, second: Clause) -> bool:
    one, other = first.frame, second.frame
    if one.shape is not other.shape or first.sense.parameters or second.sense.parameters:
        return False
    if _is_a_list_of_codes(first) or _is_a_list_of_codes(second):
        return False
    if first.topic == second.topic == "size":
        is_near = one.head == other.head and abs(first.sense.rank - second.sense.rank) <= _NEAR
        return first.when is second.when and (is_near or (first.sense.id, second.sense.id) in _PAIRS)
    return (first.sense.id, second.sense.id) in _PAIRS or first.topic == second.topic in _NARROW_TOPICS


def _is_a_list_of_codes(clause: Clause) -> bool:
    """It would run into the next clause."""
    return clause.sense.sort is Sort.CODE and (
        len(clause.messages) > _MOST_CODES or any(", " in each.value.text or each.arguments for each in clause.messages)
    )
