"""What a clause is about and what it says of that, as phrases: names, pronouns, things with no name, and lists."""

from collections.abc import Sequence
from typing import Protocol

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, Name
from graphprose.lang.common.frames import Frame, slot_of
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import Determiner, Link, Phrase, sealed
from graphprose.lang.common.qualifiers import Qualifiers
from graphprose.lang.common.senses import Frames
from graphprose.lang.common.values import Values, kind_of_value
from graphprose.lang.notation import Hole, Slot
from graphprose.logic.expressions import ClassExpression
from graphprose.meaning.messages import Message, Referent
from graphprose.planning.plans import (
    Clause,
    Enumeration,
    Filling,
    Mention,
    Object,
    Quote,
    Reference,
    SentencePlan,
    arguments_of,
)

_DETERMINERS = {Reference.THIS: Determiner.THIS, Reference.NEW: Determiner.INDEFINITE}

_PRONOUN, _SURNAME, _CLASS, _PERSONAL = Reference.PRONOUN, Reference.SURNAME, Reference.CLASS, Determiner.PRONOUN


class Nesting(Protocol):
    """The sentences that a phrase can hold."""

    def relative(self, referent: Referent, clauses: Sequence[Clause], restrictive: bool) -> str: ...

    def as_one(self, plans: Sequence[SentencePlan]) -> str: ...

    def class_phrase(self, value: ClassExpression) -> Phrase: ...


