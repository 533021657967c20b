"""Short descriptions such as "city in Denmark", which are noun phrases without an article."""

import re
from collections.abc import Sequence
from pathlib import Path

from graphprose.facts.tracing import untraced
from graphprose.lang.en.morphology import (
    head_noun,
    indefinite_article,
    is_adjective,
    is_countable,
    is_gerund,
    is_only,
    is_participle,
    parts_of_speech,
)
from graphprose.lang.en.names import analyse_name, common_noun, is_role
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.words import PREPOSITIONS, country_adjectives, word_set
from graphprose.lang.tables import read_table
from graphprose.lazy_patterns import lazy_pattern

_LONGEST = 230
_TABLE = read_table(Path(__file__).with_suffix(".toml"))
_SYNONYMS, _ENDS_THE_NOUN = _TABLE["synonyms"], PREPOSITIONS.union(_TABLE["ends_the_noun"].split())
_SENTENCE = lazy_pattern(r"[.!?;:]$|[;:]|\b(?:is|are|was|were|has|have|see|use)\b(?<!that is)(?<!who was)(?<!that was)")
_BEFORE_A_NOUN = lazy_pattern(r"(?<!former )(?<!\w)$")
_AFTER_A_NOUN = lazy_pattern(r"(?=$|,| and | or | in | of | by | from | \w+ed (?:by|in|on) | \()")
_BRACKET = lazy_pattern(r" ?\([^()]*\)")
_WORD = lazy_pattern(r"\w+")
_LAST_PLACE = lazy_pattern(r".*(?:,| in) (?:the )?(.+)")
_ORDINALS = lazy_pattern(r"^[0-9]+(?:st|nd|rd|th) and ")
_LAST_AND = lazy_pattern(r"(?<!film)(?<!track)(?<!stage)(?<!radio)(?<!television)(?<!voice),? and (?!.* and )")
_UNIQUE = word_set("nouns", "unique")
_ONLY_ONE = lazy_pattern(
    r"(?:\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten)th|last|only|most"
    r"|(?!west|forest|protest)[a-z]{3,}est) "
)
_THE_ONE_OF = lazy_pattern(
    r"(?:premier|foremost|principal|flagship) "
    r"|(?:\([a-z ]+\) )?(?:national (?:anthem|archives?|flag|library)|central (?:bank|railway station)"
    r"|county (?:seat|town)|\w+ (?:arm|wing)|main \w+|\w+ and (?:eldest|oldest|youngest|only|largest) \w+) of ",
    re.IGNORECASE,
)
_OWNED_BEST = lazy_pattern(rf"(?:[A-Z]\w+ )*[A-Z]\w+['’]s {_ONLY_ONE.pattern}")
_IN_THE_UNITED_KINGDOM = (" England", " Scotland", " Wales", " Northern Ireland")
_BRITISH = "British|English|Scottish|Welsh|Northern Irish"
_BEFORE_A_NATION = (
    r"(?:^|^[Aa]n? |^[0-9]{4}(?:[–-][0-9]{2,4})? |^[0-9]+\w\w-century |^(?:former|retired|defunct) | in the | of the )"
)
_REFINED_ROLE = lazy_pattern(
    r"(?:^|(?<=, )|(?<= and )|^[A-Z][\w-]+ )(actor|actress|gymnast|skater|skier|wrestler)(?=$|,| and | \()"
)
_TERM = lazy_pattern(r" (?:from|since) [0-9]+| \([0-9]+[–-]")
_FIELD = lazy_pattern(r"(?:association football|ice hockey|rugby union|[a-z]+ball|tennis|chess) (?=player$)")
_AND_THE_FIRST = lazy_pattern(rf" and (?={_ONLY_ONE.pattern})")
_SECOND_NOUN = lazy_pattern(r"([a-z]+) (?:of|that|which|(?:[a-z]+ly )?[a-z]+ed (?:by|for|in|to|with)) ")
_MEASURE = lazy_pattern(r" with (?=((?:atomic|mass) number) of [0-9])")
_PERSON = r"[A-Z][\w.'-]+(?: [A-Z][\w.'-]+)+"
_LAST_MAKER = lazy_pattern(rf"(?<= by )((?:{_PERSON}, )+{_PERSON}), ({_PERSON})$")
_MUNICIPALITIES, _TOWNS = ("municipality in ", "municipality of ", "commune in "), ("city", "town", "village")
_RELATIVE_CLAUSE = lazy_pattern(r"(?<=[a-z]) (?:that|when|where|which|whose) [^.!?;:]*$")
_MODIFIERS = lazy_pattern(r"((?:[a-z]+, )+)(?:and )?(?=[a-z]+ [a-z])")
_PLAIN_OPENING = lazy_pattern(r"([0-9]{4} )?((?:(?!(?:of|in|from|for|at|an?|one) )[a-z][a-z,-]* )*?[a-z-]+(?: by .*)?)")
_OF_NO_NATION = lazy_pattern(
    r"\b(?:former|fictional|inter[a-z]+al|multi[a-z]+al|global|alliance|organi[sz]ation|union)\b"
)
_MASSES = frozenset(["software", "malware", "slang", "music", "equipment", "clothing", "hardware"])
_MADE_BY = lazy_pattern(r" (?:written|\w+ed)(?:,| and| or) (?:written|\w+ed) (?:by|to|for|in) .*")


