"""One description being worded: who is in it, what is known of each, and which facts are still to be said."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Struct

from graphprose.facts import Description, Entity, Qualifier, Quoted, Role, Value
from graphprose.facts.dates import Timing, has_ended
from graphprose.grammar.vocabulary import Predicate, Use, Vocabulary, common_kind
from graphprose.lang.en.kinds import Gender, Kind
from graphprose.lang.en.names import Name, name_of
from graphprose.lang.en.phrases import statement
from graphprose.lang.en.values import Form, Reading

NO_LABEL = "no label"

_PLACING = ("location", "city", "locatedin", "p131")
_RETIRING = frozenset(["activeyearsendyear", "activeyearsenddate", "dateofretirement", "retirementdate"])
_NO_READING = Reading(Form.NAME, "")
_GENDER = Use.GENDER


class Referent(Struct, eq=False):
    """Something that the paragraph has facts about, or a blank node. Facts are known by their place in the scene."""

    entity: Entity
    name: Name | None
    """None for a blank node without a label."""
    facts: list[int] = []
    naming: list[int] = []
    """The facts that its name, or its noun, states."""
    links: list[int] = []
    """The facts that have it as their object."""
    incoming: list[int] = []
    """Those of them that are told from its side."""
    axioms: list[str] = []
    kind: Kind | None = None
    gender: Gender | None = None
    plural: bool = False
    ended: bool = False
    retired: bool = False
    described: bool = False
    """A description opens its paragraph, so its types come second."""
    described_as_past: bool = False
    surname: str = ""
    noun: str = ""
    number: int = 0
    """Its place among those that share its noun or its name. 0 until it is introduced, and for a unique name."""
    words: str = ""
    """A phrase that stands for it, as 'the statement "..."' does."""
    told: bool = False

    @property
    def is_anonymous(self) -> bool:
        return self.name is None and not self.words


class Scene:
    def __init__(self, description: Description, vocabulary: Vocabulary, quote: Callable[[Quoted], str]) -> None:
        self.vocabulary = vocabulary
        self.quote = quote
        self.facts = description.facts
        self.left_out = [each.fact for each in description.skipped if each.reason != "deprecated"]
        self.predicates: list[Predicate] = [vocabulary.predicate(fact.predicate) for fact in self.facts]
        self.readings: list[Reading] = [self.read(fact.object) for fact in self.facts]
        self.reasons: dict[int, str] = {}
        self.referents: dict[str, Referent] = {}
        self.objects: dict[int, Referent] = {}
        """The referent that a fact points to, if its object is one."""
        self.lists: dict[int, tuple[list[int], list[int]]] = {}
        """For a fact whose object is a list: the facts of its members, in order, and those of its links."""
        self.roles: dict[int, tuple[tuple[Qualifier, ...], list[int]]] = {}
        """For a fact taken out of a role: its qualifiers, and the facts that they were."""
        self.focus = self._referent(description.subject) if description.subject else None
        self._gather()
        # A death in a place that has no label is still a death.
        unlabelled = [
            vocabulary.predicate(skipped.fact.predicate)
            for skipped in description.skipped
            if skipped.reason == NO_LABEL
            and skipped.fact.subject == description.subject
            and not skipped.fact.qualifiers
        ]
        for referent in self.referents.values():
            self._characterise(referent, unlabelled if referent is self.focus else [])

    def read(self, value: Value) -> Reading:
        if type(value) is Entity:
            return _NO_READING if value.blank and not value.label else self.vocabulary.read_entity(value)
        if type(value) is Quoted:
            return Reading(Form.TEXT, statement([self.quote(value)]))
        return self.vocabulary.read(value)

    def _referent(self, entity: Entity) -> Referent:
        referent = self.referents.get(entity.term)
        if referent is None:
            name = None if entity.blank and not entity.label else self.read(entity).name or name_of(entity)
            referent = self.referents[entity.term] = Referent(entity, name, plural=bool(name and name.plural))
        return referent

    def _gather(self) -> None:
        focus, referents = self.focus, self.referents
        term = focus.entity.term if focus else None
        for at, fact in enumerate(self.facts):
            subject = fact.subject
            if focus and subject.term == term:
                focus.facts.append(at)
            elif focus and not subject.blank and fact.object.term == term and not fact.qualifiers:
                focus.incoming.append(at)
            else:
                self._referent(subject).facts.append(at)
        for at, fact in enumerate(self.facts):
            value = fact.object
            if type(value) is Entity and (value.blank or value.term in referents):
                referent = self.objects[at] = self._referent(value)
                referent.links.append(at)

    def _characterise(self, referent: Referent, unlabelled: list[Predicate]) -> None:
        vocabulary, predicates = self.vocabulary, self.predicates
        by_class, genders = [vocabulary.kind_of(referent.entity.types)], set()
        entity = referent.entity
        ended = entity.ended or any(predicate.is_an_end(_NO_READING) for predicate in unlabelled)
        end_to_come = entity.ended and not has_ended(entity, vocabulary.as_of)
        for at in referent.facts:
            predicate = predicates[at]
            if predicate.may_end:
                if self._is_an_end(at):
                    ended = True
                    end_to_come |= self.readings[at].timing is Timing.FUTURE
            elif predicate.key in _RETIRING:
                referent.retired = self.readings[at].timing in (None, Timing.PAST)
            elif predicate.use is _GENDER:
                # A gender that held only for a time, or is in doubt, gives no pronoun.
                fact = self.facts[at]
                genders.add(None if fact.qualifiers else vocabulary.gender(fact.object))
            elif predicate.classifies and type(value := self.facts[at].object) is Entity and not value.blank:
                word_class = vocabulary.word_class(value)
                by_class.append(word_class.kind)
                genders |= {word_class.gender} if word_class.gender else set()
        referent.ended = ended and not end_to_come
        referent.kind = common_kind(by_class)
        if referent.kind in (None, Kind.THING):
            referent.kind = self._implied_kind(referent, unlabelled)
        # A product for women, or a French noun, has a gender and is no "she".
        if len(genders) == 1 and referent.kind in (None, Kind.PERSON):
            referent.gender = genders.pop()
            referent.kind = Kind.PERSON if referent.gender else referent.kind

    def _is_an_end(self, at: int) -> bool:
        whole = all(qualifier.role is not Role.PART for qualifier in self.facts[at].qualifiers)
        return whole and self.predicates[at].is_an_end(self.readings[at])

    def _implied_kind(self, referent: Referent, unlabelled: list[Predicate]) -> Kind | None:
        """What its own frames show counts before its name, and its name before the frames that point to it."""
        predicates = [self.predicates[at] for at in referent.facts]
        shown = [kind for at in referent.facts if (kind := self.predicates[at].shown_kind(self.readings[at]))]
        shown += [predicate.subject_kind for predicate in unlabelled if predicate.subject_kind]
        kind = common_kind([referent.kind, *shown]) or referent.kind
        if kind is Kind.THING or not (kind or shown):
            hinted = referent.name.kind if referent.name else None
            hinted = hinted or common_kind([self.predicates[at].object_kind for at in referent.links])
            kind = common_kind([kind, hinted]) or kind
        located = (
            kind is Kind.THING and not referent.kind and any(predicate.key in _PLACING for predicate in predicates)
        )
        return Kind.PLACE if located else kind

    def skip(self, referent: Referent, reasons: dict[int, str]) -> None:
        if reasons:
            self.reasons.update(reasons)
            referent.facts = [at for at in referent.facts if at not in reasons]
            referent.incoming = [at for at in referent.incoming if at not in reasons]

    def skip_list(self, first: int, reason: str) -> None:
        pending = [first]
        while pending:
            at = pending.pop()
            members, links = self.lists.pop(at, ((), ()))
            self.reasons.update(dict.fromkeys((at, *links), reason))
            pending += members

    @cached_property
    def bearers(self) -> dict[str, set[str]]:
        """The entities that go by each name."""
        bearers: dict[str, set[str]] = {}
        for term, referent in self.referents.items():
            if referent.name:
                bearers.setdefault(referent.name.text, set()).add(term)
        for fact, reading in zip(self.facts, self.readings, strict=True):
            if type(fact.object) is Entity:
                bearers.setdefault(reading.text, set()).add(fact.object.term)
        return bearers

    @cached_property
    def _later_namesakes(self) -> set[str]:
        first: dict[str, str] = {}
        entities = [each.entity for each in self.referents.values()]
        entities += [fact.object for fact in self.facts if type(fact.object) is Entity]
        return {each.term for each in entities if each.label and first.setdefault(each.label, each.term) != each.term}

    def is_a_later_namesake(self, term: str) -> bool:
        """Has something else in the paragraph its label? Without labels, two spellings may be one thing."""
        return term in self._later_namesakes

    def roots(self) -> list[Referent]:
        """Where the telling starts: the subject, then whatever nothing points to, the richest first."""
        if self.focus and len(self.referents) == 1:
            return [self.focus]
        return sorted(
            self.referents.values(),
            key=lambda each: (each is not self.focus, bool(each.links), 0 if each.links else -len(each.facts)),
        )
