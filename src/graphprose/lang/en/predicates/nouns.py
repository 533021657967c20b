"""Names that are nouns: of things, of codes, of counts and of measures."""

from graphprose.facts.values import Form
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    head_noun,
    indefinite_article,
    is_countable,
    is_participle,
    is_plural,
    parts_of_speech,
    plural,
)
from graphprose.lang.en.predicates.tidying import Words
from graphprose.lang.en.predicates.verbs import LINKING, is_adverb
from graphprose.lang.en.words import PREPOSITIONS, word_rows, word_set
from graphprose.lang.notation import Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.planning.plans import Shape

_CODES = word_set("nouns", "codes")
_NAMINGS = word_set("nouns", "namings")
_LINKS = word_set("nouns", "links")
_UNMEASURED = word_set("nouns", "unmeasured")
_QUANTITIES = word_set("nouns", "quantities")
_UNITS = dict(word_rows("units", "suffixes"))
_SPANS = word_set("units", "spans")
_STORES = word_set("nouns", "stores")
_PERIODS = word_set("units", "periods")
_LENGTHS = word_set("units", "lengths")
_ACHIEVED = word_set("predicates", "achieved")
_POSTPOSED = word_set("predicates", "postposed")
_OF_BYTES, _OF_BASES = word_set("units", "bytes"), word_set("units", "bases")
_CURRENCY = "|".join(sorted(word_set("units", "currencies")))
_SCALED = lazy_pattern(
    rf"(?P<measured>.+?)(?: in)?(?: (?P<before>{_CURRENCY}))?(?: in)? (?P<scale>thousand|million|billion)s?"
    rf"(?:(?: of)? (?P<after>{_CURRENCY}))?"
)
_STATISTICS = ("maximum", "minimum", "average", "mean", "median", "peak")
_COUNTED = lazy_pattern(
    rf"(?:total |(?P<statistic>{'|'.join(_STATISTICS)}) )?"
    r"(?:(?:number|no|count) of (?P<many>.+)|(?!total |blood )(?P<one>.+) count)"
)


def noun_frame(words: Words, form: Form, past: bool = False) -> Frame:
    have = "had" if past else "has"
    if form is Form.NUMBER and (count := _count_frame(words, have)):
        return count
    if form is Form.TEXT and list(words) in (["content"], ["text"], ["body"]):
        return build_frame(Shape.VERB, "read" if past else "reads", slot=Slot.TEXT)
    words = _in_order(words)
    if form in (Form.NUMBER, Form.MEASURE) and (measure := _measure_frame(words, form, have)):
        return measure
    noun, slot = " ".join(words), _slot(words, form)
    if is_plural(noun) and form in (Form.NAME, Form.TEXT) and slot is not Slot.CODE and words[-1] not in _UNMEASURED:
        return build_frame(Shape.NOUN, "included" if past else "include", noun=noun, slot=slot)
    return build_frame(Shape.NOUN, "was" if past else "is", noun=noun, slot=slot)


def _in_order(words: Words) -> Words:
    """ "accepted payment types" for "payment types accepted", since nothing can follow the second."""
    if words[0] in _NAMINGS and words[1:] and all(word.lower() in _POSTPOSED for word in words[1:]):
        return list(reversed(words))
    start = len(words) - 1 - (len(words) > 2 and is_adverb(words[-2]))
    is_plain = PREPOSITIONS.isdisjoint(words) and "or" not in words and "and" not in words
    if start and is_plain and is_participle(words[-1]) and "noun" not in parts_of_speech(words[-1]):
        return [*words[start:], *words[:start]] if "noun" in parts_of_speech(words[start - 1]) else words
    return words


def _slot(words: Words, form: Form) -> Slot:
    noun, last = " ".join(words), words[-1].lower().rstrip(".")
    head = head_noun(noun).lower()
    if form is Form.NUMBER and "number of " in noun and is_plural(noun.partition("number of ")[2]):
        return Slot.NUMBER
    if _is_code(words, form):
        return Slot.CODE
    if last == "date" and form is Form.DATE:
        return Slot.DATE
    if form is Form.NUMBER and (head in _QUANTITIES or _is_countable_plural(noun)):
        return Slot.NUMBER
    return Slot.LINK if last in _LINKS else Slot.NAME if last in _NAMINGS else Slot.ANY


def _is_code(words: Words, form: Form) -> bool:
    if form in (Form.DATE, Form.MEASURE, Form.TEXT):
        return form is Form.MEASURE and words[-1].lower() in ("id", "identifier", "code")
    letters = words[-1].removesuffix("s")
    if letters.isalpha() and letters.isupper() and letters != "GDP" and form is Form.NUMBER:
        return letters == words[-1] or letters.lower() in _CODES
    return words[-1].lower().rstrip(".") in _CODES or head_noun(" ".join(words)).lower() in _CODES


def _is_countable_plural(noun: str) -> bool:
    """A word that no dictionary has may only look like a plural, as the codes `fips` and `naics` do."""
    head = head_noun(noun)
    is_known = bool(parts_of_speech(head)) or len(head) > 5
    return is_plural(noun) and is_known and head not in _UNMEASURED and head not in ("ids", "codes", "numbers")


