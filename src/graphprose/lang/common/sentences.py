"""A sentence plan in words: each clause with its subject, coordinated or relative, and the punctuation."""

import re
from collections.abc import Callable, Sequence
from typing import Protocol, cast

from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, trace, untraced
from graphprose.lang.common.clauses import Clauses
from graphprose.lang.common.coordination import Coordination
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.mentions import Mentions
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import COMMA, SPACE, Agreement, Determiner, Link, Phrase
from graphprose.lang.common.senses import Frames
from graphprose.lang.common.subjects import Subjects
from graphprose.lang.common.tenses import in_agreement
from graphprose.lang.common.values import Values
from graphprose.lang.en.sentences import capitalised
from graphprose.logic.expressions import ClassExpression
from graphprose.logic.outline import Item
from graphprose.meaning.messages import Message, Referent
from graphprose.planning.plans import Clause, Mention, Reference, SentencePlan, Shape
from graphprose.planning.syntax import LogicSyntax

_CLOSED = re.compile(f"[.!?]{CLOSE}*(?:\u00a0?[“”»])?{CLOSE}*$")
_NEEDLESS_COMMA = re.compile(f"{COMMA}(?={CLOSE}*(?:[,;:.)“”»\u00a0{COMMA}]| \\(|$))")
_ELIDED_OPENING = re.compile(f"^[{OPEN}0-9,{BEGIN}]*[a-z](?=')")
_LEAD_IN = 20
_NEW, _ONLY_VERBS = Reference.NEW, frozenset([Shape.VERB])


class Logic(LogicSyntax, Protocol):
    """The words for axioms, rules and shapes."""

    def sentence(self, plan: SentencePlan) -> str: ...

    def outline(self, plan: SentencePlan) -> Item | None: ...

    def class_phrase(self, value: ClassExpression) -> Phrase: ...


class Sentences:
    def __init__(self, grammar: Grammar, nouns: Nouns, frames: Frames, logic: Callable[[], Logic]) -> None:
        self._grammar, self._lexicon, self._phrases = grammar, grammar.lexicon, grammar.lexicon.phrases
        self._nouns, self._logic, self._quote = nouns, logic, grammar.lexicon.formats.quotation[0]
        self.values = Values(grammar, nouns)
        self.mentions = Mentions(grammar, nouns, frames, self.values, self)
        self._clauses = Clauses(grammar, self.values, self.mentions, self.relative)
        self._subjects = Subjects(grammar, nouns, self.mentions)
        self._coordination = Coordination(grammar, nouns, self.values, self._clauses)

    def plain(self, words: str) -> str:
        """Polished, and with real spaces and commas."""
        words = self._grammar.polished(words).replace(SPACE, " ")
        return _NEEDLESS_COMMA.sub("", words).replace(COMMA, ",") if COMMA in words else words

    def finished(self, words: str) -> str:
        words = self.plain(words)
        first, _, rest = words.partition(" ")
        if first.isalpha() and first.islower() and first.isascii() and rest[:1] != "v" and not rest[:1].isdigit():
            words = words[0].upper() + words[1:] if first[1:] else capitalised(words)
        elif not first.partition(BEGIN)[2][:1].isupper() or first[0] != OPEN:
            words = capitalised(_ELIDED_OPENING.sub(lambda first: first[0].upper(), words) if "'" in words else words)
        return words if words.rstrip(CLOSE)[-1:] in ".!?“”»" and _CLOSED.search(words[-12:]) else words + "."

    def nominative(self, phrase: Phrase) -> str:
        return self._grammar.governed(Link(), [phrase])[0]

    def as_one(self, plans: Sequence[SentencePlan]) -> str:
        return self._phrases["between_sentences"].join(map(self.sentence, plans))

    def class_phrase(self, value: ClassExpression) -> Phrase:
        return self._logic().class_phrase(value)

    def sentence(self, plan: SentencePlan) -> str:
        """Without its capital and its full stop."""
        mention, referent, clauses = plan.subject, plan.subject.referent, plan.clauses
        assert referent
        if plan.axioms:
            return self._logic().sentence(plan)
        if clauses and not cast(Frame, clauses[0].frame).verb:
            return self._verbless(mention, clauses[0])
        subject, before = self._subjects.first(plan, referent)
        unheard_of = mention.how is _NEW and not referent.links
        if not clauses or (unheard_of and clauses[0].frame.shape is not Shape.OBJECT_FIRST):
            subject.after += self.relative(referent, clauses, True) if clauses else ""
            lead, link = self._lexicon.split_link(self._phrases["there_is"] + " ")
            return lead + self.values.governed(link, [subject])
        is_titled = subject.text.startswith(self._quote) and clauses[1:] and clauses[1].frame.shape is Shape.VERB
        if is_titled and clauses[0].sense.classifies and not mention.apposition:
            classed = self._subjects.classified(subject, referent, clauses[0])
            subject, clauses = (classed, clauses[1:]) if classed else (subject, clauses)
        if mention.lifespan:
            subject.after += self._lifespan(mention.lifespan, self._nouns.agreement(referent))
        if mention.apposition:
            subject.after += self._clauses.apposition(mention.apposition)
        is_one_run = len(clauses) == 1 or {each.frame.shape for each in clauses} == _ONLY_VERBS
        again = subject if is_one_run else self._subjects.again(plan, referent, subject)
        opening = ""
        if setting := clauses[0].setting:
            opening = self.mentions.qualifiers.words(setting, cast(Frame, clauses[0].frame).since).time
        return self._coordination.main(subject, again, clauses, opening, before)

    def _verbless(self, subject: Mention, clause: Clause) -> str:
        """A sentence from the data has to be told whom it is about, if it opens a passage and does not say."""
        if not clause.frame.is_sentence:
            said = self._clauses.predicate(clause)
            return said.objects + said.closing
        sentence = trace(clause.messages[0].value.text.replace(" ", SPACE), clause.messages[0].facts)
        if subject.how is Reference.PRONOUN:
            return trace(sentence, subject.incoming)
        phrase = self.mentions.mention(subject)
        if untraced(phrase.text).lower() in untraced(sentence)[: len(phrase.text) + _LEAD_IN].lower():
            return trace(sentence, subject.facts + subject.incoming)
        return f"{self._phrases['named_value'].format(self.nominative(phrase))} {sentence}"

    def _lifespan(self, dates: Sequence[Message], subject: Agreement) -> str:
        if len(dates) == 1 and subject.gender and (born := self._phrases.get("born_with_gender")):
            date = self.values.dated(dates[0].value, "at", dates[0].facts)
            return " " + in_agreement(born, subject, self._grammar).format(date)
        words = [self.values.dated(each.value, "bare", each.facts) for each in dates]
        return " " + self._phrases["lifespan" if len(words) > 1 else "born"].format(*words)

    def relative(self, referent: Referent, clauses: Sequence[Clause], restrictive: bool) -> str:
        who = self.mentions.pronoun(referent, Determiner.WHO)
        words = self._coordination.subordinate(who, clauses)
        if len(clauses) == 1 and referent.name and referent.name.extent == 1:
            words = self._grammar.of_a_country(words)
        return self._grammar.relative(words, restrictive)
