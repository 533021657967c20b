"""Phrases that stand in for names which would not read as they are: coded terms, headings and data points."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.values import Name
from graphprose.lang.en.morphology import indefinite_article, parts_of_speech
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.words import word_set
from graphprose.lazy_patterns import lazy_pattern

_POINTS = word_set("nouns", "data_points")
_ACRONYMS = word_set("nouns", "acronyms")
_LIKENESSES = ("copy", "image", "representation", "reproduction")
_QUANTIFYING = {"sensor": "measures", "setpoint": "target"}
_INVERTED = lazy_pattern(r"([^,()0-9]+), ([^,()0-9]+?)(?: \([^()]+\))?(?:, ([0-9]{3,4}-(?:[0-9]{3,4})?))?[,.]?")
# A program that puts "zone" before each ID writes `zone_zone_4` for the ID `zone_4`.
_STUTTER = lazy_pattern(r"(?<![^_])([a-z]{3,})_\1(?=_[^_]*[0-9])")
_INITIAL = lazy_pattern(r"\b[A-Z]$")
_SUPPLIED = lazy_pattern(r"\[\(?([^][]+?)\)?\]")


def _phrase(text: str) -> Name:
    return Name(text, text, cased=True, is_phrase=True)


def coded_term(term: tuple[str, str], is_class: bool, home: str) -> Name:
    words = ["the", home, "class" if is_class else "property", f"{quoted(term[0])} ({term[1]})"]
    return _phrase(" ".join(filter(None, words)))


def counterpart(term: tuple[str, str] | None, is_class: bool, homes: Sequence[str]) -> Name:
    words = f"{quoted(term[0])} ({term[1]})" if term else f"the {'class' if is_class else 'property'} of the same name"
    return _phrase(f"{words} in {listed(homes)}" if homes else words)


def namesake(noun: str, is_known: bool) -> Name:
    return _phrase(f"{'the' if is_known else indefinite_article(noun)} {noun} of the same name")


def heading(name: Name, noun: str, is_person: bool) -> Name:
    """Cataloguers invert names, join subdivisions with two hyphens, and bracket a title that they have supplied."""
    text = name.text
    if "--" in text:
        return replace(name, text=text.removesuffix(".").replace("--", " – "))
    if is_person and (inverted := _INVERTED.fullmatch(text)):
        given = inverted[2] + "." * bool(_INITIAL.search(inverted[2]))
        dates = f" ({inverted[3].replace('-', '–')})" if inverted[3] else ""
        return replace(name, text=f"{given} {inverted[1]}{dates}", definite=False)
    if noun and (supplied := _SUPPLIED.fullmatch(text)):
        return replace(name, text=f"the {noun} listed as {quoted(supplied[1])}", is_phrase=True)
    return replace(name, text=text.removesuffix(" (Firm)"))


def description(name: Name, classes: Sequence[str]) -> Name:
    lead, of, rest = name.text.partition(" of ")
    is_class = any(each.partition("_")[2].lower() == lead.lower().replace(" ", "_") for each in classes)
    if not (of and (is_class or lead.partition(" ")[2] in _LIKENESSES)):
        return name
    return replace(name, text=f"the {lead.lower()} of {rest}", definite=False, is_phrase=True)


def data_point(name: Name, noun: str, written: str) -> Name | None:
    """`temp_sensor_zone_4` is "the temperature sensor for zone 4". An ID that does not divide so stays as it is."""
    words, of_class = written.split("_"), noun.split(" ")
    if "_" in written and (once := _STUTTER.sub(r"\1", written)) != written:
        words = once.split("_")
        if once.lower().startswith("_".join([*of_class, ""]).lower()):
            return replace(name, text=" ".join([noun, *words[len(of_class) :]]))
    if of_class[-1] not in _POINTS or len(words) < 4 or not written[0].islower():
        return None
    cut = next((at for at, word in enumerate(words[:-2], 1) if word in _POINTS), 0)
    spelt = [_spelt_out(word, of_class) for word in words[:-1]]
    if not (cut and all(spelt) and any(map(str.isdigit, words[-1]))):
        return replace(name, text=written)
    owner = " ".join([" for", *spelt[cut:], words[-1]])
    return replace(name, text=" ".join(spelt[:cut]) + owner, definite=True, owner=owner)


def _spelt_out(word: str, of_class: list[str]) -> str:
    """Empty for what is no word."""
    if word in _ACRONYMS:
        return word.upper()
    fuller = next((each for each in of_class if len(word) > 2 and each.lower().startswith(word)), "")
    return fuller or (word if word in _POINTS or (len(word) > 2 and parts_of_speech(word)) else "")


def sensed(name: Name, noun: str) -> tuple[str, Name] | None:
    quantity, _, head = noun.rpartition(" ")
    is_named_so = name.text.removesuffix(name.owner).endswith(head)
    return (_QUANTIFYING[head], _phrase(quantity)) if quantity and is_named_so and head in _QUANTIFYING else None
