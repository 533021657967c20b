"""An English frame: the words of the clause that states a sense."""

from msgspec.structs import replace

from graphprose.lang.en.morphology import IRREGULAR_PASTS, VERBS, base_form, is_participle
from graphprose.lang.en.words import ADVERBS, MODALS, PREPOSITIONS, word_set
from graphprose.lang.notation import Forms, Hole, Slot, Stretch, exchanged, is_sentence, parse_sentence, parse_template
from graphprose.planning import plans
from graphprose.planning.plans import Join, Shape


class Frame(plans.Frame, frozen=True, eq=False, kw_only=True):
    """`verb` and `before` come between the two terms, and `after` follows the second."""

    verb: str
    before: str = ""
    after: str = ""
    noun: str = ""
    """What a noun frame's subject has. Another frame may have one too, for a value that is unknown."""
    slot: Slot = Slot.ANY
    unit: str = ""
    """One that the predicate's name gives."""
    link: str = ""
    """What follows the words for its event: " in " after "was born"."""
    passive: bool = False
    perfect: bool = False
    attribute: bool = False
    """It can become a phrase with "with": "has a population of"."""
    is_plain_noun: bool = False
    """It can become a phrase with "with" too: "with the code A1" from "its code is A1"."""
    governs: str = ""
    """The words that it shares with frames that differ only in their noun: " belongs to" before "the genus"."""
    is_in_value: bool = False
    """Its verb is the first word of its value, as in a comment that begins "Specifies the"."""
    timeless: bool = False
    """It keeps its tense, whenever its message holds."""
    since: bool = False
    """It is in the perfect, so a start takes "since" and not "from"."""
    stretches: tuple[Stretch, ...] = ()
    """For a sense with several roles: what stands in place of the object."""
    many: "Frame | None" = None
    past: "Frame | None" = None
    inverse: "Frame | None" = None
    """With the terms' roles exchanged, so that the object is its subject."""
    none: "Frame | None" = None


PLACING = (" in ", " located in ", " based in ", " from ", " at ")

_COPULAS = frozenset(["is", "are", "was", "were", "include", "includes", "included", "has", "have", "had"])
_FUSING = word_set("verbs", "fusing")


def parse_forms(forms: Forms) -> Frame:
    if is_sentence(forms.says):
        return _sentence_frame(parse_sentence(forms.says))
    frame = _parse(forms.says)
    if forms.none and parse_template(forms.none).slot is not Slot.FLAG:
        raise ValueError("`none` needs {s} once and no {o}")
    past = _parse(forms.past) if forms.past else None
    return replace(
        frame,
        noun=frame.noun or forms.noun,
        many=_parse(forms.many) if forms.many else None,
        past=past and replace(past, timeless=True),
        inverse=_parse(exchanged(forms.inverse)) if forms.inverse else None,
        none=_parse(forms.none) if forms.none else None,
    )


def _sentence_frame(stretches: list[Stretch]) -> Frame:
    """One that opens with its subject has a verb to inflect and share. Any other is said as it stands."""
    first = stretches[0].pieces
    if len(first) < 3 or not (isinstance(first[1], Hole) and first[1].role == "s" and isinstance(first[2], str)):
        return Frame(shape=Shape.OBJECT_FIRST, wording=tuple(stretches), verb="", stretches=tuple(stretches))
    lead = first[2] if first[2].endswith(" ") else first[2] + " "
    shape, noun, verb, before = _split(lead, object_first=False)
    # "has played" keeps its participle next to the verb, and all else goes with the objects.
    words = before[1:].split(" ")
    kept = 1 if is_participle(words[0]) else 0
    rest = " ".join(words[kept:]) if first[2].endswith(" ") else " ".join(words[kept:]).rstrip()
    stretches = [Stretch(True, (rest, *first[3:])), *stretches[1:]]
    frame = build_frame(shape, verb, " ".join(["", *words[:kept], ""]), noun=noun)
    features = {"event": "", "joins": frozenset(), "open_ended": False, "attribute": False}
    return replace(frame, wording=(frame.wording, *stretches), stretches=tuple(stretches), **features)


def _parse(written: str) -> Frame:
    template = parse_template(written)
    valueless = template.slot is Slot.FLAG
    lead, between = template.lead, template.between + " " * valueless
    if lead.startswith(("the ", "The ")) and lead.endswith(" of ") and not template.object_first:
        between = f"'s {lead[len('the ') : -len(' of ')]}{between}"
    elif lead:
        raise ValueError('a frame starts with {s}, with {o}, or with "the ... of {s}"')
    shape, noun, verb, before = _split(between, template.object_first)
    return build_frame(
        shape, verb, before.rstrip() if valueless else before, template.after, noun=noun, slot=template.slot
    )


