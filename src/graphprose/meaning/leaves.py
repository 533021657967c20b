"""The leaves of an axiom, as the vocabularies read them: classes, properties and values."""

from msgspec.structs import replace

from graphprose.facts import Entity, Literal, Value
from graphprose.facts.kinds import Kind
from graphprose.facts.labels import primary_language
from graphprose.facts.memo import memoised
from graphprose.facts.senses import Sense
from graphprose.facts.tracing import printable
from graphprose.facts.values import Datum, Name, Noun, Text
from graphprose.logic.expressions import Named
from graphprose.logic.namespaces import XSD, code_of
from graphprose.meaning.values import NAMELESS
from graphprose.meaning.vocabulary import Vocabulary, is_code


class VocabularyTerms:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._unlabelled: dict[Sense, Sense] = {}
        self.name, self.named_class = memoised(vocabulary.name), memoised(self._named_class)
        self.is_native = vocabulary.analyser.is_native

    def _named_class(self, entity: Entity) -> Named:
        if code := code_of(entity):
            return Named((), entity.term, Noun(code, code), Name(code, code, cased=True), is_code=True)
        vocabulary, iri = self._vocabulary, entity.iri or entity.term
        word_class = vocabulary.word_class(entity)
        # An ontology's own Location is not "a place", though its members are places.
        in_lexicon = vocabulary.own.classes.find(iri, entity.label)
        is_listed = in_lexicon or vocabulary.built_in.classes.exact(iri)
        noun = word_class.noun if is_listed or is_code(entity) else vocabulary.analyser.class_noun(entity)
        # A translation of its bare name could make two classes one.
        own = self._own_label(entity)
        if is_listed and not noun.is_foreign and (in_lexicon or not own):
            own = noun.text
        return Named((), entity.term, noun, self.name(entity), word_class.kind is Kind.PERSON, own_noun=own)

    def sense(self, entity: Entity) -> Sense:
        sense = self._vocabulary.predicate(entity).sense(None, NAMELESS)
        if sense.label and not self._own_label(entity):
            return self._unlabelled.setdefault(sense, replace(sense, label=""))
        return sense

    def _own_label(self, entity: Entity) -> str:
        """An ontology's Location or Car is English, unless its label says that it is French."""
        analyser = self._vocabulary.analyser
        label = analyser.own_label(entity)
        return label if entity.label_language or not all(map(analyser.is_word, label.lower().split())) else ""

    def field(self, name: str, language: str) -> Sense:
        entity = Entity(name, name, label_language=primary_language(language))
        if self._own_label(entity):
            return self.sense(entity)
        # A form's label starts with a capital, whatever its first word is.
        first, *rest = name.split()
        words = [*self._vocabulary.analyser.words_of(first), *rest] if first.istitle() else [first, *rest]
        words = [each.lower() if each.istitle() and name.istitle() else each for each in words]
        return self.sense(self._vocabulary.predicate_named(" ".join(words)).entity)

    def value(self, value: Value) -> Datum:
        if type(value) is Literal and value.datatype in (None, XSD + "string"):
            # The string "1" is not the number 1, and a constraint tells them apart.
            language = value.language or ""
            return Text(
                printable(value.term), printable(value.term), "" if self.is_native(language or "und") else language
            )
        if type(value) is Entity and value.blank and not value.label:
            return self._vocabulary.noun_of(value.types) or NAMELESS
        if type(value) is Literal or type(value) is Entity:
            datum = self._vocabulary.read(value)
            return replace(datum, literal=True) if type(datum) is Name and type(value) is Literal else datum
        return Text(printable(value.term), printable(value.term))
