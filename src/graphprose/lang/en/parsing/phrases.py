"""Noun phrases and predicates. Each is accepted only where a fact says what it says."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from graphprose.facts import Role
from graphprose.facts.kinds import Gender, Kind
from graphprose.lang.en.morphology import cardinal
from graphprose.lang.en.parsing.links import (
    BE,
    IDLE,
    OWNS,
    PHRASES,
    WORDS,
    Link,
    Time,
    link_of,
    plain,
    plain_words,
    stems,
)
from graphprose.lang.en.parsing.wordings import ADJECTIVE, Links, links_for, nouns_in
from graphprose.lang.en.words import demonyms
from graphprose.lang.parsing import Relation, Thing, Things, Token, Wording

Stated = tuple[int, ...]
Said = tuple[str, ...]
Subjects = tuple[Things, ...]
"""What is said must hold of each. Each is a choice of things that read alike."""

NOTHING: Things = frozenset()

_LONGEST_LINK, _LONGEST_NOUN, _MOST_EPITHETS = 12, 3, 5
_COUNTS = {cardinal(number): number for number in range(2, 13)}
_GRAMMATICAL = IDLE.union(_COUNTS, *WORDS.values(), *(words for phrases in PHRASES.values() for words in phrases))


@cache
def _adjectives() -> frozenset[str]:
    return frozenset(word.lower().replace("-", " ") for words in demonyms().values() for word in words)


class Context(NamedTuple):
    """What earlier clauses have put in the reader's mind."""

    topic: Things = NOTHING
    others: Things = NOTHING


class Phrase(NamedTuple):
    end: int
    things: Things
    stated: Stated = ()
    inner: Things = NOTHING


class Predicate(NamedTuple):
    end: int
    said: Said
    value: Things
    stated: Stated


class Graph:
    """The facts of one text, by the things that they join."""

    def __init__(self, things: Sequence[Thing], relations: Sequence[Relation]) -> None:
        self.things, self.relations = things, relations
        self.between: dict[tuple[int, int | None], list[tuple[int, Links, bool]]] = defaultdict(list)
        self.nouns: list[set[Link]] = [set(nouns_in(thing.name)) for thing in things]
        own = frozenset(word for nouns in self.nouns for noun in nouns for word in noun)
        self.counts: Counter[tuple[int, Wording]] = Counter()
        distinct: dict[Links, None] = {}
        described: set[tuple[int, Links]] = set()
        for at, (subject, value, wording, *_) in enumerate(relations):
            links = links_for(wording)
            distinct[links] = None
            self.counts[subject, wording] += 1
            self.between[subject, value].append((at, links, True))
            if (subject, links) not in described:
                described.add((subject, links))
                self.nouns[subject] |= links.subject_nouns
            if value is not None:
                self.between[value, subject].append((at, links, False))
                self.nouns[value] |= links.value_nouns
        self.links = frozenset().union(*(links.all for links in distinct))
        self._stems = own.union(*(links.stems for links in distinct))

    def count_of(self, relation: int) -> int:
        return self.counts[self.relations[relation].subject, self.relations[relation].wording]

    def knows(self, token: Token) -> bool:
        return all(word in _GRAMMATICAL or not self._stems.isdisjoint(stems(word)) for word in token.word.split())


def _suits(pronoun: str, thing: Thing) -> bool:
    for gender in Gender:
        if pronoun in WORDS[gender.value]:
            return thing.kind in (None, Kind.PERSON) and thing.gender in (None, gender) and not thing.is_figure
    return not (thing.is_figure or (pronoun in WORDS["impersonal"] and thing.kind is Kind.PERSON))


