"""A language's `logic.toml`, and the noun phrases and verb phrases that are made from it."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.facts.values import Facts
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.phrase import Agreement, Determiner, Link, Phrase, Predicate, Word, sealed
from graphprose.lang.en.sentences import capitalised
from graphprose.lang.language import language
from graphprose.lang.tables import read_table
from graphprose.logic.axioms import Variable
from graphprose.logic.outline import Item, numbered

_BY_NUMBER = re.compile(r"(\w+)//(\w+)")


class Polarity(StrEnum):
    POSITIVE = "positive"
    NOT = "not"
    NOT_A = "not_a"
    """Its noun has the determiner of that name."""
    NONE = "none"
    """Its object has "no"."""
    NOBODY = "nobody"
    """Its subject has "no"."""


class Thing(Struct, frozen=True):
    """A noun phrase that still lacks its determiner and its case."""

    word: Word
    facts: Facts = ()
    plural: bool = False
    after: str = ""
    relative: str = ""
    children: Sequence[Item] = ()
    """What its "these conditions" stands for."""
    is_open: bool = False
    """It ends in a clause or a choice, which would swallow a following "and"."""

    @property
    def agreement(self) -> Agreement:
        return Agreement(self.word.gender, self.plural)


class Said(Struct, frozen=True):
    """A verb phrase, or a join of several `parts`."""

    verb: str = ""
    infinitive: str = ""
    before: str = ""
    objects: str = ""
    after: str = ""
    relative: str = ""
    polarity: Polarity = Polarity.POSITIVE
    children: Sequence[Item] = ()
    is_open: bool = False
    parts: "Sequence[Said]" = ()
    is_choice: bool = False
    is_limit: bool = False
    """It says "only" or "at most", for which German has "darf" and not "muss"."""

    @property
    def is_positive(self) -> bool:
        return self.polarity is Polarity.POSITIVE and all(each.is_positive for each in self.parts)

    def traced(self, facts: Facts) -> "Said":
        if self.parts:
            return replace(self, parts=[self.parts[0].traced(facts), *self.parts[1:]])
        return replace(self, objects=trace(self.objects, facts))

    def ending_as(self, thing: Thing) -> "Said":
        return replace(self, relative=thing.relative, children=thing.children, is_open=thing.is_open)


class Hole:
    """A noun phrase for a template, which names its link: `{range:mit}`, `{domain:+A}`."""

    def __init__(self, words: "Words", things: Sequence[Thing], determiner: str) -> None:
        self._words, self._things, self._determiner = words, things, determiner

    def __format__(self, link: str) -> str:
        return self._words.objects(Link.of(link), self._things, self._determiner, True) + self._things[-1].relative


class Words:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.lexicon = grammar, grammar.lexicon
        self.tables: dict[str, Any] = read_table(language(self.lexicon.code).folder / "logic.toml")
        self._cardinals = dict(enumerate(self.lexicon.phrases["cardinals"].split(), 2))

    def say(self, key: str, *values: object, **named: object) -> str:
        return str(self.tables["phrases"][key].format(*values, **named))

    def after_colon(self, sentence: str) -> str:
        return capitalised(sentence) if self.tables["labels"].get("capital_after_colon") else sentence

    def variable(self, variable: Variable) -> str:
        letters = self.tables["labels"].get("variables", "")
        return str(letters[variable.number]) if variable.number < len(letters) else variable.letter

    def listed(self, items: Sequence[str], choice: bool = False) -> str:
        return self.lexicon.formats.series(items, "or" if choice else "and")

    def quoted(self, text: str, facts: Facts = ()) -> str:
        return self.lexicon.formats.quotation.format(trace(sealed(text), facts))

    def noun(self, name: str, plural: bool = False, after: str = "") -> Thing:
        return Thing(self.lexicon.word(self.tables["nouns"][name]), (), plural, after)

    def on_one_line(self, item: Item) -> str:
        marks = self.say("colon"), self.say("semicolon")
        return numbered(item.text, item.children, *marks) if item.children else item.text

    @staticmethod
    def for_number(template: str, is_one: bool) -> str:
        """Of `caractère//caractères`, the first is for the number 1."""
        return _BY_NUMBER.sub(r"\1" if is_one else r"\2", template)

    def amount(self, least: int, most: int | None) -> tuple[str, bool]:
        """The determiner for a count, and whether a plural follows."""
        if most is not None and least not in (0, most):
            return self.say("between" if least < most else "impossible", least, most), True
        if most == 0 or not (least or most):
            return ("no", False) if most == 0 else (self.say("any_number"), True)
        key, number = ("at_least", least) if most is None else ("exactly" if least else "at_most", most)
        return (f"{key}_one", False) if number == 1 else (self.say(key, self._cardinals.get(number, number)), True)

    def objects(
        self, link: Link, things: Sequence[Thing], determiner: str | Sequence[str], choice: bool = False
    ) -> str:
        """With their link. A determiner is the name of one in the table, or else the words for a number."""
        names = [determiner] * len(things) if isinstance(determiner, str) else determiner
        names = ["some" if name == "a" and each.plural else name for name, each in zip(names, things, strict=True)]
        entries = [self.tables["determiners"].get(each, {"before": each + " "}) for each in names]
        phrases = [self._phrase(*each) for each in zip(things, entries, strict=True)]
        inflected = zip(self.grammar.governed(link, phrases), phrases, entries, strict=True)
        return self.listed(
            [text.replace(own.before + entry.get("without", ""), own.before, 1) for text, own, entry in inflected],
            choice,
        )

    def _phrase(self, thing: Thing, entry: dict[str, str]) -> Phrase:
        word, like = thing.word, Determiner[entry.get("like", "none").upper()]
        text = self.grammar.plural(word) if thing.plural else word.text
        before, after = entry.get(word.gender, entry.get("before", "")), thing.after and " " + thing.after
        return Phrase(text, thing.facts, like, word.gender, thing.plural, is_common=True, before=before, after=after)

    def verb(self, name: str, subject: Agreement, objects: str, polarity: Polarity = Polarity.POSITIVE) -> Said:
        one, many, infinitive = self.tables["verbs"][name].split()[:3]
        return Said(many if subject.plural else one, infinitive, objects=objects, polarity=polarity)

    def link_of(self, verb: str) -> Link:
        return Link.of("".join(self.tables["verbs"][verb].split()[3:]))

    def stock(self, entry: Sequence[str], subject: Agreement, *values: object, **named: object) -> Said:
        """From a table's verb and the words after it."""
        return self.verb(entry[0], subject, entry[1].format(*values, **named))

    def finite(self, said: Said, subordinate: bool = False) -> str:
        if said.parts:
            return self.listed([self.finite(each, subordinate) for each in said.parts], said.is_choice)
        first, second = self.tables["negation"][said.polarity]
        predicate = Predicate(spaced(first, said.verb), said.before, said.objects, said.after, {}, also=second)
        return self.grammar.verb_phrase(predicate, subordinate) + said.relative

    def clause(self, subject: str, said: Said, subordinate: bool = False) -> Item:
        return Item(spaced(subject, self.finite(said, subordinate)), said.children)

    def item(self, said: Said, subject: Agreement) -> Item:
        return self.clause(self.pronoun(subject), said)

    def pronoun(self, subject: Agreement, kind: str = "personal") -> str:
        one, _, many = self.tables["pronouns"][kind][subject.gender or "unknown"].partition("/")
        return str(many if subject.plural else one)

    def with_relative(self, thing: Thing, said: Said) -> Thing:
        words = spaced(self.pronoun(thing.agreement, "relative"), self.finite(said, True))
        return replace(thing, relative=self.grammar.relative(words, True), children=said.children, is_open=True)

    def heading(
        self, key: str, parts: Sequence[Said], subject: Agreement, polarity: Polarity = Polarity.POSITIVE
    ) -> Said:
        """Conditions that no single sentence could keep apart."""
        said = self.verb("meets", subject, self.say(key), polarity)
        return replace(said, children=[self.item(each, subject) for each in parts], is_open=True)

    def after_modal(self, modal: str, said: Said, subject: Agreement, facts: Facts = ()) -> Item:
        """The verb phrase with "must", "should" or "can" before it."""
        modals, parts = self.tables["modals"], said.parts or [said]
        limiting = modals.get(f"{modal}_not", modals[modal])
        forms, *others = {limiting if each.is_limit or not each.is_positive else modals[modal] for each in parts}
        if others or (said.parts and not said.is_positive):
            key = "any_of" if said.is_choice else "all_of" if parts[2:] else "both_of"
            return self.after_modal(modal, self.heading(key, parts, subject), subject, facts)
        first, second = self.tables["negation"][said.polarity]
        verbs = [replace(each, verb=each.infinitive, polarity=Polarity.POSITIVE) for each in parts]
        infinitives = self.listed([self.finite(each, True) for each in verbs], said.is_choice)
        return Item(spaced(first, trace(forms.split()[subject.plural], facts), second, infinitives), said.children)
