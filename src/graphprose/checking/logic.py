"""OWL, SWRL and SHACL, whose own terms a text says by its shape: "if X…", "must", "a whole number"."""

from collections.abc import Iterator
from functools import lru_cache

from graphprose.checking.names import Licence, Name
from graphprose.checking.target import Cue, Target
from graphprose.checking.words import LISTS, Words
from graphprose.facts import Entity, Fact
from graphprose.facts.naming import local_name
from graphprose.logic.namespaces import OWL, RDF, RDFS, SH, SWRL, XSD
from graphprose.meaning.vocabulary import Vocabulary

_LOGICS = (OWL, SH, SWRL)
_NESTING = frozenset([RDF + "first", *(RDFS + name for name in ("subClassOf", "subPropertyOf", "domain", "range"))])
_VARIABLES = Cue(frozenset(Words(LISTS.variables).keys))


def is_logic(fact: Fact) -> bool:
    predicate = fact.predicate.term
    stated = predicate.startswith(_LOGICS) and predicate != OWL + "sameAs"
    return stated or predicate in _NESTING or fact.object.term.startswith(_LOGICS)


def logic_licence(fact: Fact) -> Target:
    return _licence(*(local_name(term) for term in (fact.predicate.term, fact.object.term)))


@lru_cache(maxsize=256)
def _licence(*terms: str) -> Target:
    return Licence([LISTS.variables, *(LISTS.logic_extras.get(term, "") for term in terms)])


def logic_ways(fact: Fact, vocabulary: Vocabulary) -> Iterator[Target]:
    """Other words for the value."""
    value = fact.object
    if fact.predicate.term.startswith(SWRL + "argument"):
        yield _VARIABLES
    if value.term.startswith((*_LOGICS, XSD, RDF, RDFS)):
        key = local_name(value.term)
    elif fact.predicate.term.lower().endswith(("cardinality", "count")):
        key = value.term
    else:
        key = " ".join(vocabulary.predicate(value).words) if isinstance(value, Entity) and not value.blank else ""
    if cues := LISTS.logic_cues.get(key):
        yield Cue(frozenset(Words(cues).keys))
    if noun := LISTS.logic_nouns.get(key):
        yield Name([noun])
