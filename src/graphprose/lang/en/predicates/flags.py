"""A predicate whose value is true or false, as a statement or its negation."""

from collections.abc import Sequence

from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    COPULAS,
    DETERMINERS,
    HAVE,
    VERBS,
    base_form,
    indefinite,
    is_adjective,
    is_gerund,
    is_only,
    is_participle,
    parts_of_speech,
    third_person,
)
from graphprose.lang.en.names import is_role
from graphprose.lang.en.predicates.verbs import is_finite
from graphprose.lang.en.words import MODALS, PREPOSITIONS, word_set
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Shape

_NOMINAL = word_set("verbs", "nominal")
_VALUED = word_set("nouns", "valued")
_NOUNS = word_set("nouns", "flags")
_SOLE = word_set("predicates", "sole")
_MEANS = word_set("predicates", "means")
_UNABLE = {"can": "cannot", "could": "could not"}
_SUFFIXES = ("accessible", "compatible", "compliant", "exempt", "free", "friendly", "proof", "resistant", "soluble")
_SETTINGS = ("accept", "allow", "include", "need", "require", "support", "use")


def flag_frame(words: Sequence[str], holds: bool) -> Frame | None:
    """None for a name that does not show what would be true."""
    first, rest = words[0].lower(), list(words[1:])
    noun = rest if first in HAVE else [first, *rest]
    if noun and (noun[-1] in _VALUED or noun[0] == "value") and _is_a_noun(noun):
        return build_frame(Shape.NOUN, "is", noun=" ".join(noun), slot=Slot.FLAG, before=f" {str(holds).lower()}")
    if first in COPULAS and rest[:1] == ["not"] and rest[1:]:
        return _being(COPULAS[first], rest[1:], not holds)
    if first in COPULAS and rest:
        return _being(COPULAS[first], rest, holds)
    if first in HAVE and rest:
        phrase = " ".join(rest)
        if rest[0] == "been" or (is_participle(rest[0]) and len(rest) == 1):
            return _stating("has", phrase if holds else f"not {phrase}")
        return _doing("has", phrase if rest[0] in DETERMINERS else indefinite(phrase), holds)
    if first in MODALS and rest and (holds or first in _UNABLE):
        return _stating(first if holds else _UNABLE[first], " ".join(rest))
    base = base_form(first)
    if is_finite(first) or (base in VERBS and (base not in _NOMINAL or (rest and not is_adjective(rest[-1])))):
        return _doing(first, " ".join(rest), holds)
    if first in _SETTINGS and rest and not is_adjective(rest[-1]):
        return _doing(third_person(first), " ".join(rest), holds)
    if first in ("enable", "disable") and rest:
        return flag_frame([*rest, first + "d"], holds)
    if _is_predicative([first, *rest]) or (not rest and is_role(first)):
        return _being("is", [first, *rest], holds)
    if rest and is_adjective(rest[-1]):
        state = rest[-1] if holds else f"not {rest[-1]}"
        return build_frame(Shape.NOUN, "is", f" {state}", noun=" ".join(words[:-1]), slot=Slot.FLAG)
    return None


def _is_a_noun(words: list[str]) -> bool:
    """ "test result" is one, and "is default" and "needs answer" are not."""
    first = words[0]
    return not (
        first in COPULAS or first in MODALS or first in PREPOSITIONS or (words[1:] and base_form(first) in VERBS)
    )


def _is_predicative(words: list[str]) -> bool:
    """Can the words follow "is" as they are: "retired", "in stock", "gluten free"?"""
    if words[0] in PREPOSITIONS:
        return len(words) > 1 and words[-1] not in PREPOSITIONS
    if is_adjective(words[0]) or is_gerund(words[0]) or is_only("adjective", words[0]) or words[0] in _SUFFIXES:
        return len(words) == 1 or (words[1] in PREPOSITIONS and len(words) > 2)
    if len(words) == 2 and words[0] in _MEANS and is_participle(words[1]):
        return True
    return words[-1] in _SUFFIXES or (words[0].endswith("ly") and is_adjective(words[-1]))


def _being(copula: str, words: list[str], holds: bool) -> Frame:
    phrase = " ".join(words)
    if words[0] in _SOLE and words[1:] and "noun" in parts_of_speech(words[-1]) and not is_participle(words[-1]):
        return _stating(copula, "not " * (not holds) + "the " + phrase)
    # Most flags are adjectives, so only what is plainly a noun gets an article.
    noun = is_role(phrase) or words[-1] in _NOUNS or words[-1].endswith(("tion", "ment", "ship"))
    noun = noun or is_only("noun", words[-1])
    counted = noun and not (_is_predicative(words) or is_adjective(words[-1]) or words[0] in DETERMINERS)
    return _stating(copula, "not " * (not holds) + (indefinite(phrase) if counted else phrase))


def _doing(verb: str, rest: str, holds: bool) -> Frame:
    return _stating(verb, rest) if holds else _stating("does", f"not {base_form(verb)} {rest}")


def _stating(verb: str, rest: str) -> Frame:
    return build_frame(Shape.VERB, verb, f" {rest}".rstrip(), slot=Slot.FLAG)
