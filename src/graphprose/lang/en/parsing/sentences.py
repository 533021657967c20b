"""A sentence as a chain of phrases, each attached where a reader would attach it.

It is a chart parser: every reading goes forward from left to right, and one must reach the end. The facts choose
between readings only where English leaves the choice open.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from graphprose.lang.en.parsing.links import BE, IDLE, OWNS, PHRASES, SYNTAX, WORDS, link_of
from graphprose.lang.en.parsing.phrases import NOTHING, Context, Graph, Phrases, Predicate, Said, Stated, Subjects
from graphprose.lang.en.parsing.wordings import OF
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.lang.parsing import Parse, Relation, Thing, Things, Token

_CONTRACTED: dict[str, str] = SYNTAX["contractions"]
_PAUSES = (",", "(", ")")
_MOST_SUBJECTS, _LONGEST_OPENING, _MOST_READINGS = 12, 16, 40


class _State(NamedTuple):
    context: Context
    subject: Subjects = ()
    """That of the main clause. Empty where a clause starts."""
    topic: Things = NOTHING
    needs_verb: bool = False
    role: Said = ()
    """Until its verb comes, what "the mayor of Elmton" asks of Elmton."""
    relative: Subjects = ()
    """The subject of a relative clause that is still open."""
    last: Things = NOTHING
    """What "which" would stand for."""
    speaking_of: Subjects = ()
    said: Said = ()
    """The latest link, which the next value may share."""
    awaited: int = 0
    """After an opening such as "Born in Graz", where the subject's name starts."""


class _Trail(NamedTuple):
    total: int = 0
    stated: Stated = ()
    before: "_Trail | None" = None


_Move = tuple[int, _State, Stated]


class SentenceParser:
    def __init__(self, things: Sequence[Thing], relations: Sequence[Relation]) -> None:
        self._graph, self._context = Graph(things, relations), Context()

    @property
    def topic(self) -> Things:
        return self._context.topic

    def pass_over(self, topic: Things) -> None:
        self._context = Context(topic)

    def read(self, sentence: Sequence[Token]) -> Parse:
        tokens, context = _spelt_out(sentence), self._context
        parse = self._parse(tokens, context)
        denials = [at for at, token in enumerate(tokens) if token.word in WORDS["denials"] and not token.things]
        if parse.unplaced and len(denials) == 1:
            [at] = denials
            start = at - (at > 0 and tokens[at - 1].word in WORDS["do"])
            if self._parse([*tokens[:start], *tokens[at + 1 :]], context).stated:
                return Parse((), (), denies=True)
        return parse

    def _parse(self, tokens: Sequence[Token], context: Context) -> Parse:
        phrases = Phrases(self._graph, tokens)
        moves, size, reached = _Moves(phrases), len(tokens), 0
        chart: dict[int, dict[_State, _Trail]] = defaultdict(dict, {0: {_State(context): _Trail()}})
        for at in () if (strange := phrases.strange()) else range(size):
            for state, trail in list(chart.pop(at, {}).items())[:_MOST_READINGS]:
                reached = at
                for end, following, stated in moves.of(at, state):
                    longer = _Trail(trail.total + len(stated), stated, trail)
                    if following not in chart[end] or chart[end][following].total < longer.total:
                        chart[end][following] = longer
        whole = [(trail, state) for state, trail in chart[size].items() if _may_end(state, context)]
        if not whole:
            self._context = Context(next((token.things for token in tokens if token.things), context.topic))
            return Parse((), strange or range(reached, size))
        best, state = max(whole, key=lambda reading: reading[0].total)
        self._context = _context_after(state)
        return Parse(set(_stated(best)), ())


def _may_end(state: _State, context: Context) -> bool:
    """One name may stand with no verb, as a heading does. It may not trail after a clause."""
    is_heading = len(state.subject) == 1 and state.context is context and not state.role
    return bool(state.subject) and not state.awaited and (is_heading or not state.needs_verb)


def _stated(trail: _Trail | None) -> Iterator[int]:
    while trail:
        yield from trail.stated
        trail = trail.before


def _spelt_out(tokens: Sequence[Token]) -> list[Token]:
    """With "isn't" as "is not", and the apostrophe after a plural as "'s"."""
    spelt = list(tokens)
    for at, token in enumerate(tokens):
        if token.word == "'t" and at and tokens[at - 1].word in _CONTRACTED:
            spelt[at - 1 : at + 1] = Token(_CONTRACTED[tokens[at - 1].word]), Token("not")
        elif token.word == "'":
            spelt[at] = Token(OWNS)
        elif token.word == OWNS and at and tokens[at - 1].word in WORDS["pronouns"]:
            spelt[at] = Token("is")
        elif token.word == "&":
            spelt[at] = Token("and")
    return spelt


def _context_after(state: _State) -> Context:
    if not state.subject:
        return state.context
    return Context(state.topic, state.last.union(*state.subject, *state.relative) - state.topic)


