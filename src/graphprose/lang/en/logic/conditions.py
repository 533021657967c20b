"""Any expression as a verb phrase."""

from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, Flag
from graphprose.lang.en.languages import language_name
from graphprose.lang.en.logic import connectives
from graphprose.lang.en.logic.nouns import (
    adjectives,
    bare_adjectives,
    counted,
    of_class,
    of_datatype,
    of_values,
    value_words,
)
from graphprose.lang.en.logic.paths import Relations
from graphprose.lang.en.logic.phrase import WORDS, Forms, Phrase, alike, being, heading
from graphprose.lang.en.logic.restrictions import Filled
from graphprose.lang.en.phrases import listed, quoted
from graphprose.lang.en.senses import Frames
from graphprose.logic import expressions as tree
from graphprose.logic.expressions import Comparison, Expression
from graphprose.logic.simplifying import as_one_datatype, denial_of, is_of_literals, merged

_COMPARISONS = {
    Comparison.EQUAL: "the same as",
    Comparison.DISJOINT: "different from",
    Comparison.LESS: "less than",
    Comparison.AT_MOST: "no greater than",
}
_CHOICES = {"BlankNodeOrLiteral": "a link", "IRIOrLiteral": "a record without an identifier"}


class Conditions:
    """`for_entry` words them for someone who fills in data, and needs the exact names of fields and values."""

    def __init__(self, frames: Frames, for_entry: bool) -> None:
        self.relations, self._for_entry = Relations(frames, for_entry), for_entry

    def phrase(self, expression: Expression, nested: bool = False) -> Phrase:
        return self._phrase(expression, nested).traced(expression.facts)

    def denied(self, expression: Expression) -> Phrase:
        """As it reads after "no" or "not": "eats anything"."""
        if isinstance(expression, tree.Count) and (expression.least, expression.most) == (1, None):
            return self._count(expression, is_denied=True).traced(expression.facts)
        if isinstance(expression, tree.HasValue) and not expression.is_sole:
            value = value_words(expression.value, self._for_entry)
            return self.relations.of(expression.path).with_value(value, among_others=True).traced(expression.facts)
        return self.phrase(expression, nested=True)

    def _phrase(self, expression: Expression, nested: bool) -> Phrase:
        if (denial := denial_of(expression)) is not None:
            return self._not(denial)
        match expression:
            case tree.Named():
                return of_class(expression)
            case tree.Datatype():
                return of_datatype(expression)
            case tree.OneOf():
                return of_values(expression.members, self._for_entry)
            case tree.Intersection():
                operands = merged(tree.conjuncts(replace(expression, facts=())))
                return connectives.all_of([self.phrase(each, True) for each in operands], nested)
            case tree.Union() if datatype := as_one_datatype(expression):
                return self.phrase(datatype)
            case tree.Union():
                return connectives.any_of([self.phrase(each, True) for each in expression.operands])
            case tree.ExactlyOne():
                return heading("exactly one of these conditions", [self.phrase(each) for each in expression.operands])
            case tree.Restriction():
                return self._restriction(expression)
            case tree.Facet():
                return self._facet(expression)
            case tree.NodeKind():
                return _node_kind(expression.name)
            case tree.Pair():
                return self._pair(expression)
            case tree.Conforms():
                words = f"the shape {quoted(trace(expression.name.text, expression.facts))}"
                return Phrase("matches", alike(words), shares=True)
            case tree.Closed():
                names = [self.relations.name(each) for each in expression.allowed]
                names += [f"that of the shape {quoted(each.text)}" for each in expression.shapes]
                return Phrase("has", alike(f"no properties other than {listed(names)}" if names else "no properties"))
            case tree.Query():
                return Phrase("passes", alike(_query(expression)))
        return Phrase("is", alike("anything at all"), negative=isinstance(expression, tree.Nothing))

    def _not(self, operand: Expression) -> Phrase:
        if isinstance(operand, tree.Union):
            parts = [self.phrase(each, True) for each in operand.operands]
            phrase = connectives.any_of(parts)
            if phrase.nominal is None:
                return heading("none of these conditions", parts).traced(operand.facts)
            phrase = phrase.traced(operand.facts)
        else:
            phrase = self.denied(operand)
        if phrase.negative or not phrase.verb or (phrase.verb == "can" and isinstance(operand, tree.Only)):
            return heading("this condition", [phrase], negative=True)
        return replace(phrase, negative=True, nominal=None, modifier="", shares=False)

    def _filled(self, restriction: tree.Count | tree.Only) -> Filled:
        filler, path, relations = restriction.filler, restriction.path, self.relations
        if isinstance(filler, tree.Anything):
            relation = relations.counted(path)
            return Filled(replace(relation, facts=relation.facts + filler.facts), filler, None)
        relation = relations.as_noun(path) if is_of_literals(filler) else relations.of(path)
        return Filled(relation, filler, self.phrase(filler, nested=True))

    def _count(self, count: tree.Count, is_denied: bool = False) -> Phrase:
        filled = self._filled(count)
        if (count.least, count.most) == (1, None) and not count.exclusive:
            return filled.some(is_denied)
        phrase = filled.count(count.least, count.most)
        if count.exclusive:
            aside = " (not counting any that also qualify under another such count)"
            return replace(phrase, rest=Forms(*(each + aside for each in phrase.rest)), shares=False)
        return phrase

    def _restriction(self, restriction: tree.Restriction) -> Phrase:
        if isinstance(restriction, tree.Count):
            return self._count(restriction)
        relation = self.relations.of(restriction.path)
        is_graded = relation.is_having and relation.noun in WORDS["qualities"] and not self._for_entry
        is_evident = relation.is_having and relation.noun in WORDS["self_evident"] and not self._for_entry
        if isinstance(restriction, tree.Only):
            filler = restriction.filler
            if is_evident and isinstance(filler, tree.OneOf) and (words := bare_adjectives(filler.members)):
                return Phrase("can", alike(trace(f"only be {words}", filler.facts)), verb_facts=relation.facts)
            if is_graded and isinstance(filler, tree.OneOf) and (words := adjectives(filler.members)):
                return Phrase("can", alike(f"{trace(words, filler.facts)} {relation.role()}"), "have only", shares=True)
            return self._filled(restriction).only()
        if isinstance(restriction, tree.HasValue):
            if type(flag := restriction.value.value) is Flag and not (self._for_entry or restriction.is_sole):
                return self.relations.flagged(restriction.path, flag.holds, restriction.value.facts)
            if restriction.is_sole:
                return relation.with_sole_value(value_words(restriction.value, self._for_entry))
            if is_evident and (words := bare_adjectives([restriction.value])):
                return Phrase("is", alike(words), verb_facts=relation.facts)
            if is_graded and (words := adjectives([restriction.value])):
                return relation.with_objects(f"{words} {relation.role()}", shares=True)
            return relation.with_value(value_words(restriction.value, self._for_entry))
        if isinstance(restriction, tree.UniqueLanguages):
            field = self.relations.as_noun(restriction.path)
            return field.with_objects(f"at most one {field.role()} in each language")
        if relation.is_having:
            own = f"its own {relation.role()}"
            return Phrase("is", Forms(own, f"their own {relation.role(True)}", own))
        one, many = relation.with_objects("itself"), relation.with_objects("themselves", True)
        return replace(one, rest=one.rest._replace(many=many.rest.many))

    def _facet(self, facet: tree.Facet) -> Phrase:
        first = facet.values[0].value
        table = WORDS["date_facets"] if type(first) is Date and facet.name in WORDS["date_facets"] else WORDS["facets"]
        verb, rest, modifier = table.get(facet.name, ("has", f'the "{facet.name}" facet {{}}', ""))
        if facet.name in ("languageIn", "langRange"):
            names = [trace(_language(each.value.text), each.facts) for each in facet.values]
            value = listed(names, choice=True)
        else:
            value = value_words(facet.values[0])
        if facet.flags:
            flags = facet.flags.value.text
            value += trace(" in any letter case" if flags == "i" else f' with the flags "{flags}"', facet.flags.facts)
        if first.text == "1" and "{} " in rest:
            rest, modifier = rest.removesuffix("s"), modifier.removesuffix("s")
        shares = not facet.values[1:]
        return Phrase(verb, alike(rest.format(value)), modifier=modifier.format(value) * shares, shares=shares)

    def compared(self, pair: tree.Pair) -> Phrase | None:
        """What a pair asks of each value. That two sets are equal cannot be put so."""
        if pair.comparison is Comparison.EQUAL:
            return None
        words = f"{_COMPARISONS[pair.comparison]} its {self.relations.as_noun(pair.other).role()}"
        return Phrase("is", alike(words)).traced(pair.facts)

    def _pair(self, pair: tree.Pair) -> Phrase:
        other, words = self.relations.as_noun(pair.other), _COMPARISONS[pair.comparison]
        if pair.path is None:
            words = "the only one of" if pair.comparison is Comparison.EQUAL else f"{words} all of"
            return Phrase("is", Forms(*(f"{words} {its} {other.role(True)}" for its in ("its", "their", "its"))))
        if pair.comparison is Comparison.EQUAL:
            names = map(self.relations.name, (pair.path, pair.other))
            return Phrase("has", alike("the same values for {} as for {}".format(*names)))
        return Phrase("has", alike(f"each {self.relations.as_noun(pair.path).role()} {words} each {other.role()}"))


def _language(tag: str) -> str:
    name = language_name(tag)
    return f"{name} ({tag})" if name and "-" in tag else name or f'the language "{tag}"'


def _node_kind(name: str) -> Phrase:
    if name == "IRI":
        return Phrase("is", Forms("given as a link", "given as links", "given as a link"), modifier="given as a link")
    if name == "BlankNodeOrIRI":
        one = "a resource rather than a plain value"
        return Phrase("is", Forms(one, "resources rather than plain values", one))
    if name in _CHOICES:
        return Phrase("is", alike(f"anything but {_CHOICES[name]}"))
    return being(counted(WORDS["node_kinds"][name]))


def _query(query: tree.Query) -> str:
    check = f"the SPARQL check {quoted(query.name.text)}" if query.name else "a SPARQL check"
    messages = listed([value_words(each) for each in query.messages]) if query.messages else ""
    return f"{check}, which reports {messages}" if messages else check
