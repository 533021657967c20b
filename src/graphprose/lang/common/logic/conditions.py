"""Any expression as a verb phrase or a noun phrase. A join that could be read in two ways becomes a numbered list."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, Name, Nameless, Noun
from graphprose.lang.common.grammar import spaced
from graphprose.lang.common.logic.terms import Relation, Terms
from graphprose.lang.common.logic.words import Polarity, Said, Thing, Words
from graphprose.lang.common.phrase import Agreement, Link, Phrase
from graphprose.logic import expressions as tree
from graphprose.logic.expressions import Anything, Count, Datatype, Expression, Facet, Named, OneOf, Union
from graphprose.logic.simplifying import as_one_datatype, denial_of, is_of_literals, is_some, merged, unstated

_LEAVES = Named | Datatype
_LIMITS = ("maxInclusive", "maxLength", "totalDigits", "fractionDigits")


class Conditions:
    """`nested` is for a place where a bare "and" or "or" could be read as part of an outer clause."""

    def __init__(self, words: Words, terms: Terms) -> None:
        self.words, self.terms = words, terms

    def said(self, expression: Expression, subject: Agreement, nested: bool = False) -> Said:
        return self._said(replace(expression, facts=()), subject, nested).traced(expression.facts)

    def _said(self, expression: Expression, subject: Agreement, nested: bool) -> Said:
        words, terms = self.words, self.terms
        if (denial := denial_of(expression)) is not None:
            return self._not(denial, subject)
        match expression:
            case Named() | Datatype():
                return self._being(expression, subject)
            case OneOf(members=members):
                return replace(
                    words.verb("is", subject, terms.values(Link(), members, True)), is_open=bool(members[1:])
                )
            case tree.Intersection():
                operands = merged(tree.conjuncts(expression))
                if len(operands) > 1 and any(isinstance(each, _LEAVES) for each in operands):
                    thing = self._headed(operands, subject.plural, nested)
                    return words.verb("is", subject, words.objects(Link(), [thing], "a")).ending_as(thing)
                return self.all_of(operands, subject, nested)
            case Union(operands=operands) if all(isinstance(each, _LEAVES) for each in operands):
                things = self.choice(expression, subject.plural)
                is_typed = not things[1:] and (classes := _classes(expression))
                objects = terms.of_type(classes) if is_typed else words.objects(Link(), things, "a", True)
                return replace(words.verb("is", subject, objects), is_open=True)
            case Union():
                return self.joined(
                    [self.said(each, subject, True) for each in expression.operands], subject, True, nested
                )
            case tree.ExactlyOne():
                return words.heading(
                    "exactly_one_of", [self.said(each, subject) for each in expression.operands], subject
                )
            case tree.Restriction():
                return self._restriction(expression, subject)
            case Facet():
                entry, value = self._facet(expression)
                return replace(
                    words.stock(entry, subject, value),
                    is_open=bool(expression.values[1:]),
                    is_limit=expression.name in _LIMITS,
                )
        return self._constraint(expression, subject)

    def _being(self, leaf: Named | Datatype, subject: Agreement, denied: bool = False) -> Said:
        words = self.words
        if isinstance(leaf, Named) and not self.terms.noun(leaf):
            return words.verb("is", subject, self.terms.of_type([leaf]), Polarity.NOT if denied else Polarity.POSITIVE)
        name = "a" if not denied else "not_any" if subject.plural else "not_a"
        objects = words.objects(Link(), [self.terms.member(leaf, subject.plural)], name)
        return words.verb("is", subject, objects, Polarity.NOT_A if denied else Polarity.POSITIVE)

    def _not(self, operand: Expression, subject: Agreement) -> Said:
        words = self.words
        match operand:
            case Named() | Datatype():
                return self._being(operand, subject, denied=True)
            case Count() if is_some(operand):
                return self.counted(operand, subject, "no").traced(operand.facts)
            case Union() if classes := _classes(operand):
                said = words.verb("is", subject, self.terms.of_type(classes), Polarity.NOT)
                return replace(said, is_open=True).traced(operand.facts)
            case Union():
                parts = [self.said(each, subject) for each in operand.operands]
                return words.heading("none_of", parts, subject, Polarity.NONE).traced(operand.facts)
            case OneOf() | tree.HasSelf() | tree.Conforms() | tree.HasValue(is_sole=False):
                return replace(self.said(operand, subject), polarity=Polarity.NOT)
        return words.heading("this_condition", [self.said(operand, subject)], subject, Polarity.NOT)

    def all_of(self, conditions: Sequence[Expression], subject: Agreement, nested: bool = False) -> Said:
        """Several things that it has through one property share a verb."""
        runs: dict[object, list[Expression]] = {}
        for at, each in enumerate(conditions):
            shares = not nested and isinstance(each, Count) and is_some(each) and isinstance(each.filler, Named)
            runs.setdefault(unstated(each.path) if shares and isinstance(each, Count) else at, []).append(each)
        parts = [self.several(run, subject) if run[1:] else self.said(run[0], subject, True) for run in runs.values()]
        return self.joined(parts, subject, False, nested)

    def several(self, run: Sequence[Expression], subject: Agreement) -> Said:
        counts = [each for each in run if isinstance(each, Count)]
        relation = self.terms.relation(counts[0].path, subject)
        things = [self.thing(tree.stating(each.filler, each.facts + each.path.facts)) for each in counts]
        return self.with_objects(relation, things, self.words.objects(relation.link, things, "a"))

    def joined(self, parts: Sequence[Said], subject: Agreement, choice: bool, nested: bool) -> Said:
        if len(parts) == 1:
            return parts[0]
        *others, last = sorted(parts, key=lambda each: each.is_open)
        if nested or last.children or last.parts or any(each.is_open for each in others):
            return self.words.heading("any_of" if choice else "all_of" if parts[2:] else "both_of", parts, subject)
        return Said(parts=[*others, last], is_choice=choice, is_open=True)

    def thing(self, expression: Expression, plural: bool = False, nested: bool = True) -> Thing:
        words = self.words
        if isinstance(expression, _LEAVES):
            return self.terms.member(expression, plural)
        if isinstance(expression, Union) and (classes := _classes(expression)):
            return replace(
                words.noun("thing", plural, self.terms.of_type(classes)), facts=expression.facts, is_open=True
            )
        operands = merged(tree.conjuncts(expression))
        if any(isinstance(each, _LEAVES) for each in operands):
            return self._headed(operands, plural, nested)
        thing = words.noun("value" if is_of_literals(expression) else "thing", plural)
        if isinstance(expression, Anything):
            return replace(thing, facts=expression.facts)
        return words.with_relative(thing, self.said(expression, thing.agreement, nested))

    def choice(self, expression: Expression, plural: bool = False) -> list[Thing]:
        """Nouns for "or" to join, where each can have its own determiner."""
        if not isinstance(expression, Union):
            return [self.thing(expression, plural)]
        if datatype := as_one_datatype(expression):
            return [self.thing(tree.stating(datatype, expression.facts), plural)]
        first, *rest = operands = expression.operands
        is_quoted = any(not self.terms.noun(each) for each in _classes(expression))
        if is_quoted or not all(isinstance(each, _LEAVES) for each in operands):
            return [self.thing(expression, plural)]
        return [
            replace(self.thing(each, plural), is_open=True) for each in (tree.stating(first, expression.facts), *rest)
        ]

    def _headed(self, operands: Sequence[Expression], plural: bool, nested: bool) -> Thing:
        leaves = [each for each in operands if isinstance(each, Named | Datatype)]
        head = min(leaves, key=lambda each: isinstance(each, Named) and not self.terms.noun(each))
        thing, rest = self.terms.member(head, plural), [each for each in operands if each is not head]
        facets = [each for each in rest if isinstance(each, Facet) and not each.values[1:]]
        if len(facets) < len(rest):
            return self.words.with_relative(thing, self.all_of(rest, thing.agreement, nested))
        limits = [trace(entry[2].format(value), each.facts) for each in facets for entry, value in [self._facet(each)]]
        return replace(thing, after=spaced(thing.after, self.words.listed(limits))) if limits else thing

    def with_objects(self, relation: Relation, things: Sequence[Thing], objects: str) -> Said:
        """A role is not said again if each noun is a kind of it, as a "Tomatenbelag" is a "Belag"."""
        said, role = relation.to(objects).ending_as(things[-1]), relation.role
        if role is None:
            return said
        noun = role.word.text.lower()
        texts = [each.word.text.lower() for each in things]
        if not role.after and all(
            each != noun and (each.endswith(noun) or each.startswith(f"{noun} ")) for each in texts
        ):
            return said.traced(role.facts)
        return replace(said, before=self.terms.as_role(role))

    def counted(self, count: Count, subject: Agreement, determiner: str = "") -> Said:
        """`determiner` is "no" or "any", in the place of "some"."""
        words, filler = self.words, count.filler
        relation = self.terms.relation(count.path, subject, is_of_literals(filler))
        number, plural = (determiner, False) if determiner else words.amount(count.least, count.most)
        is_plain = is_some(count) and not determiner
        if isinstance(filler, Anything) and relation.role:
            role = replace(relation.role, plural=plural, facts=relation.role.facts + filler.facts)
            said = relation.to(words.objects(relation.link, [role], number))
        elif is_plain and isinstance(filler, OneOf):
            said = self._with_values(relation, filler)
        else:
            things = self.choice(filler) if is_plain else [self.thing(filler, plural)]
            objects = words.objects(relation.link, things, "a" if is_plain else number, True)
            # Without the class it is "at least one", so the two still differ.
            if is_plain and (own := relation.role) and things == [replace(own, facts=things[0].facts)]:
                return relation.to(objects).traced(own.facts)
            said = self.with_objects(relation, things, objects)
        if count.exclusive:
            said = replace(said, objects=spaced(said.objects, words.say("exclusive")))
        return replace(said, polarity=Polarity.NONE) if number == "no" else replace(said, is_limit=not count.least)

    def _with_values(self, relation: Relation, values: OneOf, only: bool = False) -> Said:
        names = trace(self.terms.values(relation.link, values.members, True), values.facts)
        said = self.terms.linked(relation, self.words.say("only", names) if only else names)
        return replace(said, is_open=bool(values.members[1:]), is_limit=only)

    def _restriction(self, restriction: tree.Restriction, subject: Agreement) -> Said:
        words, terms, path = self.words, self.terms, restriction.path
        match restriction:
            case Count():
                return self.counted(restriction, subject)
            case tree.Only(filler=OneOf() as values):
                return self._with_values(terms.relation(path, subject), values, only=True)
            case tree.Only(filler=filler):
                relation, things = terms.relation(path, subject, is_of_literals(filler)), self.choice(filler, True)
                objects = words.objects(relation.link, things, "a", True)
                return replace(self.with_objects(relation, things, words.say("only", objects)), is_limit=True)
            case tree.HasValue(value=value, is_sole=is_sole):
                is_thing = isinstance(value.value, Name | Noun | Nameless) and not getattr(
                    value.value, "literal", False
                )
                relation = terms.relation(path, subject, not is_thing)
                name = terms.values(relation.link, [value])
                return replace(terms.linked(relation, words.say("sole", name) if is_sole else name), is_open=is_sole)
            case tree.UniqueLanguages():
                objects = words.objects(words.link_of("has"), [terms.role(path)], "at_most_one")
                return replace(words.verb("has", subject, words.say("per_language", objects)), is_limit=True)
        relation = terms.relation(path, subject)
        itself = Phrase(words.pronoun(subject, "reflexive"))
        return terms.linked(relation, words.grammar.governed(relation.link, [itself])[0])

    def _facet(self, facet: Facet) -> tuple[list[str], str]:
        """Its entry in the table, and its value."""
        words, first = self.words, facet.values[0].value
        table = words.tables["facets"] | (words.tables["date_facets"] if type(first) is Date else {})
        if facet.name in ("languageIn", "langRange"):
            value = words.listed(
                [trace(self.terms.language(each.value.text), each.facts) for each in facet.values], True
            )
        else:
            value = self.terms.value(facet.values[0])
        if flags := facet.flags:
            note = (
                words.say("any_case") if flags.value.text == "i" else words.say("flags", words.quoted(flags.value.text))
            )
            value = spaced(value, trace(note, flags.facts))
        if facet.name not in table:
            return table["other"], f"{words.quoted(facet.name)} = {value}"
        # A number and its noun agree: "1 caractère".
        return [words.for_number(each, first.text == "1") for each in table[facet.name]], value

    def _constraint(self, expression: Expression, subject: Agreement) -> Said:
        words, name, table = self.words, self.terms.name, self.words.tables["constraints"]
        match expression:
            case tree.NodeKind():
                return words.stock(table[expression.name], subject)
            case tree.Pair(path=None):
                return words.stock(table[f"own_{expression.comparison}"], subject, name(expression.other))
            case tree.Pair(path=path) if path:
                said = words.stock(table[expression.comparison], subject, name(path), name(expression.other))
                return replace(said, is_limit=expression.comparison is not tree.Comparison.EQUAL)
            case tree.Conforms():
                return words.stock(table["shape"], subject, words.quoted(expression.name.text))
            case tree.Closed():
                names = [*map(name, expression.allowed)]
                names += [words.say("of_shape", words.quoted(each.text)) for each in expression.shapes]
                said = words.stock(table["closed" if names else "empty"], subject, names and words.listed(names))
                return replace(said, polarity=Polarity.NONE, is_open=True)
            case tree.Query():
                said = words.stock(table["query"], subject)
                messages = expression.messages and words.say(
                    "reporting", self.terms.values(Link(), expression.messages)
                )
                own = words.quoted(expression.name.text) if expression.name else ""
                return replace(said, objects=spaced(said.objects, own, messages or ""))
        return words.stock(table["nothing" if isinstance(expression, tree.Nothing) else "anything"], subject)


def _classes(union: Union) -> list[Named]:
    """Empty unless each operand is a class with a name."""
    classes = [each for each in union.operands if isinstance(each, Named)]
    return classes if len(classes) == len(union.operands) else []
