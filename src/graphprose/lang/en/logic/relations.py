"""The words between a thing and its values, and the same from the side of the values."""

import re

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts
from graphprose.lang.en.logic.phrase import ONE, Forms, Phrase, conjugated, joined
from graphprose.lang.en.morphology import (
    Tense,
    head_noun,
    indefinite_article,
    inflect,
    is_participle,
    is_plural,
    is_verb_base,
    parts_of_speech,
    plural,
    singular,
    third_person,
)
from graphprose.lang.en.regular import stems
from graphprose.lang.en.words import MODALS, PREPOSITIONS


class Relation(Struct, frozen=True):
    verb: str
    link: str = ""
    noun: str = ""
    """What its values are called: "topping" in "has a topping", and "grape" in "is made from a grape"."""
    nouns: str = ""
    after: tuple[str, str] = ("", "")
    """What follows one value, and what follows several."""
    facts: Facts = ()
    opposite: "Relation | None" = None
    """The one that it was turned round from."""

    @property
    def is_having(self) -> bool:
        return (self.verb, self.link) == ("has", "") and bool(self.noun)

    @property
    def is_plain(self) -> bool:
        """It is in the present tense and in the property's own words, and so can follow "can"."""
        is_present = self.verb not in MODALS and inflect(self.verb, Tense.PAST, False) != self.verb
        return is_present and '"' not in self.noun + self.link and not self.after[0]

    def role(self, many: bool = False) -> str:
        words = (self.nouns or "things") if many else self.noun or "thing"
        return trace(words, self.facts) if self.noun else words

    def a_role(self) -> str:
        return f"{indefinite_article(self.noun)} {self.role()}" if self.noun else "something"

    def with_objects(self, objects: str, many: bool = False, **features: object) -> Phrase:
        words = joined(objects, self.after[many])
        facts = () if self.is_having and self.role(many) in objects else self.facts
        phrase = Phrase(self.verb, Forms(words, words, words), self.link, facts)
        return replace(phrase, **features) if not self.after[0] else replace(phrase, **features | _EMBEDDING)

    def with_value(self, value: str, among_others: bool = False) -> Phrase:
        """For a value that brings no noun of its own: "has Bo as its owner", or "as an owner"."""
        if self.is_having:
            one, many = [self.a_role()] * 2 if among_others else (f"{its} {self.role()}" for its in ("its", "their"))
            words = Forms(f"{value} as {one}", f"{value} as {many}", f"{value} as {one}")
            return Phrase("has", words, shares=True)
        return self.with_objects(self.introduced(value))

    def with_sole_value(self, value: str) -> Phrase:
        if self.is_having:
            one, many = (f"{value} as {its} only {self.role()}" for its in ("its", "their"))
            return Phrase("has", Forms(one, many, one), shares=True)
        others = f"no other {self.role()}" if self.noun else self.nothing_else()
        return self.with_objects(f"{self.introduced(value)} and {others}")

    def nothing_else(self) -> str:
        last = self.link.rpartition(" ")[2]
        return joined(last * (last in PREPOSITIONS), "nothing else")

    def introduced(self, value: str) -> str:
        """ "the grape Merlot", or "the Merlot grape" for a name that ends in the noun."""
        repeats = f" {self.noun} " in f" {untraced(value).lower()} "
        if repeats and re.fullmatch(
            f"[A-Z][^,]* {re.escape(self.noun.title())}((,| or) [A-Z][^,]* {re.escape(self.noun.title())})*",
            untraced(value),
        ):
            return f"the {value.replace(f' {self.noun.title()}', '')} {self.role()}"
        return value if repeats or not self.noun else f"the {self.role()} {value}"


_AGREEING = (("is", "are"), ("has", "have"), ("was", "were"))
_EMBEDDING = {"is_open": True, "shares": False}


def having(noun: str, facts: Facts) -> Relation:
    head, that, clause = noun.partition(" that ")
    if that and '"' not in noun:
        one, (verb, _, rest) = having(head, facts), clause.partition(" ")
        verbs = next((each for each in _AGREEING if verb in each), (verb, verb))
        noun, nouns = (joined(own, "that", each, rest) for own, each in zip((one.noun, one.nouns), verbs, strict=True))
        return replace(one, noun=noun, nouns=nouns)
    # A field may have a plural name, and one value all the same.
    if is_plural(noun):
        noun = singular(noun) if parts_of_speech(head_noun(singular(noun))) else f"{noun} entry"
    nouns = plural(noun)
    return Relation("has", "", noun, nouns if nouns != noun else f"{noun} entries", facts=facts)


def turned(relation: Relation) -> Relation:
    if relation.opposite:
        return replace(relation.opposite, facts=relation.facts)
    verb, link = relation.verb, relation.link
    if relation.is_having:
        other = Relation("is", f"{indefinite_article(relation.noun)} {relation.noun} of")
    elif verb == "is" and not (relation.noun or relation.after[0]) and (active := _active(link)):
        other = active
    elif (passive := _passive(verb)) and not (link or relation.noun or relation.after[0]):
        other = Relation("is", f"{passive} by")
    else:
        noun = f"as {indefinite_article(relation.noun)} {relation.noun}" * bool(relation.noun)
        one, many = (joined(each, link, relation.after[ONE], noun) for each in conjugated(verb)[:2])
        other = Relation("is", "something that", after=(one, many))
    return replace(other, facts=relation.facts, opposite=relation)


def _active(link: str) -> Relation | None:
    """The other side of "is governed by" and of "is a part of"."""
    if found := re.fullmatch(r"(?:an? |the )?((?:\w+ )?\w+) of", link):
        noun = found[1]
        return having(noun, ()) if noun != link[:-3] or noun == "part" else None
    participle, _, rest = link.partition(" ")
    bases = [each for each in stems(participle, "ed") if is_verb_base(each)] if participle.endswith("ed") else []
    return Relation(third_person(bases[0])) if rest == "by" and len(bases) == 1 else None


def _passive(verb: str) -> str:
    participle = inflect(verb, Tense.PERFECT, False).replace("has ", "")
    last = participle.rpartition(" ")[2]
    return participle if verb not in ("is", "has", "was", last) and is_participle(last) else ""


def only(relation: Relation, objects: str, **features: object) -> Phrase:
    """ "is located only in regions", and "eats only plants"."""
    *words, last = relation.link.split() or [""]
    if last in PREPOSITIONS and last != "of":
        return replace(relation, link=joined(*words, "only", last)).with_objects(objects, True, **features)
    return relation.with_objects(f"only {objects}", True, **features)