class Phrases:
    """The phrases of one sentence."""

    def __init__(self, graph: Graph, tokens: Sequence[Token]) -> None:
        self.graph, self.tokens = graph, tokens
        self._known = list(map(graph.knows, tokens))
        self._named: dict[int, list[Phrase]] = {}

    def word(self, at: int) -> str:
        return self.tokens[at].word if 0 <= at < len(self.tokens) else ""

    def strange(self) -> list[int]:
        """The words that no reading of these facts has any use for."""
        return [at for at, token in enumerate(self.tokens) if not (token.things or self._known[at])]

    def stretches(self, start: int, longest: int = _LONGEST_LINK) -> Iterator[tuple[int, Said]]:
        """Each run of words from here that could be a link or a noun, with its end. The first is empty."""
        said: Said = ()
        for end in range(start, min(start + longest, len(self.tokens)) + 1):
            yield end, said
            if end == len(self.tokens) or not self._known[end]:
                return
            said += tuple(self.tokens[end].word.split())

    def noun_phrases(self, at: int, context: Context) -> Iterator[Phrase]:
        if at not in self._named:
            self._named[at] = list(self._names(at))
        yield from self._named[at]
        word = self.word(at)
        if word in WORDS["pronouns"] and (things := self.referent(word, context)):
            yield Phrase(at + 1, things)
        elif word in WORDS["definite"]:
            for end, said in self.stretches(at + 1, _LONGEST_NOUN):
                noun = plain_words(said)
                for known in context:
                    if things := frozenset(each for each in known if noun in self.graph.nouns[each]):
                        yield Phrase(end, things)
                        break
        elif word in WORDS["possessives"] and (owner := self.referent(word, context)):
            yield from self._in_role(owner, at + 1)

    def referent(self, pronoun: str, context: Context) -> Things:
        """The topic, unless it is not what such a pronoun can stand for."""
        for known in context:
            if things := frozenset(each for each in known if _suits(pronoun, self.graph.things[each])):
                return things
        return NOTHING

    def _names(self, start: int) -> Iterator[Phrase]:
        """A mention, with any words around it that the facts bear out: "the Danish chemist Eva Roth"."""
        first = start + (self.word(start) in WORDS["articles"] and not self.tokens[start].things)
        for at in range(first, min(first + _MOST_EPITHETS, len(self.tokens))):
            _, things, inner = self.tokens[at]
            if not things:
                if not self._known[at]:
                    return
                continue
            leads = self.epithets(things, first) if at > first else [(at, ())]
            joint = self.word(at - 1) in ("of", ",") and not self.tokens[at - 2].things
            for stated in {stated for end, stated in leads if end == at or (joint and end == at - 1)}:
                for end in (at + 1, *self._nouns(things, at + 1)):
                    yield Phrase(end, things, stated, inner)
                    if self.word(end) == OWNS:
                        yield from self._in_role(things, end + 1, stated)

    def _in_role(self, owner: Things, start: int, stated: Stated = ()) -> Iterator[Phrase]:
        """ "her husband, Omar"."""
        for end, said in self.stretches(start, _LONGEST_NOUN):
            at = end + (self.word(end) == ",")
            if said and at < len(self.tokens) and (things := self.tokens[at].things):
                link, time = link_of((OWNS, *said, "being"))
                if found := self._tied((owner,), link, time, Phrase(at + 1, things)).get(at + 1):
                    yield Phrase(at + 1, things, (*stated, *found))

    def _nouns(self, things: Things, start: int) -> Iterator[int]:
        for end, said in self.stretches(start, _LONGEST_NOUN + 2):
            if said and said[-1] not in IDLE and any(plain_words(said) in self.graph.nouns[each] for each in things):
                yield end

    def epithets(self, things: Things, at: int, room: int = _MOST_EPITHETS) -> Iterator[tuple[int, Stated]]:
        """Words in a row that each say what these things are."""
        if not room or at >= len(self.tokens):
            return
        steps: list[tuple[int, Stated]] = [(end, ()) for end in self._nouns(things, at)]
        if (token := self.tokens[at]).things:
            link = ADJECTIVE if token.word in _adjectives() else (BE,)
            if stated := self._tied((things,), link, Time.ANY, Phrase(at + 1, token.things)).get(at + 1):
                steps.append((at + 1, stated))
        for end, stated in steps:
            yield end, stated
            yield from ((later, (*stated, *more)) for later, more in self.epithets(things, end, room - 1))

    def predicates(self, subjects: Subjects, at: int, lead: Said, context: Context) -> Iterator[Predicate]:
        """A link and a value. `lead` holds the words that are understood before those from `at`."""
        for end, words in self.stretches(at):
            # "has two children, Al and Mia".
            count = next((_COUNTS[word] for word in words[1:] if word in _COUNTS), 0)
            link, time = link_of(said := (*lead, *words[:1], *(word for word in words[1:] if word not in _COUNTS)))
            if link in self.graph.links:
                for value in (*self.noun_phrases(end, context), Phrase(end, NOTHING)):
                    for stop, stated in self._tied(subjects, link, time, value).items():
                        if not count or all(self.graph.count_of(relation) == count for relation in stated):
                            yield Predicate(stop, said, value.things, (*value.stated, *stated))
            if link == (BE,) and len(subjects) == 1:
                for stop, stated in self.epithets(subjects[0], end):
                    if all(self._is_timely(each, Time.NOW, time, link) for each in stated):
                        yield Predicate(stop, said, NOTHING, stated)

    def with_value(self, subjects: Subjects, at: int, value: Things, joints: Sequence[Said]) -> Iterator[Predicate]:
        """A link whose value is understood, with the preposition before it: "Oslo, where Bo was born"."""
        for end, words in self.stretches(at):
            for joint in joints if words else ():
                link, time = link_of((*words, *joint))
                if link in self.graph.links and (
                    stated := self._tied(subjects, link, time, Phrase(end, value)).get(end)
                ):
                    yield Predicate(end, (), NOTHING, stated)

    def is_in(self, subjects: Subjects, place: Things) -> bool:
        return bool(self._tied(subjects, (BE, "in"), Time.ANY, Phrase(0, place)))

    def _tied(self, subjects: Subjects, link: Link, time: Time, value: Phrase) -> dict[int, Stated]:
        """The relations that this link states of every subject, by where their words end."""
        ends: dict[int, Stated] = {}
        for place, subject in enumerate(subjects):
            own = self._stating(subject, link, time, value.things, value.end)
            inner = self._stating(subject, link, time, value.inner, value.end) if own and value.inner else {}
            ends = {
                end: (*ends.get(end, ()), *stated, *inner.get(end, ()))
                for end, stated in own.items()
                if not place or end in ends
            }
        return ends

    def _stating(self, subject: Things, link: Link, time: Time, values: Things, at: int) -> dict[int, Stated]:
        ends: dict[int, Stated] = {}
        for pair in ((one, other) for one in subject for other in values or [None]):
            for relation, links, forward in self.graph.between.get(pair, ()):
                for after, allowed in (links.forward if forward else links.backward).get(link, ()):
                    end = self._past(after, at) if self._is_timely(relation, allowed, time, link) else None
                    if end is not None and (end := self._past_dates(relation, end)) is not None:
                        ends[end] = (*ends.get(end, ()), relation)
        return ends

    def _is_timely(self, relation: int, allowed: Time, time: Time, link: Link) -> bool:
        _, _, _, is_over, dates = self.graph.relations[relation]
        if is_over and (allowed is Time.NOW or dates):
            return Time.PAST in time or (link[0] == OWNS and not dates)
        if dates and dates[0][0] is Role.MOMENT:
            return True
        return bool(allowed & time)

    def _past(self, words: Link, at: int) -> int | None:
        """Where these words end, if they come next."""
        if not words:
            return at
        found = (end for end, said in self.stretches(at) if plain_words(said) == words)
        # The value's own last word may serve: "has a V8 engine".
        return next(found, at if (plain(self.word(at - 1).rpartition(" ")[2]),) == words else None)

    def _past_dates(self, relation: int, at: int) -> int | None:
        for role, date in self.graph.relations[relation].dates:
            if (
                self.word(at) not in WORDS[role.value]
                or not self.word(at + 1)
                or date not in self.tokens[at + 1].things
            ):
                return None
            at += 2
        return at
