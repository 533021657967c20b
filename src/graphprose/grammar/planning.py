"""Sentences: which clauses share one, who is told about next, and where a pronoun is clear."""

from collections import deque
from collections.abc import Iterator, Sequence

from msgspec import Struct

from graphprose.grammar.aggregation import aggregate, awaits_telling, take_alias
from graphprose.grammar.referring import Referrer, pronouns_of
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import BY_THE_PRONOUN
from graphprose.grammar.vocabulary import Use
from graphprose.grammar.wording import Part, Worder
from graphprose.lang.en import sentences
from graphprose.lang.en.clauses import Clause
from graphprose.lang.en.frames import Shape
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.phrases import Pronouns

_PRONOUNS_IN_A_ROW = 4
_VERB, _OBJECT_FIRST = Shape.VERB, Shape.OBJECT_FIRST


class Style(Struct, frozen=True):
    clauses: int = 2
    """In one sentence."""
    length: int = 160
    """Characters past which no further clause joins a sentence."""
    short: int = 5
    """In a description of at most this many clauses, those on different topics may share a sentence."""
    room: int | None = None
    """Characters for the values of one clause."""
    relative_clauses: int = 2
    depth: int = 1
    """Relative clauses inside one another."""


class Sentence(Struct, gc=False):
    """Without its capital and its full stop."""

    referent: Referent
    text: str
    clauses: Sequence[Clause] = ()
    """Kept where the text does not open with the full name, so that it can be reworded to."""


