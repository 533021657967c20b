"""OWL, SWRL and SHACL, whose own terms a text says by its shape: "if X…", "must", "a whole number"."""

import re
from collections.abc import Collection, Iterator

from graphprose.checking.names import Licence, Name
from graphprose.checking.spoken import per_language
from graphprose.checking.target import Cue, Target
from graphprose.checking.words import LISTS, Run, Words
from graphprose.facts import Entity, Fact
from graphprose.facts.naming import local_name
from graphprose.facts.values import Text
from graphprose.lang.realiser import Realiser
from graphprose.logic.namespaces import OWL, RDF, RDFS, SH, SWRL, XSD
from graphprose.meaning.vocabulary import Vocabulary

_LOGICS = (OWL, SH, SWRL)
_NESTING = frozenset([RDF + "first", *(RDFS + name for name in ("subClassOf", "subPropertyOf", "domain", "range"))])
_ITEM = re.compile(r"[:;] (?:\w+ )?\(([0-9][0-9.]{0,8})\) ")


def is_logic(fact: Fact) -> bool:
    predicate = fact.predicate.term
    stated = predicate.startswith(_LOGICS) and predicate != OWL + "sameAs"
    return stated or predicate in _NESTING or fact.object.term.startswith(_LOGICS)


class _Numbering(Target):
    """The (1), (2) and so on of a list of conditions."""

    needed = False

    def find(self, words: Words, exact: bool) -> list[Run]:
        return [words.run(number.span(1)) for number in _ITEM.finditer(words.text)]


_NUMBERING = _Numbering()


def logic_licences(fact: Fact) -> tuple[Target, ...]:
    return _licence(*(local_name(term) for term in (fact.predicate.term, fact.object.term))), _NUMBERING


@per_language
def _licence(*terms: str) -> Target:
    return Licence([LISTS.variables, *(LISTS.logic_extras.get(term, "") for term in terms)])


def logic_ways(fact: Fact, beside: Collection[str], vocabulary: Vocabulary, realiser: Realiser) -> Iterator[Target]:
    """Other words for the value, in a text whose predicates are `beside`."""
    predicate, value = fact.predicate.term, fact.object
    is_member = predicate == RDF + "first"
    if predicate.startswith(SWRL + "argument") or (is_member and SWRL + "arguments" in beside):
        yield Cue(frozenset(Words(LISTS.variables).keys))
    if is_member and SH + "languageIn" in beside:
        yield Name([realiser.language_named(Text(value.term, value.term))])
    name = local_name(predicate)
    if value.term.startswith((*_LOGICS, XSD, RDF, RDFS)):
        key = local_name(value.term)
    elif name.lower().endswith(("cardinality", "count")):
        key = value.term
    else:
        key = " ".join(vocabulary.predicate(value).words) if isinstance(value, Entity) and not value.blank else ""
    for each in (key, f"{name} {value.term}", name * fact.subject.blank):
        if cues := LISTS.logic_cues.get(each):
            yield Cue(frozenset(Words(cues).keys))
    if noun := LISTS.logic_nouns.get(key):
        yield Name([noun])