def _count_frame(words: Words, have: str) -> Frame | None:
    """ "has 3 keys", "has a maximum of 4 players", "received 90 votes"."""
    noun = " ".join(words)
    counted = _COUNTED.fullmatch(noun)
    statistic = counted["statistic"] if counted else words[0] if len(words) == 2 and words[0] in _STATISTICS else ""
    things = (counted["many"] or plural(counted["one"])) if counted else words[1] if statistic else noun
    stem, _, last = things.rpartition(" ")
    is_done = bool(stem) and is_participle(last) and is_plural(stem)
    if is_done and last in _ACHIEVED and not statistic:
        return build_frame(Shape.VERB, last, after=f" {stem}", slot=Slot.NUMBER)
    if counted:
        # "number of room" may be the room's own number.
        is_count = is_done or not is_countable(things) or plural(things) == things
    else:
        is_plain = PREPOSITIONS.isdisjoint(words) and all(word.replace("-", "").isalpha() for word in words)
        is_measure = last in _UNITS or last in _QUANTITIES or (words[0] in _STATISTICS and not statistic)
        is_count = is_plain and (is_done or _is_countable_plural(things)) and not is_measure
        is_count = is_count and not _is_code(words, Form.NUMBER)
    before = f" {indefinite_article(statistic)} {statistic} of " if statistic else " "
    return build_frame(Shape.VERB, have, before, f" {things}", slot=Slot.NUMBER) if is_count else None


def _measure_frame(words: Words, form: Form, have: str) -> Frame | None:
    """ "has a weight of 3 kilograms", "has a depth of 3"."""
    words = _with_squares(words)
    noun, last = " ".join(words), words[-1].lower().strip("()[]")
    # After any other word it may stand for minutes or millions.
    last = "metre" if last == "m" and not _LENGTHS.isdisjoint(words[-2:]) else last
    last = {"(g)": "grams", "(m)": "metre", "(s)": "seconds", "(h)": "hours"}.get(words[-1], last)
    # A gene's length is in kilobases.
    is_ambiguous = last in _OF_BYTES and not _OF_BASES.isdisjoint(words)
    if form is Form.NUMBER and last in _UNITS and len(words) > 1 and not is_ambiguous:
        is_marked = words[-2].lstrip("([") == "in"
        measured = " ".join(words[: -2 if is_marked else -1])
        # `openingHours` and `activeYears` are no measures.
        is_period = last in _PERIODS and words[-1] == last and words[-2] not in _QUANTITIES | _SPANS
        if measured.lower() in _STORES:
            return build_frame(Shape.VERB, have, after=f" of {measured}", slot=Slot.NUMBER, unit=_UNITS[last])
        if measured and (is_marked or not (is_period or words[-2] in PREPOSITIONS)):
            return build_frame(Shape.VERB, have, _amount_of(measured), slot=Slot.NUMBER, unit=_UNITS[last])
    if form is Form.NUMBER and len(words) == 3 and words[0] in _PERIODS and words[1] == "of":
        return build_frame(Shape.VERB, have, after=f" of {words[2]}", slot=Slot.NUMBER, unit=_UNITS[words[0]])
    if _is_code(words, form) or last in _UNMEASURED or is_participle(last) or "of" in words:
        return None
    if not all(word.replace("-", "").isalpha() and word not in LINKING for word in words):
        return None
    if is_plural(noun) and last not in _QUANTITIES and words[0] not in _STATISTICS:
        return None
    is_amount = _QUANTITIES.intersection(words[-2:]) or words[0] in (*_STATISTICS, "total")
    return build_frame(Shape.VERB, have, _amount_of(noun), slot=Slot.NUMBER if is_amount else Slot.ANY)


def _with_squares(words: Words) -> Words:
    """`areaSqKm` has one unit in two words."""
    joined = "sq" + words[-1].lower()
    return [*words[:-2], joined] if words[2:] and words[-2] in ("sq", "square") and joined in _UNITS else words


def _scaled_frame(words: Words) -> Frame | None:
    """ "has a revenue of 480 million euros" for `revenueEurMillions`."""
    found = _SCALED.fullmatch(" ".join(words).lower().replace("(", "").replace(")", ""))
    if not found or not PREPOSITIONS.isdisjoint(found["measured"].split()):
        return None
    currency = _UNITS.get(found["before"] or found["after"] or "")
    after = f" {found['scale']} {plural(currency)}" if currency else f" {found['scale']}"
    return build_frame(Shape.VERB, "has", _amount_of(found["measured"]), after, slot=Slot.NUMBER)


def frame_with_unit(words: Words) -> Frame | None:
    """ "has a cost of 40 credits" for `costInCredits`, whose unit no table lists."""
    if scaled := _scaled_frame(words[words[0] == "has" :]):
        return scaled
    *measured, link, unit = ["", "", *words[words[0] == "has" :]]
    if link != "in" or measured[-1] not in _QUANTITIES or unit in _UNITS or not _is_countable_plural(unit):
        return None
    return build_frame(Shape.VERB, "has", _amount_of(" ".join(measured).strip()), f" {unit}", slot=Slot.NUMBER)


def _amount_of(noun: str) -> str:
    """A mass noun takes an article here too: "a brightness of 3"."""
    return f" {noun} of " if is_plural(noun) else f" {indefinite_article(noun)} {noun} of "
