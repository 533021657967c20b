"""An author's comment on a term as a sentence about that term. The author's words are kept, and only led into."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts, Part
from graphprose.lang.en.logic.kinds import noun_of
from graphprose.lang.en.logic.nouns import class_words, is_taxon, of_class
from graphprose.lang.en.logic.openings import Opening, Start, is_in_own_voice, opening_of, opens_with_name, sentences_of
from graphprose.lang.en.logic.phrase import WORDS, joined
from graphprose.lang.en.morphology import indefinite_article, is_countable, is_plural, singular
from graphprose.lang.en.phrases import quoted
from graphprose.lang.en.regions import region_named
from graphprose.logic.axioms import Subclass
from graphprose.logic.expressions import Named
from graphprose.logic.outline import Item
from graphprose.logic.sorts import TermSort
from graphprose.logic.terms import Gloss, GlossRole
from graphprose.planning.plans import Reference

_ARTICLE = re.compile(r"\ban? ")
_FURTHER = {
    "for example,": "as another example,",
    "an example is": "another example is",
    "examples include": "others include",
}
_WORDS_OF_A_SENTENCE = 6
"""A remark of this length can stand by itself, though no verb is found in it."""
_LINKS = {Start.VERB: "", Start.COMPLEMENT: "is", Start.COMMAND: "is used to", Start.QUESTION: "states"}


class Subject(NamedTuple):
    sort: TermSort
    term: str
    """As a term that is spoken of: 'the class "Cat"'."""
    name: str
    is_named: bool = False
    """The paragraph has already said which term it is about."""
    member: str = ""
    """For a class, one of its members: "a cat"."""
    title: str = ""
    """For a class, its name as the data has it."""
    facts: Facts = ()
    """Those of its name and its declaration, for a comment that names it unaided."""
    members: str = ""
    """For a class whose members are counted: "cats"."""


def subject_of(gloss: Gloss, how: Reference, mention: str) -> Subject:
    """`mention` names a property."""
    term, meaning, is_named = gloss.term, gloss.term.meaning, how is not Reference.NAME
    if not isinstance(meaning, Named):
        words = {Reference.PRONOUN: "it", Reference.CLASS: f"the {term.sort}"}.get(how, mention)
        return Subject(term.sort, words, term.name.text, is_named, facts=term.facts + meaning.facts)
    nominal, noun = of_class(meaning).nominal, class_words(meaning)
    words = "the class" if is_named else f'the class "{trace(noun, meaning.facts)}"'
    title = trace(term.name.text, meaning.facts)
    if nominal is None or is_taxon(meaning) or region_named(meaning.noun.text):
        return Subject(term.sort, words, noun, is_named, title=title, facts=meaning.facts)
    member = "it" if how is Reference.PRONOUN else trace(nominal.one, meaning.facts)
    members = trace(nominal.many, meaning.facts) if nominal.many != nominal.one else ""
    return Subject(term.sort, words, nominal.heads[0], is_named, member, title, meaning.facts, members)


def keeps_topic(gloss: Gloss) -> bool:
    text = gloss.value.value.text
    first, *rest = sentences_of(text)
    if rest or gloss.role is GlossRole.EXAMPLE or is_in_own_voice(text):
        return False
    opening = opening_of(first)
    return opening.start is Start.NOUN or (opening.start in _LINKS and gloss.term.sort is not TermSort.CLASS)


def names_genus(gloss: Gloss, broader: Named) -> bool:
    text = gloss.value.value.text
    subject, opening = subject_of(gloss, Reference.NAME, ""), opening_of(sentences_of(text)[0])
    if opening.start is not Start.NOUN or is_in_own_voice(text) or not _is_of_a_member(subject, opening):
        return False
    return f" {opening.noun}".endswith(f" {noun_of(broader).lower()}") and " or " not in opening.noun


def glossed(
    subject: Subject, value: Part, role: GlossRole, kinds: Sequence[Subclass] = (), is_further: bool = False
) -> Item:
    """`kinds` are said by the comment's own noun."""
    text, facts = value.value.text, value.facts + tuple(at for each in kinds for at in each.broader.facts)
    first, *rest = sentences_of(text)
    opening = opening_of(first)
    lead = None if is_in_own_voice(text) else _lead(subject, opening, role)
    if lead is None:
        verb = "has the example" if role is GlossRole.EXAMPLE else "comes with the note"
        return Item(f"{subject.term} {verb} {quoted(trace(text, facts))}")
    lead = _FURTHER.get(lead, lead) if is_further else lead
    words = opening.words if lead else first
    facts += () if lead or subject.is_named else subject.facts
    if role is GlossRole.EXAMPLE and opening.start is Start.SENTENCE and not opens_with_name(first):
        words = first[0].lower() + first[1:]
    return Item(joined(lead, trace(" ".join([words, *map(_completed, rest)]), facts)))


