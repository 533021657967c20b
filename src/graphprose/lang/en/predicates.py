"""A frame for a predicate that no lexicon has, from the grammar of its name."""

import re

from graphprose.lang.en.frames import Frame, Shape, Slot, build_frame
from graphprose.lang.en.morphology import (
    IRREGULAR_PASTS,
    VERBS,
    base_form,
    head_noun,
    indefinite,
    is_participle,
    is_plural,
    plural,
    third_person,
)
from graphprose.lang.en.values import Form
from graphprose.lang.en.words import ADVERBS, MODALS, PREPOSITIONS, word_rows, word_set

_NOMINAL, _EVENTS, _INTRANSITIVE, _ACTIVE = (
    word_set("verbs", name) for name in ("nominal", "events", "intransitive", "active")
)
_CODES, _NAMINGS, _LINKS, _UNIQUE = (word_set("nouns", name) for name in ("codes", "namings", "links", "unique"))
_ADJECTIVES = word_set("adjectives", "plain")
_ADJECTIVE_ENDINGS = tuple(word_set("adjectives", "endings"))
_UNIT_SUFFIXES = {suffix: unit for suffix, unit in word_rows("units", "suffixes")}
_COPULAS = {"is": "is", "are": "is", "was": "was", "were": "was"}
_HAVE = ("has", "have", "had")
_DETERMINERS = frozenset(["a", "an", "the", "its", "no", "any", "some"])
_VERB_ENDING = re.compile(r".{3,}(?:izes|ises|ifies|ulates|erates|ivates|ylates)")
_COUNTED = re.compile(r"(?:total )?(?:number of|num of|no of|nr of|count of|num|nb) (.+)|(.+) count")
_PLACING = frozenset(["on", "in", "at", "date"])


def frame_from_name(words: list[str], form: Form) -> Frame:
    """`form` is what the value looks like: `opened` reads one way with a date and another with a name."""
    if not words:
        return _noun_frame(["unnamed", "property"], form)
    if form in (Form.TRUE, Form.FALSE):
        return _flag_frame(words, form is Form.TRUE)
    if words[0].lower() in _COPULAS or words[0].lower() in _HAVE or base_form(words[0].lower()) in VERBS:
        words = [words[0].lower(), *words[1:]]
    first, rest = words[0], words[1:]
    if first in _COPULAS:
        return _copula_frame(_COPULAS[first], rest, form) or _always_true(words)
    if first in _HAVE:
        return _have_frame(first, rest, form)
    if first in MODALS or first in ("does", "did"):
        return _verb_frame(first, rest, form, verbs=2 if rest[:1] == ["not"] else 1)
    adverb = first + " " if rest and (first in ADVERBS or first.endswith("ally")) else ""
    verbal = _verbal_frame(adverb, rest if adverb else words, form)
    if verbal:
        return verbal
    if words[-1] in PREPOSITIONS or (first in PREPOSITIONS and rest):
        return _copula_frame("is", words, form) or _always_true(words)
    if rest and rest[0] in PREPOSITIONS - {"of"} and first in _ADJECTIVES:
        return _verb_frame("is", words, form, verbs=1)
    return _noun_frame(words, form)


def noun_from_name(words: list[str]) -> str:
    """The predicate as a noun, whatever its grammar: for "has no ..." and "... is unknown"."""
    frame = frame_from_name(words, Form.NAME)
    return frame.noun if frame.shape is Shape.NOUN else _always_true(words).noun


def _always_true(words: list[str]) -> Frame:
    return build_frame(Shape.NOUN, "is", noun=f'"{" ".join(words)}" value')


def _verbal_frame(adverb: str, words: list[str], form: Form) -> Frame | None:
    first, rest = words[0], words[1:]
    linked = bool(rest) and rest[0] in PREPOSITIONS
    base = base_form(first)
    if base in VERBS or _VERB_ENDING.fullmatch(first):
        nominal = base in _NOMINAL or form is Form.NUMBER
        if rest[:1] == ["of"] and base != "consist":
            return None
        if not nominal or (linked and words[-1] in PREPOSITIONS) or first in ("costs", "weighs"):
            return _verb_frame(adverb + first, rest, form)
    if first in _INTRANSITIVE and (linked or not rest):
        return _verb_frame(adverb + first, rest, form)
    if (
        not rest
        and form is not Form.DATE
        and (first in _ACTIVE or (first in IRREGULAR_PASTS and not is_participle(first) and first != "bore"))
    ):
        return _verb_frame(adverb + first, rest, form)
    if is_participle(first) and (linked or first not in VERBS):
        copula = "was" if first in _EVENTS or form is Form.DATE else "is"
        if form is Form.DATE and (not rest or rest == ["date"]):
            return _verb_frame(copula, [adverb + first], form, verbs=1)
        if linked or (rest and rest[-1] in PREPOSITIONS):
            return _verb_frame(copula, [adverb + first, *rest], form, verbs=1)
        if not rest and form is not Form.NUMBER:
            return _always_true([adverb + first])
    if linked and len(rest) == 1:
        if (
            first in VERBS
            and rest != ["of"]
            and (first not in _NOMINAL or first in ("work", "link", "report"))
            and first not in _ADJECTIVES
        ):
            return _verb_frame(adverb + third_person(first), rest, form)
        if first.endswith("ing") and rest != ["of"] and {first[:-3], first[:-3] + "e", first[:-4]} & VERBS:
            return _verb_frame("is", [adverb + first, *rest], form, verbs=1)
    return None