class _Moves:
    def __init__(self, phrases: Phrases) -> None:
        self._phrases, self._word = phrases, phrases.word

    def of(self, at: int, state: _State) -> Iterator[_Move]:
        moves = self._continuing(at, state) if state.subject else self._opening(at, state)
        return (move for move in moves if move[0] > at)

    def _after(self, kind: str, at: int) -> Iterator[int]:
        """The end of any listed phrase of this kind."""
        first = self._word(at)
        for words in PHRASES[kind]:
            if words[0] == first and all(self._word(at + step) == word for step, word in enumerate(words)):
                yield at + len(words)

    def _opening(self, at: int, state: _State) -> Iterator[_Move]:
        phrases, context = self._phrases, state.context
        yield from ((end, state, ()) for end in self._after("openers", at))
        for name in phrases.noun_phrases(at, context):
            yield name.end, _about(name.things, context), name.stated
        # "Its mayor is", "The mayor is", "Mayor:" and "The mayor of Elmton is".
        if self._word(at) in WORDS["possessives"]:
            owners = [phrases.referent(self._word(at), context)]
        else:
            owners = [context.topic, *[context.others] * (self._word(at) in WORDS["articles"])]
        for owner in filter(None, owners):
            yield from self._main(at, _about(owner, context), (OWNS,))
        yield from self._main(at, _about(context.topic, context), ("being",)) if self._is_item(at) else ()
        for name in phrases.noun_phrases(at + 1, context) if self._word(at) == "in" else ():
            yield from self._main(name.end + (self._word(name.end) == ","), _about(name.things, context), (OWNS,))
        for end, noun in phrases.stretches(at):
            if self._word(end) in OF and link_of(noun)[0]:
                for name in phrases.noun_phrases(end + 1, context):
                    yield name.end, _about(name.things, context)._replace(role=(OWNS, *noun)), name.stated
        for comma in range(at + 1, at + _LONGEST_OPENING) if not phrases.tokens[at].things else ():
            for name in phrases.noun_phrases(comma + 1, context) if self._word(comma) == "," else ():
                yield from self._modifiers(at, _about(name.things, context)._replace(awaited=comma + 1))

    def _is_item(self, at: int) -> bool:
        """Under a heading, a line may leave out its subject: "Founded in 1999"."""
        return not at and not any(token.word == "," for token in self._phrases.tokens[:_LONGEST_OPENING])

    def _main(self, at: int, state: _State, lead: Said = ()) -> Iterator[_Move]:
        """The predicate of the main clause."""
        for each in self._phrases.predicates(state.subject, at, lead, state.context):
            after = self._having(each, state.subject, state)._replace(needs_verb=False, role=(), relative=())
            # In "Its capital is Oslo and has…" the subject is the capital.
            is_role = link_of(each.said)[0][0] == OWNS and each.value
            yield each.end, after._replace(subject=(each.value,)) if is_role else after, each.stated
        for known in () if lead else (*state.context, state.last):
            for each in self._phrases.with_value(state.subject, at, known, [("of",)]) if known else ():
                yield each.end, state._replace(needs_verb=False, said=(), last=state.subject[0]), each.stated

    def _having(self, predicate: Predicate, subjects: Subjects, state: _State) -> _State:
        things, link = self._phrases.graph.things, link_of(predicate.said)[0]
        is_thing = predicate.value and link != (BE,) and not any(things[each].is_figure for each in predicate.value)
        last = predicate.value if is_thing else subjects[-1]
        return state._replace(last=last, speaking_of=subjects, said=predicate.said)

    def _of(self, subjects: Subjects, at: int, state: _State, lead: Said = ()) -> Iterator[_Move]:
        for each in self._phrases.predicates(subjects, at, lead, Context(state.topic, state.context.topic)):
            yield each.end, self._having(each, subjects, state), each.stated

    def _continuing(self, at: int, state: _State) -> Iterator[_Move]:
        word, paused = self._word(at), self._word(at - 1) in _PAUSES
        if state.awaited == at:
            for name in self._phrases.noun_phrases(at, state.context):
                if (name.things,) == state.subject:
                    yield name.end, _about(name.things, state.context), name.stated
            return
        if word in _PAUSES or (word == ":" and at + 1 == len(self._phrases.tokens)):
            yield at + 1, state._replace(last=state.speaking_of[-1]) if word == ")" and state.said else state, ()
            return
        if state.needs_verb and not state.awaited:
            yield from self._main(at, state, state.role)
            # People often leave out the apostrophe.
            yield from (
                self._main(at, state, (OWNS,)) if not (state.said or state.role or paused or word == OWNS) else ()
            )
        yield from self._modifiers(at, state)
        yield from self._relatives(at, state)
        yield from self._further(at, state, paused)
        for end in (*self._after("joiners", at), *[at] * paused):
            yield from self._joined(end, state, paused)
        if (not state.needs_verb or word == ":") and not (state.awaited or state.role):
            fresh = _State(_context_after(state))
            yield from ((end, fresh, ()) for end in self._after("clause_joiners", at))
            yield from self._opening(at, fresh) if paused and not state.needs_verb else ()

    def _modifiers(self, at: int, state: _State) -> Iterator[_Move]:
        """ "born in Graz", "starring Rosa Quill", "the mayor of Elmton", "with 12 floors"."""
        word, paused = self._word(at), self._word(at - 1) in _PAUSES
        is_outer = paused and (state.needs_verb or word == "with" or word.endswith("ing"))
        for subjects in dict.fromkeys([(state.last,), *[state.subject] * is_outer]):
            if word == "with":
                yield from self._of(subjects, at + 1, state, ("having",))
            elif word.endswith("ing"):
                yield from self._of(subjects, at, state)
            for end, after, stated in self._of(subjects, at, state, ("being",)):
                yield end, after, stated
                if word in PREPOSITIONS:
                    yield end, state, stated
        if paused:
            # "Graz, Austria".
            for each in self._phrases.predicates((state.last,), at, ("being", "in"), Context()):
                yield from ((each.end, state._replace(last=last), each.stated) for last in (state.last, each.value))

    def _relatives(self, at: int, state: _State) -> Iterator[_Move]:
        word, antecedent = self._word(at), (state.last,)
        inside = state._replace(relative=antecedent)
        if word in WORDS["relatives"]:
            yield from self._of(antecedent, at + 1, inside)
        elif word in ("whose", "where"):
            yield from self._of(antecedent, at + 1, inside, (OWNS,))
        for end, noun in self._phrases.stretches(at) if word in WORDS["articles"] else ():
            # "the manager of which is".
            if (self._word(end), self._word(end + 1)) == ("of", "which"):
                yield from self._of(antecedent, end + 2 + (self._word(end + 2) == ","), inside, (OWNS, *noun))
        if word == "where" or word in WORDS["relatives"]:
            # "where Bo was born", "which Bo founded".
            joints = [("in",), ("at",), ("of",), ("from",)] if word == "where" else [()]
            for name in self._phrases.noun_phrases(at + 1, Context(state.topic)):
                for each in self._phrases.with_value((name.things,), name.end, state.last, joints):
                    yield each.end, inside._replace(said=()), (*name.stated, *each.stated)

    def _further(self, at: int, state: _State, paused: bool) -> Iterator[_Move]:
        """Another value of the same verb: "was born in Graz on 2 May"."""
        word = self._word(at)
        if (paused or word in ("in", "of")) and state.said and self._phrases.is_in(state.speaking_of, state.last):
            # "is part of Texas in the United States".
            for end, after, stated in self._of(state.speaking_of, at + (word in ("in", "of")), state, ("being", "in")):
                yield end, after._replace(said=state.said), stated
        if state.said and word in PREPOSITIONS:
            verb = state.said[: -1 if state.said[-1] in PREPOSITIONS else None]
            if len(link_of(verb)[0]) > 1 or link_of(verb)[0] != (BE,) or state.said[-1] == word:
                yield from self._of(state.speaking_of, at, state, verb)
            if len(link := link_of(state.said)[0]) == 1 and link != (BE,):
                yield from self._of((state.last,), at, state, ("was", _bare(state.said)[-1]))

    def _joined(self, at: int, state: _State, paused: bool) -> Iterator[_Move]:
        """What follows "and" or a comma, short of a new clause."""
        if state.needs_verb and not (state.said or state.role) and len(state.subject) < _MOST_SUBJECTS:
            for name in self._phrases.noun_phrases(at, state.context):
                yield name.end, state._replace(subject=(*state.subject, name.things), last=name.things), name.stated
        if said := _bare(state.said):
            leads = [said, said[: -1 if said[-1] in PREPOSITIONS else None]]
            # In "is a subsidiary of Zenith, founded in 1950", it is Zenith that was founded.
            is_plain = self._word(at - 1) not in _PAUSES or state.last in state.speaking_of
            leads += [said[:1]] if is_plain or link_of(said)[0][0] != BE else []
            for lead in dict.fromkeys(leads if is_plain or len(said) != 2 else [said]):
                yield from self._of(state.speaking_of, at, state, lead)
            if self._word(at).endswith("ing"):
                yield from self._of(state.speaking_of, at, state)
            elif said[0].endswith("ing"):
                yield from self._of(state.speaking_of, at, state, ("being",))
        if state.relative:
            yield from self._of(state.relative, at, state)
        # Only a comma shows that a relative clause has ended.
        if not state.needs_verb and (paused or not state.relative):
            yield from self._main(at, state)


def _about(things: Things, context: Context) -> _State:
    return _State(context, (things,), things, needs_verb=True, last=things)


def _bare(said: Iterable[str]) -> Said:
    return tuple(word for word in said if word not in IDLE)
