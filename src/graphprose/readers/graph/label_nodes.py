"""SKOS-XL labels, which name their concept and are not things."""

from collections import defaultdict

from msgspec.structs import replace

from graphprose.facts import Description, Entity, Fact, Literal, Skipped
from graphprose.facts.naming import PREFIXES, local_name
from graphprose.readers.graph.names import LABEL_CLASS, LABEL_LINKS, LITERAL_FORM
from graphprose.readers.graph.tree import reach

_OF_A_LABEL = "about a label, and not about what it names"


def with_plain_labels(description: Description, say_all: bool) -> Description:
    """Each label as the plain SKOS label that it entails. With `say_all`, one that has facts of its own stays."""
    own: dict[str, list[Fact]] = defaultdict(list)
    for fact in description.facts:
        if fact.subject.blank and fact.subject != description.subject:
            own[fact.subject.term].append(fact)
    facts, labels, present = [], set(), set(description.facts)
    for fact in description.facts:
        below = own.get(fact.object.term, []) if fact.predicate.term in LABEL_LINKS else []
        forms = [each for each in below if each.predicate.term == LITERAL_FORM and isinstance(each.object, Literal)]
        if not forms or (say_all and any(each not in forms and each.object.term != LABEL_CLASS for each in below)):
            facts.append(fact)
            continue
        labels.add(fact.object.term)
        plain = Entity(PREFIXES["skos"] + local_name(fact.predicate.term))
        entailed = [replace(fact, predicate=plain, object=form.object) for form in forms]
        facts += [each for each in entailed if each not in present]
        present.update(entailed)
    if not labels:
        return description

    def below_node(node: str) -> list[str]:
        return [each.object.term for each in own.get(node, ()) if each in kept]

    kept = set(facts)
    needed = reach((fact.object.term for fact in facts if fact.subject.term not in own), below_node)
    gone = reach(labels, below_node).intersection(own) - needed
    rest = [fact for fact in facts if fact.subject.term in gone and fact.predicate.term != LITERAL_FORM]
    skipped = [*description.skipped, *(Skipped(fact, _OF_A_LABEL) for fact in rest)]
    return replace(description, facts=[fact for fact in facts if fact.subject.term not in gone], skipped=skipped)
