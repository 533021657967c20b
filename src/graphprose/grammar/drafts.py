"""Text for a model to reword or to judge by, with what the plan knew of it, so that nobody need parse it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import asdict, replace

from graphprose.facts import Description, Fact, Paragraph, Span
from graphprose.facts.dates import Timing
from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.senses import Sort
from graphprose.facts.tracing import resolve, untraced
from graphprose.facts.values import Composite, Date, Flag, Form, Point, SomeValue, Text
from graphprose.lang.protocols import Grounds
from graphprose.lang.realiser import Realiser
from graphprose.meaning.messages import Account, Message, Referent, When
from graphprose.planning.grouping import ONE_SENTENCE
from graphprose.planning.planner import Plan, plan
from graphprose.planning.plans import Frame, SentencePlan, Shape
from graphprose.planning.syntax import Variant

_PLAIN_TIMES = (When.PRESENT, When.PAST, When.SO_FAR)
_RECORD_TOPICS = ("identity", "names", "other", "contact", "identifiers", "notes")
_FIGURES = (Sort.AMOUNT, Sort.DATE)
_BEGINNINGS = ("birth", "origin", "making")


class Telling(Struct, frozen=True):
    """How the plan tells one message."""

    frame: Frame
    """Inflected for its time."""
    guessed: str = ""
    """The words for its predicate, if no vocabulary gave their meaning."""
    has_passed: bool = False
    """It tells of a beginning, or of a date that has passed, and so suits the past tense too."""
    is_passage: bool = False
    """Its value is running text."""
    is_everyday: bool = False
    """It is a known relation that people word in many ways, and no class, name, code, note or bare "its X is Y"."""


class Sentence(Struct, frozen=True):
    span: Span
    alone: str
    """With its subject named in full."""
    is_fixed: bool
    """It has logic, a denial, a qualifier or a value of several parts, of which no rewording can be vouched for."""


class Draft(Paragraph, kw_only=True):
    sentences: Sequence[Sentence]
    drafter: "Drafter"
    genders: frozenset[Gender]
    """Those that the facts give to someone in it."""
    in_context: str
    """Its text in the whole paragraph, where it may open with a pronoun."""
    opens_paragraph: bool = False

    @property
    def is_fixed(self) -> bool:
        """Whether no word of it may change, so that a model need not be asked."""
        return not self.facts or all(sentence.is_fixed for sentence in self.sentences)

    def plain(self) -> Paragraph:
        return Paragraph(*(getattr(self, name) for name in Paragraph.__struct_fields__))


class _Chosen(dict[Referent, list[Message]]):
    """The planner also asks for the messages of whatever is only mentioned."""

    def __missing__(self, _referent: Referent) -> list[Message]:
        return []


class Drafter:
    """The drafts of one description."""

    def __init__(self, description: Description, account: Account, realiser: Realiser) -> None:
        self._facts, self._account, self._realiser = description.facts, account, realiser
        messages = (each for own in account.messages.values() for each in own)
        self._by_fact = {at: each for each in messages for at in (*each.facts, *each.incoming)}
        self._places = {fact: at for at, fact in reversed(list(enumerate(self._facts)))}
        self._naming = {at for referent in account.messages if referent.name for at in referent.naming}

    def size(self, traced: str) -> int:
        """A label is a fact too, but takes no words of its own."""
        return len(resolve(traced)[1].keys() - self._naming)

    def pieces(self, paragraphs: Sequence[Paragraph], planned: Plan, firsts: Sequence[SentencePlan]) -> list[Draft]:
        """`paragraphs` are the plan's text, cut before each of `firsts`."""
        opening = set(map(id, firsts))
        starts = [at for at, each in enumerate(planned.sentences) if id(each) in opening] or [0]
        runs = (planned.sentences[start:end] for start, end in pairwise([*starts, len(planned.sentences)]))
        return [self._piece(paragraph, planned, plans) for paragraph, plans in zip(paragraphs, runs, strict=True)]

    def _piece(self, paragraph: Paragraph, planned: Plan, plans: Sequence[SentencePlan]) -> Draft:
        realise = self._realiser.realise
        alone, within = [realise(planned.standing_alone(each)) for each in plans], list(map(realise, plans))
        sentences, start = [], 0
        for each, traced, written in zip(plans, alone, [*alone[:1], *within[1:]], strict=True):
            end = start + len(untraced(written))
            sentences.append(Sentence((start, end), untraced(traced), self._is_fixed([each], traced)))
            start = end + 1
        draft = self._draft(paragraph, sentences, " ".join(alone), untraced(" ".join(within)))
        return replace(draft, opens_paragraph=any(each.opens_paragraph for each in plans[:1]))

    def sentence(self, paragraph: Paragraph, plans: Sequence[SentencePlan], traced: str) -> Draft:
        whole = Sentence((0, len(paragraph.text)), paragraph.text, self._is_fixed(plans, traced))
        return self._draft(paragraph, [whole], traced, paragraph.text)

    def telling(self, fact: Fact) -> Telling | None:
        """None unless a plain message states it."""
        message, realiser = self._by_fact.get(self._places[fact]), self._realiser
        if not (message and self._is_plain(message)):
            return None
        value, sense, frame = message.value, message.sense, realiser.frame(message)
        is_vague = frame.shape is Shape.NOUN and not (sense.subject_kind or sense.object_kind or sense.sort in _FIGURES)
        return Telling(
            realiser.inflect(frame, message.when, False, False, Variant.PLAIN),
            next(iter(realiser.words_for(sense))) if sense.look else "",
            _has_passed(message),
            type(value) is Text,
            not (sense.look or sense.classifies or is_vague or sense.topic in _RECORD_TOPICS),
        )

    def grounds(self, fact: Fact, predicate: str, others: str) -> Grounds:
        """For a fact that has a telling."""
        message = self._by_fact[self._places[fact]]
        sense = message.sense
        # What has a past date other than its beginning, as a match or a shipment does, may be told in the past.
        dates = (each for each in self._account.messages[message.subject] if each.sense.topic not in _BEGINNINGS)
        has_passed = _has_passed(message) or (message.subject.kind is not Kind.PERSON and any(map(_has_passed, dates)))
        is_figure = sense.sort in _FIGURES or message.value.form in (Form.NUMBER, Form.MEASURE, Form.DATE)
        is_over = message.when is When.PAST
        return Grounds(predicate, others, sense.look is not None, is_figure, is_over, has_passed and not is_over)

    def classifies(self, fact: Fact) -> bool:
        message = self._by_fact.get(self._places[fact])
        return bool(message and message.sense.classifies)

    def places(self, fact: Fact) -> bool:
        """Whether it says where its subject is, or is from."""
        message = self._by_fact.get(self._places[fact])
        return bool(message and message.sense.topic in ("location", "origin") and message.sense.sort is not Sort.DATE)

    def statement(self, fact: Fact) -> str:
        """A sentence for this fact alone, if it makes sense alone."""
        at = self._places[fact]
        return self._prose([self._by_fact[at]]) if self._stands_alone(at) else ""

    def excerpt(self, facts: Sequence[Fact]) -> tuple[str, list[Fact]]:
        """The prose for these facts, in the tenses of the whole plan, and those of them that it skips.

        It is one sentence if it can be, since an entailment model loses its way among several.
        """
        places = [self._places[fact] for fact in facts]
        messages = {id(self._by_fact[at]): self._by_fact[at] for at in places if self._stands_alone(at)}
        others = [at for at in places if not self._stands_alone(at) and at not in self._naming]
        whole = dict.fromkeys(self._sentences[at] for at in others if at in self._sentences)
        prose = " ".join(filter(None, [self._prose(list(messages.values())), *whole]))
        return prose, [self._facts[at] for at in others if at not in self._sentences]

    def _stands_alone(self, at: int) -> bool:
        message = self._by_fact.get(at)
        if message is None or message.value.is_planned or self._realiser.frame(message).is_sentence:
            return False
        return all(each.name for each in (message.subject, message.target) if each)

    def _prose(self, messages: Sequence[Message]) -> str:
        chosen = _Chosen()
        for each in messages:
            chosen.setdefault(each.subject, []).append(each)
        planned = plan(replace(self._account, messages=chosen), self._realiser, ONE_SENTENCE)
        # Axioms are told with their subject, whatever was asked for.
        sentences = [planned.standing_alone(each) for each in planned.sentences if not each.axioms]
        return untraced(self._realiser.realise_as_one(sentences)) if sentences else ""

    @cached_property
    def _sentences(self) -> dict[int, str]:
        planned = plan(self._account, self._realiser)
        traced = (self._realiser.realise(planned.standing_alone(each)) for each in reversed(planned.sentences))
        return {at: text for text, spans in map(resolve, traced) for at in spans}

    def _draft(self, paragraph: Paragraph, sentences: list[Sentence], traced: str, in_context: str) -> Draft:
        messages = (self._by_fact[at] for at in resolve(traced)[1] if at in self._by_fact)
        referents = (referent for each in messages for referent in (each.subject, each.target))
        genders = frozenset(referent.gender for referent in referents if referent and referent.gender)
        return Draft(**asdict(paragraph), sentences=sentences, drafter=self, genders=genders, in_context=in_context)

    def _is_fixed(self, plans: Sequence[SentencePlan], traced: str) -> bool:
        messages = (self._by_fact.get(at) for at in resolve(traced)[1].keys() - self._naming)
        return any(each.axioms for each in plans) or not all(each and self._is_plain(each) for each in messages)

    def _is_plain(self, message: Message) -> bool:
        """Whether it affirms one relation between a named thing and one value."""
        value, target = message.value, message.target
        return not (
            message.arguments
            or not message.holds
            or message.when not in _PLAIN_TIMES
            or value.is_planned
            or isinstance(value, Composite | Flag | Point | SomeValue)
            or getattr(value, "bounds", None)
            or message.subject.name is None
            or (target and target.name is None)
            or len({self._facts[at].subject.term for at in message.facts}) != 1
            or self._realiser.frame(message).is_sentence
        )


def _has_passed(message: Message) -> bool:
    value = message.value
    return (type(value) is Date and value.timing is Timing.PAST) or message.sense.topic in _BEGINNINGS
