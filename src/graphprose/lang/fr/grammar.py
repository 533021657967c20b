"""What French adds to the grammar that it shares with Spanish."""

import re

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import CLOSE, untraced
from graphprose.facts.values import Name
from graphprose.lang.common.grammar import spaced
from graphprose.lang.common.phrase import Phrase, Predicate
from graphprose.lang.romance.grammar import Romance

_SAYS_WHAT = re.compile(r"(?:est|était)(?: aussi)? (?:une?\s|l[ea]\s|l['’])")
_MAY_GO_ON = re.compile(r" et (?!de |d['’]|une? |«)")
_TITLE_GENDERS = {"Le": "m", "La": "f"}
_PRONOUN = re.compile(r"(?:il|elle)(?![a-z])")


class French(Romance):
    def name_of_sort(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        """A title that opens with an article has that one's gender."""
        phrase = self.names.phrase(name, kind, sort)
        if kind is Kind.WORK and name.is_native and not phrase.gender:
            phrase.gender = _TITLE_GENDERS.get(name.text.partition(" ")[0], "")
        return phrase

    def gender_of_bare_name(self, name: Name, kind: Kind) -> str:
        """A title takes the unmarked masculine, and a name such as "Austin, Texas" is that of a town."""
        if kind is Kind.PLACE:
            return "f" if ", " in name.text else ""
        is_title = kind in (Kind.WORK, Kind.PRODUCT, Kind.VEHICLE) and not name.is_native
        return "m" if is_title and not name.text[:1].islower() else ""

    def clause(self, subject: str, verb_phrase: str, opening: str = "") -> str:
        """ "C'est une ville", unless another verb needs the pronoun too."""
        if verb_phrase.startswith(("est ", "était ")) and untraced(subject) in ("il", "elle"):
            words = untraced(verb_phrase)
            if _SAYS_WHAT.match(words) and not _MAY_GO_ON.search(words):
                return super().clause("", _PRONOUN.sub("c'", subject) + verb_phrase, opening)
        return super().clause(subject, verb_phrase, opening)

    def verb_phrase(self, predicate: Predicate, subordinate: bool) -> str:
        """ "y" goes before the verb, and "aussi" between an auxiliary and its participle."""
        is_there = predicate.objects.rstrip(CLOSE)[-1:] == "y" and untraced(predicate.objects) == "y"
        if is_there or predicate.also:
            predicate = self.bounded(predicate)
            clitics, finite, rest = self.verbs.parts(predicate.verb)
            there, objects = (predicate.objects, "") if is_there else ("", predicate.objects)
            verb = spaced(clitics, there, finite, predicate.also, rest)
            predicate = replace(predicate, verb=verb, objects=objects, also="")
        return super().verb_phrase(predicate, subordinate)
