"""A sentence plan in words: each clause with its subject, coordinated or relative, and the punctuation."""

import re
from collections.abc import Callable, Sequence
from itertools import dropwhile
from typing import Protocol, cast

from msgspec.structs import replace

from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, trace, untraced
from graphprose.lang.common.clauses import Clauses
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.mentions import Mentions
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import COMMA, SPACE, Agreement, Determiner, Link, Phrase, Predicate
from graphprose.lang.common.senses import Frames
from graphprose.lang.common.tenses import in_agreement
from graphprose.lang.common.values import Values
from graphprose.lang.en.sentences import capitalised
from graphprose.logic.expressions import ClassExpression
from graphprose.logic.outline import Item
from graphprose.meaning.messages import Message, Referent
from graphprose.planning.plans import Clause, Mention, Object, Reference, SentencePlan, Shape
from graphprose.planning.syntax import LogicSyntax

_CLOSED = re.compile(f"[.!?]{CLOSE}*(?:\u00a0?[“”»])?{CLOSE}*$")
_NEEDLESS_COMMA = re.compile(f"{COMMA}(?={CLOSE}*(?:[,;:.)“”»\u00a0{COMMA}]|$))")
_ELIDED_OPENING = re.compile(f"^[{OPEN}0-9,{BEGIN}]*[a-z](?=')")
_OWNING = {Determiner.PRONOUN: Determiner.POSSESSIVE, Determiner.WHO: Determiner.WHOSE}
_LEAD_IN = 20
_DYING = ("deathDate", "deathPlace")


class Logic(LogicSyntax, Protocol):
    """The words for axioms, rules and shapes."""

    def sentence(self, plan: SentencePlan) -> str: ...

    def outline(self, plan: SentencePlan) -> Item | None: ...

    def class_phrase(self, value: ClassExpression) -> Phrase: ...


def _ends_in_nouns(clauses: Sequence[Clause]) -> bool:
    """After its first run of verbs, only possessives stand for the subject."""
    rest = dropwhile(lambda each: each.frame.shape is Shape.VERB is clauses[0].frame.shape, clauses[1:])
    return all(each.frame.shape is Shape.NOUN for each in rest)


