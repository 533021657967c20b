"""Referring expressions: a name, a surname, "the second offer", or "an offer" for one that is new."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Facts, Name
from graphprose.meaning.messages import Account, Listing, Message, Quotation, Referent
from graphprose.planning.plans import Mention, Quote, Reference

_NAME = Reference.NAME


class References:
    """Remembers who has been introduced, and under which number."""

    def __init__(self, account: Account, quote: Callable[[Quotation], Quote]) -> None:
        self._account, self._quote = account, quote
        self._introduced: dict[Hashable, int] = {}
        self._numbers: dict[Referent, int] = {}
        self._numbered: set[Referent] = set()
        """Those that need an ordinal: the data orders them, or the text comes back to them."""
        self._in_group: dict[Referent, int] = {}

    def is_new(self, referent: Referent) -> bool:
        return referent.is_anonymous and not referent.implied and referent not in self._numbers

    def in_full(self, referent: Referent, message: Message | None = None) -> Mention:
        """By its full name, or by the definite phrase that serves as one."""
        facts, name = message.facts + referent.naming if message else referent.naming, referent.name
        if name:
            return Mention(_NAME, referent, facts, message, bool(name.gloss) and self.is_shared(name))
        if referent.stands_for:
            return Mention(Reference.STATEMENT, referent, facts, message, quote=self._quote(referent.stands_for))
        if self._introduced.get(noun_of(referent), 0) <= 1 or referent.implied:
            return Mention(Reference.KNOWN, referent, facts, message)
        if referent in self._numbered:
            return Mention(Reference.KNOWN, referent, facts, message, number=self._numbers[referent])
        return Mention(Reference.THIS, referent, facts, message)

    def opening(self, referent: Referent) -> Mention:
        """For the first of its own sentences."""
        if referent in self._in_group and referent not in self._numbered:
            return Mention(Reference.ONE_OF, referent, referent.naming, another=self._in_group[referent] > 0)
        return self.in_full(referent)

    def in_short(self, referent: Referent) -> Mention:
        """Once it is known. A surname serves only if nobody else in the paragraph has it."""
        surname, name = referent.surname, referent.name
        if name and referent.noun and not surname and referent is self._account.focus:
            return Mention(Reference.CLASS, referent)
        if not (surname and name and referent.kind is Kind.PERSON):
            mention = self.in_full(referent)
            mention.familiar = referent is self._account.focus
            return mention
        # In an entry the surname is its subject's, unless the lead has set another bearer beside it.
        lead = "".join(each.value.text for each in self._account.messages.get(referent, ())[:1])
        shared = any(
            text != name.text and text.endswith(" " + surname) and (not referent.encyclopedic or text in lead)
            for text in self._bearers
        )
        return self.in_full(referent) if shared else Mention(Reference.SURNAME, referent)

    def introduce(
        self, referents: Sequence[Referent], messages: Sequence[Message], unnamed: bool = False, ordered: bool = False
    ) -> Mention:
        """The first mention of nodes that share a noun, which later sentences tell about."""
        noun = noun_of(referents[0])
        told = [each for each in referents if self._account.messages[each]]
        for referent in referents:
            self._numbers[referent] = self._introduced[noun] = self._introduced.get(noun, 0) + 1
            nested = any(each.subject.is_anonymous and noun_of(each.subject) == noun for each in messages[:1])
            if ordered or referent.links > 1 or nested:
                self._numbered |= {referent, messages[0].subject} if nested else {referent}
        if len(referents) > 1:
            self._in_group |= {referent: place for place, referent in enumerate(told)}
        mention, number = as_new(referents, messages, unnamed), self._numbers[referents[0]]
        mention.number, mention.another = number if referents[0] in self._numbered else 0, number > 1
        return mention

    def is_shared(self, name: Name) -> bool:
        return name.is_namesake or len(self._bearers.get(name.text, ())) > 1

    def _values(self) -> Iterator[Message]:
        for messages in self._account.messages.values():
            for message in messages:
                yield from message.value.members if type(message.value) is Listing else (message,)

    @cached_property
    def _bearers(self) -> dict[str, set[str]]:
        """The entities that go by each name."""
        bearers: dict[str, set[str]] = {}
        for referent in self._account.messages:
            if referent.name:
                bearers.setdefault(referent.name.text, set()).add(referent.entity.term)
        for message in self._values():
            if message.entity:
                bearers.setdefault(message.value.text, set()).add(message.entity)
        return bearers


def noun_of(referent: Referent) -> Hashable:
    """Equal for nodes that are counted together."""
    return referent.noun.text if referent.noun else referent.kind in (Kind.PERSON, Kind.PLACE) and referent.kind


def as_new(referents: Sequence[Referent], messages: Sequence[Message], unnamed: bool = False) -> Mention:
    facts: Facts = tuple(at for each in messages for at in each.facts)
    facts += tuple(at for each in referents for at in each.naming)
    message = messages[0] if len(messages) == 1 else None
    return Mention(Reference.NEW, referents[0], facts, message, count=len(referents), unnamed=unnamed)
