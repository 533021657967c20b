"""Examples for the deep checker: true facts with their texts, and the same made false in one way each."""

import math
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from graphprose.facts import Span
from graphprose.lang import language
from graphprose.neural.linearise import predicate_words, value_words
from graphprose.readers.entry import Entry

_FIDELITY = language().fidelity
_TWO_WAY, _SYMMETRIC = _FIDELITY.pattern("negatives", "two_way"), _FIDELITY.pattern("negatives", "symmetric")
_NOT_A_NOUN = _FIDELITY.pattern("negatives", "not_a_noun")
_NOUN_FRAMES, _DENIALS = _FIDELITY.templates("negatives", "noun_frames"), _FIDELITY.templates("negatives", "denials")
_WORD = re.compile(r"[a-z]+")
_FULL_STOP = re.compile(r"(?<=[a-z0-9)]{2}\.) (?=[A-Z])")
_SYNONYMOUS = 0.2


class Hypothesis(NamedTuple):
    subject: str
    predicate: str
    object: str

    def __str__(self) -> str:
        return " | ".join(self)

    @property
    def one_way(self) -> bool:
        return not _TWO_WAY.search(self.predicate)


class Judged(NamedTuple):
    claim: Hypothesis
    text: str
    stated: bool
    kind: str


def claims_of(entry: Entry) -> list[Hypothesis]:
    facts = entry.description().facts
    return [Hypothesis(value_words(f.subject), predicate_words(f.predicate), value_words(f.object)) for f in facts]


def mentions(name: str, text: str) -> list[Span]:
    """Where the text spells the name out, with or without its last bracket."""
    lowered = text.lower()
    for form in (name.lower(), name.lower().partition(" (")[0], name.removesuffix(".0")):
        spans, start = [], lowered.find(form) if form and len(lowered) == len(text) else -1
        while start >= 0:
            end = start + len(form)
            if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
                spans.append((start, end))
            start = lowered.find(form, end)
        if spans:
            return spans
    return []


def _rewritten(text: str, changes: list[tuple[Span, str]]) -> str | None:
    """The text with each span replaced, or None if two of them overlap."""
    limit = len(text)
    for (start, end), words in sorted(changes, reverse=True):
        if end > limit:
            return None
        text, limit = text[:start] + words + text[end:], start
    return text


def swapped(first: str, second: str, text: str) -> str | None:
    """The text with two names in each other's places."""
    one, other = mentions(first, text), mentions(second, text)
    if not one or not other:
        return None
    changes = [(span, text[slice(*other[0])]) for span in one] + [(span, text[slice(*one[0])]) for span in other]
    return _rewritten(text, changes)


def negated(claim: Hypothesis, claims: Sequence[Hypothesis], text: str, chance: random.Random) -> str | None:
    """The text with the verb that leads to the claim's object denied."""
    found = mentions(claim.object, text)
    if len(found) != 1:
        return None
    names = [span for other in claims for name in (other.subject, other.object) for span in mentions(name, text)]
    start, end = (0, len(text)) if len(claims) == 1 else (_clause_start(found[0][0], names, text), found[0][0])
    verbs = [verb for verb in _FIDELITY.denials(text, start, end) if not any(a <= verb[0][0] < b for a, b in names)]
    if not verbs:
        return None
    span, denials = verbs[0] if len(claims) == 1 else verbs[-1]
    if len(claims) == 1 and chance.random() < 0.06:
        return chance.choice(_DENIALS).format(text)
    return _rewritten(text, [(span, chance.choice(denials) if len(denials) > 1 else denials[0])])


def _clause_start(position: int, names: list[Span], text: str) -> int:
    return max([text.rfind(". ", 0, position) + 1, *(end for _, end in names if end <= position)])


