"""The article that an entry's value or subject needs, where its sense shows more than its name does."""

import re

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.en.adjuncts import as_degree
from graphprose.lang.en.morphology import (
    DETERMINERS,
    head_noun,
    indefinite_article,
    is_countable,
    parts_of_speech,
    plural,
)
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.messages import Message, Referent

_HONOURS = frozenset(["awardReceived", "inductedInto", "nominatedFor", "victory"])
_WATERS = frozenset(["mouthOfTheWatercourse", "tributary", "inflows", "lakeOutflow", "locatedInOrNextToBodyOfWater"])
_BODIES = frozenset(
    """conflict dynasty executiveBody highestJudicialAuthority legislature mainRegulatoryText memberOfMilitaryUnit
    pastOrPresentBranch pastOrPresentLeague stockExchange hasWorksInTheCollection collection officialResidence
    memberOfChurch centralBank officeHeldByHeadOfGovernment officeHeldByHeadOfTheOrganization passesTest failsTest
    religiousOrder inMountainRange drainageBasin diocese copyrightLicense""".split()  # noqa: SIM905
)
_ONE_OF_A_KIND = frozenset(
    """basicFormOfGovernment causeOfDeath deathCause depicts awardReceived poweredBy officeHeldByHeadOfGovernment
    officeHeldByHeadOfTheOrganization""".split()  # noqa: SIM905
)
_MANY_OF_A_KIND = frozenset(
    """contains hasFacility hasPart hasPartsOfTheClass productOrMaterialProduced usedBy inputMethod mainFoodSource
    habitat mainSubject itemOperated armament playsInstrument""".split()  # noqa: SIM905
)
_NO_ARTICLE = (
    "The ",
    "A ",
    "An ",
    "Best ",
    "Lake ",
    "Loch ",
    "Lough ",
    "World War",
    "La ",
    "Le ",
    "Major League",
    "Serie ",
    "Ligue ",
)
_BARE_ENDINGS = (" Creek", " Bay", " Lake", " Harbour", " Harbor", " Brook", " Street", " Palace", " House", " Castle")
_JOINED = ("memberOf", "partOf", "affiliation", "participantIn", "significantEvent", "timePeriod", "setInPeriod")
_BODY_NOUNS = frozenset(
    """Age Ages Bank Center Centre Club Coalition Community Era Group Initiative Line Metro Network Period Program
    Programme Project Regime Summit System Underground era period summit""".split()  # noqa: SIM905
)
_KNOWN_BY_THE = frozenset(
    """Enlightenment ESA IMF MLB NBA NFL NHL NYSE OECD OSCE Pyrenees Renaissance WHO WTO""".split()  # noqa: SIM905
)
_PLACE_BY_NOUN = re.compile(
    r"(?:[0-9]+\w\w arrondissement|(?:arrondissement|canton|district|province|region) of [A-Z])"
)
_ONE_OF_MANY = re.compile(
    r"(?i)^(?:\w+ )?member of |^(?:ancient Roman|United States) (?:senator|representative)$"
    r"|^(?:ambassador|cardinal|deputy|judge|professor|senator|(?:\w+ )?(?:bishop|councillor))$"
)
_UNCOUNTED_STATUS = re.compile(r"(?i)^part of |(?:architecture|heritage|places|s)$")
_OF_MASSES = frozenset(
    """acid activity alloy art branch color colour compound condition discipline disease disorder drug element emotion
    entity field gas genre hormone ideology language material medication metal mineral practice process religion rock
    science sport state study style substance term""".split()  # noqa: SIM905
)
"""What these describe takes no article: "gold is a metal"."""
_PAPERS = frozenset("Chronicle Gazette Herald Journal Mail Post Telegraph Times Tribune".split())  # noqa: SIM905
_NAMED_FOR_SOMEONE = frozenset(
    "algorithm calendar conjecture constant effect equation pandemic scale set System theorem".split()  # noqa: SIM905
)
# Occupations whose labels do not name one person.
_FOR_ONE = {
    "military personnel": "member of the military",
    "drawer": "draughtsperson",
    "clergy": "member of the clergy",
}
# The dictionary lists these as countable, since they can be.
_MASSES = frozenset(
    """art asphyxia cancer death disease energy failure fever food force gas gravity land light matter oil pneumonia
    power poisoning rock sand space steel stone suicide time tuberculosis wood hemorrhage arrest infarction
    substance dust life nature""".split()  # noqa: SIM905
)


