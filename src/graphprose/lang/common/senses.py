"""The frame for a message: the lexicon's, the user's, one from the predicate's label, or one that quotes its name."""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense, Sort
from graphprose.facts.values import Epithet, Form, Name, NoValue, Number, SomeValue
from graphprose.lang.common.equivalents import senses_like
from graphprose.lang.common.frames import Frame, featured, noun_frame, parse, slot_of
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.notes import NOTES, Notes
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import SPACE, Agreement, Determiner, Link, Word, sealed
from graphprose.lang.en.frames import Frame as EnglishFrame
from graphprose.lang.en.predicates.tidying import lookup_names
from graphprose.lang.notation import Slot, exchanged, parse_template
from graphprose.meaning.messages import Message, Referent, When
from graphprose.planning.plans import Shape

_REMEMBERED = 100_000
_PLAIN_LABEL = re.compile(r"[^\W_][\w '’.()-]{0,60}")
_AFTER_A_NAME = {Slot.WHEN: Slot.DATE, Slot.A: Slot.COMMON, Slot.ROLE: Slot.COMMON, Slot.DEMONYM: Slot.ANY}
_LABEL = "LABEL"
_UNUSUAL, _SCHEDULED = frozenset([Epithet, NoValue, SomeValue]), When.SCHEDULED
_FORMS = ("says", "noun", "many", "past", "inverse", "none")
_PERSON = Kind.PERSON


def _is_code(message: Message) -> bool:
    """A whole number or a single word, which can follow its noun: "the size 39"."""
    value = message.value
    is_plain = value.text.isdigit() if type(value) is Number else type(value) is Name and value.literal
    return is_plain and value.text.isalnum() and not (message.inverse or message.sense.unit)


