"""Names that start with some form of a verb: `manufactures`, `competedAt`, `supervisedBy`."""

from graphprose.facts.values import Form
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import (
    DETERMINERS,
    IRREGULAR_PASTS,
    VERBS,
    base_form,
    indefinite,
    is_gerund,
    is_intransitive,
    is_only,
    is_participle,
    is_verb_base,
    may_be_participle,
    parts_of_speech,
    third_person,
)
from graphprose.lang.en.names import is_role
from graphprose.lang.en.predicates.tidying import Words
from graphprose.lang.en.words import ADVERBS, PREPOSITIONS, word_rows, word_set
from graphprose.lang.notation import Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.planning.plans import Shape

LINKING = PREPOSITIONS - {"of"}
DATING = ("on", "in", "at", "date", "time", "year", "timestamp", "datetime", "when")

_NOMINAL = word_set("verbs", "nominal")
_LINKED = word_set("verbs", "linked")
_EVENTS = word_set("verbs", "events")
_INTRANSITIVE = word_set("verbs", "intransitive")
_STATIVE = word_set("verbs", "stative")
_ACTIVE = word_set("verbs", "active")
_TAKING = word_set("verbs", "taking")
_MEASURING = word_set("verbs", "measuring")
_ACTING = word_set("verbs", "acting")
_SEEKING, _SOUGHT = word_set("verbs", "seeking"), dict(word_rows("verbs", "sought"))
_GATHERING = word_set("predicates", "gathering") | word_set("nouns", "namings") | word_set("nouns", "links")
_IDIOMS = word_set("predicates", "idioms")
_MANNERS = word_set("predicates", "manners")
_VAGUE = word_set("predicates", "vague")
_NOT_TAKEN = word_set("nouns", "namings") | word_set("nouns", "links") | word_set("predicates", "circumstances")
_VERB_ENDING = lazy_pattern(r".{3,}(?:izes|ises|ifies|ulates|erates|ivates|ylates|olyses|olyzes)")
_VERB_PREFIX = lazy_pattern(r"^(?:co|de|dis|down|inter|out|over|pre|re|sub|trans|un|under|up)-?")
_PARTICLES = ("up", "out", "off")
# After a word in -s these show a verb, where "at" and "for" may follow a plural noun: "drains into", "archives at".
_DIRECTING = ("to", "into", "onto", "from", "through", "against", "as", "upon", "toward", "towards")
_ORDERING = ("follows", "precedes", "succeeds", "overlaps", "meets")
_STILL = ("currently", "now", "presently", "still")
_STATES = ("life", "existence", "being")


def is_adverb(word: str) -> bool:
    return word in ADVERBS or word.endswith("ally") or (word.endswith("ly") and is_only("adverb", word))


def is_finite(word: str) -> bool:
    """Is it surely a verb in -s, and no plural noun?"""
    if not base_form(word):
        return False
    if parts_of_speech(word):
        return is_only("verb", word)
    return _VERB_ENDING.fullmatch(word) is not None or is_only("verb", _VERB_PREFIX.sub("", word))


def copula_of(participle: str) -> str:
    return "was" if participle in _EVENTS else "is"


def verb_frame(verb: str, complement: Words, rest: Words, form: Form) -> Frame:
    """`complement` goes with the verb. Nouns at the end of `rest` name the object's class: "uses the tool O"."""
    slot = Slot.ANY
    if not complement and len(rest) == 2 and rest[0] == "in" and rest[1] in _MANNERS and verb.endswith(_ORDERING):
        return build_frame(Shape.VERB, verb, after=f" in {rest[1]}")
    if verb in _SEEKING and form is Form.NAME and (sought := _SOUGHT.get(" ".join(rest))):
        return build_frame(Shape.VERB, verb, f" {sought} ")
    if form is Form.DATE and (not rest or rest[-1] in DATING or rest[-1] in _PARTICLES):
        while rest and rest[-1] in DATING:
            rest = rest[:-1]
        # "until" and "since" take the date as it is.
        slot = Slot.DATE if rest and rest[-1] in PREPOSITIONS and rest[-1] not in _PARTICLES else Slot.WHEN
    elif rest and _ends_in_a_noun(rest, is_passive=bool(complement)):
        start = max((at + 1 for at, word in enumerate(rest) if word in LINKING), default=0)
        start += rest[start] == "of"
        if " ".join(rest[start:]) in _VAGUE and (start or not complement):
            rest = rest[:start]
        else:
            rest, slot = [*rest[:start], *(["the"] * (rest[start] not in DETERMINERS)), *rest[start:]], Slot.NAME
    if not complement and len(rest) > 1 and rest[1] in PREPOSITIONS and _needs_an_article(rest[0]):
        rest = [indefinite(rest[0]), *rest[1:]]
    return build_frame(Shape.VERB, verb, " ".join(["", *complement, *rest, ""]), slot=slot)


def _ends_in_a_noun(words: Words, is_passive: bool) -> bool:
    last = words[-1]
    # "designed to carry", but "applies to part".
    is_verb = is_passive and "to" in words[-2:-1] and last in VERBS and last not in _NOMINAL
    return not (is_verb or last in PREPOSITIONS or is_participle(last) or is_adverb(last))


