"""What has a property, what its values are, its kin, and an author's comment on any term."""

import re

from graphprose.facts.tracing import trace
from graphprose.lang.common.logic.conditions import Conditions
from graphprose.lang.common.logic.words import Hole
from graphprose.lang.common.phrase import sealed
from graphprose.logic.expressions import Count, Named, OneOf, Property
from graphprose.logic.outline import Item
from graphprose.logic.simplifying import is_of_literals
from graphprose.logic.sorts import TermSort
from graphprose.logic.terms import Gloss, GlossRole, Kinship, Signature, Term


class Descriptions:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions, self._words, self._terms = conditions, conditions.words, conditions.terms

    def _mention(self, term: Term) -> str:
        meaning = term.meaning
        name = self._terms.name(meaning) if isinstance(meaning, Property) else self._terms.class_name(meaning)
        return trace(self._words.tables["sorts"][term.sort].format(name), term.facts)

    def names_term(self, axiom: Signature) -> bool:
        has_both = isinstance(axiom.domain, Named) and axiom.range and not isinstance(axiom.range, OneOf)
        path = axiom.term.meaning
        return axiom.is_typical or not (has_both and isinstance(path, Property) and self._terms.own_role(path))

    def signature(self, axiom: Signature) -> Item:
        words, conditions, path = self._words, self._conditions, axiom.term.meaning
        if axiom.domain and axiom.range and isinstance(path, Property) and not self.names_term(axiom):
            owner = conditions.thing(axiom.domain)
            said = conditions.said(Count((), path, 1, None, axiom.range), owner.agreement)
            can = words.after_modal("can", said, owner.agreement, axiom.term.facts)
            return Item(f"{Hole(words, [owner], 'a')} {can.text}", can.children)
        ends = {"domain": axiom.domain, "range": axiom.range}
        holes = {name: Hole(words, conditions.choice(each), "a") for name, each in ends.items() if each}
        is_literal = axiom.term.sort is TermSort.ATTRIBUTE or (axiom.range and is_of_literals(axiom.range))
        key = "_".join(holes) + "_literal" * bool(is_literal and axiom.range)
        typically = words.say("typically") + " " if axiom.is_typical else ""
        return Item(words.say(key, term=self._mention(axiom.term), typically=typically, **holes))

    def kinship(self, axiom: Kinship) -> Item:
        words, ties = self._words, {"more_specific": axiom.broader, "inverse": axiom.inverses}
        parts = [words.say(key, words.listed(list(map(self._terms.name, own)))) for key, own in ties.items() if own]
        said = words.verb("is", words.noun("thing").agreement, words.listed(parts))
        return words.clause(self._mention(axiom.term), said)

    def gloss(self, gloss: Gloss) -> Item:
        """A comment that opens as a noun phrase does completes a sentence. Any other is quoted."""
        words, meaning, text = self._words, gloss.term.meaning, gloss.value.value.text
        noun = self._terms.noun(meaning) if isinstance(meaning, Named) else None
        opening = re.match(words.tables["labels"]["defining"], text)
        defines = gloss.role in (GlossRole.DEFINITION, GlossRole.DESCRIPTION)
        if noun and defines and opening and opening["head"].lower() != noun.word.text.lower():
            phrase = trace(sealed(text[0].lower() + text[1:]), gloss.value.facts)
            return words.clause(f"{Hole(words, [noun], 'a')}", words.verb("is", noun.agreement, phrase))
        template = words.tables["glosses"][gloss.role]
        return Item(template.format(term=self._mention(gloss.term), text=words.quoted(text, gloss.value.facts)))
