"""The broad classes that an item belongs to. Wikidata has thousands of narrow ones, and an item lists only those."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from graphprose.wikidata.ids import WD

OCCURRENCE = WD + "Q1190554"
_BY_NOUN = {
    "Q11424": "film",
    "Q5398426": "television_series tv_series anime_series animated_series web_series miniseries sitcom "
    "television_program television_programme television_season",
    "Q21191270": "episode",
    "Q482994": "album ep extended_play mixtape single track",
    "Q7366": "song",
    "Q7889": "video_game",
    "Q7397": "software app browser operating_system software_library",
    "Q47461344": "novel novella poem short_story play essay",
    "Q215380": "band musical_group musical_duo girl_group boy_band musical_ensemble",
    # An institution, whether it counts as a place or as a group.
    "Q178706": "museum library archive archives hospital abbey monastery priory gallery zoo observatory school "
    "college newspaper magazine journal website radio_station television_channel publisher league",
    "Q486972": "city town village",
    # A territory that someone set up.
    "Q1048835": "country state republic kingdom empire province department county region oblast prefecture canton "
    "district municipality territory diocese national_park reserve protected_area",
    # What was there before anyone found it.
    "Q16686022": "chemical_element asteroid planet comet star galaxy nebula moon exoplanet mineral mineral_species "
    "cave island isotope particle",
    "Q34770": "natural_language modern_language dialect",
    "Q11173": "chemical_compound chemical_entity chemical_substance",
}
_CLASS_OF = {noun.replace("_", " "): WD + key for key, nouns in _BY_NOUN.items() for noun in nouns.split()}
_BY_PROPERTY = {WD + "P225": WD + "Q16521", WD + "P274": WD + "Q11173", WD + "P1086": WD + "Q16686022"}
"""A taxon name, a chemical formula and an atomic number."""
_EVENTS = frozenset(
    """accident attack battle bombing championship conference conflict coup crash disaster earthquake edition election
    event final games hurricane incident massacre match offensive race rebellion referendum revolution riot season
    shooting siege summit tournament uprising war""".split()  # noqa: SIM905
)
_SIGNS_OF_AN_EVENT = frozenset(WD + each for each in ("P276", "P710", "P1346", "P1120", "P664", "P541", "P991"))
"""Location, participant, winner, number of deaths, organiser, office contested and successful candidate."""
_AFTER_THE_NOUN = re.compile(r"(?<!type) (?:of|in|for|by|from|on|at|with|to|about|that|\w+ed|written)\b.*| ?[,(].*")


def implied_classes(nouns: Iterable[str], properties: Collection[str | None]) -> set[str]:
    """`nouns` are the English names of its classes, or else its description."""
    by_noun = (_CLASS_OF.get(ending) for noun in nouns for ending in _endings(noun))
    return {*filter(None, by_noun), *(iri for key, iri in _BY_PROPERTY.items() if key in properties)}


def may_be_event(nouns: Iterable[str], properties: Collection[str | None]) -> bool:
    """For an item that has a date."""
    return not _SIGNS_OF_AN_EVENT.isdisjoint(properties) or any(_endings(noun)[-1] in _EVENTS for noun in nouns)


@lru_cache(maxsize=8192)
def _endings(phrase: str) -> tuple[str, str]:
    """Its head noun with the word before it, and alone."""
    words = _AFTER_THE_NOUN.sub("", phrase.lower()).split(" ")
    return " ".join(words[-2:]), words[-1]
