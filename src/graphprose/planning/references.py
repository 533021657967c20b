"""Referring expressions: a name, a surname, "the second offer", or "an offer" for one that is new."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Facts, Name
from graphprose.meaning.messages import Account, Listing, Message, Quotation, Referent
from graphprose.planning.plans import Mention, Quote, Reference


class References:
    """Remembers who has been introduced, and under which number."""

    def __init__(self, account: Account, quote: Callable[[Quotation], Quote]) -> None:
        self._account, self._quote = account, quote
        self._introduced: dict[Hashable, int] = {}
        self.numbers: dict[Referent, int] = {}
        if len(account.messages) > 1:
            self._number_namesakes()

    def _number_namesakes(self) -> None:
        bearers: dict[str, list[Referent]] = {}
        for referent, messages in self._account.messages.items():
            if referent.name and (messages or referent is self._account.focus):
                bearers.setdefault(referent.name.text, []).append(referent)
        for namesakes in bearers.values():
            if len(namesakes) > 1:
                self.numbers |= {referent: number for number, referent in enumerate(namesakes, 1)}

    def is_new(self, referent: Referent) -> bool:
        return referent.is_anonymous and referent not in self.numbers

    def in_full(self, referent: Referent, message: Message | None = None) -> Mention:
        """By its full name, or by the definite phrase that serves as one."""
        facts, name = message.facts + referent.naming if message else referent.naming, referent.name
        number = self.numbers.get(referent, 0)
        if name and (number <= 1 or name.gloss):
            return Mention(Reference.NAME, referent, facts, message, bool(name.gloss) and self.is_shared(name))
        if referent.stands_for:
            return Mention(Reference.STATEMENT, referent, facts, message, quote=self._quote(referent.stands_for))
        several = name or self._introduced.get(noun_of(referent), 0) > 1
        return Mention(Reference.KNOWN, referent, facts, message, number=number if several else 0)

    def in_short(self, referent: Referent) -> Mention:
        """Once it is known. A surname serves only if nobody else in the paragraph has it."""
        surname, name = referent.surname, referent.name
        if not (surname and name and referent.kind is Kind.PERSON):
            return self.in_full(referent)
        shared = any(text != name.text and text.endswith(" " + surname) for text in self._bearers)
        return self.in_full(referent) if shared else Mention(Reference.SURNAME, referent)

    def introduce(self, referents: Sequence[Referent], messages: Sequence[Message], unnamed: bool = False) -> Mention:
        """The first mention of nodes that share a noun, which later sentences tell about."""
        noun = noun_of(referents[0])
        for referent in referents:
            self.numbers[referent] = self._introduced[noun] = self._introduced.get(noun, 0) + 1
        mention = as_new(referents, messages, unnamed)
        mention.number = self.numbers[referents[0]]
        return mention

    def is_shared(self, name: Name) -> bool:
        return len(self._bearers.get(name.text, ())) > 1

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
