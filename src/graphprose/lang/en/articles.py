"""The article that an entry's value or subject needs, where its sense shows more than its name does."""

import unicodedata
from pathlib import Path

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sort
from graphprose.facts.values import Name
from graphprose.lang.en.adjuncts import as_degree
from graphprose.lang.en.morphology import (
    DETERMINERS,
    head_noun,
    indefinite_article,
    is_countable,
    is_plural,
    parts_of_speech,
    plural,
)
from graphprose.lang.en.names import analyse_name, is_role
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.lang.tables import read_table
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.entry_senses import is_a_taxon
from graphprose.meaning.messages import Message, Referent

_TABLE = read_table(Path(__file__).with_suffix(".toml"))
_SENSES, _NAMES, _NOUNS = (
    {key: frozenset(each.replace("_", " ") for each in words.split()) for key, words in _TABLE[section].items()}
    for section in ("senses", "names", "nouns")
)
_BARE_FIRST = tuple(each + " " for each in _NAMES["bare_first"])
_ABSTRACT_ENDINGS = tuple(_NOUNS["abstract_endings"])
_ONE_OF_ITS_KIND = lazy_pattern(r"[0-9]+\w\w arrondissement|[a-z]+ of (?:the )?[A-Z]")
_BEFORE_A_LINK = lazy_pattern(r"(?:[A-Z][\w-]+ )*([A-Z][a-z]+) (?:of|for|on) ")
_ROUTE = lazy_pattern(r"[A-Z]{1,2}[0-9]+ (?:motorway|road|highway|autoroute)")
_YEAR = lazy_pattern(r" [0-9]{4}$")
_ORDINAL = lazy_pattern(r"[0-9]+(?:st|nd|rd|th) ")
_ONE_OF_MANY = lazy_pattern(
    r"(?i)^(?:\w+ )?member of |^(?:ancient Roman|United States) (?:senator|representative)$"
    r"|^(?:ambassador|cardinal|deputy|judge|professor|senator|(?:\w+ )?(?:bishop|councillor))$"
)
_UNCOUNTED_STATUS = lazy_pattern(r"(?i)^part of |(?:architecture|heritage|s)$")
_SHORT = 4
"""Given names that are also nouns, such as John and Mark, are no longer than this."""
# Occupations whose labels do not name one person.
_FOR_ONE = {
    "military personnel": "member of the military",
    "drawer": "draughtsperson",
    "clergy": "member of the clergy",
}


def with_article(message: Message) -> tuple[str, Message]:
    """The words that go before the value, and the message with the form of the value that follows them."""
    name, sense = message.value, message.sense.id
    if type(name) is Name and sense == "alias" and message.subject.encyclopedic:
        if name.text.startswith("The ") and message.subject.kind is Kind.PLACE:
            return "the ", replace(message, value=replace(name, text=name.text.removeprefix("The ")))
        return _before_alias(name.text, message.subject), message
    if type(name) is not Name or name.literal or not name.cased or name.definite or message.inverse:
        return "", message
    article, text = _for_status(name.text, sense) or _for_name(name.text, sense) or _for_noun(name.text, message)
    return article, message if text == name.text else replace(message, value=replace(name, text=text))


def _for_status(text: str, sense: str) -> tuple[str, str] | None:
    """An occupation, a degree or an office takes an article by its sense, whatever its capitals."""
    if text in _FOR_ONE:
        return "", _FOR_ONE[text]
    if sense == "academicDegree":
        article, _, degree = as_degree(text).partition(" ")
        return article + " ", degree
    if sense == "heritageDesignation":
        return f"{indefinite_article(text)} " * (not _UNCOUNTED_STATUS.search(text)), text
    if sense == "positionHeld":
        return f"{indefinite_article(text)} " * bool(_ONE_OF_MANY.search(text)), text
    return None


def _for_name(text: str, sense: str) -> tuple[str, str] | None:
    if sense in _SENSES["honours"] and text.startswith("Best "):
        return "the award for ", text
    is_a_period = sense == "timePeriod" and text.istitle() and text.endswith(("cene", "gene", "ic", "ian", "ous"))
    if (
        is_a_period
        or text in _NAMES["whole"]
        or _ROUTE.fullmatch(text)
        or (sense in _SENSES["of_bodies"] and _names_a_body(_YEAR.sub("", text)))
        or _is_named_for_its_kind(text, sense)
    ):
        return "the ", text
    if not text[0].isupper():
        return None
    is_definite = sense in _SENSES["honours"] or (
        sense in _SENSES["always_definite"] and not text.isupper() and (" " in text or sense != "conflict")
    )
    is_bare = _is_bare(text) or text.rpartition(" ")[2] in _NAMES["bare_last"] or text[-1].isdigit()
    return ("the ", text) if is_definite and not is_bare else None


def _is_named_for_its_kind(text: str, sense: str) -> bool:
    """As "the Turing test", "the German invasion" and "the art of painting" are."""
    first, _, last = text.rpartition(" ")
    if not first or _is_bare(text) or ":" in text or "," in text:
        return False
    if sense == "fabricationMethod":
        return text.startswith("art of ") or last in ("method", "process", "technique")
    if not text[0].isupper() or not PREPOSITIONS.isdisjoint(first.split()):
        return False
    if sense in ("significantEvent", "participantIn"):
        return last.islower() and is_count_noun(last)
    is_named = last in _NAMES["named_for_someone"] or (last == "Protocol" and " " in first)
    return is_named and sense in _SENSES["of_ideas"]


