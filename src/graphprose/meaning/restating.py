"""Facts that a name already states, as "Room 12" states that it is a room, get no words of their own."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sort
from graphprose.facts.tracing import printable
from graphprose.facts.values import Measure, Name, Noun, Number, Text
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Roles, Statement
from graphprose.meaning.vocabulary import Vocabulary

_BY_THE_NAME = "evident from the name"
_IDENTIFYING = frozenset(["id", "identifier", "code", "notation", "shorthand", "key", "number", "slug", "uid"])
_CLASSIFYING = ("type", "kind", "category")
_TYPE = Entity(PREFIXES["rdf"] + "type")
_SPELT = frozenset([Name, Number, Measure, Text])
_FEWEST_WORDS, _MOST_NOTES = 5, 20
_OWNING = ("/isPropertyOf", "hadplan")
"""A predicate at the end of a path has only its key for an IRI."""


def without_restating(graph: Graph, vocabulary: Vocabulary) -> Graph:
    nodes: dict[str, Node | None] = {}
    reasons: dict[int, str] = {}
    for term, node in graph.nodes.items():
        if (name := node.referent.name) and name.text.endswith(")") and not name.gloss:
            node = nodes[term] = _without_bracket(node, name)
            name = node.referent.name
        if name and name.owner:
            node = nodes[term] = replace(
                node, statements=[_as_quantity(each, name, vocabulary) for each in node.statements]
            )
        values = [each.value for each in node.statements]
        forms = list(map(type, values))
        if name and name.text in [value.text for value in values]:
            node = nodes[term] = replace(node, statements=[_as_address(each, name) for each in node.statements])
        if Noun in forms and any(map(_may_narrow, node.statements)):
            node = nodes[term] = _with_narrower_class(node, vocabulary)
        if forms.count(Text) > 1:
            node = nodes[term] = _with_notes_once(node)
        stated = _stated(node, name, vocabulary) if name else ()
        if term == graph.focus and name and node.referent.kind is None and Noun in forms:
            node = nodes[term] = _with_class_noun(node, vocabulary)
        if stated:
            facts = tuple(at for each in stated for at in each.facts)
            # They have a reason too, for a name that is never mentioned.
            reasons |= dict.fromkeys(facts, _BY_THE_NAME)
            # "the run of step 2" shows a step run, but has not the words for one.
            shown = [
                each for each in stated if name and name.cased and each.value.text.lower() not in name.text.lower()
            ]
            facts = tuple(at for each in stated if each not in shown for at in each.facts)
            referent = replace(node.referent, naming=node.referent.naming + facts)
            statements = [each for each in node.statements if each not in stated]
            nodes[term] = replace(node, referent=referent, statements=statements)
    graph = graph.changed(nodes, reasons)
    return _without_idle_class(graph, vocabulary) if len(graph.nodes) > 1 else graph


def _without_idle_class(graph: Graph, vocabulary: Vocabulary) -> Graph:
    """ "Oslo is a place" adds nothing to "Bo was born in Oslo"."""
    focus = graph.nodes[graph.focus] if graph.focus else None
    if not focus or not focus.referent.name or focus.own():
        return graph
    classes = [vocabulary.word_class(value) for each in focus.statements if type(value := each.fact.object) is Entity]
    told = (each for node in graph.nodes.values() for each in node.statements if type(each.value) is Roles)
    is_told = any(each.fact.object.term == focus.term for sentence in told for each in sentence.within())
    if not (is_told and all(each.vague or each.listed for each in classes)):
        return graph
    reasons = dict.fromkeys([*focus.referent.naming, *(each.at for each in focus.statements)], EVIDENT)
    return graph.changed({focus.term: replace(focus, statements=[])}, reasons)


def _with_notes_once(node: Node) -> Node:
    """A note that is a whole sentence of a longer one is told by that one."""
    notes = [each for each in node.statements if type(each.value) is Text and each.predicate.topic == "notes"]
    notes = [each for each in notes if not (each.details or each.fact.qualifiers)]
    if len(notes) > _MOST_NOTES:
        return node
    facts = {each: each.facts for each in node.statements}
    for note in sorted(notes, key=lambda each: len(each.value.text)):
        text = note.value.text
        longer = (
            each for each in notes if len(each.value.text) > len(text) and f". {text} " in f". {each.value.text} "
        )
        if text.endswith(".") and text.count(" ") >= _FEWEST_WORDS and (whole := next(longer, None)):
            facts[whole] += facts.pop(note)
    if len(facts) == len(node.statements):
        return node
    return replace(node, statements=[replace(each, facts=own) for each, own in facts.items()])


def _without_bracket(node: Node, name: Name) -> Node:
    """ "Allentown (song) is a song" says it twice, and the sentence says it better than the bracket."""
    text, _, bracket = name.text[:-1].rpartition(" (")
    if not (text and any(type(each.value) is Noun and each.value.text == bracket for each in node.statements)):
        return node
    return replace(node, referent=replace(node.referent, name=replace(name, text=text, gloss=bracket)))


def _may_narrow(statement: Statement) -> bool:
    is_bare = type(statement.value) is Name and not (statement.target or statement.details)
    return is_bare and statement.predicate.key.endswith(_CLASSIFYING)


def _with_narrower_class(node: Node, vocabulary: Vocabulary) -> Node:
    """A rule whose type is "Smoking Rule" is a smoking rule, and a song whose song type is "cover" a cover song."""
    analyser = vocabulary.analyser
    heads = {analyser.head_noun(each.value.text) for each in node.statements if type(each.value) is Noun}
    statements = []
    for each in node.statements:
        words, value = each.predicate.words, each.value
        if type(value) is Name and _may_narrow(each):
            noun = analyser.class_noun(Entity(value.text, value.text))
            head = analyser.head_noun(noun.text)
            own = [word for word in words[:-1] if word != "has"]
            if len(own) == 1 and own[0] in heads - {head} and (narrower := analyser.narrowed(own[0], value)):
                each = replace(each, predicate=vocabulary.predicate(_TYPE), value=narrower)
            elif head in heads and head != noun.text and own in ([], [head]):
                each = replace(each, predicate=vocabulary.predicate(_TYPE), value=noun)
        statements.append(each)
    return replace(node, statements=statements)


def _as_address(statement: Statement, name: Name) -> Statement:
    """A page that is labelled as its topic is: "Calabria is described at Calabria" would say nothing."""
    value, page, sense = statement.value, statement.fact.object.term, statement.predicate.general
    if type(value) is Name and value.text == name.text and sense and sense.sort is Sort.LINK and "://" in page:
        return replace(statement, value=replace(value, written=printable(page), gloss="", is_namesake=False), target="")
    return statement


def _as_quantity(statement: Statement, name: Name, vocabulary: Vocabulary) -> Statement:
    """All that its class adds to "the flow sensor for zone 4" is what it measures."""
    value = statement.value
    found = vocabulary.analyser.sensed(name, value) if type(value) is Noun else None
    return replace(statement, predicate=vocabulary.derived(found[0]), value=found[1]) if found else statement


def _with_class_noun(node: Node, vocabulary: Vocabulary) -> Node:
    """What can have no pronoun can still be "the supplier", once the text has said that it is one."""
    nouns = [each.value for each in node.statements if type(each.value) is Noun and not each.fact.qualifiers]
    if len(nouns) != 1 or node.referent.noun or not vocabulary.analyser.is_role(nouns[0].text):
        return node
    return replace(node, referent=replace(node.referent, noun=nouns[0]))


def _stated(node: Node, name: Name, vocabulary: Vocabulary) -> list[Statement]:
    """Only a class can be stated by a name that does not spell it."""
    spellings = f"{name.text} {name.written}"
    return [
        each
        for each in node.statements
        if (each.value.text in spellings or type(each.value) is Noun) and _is_stated(each, name, node, vocabulary)
    ]


def _is_stated(statement: Statement, name: Name, node: Node, vocabulary: Vocabulary) -> bool:
    value, predicate = statement.value, statement.predicate
    if type(value) is Noun:
        plain = not (statement.fact.qualifiers or node.referent.described)
        unowned = replace(name, text=name.text.removesuffix(name.owner)) if name.owner else name
        return plain and vocabulary.analyser.name_holds(unowned, value.text)
    if name.cased and type(value) is Name and not (statement.details or statement.fact.qualifiers):
        # "the execution of image debian:8", "the height of tree 4".
        link = "of" if predicate.iri.endswith(_OWNING) else " ".join(predicate.words)
        if name.text.endswith(f" {link} {value.text}"):
            return True
    if not (predicate.may_name or predicate.topic in ("identifiers", "names", "other")) or type(value) not in _SPELT:
        return False
    spelt = name.written if name.is_phrase else name.text
    if value.text not in spelt or statement.target or statement.details or statement.fact.qualifiers:
        return False
    naming = predicate.may_name or predicate.use is Use.NAME or predicate.key == "filename"
    naming |= predicate.general is not None and predicate.general.id == "identifiedBy"
    identifying = bool(predicate.words) and predicate.words[-1].lower() in _IDENTIFYING
    if naming and bare(value.text) == bare(spelt):
        return True
    # An alias or an ID that is a whole word of the name.
    return (predicate.use is Use.NAME or identifying) and f" {value.text} " in f" {name.text} "
