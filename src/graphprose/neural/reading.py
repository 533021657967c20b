"""A text beside the grammar's prose for its facts: what an entailment model has to be asked of the two.

Whatever the rules of `check` have proved is not asked again.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from graphprose.checking import Finding, Verdict
from graphprose.checking.mentions import without_markup
from graphprose.facts import Fact, Span
from graphprose.grammar.drafts import Drafter
from graphprose.lang import language
from graphprose.lang.protocols import Claim, Verbs
from graphprose.neural.entailment import Question
from graphprose.neural.fidelity import is_reversed, roots_of, touches, words_of
from graphprose.neural.linearise import predicate_words, value_words
from graphprose.neural.standins import StandIns, made_up_names
from graphprose.neural.units import strange_units

_CLAIMS, _FIDELITY, _TENSES = language().claims, language().fidelity, language().tenses
_HEDGE, _MAGNITUDE = _FIDELITY.pattern("claims", "hedge"), _FIDELITY.pattern("claims", "magnitude")
_MUTUAL, _MAYBE_MUTUAL = (
    {root for word in _FIDELITY.listed("claims", name) for root in (word, *roots_of(word))}
    for name in ("mutual", "maybe_mutual")
)
# A premise with much else in it is slow to read, and misleads the model.
_MOST_FACTS = 8
_FEW_FACTS = 3
_MOST_SENTENCES = 3
_SHORT_TEXT = 200
_PLAIN_NAME = 2
_LONGEST_APPOSITION = 60


class Reading:
    """`optional` facts may be stated too. If `is_strict`, a pronoun always means the subject before it."""

    def __init__(
        self, verdict: Verdict, drafter: Drafter, optional: Sequence[Fact] = (), is_strict: bool = False
    ) -> None:
        self.verdict, self.drafter, self._is_strict = verdict, drafter, is_strict
        self._findings = [*verdict.findings, *map(Finding, optional)]

    @cached_property
    def names(self) -> list[Span]:
        """The places of the values, and of the subjects where they are spelt out."""
        text, findings = self.verdict.text, self.verdict.findings
        subjects = filter(None, {self._subject(each.fact) for each in findings})
        spelt = (found.span() for name in subjects for found in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text))
        return sorted({*(each.span for each in findings if each.span), *spelt})

    @cached_property
    def claims(self) -> list[Claim]:
        classes = [self._parts(each.fact)[::2] for each in self._findings if self.drafter.classifies(each.fact)]
        return list(_CLAIMS.claims(without_markup(self.verdict.text), self.names, classes))

    @cached_property
    def claim_questions(self) -> dict[Claim, Question]:
        """Does the prose entail this clause of the text? One that has a sure fault need not be asked about."""
        verdict = self.verdict
        unproved = [each.span for each in verdict.findings if each.span and not each.proved]
        doubts, faults = [*unproved, *(each.span for each in verdict.unplaced)], [w.span for w in verdict.unsupported]
        clauses = [claim.span for claim in self.claims]
        joints = [span for span in doubts if not touches(span, clauses)]
        doubts += [claim.span for claim in self.claims if touches(claim.sentence, joints)]
        return {
            claim: self._simplified(self._prose_for(claim), self._words_of(claim))
            for claim in self.claims
            if touches(claim.span, doubts) and not touches(claim.span, faults)
        }

    def unseen_additions(self, question: Question) -> list[str]:
        """What the model would overlook in a claim: a hedge, which only weakens it, and a strange unit."""
        prose, claim = question
        hedges = set(_HEDGE.findall(claim)) - set(_HEDGE.findall(prose)) - self._own_words
        return [*sorted(hedges), *strange_units(prose, claim)]

    def new_words(self, question: Question) -> set[str]:
        """The roots in a claim that neither its prose nor any fact has."""
        prose, claim = map(roots_of, question)
        return claim.difference(prose, *(roots for parts in self._roots for roots in parts))

    @cached_property
    def _own_words(self) -> set[str]:
        return words_of(" ".join(part for each in self._findings for part in self._parts(each.fact)))

    def misstated(self, finding: Finding) -> str | None:
        """What the verb for a fact's value surely gets wrong. An entailment model overlooks both voice and tense."""
        text, span, telling = self.verdict.text, finding.span, self.drafter.telling(finding.fact)
        if not (span and telling):
            return None
        if is_reversed(telling, text, span):
            return "direction"
        (subject, predicate, _), verb = self._parts(finding.fact), self._verbs.of(span)
        others = " ".join(f"{words} {value * value.islower()}" for own, words, value in self._triples if own == subject)
        grounds = self.drafter.grounds(finding.fact, predicate, others)
        claim = next((each for each in self.claims if touches(each.span, [span])), None)
        # A verb in another clause is that of another fact.
        if not (verb and claim and claim.span[0] <= verb.start < claim.span[1]) or self.is_in_apposition(finding):
            return None
        return "tense" if _TENSES.contradicts(telling.frame, verb, text[slice(*claim.sentence)], grounds) else None

    @cached_property
    def _verbs(self) -> Verbs:
        return _TENSES.verbs(self.verdict.text, self.names)

    def has_plain_value(self, finding: Finding) -> bool:
        """Whether it is a flag or a few common words, which a text may say in other words."""
        value = self._parts(finding.fact)[2]
        return value.islower() and value.replace(" ", "").isalpha()

    def fact_question(self, finding: Finding) -> Question | None:
        """Does the text entail this fact? None for one that the grammar cannot say alone."""
        passage, statement = self._passage_for(finding), self._statement(finding.fact)
        statement = self._as_turned_in(passage, finding.fact) or statement
        return self._simplified(passage, statement) if statement else None

    def turned_question(self, finding: Finding) -> Question | None:
        """Does the text entail the fact with its two names exchanged? None where that may be as true."""
        turned = self._turned(finding.fact)
        may_be_mutual = self.is_mutual(finding.fact) or not _MAYBE_MUTUAL.isdisjoint(
            roots_of(turned) | words_of(turned)
        )
        if not turned or may_be_mutual or self._parts(finding.fact)[::-1] in self._triples:
            return None
        return self._simplified(self._passage_for(finding), turned)

    def is_mutual(self, fact: Fact) -> bool:
        return not _MUTUAL.isdisjoint(roots_of(self._parts(fact)[1]))

    def _as_turned_in(self, words: str, fact: Fact) -> str:
        """A mutual fact's statement the other way round, if the words have it so."""
        subject, _, value = self._parts(fact)
        return self._turned(fact) if self.is_mutual(fact) and -1 < words.find(value) < words.find(subject) else ""

    def _statement(self, fact: Fact) -> str:
        """The model makes nothing of a predicate that the grammar only quotes, and more of the bare triple."""
        telling = self.drafter.telling(fact)
        is_quoted = telling and telling.guessed.startswith('"') and not self._is_strict
        is_between_names = self._parts(fact)[2][:1].isupper()
        return " ".join(self._parts(fact)) + "." if is_quoted and is_between_names else self.drafter.statement(fact)

    def _turned(self, fact: Fact) -> str:
        """Its statement with subject and value exchanged. Empty unless both are names."""
        (subject, _, value), statement = self._parts(fact), self._statement(fact)
        are_named = value[:1].isupper() and statement.count(subject) == statement.count(value) == 1
        return StandIns({subject: value, value: subject}).hide(statement) if are_named else ""

    def is_in_apposition(self, finding: Finding) -> bool:
        """Whether only a comma and its predicate's words part its subject from its value: "Bo, a pupil of Al"."""
        subject, predicate, _ = self._parts(finding.fact)
        _, comma, between = self.verdict.text[: finding.span[0] if finding.span else 0].rpartition(f"{subject}, ")
        return (
            bool(comma)
            and len(between) < _LONGEST_APPOSITION
            and words_of(predicate) <= words_of(between)
            and roots_of(between) == roots_of(predicate)
        )

    @cached_property
    def _triples(self) -> set[tuple[str, str, str]]:
        return {self._parts(each.fact) for each in self._findings}

    def _simplified(self, premise: str, hypothesis: str) -> Question:
        """The model takes a long title for part of the sentence, so a subject that both have gets a made-up name."""
        shared = [name for name in self._long_subjects if name in premise and name in hypothesis]
        names = StandIns(dict(zip(shared, made_up_names(f"{premise} {hypothesis}"), strict=False)))
        premise, hypothesis = (_FIDELITY.with_plain_sums(self._figures.hide(each)) for each in (premise, hypothesis))
        return names.hide(premise), names.hide(hypothesis)

    @cached_property
    def _figures(self) -> StandIns:
        """The model cannot tell that 2 billion is 2000000000, and the rules have found that it is."""
        text, findings = self.verdict.text, self.verdict.findings
        spelt = ((text[slice(*each.span)], self._parts(each.fact)[2]) for each in findings if each.span)
        given = ((words, value.partition(" ")[0]) for words, value in spelt if not _MAGNITUDE.search(value))
        return StandIns({words: digits for words, digits in given if digits.isdigit() and _MAGNITUDE.search(words)})

    @cached_property
    def _long_subjects(self) -> list[str]:
        subjects = dict.fromkeys(self._subject(each.fact) for each in self._findings)
        return [name for name in subjects if len(name.split()) > _PLAIN_NAME]

    def _words_of(self, claim: Claim) -> str:
        """A pronoun may mean something else that was just named, if the clause has a value of that thing."""
        own = (each.fact for each in self.verdict.findings if each.span and touches(claim.span, [each.span]))
        is_clear = self._is_strict or all(self._is_named(fact, claim.resolved) for fact in own)
        return claim.resolved if is_clear else claim.words

    def _prose_for(self, claim: Claim) -> str:
        roots = roots_of(claim.resolved)

        def relevance(at: int) -> float:
            span = self._findings[at].span
            subject, predicate, value = (len(each & roots) / (len(each) or 1) for each in self._roots[at])
            own = 2 * bool(span and touches(claim.span, [span])) + 2 * value + predicate
            return own + subject if own or self.drafter.classifies(self._findings[at].fact) else 0

        scores = dict(enumerate(map(relevance, range(len(self._findings)))))
        ranked = sorted(scores, key=lambda at: -scores[at])[:_MOST_FACTS]
        related = [at for at in ranked if scores[at]]
        chosen = related if related and len(scores) > _FEW_FACTS else ranked
        facts = [self._findings[at].fact for at in sorted(chosen)]
        prose, unsaid = self.drafter.excerpt(facts)
        bare = (_FIDELITY.bare_statement(*self._parts(fact)) for fact in unsaid)
        turned = (self._as_turned_in(claim.resolved, fact) for fact in facts if not self._is_strict)
        return " ".join(filter(None, [prose, *bare, *turned]))

    def _passage_for(self, finding: Finding) -> str:
        """The sentences that have the value, with one that names the subject."""
        text = self.verdict.text
        sentences = list(dict.fromkeys(claim.sentence for claim in self.claims))
        if finding.span:
            words = text[slice(*finding.span)]
            own = [each for each in sentences if touches(each, [finding.span])]
            own += [each for each in sentences if each not in own and words in text[slice(*each)]]
        elif len(text) <= _SHORT_TEXT:
            return text
        else:
            roots = roots_of(" ".join(self._parts(finding.fact)[1:]))
            own = sorted(sentences, key=lambda each: -len(roots & roots_of(text[slice(*each)])))
        chosen = own[:_MOST_SENTENCES]
        passage = " ".join(text[slice(*each)] for each in sorted(chosen))
        if not chosen or self._is_named(finding.fact, passage):
            return passage
        resolved = " ".join(claim.resolved for claim in self.claims if claim.sentence in chosen)
        naming = [each for each in sentences if self._is_named(finding.fact, text[slice(*each)])]
        if not naming:
            return resolved
        nearest = max((each for each in naming if each < chosen[0]), default=naming[0])
        return " ".join(text[slice(*each)] for each in sorted([*chosen, nearest]))

    def _is_named(self, fact: Fact, words: str) -> bool:
        name = re.findall(r"\w+", self._subject(fact))
        return 2 * len(set(name) & set(re.findall(r"\w+", words))) >= len(set(name))

    def _subject(self, fact: Fact) -> str:
        return value_words(fact.subject, self.verdict.names)

    def _parts(self, fact: Fact) -> tuple[str, str, str]:
        names = self.verdict.names
        return (
            self._subject(fact),
            names.get(fact.predicate.term) or predicate_words(fact.predicate),
            value_words(fact.object, names),
        )

    @cached_property
    def _roots(self) -> list[list[set[str]]]:
        return [list(map(roots_of, self._parts(each.fact))) for each in self._findings]
