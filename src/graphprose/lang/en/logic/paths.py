"""The relation that a property or a path stands for, from its frame or its name."""

import re

from msgspec.structs import replace

from graphprose.facts.senses import Look, Sense
from graphprose.facts.tracing import trace
from graphprose.facts.values import Facts, Form
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.logic.nouns import is_common
from graphprose.lang.en.logic.phrase import WORDS, Forms, Phrase
from graphprose.lang.en.logic.relations import Relation, having, turned
from graphprose.lang.en.morphology import (
    Tense,
    base_form,
    head_noun,
    inflect,
    is_only,
    is_participle,
    is_plural,
    is_verb_base,
    parts_of_speech,
    plural,
    singular,
    third_person,
)
from graphprose.lang.en.names import is_role
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.predicates import frame_from_name
from graphprose.lang.en.senses import Frames
from graphprose.lang.en.words import MODALS, PREPOSITIONS
from graphprose.lang.notation import Slot
from graphprose.logic.expressions import Alternatives, Inverse, Path, Property, Repeated, Steps
from graphprose.planning.plans import Shape

_HUMP, _HUMPED = re.compile(r"(?<=[a-z])(?=[A-Z])"), re.compile(r"[A-Za-z][a-z]+(?:[A-Z][a-z]+)+")
_REPEATS = {
    (True, True): "any number of times",
    (False, True): "one or more times",
    (True, False): "once or not at all",
}


class Relations:
    """With `by_name`, a property goes by its own name, as a field of a form does, and not by its sense."""

    def __init__(self, frames: Frames, by_name: bool) -> None:
        self._frames, self._by_name = frames, by_name

    def of(self, path: Path) -> Relation:
        if isinstance(path, Property):
            return self._property(path)
        if isinstance(path, Inverse) and isinstance(path.path, Property | Inverse):
            inverse = turned(self.of(path.path))
            return replace(inverse, facts=inverse.facts + path.facts)
        parts = path.paths if isinstance(path, Steps | Alternatives) else ()
        steps = [self.of(each) for each in parts if isinstance(each, Property)]
        if steps and len(steps) == len(parts) and all(each.is_having for each in steps):
            if isinstance(path, Alternatives):
                noun, nouns = (" or ".join(each.role(many) for each in steps) for many in (False, True))
            else:
                way = "".join(f" through its {each.role()}" for each in steps[-2::-1])
                noun, nouns = steps[-1].role() + way, steps[-1].role(True) + way
            return Relation("has", "", noun, nouns, facts=path.facts)
        way = self._route(path)
        return Relation("has", "", f"value along the path {way}", f"values along the path {way}", facts=path.facts)

    def counted(self, path: Path) -> Relation:
        """ "has exactly one author" says more than "was written by exactly one thing"."""
        if isinstance(path, Property) and not _is_users(path.sense) and not _is_verb(path.sense):
            relation = self._named(path)
            if relation.is_having and '"' not in relation.noun:
                return relation
        return self.of(path)

    def flagged(self, path: Path, holds: bool, facts: Facts) -> Phrase:
        """ "is hardback", and "cannot fly"."""
        if isinstance(path, Property):
            frame = frame_from_name(list(path.sense.words), Look(Form.FLAG, holds=holds))
            if frame.shape is Shape.VERB and frame.slot is Slot.FLAG:
                words = trace(frame.before.strip(), facts) if frame.before.strip() else ""
                return Phrase(frame.verb, Forms(words, words, words), verb_facts=path.facts + facts)
        return self.as_noun(path).with_value(trace(str(holds).lower(), facts))

    def name(self, path: Path) -> str:
        """The property as a term that is spoken of."""
        if isinstance(path, Property):
            return f'"{trace(path.code or _spelt(path.sense), path.facts)}"'
        if isinstance(path, Inverse) and isinstance(path.path, Property):
            return trace(f"the inverse of {self.name(path.path)}", path.facts)
        return f"the path {self._route(path)}"

    def as_noun(self, path: Path) -> Relation:
        relation = self.counted(path)
        if relation.is_having:
            return relation
        name = self.name(path)
        return Relation("has", "", f"value for {name}", f"values for {name}")

    def _property(self, path: Property) -> Relation:
        sense = path.sense
        if self._by_name or (path.code and not _is_users(sense)):
            return self._named(path)
        frame = self._frames.of_sense(sense)
        if _is_users(sense):
            return self._framed(frame, path)
        if path.is_attribute:
            named = self._named(path)
            return named if named.is_having else having(_mentioned(sense), path.facts)
        if _is_verb(sense):
            return Relation(sense.words[0], facts=path.facts)
        # The ontology's own "has ingredient" is more exact than a built-in "contains".
        is_borrowed = sense.words[:1] == ("has",) and not sense.is_exact
        is_borrowed |= not sense.id and _spelt(sense) != " ".join(sense.words)
        is_borrowed |= frame.names_class and bool(sense.words) and is_only("verb", sense.words[-1])
        is_borrowed |= not sense.id and _by_its_pattern(sense.words) is not None
        takes_a_thing = frame.slot in (Slot.ANY, Slot.A, Slot.COMMON) or frame.names_class
        takes_a_thing |= frame.slot is Slot.NAME and frame.before.endswith(" in ")
        return self._framed(frame, path) if takes_a_thing and not is_borrowed else self._named(path)

    def _route(self, path: Path) -> str:
        def inner(part: Path) -> str:
            return self.name(part) if isinstance(part, Property) else f"({self._route(part)})"

        match path:
            case Steps():
                words = " followed by ".join(map(inner, path.paths))
            case Alternatives():
                words = listed(list(map(inner, path.paths)), choice=True)
            case Inverse():
                words = f"{inner(path.path)} in reverse"
            case Repeated():
                words = f"{inner(path.path)} taken {_REPEATS[path.optional, path.unbounded]}"
            case _:
                return self.name(path)
        return trace(words, path.facts)

    def _named(self, path: Property) -> Relation:
        sense = path.sense
        if path.code:
            return Relation("is", f"linked by {path.code} to", facts=path.facts)
        # "as" is no verb, and "item that it stocks" is a noun, however it ends.
        if PREPOSITIONS.issuperset(sense.words) and self._by_name:
            return having(_mentioned(sense), path.facts)
        if "that" in sense.words[1:-1] and _is_noun(sense.words[sense.words.index("that") - 1]):
            return having(_spelt(sense), path.facts)
        if noun := WORDS["fields"].get(" ".join(sense.words)):
            return having(noun, path.facts)
        if relation := _by_its_pattern(tuple(_spelt(sense).split())):
            return replace(relation, facts=path.facts)
        frame = frame_from_name(_spelt(sense).split(), Look(Form.NAME))
        # "offers to provide" ends in no noun for its values.
        if frame.names_class and ("be" in sense.words[1:] or is_only("verb", sense.words[-1])):
            if not self._by_name and base_form(sense.words[0]):
                return Relation(sense.words[0], " ".join(sense.words[1:]), facts=path.facts)
            return having(_mentioned(sense), path.facts)
        is_code = sense.general is not None and any(map(str.isdigit, frame.noun))
        if frame.shape is Shape.NOUN and (is_code or not _is_noun(frame.noun)):
            noun = self._frames.noun(sense)
            return having(noun if _is_noun(noun) else _mentioned(sense), path.facts)
        # "must" cannot govern a modal, and would make a guess of a past.
        if frame.shape is not Shape.NOUN and (
            frame.verb in MODALS or inflect(frame.verb, Tense.PAST, False) == frame.verb
        ):
            is_passive = frame.verb == "was"
            return (
                self._framed(replace(frame, verb="is"), path) if is_passive else having(_mentioned(sense), path.facts)
            )
        return self._framed(frame, path)

    def _framed(self, frame: Frame, path: Property) -> Relation:
        if frame.shape is Shape.NOUN:
            if frame.before.strip() or frame.after:
                return having(_mentioned(path.sense), path.facts)
            return having(frame.noun, path.facts)
        link, noun = frame.before.strip(), ""
        if frame.names_class:
            link, _, noun = f" {link}".rpartition(" the ")
        after = frame.after.strip()
        relation = Relation(frame.verb, link.strip(), noun, plural(noun) if noun else "", (after, after), path.facts)
        return turned(relation) if frame.shape is Shape.OBJECT_FIRST else relation


