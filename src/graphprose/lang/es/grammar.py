"""What Spanish adds to the grammar that it shares with French."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Tense
from graphprose.lang.common.phrase import Agreement, Determiner, Link, Phrase
from graphprose.lang.notation import Slot
from graphprose.lang.romance.grammar import Romance
from graphprose.planning.plans import Shape

_GENERIC = "D"
"""The mark of a link after which a noun names its whole kind, and so takes the definite article: "toca el piano"."""


class Spanish(Romance):
    has_unmarked_gender = False
    drops_subjects = True

    def pronoun_class(self, subject: Agreement) -> Hashable:
        """Neither a verb nor "su" shows a gender."""
        return subject.is_person, subject.plural

    def completed(self, frame: Frame) -> Frame:
        if frame.shape is Shape.NOUN and frame.noun and frame.slot is Slot.COMMON and frame.link == Link():
            is_bare = self.head(frame.noun.text) in self.lexicon.lists["bare_values"]
            return frame if is_bare else replace(frame, link=Link("", _GENERIC))
        return super().completed(frame)

    def governed(self, link: Link, phrases: Sequence[Phrase]) -> list[str]:
        if link.mark == _GENERIC:
            link, phrases = Link(link.word), [self._as_a_kind(each) for each in phrases]
        return super().governed(link, phrases)

    def _as_a_kind(self, phrase: Phrase) -> Phrase:
        if phrase.determiner is not Determiner.NONE or not phrase.text[:1].islower():
            return phrase
        word = self.noun(phrase.text)
        if not word.gender or self.is_role(phrase.text):
            return phrase
        return replace(phrase, determiner=Determiner.DEFINITE, gender=word.gender, plural=word.is_plural)

    def conjugated(self, frame: Frame, tense: Tense, plural: bool) -> Frame:
        """What something was is told in the preterite: "fue una escritora"."""
        is_summed_up = (
            tense is Tense.PAST and frame.shape is Shape.VERB and frame.verb == "es" and "*" not in frame.before
        )
        return super().conjugated(replace(frame, ever=True) if is_summed_up else frame, tense, plural)