class Forger:
    """Makes false examples that differ from true ones as a faulty text would."""

    def __init__(self, entries: Sequence[Entry], seed: int) -> None:
        self._chance = random.Random(seed)
        self._entries = [(claims_of(entry), entry.references) for entry in entries]
        self._about: dict[str, list[Hypothesis]] = defaultdict(list)
        self._using: dict[str, list[Hypothesis]] = defaultdict(list)
        naming: dict[str, set[str]] = defaultdict(set)
        self._claims = list(dict.fromkeys(claim for claims, _ in self._entries for claim in claims))
        for claim in self._claims:
            self._about[claim.subject].append(claim)
            self._using[claim.predicate].append(claim)
            naming[_shape(claim.object)].add(claim.predicate)
        self._rivals = {
            predicate: sorted({rival for claim in claims for rival in naming[_shape(claim.object)]})
            for predicate, claims in self._using.items()
        }
        self._wordings = _wordings(self._entries)
        self._alike = cache(self._are_alike)

    def examples(self) -> Iterator[Judged]:
        """A fresh draw from every text. Those of one fact are drawn from twice, as they hold most predicates."""
        for claims, texts in self._entries:
            for text in texts:
                for _ in range(2 if len(claims) == 1 else 1):
                    yield from self._from_text(*self._disguised(claims, text))
        # Worded from its name alone, a predicate teaches the model to read ones that it has never seen.
        for claim in self._claims:
            if not _NOT_A_NOUN.search(claim.predicate):
                yield from self._from_text(*self._disguised([claim], self._chance.choice(_NOUN_FRAMES).format(*claim)))

    def _from_text(self, claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        chance = self._chance
        claim = chance.choice(claims)
        yield Judged(claim, text, True, "true")
        ways = [self._swap, self._negate, self._misrelate, self._misplace, self._omit, self._reverse]
        for way in dict.fromkeys(chance.choices(ways, (7, 1.5, 2.5, 4, 1.5, 1.2), k=6)):
            if made := list(way(claim, claims, text)):
                yield from made
                return

    def _disguised(self, claims: list[Hypothesis], text: str) -> tuple[list[Hypothesis], str]:
        """Other names in the same places, so that knowing the world is no help."""
        chance = self._chance
        for _ in range(chance.choice((0, 0, 1, 2))):
            claim = chance.choice(claims)
            side = chance.choice((0, 2))
            old, new = claim[side], chance.choice(chance.choice((self._claims, self._using[claim.predicate])))[side]
            if len(claims) == 1 and chance.random() < 0.2 and (exchanged := swapped(claim.subject, claim.object, text)):
                renamed, text = {claim.subject: claim.object, claim.object: claim.subject}, exchanged
            elif (spans := mentions(old, text)) and self._can_rename(old, new, claims):
                renamed, text = {old: new}, _rewritten(text, [(span, new) for span in spans]) or text
            else:
                continue
            claims = [Hypothesis(renamed.get(s, s), p, renamed.get(o, o)) for s, p, o in claims]
        return claims, text

    @staticmethod
    def _can_rename(old: str, new: str, claims: list[Hypothesis]) -> bool:
        """A name that recurs may also be there as a demonym or an abbreviation, which renaming would miss."""
        names, stem = (
            [name for claim in claims for name in (claim.subject, claim.object)],
            old.partition(" (")[0].lower(),
        )
        recurs = any(claim.object == old for claim in claims) and names.count(old) > 1
        inside = any(stem in name.lower() for name in names if name != old)
        return old[:1].isalpha() and new[:1].isalpha() and new not in names and not recurs and not inside

    def _swap(self, claim: Hypothesis, _claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        if changed := swapped(claim.subject, claim.object, text):
            if claim.one_way:
                yield Judged(claim, changed, False, "swapped")
            elif _SYMMETRIC.search(claim.predicate):
                yield Judged(claim, changed, True, "true")

    def _reverse(self, claim: Hypothesis, claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        reverse = Hypothesis(claim.object, claim.predicate, claim.subject)
        if claim.one_way and reverse not in claims:
            yield Judged(reverse, text, False, "reversed")

    def _negate(self, claim: Hypothesis, claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        if changed := negated(claim, claims, text, self._chance):
            yield Judged(claim, changed, False, "negated")
            # A denial in one sentence leaves the others true.
            kept = [sentence for sentence in _FULL_STOP.split(changed) if sentence in text]
            for other in claims:
                if len(mentions(other.object, text)) == 1 and mentions(other.object, " ".join(kept)):
                    yield Judged(other, changed, True, "true")
                    return

    def _misrelate(self, claim: Hypothesis, claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        """The right pair under a predicate that fits the subject or the object, and means something else."""
        rivals, neighbours = self._rivals[claim.predicate], self._about.get(claim.subject, claims)
        pools = [rivals, rivals, [other.predicate for other in claims], [other.predicate for other in neighbours]]
        stated = [other.predicate for other in claims if other.object == claim.object]
        for attempt in range(8):
            predicate = self._chance.choice(self._chance.choice(pools) if attempt < 7 else list(self._using))
            if not any(self._alike(predicate, other) for other in stated):
                yield Judged(claim._replace(predicate=predicate), text, False, "wrong relation")
                return

    def _misplace(self, claim: Hypothesis, claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        """Each name is there, in another fact's place."""
        other = self._chance.choice([other for other in claims if other != claim] or claims)
        if self._alike(claim.predicate, other.predicate) or claim.object == other.object:
            return
        if other.subject not in (claim.subject, claim.object) and self._chance.random() < 0.4:
            yield Judged(claim._replace(subject=other.subject), text, False, "wrong subject")
        elif changed := swapped(claim.object, other.object, text):
            yield Judged(claim, changed, False, "wrong object")
            yield Judged(claim._replace(object=other.object), changed, True, "true")

    def _omit(self, claim: Hypothesis, claims: list[Hypothesis], text: str) -> Iterator[Judged]:
        """A fact that the text leaves out."""
        chance, sentences = self._chance, _FULL_STOP.split(text)
        rest = [sentence for sentence in sentences if not mentions(claim.object, sentence)]
        if 0 < len(rest) < len(sentences) and chance.random() < 0.5:
            yield Judged(claim, " ".join(rest), False, "left out")
            return
        absent = chance.choice(self._about.get(claim.subject) or self._claims)._replace(subject=claim.subject)
        if chance.random() < 0.3:
            absent = claim._replace(object=chance.choice(self._using[claim.predicate]).object)
        if not any(word in text for word in re.findall(r"\w{3,}", absent.object)) and absent not in claims:
            yield Judged(absent, text, False, "left out")

    def _are_alike(self, first: str, second: str) -> bool:
        """Whether people word the two predicates alike, so that a text for one may well state the other."""
        one, other = self._wordings[first], self._wordings[second]
        return first == second or sum(weight * other.get(word, 0) for word, weight in one.items()) > _SYNONYMOUS


def _shape(name: str) -> str:
    return re.sub(r"\d", "0", name)


def _wordings(entries: Sequence[tuple[list[Hypothesis], Sequence[str]]]) -> dict[str, dict[str, float]]:
    """For each predicate, a unit vector of the stems in its name and in the texts that state it alone."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for claims, texts in entries:
        for claim in claims:
            counts[claim.predicate].update(
                word[:5] for word in _WORD.findall(claim.predicate) if not counts[claim.predicate]
            )
        if len(claims) == 1:
            names = set(_WORD.findall(f"{claims[0].subject} {claims[0].object}".lower()))
            used = (word for text in texts for word in _WORD.findall(text.lower()) if word not in names)
            counts[claims[0].predicate].update(word[:5] for word in used)
    spread = Counter(word for words in counts.values() for word in words)
    vectors = {}
    for predicate, words in counts.items():
        weights = {word: math.sqrt(n) * math.log((len(counts) + 1) / spread[word]) ** 2 for word, n in words.items()}
        length = math.hypot(*weights.values()) or 1
        vectors[predicate] = {word: weight / length for word, weight in weights.items()}
    return vectors
