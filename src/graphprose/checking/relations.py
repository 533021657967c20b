"""Facts as a parser wants them: relations between the things that a text mentions, each with its known wordings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from graphprose.checking.glossary import Glossary, Needs
from graphprose.checking.mentions import Mention, short_mentions
from graphprose.checking.search import Search
from graphprose.checking.target import Targets
from graphprose.checking.values import REMEMBERED, name_of
from graphprose.facts import Fact, Role, Value, values
from graphprose.facts.kinds import Gender, Kind, common_kind
from graphprose.facts.senses import Sense, Sort
from graphprose.lang.parsing import Relation, Thing, Wording
from graphprose.meaning.expected import Expectations
from graphprose.meaning.predicates import Predicate, Use

_KINDS = (None, Kind.PERSON, Kind.PLACE, Kind.GROUP, Kind.WORK)
_DATING = (Role.MOMENT, Role.START, Role.END)
_FIGURES = (values.Form.NUMBER, values.Form.DATE, values.Form.MEASURE, values.Form.POINT)


class Relations:
    def __init__(
        self,
        facts: Sequence[Fact],
        needs: Sequence[Needs],
        search: Search,
        glossary: Glossary,
        names: Mapping[str, str],
    ) -> None:
        self._search, self._names = search, names
        self.mentions: list[Mention] = []
        self.facts: dict[Relation, list[int]] = defaultdict(list)
        """The facts that each relation stands for, by their places."""
        self.unspoken: set[int] = set()
        """The facts that a text states by using their values, as it does a name."""
        self.things_of: dict[str, set[int]] = defaultdict(set)
        self._places: dict[tuple[int, ...], int] = {}
        self._terms: list[tuple[str, str, bool]] = []
        self._subjects: dict[int, str] = {}
        self._kinds: dict[str, list[Kind | None]] = defaultdict(list)
        self._genders: dict[str, Gender | None] = {}

        entries = [glossary.values.entry(fact.predicate, names) for fact in facts]
        expected = Expectations(facts, glossary.vocabulary)
        read = (glossary.values.read(fact.object) for fact in facts)
        data = [expected.met(datum, entry) for datum, entry in zip(read, entries, strict=True)]
        told = list(zip(facts, entries, data, strict=True))
        ended = {fact.subject.term for fact, entry, datum in told if fact.subject.ended or _ends(entry, datum)}
        for at, (fact, entry, datum) in enumerate(told):
            self._kinds[fact.subject.term].append(entry.shown_kind(datum))
            self._kinds[fact.object.term].append(entry.object_kind)
            if entry.use in (Use.NAME, Use.GENDER) or entry.name_part:
                self.unspoken.add(at)
            if entry.use is Use.GENDER:
                self._genders[fact.subject.term] = glossary.vocabulary.gender(fact.object)
            wording = _wording(glossary, entry, senses := _senses(entry, datum))
            subject = self._thing(fact.subject, needs[at].subject, False)
            is_flag = all(sense.sort is Sort.FLAG for sense in senses)
            value = None if is_flag else self._thing(fact.object, needs[at].object, datum.form in _FIGURES)
            dates = self._dates(fact, needs[at])
            if subject is not None:
                self._subjects[subject] = self._terms[subject][1]
                if dates is not None and (is_flag or value is not None):
                    is_over = fact.subject.term in ended or any(role is Role.END for role, _ in dates)
                    self.facts[Relation(subject, value, wording, is_over, dates)].append(at)
        self.mentions += short_mentions(search.words, self._subjects, search.taken)

    def things(self) -> list[Thing]:
        kinds = {term: common_kind(shown) for term, shown in self._kinds.items()}
        return [
            Thing(kinds.get(term), is_figure, name, self._genders.get(term)) for term, name, is_figure in self._terms
        ]

    def _dates(self, fact: Fact, need: Needs) -> tuple[tuple[Role, int], ...] | None:
        """None if the fact is qualified in some way that only the grammar's own sentences are known to word rightly."""
        dates = []
        for qualifier, targets in zip(fact.qualifiers, need.by_qualifier, strict=True):
            if qualifier.role not in _DATING or (thing := self._thing(qualifier.object, targets, True)) is None:
                return None
            dates.append((qualifier.role, thing))
        return None if fact.may_have_ended else tuple(sorted(dates, key=lambda date: _DATING.index(date[0])))

    def _thing(self, value: Value, targets: Targets, is_figure: bool) -> int | None:
        parts = [part for part in targets if part.needed] or targets[:1]
        found = [self._search.mentions_of(part) for part in parts]
        if not (found and all(found)):
            return None
        key = tuple(map(id, found))
        if key not in self._places:
            thing = self._places[key] = len(self._terms)
            self._terms.append((value.term, name_of(value, self._names), is_figure))
            self.mentions += (Mention(span, thing) for span in self._search.extents(parts, targets))
        self.things_of[value.term].add(self._places[key])
        return self._places[key]


def _ends(entry: Predicate, datum: values.Datum) -> bool:
    return entry.may_end and entry.is_an_end(datum)


def _senses(entry: Predicate, datum: values.Datum) -> tuple[Sense, ...]:
    """Those that suit the value, whatever the subject is. A guess serves only where none is listed."""
    senses = dict.fromkeys(entry.sense(kind, datum) for kind in _KINDS[: None if entry.meanings[1:] else 1])
    return tuple(sense for sense in senses if sense.id) or tuple(senses)


@lru_cache(REMEMBERED)
def _wording(glossary: Glossary, entry: Predicate, senses: tuple[Sense, ...]) -> Wording:
    return Wording(
        tuple(map(glossary.realiser.notation, senses)), tuple(sense.id for sense in senses if sense.id), entry.words
    )
