"""A model's text against the grammar's draft, for what checking names and relations cannot see."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from graphprose.checking.deep_sentences import sentence_at, sentences
from graphprose.facts import Absent, Coordinates, Entity, Fact, Paragraph, Quantity, Quoted, Role, Said, Span, Unknown
from graphprose.neural.english import LICENSED, PAIRED, PRONOUNS
from graphprose.neural.linearise import predicate_words, value_words
from graphprose.neural.tense import Tenses, clash

_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”')
_QUALIFYING = re.compile(r".*(?:\)|\d(?: BC| CE| AD)?)")
_ENDED = re.compile(r"""[.!?]["”’)]*$""")
# A longer quotation reads as the text's own claim once its marks are gone.
_LONGEST_BARE_QUOTATION = 4


def words_of(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


class Draft:
    """A piece of the grammar's text, as the standard that a rewording is held to."""

    def __init__(self, paragraph: Paragraph) -> None:
        self.paragraph, self.text = paragraph, paragraph.text
        self.facts = [said.fact for said in paragraph.facts]
        self._spans = [said.span for said in paragraph.facts]
        self._sentences = sentences(self.text, self._spans)
        self._tenses = Tenses(self.text, self._spans)
        self._words = words_of(self.text)
        given = (f"{predicate_words(f.predicate)} {value_words(f.subject)} {value_words(f.object)}" for f in self.facts)
        self._given = self._words | words_of(" ".join(given))

    @property
    def is_fixed(self) -> bool:
        """Whether no word of it may change, so that a model need not be asked."""
        fixed = {sentence_at(said.span[0], self._sentences) for said in self.paragraph.facts if _is_delicate(said.fact)}
        return not self.facts or len(fixed) == len(self._sentences)

    def kept_span(self, said: Said, text: str) -> Span | None:
        """Where `text` has this fact's object, if it repeats the draft's whole sentence in the same sense."""
        start, end = sentence_at(said.span[0], self._sentences)
        # A pronoun means what the sentences before it make it mean.
        start = 0 if PRONOUNS & words_of(self.text[start:end]) else start
        openings = (opening for opening, _ in sentences(text) if text.startswith(self.text[start:end], opening))
        found = next(openings, None)
        return None if found is None else (said.span[0] - start + found, said.span[1] - start + found)

    def faults(self, text: str, spans: Sequence[Span]) -> Iterator[str]:
        """Each way in which `text` is less true than the draft. `spans` are those of its facts' objects."""
        if not _ENDED.search(text):
            yield "it does not end a sentence"
        yield from self._changed_words(text)
        yield from self._repeats(text)
        yield from self._changed_quotations(text)
        tenses = Tenses(text, spans)
        for said, span in zip(self.paragraph.facts, spans, strict=True):
            name = self.text[slice(*said.span)]
            if self.kept_span(said, text):
                continue
            if _is_delicate(said.fact) or (said.fact.qualifiers and not self._keeps_qualifiers(said, text)):
                yield f"it rewords what qualifies {name!r}"
            elif not self._tenses.is_past_date(said.span) and clash(self._tenses.of(said.span), tenses.of(span)):
                yield f"it changes the tense of {name!r}"

    def _changed_words(self, text: str) -> Iterator[str]:
        words = words_of(text)
        if respelt := sorted(word for word in self._words - words if not word.isascii()):
            yield f"it does not spell {respelt[0]!r} as given"
        for group in PAIRED:
            if (lost := group & self._words) and not group & words:
                yield f"it drops {min(lost)!r}"
        for group, licences in [*((group, group) for group in PAIRED), *LICENSED.items()]:
            if (added := group & words) and not licences & self._given:
                yield f"it adds {min(added)!r}"

    def _repeats(self, text: str) -> Iterator[str]:
        """A value that is said more often than it is given has been attached to something else too."""
        given = Counter(_NUMBER.findall(self.text))
        ends = (value_words(end) for fact in self.facts for end in (fact.subject, fact.object))
        subjects = {number for fact in self.facts for number in _NUMBER.findall(value_words(fact.subject))}
        given |= Counter(number for words in ends for number in _NUMBER.findall(words))
        for number, count in Counter(_NUMBER.findall(text)).items():
            if number not in subjects and 0 < given[number] < count:
                yield f"it repeats {number!r}"
        topics = {fact.subject.term for fact in self.facts}
        for said in self.paragraph.facts:
            name = self.text[slice(*said.span)]
            if said.fact.object.term not in topics and _count(name, text) > self._most_mentions(name):
                yield f"it repeats {name!r}"

    def _most_mentions(self, name: str) -> int:
        """One for each fact that has it in a name, or more if its subject's name has it and so may recur."""
        ends = (value_words(end, self.paragraph.names) for fact in self.facts for end in (fact.subject, fact.object))
        return max(_count(name, self.text), sum(_count(name, words) for words in ends), 1)

    def _changed_quotations(self, text: str) -> Iterator[str]:
        for quotation in _QUOTATION.findall(self.text):
            inner = quotation[1:-1]
            if (quotation if len(inner.split()) > _LONGEST_BARE_QUOTATION else inner) not in text:
                yield f"it changes the quotation {quotation[:40]}"

    def _keeps_qualifiers(self, said: Said, text: str) -> bool:
        """Whether the object is still followed by the draft's own words for its dates and details."""
        later = (start for start, _ in self._spans if start >= said.span[1])
        end = min(sentence_at(said.span[0], self._sentences)[1], *later, len(self.text))
        qualifying = _QUALIFYING.match(self.text, said.span[1], end)
        return qualifying is not None and self.text[said.span[0] : qualifying.end()] in text


def _count(name: str, text: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _is_delicate(fact: Fact) -> bool:
    """Neither tier of `check` can vouch for a rewording of such a fact, so its sentence must stay as it is."""
    value = fact.object
    return (
        isinstance(value, Absent | Unknown | Quoted | Coordinates)
        or (isinstance(value, Quantity) and value.lower != value.upper)
        or any(isinstance(end, Entity) and end.blank and not end.label for end in (fact.subject, value))
        or any(qualifier.role in (Role.HEDGE, Role.CIRCA, Role.DISPUTED) for qualifier in fact.qualifiers)
    )