def build_frame(
    shape: Shape,
    verb: str,
    before: str = " ",
    after: str = "",
    *,
    noun: str = "",
    slot: Slot = Slot.ANY,
    unit: str = "",
) -> Frame:
    verbal = shape is Shape.VERB
    words = [*verb.split(), *before.split()]
    linked = words[-1] in PREPOSITIONS
    core = words[:-1] if linked else words
    participle = is_participle(before[1:].partition(" ")[0])
    # Types and occupations read alike, and so share "is a writer and a pilot".
    read_as = Slot.A if slot is Slot.ROLE else slot
    copular = verbal and verb in ("is", "was")
    passive = copular and participle and slot is not Slot.FLAG
    attribute = verbal and verb == "has" and (before == " " or before.startswith((" a ", " an ", " the ")))
    governs = before.rpartition(" the ")[0] if verbal and not after and slot in (Slot.NAME, Slot.CODE) else ""
    if verbal and slot is Slot.CODE and len(words) == 3 and words[1] in PREPOSITIONS and not (linked or after):
        # A noun before a figure takes no article: "lies at latitude 5".
        governs = " " + words[1]
    made = (passive and before.endswith(" by ")) or before == " by "
    is_plain_noun = shape is Shape.NOUN and (verb, before, after) == ("is", " ", "") and '"' not in noun
    named_class = before.rpartition(" the ")[2].strip() if verbal and slot is Slot.NAME and " the " in before else ""
    joins = {
        Join.MODIFIER: (copular and (before in PLACING or made)) or (shape is Shape.NOUN and noun == "address"),
        Join.ATTRIBUTE: attribute or (is_plain_noun and slot is Slot.CODE),
        Join.SERIES: attribute or is_plain_noun,
        Join.APPOSITION: before in (" also known as ", " abbreviated as "),
        Join.CONTINUATION: bool(governs),
        Join.SHARED_AGENT: passive and words[2:] == ["by"],
        Join.ADJECTIVE: slot is Slot.DEMONYM and before == " ",
    }
    return Frame(
        shape=shape,
        wording=f"{shape}|{noun * (not verbal)}|{verb}{before}|{read_as}{unit}|{after}",
        head=verb,
        event=" ".join(core) if verbal and not after and core and core[-1] in _FUSING else "",
        joins=frozenset(how for how, possible in joins.items() if possible),
        classifies=verbal and read_as is Slot.A and (verb, before, after) == ("is", " ", ""),
        implied_class=" ".join(core[2:]) if copular and linked and core[1:2] in (["a"], ["an"], ["the"]) else "",
        names_class=bool(named_class) and PREPOSITIONS.isdisjoint(named_class.split()),
        is_plain_noun=is_plain_noun,
        exhaustive=verb != "include",
        open_ended=shape is not Shape.OBJECT_FIRST and not after and slot not in (Slot.TEXT, Slot.DEMONYM),
        verb=verb,
        before=before,
        after=after,
        noun=noun,
        slot=slot,
        unit=unit,
        link=f" {words[-1]} " if linked else " ",
        passive=passive,
        perfect=verbal and participle and verb == "has",
        attribute=attribute,
        governs=governs,
    )


def _split(between: str, object_first: bool) -> tuple[Shape, str, str, str]:
    """The shape, noun, verb and remaining words of what stands between a frame's terms."""
    if between.startswith(("'s ", "’s ")) and not object_first:
        words = between[3:].split(" ")
        verbs = [at for at, word in enumerate(words) if at and word in _COPULAS]
        verbs = verbs or [at for at, word in enumerate(words) if at and _is_finite(word)]
        if not verbs:
            raise ValueError('a noun frame needs a verb, as in "{s}\'s capital is {o}"')
        at = verbs[0]
        return Shape.NOUN, " ".join(words[:at]), words[at], " " + " ".join(words[at + 1 :])
    words = between[1:].split(" ")
    if not between.startswith(" ") or len(words) < 2:
        raise ValueError('a verb must follow the first term, as in "{s} plays for {o}"')
    length = 2 if words[0] in ADVERBS and len(words) > 2 else 1
    shape = Shape.OBJECT_FIRST if object_first else Shape.VERB
    return shape, "", " ".join(words[:length]), " " + " ".join(words[length:])


def _is_finite(word: str) -> bool:
    return word in IRREGULAR_PASTS or word in MODALS or word.endswith("ed") or base_form(word) in VERBS