def _verb_frame(verb: str, rest: list[str], form: Form, verbs: int = 0) -> Frame:
    """`rest` follows the verb. Its first `verbs` words belong to the verb, and nouns after them name the object's class."""
    slot = Slot.ANY
    if form is Form.DATE and (len(rest) == verbs or rest[-1] in _PLACING):
        rest, slot = (rest if len(rest) == verbs else rest[:-1]), Slot.WHEN
    elif len(rest) > verbs and rest[-1] not in PREPOSITIONS and not is_participle(rest[-1]):
        start = max([verbs, *(at + 1 for at, word in enumerate(rest) if word in PREPOSITIONS - {"of"})])
        if rest[start] not in _DETERMINERS and rest[-1] not in ("be", "a", "an"):
            rest, slot = [*rest[:start], "the", *rest[start:]], Slot.NAME
    return build_frame(Shape.VERB, verb, " ".join(["", *rest, ""]), slot=slot)


def _is_adjective(word: str) -> bool:
    return word in _ADJECTIVES or is_participle(word) or word.endswith(_ADJECTIVE_ENDINGS)


def _copula_frame(copula: str, rest: list[str], form: Form) -> Frame | None:
    if rest in ([], ["a"], ["an"]):
        return build_frame(Shape.VERB, copula, slot=Slot.A if rest else Slot.ANY)
    if rest[0] in PREPOSITIONS or rest[0] in _DETERMINERS or rest[0] == "not":
        return _verb_frame(copula, rest, form, verbs=int(rest[0] == "not"))
    at = next((at for at, word in enumerate(rest) if word in PREPOSITIONS), None)
    if at is None:
        return (
            _verb_frame(copula, rest, form, verbs=1)
            if len(rest) == 1 and (is_participle(rest[0]) or rest[0].endswith("ing"))
            else None
        )
    phrase, last = " ".join(rest[:at]), rest[at - 1]
    if phrase in ("same", "opposite", "inverse") and rest[at] in ("as", "of"):
        return _verb_frame(copula, ["the", *rest], form, verbs=2)
    if at > 1 and is_participle(last) and rest[at - 2] not in ADVERBS and not rest[at - 2].endswith("ly"):
        # "music composed by": the participle is said of the noun, and not of the subject.
        copula = "was" if last in _EVENTS else "is"
        return build_frame(Shape.NOUN, copula, " ".join(["", *rest[at - 1 :], ""]), noun=" ".join(rest[: at - 1]))
    if (
        (_is_adjective(last) and not (rest[at] == "of" and last.endswith(("ive", "al", "ic"))))
        or phrase == "part"
        or last.endswith("ing")
        and rest[at] != "of"
    ):
        return _verb_frame(copula, rest, form, verbs=at)
    if rest[at] == "by":
        return _verb_frame("has", [indefinite(phrase), *rest[at:]], form, verbs=1)
    if rest[-1] not in PREPOSITIONS or rest[at] not in ("of", "for", "to", "in", "at", "within", "on", "with"):
        return None
    if is_plural(phrase) and rest[at] != "with":
        return None
    determined = f"the {phrase}" if last in _UNIQUE else indefinite(phrase)
    return _verb_frame(copula, [determined, *rest[at:]], form, verbs=1)


def _have_frame(verb: str, rest: list[str], form: Form) -> Frame:
    if not rest:
        return build_frame(Shape.VERB, "had" if verb == "had" else "has")
    if rest[0] == "been" or (
        is_participle(rest[0]) and rest[0] not in VERBS and (len(rest) == 1 or rest[-1] in PREPOSITIONS)
    ):
        return _verb_frame("has", rest, form, verbs=2 if rest[0] == "been" else 1)
    if rest[0] in PREPOSITIONS and len(rest) > 1:
        return build_frame(Shape.VERB, "has", after=" " + " ".join(rest))
    rest = rest[1:] if rest[0] in ("a", "an", "the") and len(rest) > 1 else rest
    if rest[-1] in PREPOSITIONS and len(rest) > 1:
        return _verb_frame("has", [indefinite(" ".join(rest[:-1])), rest[-1]], form, verbs=1)
    return _noun_frame(rest, form, "was" if verb == "had" else "is")


