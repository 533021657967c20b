"""Sentences: which clauses share one, who is told about next, and where a pronoun is clear."""

from collections import deque
from collections.abc import Iterator

from msgspec import Struct

from graphprose.facts.tracing import trace
from graphprose.grammar.aggregation import aggregate, awaits_telling
from graphprose.grammar.referring import Referrer, is_plural, pronouns_of
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import BY_THE_PRONOUN
from graphprose.grammar.vocabulary import Use
from graphprose.grammar.wording import Part, Worder
from graphprose.lang.en import clauses, phrases
from graphprose.lang.en.frames import Shape
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.phrases import Pronouns

_PRONOUNS_IN_A_ROW = 3


class Style(Struct, frozen=True):
    clauses: int = 2
    """In one sentence."""
    length: int = 160
    """Characters past which no further clause joins a sentence."""
    short: int = 5
    """In a description of at most this many clauses, those on different topics may share a sentence."""
    relative_clauses: int = 2
    depth: int = 1
    """Relative clauses inside one another."""


class Sentence(Struct):
    """Without its capital and its full stop."""

    referent: Referent
    text: str
    named: str
    """The same, fit to open a passage."""


class Planner:
    def __init__(self, scene: Scene, style: Style) -> None:
        self._scene = scene
        self._style = style
        self.referrer = Referrer(scene)
        self._worder = Worder(scene, self.referrer)
        self._parts: dict[Referent, list[Part]] = {}
        self._sentences: list[Sentence] = []
        self._rival: Pronouns | None = None
        """The pronouns of another referent that the last sentence told about."""

    def plan(self) -> list[Sentence]:
        for root in self._scene.roots():
            waiting = deque([root])
            while waiting:
                # A stack of generators and not recursion, since blank nodes may nest to any depth.
                telling = [self._tell(waiting.popleft())]
                while telling:
                    other = next(telling[-1], None)
                    if other is None:
                        telling.pop()
                    elif other.name or other.words:
                        waiting.append(other)
                    else:
                        telling.append(self._tell(other))
        return self._sentences

    def _parts_of(self, referent: Referent) -> list[Part]:
        if referent not in self._parts:
            self._parts[referent] = aggregate(self._worder.parts(referent), referent)
        return self._parts[referent]

    def _tell(self, referent: Referent) -> Iterator[Referent]:
        """Write a referent's sentences, and yield the others that they mention."""
        if referent.told:
            return
        referent.told = True
        scene, referrer = self._scene, self.referrer
        if not (referent.facts or referent.incoming or referent.axioms or (referent.words and not referent.links)):
            return
        gendering = self._hold_back_gender(referent)
        new = not (referent.name or referent.words or referent.number)
        opening = self._opening(referent)
        pronouns, many = pronouns_of(referent), is_plural(referent)
        parts = self._parts_of(referent)
        if referent.name and len(parts) > 1:
            opening += _take_alias(parts)
        if not parts and opening and not referent.name:
            self._add(referent, clauses.mentioned_only(opening))
        run, pronoun_used = 0, False
        for group in self._groups(parts, pronouns is not None):
            follows = bool(self._sentences) and self._sentences[-1].referent is referent and self._rival != pronouns
            self._rival = self._add_relative(group[-1], self._style.depth, pronouns)
            found = [part.clause for part in group]
            name = opening or referrer.name(referent)
            named, pronominal = clauses.sentence(found, name, pronouns, referent.kind, many)
            if new and opening and all(clause.frame.shape is not Shape.OBJECT_FIRST for clause in found):
                named = clauses.existential(opening, found, referent.kind)
            text, run = named, run + 1
            if pronouns and follows and run <= _PRONOUNS_IN_A_ROW:
                text, pronoun_used = pronominal, True
            else:
                run = 0
                if referent.surname and not opening:
                    text = clauses.sentence(found, referrer.short_name(referent), pronouns, referent.kind, many)[0]
            self._sentences.append(Sentence(referent, text, named))
            opening = ""
            for part in group:
                yield from part.mentions
        for axiom in referent.axioms:
            self._add(referent, axiom)
        if gendering and pronoun_used:
            scene.reasons.update(dict.fromkeys(gendering, BY_THE_PRONOUN))
        elif gendering:
            referent.facts = gendering
            for part in self._worder.parts(referent):
                follows = self._sentences[-1].referent is referent and self._rival != pronouns
                named, pronominal = clauses.sentence(
                    [part.clause], referrer.name(referent), pronouns, referent.kind, many
                )
                self._sentences.append(Sentence(referent, named, named))

    def _add(self, referent: Referent, text: str) -> None:
        self._sentences.append(Sentence(referent, text, text))

    def _hold_back_gender(self, referent: Referent) -> list[int]:
        """A pronoun says it better than "is female", so the fact waits to see whether one is used."""
        if not referent.gender or referent is not self._scene.focus:
            return []
        held = [
            at
            for at in referent.facts
            if self._scene.predicates[at].use is Use.GENDER and not self._scene.facts[at].qualifiers
        ]
        if len(held) == len(referent.facts):
            return []
        referent.facts = [at for at in referent.facts if at not in held]
        return held

    def _opening(self, referent: Referent) -> str:
        """The first words for a referent whose own sentences begin here."""
        scene, referrer, name = self._scene, self.referrer, referent.name
        if not name and not referent.words and not referent.number:
            referrer.choose_noun(referent)
            return referrer.introduce([referent], [], unnamed=referent.kind is Kind.PERSON or not referent.naming)
        words = referrer.name(referent)
        types = [at for at in referent.facts if scene.predicates[at].use is Use.TYPE or scene.predicates[at].classifies]
        if (
            name
            and referent.kind is Kind.TERM
            and len(types) == 1
            and len(referent.facts) > 1
            and scene.readings[types[0]].cased
        ):
            referent.facts.remove(types[0])
            noun = scene.names[scene.facts[types[0]].object.term] = scene.readings[types[0]].text
            return phrases.introduced(trace(noun, types), words)
        if (
            name
            and name.gloss
            and not types
            and not referent.links
            and not referent.number
            and referent.kind is not Kind.PERSON
            and name.kind
        ):
            return phrases.introduced(name.gloss, words)
        return words

    def _groups(self, parts: list[Part], has_pronoun: bool) -> Iterator[list[Part]]:
        style = self._style
        group: list[Part] = []
        length = 0
        for at, part in enumerate(parts):
            size = len(part.clause.rest) + len(part.clause.lead)
            if group and not (
                length + size <= style.length
                and self._can_join(group, part, has_pronoun, at == len(parts) - 1, len(parts) <= style.short)
            ):
                yield group
                group, length = [], 0
            group.append(part)
            length += size
        if group:
            yield group

    def _can_join(self, group: list[Part], part: Part, has_pronoun: bool, is_last: bool, short: bool) -> bool:
        previous = group[-1]
        if previous.closed or previous.complete or part.complete or awaits_telling(previous):
            return False
        shapes = [each.clause.frame.shape for each in (*group, part)]
        if Shape.OBJECT_FIRST in shapes:
            return False
        verbs = shapes.count(Shape.VERB)
        if verbs == len(shapes):
            # A third verb saves a repeated name, or a last sentence of three words.
            return len(group) < self._style.clauses + (is_last or not has_pronoun)
        if has_pronoun:
            related = short or previous.clause.frame.topic == part.clause.frame.topic
            return related and len(group) < self._style.clauses
        return shapes == [Shape.NOUN, Shape.VERB] and len(previous.message.items) == 1

    def _add_relative(self, part: Part, depth: int, pronouns: Pronouns | None) -> Pronouns | None:
        """Tell of the name that ends a clause in that same clause.

        Returns the pronouns that it could answer to. If its kind is unknown, those are the subject's own `pronouns`.
        """
        other = part.last
        if other is None or not depth or not awaits_telling(part) or other.axioms:
            return None
        parts = self._parts_of(other)
        taken: list[Part] = []
        length = 0
        for candidate in parts:
            length += len(candidate.clause.rest)
            if len(taken) == self._style.relative_clauses or not clauses.can_be_relative(candidate.clause, other.kind):
                break
            if length > self._style.length or any(not mention.name for mention in candidate.mentions):
                break
            taken.append(candidate)
            if candidate.closed or awaits_telling(candidate):
                break
        if not taken:
            return None
        del parts[: len(taken)]
        # Marking it as told first keeps a cycle from nesting its own clause.
        was_told, other.told = other.told, True
        self._add_relative(taken[-1], depth - 1, pronouns)
        other.told = was_told or not parts
        part.clause.rest += clauses.relative(
            [each.clause for each in taken], other.kind, part.clause.frame.object_kind is Kind.PLACE
        )
        part.mentions += [mention for each in taken for mention in each.mentions]
        return pronouns_of(other) or (None if other.kind else pronouns)


def _take_alias(parts: list[Part]) -> str:
    """Another name goes next to the first, if a verb follows."""
    for at, part in enumerate(parts):
        alias = part.clause.frame.topic == "names" and len(part.clause.rest) < 80 and clauses.as_alias(part.clause)
        if alias and not part.mentions and parts[0 if at else 1].clause.frame.shape is Shape.VERB:
            del parts[at]
            return alias
    return ""
