"""The article that an entry's value or subject needs, where its sense shows more than its name does."""

from msgspec.structs import replace

from graphprose.facts.values import Name
from graphprose.lang.en.morphology import (
    DETERMINERS,
    head_noun,
    indefinite_article,
    is_countable,
    parts_of_speech,
    plural,
)
from graphprose.meaning.messages import Message, Referent

_HONOURS = frozenset(["awardReceived", "nominatedFor", "victory"])
_WATERS = frozenset(["mouthOfTheWatercourse", "tributary", "inflows", "lakeOutflow", "locatedInOrNextToBodyOfWater"])
_BODIES = frozenset(
    """conflict dynasty executiveBody highestJudicialAuthority legislature mainRegulatoryText memberOfMilitaryUnit
    pastOrPresentBranch pastOrPresentLeague stockExchange hasWorksInTheCollection collection officialResidence
    memberOfChurch centralBank""".split()  # noqa: SIM905
)
_ONE_OF_A_KIND = frozenset(
    """basicFormOfGovernment causeOfDeath deathCause depicts awardReceived poweredBy""".split()  # noqa: SIM905
)
_MANY_OF_A_KIND = frozenset(
    """contains hasFacility hasPart hasPartsOfTheClass productOrMaterialProduced usedBy inputMethod mainFoodSource
    habitat itemOperated armament playsInstrument""".split()  # noqa: SIM905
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
    if text[0].isupper():
        named = sense in _HONOURS or (
            not text.isupper() and (sense in _WATERS or (sense in _BODIES and (" " in text or sense != "conflict")))
        )
        bare = text.startswith(_NO_ARTICLE) or text.endswith(_BARE_ENDINGS) or "'s " in text or text[-1].isdigit()
        return "the " * (named and not bare), message
    if not _is_count_noun(text):
        return "", message
    if sense in ("playsInstrument", "significantEvent") and not text.endswith(" instrument"):
        return "the ", message
    if sense in _MANY_OF_A_KIND:
        return "", replace(message, value=replace(name, text=plural(text)))
    return f"{indefinite_article(text)} " * (sense in _ONE_OF_A_KIND), message


def subject_article(referent: Referent) -> str:
    """ "a horse" for the class, and "the euro" for the one thing."""
    name = referent.name
    if not (referent.encyclopedic and name and name.text[0].islower() and not name.definite):
        return ""
    if not _is_count_noun(name.text):
        return ""
    return f"{indefinite_article(name.text)} " if referent.generic else "the "


def _is_count_noun(text: str) -> bool:
    noun = head_noun(text)
    is_abstract = noun in _MASSES or noun.endswith(
        ("ing", "ism", "ity", "logy", "sis", "ics", "ia", "ness", "ium", "phy", "nomy", "istry", "ence")
    )
    is_bare = text.partition(" ")[0] not in DETERMINERS
    return is_bare and noun.isalpha() and "noun" in parts_of_speech(noun) and is_countable(text) and not is_abstract
