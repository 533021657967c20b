"""The English frame for a sense: the lexicon's, the user's, or one guessed from the predicate's name."""

import msgspec

from graphprose.facts.kinds import Kind
from graphprose.facts.memo import memoised
from graphprose.facts.senses import Sense
from graphprose.facts.values import Form, NoValue, SomeValue
from graphprose.lang.en.adjuncts import limits_of_date
from graphprose.lang.en.entry_frames import entry_frame
from graphprose.lang.en.frames import Frame, parse_forms
from graphprose.lang.en.lexicon import FRAMES
from graphprose.lang.en.notes import INTRODUCING, STANDING, note_frame, passage_frame, stands_alone
from graphprose.lang.en.predicates import frame_from_name, noun_from_name
from graphprose.lang.en.templates import absent_frame, flipped, is_past, noun_frame
from graphprose.lang.notation import Forms, Slot
from graphprose.meaning.messages import Message, When
from graphprose.planning.plans import Shape

_REMEMBERED = 100_000
_NOUN_ONLY = (Form.LIST, Form.UNKNOWN, Form.ABSENT)
_SCHEDULED = When.SCHEDULED
_WANTING = frozenset([NoValue, SomeValue])
_SCOPE_NOTE = " the scope note "
_OF_NOTES = frozenset([*INTRODUCING, _SCOPE_NOTE])


class Frames:
    def __init__(self) -> None:
        self._listed: dict[str, Frame] = {}
        self.of_sense, self.noun = memoised(self._of_sense, _REMEMBERED), memoised(self._noun, _REMEMBERED)

    def learn(self, sense: str, forms: Forms) -> Frame:
        frame = self._listed[sense] = parse_forms(forms)
        return frame

    def of_message(self, message: Message) -> Frame:
        if message.subject.encyclopedic and (of_entry := entry_frame(message)):
            return of_entry
        frame = self.of_sense(message.sense)
        is_special = message.inverse or type(message.value) in _WANTING or message.when is _SCHEDULED
        return self._adapted(frame, message) if is_special or frame.before in _OF_NOTES else frame

    def _adapted(self, frame: Frame, message: Message) -> Frame:
        sense = message.sense
        if message.inverse:
            dated = frame.past if message.when is When.PAST and not frame.inverse else None
            return flipped(dated or frame, self.noun(sense))
        if type(message.value) is NoValue:
            return frame.none or absent_frame(self.noun(sense))
        if type(message.value) is SomeValue and not limits_of_date(frame, message):
            fits = frame.slot is Slot.WHEN or sense.object_kind in (Kind.PLACE, Kind.PERSON, Kind.WORK)
            # A place of death is unknown now, however long ago the death was.
            verbal = fits and frame.shape is Shape.VERB and (frame.event or not frame.noun)
            return frame if verbal else noun_frame(self.noun(sense), timeless=True)
        # An entry's description that could not open it may name an office that has ended.
        is_doubted = message.subject.encyclopedic
        if frame.before in INTRODUCING and frame.slot is Slot.TEXT and not (message.arguments or is_doubted):
            return (passage_frame if sense.id == "passage" else note_frame)(frame, message.value, message.subject)
        if frame.before == _SCOPE_NOTE and not message.arguments and stands_alone(message.value):
            return STANDING
        if message.when is _SCHEDULED and is_past(frame):
            return noun_frame(frame.noun or self.noun(sense), Slot.DATE if frame.slot is Slot.WHEN else frame.slot)
        return frame

    def _of_sense(self, sense: Sense) -> Frame:
        if sense.look is None:
            if sense.id not in self._listed:
                entry = FRAMES[sense.id]
                self.learn(sense.id, Forms(entry) if isinstance(entry, str) else msgspec.convert(entry, Forms))
            return self._listed[sense.id]
        if sense.look.form in _NOUN_ONLY:
            return noun_frame(self.noun(sense))
        noun = self.of_sense(sense.general).noun if sense.general and sense.general.is_exact else ""
        frame = frame_from_name(noun.split() or list(sense.words), sense.look)
        # "coordinates" and "causes" look like verbs, but the lexicon gave them as nouns.
        return noun_frame(noun) if frame.shape is Shape.VERB and frame.verb == noun else frame

    def _noun(self, sense: Sense) -> str:
        """The predicate as a noun, whatever its frame."""
        general = sense.general or (None if sense.look else sense)
        return (self.of_sense(general).noun if general else "") or noun_from_name(list(sense.words))
