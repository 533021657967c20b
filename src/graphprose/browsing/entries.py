"""What the index keeps of a paragraph. Whichever process wrote the paragraph works this out."""

import pickle
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from graphprose.facts import Entity, Fact, Literal, Paragraph, Role
from graphprose.facts.naming import local_name
from graphprose.readers.graph.endings import LIMITED
from graphprose.readers.graph.names import is_typing, name_rank, plain_name
from graphprose.readers.report import Tally

_ALIASES = {"altlabel", "hiddenlabel", "alternatename", "nick", "alias"}
_ENDS = (Role.END, Role.END_BOUND)

Mention = tuple[str, str, Entity | None, int]
"""A term, its name, the predicate that leads straight to it, and the place of the fact among those said."""


class Entry(Struct, gc=False):
    id: str
    name: str
    aliases: str
    text: str
    said: int
    classes: list[Entity]
    mentions: list[Mention]
    paragraph: bytes


def entries_of(paragraphs: Sequence[Paragraph]) -> tuple[Tally, list[Entry]]:
    tally = Tally()
    tally.count_subject(paragraphs)
    return tally, list(map(_entry, paragraphs))


def _entry(paragraph: Paragraph) -> Entry:
    subject, aliases, classes = subject_of(paragraph), [], []
    for is_said, facts in ((True, paragraph.facts), (False, paragraph.skipped)):
        for fact in (each.fact for each in facts if each.fact.subject.term == subject):
            value, predicate = fact.object, fact.predicate.term
            if _names(fact):
                aliases.append(value.term)
            elif type(value) is Entity and is_typing(predicate) and _holds(fact, value, is_said):
                classes.append(value)
    name = paragraph.names.get(subject or "") or (local_name(paragraph.id) if subject else f"Entry {paragraph.id}")
    # The first mention through each predicate stands for the rest.
    mentions = list({(each[0], each[2]): each for each in reversed(list(_mentions(paragraph, subject)))}.values())
    stored = pickle.dumps(paragraph, pickle.HIGHEST_PROTOCOL)
    return Entry(
        paragraph.id, name, "\n".join(aliases), paragraph.text, len(paragraph.facts), classes, mentions, stored
    )


def subject_of(paragraph: Paragraph) -> str | None:
    """The term that its facts call its subject by. An entry has none."""
    facts = [each.fact for facts in (paragraph.facts, paragraph.skipped) for each in facts]
    if paragraph.id in paragraph.names or any(fact.subject.term == paragraph.id for fact in facts):
        return paragraph.id
    if not paragraph.id.startswith("_:"):
        return None
    below = {fact.object.term for fact in facts}
    return next((fact.subject.term for fact in facts if fact.subject.term not in below), paragraph.id)


def _names(fact: Fact) -> bool:
    """In a table a name looks like any other thing, and a `label` may be a record company."""
    is_alias, is_label = _naming(fact.predicate.term)
    return is_alias or (is_label and (type(fact.object) is Literal or fact.object.term == fact.subject.label))


@lru_cache(maxsize=1 << 14)
def _naming(predicate: str) -> tuple[bool, bool]:
    return plain_name(predicate) in _ALIASES, name_rank(predicate) is not None


def _holds(fact: Fact, value: Entity, is_said: bool) -> bool:
    """A class that is skipped may be evident, or it may be one that the source has withdrawn."""
    if value.blank or any(each.role in _ENDS for each in fact.qualifiers):
        return False
    return is_said or (value.iri or value.term) in fact.subject.types


def _mentions(paragraph: Paragraph, subject: str | None) -> Iterator[Mention]:
    names = paragraph.names
    for at, said in enumerate(paragraph.facts):
        fact = said.fact
        is_own = fact.subject.term == subject
        if not is_own and not fact.subject.blank and fact.subject.term in names:
            yield fact.subject.term, names[fact.subject.term], None if subject else fact.predicate, at
        value = fact.object
        is_thing = type(value) is Entity and not value.blank and value.term in names and value.term != subject
        if is_thing and not (is_typing(fact.predicate.term) or _names(fact)):
            yield value.term, names[value.term], fact.predicate if is_own or not fact.subject.blank else None, at


def branch_to(paragraph: Paragraph, at: int) -> list[Fact]:
    """A said fact, with the whole of any node in between, since half a role or a list would mislead."""
    # A skipped type may decide the wording. A fact whose end is withheld would be said to hold.
    facts = [each.fact for each in paragraph.facts] + [s.fact for s in paragraph.skipped if s.reason != LIMITED]
    above = {fact.object.term: fact for fact in reversed(facts) if type(fact.object) is Entity and fact.object.blank}
    below = defaultdict(list)
    for fact in facts:
        if fact.subject.blank:
            below[fact.subject.term].append(fact)
    top = facts[at]
    while top.subject.blank and top.subject.term in above:
        top = above.pop(top.subject.term)
    branch = below.pop(top.subject.term) if top.subject.blank else [top]
    for fact in branch:
        branch += below.pop(fact.object.term, ())
    return branch
