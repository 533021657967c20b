"""Referring expressions: a name, a surname, "the second offer", or a pronoun."""

from collections import Counter

from graphprose.facts import Entity
from graphprose.facts.tracing import trace
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.vocabulary import Use
from graphprose.lang.en import phrases
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import singular
from graphprose.lang.en.phrases import Pronouns


class Referrer:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._introduced: Counter[str] = Counter()
        self._namesakes: set[str] = set()
        if len(scene.referents) > 1:
            self._tell_namesakes_apart()

    def _tell_namesakes_apart(self) -> None:
        bearers: dict[str, list[Referent]] = {}
        for referent in self._scene.referents.values():
            if referent.name and (referent.facts or referent is self._scene.focus):
                bearers.setdefault(referent.name.text, []).append(referent)
        for text, namesakes in bearers.items():
            if len(namesakes) > 1:
                self._namesakes.add(text)
                for number, referent in enumerate(namesakes, 1):
                    referent.number = number

    def name(self, referent: Referent, facts: list[int] | None = None) -> str:
        """Its full name, or the definite phrase that serves as one."""
        facts = [*facts, *referent.naming] if facts else referent.naming
        name = referent.name
        if name:
            self._scene.names[referent.entity.term] = name.text
            namesake = name.text in self._namesakes
            if namesake and not name.gloss and referent.number > 1:
                return phrases.later_mention(name.text, facts, referent.number)
            return phrases.named(name, referent.kind, facts, glossed=namesake)
        if referent.words:
            return trace(referent.words, facts)
        several = self._introduced[referent.noun] > 1
        return phrases.later_mention(referent.noun, facts, referent.number if several else None)

    def short_name(self, referent: Referent) -> str:
        """What to call it once it is known. A surname serves only if nobody else in the paragraph has it."""
        surname, scene = referent.surname, self._scene
        if surname and referent.kind is Kind.PERSON and referent.name:
            own = referent.name.text
            if not any(text != own and text.endswith(" " + surname) for text in scene.names.values()):
                return surname
        return self.name(referent)

    def choose_noun(self, referent: Referent, role: str = "") -> None:
        """A node without a name goes by its type, or else by its role: "an address"."""
        scene = self._scene
        if referent.noun:
            return
        for at in referent.facts:
            if scene.predicates[at].use is Use.TYPE and scene.readings[at].cased and not scene.facts[at].qualifiers:
                referent.noun = scene.names[scene.facts[at].object.term] = scene.readings[at].text
                referent.naming = [
                    own
                    for own in referent.facts
                    if scene.readings[own] == scene.readings[at] and scene.predicates[own].use is Use.TYPE
                ]
                referent.facts = [own for own in referent.facts if own not in referent.naming]
                return
        if referent.entity.types and not referent.facts:
            referent.noun = scene.vocabulary.word_class(Entity(referent.entity.types[0])).reading.text
        else:
            referent.noun = singular(role) if role and '"' not in role else phrases.generic_noun(referent.kind)

    def introduce(self, referents: list[Referent], facts: list[int], unnamed: bool = False) -> str:
        """The first mention of nodes that share a noun, which later sentences tell about."""
        noun = referents[0].noun
        for referent in referents:
            self._introduced[noun] += 1
            referent.number = self._introduced[noun]
        naming = [at for referent in referents for at in referent.naming]
        return phrases.first_mention(noun, [*facts, *naming], referents[0].number, len(referents), unnamed)


def is_plural(referent: Referent) -> bool:
    return referent.name is not None and referent.name.plural


def pronouns_of(referent: Referent) -> Pronouns | None:
    return phrases.pronouns(referent.kind, referent.gender, is_plural(referent))
