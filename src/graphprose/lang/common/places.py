"""Several places in one clause, where a plain list would hide that one lies in another."""

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.phrase import COMMA, SPACE, Link, Phrase
from graphprose.lang.common.values import Values
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Clause, Conjunction


def _stands_in_one_place(subject: Referent) -> bool:
    """A dish may come from a region and from a country that the region does not lie in."""
    is_placed = subject.kind not in (None, Kind.THING) or subject.sort in ("building", "site")
    return is_placed and subject.sort != "dish"


def _ends_in_its_country(clause: Clause) -> bool:
    senses = [each.sense.id for each in clause.messages]
    is_last = "country" in senses and senses.index("country") == len(senses) - 1
    return is_last and not clause.whole and _stands_in_one_place(clause.messages[0].subject)


class Places:
    def __init__(self, grammar: Grammar, values: Values) -> None:
        self._grammar, self._lexicon, self._phrases = grammar, grammar.lexicon, grammar.lexicon.phrases
        self._values = values

    def together(self, clause: Clause, places: list[Phrase], link: Link) -> str:
        """Empty where a plain list will do."""
        if not places[0].is_place and clause.conjunction is not Conjunction.WITHIN:
            return ""
        if len(places) == 2 and not clause.whole and (both := self._listing_the_other(places)):
            return self._values.governed(link, [both])
        if clause.conjunction is Conjunction.WITHIN and _stands_in_one_place(clause.messages[0].subject):
            return self._nested(clause, places, link)
        if len(places) > 2 and len(places) == len(clause.messages) and _ends_in_its_country(clause):
            land = self._values.governed(Link.of(self._phrases["within"]), places[-1:])
            return self._values.governed(link, places[:-1]) + self._phrases["between_places"] + land
        return ""

    def _listing_the_other(self, places: list[Phrase]) -> Phrase | None:
        """ "Singapore and Indonesia" says "Singapore" too."""
        short, long = sorted(places, key=lambda each: len(each.text))
        parts = long.text.split(f"{SPACE}{self._lexicon.formats.conjunctions['and']}{SPACE}")
        is_listed = len(parts) == 2 and short.text in parts and not short.after
        return replace(long, facts=long.facts + short.facts) if is_listed else None

    def _nested(self, clause: Clause, places: list[Phrase], link: Link) -> str:
        """Only a country or a continent is sure to hold the place before it."""
        words, within = self._grammar.governed(link, places[:1])[0], Link.of(self._phrases["within"])
        for message, place in zip(clause.messages[1:], places[1:], strict=False):
            is_large = type(message.value) is Name and message.value.extent
            lead = self._phrases["between_places"] if is_large else ", "
            words += lead + self._grammar.governed(within if is_large else Link(), [place])[0]
        return words + COMMA * ("," in lead)
