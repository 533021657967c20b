"""An author's words that tell a reader no more than the name or the rule beside them."""

import re
from collections.abc import Sequence

from graphprose.logic.axioms import Axiom, Field, Note, Requirement
from graphprose.logic.expressions import Datatype, Facet, Named, NodeKind, OneOf, Property, Union, conjuncts

NAME_AGAIN = "a comment that only repeats the name"
RULE_AGAIN = "a message or a comment that restates its rule"

_WORD = re.compile(r"[^\W_]+")
_SECOND_SENTENCE = re.compile(r"[.!?;:]\s")
_WORDS_OF_A_RULE, _WORDS_FOR_EACH_FIELD, _LONGEST_ARTICLE = 12, 4, 3


def repeats_name(text: str, name: str) -> bool:
    first, *rest = _WORD.findall(text.casefold()) or [""]
    name = _letters(name)
    return first + "".join(rest) == name or (len(first) <= _LONGEST_ARTICLE and "".join(rest) == name)


def restating(axioms: Sequence[Axiom]) -> list[Note]:
    """Each is one short sentence that names its fields, whose rules are plain without it."""
    rules = [each for each in axioms if isinstance(each, Requirement)]
    notes = [each for each in axioms if isinstance(each, Note) and (each.sense is None or each.path is None)]
    return [note for note in notes if _restates(note, rules)]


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
    return isinstance(field.path, Property) and all(
        isinstance(each, Named | Datatype | NodeKind | OneOf) or (isinstance(each, Facet) and each.name != "search")
        for each in leaves
    )


def _letters(text: str) -> str:
    return "".join(_WORD.findall(text.casefold()))
