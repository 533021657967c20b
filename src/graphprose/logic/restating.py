"""An author's words that tell a reader no more than the name or the rule beside them."""

import re
from collections.abc import Sequence

from graphprose.logic.axioms import Axiom, Constraint, Field, Note, Requirement
from graphprose.logic.expressions import (
    Count,
    Datatype,
    Facet,
    Inverse,
    Named,
    NodeKind,
    OneOf,
    Property,
    Union,
    conjuncts,
)
from graphprose.logic.simplifying import denial_of
from graphprose.logic.terms import Gloss, Signature

NAME_AGAIN = "a comment that only repeats the name"
RULE_AGAIN = "a message or a comment that restates its rule"

_WORD = re.compile(r"[^\W_]+")
_SECOND_SENTENCE = re.compile(r"[.!?;:]\s")
_WORDS_OF_A_RULE, _WORDS_FOR_EACH_FIELD, _WORDS_OF_ITS_OWN, _LONGEST_ARTICLE = 12, 4, 2, 3


def repeats_name(text: str, name: str) -> bool:
    first, *rest = _WORD.findall(text.casefold()) or [""]
    name = _letters(name)
    return first + "".join(rest) == name or (len(first) <= _LONGEST_ARTICLE and "".join(rest) == name)


def restating(axioms: Sequence[Axiom]) -> list[Note | Gloss]:
    """Each is short and names the terms of its rule, which is plain without it."""
    rules = [each for each in axioms if isinstance(each, Requirement)]
    notes = [each for each in axioms if isinstance(each, Note) and (each.sense is None or each.path is None)]
    signatures = [each for each in axioms if isinstance(each, Signature)]
    glosses = [each for each in axioms if isinstance(each, Gloss) and any(_spells_out(each, s) for s in signatures)]
    return [*(note for note in notes if _restates(note, rules) or _restates_classes(note, rules)), *glosses]


def _spells_out(gloss: Gloss, signature: Signature) -> bool:
    """ "Relates an incident to the affected device" adds next to nothing to that domain and range."""
    if not (isinstance(signature.domain, Named) and isinstance(signature.range, Named)):
        return False
    ends = [_WORD.findall(each.noun.text.casefold()) for each in (signature.domain, signature.range)]
    words = {each for each in _WORD.findall(gloss.value.value.text.casefold()) if len(each) > _LONGEST_ARTICLE}
    others = words.difference(*ends, _WORD.findall(gloss.term.name.text.casefold()))
    return all(words.intersection(each[-1:]) for each in ends) and len(others) <= _WORDS_OF_ITS_OWN


def _restates_classes(note: Note, rules: Sequence[Requirement]) -> bool:
    """The shape only says which classes its targets are in, or are not in."""
    conditions = [denial_of(each.condition) or each.condition for each in rules if isinstance(each, Constraint)]
    classes = [each.name.text for each in conditions if isinstance(each, Named)]
    is_short = len(note.value.value.text.split()) <= _WORDS_OF_A_RULE + _WORDS_FOR_EACH_FIELD
    if not (rules and is_short) or len(classes) < len(rules):
        return False
    match rules[0].scope.targets:
        case Named(name=name):
            target = name.text
        case Count(path=Property(sense=sense)):
            target = "".join(sense.words)
        case _:
            return False
    first, *rest = map(_letters, _SECOND_SENTENCE.split(note.value.value.text))
    return _letters(target) in first and all(any(_letters(name) in each for name in classes) for each in rest)


def _restates(note: Note, rules: Sequence[Requirement]) -> bool:
    own = [each for each in rules if note.path is None or not isinstance(each, Field) or each.path == note.path]
    fields, text = [each for each in own if isinstance(each, Field)], note.value.value.text
    if not fields or not all(map(_is_plain, fields)) or (note.path is None and len(fields) < len(own)):
        return False
    if _SECOND_SENTENCE.search(text) or len(text.split()) > _WORDS_OF_A_RULE + _WORDS_FOR_EACH_FIELD * len(fields):
        return False
    if note.path is not None:
        return True
    target = fields[0].scope.targets
    names = ["".join(each.path.sense.words[-1:]) for each in fields if isinstance(each.path, Property)]
    return isinstance(target, Named) and all(_letters(each) in _letters(text) for each in (target.name.text, *names))


def _is_plain(field: Field) -> bool:
    parts = conjuncts(field.each) if field.each else []
    leaves = [leaf for each in parts for leaf in (each.operands if isinstance(each, Union) else (each,))]
    return isinstance(field.path, Property | Inverse) and all(
        isinstance(each, Named | Datatype | NodeKind | OneOf) or (isinstance(each, Facet) and each.name != "search")
        for each in leaves
    )


def _letters(text: str) -> str:
    return "".join(_WORD.findall(text.casefold()))