def _for_noun(text: str, message: Message) -> tuple[str, str]:
    sense = message.sense.id
    count = next((each.value.text for each in message.arguments if each.adjunct is Adjunct.COUNT), None)
    if message.sense.sort is Sort.ANY and _ONE_OF_ITS_KIND.match(text) and sense not in _SENSES["honours"]:
        return "the ", text
    if sense == "contains" and count and text in _NOUNS["elements"]:
        return "", f"{text} atom{'s' * (count != '1')}"
    if sense == "contains" and not count and text.endswith((" ring", " group")):
        return indefinite_article(text) + " ", text
    if (sense == "use" and head_noun(text) in _NOUNS["occasions"]) or (
        sense == "subClassOf" and is_a_higher_taxon(message.subject)
    ):
        return "", plural(text)
    if (text[0].isupper() and not count) or not is_count_noun(text):
        return "", text
    if count and count != "1":
        return "", plural(text)
    if (sense in _SENSES["known_by_kind"] and not text.endswith((" instrument", "tion"))) or (
        sense == "significantEvent" and " " in text
    ):
        return "the ", text
    if sense in _SENSES["many_of_a_kind"] and not count:
        return "", plural(text)
    return f"{indefinite_article(text)} " * (sense in _SENSES["one_of_a_kind"] or sense == "significantEvent"), text


def _before_alias(text: str, subject: Referent) -> str:
    if subject.kind in (Kind.PERSON, Kind.WORK) or _is_bare(text) or text.startswith("the "):
        return ""
    if text[0].islower():
        is_counted = is_count_noun(text) and (subject_article(subject) or " " in text)
        return ("the " if is_a_taxon(subject) else f"{indefinite_article(text)} ") if is_counted else ""
    initials = "".join(filter(str.isupper, subject.name.text)) if subject.name and subject.name.definite else ""
    is_like_its_name = initials and (text == initials or (" " in text and _ends_in_a_noun(text)))
    return "the " * bool(analyse_name(text).definite or _ORDINAL.match(text) or _names_a_body(text) or is_like_its_name)


def subject_article(referent: Referent) -> str:
    """ "a horse" for the class, and "the euro" or "the Loire" for the one thing."""
    name = referent.name
    if not (referent.encyclopedic and name) or name.definite or referent.kind is Kind.PERSON or _is_bare(name.text):
        return ""
    noun = referent.classed_as.text.rpartition(" ")[2] if referent.classed_as else ""
    if name.text[0].islower():
        is_an_object = noun in _NOUNS["objects"] and name.text.endswith("ing") and is_countable(name.text)
        if noun in _NOUNS["of_masses"] or not (is_an_object or is_count_noun(name.text)):
            return ""
        return f"{indefinite_article(name.text)} " if referent.generic else "the "
    first, _, last = name.text.rpartition(" ")
    if noun in ("river", "tributary"):
        return "the " * (not first)
    if (name.plural and referent.kind is Kind.PLACE) or _ROUTE.fullmatch(name.text):
        return "the "
    if noun == "newspaper" or (referent.kind is Kind.WORK and noun not in ("legend", "myth", "story", "theme")):
        return "the " * (noun == "newspaper" and bool(first) and last in _NAMES["papers"])
    is_described = bool(noun) and not is_role(noun) and _has_a_noun_for_its_head(name.text)
    return "the " * (is_described or (bool(first) and last in _NAMES["named_for_someone"]))


def _is_bare(text: str) -> bool:
    return text.startswith(_BARE_FIRST) or "'s " in text


def _names_a_body(text: str) -> bool:
    first, _, last = text.rpartition(" ")
    is_named = _has_a_noun_for_its_head(text) or _ORDINAL.match(text) or (first and last in _NAMES["last"])
    return bool(is_named) and not _is_bare(text)


def _has_a_noun_for_its_head(text: str) -> bool:
    """As "Judgement of Paris" has, and "Hugh of Cluny" and "Mayors for Peace" have not."""
    if " " in text and text.partition(" ")[0] in _NAMES["foreign_first"]:
        return True
    found = _BEFORE_A_LINK.match(text)
    return bool(found and len(found[1]) > _SHORT and _ends_in_a_noun(found[1]) and not is_plural(found[1].lower()))


def _ends_in_a_noun(text: str) -> bool:
    return "noun" in parts_of_speech(text.rpartition(" ")[2].lower())


def is_a_higher_taxon(subject: Referent) -> bool:
    return subject.classed_as is not None and subject.classed_as.text in _NOUNS["ranks"] and is_a_taxon(subject)


def as_members(taxon: Name, rank: str) -> Name:
    if rank not in _NOUNS["ranks"] or not taxon.text.islower() or plural(taxon.text) == taxon.text:
        return taxon
    return replace(taxon, text=plural(taxon.text), plural=True)


def is_an_activity(text: str) -> bool:
    """A thing is used for one, and not as one."""
    noun = head_noun(text)
    return noun in _NOUNS["occasions"] or (noun.endswith(("tion", "sion", "ment")) and noun not in _NOUNS["counted"])


def is_count_noun(text: str) -> bool:
    noun = unicodedata.normalize("NFD", head_noun(text)).encode("ascii", "ignore").decode()
    is_mass = noun in _NOUNS["usually_mass"] or noun in _NOUNS["elements"] or text.endswith("ic acid")
    is_abstract = is_mass or (noun.endswith(_ABSTRACT_ENDINGS) and noun not in _NOUNS["counted"])
    is_bare = text.partition(" ")[0] not in DETERMINERS
    return is_bare and noun.isalpha() and "noun" in parts_of_speech(noun) and is_countable(text) and not is_abstract
