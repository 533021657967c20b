"""A frame: the words of the clause that states a sense. docs/languages.md describes the notation."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from graphprose.facts.senses import Sense
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Agreement, Link, Word
from graphprose.lang.notation import Hole, Slot, Stretch, is_sentence, parse_sentence, parse_template
from graphprose.planning import plans
from graphprose.planning.plans import Join, Shape

_SLOTS = {slot.sort: slot for slot in Slot if slot not in (Slot.DATE, Slot.CURRENCY)}


class Frame(plans.Frame, frozen=True, eq=False, kw_only=True):
    """Its subject is followed by `verb`, `before`, `link`, the object and `after`, until a grammar orders them."""

    verb: str
    before: str = ""
    link: Link = Link()
    after: str = ""
    noun: Word | None = None
    """What a noun frame's subject has. Another frame may have one too, for a value that is unknown or absent."""
    slot: Slot = Slot.ANY
    unit: str = ""
    stretches: tuple[Stretch, ...] = ()
    """For a sense with several roles: all that follows the verb."""
    brief: Link = Link()
    """What ties its object to a noun, where it loses its verb: "a city in Denmark", "Ada, also known as Bo"."""
    ever: bool = False
    """Where nothing dates it, it may have ended."""
    timeless: bool = False
    agreement: Agreement = Agreement()
    """That of what the clause is about."""
    since: bool = False
    """It still holds, so a start takes "since" and not "from"."""
    bounded: Mapping[str, str] = {}
    """The form that replaces its verb where the clause says for how long it held, if the language has one."""
    agrees: bool = False
    """Its wording depends on its subject's gender."""
    is_fallback: bool = False
    """It is built round its predicate's name."""
    is_inverted: bool = False
    """Its objects have its `noun`, which is what the clause is about: "the capital of O is S"."""
    fronting: Link | None = None
    """What goes before its `noun`, so that the objects are the subject: "at its head stands O"."""
    is_note: bool = False
    """Its value continues the sentence, and may go on to others."""
    neutral: "Frame | None" = None
    """For a subject whose gender is not known."""
    special: "tuple[tuple[str, Frame], ...]" = ()
    """For a subject of some kind, or a value that is a `demonym` or an `adjective`."""
    many: "Frame | None" = None
    past: "Frame | None" = None
    inverse: "Frame | None" = None
    none: "Frame | None" = None

    @property
    def has_own_verb(self) -> bool:
        """For a noun frame: it does not just equate its noun with its object."""
        return bool(self.link.word or self.before or self.fronting)

    @property
    def words(self) -> str:
        return " ".join(filter(None, [self.verb, self.before, self.link.word, self.after]))


def slot_of(sense: Sense) -> Slot:
    return _SLOTS.get(sense.sort, Slot.ANY)


def parse(written: str, slot: Slot, lexicon: Lexicon) -> Frame:
    """`slot` is for an object that names none. A fault is a ValueError that says what is wrong."""
    first, _, second = written.partition(" || ")
    frame = replace(_parse(first.lstrip("~="), slot, lexicon), agrees="*" in first or "|" in first)
    flags: dict[str, Any] = {"ever": first.startswith("~"), "timeless": first.startswith("=")}
    neutral = featured(replace(_parse(second, slot, lexicon), **flags), lexicon) if second else None
    return replace(frame, neutral=neutral, **flags)


def _parse(written: str, slot: Slot, lexicon: Lexicon) -> Frame:
    if "{" not in written:
        noun, _, own = written.lstrip("+").partition(":")
        return noun_frame(lexicon.word(noun), Slot(own) if own else slot, lexicon, not written.startswith("+"))
    if is_sentence(written):
        return _sentence_frame(parse_sentence(written), lexicon)
    template = parse_template(written)
    if template.slot is not Slot.ANY or "{o:thing}" in written:
        slot = template.slot
    verb, rest = _verb_and_rest(template.between, lexicon)
    if template.lead:
        return _spelled_noun_frame(template.lead, verb, rest, template.after, slot, template.unit, lexicon)
    before, link = (rest, Link()) if slot is Slot.FLAG else lexicon.split_link(rest)
    slot = Slot.DATE if slot is Slot.WHEN and link.word else slot
    shape = Shape.OBJECT_FIRST if template.object_first else Shape.VERB
    frame = Frame(shape=shape, verb=verb, before=before.strip(), link=link, after=template.after.strip())
    return featured(replace(frame, slot=slot, unit=template.unit), lexicon)


