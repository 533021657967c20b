"""A run of terms that is no walk: what a model is shown of it, and what its sentence is held to."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace
from rapidfuzz.distance import LCSseq

from graphprose.checking import check_text
from graphprose.facts import Description, Entity, Fact, Literal, Paragraph, Said, Skipped, Span, Unknown, Value
from graphprose.facts.naming import PREFIXES
from graphprose.grammar import GrammarEngine
from graphprose.lang import language
from graphprose.neural.fidelity import GENDERED, ends_a_sentence, roots_of, words_of
from graphprose.neural.linearise import split_words
from graphprose.neural.units import changed_units
from graphprose.wikidata.runs import Run
from graphprose.wikidata.walk import is_placeholder

_BOUNDARIES, _FIDELITY = language().boundaries, language().fidelity
_LABEL = Entity(PREFIXES["rdfs"] + "label")
_NEUTRAL = roots_of(" ".join(_FIDELITY.listed("sequences", "neutral")))
_DENIALS = language().checking_words.negations
_NOBODY = Entity("_:subject", _FIDELITY.NAMELESS_SUBJECT)
_MOST_STATEMENTS = 4


def terms_prompt(terms: list[tuple[str, bool]]) -> str:
    """`Terms: Berlin [capital of] Germany | Spree`, from each term's words and whether it is a property."""
    parts = (f"[{words}]" if is_property else f"| {words}" for words, is_property in terms)
    return "Terms: " + " ".join(parts).replace("] | ", "] ").removeprefix("| ")


