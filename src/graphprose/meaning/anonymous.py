"""What to call a node that has no name: its type, or else its role, as in "an address"."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.kinds import Kind
from graphprose.facts.values import Noun
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary


def with_nouns(graph: Graph, vocabulary: Vocabulary) -> Graph:
    anonymous = [node for node in graph.nodes.values() if node.referent.is_anonymous]
    if not anonymous:
        return graph
    roles: dict[str, tuple[Kind | None, Statement]] = {}
    for holder in graph.roots():
        for statement in holder.statements:
            if statement.target not in (holder.term, graph.focus):
                roles.setdefault(statement.target, (holder.referent.kind, statement))
    for node in anonymous:
        if node.referent.implied:
            roles[node.term] = (None, node.links[0])
    named = {node.term: _with_noun(node, roles.get(node.term), vocabulary) for node in anonymous}
    return graph.changed({term: _without_own_noun(node, vocabulary) for term, node in named.items()})


def _without_own_noun(node: Node, vocabulary: Vocabulary) -> Node:
    """An annotation has a date, and not an annotation date."""
    noun = tuple(node.referent.noun.text.split()) if node.referent.noun else ()
    statements = []
    for each in node.statements:
        words = each.predicate.words
        if noun and words[: len(noun)] == noun and words[len(noun) :] and not each.predicate.general:
            each = replace(each, predicate=vocabulary.predicate_named(" ".join(words[len(noun) :])))
        statements.append(each)
    return replace(node, statements=statements)


def _with_noun(node: Node, role: tuple[Kind | None, Statement] | None, vocabulary: Vocabulary) -> Node:
    referent = node.referent
    types = [each for each in node.statements if each.predicate.use is Use.TYPE and type(each.value) is Noun]
    if types:
        same = [each for each in types if each.value == types[0].value]
        naming = tuple(at for each in same for at in each.facts)
        return replace(
            node.without(each.at for each in same), referent=replace(referent, noun=types[0].value, naming=naming)
        )
    if referent.entity.types and not node.statements:
        noun: Noun | None = vocabulary.word_class(Entity(referent.entity.types[0])).noun
        return replace(node, referent=replace(referent, noun=noun))
    noun = vocabulary.analyser.role_noun(role[1].predicate.sense(role[0], role[1].value)) if role else None
    # A job has an employer too, and is no person for that.
    impersonal = (
        noun and referent.kind is Kind.PERSON and not (referent.gender or vocabulary.analyser.is_role(noun.text))
    )
    return replace(node, referent=replace(referent, noun=noun, kind=Kind.THING if impersonal else referent.kind))