def _verb_and_rest(text: str, lexicon: Lexicon) -> tuple[str, str]:
    words = text[1:].split(" ")
    length = next((at for at, word in enumerate(words, 1) if word not in lexicon.lists["clitics"]), 1)
    if not (text.startswith(" ") and words[length - 1]):
        raise ValueError("a verb must follow the first term")
    return " ".join(words[:length]), " ".join(words[length:])


def _spelled_noun_frame(lead: str, verb: str, rest: str, after: str, slot: Slot, unit: str, lexicon: Lexicon) -> Frame:
    """As a lexicon has it: "die Hauptstadt von {s} ist {o}". It may go on to a link: "la música de {s} es de {o}"."""
    noun, _, of = lead.rstrip().rpartition(" ")
    fronting = Link.of(first) if "+" in (first := noun.partition(" ")[0]) else None
    noun = noun.removeprefix(first + " ") if fronting else noun
    word = lexicon.word(noun[:1].lower() + noun[1:])
    before, link = lexicon.split_link(rest)
    if not word.gender or of != lexicon.phrases["owner"] or (after.strip() and not (link.word or before or fronting)):
        example = lexicon.phrases["noun_frame"].format(lexicon.phrases["example"], "{s}", "{o}")
        raise ValueError(f'a frame starts with {{s}} or {{o}}, or has the form "{example}"')
    frame = replace(noun_frame(word, slot, lexicon), verb=verb, before=before.strip(), link=link, unit=unit)
    return featured(replace(frame, after=after.strip(), fronting=fronting), lexicon)


def noun_frame(noun: Word, slot: Slot, lexicon: Lexicon, exhaustive: bool = True) -> Frame:
    slot, copulas = Slot.DATE if slot is Slot.WHEN else slot, lexicon.tables["copulas"]
    verb = copulas.get(slot.value, copulas["any"])
    return featured(Frame(shape=Shape.NOUN, verb=verb, noun=noun, slot=slot, exhaustive=exhaustive), lexicon)


def _sentence_frame(stretches: list[Stretch], lexicon: Lexicon) -> Frame:
    """One that opens with its subject has a verb to inflect. Any other is said as it stands."""
    first = stretches[0].pieces
    if len(first) < 3 or first[0] or not (isinstance(first[1], Hole) and first[1].role == "s"):
        return Frame(shape=Shape.OBJECT_FIRST, wording=tuple(stretches), verb="", stretches=tuple(stretches))
    verb, rest = _verb_and_rest(str(first[2]), lexicon)
    own = (Stretch(True, (" " + rest if rest else " " * bool(first[3:]), *first[3:])), *stretches[1:])
    return Frame(shape=Shape.VERB, wording=(verb, *own), head=verb, verb=verb, stretches=own)


def featured(frame: Frame, lexicon: Lexicon) -> Frame:
    """With all that the planner asks of it."""
    if frame.stretches:
        return frame
    verbal, words, slot = frame.shape is Shape.VERB, frame.words, frame.slot
    read_as = Slot.A if slot is Slot.ROLE else slot
    before = "" if frame.before in lexicon.lists.get("circumstantial", ()) else frame.before
    core = " ".join(filter(None, [frame.verb, before, frame.after]))
    brief = lexicon.tables["modifiers"].get(words) if verbal and slot is Slot.ANY else None
    joins = {
        Join.MODIFIER: bool(brief),
        Join.APPOSITION: verbal and words in lexicon.tables["appositions"],
        Join.SERIES: verbal and frame.verb == lexicon.phrases["has"] and not frame.after.islower(),
        Join.ADJECTIVE: verbal and slot is Slot.DEMONYM,
    }
    noun = frame.noun.text if frame.noun and frame.shape is Shape.NOUN else ""
    return replace(
        frame,
        wording=(frame.shape, noun, frame.verb, frame.before, frame.link, frame.after, read_as, frame.unit, frame.ever),
        head=frame.verb,
        event=core if verbal and slot is not Slot.FLAG and core in lexicon.lists["events"] else "",
        joins=frozenset(how for how, possible in joins.items() if possible),
        brief=Link.of(brief or lexicon.tables["appositions"].get(words, "")),
        classifies=verbal and read_as is Slot.A and words == lexicon.tables["copulas"]["any"],
        open_ended=frame.shape is not Shape.OBJECT_FIRST
        and slot is Slot.ANY
        and (not frame.after or (frame.after.islower() and " " not in frame.after)),
        size=len(words) - len(frame.verb) + len(noun) + 2,
    )


def forms_of(frame: Frame) -> Iterator[Frame]:
    yield frame
    for form in filter(
        None, (frame.neutral, frame.many, frame.past, frame.inverse, frame.none, *dict(frame.special).values())
    ):
        yield from forms_of(form)
