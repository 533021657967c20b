"""A run of terms that is no walk: what a model is shown of it, and what its sentence is held to."""

import re
from collections.abc import Iterator
from itertools import permutations

from graphprose.checking import check_text
from graphprose.facts import Entity, Fact, Literal, Paragraph, Said, Skipped, Span
from graphprose.facts.naming import PREFIXES
from graphprose.lang import language
from graphprose.neural.fidelity import changed_words, ends_a_sentence, words_of
from graphprose.neural.linearise import claim, split_words
from graphprose.wikidata.runs import Run
from graphprose.wikidata.walk import is_placeholder

_BOUNDARIES, _FIDELITY = language().boundaries, language().fidelity
_LABEL = Entity(PREFIXES["rdfs"] + "label")
_SMALL_WORDS = _FIDELITY.listed("sequences", "small_words")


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
        self._given = words_of(" ".join(str(term.label) for term, _ in self.terms))

    @property
    def prompt(self) -> str:
        return terms_prompt([(str(term.label), is_property) for term, is_property in self.terms])

    def faults(self, text: str) -> Iterator[str]:
        """What needs no model: every thing is there, and no other name, number or telling word."""
        spans = self._spans(text)
        yield from (f"it leaves out {thing.label!r}" for thing in self.things if thing not in spans)
        yield from (f"no term supports {words!r}" for words in self.invented(text))
        if not ends_a_sentence(text) or len(_BOUNDARIES.sentences(text, list(spans.values()))) > 1:
            yield "it is not one sentence"
        lacks_a_value = self.terms[-1][1]
        yield from changed_words(text, self._given, self._given | ({_FIDELITY.UNSPECIFIED} if lacks_a_value else set()))
        for thing in self.things[1:]:
            places = sum(len(_found(thing, str(term.label))) for term, _ in self.terms)
            if len(_found(thing, text)) > places and not is_placeholder(thing.term):
                yield f"it repeats {thing.label!r}"

    def invented(self, text: str) -> list[str]:
        """The names and numbers that `check` cannot trace to a term."""
        named = [thing for thing in self.things if not is_placeholder(thing.term)] or [Entity(_FIDELITY.UNSPECIFIED)]
        facts = [Fact(named[0], role, thing) for thing in named for role in self._properties or [_LABEL]]
        return [words.text for words in check_text(facts, text).unsupported]

    def questions(self, text: str) -> Iterator[tuple[Entity, list[str]]]:
        """Each property whose own words are not in the text, with the claims of which the text should state one."""
        stems = {word[:5] for word in words_of(text)}
        for place, (term, is_property) in enumerate(self.terms):
            if is_property and not {word[:5] for word in words_of(str(term.label)) - _SMALL_WORDS} <= stems:
                others = sorted(range(len(self.terms)), key=lambda other: abs(other - place))
                near = [self.terms[other][0] for other in others if not self.terms[other][1]][:2]
                ends = dict.fromkeys([*near, self.things[0], Entity(" ".join(text.split()[:2]))])
                yield term, [claim(Fact(subject, term, value)) for subject, value in permutations(ends, 2)]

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
    return Entity(term.term, split_words(words) if is_property and " " not in words else words)


def _found(thing: Entity, text: str) -> list[Span]:
    name = str(thing.label)
    pattern = f"(?i:{re.escape(name[:1])}){re.escape(name[1:])}"
    return [found.span() for found in re.finditer(rf"(?<!\w){pattern}(?!\w)", text)]
