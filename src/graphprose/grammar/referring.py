"""Referring expressions: a name, a surname, "the second offer", or a pronoun."""

from graphprose.facts import Entity
from graphprose.facts.tracing import trace
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.vocabulary import Use
from graphprose.lang.en import phrases
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.names import is_a_kind_of, is_role
from graphprose.lang.en.phrases import Pronouns


class Referrer:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._introduced: dict[str, int] = {}
        if len(scene.referents) > 1:
            self._number_namesakes()

    def _number_namesakes(self) -> None:
        bearers: dict[str, list[Referent]] = {}
        for referent in self._scene.referents.values():
            if referent.name and (referent.facts or referent is self._scene.focus):
                bearers.setdefault(referent.name.text, []).append(referent)
        for namesakes in bearers.values():
            for number, referent in enumerate(namesakes if len(namesakes) > 1 else (), 1):
                referent.number = number

    def name(self, referent: Referent, facts: list[int] | None = None) -> str:
        """Its full name, or the definite phrase that serves as one."""
        facts = [*facts, *referent.naming] if facts else referent.naming
        name = referent.name
        if name:
            if referent.number > 1 and not name.gloss:
                return phrases.later_mention(name.text, facts, referent.number)
            return phrases.named(
                name, referent.kind, facts, glossed=bool(name.gloss) and len(self._scene.bearers[name.text]) > 1
            )
        if referent.words:
            return trace(referent.words, facts)
        several = self._introduced.get(referent.noun, 0) > 1
        return phrases.later_mention(referent.noun, facts, referent.number if several else None)

    def short_name(self, referent: Referent) -> str:
        """What to call it once it is known. A surname serves only if nobody else in the paragraph has it."""
        surname = referent.surname
        if surname and referent.kind is Kind.PERSON and referent.name:
            own = referent.name.text
            if not any(text != own and text.endswith(" " + surname) for text in self._scene.bearers):
                return surname
        return self.name(referent)

    def opening(self, referent: Referent) -> str:
        """The words that begin a referent's own sentences."""
        scene, name = self._scene, referent.name
        if referent.is_anonymous and not referent.number:
            self.choose_noun(referent)
            return self.introduce([referent], [], unnamed=referent.kind is Kind.PERSON or not referent.naming)
        words = self.name(referent)
        if name is None or not (name.gloss or referent.kind is Kind.TERM):
            return words
        types = [at for at in referent.facts if scene.predicates[at].classifies]
        if (
            referent.kind is Kind.TERM
            and 0 < len(types) < min(len(referent.facts), 9)
            and all(scene.readings[at].cased for at in types)
        ):
            noun = max((scene.readings[at].text for at in types), key=len)
            said = [at for at in types if is_a_kind_of(noun, scene.readings[at].text)]
            referent.facts = [at for at in referent.facts if at not in said]
            return phrases.introduced(trace(noun, said), words)
        if name.gloss and name.kind not in (None, Kind.PERSON) and not (types or referent.links or ")" in words):
            return phrases.introduced(name.gloss, words)
        return words

    def choose_noun(self, referent: Referent, role: str = "") -> None:
        """A node without a name goes by its type, or else by its role: "an address"."""
        if referent.noun:
            return
        scene = self._scene
        types = [at for at in referent.facts if scene.predicates[at].use is Use.TYPE and scene.readings[at].cased]
        if types:
            referent.noun = scene.readings[types[0]].text
            referent.naming = [at for at in types if scene.readings[at].text == referent.noun]
            referent.facts = [at for at in referent.facts if at not in referent.naming]
        elif referent.entity.types and not referent.facts:
            referent.noun = scene.vocabulary.word_class(Entity(referent.entity.types[0])).reading.text
        else:
            referent.noun = role if role and '"' not in role else phrases.generic_noun(referent.kind)
            # A job has an employer too, and is no person for that.
            if referent.kind is Kind.PERSON and not referent.gender and not is_role(referent.noun):
                referent.kind = Kind.THING

    def introduce(self, referents: list[Referent], facts: list[int], unnamed: bool = False) -> str:
        """The first mention of nodes that share a noun, which later sentences tell about."""
        noun = referents[0].noun
        for referent in referents:
            referent.number = self._introduced[noun] = self._introduced.get(noun, 0) + 1
        naming = [at for referent in referents for at in referent.naming]
        return phrases.first_mention(noun, [*facts, *naming], referents[0].number, len(referents), unnamed)


def pronouns_of(referent: Referent) -> Pronouns | None:
    return phrases.pronouns(referent.kind, referent.gender, referent.plural)
