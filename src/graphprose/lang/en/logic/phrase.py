"""A condition in words, with what has to be known in order to put it inside another without blurring either."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.facts.values import Facts
from graphprose.lang.en.morphology import Tense, inflect
from graphprose.lang.en.words import MODALS
from graphprose.lang.tables import read_table
from graphprose.logic.outline import Item, numbered

WORDS = read_table(Path(__file__).with_name("words.toml"))
SWITCHED_OFF = "a rule that is switched off"


class Forms(NamedTuple):
    """After a singular subject, after a plural one, and after "must"."""

    one: str
    many: str
    bare: str


ONE, MANY, BARE = range(3)
FORMS = (ONE, MANY, BARE)


def alike(words: str) -> Forms:
    return Forms(words, words, words)


def joined(*words: str) -> str:
    return " ".join(filter(None, words))


@lru_cache(maxsize=4096)
def conjugated(verb: str, negative: bool = False) -> Forms:
    many, bare = inflect(verb, Tense.PRESENT, True), inflect(verb, Tense.FUTURE, False).replace("will ", "")
    if not negative:
        return Forms(verb, many, bare)
    if bare == "be" or verb in MODALS:
        one, many = (f"{each} not".replace("can not", "cannot") for each in (verb, many))
    else:
        is_past = inflect(verb, Tense.PAST, False) == verb
        one, many = (f"{'did' if is_past else do} not {bare}" for do in ("does", "do"))
    return Forms(one, many, f"not {bare}")


class Nominal(Struct, frozen=True):
    """A condition as a noun phrase."""

    one: str
    """ "a cat"."""
    bare: str
    """ "cat", to follow "every" or "exactly one". Empty for names, which cannot."""
    many: str
    heads: tuple[str, ...] = ()
    """Its nouns alone. It has several if it is a choice."""
    has_tail: bool = False
    """Words follow its noun, so no more can be added."""
    relative: str = "that"

    def followed_by(self, one: str, many: str) -> "Nominal":
        words = {"one": f"{self.one} {one}", "bare": f"{self.bare} {one}", "many": f"{self.many} {many}"}
        return replace(self, has_tail=True, **words)


class Phrase(Struct, frozen=True):
    """A verb phrase. It has no `verb` of its own if it joins several."""

    verb: str
    rest: Forms
    link: str = ""
    """What belongs with the verb: "part of"."""
    verb_facts: Facts = ()
    negative: bool = False
    nominal: Nominal | None = None
    modifier: str = ""
    """The same after a noun: "of at least 13"."""
    children: Sequence[Item] = ()
    """What its "these conditions" stands for."""
    is_open: bool = False
    """It ends in a clause, which would swallow a following "and"."""
    shares: bool = False
    """It can follow another with the same verb, and go without its own."""

    def says(self, form: int = ONE) -> str:
        verb = conjugated(self.verb, self.negative)[form] if self.verb else ""
        return joined(trace(joined(verb, self.link), self.verb_facts), self.rest[form])

    def item(self) -> Item:
        return Item(f"it {self.says()}", self.children)

    def after(self, words: str, form: int = ONE) -> Item:
        return Item(f"{words} {self.says(form)}", self.children)

    def traced(self, facts: Facts) -> "Phrase":
        if not facts:
            return self
        nominal = self.nominal
        if nominal:
            words = {name: getattr(nominal, name) for name in ("one", "bare", "many")}
            nominal = replace(nominal, **{name: each and trace(each, facts) for name, each in words.items()})
        rest = Forms(*(trace(each, facts) for each in self.rest))
        return replace(self, rest=rest, nominal=nominal, modifier=self.modifier and trace(self.modifier, facts))

    @property
    def is_simple(self) -> bool:
        return not (self.is_open or self.children)


def being(nominal: Nominal, **features: object) -> Phrase:
    shares = len(nominal.heads) == 1 and not nominal.has_tail
    phrase = Phrase("is", Forms(nominal.one, nominal.many, nominal.one), nominal=nominal, shares=shares)
    return replace(phrase, **features)


def heading(words: str, phrases: Sequence[Phrase], negative: bool = False) -> Phrase:
    """Conditions that no single sentence could keep apart."""
    return Phrase("meets", alike(words), negative=negative, children=[each.item() for each in phrases], is_open=True)


def on_one_line(item: Item) -> str:
    return numbered(item.text, item.children, ":", "; ") if item.children else item.text