def describing_noun(text: str) -> str | None:
    """The noun that the description is built on, if it is a noun phrase for one thing."""
    if len(text) > _LONGEST or _is_a_sentence(text):
        return None
    if (listed_first := _MODIFIERS.match(text)) and all(map(_may_modify, _WORD.findall(listed_first[1]))):
        text = text[listed_first.end() :]
    words = _ORDINALS.sub("", _MADE_BY.sub("", _BRACKET.sub("", text))).strip().partition(",")[0].split(" ")
    ends = (
        at
        for at, word in enumerate(words)
        if at
        and (
            (word in _ENDS_THE_NOUN and not (word == "and" and _is_a_modifier(words[at - 1])))
            or (is_participle(word) and words[at + 1 : at + 2] and words[at + 1] in PREPOSITIONS)
        )
    )
    noun = words[next(ends, len(words)) - 1].lower()
    return noun if is_countable(noun) or noun in _MASSES else None


def _is_a_sentence(text: str) -> bool:
    """A relative clause may have one verb, but a second is the main one."""
    return _SENTENCE.search(_RELATIVE_CLAUSE.sub("", text)) is not None or len(_SENTENCE.findall(text)) > 1


def _is_a_modifier(word: str) -> bool:
    """As the first word is in "free and open-source browser" and in "Danish and Swedish poet"."""
    is_derived = (
        word.endswith(("ical", "ional", "ous", "tive")) and not is_role(word) and "adjective" in parts_of_speech(word)
    )
    return is_derived or word == "free" or is_only("adjective", word) or word in country_adjectives().values()


def _may_modify(word: str) -> bool:
    return "noun" not in parts_of_speech(word) and ("adjective" in parts_of_speech(word) or is_adjective(word))


def lead_article(text: str, noun: str) -> tuple[str, str]:
    """The article that the description takes after "is", and the description as it stands there."""
    first, _, rest = text.partition(" ")
    if first.lower() in ("a", "an", "the"):
        return first.lower() + " ", _with_and(rest, noun)
    if first.istitle() and rest[:1].islower() and is_only("adjective", first.lower()):
        text = f"{common_noun(first)} {rest}"
    if _OWNED_BEST.match(text) or noun in _MASSES or first.lower() in ("one", "someone", "something"):
        return "", text
    if (
        _ONLY_ONE.match(text)
        or _THE_ONE_OF.match(text)
        or text.startswith(("founder and ", "head of the ", "study of ", "scientific study of "))
        or (first in _UNIQUE and not is_role(noun) and rest.startswith(("of ", "and ", "city of ")))
    ):
        return "the ", _AND_THE_FIRST.sub(" and the ", text) if ", and " in text else text
    # An office takes none: "was King of France".
    if (is_role(noun) and _is_an_office(text, noun)) or (first.istitle() and _TERM.match(" " + rest)):
        return "", _with_and(text, noun)
    is_bare = is_role(noun) or not rest or rest.partition(" ")[0] in _ENDS_THE_NOUN
    if is_bare and noun in (first.lower(), rest.lower()):
        text = f"{common_noun(first)} {rest}".rstrip()
    return indefinite_article(text) + " ", _with_and(text, noun)


def _with_and(text: str, noun: str) -> str:
    """A description may list a person's roles with commas alone, and leave the article off "and first"."""
    head, comma, tail = text.rpartition(", ")
    is_a_role = _is_a_post(tail) or (tail.islower() and is_role(tail))
    if comma and " and " not in text and is_role(noun) and is_a_role:
        text = f"{head} and {tail}"
    elif comma and not is_role(noun) and "," not in head and (found := _SECOND_NOUN.match(tail)):
        text = f"{head}{_before_second_noun(found[1])}{tail}"
    text = _MEASURE.sub(lambda found: f" with {indefinite_article(found[1])} ", _LAST_MAKER.sub(r"\1 and \2", text))
    return _AND_THE_FIRST.sub(" and the ", text)


def _before_second_noun(noun: str) -> str:
    """ "a town in Peru and the capital of Ica", "an artwork, a surface covered with paint"."""
    if noun in _UNIQUE:
        return " and the "
    is_counted = (
        "noun" in parts_of_speech(noun)
        and is_countable(noun)
        and noun not in ("part", "north", "south", "east", "west")
    )
    return f", {indefinite_article(noun)} " if is_counted and not is_participle(noun) and not is_gerund(noun) else ", "


def _is_a_post(text: str) -> bool:
    """As "the second abbot of Cluny" is."""
    title, found, _ = text.partition(" of ")
    return bool(found) and is_role(title.rpartition(" ")[2].lower())


