"""A sentence plan: what the planner hands to a language."""

from collections.abc import Hashable, Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from msgspec import Struct

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.values import Facts, Noun, Part
from graphprose.logic.axioms import Axiom
from graphprose.meaning.messages import Argument, Message, Referent, When


class Shape(StrEnum):
    """What a clause does with the thing that it is about."""

    VERB = "verb"
    """S plays for O."""
    NOUN = "noun"
    """S's capital is O."""
    OBJECT_FIRST = "object first"
    """O plays for S."""


class Join(StrEnum):
    """How a clause can go with an earlier one."""

    COORDINATION = "coordination"
    """In the same sentence."""
    SERIES = "series"
    """One of a run of like properties: has the code A and the number B"""
    EVENT = "event"
    """born in Oslo on 3 May"""
    SHARED_AGENT = "shared agent"
    """written and directed by Ann"""
    CONTINUATION = "continuation"
    """belongs to the genus A and the family B"""
    MODIFIER = "modifier"
    """a city in Denmark"""
    ATTRIBUTE = "attribute"
    """a city with a population of 900"""
    ADJECTIVE = "adjective"
    """a Danish writer"""
    CLASSES = "classes"
    """More nouns for a description: a Dutch painter, sculptor and poet"""
    APPOSITION = "apposition"
    """Ada, also known as Bo,"""
    RELATIVE = "relative"
    """In the same relative clause."""


class Frame(Struct, frozen=True, eq=False, kw_only=True):
    """As much as the planner may know of how a language words a sense. Each language adds its own words."""

    shape: Shape
    wording: Hashable = ""
    """Equal for frames that read alike, whose values can then share a list."""
    head: Hashable = ""
    """Equal for frames with the same finite verb."""
    event: Hashable = ""
    """Equal for frames that share the words for an event."""
    joins: frozenset[Join] = frozenset()
    """The ways in which it can lose its own verb to another clause."""
    is_sentence: bool = False
    """Its value is a whole sentence, with a subject of its own."""
    is_quoted: bool = False
    """The language has no words for its predicate, and quotes the predicate's own name."""
    drops_subject: bool = False
    """Its language leaves a pronoun out, so that the verb seems to go with the last subject, whatever that was."""
    classifies: bool = False
    implied_class: Hashable = ""
    """Equal to the text of a class that it says its subject is in, as "is a member of O" does."""
    names_class: bool = False
    """It says what its object is, as "uses the tool O" does."""
    exhaustive: bool = True
    """It claims that its values are all there are."""
    open_ended: bool = False
    """Its object comes last, and can take a relative clause."""
    size: int = 0
    """About how many characters it adds to its subject, verb and objects."""


class Reference(StrEnum):
    """How something is mentioned."""

    NAME = "name"
    SURNAME = "surname"
    PRONOUN = "pronoun"
    VALUE = "value"
    """As any value of its sense would be."""
    ONE_OF = "one of"
    """One of several that were introduced together: "one offer", and then "another offer"."""
    THIS = "this"
    """The one of several that is being told about."""
    CLASS = "class"
    """By the noun of its class, for something named that can have no pronoun: "the supplier"."""
    NEW = "new"
    """By its noun, for the first time: "an offer"."""
    KNOWN = "known"
    """By its noun or its name, again: "the second offer"."""
    STATEMENT = "statement"
    """By the triples that it stands for."""


class Quote(Struct):
    """The sentences for some quoted triples, each with the facts that spell it out."""

    triples: "list[tuple[list[SentencePlan], Facts]]"
    message: Message | None = None


