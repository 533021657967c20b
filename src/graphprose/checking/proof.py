"""The demand for proof: each sentence must be the grammar's own, or one that the language's parser can account for."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from graphprose.checking.mentions import Sentence, sentences_of
from graphprose.checking.own_text import Draft, OwnSentence
from graphprose.checking.relations import Relations
from graphprose.checking.spoken import spoken
from graphprose.checking.words import Words
from graphprose.facts import Fact, Span
from graphprose.lang.parsing import Parse, Parser, Things, Token


class Proof:
    """What the sentences of one text state, and what is left over."""

    def __init__(self, words: Words, bare: str, relations: Relations, draft: Draft) -> None:
        """`bare` is the text without its markup."""
        self.stated: set[int] = set()
        """Facts, by their places."""
        self.said: dict[Fact, Span] = {}
        """The draft's facts, where the text has the draft's sentence for them."""
        self.own: list[Span] = []
        self.unplaced: list[Span] = []
        self.denials: list[Span] = []
        """The sentences that deny a fact."""
        self._relations, self._facts = relations, list(relations.facts.values())
        parsing = spoken().parsing
        self._parser: Parser = parsing.parser(relations.things(), list(relations.facts)) if parsing else _NoParser()
        own: OwnSentence | None = None
        idle: Span | None = None
        for sentence in sentences_of(words, bare, relations.mentions):
            own = draft.find(words.text, sentence.span, own)
            if own and all(self._things(term) & self._parser.topic for term in own.unnamed):
                self.said.update((each.fact, each.span) for each in own.said)
                self.own.append(sentence.span)
                self._parser.pass_over(self._things(own.subject.term) if own.subject else self._parser.topic)
                idle = None
            else:
                own, idle = None, None if self._read(sentence) else sentence.span
        # A name may head what follows it. With nothing after it, it is an answer to a question that we do not know.
        if idle and not (self.unplaced or self.stated or self.said):
            self.unplaced.append(idle)

    def _things(self, term: str) -> Things:
        return frozenset(self._relations.things_of.get(term, ()))

    def _read(self, sentence: Sentence) -> bool:
        stated, unplaced, denies = self._parser.read(sentence.tokens)
        self.stated.update(at for relation in stated for at in self._facts[relation])
        self.unplaced += _stretches(sentence.spans, unplaced)
        self.denials += [sentence.span] * denies
        return bool(stated or unplaced or denies)


class _NoParser:
    """For a language that has none, in which only the grammar's own sentences prove anything."""

    topic: Things = frozenset()

    def read(self, sentence: Sequence[Token]) -> Parse:
        self.topic = frozenset()
        return Parse((), range(len(sentence)))

    def pass_over(self, topic: Things) -> None:
        self.topic = topic


def _stretches(spans: Sequence[Span], tokens: Sequence[int]) -> Iterator[Span]:
    for _, run in groupby(enumerate(tokens), key=lambda pair: pair[1] - pair[0]):
        places = [token for _, token in run]
        yield spans[places[0]][0], spans[places[-1]][1]