def _is_an_office(text: str, noun: str) -> bool:
    title, found, rest = text.partition(" of ")
    if not (found and title.lower().endswith(noun)) or title.partition(" ")[0] in country_adjectives().values():
        return False
    return title.istitle() or (title.count(" ") < 2 and _TERM.search(rest) is not None)


def has_noun(text: str, noun: str) -> bool:
    """Is this one of the things that the description calls its subject?"""
    if _has_all_words(text, noun) or any(_has_noun(text, each) for each in _SYNONYMS.get(noun, ())):
        return True
    return _has_noun(text, noun)


def _has_noun(text: str, noun: str) -> bool:
    if describing_noun(text) == noun.lower() and not text.startswith("former "):
        return True
    text, noun = text.lower(), noun.lower()
    heads = (text[: end.start()] for end in _AFTER_A_NOUN.finditer(text))
    return any(head.endswith(noun) and _BEFORE_A_NOUN.search(head.removesuffix(noun)) for head in heads)


def _has_all_words(text: str, noun: str) -> bool:
    """A "French department" is a department of France, and a "2010 film directed by Bo" is a film."""
    head = head_noun(noun).lower()
    opens = text.startswith(head + " ") and is_gerund(text.split(" ")[1])
    if not (opens or describing_noun(text) == head) or text.startswith("former "):
        return False
    for country, adjective in country_adjectives().items():
        if country in noun and adjective in text:
            text += " " + country
    return set(_WORD.findall(noun.lower())) - {"in", "of", "the"} <= set(_WORD.findall(text.lower()))


def with_finer_nouns(text: str, nouns: Sequence[str]) -> tuple[str, list[str]]:
    if text.startswith(_MUNICIPALITIES) and (town := next((each for each in _TOWNS if each in nouns), None)):
        return f"{town} and {text}", [town]
    found = _REFINED_ROLE.search(text)
    if not found:
        return text, []
    noun = found[1].replace("actress", "actor")
    finer = [each for each in nouns if each.islower() and each.partition(" ")[2] == noun and each != "child actor"]
    if not finer:
        return text, []
    kinds = listed([each.partition(" ")[0] for each in finer])
    return f"{text[: found.start(1)]}{kinds} {text[found.start(1) :]}", finer


def with_nation(text: str, country: str) -> str:
    adjective, found = country_adjectives().get(country), _PLAIN_OPENING.fullmatch(text)
    if (
        not (adjective and found)
        or adjective.lower() in text.split()
        or _OF_NO_NATION.search(text)
        or not lead_article(text, "")[0].startswith("a")
    ):
        return ""
    return f"{found[1] or ''}{adjective} {found[2]}"


def places(text: str, place: str) -> bool:
    endings = tuple(f"{link} {article}{place}" for link in (" in", " of", ",") for article in ("", "the "))
    adjective = country_adjectives().get(place)
    # In "Russian-born poet" and "French language school" it places nothing.
    forms = _BRITISH if adjective == "British" else re.escape(adjective or "")
    is_of = adjective and re.search(rf"{_BEFORE_A_NATION}(?:{forms}) (?!language)", text)
    # "UK" and "United Kingdom" share their adjective.
    last = _LAST_PLACE.search(text)
    is_synonym = adjective and last and country_adjectives().get(last[1]) == adjective
    is_within = place == "United Kingdom" and text.endswith(_IN_THE_UNITED_KINGDOM) and "New " not in text
    return text.endswith(endings) or bool(is_of or is_synonym or is_within)


def takes_a_place(text: str, is_country: bool) -> bool:
    """Can "in X" follow? After a place only its country can, and after a clause it would seem to be the clause's."""
    words = text.replace(",", "").split(" ")
    if words[-1] in ("Ocean", "Sea") or analyse_name(words[-1]).extent == 2:
        return False
    links = [word for word in words if word in _ENDS_THE_NOUN or is_participle(word)]
    return not links or (is_country and links[0] == "in" and {"in", "of"} >= set(links) and words[-1][:1].isupper())


def takes_more_nouns(text: str) -> bool:
    """After "of", "former" or "first", a further noun would seem to fall under that word."""
    words = text.replace(",", "").split(" ")
    is_simple = not any((word in _ENDS_THE_NOUN and word != "and") or is_participle(word) for word in words)
    return is_simple and not (_ONLY_ONE.match(text) or "(" in text or {"former", "or", "fictional"} & set(words))


def with_more_nouns(described: str, nouns: list[str], is_person: bool) -> str:
    """A person's roles share one article: "a Dutch painter, sculptor and poet"."""
    if not is_person:
        return listed([described, *nouns])
    # "football player and coach".
    field = _FIELD.search(untraced(described))
    *most, last = [re.sub(r"^an? ", "", each).replace(field[0] if field else "", "") for each in nouns]
    return f"{', '.join([_LAST_AND.sub(', ', described), *most])} and {last}"