class Terms:
    def __init__(self, run: Run) -> None:
        self._id = run.id
        self.terms = _date_last([(_worded(*each), each[1]) for each in zip(run.terms, run.properties(), strict=True)])
        self._properties = [term for term, is_property in self.terms if is_property]
        self.things = list(dict.fromkeys(term for term, is_property in self.terms if not is_property))
        self._given = " | ".join(str(term.label) for term, _ in self.terms)

    @property
    def prompt(self) -> str:
        return terms_prompt([(str(term.label), is_property) for term, is_property in self.terms])

    def faults(self, text: str) -> Iterator[str]:
        """What needs no model: every thing is there, and no other name, number, unit, gender or denial."""
        spans = self._spans(text)
        yield from (f"it leaves out {thing.label!r}" for thing in self.things if thing not in spans)
        yield from (f"no term supports {words!r}" for words in self.invented(text))
        if not ends_a_sentence(text) or len(_BOUNDARIES.sentences(text, list(spans.values()))) > 1:
            yield "it is not one sentence"
        added = (words_of(text) - words_of(self._given)) & (GENDERED | _DENIALS)
        yield from (f"it adds {word!r}" for word in sorted(added))
        roles = [
            str(term.label) for term in self._properties if not any(_found(term, str(t.label)) for t in self.things)
        ]
        yield from (f"it uses the property {name!r} as a thing" for name in _FIDELITY.used_as_things(text, roles))
        yield from changed_units(self._given.replace("|", ""), text)
        for thing in self.things[1:]:
            places = sum(len(_found(thing, str(term.label))) for term, _ in self.terms)
            if len(_found(thing, text)) > places and not is_placeholder(thing.term):
                yield f"it repeats {thing.label!r}"

    def invented(self, text: str) -> list[str]:
        """The names and numbers that `check` cannot trace to a term."""
        named = [thing for thing in self.things if not is_placeholder(thing.term)] or [Entity(_FIDELITY.UNSPECIFIED)]
        facts = [Fact(named[0], role, thing) for thing in named for role in self._properties or [_LABEL]]
        return [words.text for words in check_text(facts, text).unsupported]

    def unproved(self, text: str, grammar: GrammarEngine, entails: Callable[[str, str], bool]) -> Iterator[str]:
        """Each property must tie two things, and what they then state must imply any other word of the text."""
        stated = []
        for place, (term, is_property) in enumerate(self.terms):
            if is_property:
                if (found := self._stated(place, text, grammar, entails)) is None:
                    yield f"it does not tie the right two things by {term.label!r}"
                    return
                stated.append(found)
        prose = " ".join(stated)
        if others := roots_of(text) - roots_of(f"{self._given} {prose}") - _NEUTRAL:
            loose = (thing for thing in self.things[1:] if not _found(thing, prose))
            related = (_FIDELITY.RELATED.format(self.things[0].label, thing.label) for thing in loose)
            if not entails(" ".join([*stated, *related]), text):
                words = (word for word in re.findall(r"\w+", text) if roots_of(word) & others)
                yield f"no term supports {' '.join(words)!r}"

    def _stated(self, place: int, text: str, grammar: GrammarEngine, entails: Callable[[str, str], bool]) -> str | None:
        """The grammar's sentence for what the text says with the property at `place`."""
        sentences = {
            _FIDELITY.as_unspecified(grammar.sentence(Description("", [fact])).text): fact
            for fact in self._facts_with(place, text)
        }
        # As far as the run is a walk, it says which things a property ties.
        is_walk = [role for _, role in self.terms[: place + 2]] == [False, *[True, False] * ((place + 1) // 2)]
        own = self.terms[place + 1][0] if is_walk and not is_placeholder(self.terms[place + 1][0].term) else None
        earlier = [term for term, _ in self.terms[:place]]
        walked = (each for each, fact in sentences.items() if fact.object == own and fact.subject in earlier)
        allowed = list(filter(None, walked if own else sentences))
        if verbatim := [each for each in sentences if each and each[:-1] in text]:
            return next((each for each in verbatim if each in allowed), None)
        likeliest = sorted(allowed, key=lambda each: -_likeness(each, text))[:_MOST_STATEMENTS]
        words = roots_of(str(self.terms[place][0].label))
        # A long name, such as "located in or next to body of water", is cut short and not reworded.
        is_cut = len(words) > 3 and 2 * len(words & roots_of(text)) >= len(words)
        return next((each for each in likeliest if is_cut or entails(text, each)), None)

    def _facts_with(self, place: int, text: str) -> list[Fact]:
        """Each way in which the property at `place` could tie the things near it."""
        by_distance = sorted(range(len(self.terms)), key=lambda other: abs(other - place))
        near = [self.terms[other][0] for other in by_distance if not self.terms[other][1]][:3]
        things = [*dict.fromkeys([*near, self.things[0]]), *[_NOBODY] * bool(_found(_NOBODY, text))]
        named = [thing for thing in things if not is_placeholder(thing.term)]
        values: list[Value] = [*named, *[Unknown()] * (_FIDELITY.UNSPECIFIED in text)]
        return [Fact(subject, self.terms[place][0], value) for subject in named for value in values if value != subject]

    def paragraph(self, text: str) -> Paragraph:
        """Such a run states no facts but that each thing has its name, so those are what is traced."""
        spans = self._spans(text)
        facts = {thing: Fact(thing, _LABEL, Literal(str(thing.label))) for thing in self.things}
        said = [Said(fact, spans[thing]) for thing, fact in facts.items() if thing in spans]
        lost = [Skipped(fact, "the model left it out") for thing, fact in facts.items() if thing not in spans]
        return Paragraph(self._id, text, "neural", said, lost, {thing.term: str(thing.label) for thing in spans})

    def _spans(self, text: str) -> dict[Entity, Span]:
        """Longer names claim their words first, so that "Western Europe" does not pass for "Europe"."""
        spans: dict[Entity, Span] = {}
        taken: list[tuple[Span, str]] = []
        for thing in sorted(self.things, key=lambda thing: -len(str(thing.label))):
            name = str(thing.label).casefold()
            others = [span for span, owner in taken if owner != name]
            free = [(a, b) for a, b in _found(thing, text) if not any(a < end and start < b for start, end in others)]
            taken += [(span, name) for span in free]
            spans |= {thing: free[0]} if free else {}
        return spans


def _date_last(terms: list[tuple[Entity, bool]]) -> list[tuple[Entity, bool]]:
    """A run that opens with a date and its property is about the thing after them, which therefore goes first."""
    roles = [is_property for _, is_property in terms[:3]]
    dated = any(is_placeholder(term.term) or _FIDELITY.date_words(term.term) for term, _ in terms[:2])
    if dated and roles in ([True, False, False], [False, True, False]):
        return [terms[2], terms[roles.index(True)], terms[roles.index(False)], *terms[3:]]
    return terms


def _worded(term: Entity, is_property: bool) -> Entity:
    label = " ".join((term.label or term.term).split())
    date = _FIDELITY.date_words(label) if "-" in label else None
    words = _FIDELITY.UNSPECIFIED_DATE if is_placeholder(label) else date or label
    return replace(term, label=split_words(words) if is_property and " " not in words else words)


def _likeness(statement: str, text: str) -> float:
    """The share of the statement's words that the text has in the same order, and of those that it has at all."""
    own, others = (re.findall(r"\w+", each.lower()) for each in (statement, text))
    return (LCSseq.similarity(own, others) + sum(word in others for word in own)) / len(own)


def _found(thing: Entity, text: str) -> list[Span]:
    name = str(thing.label)
    pattern = f"(?i:{re.escape(name[:1])}){re.escape(name[1:])}"
    return [found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text)]