def with_article(message: Message) -> tuple[str, Message]:
    """The words that go before the value, and the message with the form of the value that follows them."""
    name, sense = message.value, message.sense.id
    if type(name) is not Name or name.literal or not name.cased or name.definite or message.inverse:
        return "", message
    text = name.text
    if text in _FOR_ONE:
        return "", replace(message, value=replace(name, text=_FOR_ONE[text]))
    if sense == "academicDegree":
        article, _, degree = as_degree(text).partition(" ")
        return article + " ", replace(message, value=replace(name, text=degree))
    if sense == "heritageDesignation":
        return f"{indefinite_article(text)} " * (not _UNCOUNTED_STATUS.search(text)), message
    if sense == "positionHeld":
        return f"{indefinite_article(text)} " * bool(_ONE_OF_MANY.search(text)), message
    if _PLACE_BY_NOUN.match(text) or text in _KNOWN_BY_THE or (sense in _JOINED and _is_a_body(text)):
        return "the " * (not text.startswith(_NO_ARTICLE)), message
    if text[0].isupper() and not any(each.adjunct is Adjunct.COUNT for each in message.arguments):
        named = sense in _HONOURS or (
            not text.isupper() and (sense in _WATERS or (sense in _BODIES and (" " in text or sense != "conflict")))
        )
        bare = text.startswith(_NO_ARTICLE) or text.endswith(_BARE_ENDINGS) or "'s " in text or text[-1].isdigit()
        return "the " * (named and not bare), message
    if not is_count_noun(text):
        return "", message
    if sense == "significantEvent":
        return "the " if " " in text else f"{indefinite_article(text)} ", message
    if sense in ("playsInstrument", "notableWorks") and not text.endswith(" instrument"):
        return "the ", message
    if sense in _MANY_OF_A_KIND and all(each.value.text != "1" for each in message.arguments):
        return "", replace(message, value=replace(name, text=plural(text)))
    return f"{indefinite_article(text)} " * (sense in _ONE_OF_A_KIND), message


def _is_a_body(text: str) -> bool:
    first, _, last = text.rpartition(" ")
    return bool(first) and last in _BODY_NOUNS


def subject_article(referent: Referent) -> str:
    """ "a horse" for the class, and "the euro" for the one thing."""
    name = referent.name
    if not (referent.encyclopedic and name) or name.definite or referent.kind is Kind.PERSON:
        return ""
    noun = referent.classed_as.text.rpartition(" ")[2] if referent.classed_as else ""
    if not name.text[0].islower():
        return "the " * _takes_the(name.text, noun)
    if noun in _OF_MASSES or not is_count_noun(name.text):
        return ""
    return f"{indefinite_article(name.text)} " if referent.generic else "the "


def _takes_the(name: str, noun: str) -> bool:
    """ "the Loire", "the Daily Post", "the Mandelbrot set"."""
    first, _, last = name.rpartition(" ")
    if name.startswith(_NO_ARTICLE) or "'s" in name:
        return False
    if noun in ("river", "tributary"):
        return not first
    return bool(first) and (last in _PAPERS if noun == "newspaper" else last in _NAMED_FOR_SOMEONE)


def is_count_noun(text: str) -> bool:
    noun = head_noun(text)
    is_abstract = noun in _MASSES or noun.endswith(
        ("ing", "ism", "ity", "logy", "sis", "ics", "ia", "ness", "ium", "phy", "nomy", "istry", "ence")
    )
    is_bare = text.partition(" ")[0] not in DETERMINERS
    return is_bare and noun.isalpha() and "noun" in parts_of_speech(noun) and is_countable(text) and not is_abstract
