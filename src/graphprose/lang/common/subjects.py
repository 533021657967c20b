"""The subject of a sentence, in the words that the sentence before leaves it to need."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import cast

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import trace
from graphprose.facts.values import Name, Noun
from graphprose.lang.common.frames import Frame
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.mentions import Mentions
from graphprose.lang.common.nouns import Nouns
from graphprose.lang.common.phrase import Determiner, Phrase, Word, sealed
from graphprose.meaning.messages import Message, Referent, When
from graphprose.planning.plans import Clause, Mention, Reference, SentencePlan, Shape

_OF_ANYTHING = ("contact", "identifiers", "names", "notes")
"""After "the owner is Acme", "the website" could be Acme's."""
_OF_PEOPLE = ("currency", "homeOfEthnicGroup", "leader", "leaderTitle", "officialLanguage")
_OBJECT_FIRST, _PERSONAL, _CLASS = Shape.OBJECT_FIRST, Determiner.PRONOUN, Reference.CLASS
_NAME, _PRONOUN, _VERB, _NOUN, _TERM = Reference.NAME, Reference.PRONOUN, Shape.VERB, Shape.NOUN, Kind.TERM


class Subjects:
    def __init__(self, grammar: Grammar, nouns: Nouns, mentions: Mentions) -> None:
        self._grammar, self._nouns, self._mentions = grammar, nouns, mentions
        self._stand_ins = grammar.lexicon.tables["stand_ins"]

    def first(self, plan: SentencePlan, referent: Referent) -> tuple[Phrase, Clause | None]:
        """With the clause that ends the sentence before, if that told of nothing else."""
        mention, previous = plan.subject, plan.subject.follows
        if not (previous and previous.clauses and plan.clauses):
            return self._phrase(mention, referent), None
        last, clause = previous.clauses[-1], plan.clauses[0]
        is_pronoun = mention.how is _PRONOUN
        if is_pronoun and previous.clauses[0].frame.shape is _NOUN and self._is_rivalled(previous, clause):
            mention, is_pronoun = replace(mention, how=_NAME), False
        if is_pronoun and self._grammar.implies_owner and self._follows_odd_noun(plan):
            subject = self._phrase(replace(mention, how=_NAME), referent)
        elif is_pronoun and self._grammar.implies_owner and self._is_mistakable(referent, last, clause):
            mention, is_pronoun = replace(mention, how=_CLASS if referent.noun else _NAME), False
            word = self._recalled(plan, mention)
            is_fit = word and self._suits(word, referent)
            subject = self._definite(word, mention) if word and is_fit else self._phrase(mention, referent)
        elif is_pronoun and self._grammar.implies_owner and (word := self._lending(referent, previous)):
            subject = self._definite(word, mention)
        elif is_pronoun and referent.sort not in self._stand_ins:
            subject = self._mentions.pronoun(referent, _PERSONAL, mention.incoming)
        else:
            word = self._recalled(plan, mention)
            subject = self._definite(word, mention) if word else self._phrase(mention, referent)
        if clause.frame.shape is _OBJECT_FIRST:
            subject.repeats = _names_only_people(previous)
        else:
            subject.repeats = clause.frame.shape is _VERB and _opens_alike(plan)
        if last.relative or last.closed:
            return subject, None
        if clause.frame.shape is _NOUN and is_pronoun and self._implies_owner(referent):
            frame = cast(Frame, clause.frame)
            # "At the head" would be that of whatever was named last.
            is_fronted = frame.fronting and frame.fronting.word
            goes_on = last.frame.shape is _NOUN and clause.topic not in _OF_ANYTHING
            subject.is_implied = not _names_another(last) or (not is_fronted and (goes_on or frame.has_own_verb))
        return subject, last

    def again(self, plan: SentencePlan, referent: Referent, subject: Phrase) -> Phrase:
        """For a later clause of the same sentence."""
        is_plain, first = self._grammar.has_plain_possessive, plan.clauses[0]
        if is_plain and first.topic != "family" and _sets_a_rival(plan.subject, first):
            return replace(subject, after="", is_implied=True)
        if not (self._nouns.has_pronoun(referent) or (is_plain and _ends_in_nouns(plan.clauses))):
            return replace(subject, after="")
        again = self._mentions.pronoun(referent, _PERSONAL)
        is_possessive = subject.determiner is _PERSONAL and not subject.is_implied
        again.is_implied = first.frame.shape is _NOUN and not is_possessive and self._implies_owner(referent)
        return again

    def _lending(self, referent: Referent, previous: SentencePlan) -> Word | None:
        """The noun that gives a bare name its gender. Straight after the name alone, "sie" would agree with nothing."""
        if previous.subject.how is not _NAME or not referent.classed_as or referent.kind is _TERM:
            return None
        own = self._nouns.agreement(referent)
        is_said = previous.subject.classifier or any(
            each.rank < 0 or each.sense.classifies for each in previous.clauses
        )
        if is_said or not own.is_borrowed or own.gender == "n":
            return None
        word = self._grammar.noun(self._grammar.head(self._nouns.of_value(referent.classed_as).text))
        return word if word.gender == own.gender and not self._has_another(previous, word) else None

    def _implies_owner(self, referent: Referent) -> bool:
        return self._grammar.implies_owner and not self._nouns.agreement(referent).is_person

    def _is_rivalled(self, previous: SentencePlan, clause: Clause) -> bool:
        """A possessive that shows no gender could go with the last name, and so could a bare noun."""
        is_open = self._grammar.has_plain_possessive or (self._grammar.implies_owner and clause.frame.shape is _NOUN)
        if not is_open:
            return False
        is_person = previous.subject.referent and previous.subject.referent.kind is Kind.PERSON
        is_clear = is_person and not self._grammar.has_plain_possessive
        return not is_clear and _sets_a_rival(previous.subject, previous.clauses[-1])

    def _is_mistakable(self, referent: Referent, last: Clause, clause: Clause) -> bool:
        """After "die Sprache ist Deutsch", "sie" is the language, and after a county "its head" is the county's."""
        if clause.frame.shape is _NOUN:
            is_fronted = (fronting := cast(Frame, clause.frame).fronting) and fronting.word
            return bool(is_fronted) and referent.kind is Kind.PLACE and last.topic == "location"
        is_led = last.frame.shape is _NOUN and last.topic == "leadership" and referent.kind is not Kind.PERSON
        if is_led and self._nouns.agreement(referent).gender in ("m", "f"):
            # It would be the person who leads it.
            return True
        if last.frame.shape is not _NOUN or not (frame := cast(Frame, last.frame)).noun or not frame.exhaustive:
            return False
        if frame.fronting and frame.fronting.word:
            return referent.kind is Kind.PLACE
        own = self._nouns.agreement(referent)
        return not (own.is_person or frame.fronting or frame.noun.is_plural) and frame.noun.gender == own.gender

    def classified(self, subject: Phrase, referent: Referent, clause: Clause) -> Phrase | None:
        """ "The dataset “Prices” was published" does for "“Prices” is a dataset and was published"."""
        message = clause.messages[0]
        is_simple = len(clause.messages) == 1 and not (clause.parts or clause.relative or message.arguments)
        if not is_simple or type(message.value) is not Noun or clause.when is not When.PRESENT or subject.after:
            return None
        word, own = self._nouns.of_value(message.value), self._nouns.agreement(referent)
        if subject.determiner is not Determiner.NONE or word.is_plural or not word.gender or word.gender != own.gender:
            return None
        lead = self._nouns.common(word, determiner=Determiner.DEFINITE)
        lead.facts, lead.after = message.facts, f" {trace(subject.text, subject.facts)}"
        return lead if word.text.count(" ") < 2 else None

    def _recalled(self, plan: SentencePlan, mention: Mention) -> Word | None:
        """ "The airport" for one that has just been named, unless another has been too."""
        referent, previous, shape = mention.referent, mention.follows, plan.clauses[0].frame.shape
        if mention.how is not _NAME or not (previous and referent and referent.name) or shape is _OBJECT_FIRST:
            return None
        word = self._nouns.recalling(referent.name.text, referent.sort)
        if not word or referent.kind in (Kind.PERSON, _TERM):
            return None
        # No verb or pronoun has to agree with "of the country".
        is_apart = self._grammar.implies_owner and shape is _NOUN and len(plan.clauses) == 1
        return word if (is_apart or self._suits(word, referent)) and not self._has_another(previous, word) else None

    def _suits(self, word: Word, referent: Referent) -> bool:
        own = self._nouns.agreement(referent)
        return not own.plural and own.gender in (word.gender, "")

    def _follows_odd_noun(self, plan: SentencePlan) -> bool:
        """After "the country", the United States cannot be "they"."""
        referent, previous = plan.subject.referent, plan.subject.follows
        while referent and previous and previous.clauses:
            is_owner = previous.clauses[0].frame.shape is _NOUN
            word = self._recalled(previous, replace(previous.subject, how=_NAME)) if is_owner else None
            if word and not self._suits(word, referent):
                return True
            previous = previous.subject.follows if previous.subject.how is _PRONOUN else None
        return False

    def _has_another(self, previous: SentencePlan, word: Word) -> bool:
        nouns = self._nouns
        for each in _messages(previous.clauses):
            sort = (each.target and each.target.sort) or nouns.sorts.of_value(each)
            sort = "team" if each.sense.id in ("champions", "mostChampions") else sort
            if type(each.value) is Name and nouns.recalling(each.value.text, sort) == word:
                return True
        return False

    def _definite(self, word: Word, mention: Mention) -> Phrase:
        return replace(self._nouns.common(word, determiner=Determiner.DEFINITE), facts=mention.facts + mention.incoming)

    def _phrase(self, mention: Mention, referent: Referent) -> Phrase:
        if referent.kind is _TERM and mention.how is _NAME and (word := self._nouns.term_noun(referent)):
            return self._term(mention, word)
        if referent.sort and mention.how is _PRONOUN and (word := self._nouns.stand_in(referent)):
            is_unclear = mention.follows and self._has_another(mention.follows, word)
            return self._mentions.mention(replace(mention, how=_NAME)) if is_unclear else self._definite(word, mention)
        return self._mentions.mention(mention)

    def _term(self, mention: Mention, word: Word) -> Phrase:
        """A term is given its noun, so that a pronoun can follow."""
        own = self._nouns.of_value(mention.classifier.value) if mention.classifier else None
        if own and own.gender == word.gender:
            return self._mentions.mention(mention)
        name = self._mentions.mention(replace(mention, classifier=None))
        lead = self._nouns.common(word, determiner=Determiner.DEFINITE)
        lead.after = f" {trace(name.text, name.facts)}"
        if own and mention.classifier:
            lead.after += f" ({trace(sealed(own.text), mention.classifier.facts)})"
        return lead