def _noun_frame(words: list[str], form: Form, copula: str = "is") -> Frame:
    noun, last = " ".join(words), words[-1].lower().rstrip(".")
    have = "has" if copula == "is" else "had"
    if form is Form.NUMBER:
        if (counted := _COUNTED.fullmatch(noun)) and head_noun(noun) != "cell":
            return build_frame(Shape.VERB, have, after=" " + plural(counted[1] or counted[2]), slot=Slot.NUMBER)
        if (
            last in _UNIT_SUFFIXES
            and len(words) > 1
            and (words[-2] == "in" or last not in ("years", "days", "hours", "months", "weeks"))
            and words[-2] not in PREPOSITIONS - {"in"}
        ):
            measured = " ".join(words[:-2] if words[-2] == "in" else words[:-1])
            if measured:
                return build_frame(
                    Shape.VERB, have, f" {indefinite(measured)} of ", slot=Slot.NUMBER, unit=_UNIT_SUFFIXES[last]
                )
    if (
        last in _CODES
        or head_noun(noun).lower() in _CODES
        or (last.isalpha() and words[-1].isupper() and form is Form.NUMBER)
    ):
        slot = Slot.ANY if form in (Form.DATE, Form.MEASURE) else Slot.CODE
    elif (
        form in (Form.NUMBER, Form.MEASURE)
        and noun.replace(" ", "").replace("-", "").isalpha()
        and not PREPOSITIONS.intersection(words)
        and not is_plural(noun)
        and last not in ("date", "time", "value", "name")
    ):
        return build_frame(Shape.VERB, have, f" {indefinite(noun)} of ")
    else:
        slot = (
            Slot.LINK
            if last in _LINKS
            else Slot.NAME
            if last in _NAMINGS
            else Slot.DATE
            if last == "date" and form is Form.DATE
            else Slot.ANY
        )
    if is_plural(noun) and form in (Form.NAME, Form.TEXT):
        return build_frame(Shape.NOUN, "include" if copula == "is" else "included", noun=noun, slot=slot)
    return build_frame(Shape.NOUN, copula, noun=noun, slot=slot)


def _flag_frame(words: list[str], holds: bool) -> Frame:
    """A predicate whose value is true or false becomes a statement or its negation."""
    first, rest = words[0].lower(), words[1:]
    negation = "" if holds else "not "
    if first in _COPULAS and rest:
        phrase = " ".join(rest)
        bare = (
            _is_adjective(rest[0])
            and len(rest) == 1
            or _is_adjective(rest[-1])
            or PREPOSITIONS.intersection(rest)
            or rest[0] in _DETERMINERS
            or rest[0] == "not"
            or rest[-1].endswith(("ing", "y", "ant", "ent"))
            and rest[-1] not in ("student", "company", "country", "city", "parent", "client", "agent", "patient")
        )
        verb, words_after = _COPULAS[first], negation + (phrase if bare else indefinite(phrase))
    elif first in _HAVE and rest:
        phrase = " ".join(rest)
        if rest[0] == "been" or (is_participle(rest[0]) and len(rest) == 1):
            verb, words_after = "has", negation + phrase
        else:
            phrase = phrase if rest[0] in _DETERMINERS else indefinite(phrase)
            verb, words_after = ("has", phrase) if holds else ("does", f"not have {phrase}")
    elif first in MODALS and rest:
        verb, words_after = (
            ("cannot", " ".join(rest)) if first == "can" and not holds else (first, " ".join(rest) if holds else "")
        )
        if not words_after:
            verb, words_after = "does", f'not have the property "{" ".join(words)}"'
    elif (base := base_form(first)) in VERBS and (rest or base not in _NOMINAL):
        verb, words_after = (first, " ".join(rest)) if holds else ("does", " ".join(["not", base or "", *rest]))
    elif (
        first in PREPOSITIONS
        and rest
        or (_is_adjective(first) and (not rest or rest[0] in PREPOSITIONS))
        or (rest and rest[-1] in ("free", "friendly", "accessible"))
    ):
        verb, words_after = "is", negation + " ".join(words)
    elif rest and _is_adjective(rest[-1]):
        noun = " ".join(words[:-1])
        return build_frame(Shape.NOUN, "is", f" {negation}{rest[-1]}", noun=noun, slot=Slot.FLAG)
    else:
        verb, words_after = ("has", "") if holds else ("does", "not have ")
        words_after += f'the property "{" ".join(words)}"'
    return build_frame(Shape.VERB, verb, f" {words_after}".rstrip(), slot=Slot.FLAG)
