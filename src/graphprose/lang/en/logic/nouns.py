"""The leaves of a condition: classes, datatypes and values."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts.memo import memoised
from graphprose.facts.tracing import trace
from graphprose.facts.values import Empty, Name, Nameless, Noun, Part, Text
from graphprose.lang.en.languages import language_name
from graphprose.lang.en.logic.phrase import WORDS, Nominal, Phrase, alike, being
from graphprose.lang.en.morphology import (
    cardinal,
    head_noun,
    indefinite_article,
    is_countable,
    is_gerund,
    is_participle,
    is_plural,
    is_verb_base,
    parts_of_speech,
    plural,
    singular,
)
from graphprose.lang.en.names import is_role
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.regions import region_named
from graphprose.lang.en.regular import stems
from graphprose.lang.en.values import as_named
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.logic.expressions import Datatype, Expression, Facet, Named, conjuncts, stated_by
from graphprose.logic.namespaces import XSD

_FORMULA = re.compile(r"[A-Z]{2,}\d+")
_NUMBERS = frozenset(map(cardinal, range(1, 13)))
_SMALL_WORDS = PREPOSITIONS | _NUMBERS | {"and", "or", "non", "the"}


def counted(noun: str, relative: str = "that") -> Nominal:
    """A noun that is counted here, whatever it is elsewhere."""
    return Nominal(f"{indefinite_article(noun)} {noun}", noun, plural(noun), (noun,), relative=relative)


@lru_cache(maxsize=1 << 15)
def is_common(word: str) -> bool:
    """The dictionary lacks compounds such as "dataset"."""
    word = word.lower().rpartition("-")[2].rstrip("0123456789")
    if (
        word in _SMALL_WORDS
        or word in WORDS["common_words"]
        or word in WORDS["uncounted"]
        or is_role(word)
        or parts_of_speech(word)
        or parts_of_speech(word.removeprefix("un"))
    ):
        return True
    if len(word) > 5 and word.removesuffix("s").endswith(tuple(WORDS["common_endings"])):
        return True
    # "Submittal" and "calendered" are derived, and a long word that is a slip away from a known one is misspelt.
    if len(word) > 6 and (word[5:].endswith(("ed", "tal", "ion")) or any(map(parts_of_speech, _respellings(word)))):
        return True
    halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
    return any(all(map(parts_of_speech, each)) for each in halves)


def _respellings(word: str) -> Iterator[str]:
    for at in range(2, len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        yield from (word[:at] + vowel + word[at:] for vowel in "aeiou")


def class_words(named: Named) -> str:
    """A word that no dictionary has may be a name, and keeps the capital that the data gives it."""
    words = [word.lower() if word.lower() in _SMALL_WORDS and word[1:] else word for word in named.noun.text.split()]
    if "of" in words and named.noun.text == named.name.text and all(map(is_common, words)) and words[0].istitle():
        words = [word.lower() if word.istitle() and not region_named(word) else word for word in words]
    capitals = {word: word.capitalize() for word in set(words) - {"and", "or"} if word.capitalize() in named.name.text}
    head = head_noun(" ".join(words))
    parts = parts_of_speech(head)
    # With no noun at its head it is a name throughout, as "American Hot" is.
    if (
        words[1:]
        and not head.isupper()
        and (not is_common(head) or (parts and "noun" not in parts and not is_gerund(head)))
    ):
        return " ".join(capitals.get(word, word) for word in words)
    return " ".join(word if is_common(word) else capitals.get(word, word) for word in words)


def is_quality(named: Named) -> bool:
    """A class such as Mild, whose name is no noun."""
    parts = parts_of_speech(head_noun(named.noun.text))
    is_adjective = (
        ("adjective" in parts and "noun" not in parts)
        or _is_past(named.noun.text)
        or named.noun.text in WORDS["grades"]
    )
    return is_adjective and " " not in named.noun.text


def _is_past(word: str) -> bool:
    return word.endswith("ed") and len(word) > 5 and is_participle(word) and "verb" in parts_of_speech(word)


def is_taxon(named: Named) -> bool:
    """Its name is that of the whole group, and often a Latin plural."""
    return any(each in named.term for each in WORDS["taxa"])


def _is_uncounted(named: Named, noun: str) -> bool:
    """A process or a material. "kinase activity" is not counted, though an activity elsewhere is."""
    endings = [each for mark, endings in WORDS["processes"].items() if mark in named.term for each in endings]
    head = head_noun(noun)
    is_doing = is_gerund(head) and not head.endswith(tuple(WORDS["counted_gerunds"])) and _is_of_a_verb(head)
    return is_doing or head in WORDS["uncounted"] or bool(_FORMULA.fullmatch(noun)) or head.endswith(tuple(endings))


def _is_of_a_verb(word: str) -> bool:
    return any(map(is_verb_base, stems(word, "ing")))


def of_class(named: Named) -> Phrase:
    return _of_class(replace(named, facts=()))


@memoised
def _of_class(named: Named) -> Phrase:
    # A label may be a whole sentence, which is no noun.
    is_sentence = named.name.text.endswith((".", "?", "!")) and named.name.text.count(" ") > 3
    region = region_named(named.noun.text)
    if is_sentence or region or named.is_code or is_taxon(named):
        name = f"the class {quoted(named.name.text)}" if is_sentence else region or named.name.text
        return being(Nominal(f"a member of {name}", f"member of {name}", f"members of {name}", (f"member of {name}",)))
    noun = class_words(named).replace("_", " ")
    if is_quality(named):
        return Phrase("is", alike(noun), shares=True)
    # A class may be named for all its members, and Sauternes is no plural.
    if is_plural(noun) and noun.split()[0] in _NUMBERS:
        noun = named.name.text
    elif is_plural(noun) and parts_of_speech(singular(head_noun(noun))):
        noun = singular(noun)
    if (is_countable(noun) or is_plural(noun)) and not _is_uncounted(named, noun):
        return being(counted(noun, "who" if named.is_personal else "that"))
    return being(Nominal(noun, f"instance of {noun}", noun, (noun,)))


def of_datatype(datatype: Datatype) -> Phrase:
    namespace, _, name = datatype.iri.rpartition("#")
    noun = WORDS["datatypes"].get(name) if namespace.startswith("http://www.w3.org/") else None
    phrase = being(counted(noun or f"value of the datatype {datatype.name.text}"))
    return replace(phrase, rest=alike("true or false"), shares=False) if noun and name == "boolean" else phrase


def as_form(values: Expression, phrase: Phrase) -> str:
    """What follows "given as"."""
    match conjuncts(values):
        case [Datatype(iri=iri)] if iri == XSD + "string":
            return trace("text", stated_by(values))
        case [Datatype(iri=iri), Facet(name="minLength", values=(least,))] if iri == XSD + "string":
            return trace("non-empty text", stated_by(values)) if least.value.text == "1" else phrase.rest.one
    return phrase.rest.one


def value_words(part: Part, exact: bool = False) -> str:
    """`exact` is for a value that someone has to enter: an IRI is given in full unless it shows a proper name."""
    value = part.value
    if type(value) is Empty or (type(value) is Text and not value.text):
        return trace("an empty string", part.facts)
    if type(value) is Text or (type(value) is Name and value.literal):
        language = f" (in {language_name(value.language) or value.language})" if value.language else ""
        return quoted(trace(value.written, part.facts)) + language
    if type(value) is Nameless or type(value) is Noun:
        return trace(f"an unnamed {value.text or 'thing'}", part.facts)
    if exact and type(value) is Name and "://" in value.written and not value.text[:1].isupper():
        return trace(value.written, part.facts)
    return as_named(value, part.facts)


def bare_adjectives(parts: Sequence[Part]) -> str:
    """Values such as Red or Off Dry as a choice of adjectives, if all of them are."""
    words = [each.value.text.lower().split() if type(each.value) is Name else [] for each in parts]
    if not all(0 < len(own) <= 2 and all("adjective" in parts_of_speech(word) for word in own) for own in words):
        return ""
    return listed([trace("-".join(own), each.facts) for own, each in zip(words, parts, strict=True)], choice=True)


def adjectives(parts: Sequence[Part]) -> str:
    words = bare_adjectives(parts)
    return words and f"{indefinite_article(parts[0].value.text.lower())} {words}"


def of_values(parts: Sequence[Part], exact: bool) -> Phrase:
    words = listed([value_words(each, exact) for each in parts], choice=True)
    return being(Nominal(words, "", words))