def _messages(clauses: Sequence[Clause]) -> Iterator[Message]:
    for clause in clauses:
        yield from clause.messages
        yield from _messages([part for _, part in clause.parts] + (clause.relative.clauses if clause.relative else []))


def _names_only_people(plan: SentencePlan) -> bool:
    """Then "there" can only be its subject."""
    named = [each for each in _messages(plan.clauses) if type(each.value) is Name]
    return all(each.sense.object_kind is Kind.PERSON or each.sense.id in _OF_PEOPLE for each in named)


def _names_another(clause: Clause) -> bool:
    return any(each.entity and not each.sense.classifies for each in _messages([clause]))


def _ends_in_nouns(clauses: Sequence[Clause]) -> bool:
    """After its first run of verbs, only possessives stand for the subject."""
    rest = dropwhile(lambda each: each.frame.shape is _VERB is clauses[0].frame.shape, clauses[1:])
    return all(each.frame.shape is _NOUN for each in rest)


def _sets_a_rival(subject: Mention, clause: Clause) -> bool:
    """After "the largest city of Texas is Houston", a pronoun or a possessive could be Houston's."""
    if subject.how is not _NAME or clause.frame.shape is not _NOUN:
        return False
    if clause.topic == "leadership" and cast(Frame, clause.frame).has_own_verb:
        return True
    own = subject.referent and subject.referent.kind
    kinds = (each.target.kind if each.target else each.sense.object_kind for each in clause.messages if each.entity)
    return any(kind and (kind is own or not own) for kind in kinds)


def _opens_alike(plan: SentencePlan) -> bool:
    """Would it open with the verb of the sentence before?"""
    previous = plan.subject.follows
    if not (previous and previous.clauses):
        return False
    one, other = previous.clauses[0 if previous.subject.follows else -1], plan.clauses[0]
    if one.frame.head != other.frame.head or not (one.frame.shape is other.frame.shape is _VERB):
        return False
    is_lead = one.rank < 0 or one.sense.classifies
    return not (is_lead or one.setting or other.resumes or cast(Frame, other.frame).is_note or _opens_alike(previous))
