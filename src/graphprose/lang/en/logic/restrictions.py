"""Conditions on a thing's values: "some", "only", and counts."""

from graphprose.facts.tracing import trace
from graphprose.lang.en.logic.nouns import class_words, is_taxon
from graphprose.lang.en.logic.phrase import MANY, ONE, Forms, Nominal, Phrase, heading
from graphprose.lang.en.logic.relations import Relation, only
from graphprose.lang.en.morphology import cardinal
from graphprose.logic.expressions import Datatype, Expression, Named


def amount(least: int, most: int | None) -> tuple[str, bool]:
    """The words for a count, and whether a plural follows."""
    if most is None:
        return (f"at least {cardinal(least)}", least > 1) if least else ("any number of", True)
    if least == most:
        return (f"exactly {cardinal(most)}", most > 1) if most else ("no", True)
    if least > most:
        return f"at least {cardinal(least)} yet at most {most}", most != 1
    return (f"{cardinal(least)} to {cardinal(most)}" if least else f"at most {cardinal(most)}"), most > 1


class Filled:
    """A relation with the condition on its values. `filler` is None if they may be anything."""

    def __init__(self, relation: Relation, expression: Expression, filler: Phrase | None) -> None:
        self._relation, self._expression = relation, expression
        if filler and relation.after[0] and not filler.is_simple:
            filler = heading("this condition", [filler])
        nominal, noun = filler.nominal if filler else None, relation.noun
        self._is_namesake = bool(nominal and isinstance(expression, Named) and noun in nominal.heads)
        if filler and nominal and noun in nominal.heads:
            # "two toppings" would not show that they are of the class Topping.
            filler, nominal = (of_the_class(expression), None) if isinstance(expression, Named) else (filler, None)
        self._filler, self._nominal = filler, nominal
        self._features = {"children": filler.children, "is_open": filler.is_open} if filler else {}

    def _stands_alone(self) -> Nominal | None:
        """The filler as the object, if its own noun leaves nothing of the relation unsaid."""
        nominal, noun = self._nominal, self._relation.noun
        if nominal and noun:
            return (
                nominal if nominal.heads and all(each.lower().endswith(f" {noun}") for each in nominal.heads) else None
            )
        return nominal

    def _is_short(self) -> bool:
        """It can stand before "as a pet"."""
        nominal, is_value = self._nominal, isinstance(self._expression, Datatype)
        return bool(nominal and self._relation.is_having and not (nominal.has_tail or is_value))

    def _described(self, words: str, many: bool) -> tuple[str, dict[str, object]]:
        if self._filler is None:
            return words, {"shares": True}
        if isinstance(self._expression, Datatype) and self._nominal and self._filler.shares:
            return f"{words} as {self._nominal.many if many else self._nominal.one}", {}
        if self._filler.modifier and isinstance(self._expression, Named):
            return f"{words} {self._filler.modifier}", {}
        return f"{words} that {self._filler.says(MANY if many else ONE)}", {**self._features, "is_open": True}

    def some(self, is_denied: bool = False) -> Phrase:
        """`is_denied` is for the words after "no" or "not"."""
        relation, nominal, expression = self._relation, self._stands_alone(), self._expression
        if isinstance(expression, Named) and is_taxon(expression) and relation.link.endswith(" in"):
            return relation.with_value(trace(expression.name.text, expression.facts))
        if self._is_namesake:
            # Without the class it is "at least one topping", or "any topping".
            return relation.with_objects(trace(relation.a_role(), expression.facts), shares=True)
        if nominal:
            shares = self._filler is not None and self._filler.shares
            return relation.with_objects(nominal.one, False, shares=shares, **self._features)
        if isinstance(expression, Named) and relation.is_having and _grades(expression, relation):
            words = f"{trace(class_words(expression), expression.facts)} {relation.role()}"
            return relation.with_objects(words, shares=True)
        if self._nominal and self._is_short():
            return relation.with_objects(
                f"{self._nominal.one} as {relation.a_role()}",
                shares=not self._nominal.heads[1:] and bool(self._nominal.bare),
            )
        if isinstance(expression, Named) and relation.noun and self._nominal and expression.noun.text[0].isupper():
            return relation.with_value(trace(expression.noun.text, expression.facts))
        if is_denied:
            words = f"any {relation.role()}" if relation.noun else "anything"
        else:
            words = f"at least one {relation.role()}" if relation.noun and not self._filler else relation.a_role()
        words, features = self._described(words, False)
        return relation.with_objects(words, False, **features)

    def count(self, least: int, most: int | None) -> Phrase:
        (number, many), nominal = amount(least, most), self._stands_alone()
        relation = self._relation
        if self._is_namesake and (least, most) == (1, 1):
            return relation.with_objects(trace(f"a single {relation.role()}", self._expression.facts), shares=True)
        if nominal and nominal.bare and (nominal.one != nominal.many or not many):
            return relation.with_objects(f"{number} {nominal.many if many else nominal.bare}", many, **self._features)
        words, features = self._described(f"{number} {relation.role(many)}", many)
        return relation.with_objects(words, many, **features)

    def only(self) -> Phrase:
        relation, nominal = self._relation, self._stands_alone()
        if nominal:
            return only(relation, nominal.many, **self._features)
        is_datatype = isinstance(self._expression, Datatype) and relation.is_having
        if self._nominal and (self._is_short() or is_datatype):
            values = f"only {self._nominal.many}"
            if self._nominal.bare:
                return relation.with_objects(f"{values} as {relation.role(True)}", True)
            return relation.with_value(values)
        if self._nominal and not self._nominal.bare:
            return only(relation, relation.introduced(self._nominal.many))
        if self._filler is None:
            return only(relation, f"{relation.role(True)} of any kind")
        words, features = self._described(relation.role(True), True)
        return only(relation, words, **features | {"shares": False})


def of_the_class(named: Named) -> Phrase:
    words = f"of the class {trace(named.name.text, named.facts)}"
    return Phrase("is", Forms(words, words, words), modifier=words)


def _grades(named: Named, relation: Relation) -> bool:
    """ "has mild spiciness"."""
    return relation.noun.endswith("ness") and " " not in named.noun.text