def _needs_an_article(word: str) -> bool:
    """ "plays a role in", but "takes part in"."""
    parts = parts_of_speech(word)
    is_noun = "noun" in parts and parts.isdisjoint(["adjective", "adverb"]) and not is_gerund(word)
    return is_noun and word not in _IDIOMS and word not in PREPOSITIONS and word not in DETERMINERS


def verbal_frame(adverb: str, first: str, rest: Words, form: Form) -> Frame | None:
    linked = bool(rest) and rest[0] in PREPOSITIONS
    if linked and rest[0] in ("into", "out") and rest[-1] in _STATES and first in IRREGULAR_PASTS:
        return build_frame(Shape.VERB, adverb + first, after=" " + " ".join(rest))
    if _is_present(first, rest, form) or _is_active_past(first, rest, form):
        return verb_frame(adverb + first, [], rest, form)
    if (is_participle(first) and (linked or first not in VERBS)) or ("by" in rest[:1] and may_be_participle(first)):
        return _passive(adverb, first, rest, form)
    if linked and len(rest) == 1 and rest[0] != "of" and is_gerund(first):
        return verb_frame("is", [adverb + first], rest, form)
    if not adverb and _is_infinitive(first, rest, form):
        return verb_frame(adverb + third_person(first), [], rest, form)
    return None


def _is_present(first: str, rest: Words, form: Form) -> bool:
    base = base_form(first)
    if not base or (rest and rest[0] in ("of", "per") and not is_only("verb", first)):
        return False
    if len(rest) > 1 and rest[0] in ("or", "and") and not base_form(rest[1]):
        return False
    if form is Form.NUMBER:
        return first in _MEASURING
    if first in _ACTING and form is Form.NAME and len(rest) in (1, 2) and all(map(_may_be_acted_on, rest)):
        return True
    # `worksAtCompany`, but an artist has works in a collection.
    is_linked = form is Form.NAME and len(rest) == 2 and rest[1] != "collection"
    if is_linked and base in VERBS and rest[0] in (LINKING if base in _LINKED else _DIRECTING):
        return True
    if base in VERBS:
        return base not in _NOMINAL or (bool(rest) and rest[-1] in PREPOSITIONS)
    parts = parts_of_speech(first)
    return is_finite(first) or (len(rest) in (1, 2) and rest[-1] in _DIRECTING and (not parts or "verb" in parts))


def _may_be_acted_on(word: str) -> bool:
    """`ordersProduct` has a verb, and `ordersManager` and `reviewsUrl` have none."""
    is_compound = word in _GATHERING or (is_role(word) and word.endswith(("er", "or")))
    return "noun" in parts_of_speech(word) and not (is_compound or is_participle(word))


def _is_infinitive(first: str, rest: Words, form: Form) -> bool:
    """Some name their predicates without the -s: `belongTo`, `contain`."""
    if len(rest) == 1 and rest[0] in LINKING:
        return first in _LINKED or (is_verb_base(first) and is_only("verb", first) and is_intransitive(first))
    # `createUser` and `approveDate` tell who and when, so only a verb that stands alone is safe.
    return not rest and form is Form.NAME and first in VERBS and is_only("verb", first) and is_verb_base(first)


def _is_active_past(first: str, rest: Words, form: Form) -> bool:
    only_past = first in IRREGULAR_PASTS and not is_participle(first) and first not in ("bore", "lay", "rose")
    if first in _INTRANSITIVE or (is_participle(first) and first not in _EVENTS | _STATIVE and is_intransitive(first)):
        if rest and rest[0] in PREPOSITIONS:
            return rest[0] != "by"
        if not rest and form is not Form.NAME:
            return True
    if not rest:
        return form is Form.NAME and (only_past or first in _ACTIVE)
    # `wonAward`, but not `foundedPlace`.
    takes = form is Form.NAME and first in _TAKING and PREPOSITIONS.isdisjoint(rest) and rest[-1] not in _NOT_TAKEN
    # `testedPositiveFor`: no passive takes an adjective.
    return only_past or takes or (is_participle(first) and len(rest) == 2 and rest[0] in ("positive", "negative"))


def _passive(adverb: str, participle: str, rest: Words, form: Form) -> Frame | None:
    if "of" in rest[:1] and participle in VERBS:
        return None
    if len(rest) > 1 and rest[0] not in PREPOSITIONS and not is_adverb(rest[0]) and rest[-1] != "by":
        # "has gained territory from" and "has increased expression in" are true whichever was meant.
        is_had = rest[-1] in ("from", "in", "with") and not is_role(rest[-2])
        if is_had or form is not Form.DATE:
            return verb_frame("has", [adverb + participle], rest, form) if is_had else None
    is_dated = form is Form.DATE and all(word in DATING for word in rest)
    is_linked = rest and (rest[0] in PREPOSITIONS or rest[-1] in LINKING)
    if is_dated or (is_linked and (rest[-1] not in _PARTICLES or form is Form.DATE)):
        copula = "is" if adverb.startswith(_STILL) else copula_of(participle)
        return verb_frame(copula, [adverb + participle], rest, form)
    return None
