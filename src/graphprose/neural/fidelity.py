"""A model's text against the grammar's draft, for what checking names and relations cannot see."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from graphprose.facts import Absent, Coordinates, Entity, Fact, Paragraph, Quantity, Quoted, Role, Said, Span, Unknown
from graphprose.lang import language
from graphprose.lang.protocols import Verb, When, sentence_at
from graphprose.neural.linearise import predicate_words, value_words

_BOUNDARIES, _FIDELITY, _TENSES = language().boundaries, language().fidelity, language().tenses
_PRONOUNS, _COUNTING = _FIDELITY.listed("pronouns", "referring"), _FIDELITY.listed("words", "counting")
_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”')
_ADDRESS = re.compile(r"""\w[^\s"(]*(?:://|@)\S*[^\s.,;")]""")
_ENDED = re.compile(r"""[.!?]["”’)]*$""")
# A table's short cell may lose its marks. A literal, or a longer cell, reads as the text's own claim without them.
_LONGEST_BARE_QUOTATION = 10
_CLASHES = {(When.NOW, When.OVER), (When.OVER, When.NOW), (When.SO_FAR, When.NOW)}
_CLASHES_IN_ONE_VERB = {(When.NOW, When.EVENT), (When.EVENT, When.NOW)}


def words_of(text: str) -> set[str]:
    """In lower case, and without initials, which would pass for units."""
    return {word.lower() for word in _WORD.findall(text) if len(word) > 1 or word.islower()}


def ends_a_sentence(text: str) -> bool:
    return _ENDED.search(text) is not None


def changed_words(text: str, needed: set[str], given: set[str]) -> Iterator[str]:
    """The units, negations and hedges of `needed` that the text lacks, and its telling words that were not `given`."""
    words = words_of(text)
    for group in _FIDELITY.PAIRED:
        if (lost := group & needed) and not group & words:
            yield f"it drops {min(lost)!r}"
    for group, licences in [*((group, group) for group in _FIDELITY.PAIRED), *_FIDELITY.LICENSED.items()]:
        if (added := group & words) and not licences & given:
            yield f"it adds {min(added)!r}"


class Draft:
    """A piece of the grammar's text, as the standard that a rewording is held to."""

    def __init__(self, paragraph: Paragraph) -> None:
        self.paragraph, self.text = paragraph, paragraph.text
        self.facts = [said.fact for said in paragraph.facts]
        self._spans = [said.span for said in paragraph.facts]
        self._sentences = _BOUNDARIES.sentences(self.text, self._spans)
        self._tenses = _TENSES.verbs(self.text, self._spans)
        self._words = words_of(self.text)
        predicates = words_of(" ".join(predicate_words(fact.predicate) for fact in self.facts))
        ends = " ".join(value_words(end) for fact in self.facts for end in (fact.subject, fact.object))
        self._given = self._words | predicates | words_of(ends)

    @property
    def is_fixed(self) -> bool:
        """Whether no word of it may change, so that a model need not be asked."""
        fixed = {sentence_at(said.span[0], self._sentences) for said in self.paragraph.facts if _is_delicate(said.fact)}
        return not self.facts or len(fixed) == len(self._sentences)

    def kept_span(self, said: Said, text: str) -> Span | None:
        """Where `text` has this fact's object, if it repeats the draft's whole sentence in the same sense."""
        start, end = sentence_at(said.span[0], self._sentences)
        # A pronoun means what the sentences before it make it mean.
        start = 0 if _PRONOUNS & words_of(self.text[start:end]) else start
        openings = (
            opening for opening, _ in _BOUNDARIES.sentences(text) if text.startswith(self.text[start:end], opening)
        )
        found = next(openings, None)
        return None if found is None else (said.span[0] - start + found, said.span[1] - start + found)

    def faults(self, text: str, spans: Sequence[Span]) -> Iterator[str]:
        """Each way in which `text` is less true than the draft. `spans` are those of its facts' objects."""
        if not ends_a_sentence(text):
            yield "it does not end a sentence"
        yield from changed_words(text, self._words, self._given)
        yield from (f"it makes one thing of the {noun}" for noun in _FIDELITY.made_unique(self.text, text))
        yield from self._repeats(text)
        yield from self._changed_quotations(text)
        yield from (f"it does not spell {name!r} as given" for name in self._spelt_out() if not _spells(name, text))
        tenses = _TENSES.verbs(text, spans)
        for said, span in zip(self.paragraph.facts, spans, strict=True):
            name = self.text[slice(*said.span)]
            if self.kept_span(said, text):
                continue
            if _is_delicate(said.fact) or (said.fact.qualifiers and not self._keeps_qualifiers(said, text)):
                yield f"it rewords what qualifies {name!r}"
            elif not (said.passed and _TENSES.is_date(name)) and _clash(self._tenses.of(said.span), tenses.of(span)):
                yield f"it changes the tense of {name!r}"
            elif self._counts_with(said, text[span[1] :]):
                yield f"it makes a count of {name!r}"

    def _counts_with(self, said: Said, following: str) -> bool:
        """As when "its version is 3" becomes "it has 3 versions"."""
        noun, predicate = _FIDELITY.counted_noun(following), words_of(predicate_words(said.fact.predicate))
        is_number = self.text[slice(*said.span)][-1:].isdigit()
        already = noun and self.text.startswith(noun[0], said.span[1])
        return bool(is_number and noun and not already and noun[1] in predicate and not predicate & _COUNTING)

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

    def _spelt_out(self) -> list[str]:
        """Labels and addresses. A name that was guessed from a term, such as `Hip_hop`, may vary as people vary it."""
        ends = (end for fact in self.facts for end in (fact.subject, fact.object))
        labels = (end.label for end in ends if isinstance(end, Entity) and end.label)
        return [name for name in (*labels, *_ADDRESS.findall(self.text)) if _spells(name, self.text)]

    def _changed_quotations(self, text: str) -> Iterator[str]:
        for found in _QUOTATION.finditer(self.text):
            bare = len(found[0].split()) <= _LONGEST_BARE_QUOTATION and found[0][1:-1].casefold() in text.casefold()
            values = [said.fact.object for said in self.paragraph.facts if found.start() <= said.span[0] < found.end()]
            if values and not (bare and isinstance(values[0], Entity)) and found[0] not in text:
                yield f"it changes the quotation {found[0][:40]}"

    def _keeps_qualifiers(self, said: Said, text: str) -> bool:
        """Whether the object is still followed by the draft's own words for its dates and details."""
        later = (start for start, _ in self._spans if start >= said.span[1])
        end = min(sentence_at(said.span[0], self._sentences)[1], *later, len(self.text))
        qualified = _FIDELITY.qualifiers_end(self.text, said.span[1], end)
        return qualified is not None and self.text[said.span[0] : qualified] in text


def _clash(draft: Verb | None, text: Verb | None) -> bool:
    """Whether two wordings of a fact disagree on when it holds."""
    if draft is None or text is None:
        return False
    pair = draft.when, text.when
    return pair in _CLASHES or (pair in _CLASHES_IN_ONE_VERB and draft.base == text.base not in _TENSES.TIMELESS)


def _spells(name: str, text: str) -> bool:
    return bool(_count(name, text) or _count(name[0].upper() + name[1:], text))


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