class Frames:
    def __init__(self, grammar: Grammar, nouns: Nouns, english: Callable[[Sense], EnglishFrame]) -> None:
        self._grammar, self._lexicon, self._nouns, self._english = grammar, grammar.lexicon, nouns, english
        self._notes = Notes(grammar, nouns)
        self._learnt: dict[str, Frame] = {}
        self.of_sense: Callable[[Sense], Frame] = lru_cache(_REMEMBERED)(self._of_sense)
        self.noun: Callable[[Sense], Word | None] = lru_cache(_REMEMBERED)(self._noun)
        self._listed, self.general = cache(self._entry), cache(self._general)
        self._by_name, self._flipped = lru_cache(_REMEMBERED)(self._named), lru_cache(_REMEMBERED)(self._flip)
        self._usual, self._with = lru_cache(_REMEMBERED)(self._usual_frame), lru_cache(_REMEMBERED)(self._for_subject)

    def learn(self, sense: str, forms: Mapping[str, str]) -> Frame:
        if forms.get("none") and parse_template(forms["none"]).slot is not Slot.FLAG:
            raise ValueError("`none` needs {s} once and no {o}")
        forms = {name: self._grammar.in_full(written) for name, written in forms.items()}
        frame = self._learnt[sense] = self._forms(forms, Slot.ANY)
        return frame

    def of_message(self, message: Message) -> Frame:
        sense, subject = message.sense, message.subject
        is_usual = not (message.inverse or type(message.value) in _UNUSUAL or message.when is _SCHEDULED)
        frame = (is_usual and self._usual(sense)) or self._choice(message)
        # German, French and Spanish all say "since 2010" with the present tense.
        goes_on = bool(message.arguments) and any(each.role is Role.START for each in message.arguments)
        return self._with(frame, sense, self._nouns.agreement(subject), subject.kind, goes_on)

    def _usual_frame(self, sense: Sense) -> Frame | None:
        """None if the choice depends on the subject or the value."""
        frame = self.of_sense(sense)
        is_guessed = sense.look and frame.shape is Shape.NOUN and frame.slot is Slot.ANY
        is_open = frame.special or frame.is_fallback or frame.classifies or is_guessed or sense.id in NOTES
        return None if is_open else frame

    def _for_subject(self, frame: Frame, sense: Sense, subject: Agreement, kind: Kind | None, goes_on: bool) -> Frame:
        if self._grammar.has_unmarked_gender and not subject.gender and kind not in (None, Kind.PERSON):
            subject = subject._replace(gender="m")
        gender = "" if frame.shape is Shape.OBJECT_FIRST else subject.gender
        is_unmarked = self._grammar.has_unmarked_gender and (frame.stretches or not subject.is_person)
        genderless = sense if frame.agrees and not (gender or is_unmarked) else None
        if genderless or (frame.neutral and not subject.gender):
            frame = frame.neutral or self._by_name(genderless, Slot.ANY if frame.slot is Slot.FLAG else frame.slot)
        frame = replace(frame, drops_subject=self._grammar.drops_subjects)
        return replace(frame, agreement=subject, since=goes_on, wording=(frame.wording, goes_on and frame.ever))

    def _choice(self, message: Message) -> Frame:
        sense, value = message.sense, message.value
        if type(value) is Epithet:
            return self._describing(value.text, message.subject)
        frame = self.of_sense(sense)
        for name, special in () if message.inverse else frame.special:
            if self._calls_for(name, message):
                frame = special
                break
        if frame.is_fallback and (message.entity or message.target) and frame.slot is Slot.ANY:
            frame = self._by_name(sense, Slot.ANY, related=True)
        elif frame.is_fallback and type(value) is Name and frame.slot is Slot.ANY and "://" not in value.text:
            frame = self._by_name(sense, Slot.TEXT)
        elif frame.is_fallback and value.form is Form.DATE and frame.slot is Slot.ANY:
            frame = self._by_name(sense, Slot.DATE)
        elif sense.look and frame.shape is Shape.NOUN and frame.slot is Slot.ANY and _is_code(message):
            frame = self._by_name(sense, Slot.CODE)
        if message.inverse:
            return self._flipped(frame.past if frame.past and message.when is When.PAST else frame, sense)
        if type(value) is NoValue:
            return frame.none or self._by_name(sense, Slot.FLAG)
        if type(value) is SomeValue:
            fits = frame.slot is Slot.WHEN or sense.object_kind in (Kind.PLACE, Kind.PERSON, Kind.WORK)
            is_verbal = fits and frame.shape is Shape.VERB and (frame.event or not frame.noun)
            return frame if is_verbal else self._by_name(sense, Slot.ANY, timeless=True)
        if frame.classifies and (classing := self._classing(frame, message)):
            return classing
        if sense.id in NOTES and frame.slot is Slot.TEXT and (note := self._notes.frame(message)):
            return note
        if message.when is _SCHEDULED and self._grammar.is_past(frame):
            return self._by_name(sense, frame.slot)
        return frame

    def _classing(self, frame: Frame, message: Message) -> Frame | None:
        """For a noun that cannot follow "is a"."""
        word, subject, general = self._nouns.of_value(message.value), message.subject, self._lexicon.tables["general"]
        if subject.kind is _PERSON and not subject.gender and self._grammar.is_for_men(word.text):
            return self.general("role", Slot.COMMON)
        if message.target:
            return None
        if not word.gender:
            is_role = frame.slot is Slot.ROLE or message.sense.id == "profession"
            own = "foreign_role" if is_role else "counted" if subject.encyclopedic else ""
            return self.general(own if own in general else "role" if is_role else "classed", Slot.COMMON)
        is_among = word.is_plural and "among_many" in general and not self._nouns.agreement(subject).plural
        return self.general("among_many", Slot.A) if is_among else None

    def _describing(self, text: str, subject: Referent) -> Frame:
        """What is called a former town is one still, and a museum that is named as one only needs placing."""
        if self._grammar.placement(text, subject):
            return self.general("placed", Slot.ANY)
        is_former = subject.kind is not Kind.PERSON and not self._lexicon.lists["former"].isdisjoint(text.split()[:2])
        return self._timeless if is_former else self.general("is", Slot.ANY)

    @cached_property
    def _timeless(self) -> Frame:
        return replace(self.general("is", Slot.ANY), timeless=True)

    def _calls_for(self, name: str, message: Message) -> bool:
        """Has it a subject of this kind or sort? After `of_` comes the sort of its value: `person_of_music`."""
        value = message.value
        if name == "demonym":
            is_plain = all(each.role is Role.START for each in message.arguments)
            return is_plain and not message.target and bool(self._lexicon.demonym(value.text))
        if name == "bare":
            sort = self._nouns.sorts.of_value(message)
            return type(value) is Name and self._nouns.named(value, None, (), sort=sort).determiner is Determiner.NONE
        if name == "unnamed":
            return bool(message.target and not message.target.name)
        if name == "no_distance":
            is_figure = type(value) is Number and not message.sense.unit
            return is_figure or (value.form in (Form.NUMBER, Form.MEASURE) and value.text.startswith("-"))
        if name == "adjective":
            word = self._nouns.of_value(value)
            return not word.gender and word.text[:1].islower() and self._lexicon.in_english(word.text) != word.text
        own, found, sort = f"_{name}".partition("_of_")
        if found and self._nouns.sorts.of_noun(self._nouns.of_value(value).text) != sort:
            return False
        return not own or own[1:] == message.subject.kind or own[1:] == self._nouns.sort_of(message.subject)

    def _of_sense(self, sense: Sense) -> Frame:
        if sense.look is None:
            if sense.id in self._learnt or sense.id in self._lexicon.tables["frames"]:
                return self._learnt.get(sense.id) or self._listed(sense.id, slot_of(sense))
            return self._unworded(sense)
        slot = Slot.ANY if sense.look.form is Form.FLAG else slot_of(sense)
        if _PLAIN_LABEL.fullmatch(sense.label) and (written := self._grammar.label_frame(sense.label, sense.look)):
            return self._parse(written, slot if slot in (Slot.WHEN, Slot.NUMBER) else Slot.ANY)
        # A frame with no slot of its own is for names.
        own = "" if sense.label else self._lexicon.predicate(sense.words)
        if own and (sense.look.form is Form.NAME or ":" in own):
            return self._parse(own, Slot.ANY)
        if like := self._like(sense, slot):
            return like
        own = "" if sense.label else self._grammar.identifier_frame(sense.words, sense.look)
        return self._parse(own, Slot.ANY) if own else self._by_name(sense, slot)

    def _like(self, sense: Sense, slot: Slot) -> Frame | None:
        """For a predicate that has no noun in the language, and whose English name reads as a listed sense does."""
        if sense.label or self.noun(sense):
            return None
        like = [each for each in senses_like(self._english(sense)) if each in self._lexicon.tables["frames"]]
        frames = [self._listed(each, slot) for each in like]
        # Where the language has several frames for one of English, nothing says which is meant.
        return frames[0] if len({each.words for each in frames}) == 1 else None

    def _unworded(self, sense: Sense) -> Frame:
        """For a sense that the language has no frame for yet."""
        if not sense.parameters:
            return self._by_name(sense, Slot.ANY if sense.sort is Sort.FLAG else slot_of(sense))
        roles = "".join(f"[ ({each.role}: {{{each.role}}})]" for each in sense.parameters)
        return replace(
            self._parse(
                f"{{s}} {self._lexicon.phrases['has']} {self.name(sense)}{roles}".replace(SPACE, " "), Slot.ANY
            ),
            is_quoted=True,
        )

    def _entry(self, sense: str, slot: Slot) -> Frame:
        entry = self._lexicon.tables["frames"][sense]
        return self._forms({"says": entry} if isinstance(entry, str) else entry, slot)

    def _general(self, name: str, slot: Slot) -> Frame:
        return self._parse(self._lexicon.tables["general"][name], slot)

    def _parse(self, written: str, slot: Slot) -> Frame:
        frame = self._grammar.completed(parse(written, slot, self._lexicon))
        if frame.neutral:
            frame = replace(frame, neutral=featured(self._grammar.completed(frame.neutral), self._lexicon))
        return featured(frame, self._lexicon)

    def _forms(self, forms: Mapping[str, str], slot: Slot) -> Frame:
        frame = self._parse(forms["says"], slot)
        forms = {**forms, "inverse": forms.get("inverse") or self._grammar.inverse(frame)}
        others: dict[str, Any] = {
            name: self._parse(exchanged(written), Slot.ANY) if name == "inverse" else self._parse(written, frame.slot)
            for name in ("many", "past", "inverse", "none")
            if (written := forms.get(name))
        }
        noun = self._lexicon.word(forms["noun"]) if forms.get("noun") else None
        others["noun"] = frame.noun or (noun if not noun or noun.gender else self._grammar.noun(noun.text))
        shared = {"noun": others["noun"], "none": others.get("none")}
        others["special"] = tuple(
            (name, replace(own, **shared) if own.shape is Shape.VERB else own)
            for name in forms
            if name not in _FORMS
            and forms[name]
            and (own := self._parse(forms[name], Slot.DEMONYM if name == "demonym" else slot))
        )
        neutral = frame.neutral and replace(frame.neutral, **others | {"noun": frame.neutral.noun or others["noun"]})
        return replace(frame, **others, neutral=neutral)

    def _noun(self, sense: Sense) -> Word | None:
        """The predicate as a noun of the language, whatever its frame."""
        general = sense.general or (None if sense.look else sense)
        is_worded = general and (general.id in self._learnt or general.id in self._lexicon.tables["frames"])
        own = self.of_sense(general) if general and is_worded else None
        # In "its screenplay is by O" the noun is not what the object is.
        if own and own.noun and not (own.shape is Shape.NOUN and own.has_own_verb):
            return own.noun
        if sense.label:
            return self._grammar.noun(sense.label) if self._grammar.head(sense.label) else None
        word = self._nouns.native(lookup_names(sense.words)[-1], "en") if sense.words else None
        return word if word and word.gender else None

    def name(self, sense: Sense) -> str:
        """The predicate's own name, in quotation marks."""
        return self._lexicon.formats.quotation.format(sealed(sense.label or " ".join(sense.words) or sense.id))

    def _named(self, sense: Sense, slot: Slot, timeless: bool = False, related: bool = False) -> Frame:
        """A frame that is grammatical whatever the predicate is called. With `Slot.FLAG` it says that there is none."""
        noun, slot = self.noun(sense), _AFTER_A_NAME.get(slot, slot)
        if noun and noun.gender and slot is not Slot.FLAG:
            frame = self._grammar.completed(noun_frame(noun, slot, self._lexicon))
            return replace(featured(frame, self._lexicon), timeless=timeless)
        name = "absent" if slot is Slot.FLAG else "labelled" if noun else "related" if related else "quoted"
        if name == "related" and not sense.label and "attribute" in self._lexicon.tables["general"]:
            name = "attribute" if self._english(sense).shape is Shape.NOUN else name
        if name == "absent" and noun and noun.gender and "lacking" in self._lexicon.tables["general"]:
            name = "lacking"
        frame = replace(self.general(name, slot), is_fallback=True, is_quoted=not (noun or sense.label))
        label = sealed(noun.text) if noun and slot is not Slot.FLAG else self.name(sense)
        if noun and slot is Slot.FLAG:
            label = (
                sealed(noun.text) if name == "lacking" else self._lexicon.formats.quotation.format(sealed(noun.text))
            )
        frame = replace(frame, before=frame.before.replace(_LABEL, label), after=frame.after.replace(_LABEL, label))
        frame = self._grammar.completed(replace(frame, noun=noun)) if slot is Slot.FLAG else frame
        return replace(featured(frame, self._lexicon), timeless=timeless)

    def _flip(self, frame: Frame, sense: Sense) -> Frame:
        """The frame with its object as the topic."""
        if frame.inverse:
            return frame.inverse
        if frame.agrees and self._grammar.has_unmarked_gender:
            # Its marks stay, for the clause to make them agree with the objects.
            frame = replace(frame.neutral or frame, agrees=False)
        if frame.shape is Shape.VERB and (frame.stretches or frame.slot not in (Slot.ANY, Slot.NAME) or frame.agrees):
            frame = frame.neutral if frame.neutral and frame.slot is Slot.ANY else self._by_name(sense, Slot.ANY)
        if frame.shape is Shape.NOUN:
            # The clause keeps its own subject, "the capital of O", since the topic's gender could clash with a role's.
            frame = replace(frame, is_inverted=True)
            if not frame.has_own_verb:
                frame = replace(frame, verb=self._lexicon.tables["copulas"]["any"], link=Link())
        shape = Shape.VERB if frame.shape is Shape.OBJECT_FIRST else Shape.OBJECT_FIRST
        turned = replace(frame, shape=shape, slot=Slot.ANY, many=None, past=None, neutral=None)
        turned = featured(self._grammar.completed(turned), self._lexicon)
        return replace(turned, wording=(turned.wording, frame.noun))