def _completed(sentence: str) -> str:
    opening = opening_of(sentence)
    return joined("It", _LINKS[opening.start], opening.words) if opening.start in list(_LINKS)[:2] else sentence


def _lead(subject: Subject, opening: Opening, role: GlossRole) -> str | None:
    """None if no words would make a sentence of it."""
    start, of_term = opening.start, "" if subject.is_named else f" of {subject.term}"
    if start is Start.INSTANCES or (role is GlossRole.EXAMPLE and start is Start.NOUN):
        is_one = opening.has_article and not any(each in opening.words for each in ",;")
        return f"an example{of_term} is" if is_one else f"examples{of_term} include"
    if role is GlossRole.EXAMPLE:
        return (f"as an example{of_term}," if of_term else "for example,") if start is Start.SENTENCE else None
    is_note = start is Start.OTHER or (start is Start.NOUN and role is GlossRole.SCOPE_NOTE)
    if start is Start.SENTENCE or (is_note and opening.words.count(" ") >= _WORDS_OF_A_SENTENCE):
        names_it = subject.name.lower().replace(" ", "") in opening.words.lower().replace(" ", "")
        return "" if subject.is_named or names_it else f"{subject.term} comes with this note:"
    if start is Start.DOING:
        return f"{subject.member or subject.term} means"
    if start in _LINKS:
        is_meant_as_a_command = start is Start.COMMAND and subject.sort is TermSort.CLASS
        return None if is_meant_as_a_command else joined(subject.term, _LINKS[start])
    return _before_noun(subject, opening) if start is Start.NOUN and role is not GlossRole.SCOPE_NOTE else None


def _before_noun(subject: Subject, opening: Opening) -> str:
    head, is_class = opening.noun.rpartition(" ")[2], subject.sort in (TermSort.CLASS, TermSort.SHAPE)
    is_counted = not opening.has_article and is_countable(head)
    article = indefinite_article(opening.words) if is_counted else ""
    if head in WORDS["of_a_class" if is_class else "of_a_property"]:
        is_plain = subject.is_named and subject.sort is TermSort.CLASS
        return joined("this" if is_plain else subject.title or subject.term, "is", article)
    if not is_class:
        is_one_of_several = head in WORDS["one_of_several"] and " of " not in opening.words
        article = article if is_one_of_several else "" if opening.has_article or is_plural(head) else "the"
        return joined(subject.term, "identifies" if subject.sort is TermSort.RELATION else "gives", article)
    if _is_of_a_member(subject, opening):
        is_doing = head in WORDS["doings"] and subject.name.endswith(("ion", "ing"))
        return joined(_ARTICLE.sub("", subject.member, 1) if is_doing else subject.member, "is", article)
    if is_plural(head) and subject.members and not f" {singular(opening.noun)}".endswith(f" {subject.name.lower()}"):
        return f"{subject.members} are"
    return joined(
        subject.term, "covers" if is_plural(head) or subject.sort is TermSort.SHAPE else "stands for", article
    )


def _is_of_a_member(subject: Subject, opening: Opening) -> bool:
    """ "A port is a port that …" would be circular, and "a port is devices that …" no sentence."""
    head = opening.noun.rpartition(" ")[2]
    if not untraced(subject.member) or is_plural(head) or head in WORDS["of_a_class"]:
        return False
    return not f" {singular(opening.noun)}".endswith(f" {subject.name.lower()}")