class Mentions:
    def __init__(self, grammar: Grammar, nouns: Nouns, frames: Frames, values: Values, nesting: Nesting) -> None:
        self._grammar, self._lexicon, self._phrases = grammar, grammar.lexicon, grammar.lexicon.phrases
        self._nouns, self._frames, self._values, self._nesting = nouns, frames, values, nesting
        self.qualifiers = Qualifiers(grammar, nouns, values)

    def mention(self, mention: Mention) -> Phrase:
        referent, how, facts = mention.referent, mention.how, mention.facts + mention.incoming
        if how is _PRONOUN and referent:
            return self.pronoun(referent, _PERSONAL, mention.incoming)
        if mention.glossed and mention.message and (namesake := self._namesake(mention.message, facts)):
            return namesake
        if referent is None:
            message = mention.message
            assert message and isinstance(message.value, Name)
            kind = kind_of_value(message)
            return self._nouns.named(message.value, kind, facts, mention.glossed, self._nouns.sorts.of_value(message))
        if how is _SURNAME:
            return Phrase(sealed(referent.surname), facts, is_person=True)
        if mention.quote:
            return self._quote(mention.quote, facts)
        if referent.name and (how is not _CLASS or not self._can_go_by_noun(referent)):
            return self._by_name(mention, referent, self._nouns.name_of(referent))
        return self._by_noun(mention, referent)

    def _can_go_by_noun(self, referent: Referent) -> bool:
        """The noun for someone's role would give them a gender, and any noun has to suit the next pronoun."""
        if referent.kind in (None, Kind.PERSON) or not referent.noun:
            return False
        own = self._nouns.of_value(referent.noun).gender
        return bool(own) and self._nouns.agreement(referent).gender in (own, "")

    def _namesake(self, message: Message, facts: tuple[int, ...]) -> Phrase | None:
        """A term that is named as the subject is, where its ID would tell a reader nothing."""
        own, word = message.subject.name, self._nouns.term_noun(message.subject)
        if not (own and word and own.text == message.value.text and message.sense.object_kind is Kind.TERM):
            return None
        word = word._replace(text=self._phrases["namesake"].format(word.text))
        return replace(self._nouns.common(word, determiner=Determiner.INDEFINITE), facts=facts)

    def pronoun(self, referent: Referent, determiner: Determiner, facts: tuple[int, ...] = ()) -> Phrase:
        own = self._nouns.agreement(referent)
        return Phrase("", facts, determiner, own.gender, own.plural, is_person=own.is_person)

    def _by_name(self, mention: Mention, referent: Referent, name: Name) -> Phrase:
        facts, sort = mention.facts + mention.incoming, self._nouns.sort_of(referent)
        phrase = self._nouns.named(name, referent.kind, facts, mention.glossed, sort)
        if not (noun := mention.classifier):
            is_figure = name.text.isdecimal() and len(name.text) < 3
            return replace(phrase, text=self._values.quoted(phrase.text)) if is_figure else phrase
        word = self._nouns.of_value(noun.value) if noun.facts else self._nouns.native(noun.value.text)
        if word and word.gender and phrase.determiner is Determiner.NONE:
            lead = self._nouns.common(word, determiner=Determiner.DEFINITE)
            return replace(lead, facts=noun.facts, after=" " + trace(phrase.text, phrase.facts))
        return replace(phrase, after=f" ({trace(sealed(word.text), noun.facts)})") if word and noun.facts else phrase

    def _by_noun(self, mention: Mention, referent: Referent) -> Phrase:
        how, phrase = mention.how, self._nouns.countable(referent, mention.count > 1)
        phrase.facts, phrase.determiner = mention.facts + mention.incoming, _DETERMINERS.get(how, Determiner.DEFINITE)
        if how is Reference.CLASS:
            phrase.text = self._grammar.head(phrase.text) or phrase.text
        if how is Reference.ONE_OF:
            phrase.determiner = Determiner.ANOTHER if mention.another else Determiner.INDEFINITE
        if how is not Reference.NEW:
            phrase.ordinal = mention.number
            return phrase
        if mention.count > 1:
            count = self._values.numbers.counted(mention.count)
            phrase.determiner = Determiner.NONE
            phrase.before = (self._phrases["more"].format(count) if mention.another else count) + " "
        elif mention.number > 1:
            phrase.ordinal = mention.number
        elif mention.another:
            phrase.determiner = Determiner.ANOTHER
        elif mention.unnamed:
            phrase.after += " " + self._phrases["unnamed"]
        if mention.alike:
            one = replace(self._nouns.countable(referent), determiner=Determiner.INDEFINITE)
            each = [
                replace(one, after=one.after + self._nesting.relative(referent, own, True)) for own in mention.alike
            ]
            phrase.after += f" ({self._values.governed(Link(), each)})"
        elif mention.values:
            sense = mention.values[0].sense
            noun = self._frames.noun(sense)
            lead = self._phrases["named_value"].format(noun.text if noun else self._frames.name(sense))
            phrase.after += f" ({lead} {self.listed(mention.values, Slot.ANY, Link())})"
        elif mention.clauses:
            phrase.after += self._nesting.relative(referent, mention.clauses, True)
        return phrase

    def _quote(self, quote: Quote, facts: tuple[int, ...]) -> Phrase:
        word = self._lexicon.word(self._phrases["statement"])
        phrase = self._nouns.common(word, len(quote.triples) > 1, Determiner.DEFINITE)
        quotation = self._lexicon.formats.quotation
        said = [quotation.format(trace(self._nesting.as_one(plans), own)) for plans, own in quote.triples]
        return replace(phrase, after=" " + trace(self._values.listed(said), facts))

    def phrase(self, value: Object, slot: Slot, link: Link, frame: Frame | None = None) -> Phrase:
        if type(value) is Message:
            if frame and frame.is_note and (found := self._grammar.continuation(value.value.text, value.subject.kind)):
                return Phrase(sealed(found[1]), value.facts)
            return self._of_message(value, slot, link, frame.unit if frame else "")
        if isinstance(value, Mention):
            return self.mention(value)
        if isinstance(value, Filling):
            return Phrase(self._filled(frame or self._frames.of_sense(value.message.sense), value), value.message.facts)
        if isinstance(value, Enumeration):
            phrase = self._nouns.common(self._lexicon.word(self._phrases["list"]), determiner=Determiner.DEFINITE)
            members = self.listed(value.members, Slot.ANY, Link()) if value.members else "…"
            return replace(phrase, after=f" ({trace(members, value.message.facts)})")
        assert isinstance(value, Quote) and value.message
        return self._quote(value, value.message.facts)

    def _of_message(self, message: Message, slot: Slot, link: Link, unit: str) -> Phrase:
        value = message.value
        if type(value) is ClassExpression:
            return self._nesting.class_phrase(value)
        if not message.arguments:
            return self._values.in_slot(message, slot, link, unit)
        if type(value) is Date and any(each.role is Role.CIRCA for each in message.arguments):
            return Phrase(self._values.dated(value, "around", message.facts), is_adverbial=True)
        return replace(self._values.in_slot(message, slot, link, unit), before=self.qualifiers.bound(message.arguments))

    def qualified(self, value: Object, slot: Slot, link: Link, frame: Frame | None = None) -> Phrase:
        """One of several objects, with its qualifiers in brackets."""
        phrase = self.phrase(value, slot, link, frame)
        if arguments := arguments_of(value):
            phrase.after += self.qualifiers.words(arguments, bool(frame and frame.since)).bracketed
        return phrase

    def listed(self, objects: Sequence[Object], slot: Slot, link: Link) -> str:
        return self._values.governed(link, [self.qualified(each, slot, link) for each in objects])

    def _filled(self, frame: Frame, filling: Filling) -> str:
        slots = {each.role: slot_of(each.takes) for each in filling.message.sense.parameters}
        words = ""
        for stretch in frame.stretches:
            if all(piece.role in filling.roles for piece in stretch.pieces if isinstance(piece, Hole)):
                for piece in stretch.pieces:
                    if isinstance(piece, str):
                        words += piece
                        continue
                    words, link = self._lexicon.split_link(words)
                    slot = slots.get(piece.role, Slot.ANY) if piece.slot is Slot.ANY else piece.slot
                    words += self._hole(filling.roles[piece.role], slot, link)
        return words.strip()

    def _hole(self, objects: Sequence[Object], slot: Slot, link: Link) -> str:
        if len(objects) == 1 and isinstance(inner := objects[0], Enumeration):
            return trace(self.listed(inner.members, slot, link) if inner.members else "…", inner.message.facts)
        return self.listed(objects, slot, link)
