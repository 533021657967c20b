"""One description being worded: who is in it, what is known of each, and which facts are still to be said."""

from collections.abc import Callable
from functools import cached_property

from graphprose.facts import Absent, Description, Entity, Quoted, Value
from graphprose.grammar.vocabulary import Predicate, Use, Vocabulary, common_kind
from graphprose.lang.en.kinds import Gender, Kind
from graphprose.lang.en.names import Name, name_of
from graphprose.lang.en.phrases import statement
from graphprose.lang.en.values import Form, Reading

NO_LABEL = "no label"

_PLACING = ("location", "city", "locatedin", "p131")
_NO_READING = Reading(Form.NAME, "")


class Referent:
    """Something that the paragraph has facts about, or a blank node. Facts are known by their place in the scene."""

    __slots__ = (
        *(
            "axioms",
            "described",
            "ended",
            "entity",
            "facts",
            "gender",
            "incoming",
            "kind",
            "links",
            "name",
            "naming",
            "noun",
        ),
        *("number", "surname", "told", "words"),
    )

    def __init__(self, entity: Entity, name: Name | None) -> None:
        self.entity = entity
        self.name = name
        """None for a blank node without a label."""
        self.facts: list[int] = []
        self.naming: list[int] = []
        """The facts that its name, or its noun, states."""
        self.links: list[int] = []
        """The facts that have it as their object."""
        self.incoming: list[int] = []
        """Those of them that are told from its side."""
        self.axioms: list[str] = []
        self.kind: Kind | None = None
        self.gender: Gender | None = None
        self.ended = False
        self.described = False
        """A description opens its paragraph, so its types come second."""
        self.surname = ""
        self.noun = ""
        self.number = 0
        """Without a name, its place among those that share its noun. 0 until it is introduced."""
        self.words = ""
        """A phrase that stands for it, as 'the statement "..."' does."""
        self.told = False


class Scene:
    def __init__(self, description: Description, vocabulary: Vocabulary, quote: Callable[[Quoted], str]) -> None:
        self.vocabulary = vocabulary
        self.quote = quote
        self.facts = description.facts
        self.predicates: list[Predicate] = [vocabulary.predicate(fact.predicate) for fact in self.facts]
        self.readings: list[Reading] = [self.read(fact.object) for fact in self.facts]
        self.reasons: dict[int, str] = {}
        self.names: dict[str, str] = {}
        self.referents: dict[str, Referent] = {}
        self.objects: dict[int, Referent] = {}
        """The referent that a fact points to, if its object is one."""
        self.lists: dict[int, tuple[list[int], list[int]]] = {}
        """For a fact whose object is a list: the facts of its members, in order, and those of its links."""
        self.focus = self._referent(description.subject) if description.subject else None
        self._gather()
        for referent in self.referents.values():
            # A death in a place that has no label is still a death.
            unlabelled = [
                vocabulary.predicate(skipped.fact.predicate)
                for skipped in (description.skipped if referent is self.focus else ())
                if skipped.reason == NO_LABEL and skipped.fact.subject.term == referent.entity.term
            ]
            self._characterise(referent, unlabelled)

    def read(self, value: Value) -> Reading:
        if type(value) is Quoted:
            return Reading(Form.TEXT, statement([self.quote(value)]))
        if type(value) is Entity and value.blank and not value.label:
            return _NO_READING
        return self.vocabulary.read(value)

    def _referent(self, entity: Entity) -> Referent:
        referent = self.referents.get(entity.term)
        if referent is None:
            name = None if entity.blank and not entity.label else self.vocabulary.read(entity).name or name_of(entity)
            referent = self.referents[entity.term] = Referent(entity, name)
        return referent

    def _gather(self) -> None:
        focus, referents = self.focus, self.referents
        for at, fact in enumerate(self.facts):
            subject = fact.subject
            if focus and subject.term == focus.entity.term:
                focus.facts.append(at)
            elif focus and not subject.blank and fact.object.term == focus.entity.term and not fact.qualifiers:
                focus.incoming.append(at)
            else:
                self._referent(subject).facts.append(at)
        for at, fact in enumerate(self.facts):
            value = fact.object
            if type(value) is Entity and (value.term in referents or value.blank):
                referent = self.objects[at] = self._referent(value)
                referent.links.append(at)

    def _characterise(self, referent: Referent, unlabelled: list[Predicate]) -> None:
        vocabulary, name = self.vocabulary, referent.name
        by_class, genders = [vocabulary.kind_of(referent.entity.types)], set()
        by_frame = [predicate.subject_kind for predicate in unlabelled if predicate.subject_kind]
        referent.ended = any(predicate.ends for predicate in unlabelled)
        for at in referent.facts:
            predicate, value = self.predicates[at], self.facts[at].object
            if predicate.subject_kind:
                by_frame.append(predicate.subject_kind)
            if predicate.ends and type(value) is not Absent and self.readings[at].form not in (Form.EMPTY, Form.FALSE):
                referent.ended = True
            if predicate.use is Use.GENDER:
                genders.add(vocabulary.gender(value))
            elif (predicate.use is Use.TYPE or predicate.classifies) and type(value) is Entity and not value.blank:
                word_class = vocabulary.word_class(value)
                by_class.append(word_class.kind)
                if word_class.gender:
                    genders.add(word_class.gender)
        referent.kind = common_kind(by_class) or common_kind(by_frame)
        if referent.kind in (None, Kind.THING) and not (by_frame and referent.kind is None):
            hinted = (name and name.kind) or common_kind([self.predicates[at].object_kind for at in referent.links])
            referent.kind = common_kind([referent.kind, hinted]) or referent.kind
        if referent.kind is Kind.THING and any(self.predicates[at].key in _PLACING for at in referent.facts):
            referent.kind = Kind.PLACE
        # A product for women, or a French noun, has a gender and is no "she".
        if len(genders) == 1 and referent.kind in (None, Kind.PERSON):
            referent.gender = genders.pop()
            referent.kind = Kind.PERSON if referent.gender else referent.kind

    def skip(self, referent: Referent, reasons: dict[int, str]) -> None:
        if reasons:
            self.reasons.update(reasons)
            referent.facts = [at for at in referent.facts if at not in reasons]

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
        bearers = {referent.name.text: {term} for term, referent in self.referents.items() if referent.name}
        for fact, reading in zip(self.facts, self.readings, strict=True):
            if type(fact.object) is Entity:
                bearers.setdefault(reading.text, set()).add(fact.object.term)
        return bearers

    def roots(self) -> list[Referent]:
        """Where the telling starts: the subject, then whatever nothing points to, the richest first."""
        if self.focus and len(self.referents) == 1:
            return [self.focus]
        return sorted(
            self.referents.values(),
            key=lambda each: (each is not self.focus, bool(each.links), -len(each.facts) if not each.links else 0),
        )
