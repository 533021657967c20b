"""Where a class stands among the others."""

from collections.abc import Sequence

from graphprose.facts.tracing import trace
from graphprose.facts.values import Facts
from graphprose.lang.en.logic.nouns import is_quality, is_taxon, of_class
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.regions import region_named
from graphprose.logic.axioms import Subclass
from graphprose.logic.expressions import Named
from graphprose.logic.outline import Item


def kind_of(group: Sequence[Subclass], is_known: bool) -> Item:
    """`is_known` if the sentence before has defined the class."""
    term, above = group[0].term, [each.broader for each in group]
    if region := region_named(term.noun.text):
        wholes = [region_named(each.noun.text) for each in above]
        names = [trace(whole or each.name.text, each.facts) for whole, each in zip(wholes, above, strict=True)]
        return Item(f"{trace(region, term.facts)} is {'part of' if all(wholes) else 'listed under'} {listed(names)}")
    nominal = of_class(term).nominal
    # Two classes may have one noun, and only their names then tell them apart.
    by_name = is_taxon(term) or any(each.noun == term.noun for each in above)
    is_grade = any(is_quality(each) or each.noun.text.endswith("ness") for each in above)
    subject = nominal.one if nominal and not (by_name or is_grade or term.is_code) else term.name.text
    subject = trace("it" if is_known else subject, term.facts)
    facts: dict[str, Facts] = {}
    for each in above:
        words = each.name.text if by_name else noun_of(each)
        facts[words] = facts.get(words, ()) + each.facts
    kinds = [trace(*each) for each in facts.items()]
    if list(facts) == [term.name.text]:
        return Item(f"{subject} is a narrower version of {trace('another class of that name', *facts.values())}")
    if all(map(is_taxon, [term, *above])):
        return Item(f"{subject} is a taxon within {listed(kinds)}")
    return Item(f"{subject} is a kind {listed([f'of {each}' for each in kinds])}")


def noun_of(named: Named) -> str:
    """As it stands after "kind of"."""
    if named.is_code:
        return named.name.text
    nominal = of_class(named).nominal
    return nominal.heads[0] if nominal else f"{named.noun.text} thing"
