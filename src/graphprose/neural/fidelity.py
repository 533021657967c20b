"""What the guard asks of a rewording before any model does: the same values, units, tenses and pronouns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from graphprose.checking.words import LISTS, Words, root
from graphprose.facts import Entity, Said, Span
from graphprose.grammar.drafts import Draft, Telling
from graphprose.lang import language
from graphprose.lang.protocols import Verbs, sentence_at
from graphprose.neural.linearise import predicate_words, value_words
from graphprose.neural.units import changed_units

_BOUNDARIES, _FIDELITY, _TENSES = language().boundaries, language().fidelity, language().tenses
GENDERED = frozenset(form for forms in _FIDELITY.PRONOUNS.values() for form in forms)
_COUNTING = _FIDELITY.listed("words", "counting")
_WORD = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”')
_ADDRESS = re.compile(r"""\w[^\s"(]*(?:://|@)\S*[^\s.,;")]""")
_ENDED = re.compile(r"""[.!?]["”’)]*$""")
# A table's short cell may lose its marks. A literal, or a longer cell, reads as the text's own claim without them.
_LONGEST_BARE_QUOTATION = 10
_LONGEST_VERB = 40


def words_of(text: str) -> set[str]:
    """In lower case, and without initials."""
    return {word.lower() for word in _WORD.findall(text) if len(word) > 1 or word.islower()}


def roots_of(text: str) -> set[str]:
    """Of the words and numbers that carry meaning."""
    return {root(key) for key in Words(text).keys if key not in LISTS.function}


def touches(span: Span, others: Sequence[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def ends_a_sentence(text: str) -> bool:
    return _ENDED.search(text) is not None


def unlicensed_pronouns(draft: Draft) -> frozenset[str]:
    """Those of each gender that the facts give to nobody."""
    return GENDERED.difference(*(_FIDELITY.PRONOUNS[gender] for gender in draft.genders))


def is_reversed(telling: Telling, text: str, span: Span) -> bool:
    return _TENSES.reverses(telling.frame, text[max(span[0] - _LONGEST_VERB, 0) : span[0]])


def _changed_verb(telling: Telling, text: str, span: Span, verbs: Verbs) -> str | None:
    """What the verb for the value at `span` changes of the plan. An entailment model overlooks both."""
    if is_reversed(telling, text, span):
        return "direction"
    verb = verbs.of(span)
    return "tense" if verb and _TENSES.clash(telling.frame, verb, telling.has_passed) else None


def faults(draft: Draft, text: str, spans: Sequence[Span], reworded: Sequence[bool]) -> Iterator[str]:
    """Each way in which `text` is less true than the draft. `spans` are those of its facts' objects."""
    if not ends_a_sentence(text):
        yield "it does not end a sentence"
    added = (words_of(text) - words_of(draft.text)) & unlicensed_pronouns(draft)
    yield from (f"it adds {word!r}" for word in sorted(added))
    yield from changed_units(draft.text, text)
    yield from (f"it makes one thing of the {noun}" for noun in _FIDELITY.made_unique(draft.text, text))
    yield from (f"it puts an article before {noun!r}" for noun in _FIDELITY.made_countable(draft.text, text))
    yield from _repeats(draft, text)
    yield from _changed_quotations(draft, text)
    yield from (f"it does not spell {name!r} as given" for name in _spelt_out(draft) if not _spells(name, text))
    yield from _merged(draft, spans)
    verbs, sentences = _TENSES.verbs(text, spans), _BOUNDARIES.sentences(text, spans)
    for said, span, is_reworded in zip(draft.facts, spans, reworded, strict=True):
        name, telling = draft.text[slice(*said.span)], draft.drafter.telling(said.fact)
        if not (is_reworded and telling):
            continue
        own = text[slice(*sentence_at(span[0], sentences))]
        if (roots_of(telling.guessed) & roots_of(draft.text)) - roots_of(own):
            yield f"it does not keep the words {telling.guessed!r} with {name!r}"
        elif change := _changed_verb(telling, text, span, verbs):
            yield f"it changes the {change} of {name!r}"
        elif _counts_with(draft, said, text[span[1] :]):
            yield f"it makes a count of {name!r}"


def _merged(draft: Draft, spans: Sequence[Span]) -> Iterator[str]:
    """One value of a list may lie inside another, which does not say it."""
    for (one, here), (other, there) in combinations(zip(draft.facts, spans, strict=True), 2):
        is_listed = (one.fact.subject, one.fact.predicate) == (other.fact.subject, other.fact.predicate)
        if is_listed and touches(here, [there]) and not touches(one.span, [other.span]):
            yield f"it makes one value of {draft.text[slice(*one.span)]!r} and {draft.text[slice(*other.span)]!r}"


def _counts_with(draft: Draft, said: Said, following: str) -> bool:
    """As when "its version is 3" becomes "it has 3 versions"."""
    noun, predicate = _FIDELITY.counted_noun(following), words_of(predicate_words(said.fact.predicate))
    is_number = draft.text[slice(*said.span)][-1:].isdigit()
    already = noun and draft.text.startswith(noun[0], said.span[1])
    return bool(is_number and noun and not already and noun[1] in predicate and not predicate & _COUNTING)


def _repeats(draft: Draft, text: str) -> Iterator[str]:
    """A value that is said more often than it is given has been attached to something else too."""
    facts = [said.fact for said in draft.facts]
    ends = [value_words(end, draft.names) for fact in facts for end in (fact.subject, fact.object)]
    subjects = {number for name in ends[::2] for number in _NUMBER.findall(name)}
    given = Counter(_NUMBER.findall(draft.text)) | Counter(number for name in ends for number in _NUMBER.findall(name))
    for number, count in Counter(_NUMBER.findall(text)).items():
        if number not in subjects and 0 < given[number] < count:
            yield f"it repeats {number!r}"
    topics = {fact.subject.term for fact in facts}
    for said in draft.facts:
        name = draft.text[slice(*said.span)]
        # It may also recur inside the name of a subject.
        most = max(_count(name, draft.text), sum(_count(name, words) for words in ends), 1)
        if said.fact.object.term not in topics and _count(name, text) > most:
            yield f"it repeats {name!r}"


def _spelt_out(draft: Draft) -> list[str]:
    """Labels, addresses and literals. A name that was guessed from a term, such as `Hip_hop`, may vary."""
    ends = (end for said in draft.facts for end in (said.fact.subject, said.fact.object))
    spelt = [*(end.label for end in ends if isinstance(end, Entity) and end.label), *_ADDRESS.findall(draft.text)]
    for said in draft.facts:
        words, telling = draft.text[slice(*said.span)], draft.drafter.telling(said.fact)
        if telling and (telling.is_passage or not isinstance(said.fact.object, Entity)):
            # A unit may be shortened, and a date is put back in the draft's style.
            spelt.append(words.split()[0] if _NUMBER.match(words) and not telling.is_passage else words)
    return [name for name in spelt if name and _spells(name, draft.text)]


def _changed_quotations(draft: Draft, text: str) -> Iterator[str]:
    for found in _QUOTATION.finditer(draft.text):
        bare = len(found[0].split()) <= _LONGEST_BARE_QUOTATION and found[0][1:-1].casefold() in text.casefold()
        values = [said.fact.object for said in draft.facts if found.start() <= said.span[0] < found.end()]
        if values and not (bare and isinstance(values[0], Entity)) and found[0] not in text:
            yield f"it changes the quotation {found[0][:40]}"


def _spells(name: str, text: str) -> bool:
    return bool(_count(name, text) or _count(name[0].upper() + name[1:], text))


def _count(name: str, text: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text))
