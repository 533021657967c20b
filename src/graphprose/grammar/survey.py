"""How each predicate and class of a graph is worded, with an example."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import cached_property

from msgspec import Struct, field

from graphprose.facts import Description, Entity
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import canonical, is_iri
from graphprose.facts.senses import Sense
from graphprose.facts.tracing import resolve
from graphprose.facts.values import Datum, Flag
from graphprose.grammar.engine import GrammarEngine
from graphprose.grammar.usage import quoted_in
from graphprose.meaning.messages import Account, Fillers
from graphprose.meaning.predicates import Predicate, Use
from graphprose.planning.planner import plan

# A predicate that is never said must not make every paragraph be written.
_TRIES = 20
_SHORT_ENOUGH = 140
_FLAGS: list[Datum] = [Flag("true", "true"), Flag("false", "false", holds=False)]


class Origin(StrEnum):
    QUOTED = "quoted"
    GUESS = "guess"
    OWN = "yours"
    BUILT_IN = "built in"


class DraftFrame(Struct):
    """A frame that a model proposes, and that nobody has read yet."""

    frame: str
    example: str = ""
    fault: str = ""
    """Why it cannot be used, if it cannot."""


class Term(Struct):
    """A predicate or a class of a graph."""

    term: str
    key: str
    """What a lexicon calls it."""
    count: int = 0
    origin: Origin = Origin.GUESS
    """Where the wording of most of its facts comes from."""
    wording: str = ""
    """A frame or a noun to start from, as a lexicon would have it."""
    denial: str = ""
    """For a predicate whose values are true or false, the frame for false."""
    example: str = ""
    """A sentence that states one of its facts."""
    skipped: str = ""
    """Why its facts are not said, if there is no example."""
    draft: DraftFrame | None = None


class _Count(Struct):
    term: Term
    origins: Counter[Origin] = field(default_factory=Counter)
    tries: int = 0


def surveyed(descriptions: Iterable[Description], engine: GrammarEngine) -> tuple[list[Term], list[Term]]:
    """The predicates and the classes, the commonest first."""
    predicates: dict[str, _Count] = {}
    classes: dict[str, _Count] = {}
    for description in descriptions:
        telling = _Telling(description, engine)
        for at, fact in enumerate(description.facts):
            predicate = engine.vocabulary.predicate(fact.predicate)
            if predicate.use is Use.TYPE and type(fact.object) is Entity and not fact.object.blank:
                telling.count_class(at, fact.object, classes)
            else:
                telling.count_predicate(at, predicate, predicates)
    return _ranked(predicates), _ranked(classes)


def _ranked(counts: Mapping[str, _Count]) -> list[Term]:
    for each in counts.values():
        each.term.count, each.term.origin = each.origins.total(), max(Origin, key=each.origins.__getitem__)
    return sorted((each.term for each in counts.values()), key=lambda term: (-term.count, term.term))


class _Telling:
    """One description. Its sentences are written only if an example is wanted."""

    def __init__(self, description: Description, engine: GrammarEngine) -> None:
        self._description, self._engine = description, engine
        self._account = engine.account_of(description)
        self._senses = dict(_senses_by_fact(self._account))
        quoted = quoted_in(description, self._account, engine.vocabulary, engine.realiser)
        self._quoted = {canonical(trace.term) for trace in quoted}

    def count_class(self, at: int, entity: Entity, counts: dict[str, _Count]) -> None:
        vocabulary, iri = self._engine.vocabulary, canonical(entity.iri or entity.term)
        if iri not in counts:
            noun = vocabulary.word_class(entity).noun
            counts[iri] = _Count(Term(iri, _key(iri, entity.listed_name or iri), wording=noun.text))
        listing = [
            origin
            for origin, tables in ((Origin.OWN, vocabulary.own), (Origin.BUILT_IN, vocabulary.built_in))
            if any(each.find(iri, entity.listed_name) for each in (tables.classes, tables.patterns, tables.left_out))
        ]
        self._count(at, counts[iri], listing[0] if listing else Origin.GUESS)

    def count_predicate(self, at: int, predicate: Predicate, counts: dict[str, _Count]) -> None:
        if predicate.iri not in counts:
            value = self._account.values[at]
            values = _FLAGS if type(value) is Flag else [value]
            frames = [self._engine.realiser.notation(predicate.sense(None, each)) for each in values]
            term = Term(predicate.iri, _key(predicate.iri, predicate.key), wording=frames[0])
            term.denial = frames[-1] if "{o" not in "".join(frames) and frames[1:] else ""
            counts[predicate.iri] = _Count(term)
        self._count(at, counts[predicate.iri], self._origin(predicate, self._senses.get(at)))

    def _origin(self, predicate: Predicate, sense: Sense | None) -> Origin:
        if predicate.iri in self._quoted:
            return Origin.QUOTED
        if sense and not sense.id:
            return Origin.GUESS
        own = self._engine.vocabulary.own
        listed = (section.find(key) for section in (own.meanings, own.bookkeeping) for key in predicate.listed.keys)
        if (sense and sense.id[0].isdigit()) or any(listed):
            return Origin.OWN
        known = sense or predicate.general or predicate.bookkeeping or predicate.use is not Use.FACT
        return Origin.BUILT_IN if known else Origin.GUESS

    def _count(self, at: int, count: _Count, origin: Origin) -> None:
        count.origins[origin] += 1
        term = count.term
        if count.tries < _TRIES and not 0 < len(term.example) <= _SHORT_ENOUGH:
            count.tries += 1
            term.example = min(filter(None, [term.example, self._sentences.get(at)]), key=len, default="")
            term.skipped = "" if term.example else self._account.reasons.get(at, term.skipped)

    @cached_property
    def _sentences(self) -> dict[int, str]:
        """For each fact, the first sentence that states it, with its subject named."""
        realiser = self._engine.realiser
        planned = plan(self._account, realiser)
        written = [resolve(realiser.realise(planned.standing_alone(each))) for each in reversed(planned.sentences)]
        return {at: text for text, spans in written for at in spans}


def _senses_by_fact(account: Account) -> Iterator[tuple[int, Sense]]:
    for message in (each for messages in account.messages.values() for each in messages):
        roles = message.value.roles if isinstance(message.value, Fillers) else ()
        inner = [at for _, fillers in roles for each in fillers for at in each.facts]
        yield from ((at, message.sense) for at in (*message.facts, *message.incoming, *inner))


def _key(term: str, name: str) -> str:
    """In a key, a colon makes a prefix, a bar a choice, and a slash a path."""
    if is_iri(term) and "|" not in term and not term.endswith("*"):
        return term if "://" in term else f"<{term}>"
    return term if term.replace("_", "").replace(" ", "").isalnum() else bare(name)
