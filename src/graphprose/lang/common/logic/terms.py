"""Classes, datatypes, values and properties. A term is a noun only if the data gives it one whose gender is known."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.naming import local_name
from graphprose.facts.senses import Look, Sense
from graphprose.facts.tracing import trace
from graphprose.facts.values import Empty, Facts, Flag, Form, Name, Nameless, Noun, Part, Text
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Tense, spaced
from graphprose.lang.common.logic.words import Polarity, Said, Thing, Words
from graphprose.lang.common.phrase import Agreement, Link, Phrase, Word, sealed
from graphprose.lang.common.senses import Frames
from graphprose.lang.common.values import Values
from graphprose.logic.expressions import Alternatives, Datatype, Inverse, Named, Path, Property, Repeated, Steps
from graphprose.planning.plans import Shape

_PLAIN = re.compile(r"[^\W\d_]+(?:[ '’-][^\W_]+){0,7}")
_HUMPED = re.compile(r"[a-zà-ÿ][A-ZÀ-Þ]")
_REPEATS = {(True, True): "zero_or_more", (False, True): "one_or_more", (True, False): "zero_or_one"}


class Relation(Struct, frozen=True):
    """A verb phrase that lacks its objects."""

    said: Said
    link: Link
    role: Thing | None = None
    """What its values are called, if the verb is "has"."""

    def to(self, objects: str, polarity: Polarity = Polarity.POSITIVE) -> Said:
        return replace(self.said, objects=objects, polarity=polarity)


class Terms:
    """`for_entry` is for someone who fills in data: a property is then a field, and an IRI is given in full."""

    def __init__(self, words: Words, frames: Frames, values: Values, for_entry: bool) -> None:
        self._words, self._grammar, self._frames, self._values = words, words.grammar, frames, values
        self._for_entry, self._labels = for_entry, words.tables["labels"]

    def _word(self, label: str) -> Word | None:
        """One that can take any determiner, in either number."""
        # A name with "or" in it would read as a choice of two.
        is_choice = self._words.lexicon.formats.conjunctions["or"] in label.split()
        if is_choice or not _PLAIN.fullmatch(label) or _HUMPED.search(label):
            return None
        label = re.sub(self._labels["lower_case"], lambda found: found[0].lower(), label)
        word = self._grammar.noun(label)
        return word if word.gender and not word.is_plural and self._grammar.plural(word) else None

    def noun(self, named: Named, plural: bool = False) -> Thing | None:
        word = self._word(named.own_noun)
        return word and Thing(word, named.facts, plural)

    def class_name(self, named: Named) -> str:
        return self._words.quoted(named.own_noun or named.name.text, named.facts)

    def of_type(self, classes: Sequence[Named]) -> str:
        return self._words.say("of_type", self._words.listed(list(map(self.class_name, classes)), choice=True))

    def member(self, leaf: Named | Datatype, plural: bool = False) -> Thing:
        words = self._words
        if isinstance(leaf, Named):
            return self.noun(leaf, plural) or words.noun("thing", plural, self.of_type([leaf]))
        name = local_name(leaf.iri)
        if leaf.iri.startswith("http://www.w3.org/") and (entry := words.tables["datatypes"].get(name)):
            return Thing(words.lexicon.word(entry), leaf.facts, plural)
        return words.noun("value", plural, words.say("of_datatype", words.quoted(name, leaf.facts)))

    def values(self, link: Link, parts: Sequence[Part], choice: bool = False) -> str:
        return self._words.listed(self._grammar.governed(link, list(map(self._value, parts))), choice)

    def value(self, part: Part) -> str:
        return self.values(Link(), [part])

    def _value(self, part: Part) -> Phrase:
        value, words = part.value, self._words
        if type(value) in (Empty, Text) or (type(value) is Name and value.literal):
            language = getattr(value, "language", "")
            note = words.lexicon.phrases["in_language"].format(self.language(language)) if language else ""
            return Phrase(spaced(trace(words.quoted(value.written), part.facts), note))
        if type(value) is Nameless or type(value) is Noun:
            return Phrase(
                words.say("unnamed", words.quoted(value.text)) if value.text else words.say("blank"), part.facts
            )
        if type(value) is Flag:
            return Phrase(words.say(str(value.holds).lower()), part.facts)
        if self._for_entry and type(value) is Name:
            is_link = "://" in value.written and not value.text[:1].isupper()
            return Phrase(sealed(value.written if is_link else value.text), part.facts)
        return self._values.plain(value, part.facts)

    def language(self, tag: str) -> str:
        name = self._words.lexicon.formats.language_names.get(tag.partition("-")[0].lower())
        return f"{name} ({tag})" if name and "-" in tag else name or self._words.quoted(tag)

    def name(self, path: Path) -> str:
        """The property, or the way through several, as a term that is spoken of."""
        words = self._words
        if isinstance(path, Property):
            return words.quoted(path.code or path.sense.label or " ".join(path.sense.words), path.facts)
        assert isinstance(path, Steps | Alternatives | Inverse | Repeated)
        parts = path.paths if isinstance(path, Steps | Alternatives) else (path.path,)
        inner = [self.name(each) if isinstance(each, Property) else f"({self.name(each)})" for each in parts]
        if isinstance(path, Steps):
            return trace(words.say("followed_by").join(inner), path.facts)
        if isinstance(path, Alternatives):
            return trace(words.listed(inner, choice=True), path.facts)
        key = _REPEATS[path.optional, path.unbounded] if isinstance(path, Repeated) else "in_reverse"
        return trace(words.say(key, *inner), path.facts)

    def own_role(self, path: Path, plural: bool = False) -> Thing | None:
        if not isinstance(path, Property):
            return None
        if path.sense.id[:1].isdigit():
            frame = self._frames.of_sense(path.sense)
            word = self._word(frame.noun.text) or frame.noun if frame.noun and frame.shape is Shape.NOUN else None
        else:
            label = re.sub(self._labels["having"], "", path.sense.label)
            is_noun = label != path.sense.label or self._grammar.is_listed(label)
            word = self._word(label) if is_noun and not re.search(self._labels["no_noun"], label) else None
        return Thing(word, path.facts, plural) if word and word.gender and self._grammar.plural(word) else None

    def role(self, path: Path, plural: bool = False) -> Thing:
        """What the values are called."""
        return self.own_role(path, plural) or self.values_of([path], plural)

    def values_of(self, paths: Sequence[Path], plural: bool = False) -> Thing:
        names = self._words.listed(list(map(self.name, paths)), choice=True)
        key = "for_field" if all(isinstance(each, Property) for each in paths) else "along_path"
        return self._words.noun("value", plural, self._words.say(key, names))

    def relation(self, path: Path, subject: Agreement, of_literals: bool = False) -> Relation:
        words, own = self._words, self.own_role(path)
        is_field = isinstance(path, Property) and (self._for_entry or of_literals or path.is_attribute)
        if isinstance(path, Inverse) and (role := self.own_role(path.path, subject.plural)):
            before = trace(words.objects(Link(), [role], "a"), path.facts)
            return Relation(replace(words.verb("is", subject, ""), before=before), Link.of(words.say("of")))
        if own or is_field or not isinstance(path.path if isinstance(path, Inverse) else path, Property):
            return Relation(words.verb("has", subject, ""), words.link_of("has"), own or self.role(path))
        if isinstance(path, Property) and (frame := self._verb_frame(path.sense)):
            frame = self._grammar.conjugated(replace(frame, agreement=subject), Tense.PRESENT, subject.plural)
            return Relation(Said(trace(frame.verb, path.facts), before=frame.before, after=frame.after), frame.link)
        key, name = (
            ("related_back", self.name(path.path)) if isinstance(path, Inverse) else ("related", self.name(path))
        )
        before = trace(words.say(key, name), path.facts if isinstance(path, Inverse) else ())
        return Relation(replace(words.verb("relates", subject, ""), before=before), words.link_of("relates"))

    def _verb_frame(self, sense: Sense) -> Frame | None:
        """The user's, or one from the label. A built-in frame may say less than the ontology means."""
        if not sense.id[:1].isdigit():
            if not sense.label:
                return None
            sense = Sense("", words=sense.words, label=sense.label, look=Look(Form.NAME))
        frame = self._frames.of_sense(sense)
        is_plain = not (frame.is_fallback or frame.agrees or frame.stretches or "//" in frame.words)
        return frame if frame.shape is Shape.VERB and is_plain else None

    def as_role(self, role: Thing, facts: Facts = ()) -> str:
        """ "als Belag"."""
        return self._words.say("as_role", spaced(trace(sealed(role.word.text), role.facts + facts), role.after))

    def linked(self, relation: Relation, value: str) -> Said:
        """`value` has the relation's link."""
        role = relation.role
        return relation.to(self._words.say("value_as", value=value, role=self.as_role(role)) if role else value)