class Planner:
    def __init__(self, scene: Scene, style: Style) -> None:
        self._scene = scene
        self._style = style
        self.referrer = Referrer(scene)
        self._worder = Worder(scene, self.referrer, style.room)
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
                    elif other.is_anonymous:
                        telling.append(self._tell(other))
                    else:
                        waiting.append(other)
        return self._sentences

    def standing_alone(self, sentence: Sentence) -> str:
        """The sentence, fit to open a passage."""
        referent = sentence.referent
        return (
            self._named(referent, sentence.clauses, self.referrer.name(referent)) if sentence.clauses else sentence.text
        )

    def _named(self, referent: Referent, clauses: Sequence[Clause], name: str) -> str:
        return sentences.named_sentence(clauses, name, pronouns_of(referent), referent.kind, referent.plural)

    def _parts_of(self, referent: Referent) -> list[Part]:
        if referent not in self._parts:
            self._parts[referent] = aggregate(self._worder.parts(referent), referent)
        return self._parts[referent]

    def _tell(self, referent: Referent) -> Iterator[Referent]:
        """Write a referent's sentences, and yield the others that they mention."""
        if referent.told:
            return
        referent.told = True
        if not (referent.facts or referent.incoming or referent.axioms or (referent.words and not referent.links)):
            return
        gendering = self._hold_back_gender(referent) if referent.gender else []
        start = len(self._sentences)
        yield from self._write(referent)
        self._sentences += [Sentence(referent, axiom) for axiom in referent.axioms]
        if not gendering:
            return
        pronouns = pronouns_of(referent) or ()
        if any(
            sentence.text.startswith(tuple(word + " " for word in pronouns)) for sentence in self._sentences[start:]
        ):
            self._scene.reasons.update(dict.fromkeys(gendering, BY_THE_PRONOUN))
        else:
            referent.facts, referent.incoming = gendering, []
            for part in self._worder.parts(referent):
                text = self._named(referent, [part.clause], self.referrer.name(referent))
                self._sentences.append(Sentence(referent, text))

    def _hold_back_gender(self, referent: Referent) -> list[int]:
        """A pronoun says it better than "is female", so the fact waits to see whether one is used."""
        scene = self._scene
        held = [at for at in referent.facts if scene.predicates[at].use is Use.GENDER]
        if referent is not scene.focus or len(held) == len(referent.facts):
            return []
        referent.facts = [at for at in referent.facts if at not in held]
        return held

    def _write(self, referent: Referent) -> Iterator[Referent]:
        written, pronouns = self._sentences, pronouns_of(referent)
        new = not referent.name and not referent.number and not referent.links
        opening = self.referrer.opening(referent)
        parts = self._parts_of(referent)
        if referent.name and len(parts) > 1:
            opening += take_alias(parts)
        if not parts and not referent.name:
            written.append(Sentence(referent, sentences.existential(opening, [], referent.kind)))
        pronouns_left = _PRONOUNS_IN_A_ROW
        for group in self._groups(parts, pronouns is not None):
            clear = bool(written) and written[-1].referent is referent and self._rival != pronouns
            self._rival = self._add_relative(group[-1], self._style.depth, pronouns) if group[-1].last else None
            if group[-1].closed:
                # A blank node was told in place, and could take the next pronoun.
                self._rival = None if referent.gender else pronouns
            clauses = [part.clause for part in group]
            object_first = clauses[0].frame.shape is _OBJECT_FIRST
            if opening and new and referent.is_anonymous and not object_first:
                written.append(Sentence(referent, sentences.existential(opening, clauses, referent.kind)))
            elif opening:
                written.append(Sentence(referent, self._named(referent, clauses, opening)))
            elif pronouns and clear and pronouns_left and (referent.gender or not object_first):
                written.append(Sentence(referent, sentences.pronoun_sentence(clauses, pronouns), clauses))
                pronouns_left -= 1
            else:
                text = self._named(referent, clauses, self.referrer.short_name(referent))
                written.append(Sentence(referent, text, clauses))
                pronouns_left = _PRONOUNS_IN_A_ROW
            opening = ""
            for part in group:
                yield from part.mentions

    def _groups(self, parts: list[Part], has_pronoun: bool) -> Iterator[list[Part]]:
        style = self._style
        group: list[Part] = []
        length = 0
        for part in parts:
            size = len(part.clause.rest) + len(part.clause.lead)
            if group and (length + size > style.length or not self._can_join(group, part, parts, has_pronoun)):
                yield group
                group, length = [], 0
            group.append(part)
            length += size
        if group:
            yield group

    def _can_join(self, group: list[Part], part: Part, parts: list[Part], has_pronoun: bool) -> bool:
        previous, style = group[-1], self._style
        if previous.closed or previous.complete or part.complete or (previous.last and awaits_telling(previous)):
            return False
        before, shape = previous.clause.frame.shape, part.clause.frame.shape
        if before is _OBJECT_FIRST or shape is _OBJECT_FIRST:
            return False
        # A date at the end of two like clauses would seem to hold for both.
        alike = previous.clause.verb == part.clause.verb and shape is before
        if alike and part.dated != previous.dated and (part.dated or part.clause.frame.attribute):
            return False
        if shape is before is group[0].clause.frame.shape is _VERB:
            # A third verb saves a repeated name, or a last sentence of three words.
            return len(group) < style.clauses + (part is parts[-1] or not has_pronoun)
        if has_pronoun:
            related = len(parts) <= style.short or previous.clause.frame.topic == part.clause.frame.topic
            return related and len(group) < style.clauses
        return shape is _VERB and len(group) == len(previous.message.items) == 1

    def _add_relative(self, part: Part, depth: int, pronouns: Pronouns | None) -> Pronouns | None:
        """Tell of the name that ends a clause in that same clause.

        Returns the pronouns that it could answer to. If its kind is unknown, those are the subject's own `pronouns`.
        """
        other, frame = part.last, part.clause.frame
        if other is None or not depth or not awaits_telling(part) or other.axioms:
            return None
        # A class is no person, whatever its members are.
        kind = Kind.THING if frame.classifies else other.kind
        parts = self._parts_of(other)
        taken = self._fit_for_relative(parts, kind)
        if not taken:
            return None
        del parts[: len(taken)]
        # Marking it as told first keeps a cycle from nesting its own clause.
        other.told = True
        self._add_relative(taken[-1], depth - 1, pronouns)
        other.told = not parts
        part.clause.rest += sentences.relative([each.clause for each in taken], kind, frame.object_kind is Kind.PLACE)
        part.mentions += tuple(mention for each in taken for mention in each.mentions)
        return pronouns_of(other) or (None if other.kind else pronouns)

    def _fit_for_relative(self, parts: list[Part], kind: Kind | None) -> list[Part]:
        taken: list[Part] = []
        length = 0
        for part in parts[: self._style.relative_clauses]:
            length += len(part.clause.rest)
            if length > self._style.length or not sentences.can_be_relative(part.clause, kind):
                break
            if any(not mention.name for mention in part.mentions):
                break
            taken.append(part)
            if part.closed or awaits_telling(part):
                break
        return taken