def _is_users(sense: Sense) -> bool:
    """No built-in sense starts with a digit."""
    return sense.id[:1].isdigit()


def _spelt(sense: Sense) -> str:
    """A label may keep the capitals of the identifier that it was copied from."""
    words = [part for each in sense.words for part in (_HUMP.split(each) if _HUMPED.fullmatch(each) else [each])]
    return " ".join(each.lower() if each.istitle() and is_common(each) else each for each in words)


def _mentioned(sense: Sense) -> str:
    return f'"{_spelt(sense)}" value'


def _is_verb(sense: Sense) -> bool:
    """`chases` may be a plural in data, but an ontology has its nouns in the singular. `authors` is left alone."""
    word = _spelt(sense)
    is_ambiguous = not (sense.id or sense.general) and is_plural(word) and "verb" in parts_of_speech(word)
    return is_ambiguous and word.endswith("s") and not is_role(singular(word))


def _by_its_pattern(words: tuple[str, ...]) -> Relation | None:
    """ "agreed by buyer", "capable of regulating" and "delegates tasks to", which data would take for nouns."""
    if words[1:] and not {words[0], " ".join(words[:2])}.isdisjoint(WORDS["linking_verbs"]):
        link = words[1] if words[1] in PREPOSITIONS - {"of"} else ""
        rest = words[1 + bool(link) :]
        if rest and all(map(_is_noun, rest)) and PREPOSITIONS.isdisjoint(rest):
            noun = singular(" ".join(rest))
            return Relation(words[0], link, noun, plural(noun))
    if words[1:2] and words[1] in PREPOSITIONS - {"of"} and words[0] not in ("is", "has", "was"):
        if len(words) == 2 and is_plural(words[0]):
            return Relation(*words)
        if len(words) == 3 and is_only("verb", words[0]) and is_verb_base(words[0]) and _is_noun(words[2]):
            return Relation(third_person(words[0]), words[1], words[2], plural(words[2]))
    if len(words) < 3:
        return None
    first, last = words[0], words[-1]
    if words[1] == "by" and (is_participle(first) or first.endswith("reed")) and len(words) == 3 and _is_noun(last):
        return Relation("is", f"{first} by", last, plural(last))
    if words[1] == "of" and set(parts_of_speech(first)) == {"adjective"} and last.endswith("ing"):
        return Relation("is", " ".join(words))
    if last in PREPOSITIONS - {"of"} and first not in ("is", "has", "was") and is_plural(first):
        is_verb = "verb" in parts_of_speech(first) and not is_participle(words[-2])
        return Relation(first, " ".join(words[1:])) if is_verb else None
    return None


def _is_noun(noun: str) -> bool:
    parts = parts_of_speech(head_noun(noun))
    return '"' not in noun and ("noun" in parts or not parts)
