"""Which clauses can share a sentence, or fold into one another."""

from collections.abc import Callable
from typing import cast

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Epithet, Name
from graphprose.lang.common.coordination import can_gap, is_placing
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.notation import Slot
from graphprose.meaning.messages import Referent
from graphprose.planning.aggregation import is_dated
from graphprose.planning.plans import Clause, Conjunction, Join, Shape

# One preposition serves for "by" and "of", so "a portrait by Bo" would read as a portrait of Bo.
_OF_SOMETHING = frozenset(
    """biography copy drawing edition image part photograph portrait recording review sample sculpture translation
    version""".split()  # noqa: SIM905
)
_VERB, _NOUN, _OBJECT_FIRST = Shape.VERB, Shape.NOUN, Shape.OBJECT_FIRST
_COORDINATION, _SERIES = Join.COORDINATION, Join.SERIES


class Joins:
    def __init__(self, grammar: Grammar, nouns: Nouns, head_noun: Callable[[str], str]) -> None:
        self._grammar, self._lexicon, self._nouns, self._head_noun = grammar, grammar.lexicon, nouns, head_noun

    def can_join(self, first: Clause, second: Clause, how: Join, subject: Referent) -> bool:
        if how is _COORDINATION:
            return self._coordinates(first, second, subject)
        if how is _SERIES:
            return how in first.frame.joins and how in second.frame.joins
        one, other, value = cast(Frame, first.frame), cast(Frame, second.frame), first.messages[0].value
        match how:
            case Join.RELATIVE:
                # Two unlike clauses after one name read as a heap.
                return one.shape is other.shape is _VERB and one.head == other.head and not one.brief.word
            case Join.APPOSITION:
                return one.shape is _VERB and len(second.messages) <= 2
            case Join.ADJECTIVE:
                is_known = subject.kind is Kind.PERSON and bool(self._lexicon.demonym(second.messages[0].value.text))
                return is_known and self._grammar.is_role(self._nouns.of_value(value).text)
            case Join.CLASSES:
                return other.slot in (Slot.A, Slot.ROLE) and self._takes_more_nouns(value.text, subject)
            case Join.MODIFIER if type(value) is Epithet:
                return not first.parts and self._takes_a_place(value.text, second)
            case Join.MODIFIER if subject.kind is not Kind.PERSON and not second.messages[0].arguments:
                noun = self._nouns.of_value(first.messages[-1].value).text
                return second.topic != "making" or self._head_noun(noun) not in _OF_SOMETHING
        return False

    def can_be_relative(self, clause: Clause, kind: Kind | None) -> bool:
        frame = cast(Frame, clause.frame)
        if frame.shape is _OBJECT_FIRST:
            is_bare = not (clause.mentions or any(each.arguments for each in clause.messages))
            has_words = self._grammar.fronts_places and is_placing(frame, self._lexicon.phrases)
            return kind is Kind.PLACE and is_bare and has_words
        # In "at whose head stands Bo", the head could be that of the sentence's subject.
        is_whole = frame.stretches or frame.is_note or clause.setting or (frame.fronting and frame.fronting.word)
        return not is_whole and self._grammar.has_relative(frame.agreement)

    def _coordinates(self, first: Clause, second: Clause, subject: Referent) -> bool:
        one, other, grammar = cast(Frame, first.frame), cast(Frame, second.frame), self._grammar
        if second.setting or one.stretches or one.is_note or other.is_note or not one.exhaustive:
            return False
        # "is dead" is left to the clause that says where.
        if second.sense.id == "inFinalState" and subject.ended:
            return False
        if (is_first_dated := is_dated(first)) | (is_second_dated := is_dated(second)):
            # A date in one of two like clauses would seem to hold for both.
            if one.head == other.head and is_first_dated != is_second_dated:
                return False
            # The date of a count has to open a sentence, or two figures would stand side by side.
            is_count = grammar.time_comes_first and (_is_dated_count(first) or _is_dated_count(second))
            if is_count and not (one.verb == other.verb and _share_a_date(first, second)):
                return False
        if one.drops_subject:
            return other.shape is not _OBJECT_FIRST and (one.shape is _VERB or one.shape is other.shape is _NOUN)
        # "It has a depth of 3 and its owner is Bo" joins two things that do not belong together.
        if one.shape is not other.shape:
            return False
        if one.shape is _NOUN:
            has_owner = grammar.has_plain_possessive or self._nouns.has_pronoun(subject)
            # With no possessive, "the currency Euro" would seem to explain the name before it.
            is_clear = not grammar.implies_owner or self._nouns.agreement(subject).is_person or one.slot is not Slot.ANY
            return has_owner and (not grammar.gaps or (is_clear and _gaps(first, second)))
        if not (grammar.gaps and self._nouns.has_pronoun(subject)):
            return True
        # After a list, a further "and" would blur where the clause ends.
        is_single = len(first.messages) == 1 or first.conjunction is Conjunction.WITHIN
        return is_single and (one.verb != other.verb or grammar.shares_verb(one, other))

    def _takes_more_nouns(self, description: str, subject: Referent) -> bool:
        """After "of" or "former", a further noun would seem to fall under that word."""
        lists, words = self._lexicon.lists, description.split(" ")
        is_simple = all(lists[name].isdisjoint(words) for name in ("prepositions", "placing", "former"))
        return is_simple and "(" not in description and (subject.kind is Kind.PERSON or "," not in description)

    def _takes_a_place(self, description: str, clause: Clause) -> bool:
        """After a place only its country can follow."""
        links, place = self._lexicon.lists["prepositions"].intersection(description.split()), clause.messages[0].value
        is_country = type(place) is Name and place.extent == 1 and len(clause.messages) == 1
        is_open = not links or (is_country and links == {self._lexicon.phrases["within"]})
        return is_open and "," not in description and "(" not in description


def _gaps(first: Clause, second: Clause) -> bool:
    one, other = cast(Frame, first.frame), cast(Frame, second.frame)
    is_short = all(len(each.messages) == 1 and not each.messages[0].arguments for each in (first, second))
    is_bare = "," not in first.messages[0].value.text and one.slot is not Slot.TEXT
    return is_short and is_bare and not second.mentions and can_gap(one, other)


def _is_dated_count(clause: Clause) -> bool:
    frame = cast(Frame, clause.frame)
    return frame.slot is Slot.NUMBER and not (frame.before or frame.link.word) and is_dated(clause)


def _share_a_date(first: Clause, second: Clause) -> bool:
    return len({each.circumstances for each in (*first.messages, *second.messages)}) == 1