class Mention(Struct):
    how: Reference
    referent: Referent | None
    facts: Facts = ()
    message: Message | None = None
    """The one whose value it is."""
    glossed: bool = False
    """With the bracket that tells its name from a namesake's."""
    familiar: bool = False
    """The paragraph is about it, and has named it already."""
    another: bool = False
    """An earlier one had its noun."""
    number: int = 0
    """Its place among those that share its noun or its name, where that has to be said."""
    count: int = 1
    """For several new ones: "three offers"."""
    unnamed: bool = False
    """The reader should be told that it has no name."""
    classifier: Part | None = None
    """A noun before its name: "the film Alien"."""
    lifespan: Sequence[Message] = ()
    """The date of birth, and that of death if there is one, to stand beside the name."""
    apposition: "Clause | None" = None
    clauses: "Sequence[Clause]" = ()
    """They say which one is meant: "an offer with a price of 5"."""
    alike: "Sequence[Sequence[Clause]]" = ()
    """For several new ones that are small: what tells each from the others."""
    values: Sequence[Message] = ()
    """One for each of several new ones, of which there is nothing else to say."""
    quote: Quote | None = None
    incoming: Facts = ()
    """For a subject: the facts in its sentence that have it as their object."""
    follows: "SentencePlan | None" = None
    """For a subject that the sentence before had too, and that is not due to be named afresh: that sentence."""

    @property
    def noun(self) -> Noun | None:
        return self.referent.noun if self.referent else None


class Enumeration(Struct):
    """A list inside a list."""

    members: "list[Object]"
    message: Message


class Filling(Struct):
    """The objects for each role of a sense that has several."""

    roles: "dict[str, list[Object]]"
    message: Message


Object = Message | Mention | Enumeration | Filling | Quote
"""A message stands for its own value, said plainly."""


class Conjunction(StrEnum):
    AND = "and"
    OR = "or"
    WITHIN = "within"
    """Places that each lie in the next."""


class Relative(Struct):
    """What follows the last name in a clause, to tell of its bearer."""

    referent: Referent
    kind: Kind | None
    clauses: "list[Clause]"


class Clause(Struct, eq=False):
    """Messages that share a frame and a time, with the clauses that have been folded into them."""

    frame: Frame
    sense: Sense
    when: When
    messages: list[Message]
    rank: float
    topic: str
    objects: Sequence[Object] = ()
    conjunction: Conjunction = Conjunction.AND
    whole: Message | None = None
    """For an ordered list: the message whose value is all of it."""
    parts: "tuple[tuple[Join, Clause], ...]" = ()
    relative: Relative | None = None
    runs: tuple[int, ...] = ()
    """Where arguments continue the clause and take no brackets: how many objects each stretch of it has. Those of a
    stretch share their arguments ("A and B in 1990"), or else are one value ("A in 1990 and in 1994")."""
    setting: tuple[Argument, ...] = ()
    """Dates that open its sentence."""
    resumes: bool = False
    """The clause before it has other values of its sense: "also"."""
    turn: int = 0
    """How many clauses just before it have."""

    size: int = 0
    mentions: tuple[Referent, ...] = ()
    """Those in it that have facts of their own."""
    last: Referent | None = None
    """The one whose name ends it, and can take a relative clause."""
    closed: bool = False
    """Words after it could be misread as part of it."""
    complete: bool = False
    """It is enough for a sentence."""

    @property
    def leads(self) -> bool:
        return self.messages[0].lead is not None


class SentencePlan(Struct):
    subject: Mention
    clauses: Sequence[Clause] = ()
    axioms: Sequence[Axiom] = ()
    """In place of clauses."""
    opens_paragraph: bool = False


class _Framed(Protocol):
    @property
    def frame(self) -> Frame: ...


Framed = TypeVar("Framed", bound=_Framed)
_VERB = Shape.VERB


def runs_of(clauses: Sequence[Framed]) -> list[list[Framed]]:
    """Neighbouring verb clauses share their subject. Any other clause stands alone."""
    runs = [[clauses[0]]]
    for clause in clauses[1:]:
        if clause.frame.shape is _VERB is runs[-1][0].frame.shape:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return runs


def arguments_of(value: Object) -> Sequence[Argument]:
    message = value if isinstance(value, Message) else value.message
    return message.arguments if message else ()
