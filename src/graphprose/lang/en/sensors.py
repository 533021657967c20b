"""Names in sensor data, where a thing goes by what it is or whose it is: `HumiditySensor`, tree/124#height."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from graphprose.facts.naming import local_name
from graphprose.facts.values import Name
from graphprose.lang.en.iris import folder_noun
from graphprose.lang.en.morphology import head_noun, parts_of_speech, singular
from graphprose.lang.en.names import split_words
from graphprose.lazy_patterns import lazy_pattern

_OF_NUMBERED = lazy_pattern(r"/([A-Za-z_-]+)/([0-9]+)[/#]([A-Za-z][A-Za-z0-9_]+)$")
_INSTRUMENTS = ("sensor", "station", "probe", "meter", "device", "property")
_OF_MODEL = lazy_pattern(r"/([A-Z]{2,}[0-9]+)#")
_WORD = lazy_pattern(r"[^\W_]+")
_FRAMING = frozenset(
    ["a", "an", "and", "are", "expected", "for", "in", "is", "its", "of", "the", "to", "under", "which"]
)


def property_name(iri: str, is_owned: bool) -> Name | None:
    found = _OF_NUMBERED.search(iri)
    if not (found and (noun := folder_noun(found[1]))):
        return None
    words = " ".join(split_words(found[3])) if found[3][1:] != found[3][1:].upper() else found[3]
    text = f"the {words} of {noun} {found[2]}" if is_owned and head_noun(noun) not in _INSTRUMENTS else words
    return Name(text, text, cased=True)


def as_particular(name: Name) -> Name:
    """ "the window" and "the Antarctic ice sheet", but "window 4"."""
    words = name.text.partition(" of ")[0].split(" ")
    is_common = words[-1].islower() and words[-1].isalpha() and "noun" in parts_of_speech(words[-1])
    is_determined = words[0].lower() in ("the", "a", "an", "my", "our") or "'" in name.text
    return replace(name, definite=True) if is_common and not is_determined else name


def describing(iri: str, classes: Sequence[str]) -> Name | None:
    words = split_words(local_name(iri))
    if not words or words[-1] not in (split_words(each)[-1] for each in classes):
        return None
    if not all(word.islower() and parts_of_speech(word) for word in words):
        return None
    model = _OF_MODEL.search(iri)
    text = " ".join([model[1], *words] if model else words)
    return Name(text, text, definite=True, cased=True)


def only_restates(comment: str, terms: Collection[str]) -> bool:
    pieces = {piece for term in terms for piece in _WORD.findall(term)}
    known = {_stem(word) for piece in pieces for word in (piece, *split_words(piece))}
    words = [word for word in _WORD.findall(comment) if word.lower() not in _FRAMING]
    return bool(words) and all(not word.isdecimal() and _stem(word) in known for word in words)


def _stem(word: str) -> str:
    """The same for "operate" and "operating"."""
    return singular(word.lower()).removesuffix("ing").removesuffix("e")