class Sentences:
    def __init__(self, grammar: Grammar, nouns: Nouns, frames: Frames, logic: Callable[[], Logic]) -> None:
        self._grammar, self._lexicon, self._phrases = grammar, grammar.lexicon, grammar.lexicon.phrases
        self._nouns, self._logic = nouns, logic
        self.values = Values(grammar, nouns)
        self.mentions = Mentions(grammar, nouns, frames, self.values, self)
        self._clauses = Clauses(grammar, self.values, self.mentions, self.relative)

    def plain(self, words: str) -> str:
        """Polished, and with real spaces and commas."""
        words = self._grammar.polished(words).replace(SPACE, " ")
        return _NEEDLESS_COMMA.sub("", words).replace(COMMA, ",") if COMMA in words else words

    def finished(self, words: str) -> str:
        words = capitalised(_ELIDED_OPENING.sub(lambda opening: opening[0].upper(), self.plain(words)))
        return words if _CLOSED.search(words[-12:]) else words + "."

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
        subject = self.mentions.mention(mention)
        unheard_of = mention.how is Reference.NEW and not referent.links
        if not clauses or (unheard_of and clauses[0].frame.shape is not Shape.OBJECT_FIRST):
            subject.after += self.relative(referent, clauses, True) if clauses else ""
            lead, link = self._lexicon.split_link(self._phrases["there_is"] + " ")
            return lead + self.values.governed(link, [subject])
        if mention.lifespan:
            subject.after += self._lifespan(mention.lifespan, self._nouns.agreement(referent))
        if mention.apposition:
            subject.after += self._clauses.apposition(mention.apposition)
        has_gender = self._nouns.has_pronoun(referent)
        again = self.mentions.pronoun(referent, Determiner.PRONOUN) if has_gender else replace(subject, after="")
        if not has_gender and self._grammar.has_plain_possessive and _ends_in_nouns(clauses):
            again = self.mentions.pronoun(referent, Determiner.PRONOUN)
        opening = ""
        if setting := clauses[0].setting:
            opening = self.mentions.qualifiers.words(setting, cast(Frame, clauses[0].frame).since).time
        return self._coordinated(self._said_of(subject, again, clauses, False, opening), True)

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
        return self._grammar.relative(self._coordinated(self._said_of(who, who, clauses, True)), restrictive)

    def _coordinated(self, parts: Sequence[str], are_sentences: bool = False) -> str:
        if len(parts) == 1:
            return parts[0]
        # After a list, a comma shows where the next clause starts.
        crowded = are_sentences and f" {self._lexicon.formats.conjunctions['and']} " in parts[-2]
        return self._lexicon.formats.series(parts, "and", serial=crowded)

    def _said_of(
        self, subject: Phrase, again: Phrase, clauses: Sequence[Clause], subordinate: bool, opening: str = ""
    ) -> list[str]:
        """Neighbouring verb clauses share their subject. `again` stands for it after the first time."""
        runs: list[list[Clause]] = []
        for clause in clauses:
            if runs and clause.frame.shape is Shape.VERB is runs[-1][0].frame.shape:
                runs[-1].append(clause)
            else:
                runs.append([clause])
        return [
            self._run(again if at else subject, run, subordinate, "" if at else opening, len(clauses) == 1)
            for at, run in enumerate(runs)
        ]

    def _predicates(self, run: Sequence[Clause]) -> list[tuple[Frame, Predicate]]:
        """The verb of "died in Oslo" also says that someone is dead."""
        death = next((each for each in run if each.sense.id in _DYING), None)
        implied = [each for each in run if death and each.sense.id == "inFinalState" and not each.messages[0].arguments]
        facts = [at for each in implied for message in each.messages for at in message.facts]
        said = [(each, self._clauses.predicate(each)) for each in run if not any(each is other for other in implied)]
        for clause, words in said:
            if facts and clause is death:
                words.verb = trace(words.verb, facts)
        return [(cast(Frame, clause.frame), words) for clause, words in said]

    def _run(self, topic: Phrase, run: Sequence[Clause], subordinate: bool, opening: str, is_alone: bool) -> str:
        grammar, frame = self._grammar, cast(Frame, run[0].frame)
        if frame.shape is Shape.OBJECT_FIRST:
            return self._object_first(topic, run[0], frame)
        predicates = self._predicates(run)
        if is_alone and not (subordinate or opening) and (opening := grammar.opening(predicates[0][1])):
            predicates[0][1].time = ""
        subject = self._owned(frame, topic) if frame.shape is Shape.NOUN else self.nominative(topic)
        verb_phrases = self._coordinated(grammar.verb_phrases(predicates, subordinate))
        # A language that drops its pronouns leaves the verb to stand for the subject.
        return grammar.clause(subject, verb_phrases if subject else trace(verb_phrases, topic.facts), opening)

    def _owned(self, frame: Frame, owner: Phrase) -> str:
        """ "its capital", "whose capital", "the capital of Peru", "among its children"."""
        assert frame.noun
        phrase = self._nouns.common(frame.noun, determiner=_OWNING.get(owner.determiner, Determiner.DEFINITE))
        if owner.determiner in _OWNING:
            phrase.owner, phrase.facts = Agreement(owner.gender, owner.plural, owner.is_person), owner.facts
        else:
            phrase.after = " " + self.values.governed(Link.of(self._phrases["of"]), [owner])
        return self.values.governed(Link() if frame.exhaustive else Link.of(self._phrases["among"]), [phrase])

    def _agreement_of(self, objects: Sequence[Object]) -> Agreement:
        referents = [each.referent if isinstance(each, Mention) else None for each in objects]
        is_feminine = all(each and self._nouns.agreement(each).gender == "f" for each in referents)
        return Agreement("f" if is_feminine else "m", len(objects) > 1)

    def _object_first(self, topic: Phrase, clause: Clause, frame: Frame) -> str:
        said = self._clauses.predicate(clause, Link.of(self._phrases["of"]) if frame.is_inverted else Link())
        if "*" in frame.words or "|" in frame.words:
            own = self._agreement_of(clause.objects)
            said.verb, said.before, said.after = (
                in_agreement(each, own, self._grammar) for each in (frame.verb, frame.before, frame.after)
            )
        subject, said.objects = said.objects, self.values.governed(frame.link, [topic])
        if frame.is_inverted and frame.noun:
            noun = self._nouns.common(frame.noun, determiner=Determiner.DEFINITE)
            subject = spaced(
                self.values.governed(Link() if frame.exhaustive else Link.of(self._phrases["among"]), [noun]), subject
            )
        return self._grammar.clause(subject, self._grammar.verb_phrase(said, False))
