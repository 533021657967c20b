"""Names that hold a whole clause: `geneInteractsWith`, "members have occupation", and Freebase's two hops."""

from msgspec.structs import replace

from graphprose.facts.values import Form
from graphprose.lang.en.frames import Frame, build_frame
from graphprose.lang.en.morphology import COPULAS, HAVE, VERBS, base_form, indefinite, is_plural, plural
from graphprose.lang.en.predicates.tidying import Words
from graphprose.lang.en.predicates.verbs import is_finite
from graphprose.lang.en.words import MODALS, PREPOSITIONS, word_set
from graphprose.planning.plans import Shape

_TRANSITIVE = word_set("predicates", "transitive")
_RELATIVES = word_set("predicates", "relatives")
_NOMINAL = word_set("verbs", "nominal")


def own_subject(words: Words, form: Form) -> Words:
    """The words before a finite verb, if the name has one."""
    for at, word in enumerate(words):
        if word in PREPOSITIONS or word in ("that", "which", "who", "where", "or", "and"):
            break
        if at and words[0] != "total" and _is_the_verb(word, words[at + 1 :], form):
            return words[:at]
    return ()


def _is_the_verb(word: str, rest: Words, form: Form) -> bool:
    if word in COPULAS or word in HAVE or (word in MODALS and rest[:1] and rest[0] in (*VERBS, "be", "not")):
        return True
    if form is not Form.NAME:
        return False
    is_linked = len(rest) > 0 and rest[0] in PREPOSITIONS and rest[0] not in ("of", "per")
    is_common = base_form(word) in VERBS and (base_form(word) not in _NOMINAL or word in ("works", "reports"))
    return (
        is_finite(word)
        or (is_linked and is_common and rest[-1] in PREPOSITIONS)
        or (bool(rest) and word in _TRANSITIVE)
    )


def said_of_noun(subject: Words, frame: Frame) -> Frame | None:
    """A name's own subject is the class of the triple's subject, unless it is something that the subject has."""
    noun = " ".join(subject)
    if subject[0] == "this" or not (is_plural(noun) or subject[-1] in _RELATIVES):
        return frame
    if frame.shape is Shape.NOUN:
        return build_frame(Shape.NOUN, "has", f" the {frame.noun} ", noun=noun, slot=frame.slot)
    return build_frame(Shape.NOUN, frame.verb, frame.before, frame.after, noun=noun, slot=frame.slot)


def mediated_frame(words: Words) -> Frame:
    """ "has a marriage whose type is", which is true whoever the other parties are."""
    at = words.index("whose")
    node, role = " ".join(words[:at]), " ".join(words[at + 1 :])
    one = build_frame(Shape.VERB, "has", f" {indefinite(node)} whose {role} {'include' if is_plural(role) else 'is'} ")
    return replace(one, many=build_frame(Shape.VERB, "has", f" {plural(node)} whose {plural(role)} include "))
