"""The deep tier: a trained model judges each fact against the text, for its relation and direction."""

import os
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from graphprose.checking.verdict import Finding, Unsupported, Verdict
from graphprose.errors import needs_extra
from graphprose.facts import Absent, Entity, Fact, Quoted, Span, Unknown
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.lang import language
from graphprose.lang.protocols import sentence_at
from graphprose.neural.linearise import claim

_BOUNDARIES = language().boundaries
# The model learnt from texts of up to about this many characters.
_WINDOW = 500


class DeepChecker:
    """Reviews the fast tier's verdicts. `model` is a folder that `train` wrote, or else the shipped checker.

    A fact counts as stated if the model gives it a chance of at least `threshold`. The default is below a half because
    most texts are true, whereas nearly half of those that the model learnt from were not.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        threshold: float = 0.3,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        with needs_extra("neural", "the deep check"):
            from graphprose.neural.judge import Judge
        self.judge = Judge(model, offline=offline, jobs=jobs)
        self._threshold = threshold

    def review(self, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """The verdicts, with the facts that their texts misstate and the sentences that state no fact."""
        readings = [_Reading(verdict, self._threshold) for verdict in verdicts]
        for ask in (_Reading.facts_in_text, _Reading.facts_in_bare_sentences, _Reading.facts_in_doubtful_sentences):
            questions = [(reading, pair) for reading in readings for pair in ask(reading)]
            chances = self.judge.chances([pair for _, pair in questions])
            for (reading, pair), chance in zip(questions, chances, strict=True):
                reading.chances[pair] = chance
        return [reading.verdict() for reading in readings]


class _Reading:
    """One verdict under review: the claims to judge against parts of its text, and the answers so far."""

    def __init__(self, fast: Verdict, threshold: float) -> None:
        self.fast, self.threshold = fast, threshold
        self.sentences = _BOUNDARIES.sentences(fast.text, [finding.span for finding in fast.findings if finding.span])
        self.claims = {finding: self._claim(finding) for finding in fast.findings if can_judge(finding.fact)}
        self.chances: dict[tuple[str, str], float] = {}

    def facts_in_text(self) -> Iterator[tuple[str, str]]:
        return ((claim, window) for finding, claim in self.claims.items() for window in self._windows(finding))

    def facts_in_bare_sentences(self) -> Iterator[tuple[str, str]]:
        """A sentence with no fact's span in it may yet state a fact, whose object the text names twice."""
        return self._facts_in([sentence for sentence in self.sentences if not self._spanned(sentence)])

    def facts_in_doubtful_sentences(self) -> Iterator[tuple[str, str]]:
        """If it does, the sentence that has that fact's span may only name the object."""
        return self._facts_in([sentence for sentence in self.sentences if self._doubtful(sentence)])

    def verdict(self) -> Verdict:
        idle = [
            Unsupported(self._words(sentence), sentence, "statement")
            for sentence in self.sentences
            if self._words(sentence)
            and (not self._spanned(sentence) or self._doubtful(sentence))
            and not any(self._states(sentence, finding) for finding in self.claims)
        ]
        unsupported = sorted([*self.fast.unsupported, *idle], key=lambda words: words.span)
        return replace(self.fast, findings=list(map(self._judged, self.fast.findings)), unsupported=unsupported)

    def _judged(self, finding: Finding) -> Finding:
        if finding not in self.claims:
            return finding
        chance = max(self.chances[self.claims[finding], window] for window in self._windows(finding))
        if finding.problem:
            # The model is no judge of digits or spelling, so it cannot clear a fact that the fast tier missed.
            return replace(finding, support=(finding.support + chance) / 2)
        if chance < self.threshold:
            return replace(finding, problem="the text does not state this relation", support=chance)
        return finding

    def _claim(self, finding: Finding) -> str:
        """A date or number that the fast tier has found is claimed in the text's own spelling."""
        value = finding.fact.object
        named = isinstance(value, Entity) and (value.label or not any(map(str.isdigit, value.term)))
        found = self._words(finding.span) if finding.span and not (named or finding.problem) else None
        return claim(finding.fact, self.fast.names, found)

    def _windows(self, finding: Finding) -> list[str]:
        """The whole text or, in a long one, each sentence with the object's words, after those that lead up to it."""
        text = self.fast.text
        if len(text) <= _WINDOW:
            return [text]
        if finding.span is None:
            return [text[:_WINDOW]]
        own, words = sentence_at(finding.span[0], self.sentences), self._words(finding.span)
        others = [sentence for sentence in self.sentences if sentence != own and words in self._words(sentence)]
        return [self._with_context(sentence) for sentence in [own, *others[:3]]]

    def _with_context(self, sentence: Span) -> str:
        """The opening sentence names what later ones call "it" or "she"."""
        at = self.sentences.index(sentence)
        context = [self.sentences[index] for index in sorted({0, at - 1}) if 0 <= index < at]
        return " ".join([*(self._words(span)[: _WINDOW // 2] for span in context), self._words(sentence)])

    def _facts_in(self, chosen: list[Span]) -> Iterator[tuple[str, str]]:
        for sentence in chosen:
            words = self._words(sentence)
            for finding, claim_words in self.claims.items():
                if finding.span is None or self._words(finding.span).casefold() in words.casefold():
                    yield claim_words, words

    def _spanned(self, sentence: Span) -> list[Finding]:
        return [found for found in self.fast.findings if found.span and sentence[0] <= found.span[0] < sentence[1]]

    def _doubtful(self, sentence: Span) -> bool:
        bare = [other for other in self.sentences if not self._spanned(other)]
        own = self._spanned(sentence)
        return bool(own) and all(any(self._states(other, finding) for other in bare) for finding in own)

    def _states(self, sentence: Span, finding: Finding) -> bool:
        return self.chances.get((self.claims.get(finding, ""), self._words(sentence)), 0) >= self.threshold

    def _words(self, span: Span) -> str:
        return self.fast.text[span[0] : span[1]]


def can_judge(fact: Fact) -> bool:
    """A claim needs a name at each end. A label is stated by being used."""
    nameless = any(isinstance(end, Entity) and end.blank and not end.label for end in (fact.subject, fact.object))
    naming = (fact.predicate.iri or fact.predicate.term) in NAME_PROPERTIES
    return not (nameless or naming or isinstance(fact.object, Absent | Unknown | Quoted))
