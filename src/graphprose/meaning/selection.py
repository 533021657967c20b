"""Which facts a paragraph says. Every other fact gets a reason."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts import NO_LABEL, Entity, Literal
from graphprose.facts.identifiers import bare, path_hops
from graphprose.facts.kinds import Kind
from graphprose.facts.labels import ENGLISH, primary_language
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import topic_rank
from graphprose.facts.values import Date, Empty, Name, Noun, Number, Placeholder
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning import blobs
from graphprose.meaning.graph import EVIDENT, Graph, Node, Reasons
from graphprose.meaning.logic_signs import DECLARING
from graphprose.meaning.messages import Referent
from graphprose.meaning.predicates import Use
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Class, Vocabulary

_LESS_SPECIFIC = "a more specific type is said"
_EMPTY = "an empty value"
_ONLY_CITED = "a term that is only cited"
ONLY_DECLARED = "a term that is only declared"
_INDIVIDUAL = PREFIXES["owl"] + "NamedIndividual"
_DECLARING = frozenset([*DECLARING, _INDIVIDUAL, PREFIXES["owl"] + "Ontology"])
_OF_A_LIFE = topic_rank("content")
_TYPE, _FACT = Use.TYPE, Use.FACT
_USUAL = frozenset([Name, Number, Date])
_THING = Entity(PREFIXES["owl"] + "Thing")
_WIKIDATA_NAME = "p2561"
_IDENTIFYING = ("id", "identifier", "uuid", "guid", "key", "code")
_ORDINAL_ENDING = lazy_pattern(r"(?<=[0-9])(?:i?[èe]me|[èe]?re|er?|st|nd|rd|th|\.?[ºª])\b")
_OF_A_BLOB = ("algorithm", "type", "format", "encoding", "crs", "dimension", "size")


def select(graph: Graph, vocabulary: Vocabulary, say_all: bool) -> Graph:
    nodes: dict[str, Node | None] = {}
    reasons: Reasons = {}
    for term, node in graph.nodes.items():
        referent, skipped = _select(node, graph, vocabulary, say_all)
        if skipped or referent is not node.referent:
            gone = {*skipped, *referent.naming}
            statements = [each for each in node.statements if each.at not in gone]
            incoming = node.incoming and [each for each in node.incoming if each.at not in gone]
            nodes[term] = Node(referent, statements, node.links, incoming)
            reasons |= skipped
    selected = graph.changed(nodes, reasons)
    return _without_strays(selected) if reasons and len(graph.nodes) > 1 else selected


def _without_strays(graph: Graph) -> Graph:
    """A blank node that only skipped facts lead to is skipped for the same reason."""
    reasons = dict(graph.reasons)
    gone: dict[str, Node | None] = {}
    pending = list(graph.nodes.values())
    while pending:
        node = pending.pop()
        stray = node.referent.entity.blank and node.links and all(each.at in reasons for each in node.links)
        if stray and node.term != graph.focus and node.term not in gone:
            gone[node.term], reason = None, reasons[node.links[0].at]
            reasons |= dict.fromkeys([*node.referent.naming, *(each.at for each in node.statements)], reason)
            pending += [graph.nodes[each.target] for each in node.statements if each.target]
    return graph.changed(gone, reasons)


def _select(node: Node, graph: Graph, vocabulary: Vocabulary, say_all: bool) -> tuple[Referent, Reasons]:
    referent, reasons = node.referent, Reasons()
    if not say_all and (reason := vocabulary.left_out(referent.entity.types)):
        return referent, {each.at: reason for each in node.statements}
    types, names, parts, foreign = [], [], [], []
    for statement in node.statements:
        predicate, value = statement.predicate, statement.fact.object
        if predicate.is_ordinary and not statement.target and type(statement.value) in _USUAL:
            # Most facts end here, with a value that is no blob and in no other language.
            if type(value) is Literal and not value.language and len(value.term) < blobs.SHORTEST:
                continue
            if type(value) is Entity and (value.label or value.term.startswith("http")):
                continue
        if predicate.nameless:
            reasons[statement.at] = NO_LABEL
        elif predicate.bookkeeping and not say_all:
            reasons[statement.at] = predicate.bookkeeping
        elif (
            not say_all
            and (statement.target or (len(value.term) >= blobs.SHORTEST and not value.term.startswith("http")))
            and (reason := _unwanted(statement, graph, vocabulary) if statement.target else _as_blob(statement))
        ):
            reasons[statement.at] = reason
        elif type(statement.value) is Empty or (
            type(statement.value) is Placeholder and predicate.topic == "notes" and not say_all
        ):
            reasons[statement.at] = _EMPTY
        elif predicate.use is _TYPE:
            if type(statement.value) is Noun:
                types.append(statement)
        elif predicate.name_part and type(statement.value) is Name and not statement.target:
            parts.append(statement)
        else:
            if predicate.may_name and referent.entity.label and not statement.target:
                names.append(statement)
            if type(value) is Literal and value.language and not vocabulary.analyser.is_native(value.language):
                foreign.append(statement)
    if names:
        referent = _named(referent, names, reasons, vocabulary)
    if parts:
        referent = _named_by_parts(referent, parts)
    if not say_all:
        if foreign:
            reasons |= _in_other_languages(node.statements, foreign, referent)
        if types:
            reasons |= _needless_types(node, referent, types, reasons, graph, vocabulary)
        if types and (reason := _why_idle(node, referent, reasons, graph, vocabulary)):
            reasons |= dict.fromkeys([*referent.naming, *(each.at for each in types)], reason)
            referent = replace(referent, naming=())
        if node.incoming:
            reasons |= {each.at: reason for each in node.incoming if (reason := each.predicate.bookkeeping)}
    return referent, reasons


def _unwanted(statement: Statement, graph: Graph, vocabulary: Vocabulary) -> str | None:
    """For a statement that points at a node."""
    value = statement.fact.object
    # Freebase leads from a nominee through the nomination back to the nominee, and makes a school its own campus.
    if statement.target == statement.fact.subject.term and path_hops(statement.predicate.iri):
        return "a path that leads back to its start"
    if type(value) is not Entity or not value.blank:
        return None
    node = graph.anonymous(statement)
    if (reason := vocabulary.left_out(value.types)) or node is None:
        return reason
    # A node that holds only a blob, and says how to decode it, goes with the blob.
    held = [_as_blob(each) for each in node.own() if not each.predicate.key.endswith(_OF_A_BLOB)]
    return held[0] if held and all(held) else None


def _as_blob(statement: Statement) -> str | None:
    predicate, value = statement.predicate, statement.fact.object
    if statement.target or (type(value) is Entity and value.label):
        return None
    reason = blobs.why_unreadable(value.term) if predicate.use is _FACT else None
    # Whoever writes a frame for a predicate wants its values.
    if not reason or (predicate.general and predicate.general.id[:1].isdigit()):
        return None
    return None if reason == blobs.HASH and "".join(predicate.words[-1:]).lower() in _IDENTIFYING else reason


def _why_idle(node: Node, referent: Referent, skipped: Reasons, graph: Graph, vocabulary: Vocabulary) -> str | None:
    """The reason to say nothing of a term that has only a name and a type."""
    types = referent.entity.types
    if types and _DECLARING.issuperset(types) and node.term == graph.focus and not node.incoming:
        rest = (each for each in node.statements if each.at not in skipped and each.at not in referent.naming)
        if all(each.predicate.use is _TYPE and not each.fact.qualifiers for each in rest):
            return ONLY_DECLARED
    return _ONLY_CITED if _is_only_cited(node, referent, skipped, graph, vocabulary) else None


def _is_only_cited(node: Node, referent: Referent, skipped: Reasons, graph: Graph, vocabulary: Vocabulary) -> bool:
    """A record repeats the name and the class of each term that it cites, and "Gold is a material" tells nothing."""
    if node.term != graph.focus or node.incoming or not vocabulary.is_listed_term(referent.entity.types):
        return False
    return all(each.at in skipped or each.at in referent.naming for each in node.own())


def _named(referent: Referent, names: list[Statement], reasons: Reasons, vocabulary: Vocabulary) -> Referent:
    """With the facts that the name states. Those that only respell it are added to `reasons`."""
    name = referent.name
    assert name
    if name.cased and ".cwl#" in (label := referent.entity.label or "") and ".cwl#" not in name.text:
        reasons |= {each.at: "a path, which the name shortens" for each in names if each.fact.object.term == label}
        return referent
    if name.text.endswith(")"):
        # Of "Simon (2004 film)" and "Simon", the second is the name and the first is a page's title.
        short = name.text.rpartition(" (")[0]
        if any(each.value.written == short for each in names):
            name = vocabulary.analyser.name_in(short)
    naming = []
    for statement in names:
        value = statement.value
        if name.text in (value.written, value.text) or value.written == name.written == referent.entity.label:
            naming.append(statement.at)
        elif (
            value.written.rpartition(" (")[0] == name.text
            or (statement.predicate.use is Use.NAME and _same_words(value.written, name.text))
            or _ORDINAL_ENDING.sub("º", value.written) == _ORDINAL_ENDING.sub("º", name.text)
        ):
            reasons[statement.at] = "a variant of the name"
    return replace(referent, name=name, naming=tuple(naming))


def _same_words(name: str, other: str) -> bool:
    # A catalogue's heading puts the inverted name of the author before a title.
    if ", " in name and name.endswith(". " + other):
        return True
    return abs(len(name) - len(other)) <= 2 and sorted(map(bare, name.split())) == sorted(map(bare, other.split()))


def _named_by_parts(referent: Referent, parts: list[Statement]) -> Referent:
    """A given and a family name are said by a name that holds them. Where there is no label, they make one."""
    parts = sorted(parts, key=lambda each: each.predicate.name_part != "given")
    name, texts = referent.name, [each.value.text for each in parts]
    both = [each.predicate.name_part for each in parts] == ["given", "family"]
    if both and not referent.entity.label and not (name and all(text in name.text for text in texts)):
        name = Name(" ".join(texts), " ".join(texts))
    if name is None:
        return referent
    stated = [each for each in parts if f" {each.value.text} " in f" {name.text} " and not each.fact.qualifiers]
    family = [each.value.text for each in stated if each.predicate.name_part == "family"]
    surname = next((text for text in reversed(family) if name.text.endswith(" " + text)), "")
    return replace(referent, name=name, naming=(*referent.naming, *(each.at for each in stated)), surname=surname)


def _in_other_languages(statements: Sequence[Statement], foreign: list[Statement], referent: Referent) -> Reasons:
    """A value in another language is said only where the text's has none, and never as one more name.

    English then comes before the rest.
    """
    others = {each.at for each in foreign}
    in_both = {each.predicate for each in statements if each.at not in others}
    english = {each.at for each in foreign if primary_language(getattr(each.fact.object, "language", "")) == ENGLISH}
    in_english = {each.predicate for each in foreign if each.at in english}
    return {
        each.at: "in another language"
        for each in foreign
        if each.at not in referent.naming
        and (
            each.predicate in in_both
            or (each.predicate in in_english and each.at not in english)
            or each.predicate.use is Use.NAME
            or each.predicate.key.endswith("label")
            or (each.predicate.key == _WIKIDATA_NAME and referent.entity.label)
        )
    }


def _needless_types(
    node: Node, referent: Referent, types: list[Statement], skipped: Reasons, graph: Graph, vocabulary: Vocabulary
) -> Reasons:
    classes = {each: vocabulary.word_class(value) for each in types if isinstance(value := each.fact.object, Entity)}
    reasons = _less_specific(classes) if len(types) > 1 else {}
    for statement, word_class in classes.items():
        if (
            word_class.vague
            and statement.at not in reasons
            and referent.name
            and (graph.focus or statement.predicate.key == "p31")
        ):
            others = (
                each
                for each in node.statements
                if each not in classes and each.at not in skipped and each.at not in referent.naming
            )
            # "X is a thing" is no use even where there is nothing else to say.
            is_anything = word_class.noun.text == vocabulary.word_class(_THING).noun.text
            is_needless = is_anything or _is_introduced(node, referent.name.text)
            if graph.focus not in (None, node.term) or is_needless or any(_shows(each, word_class) for each in others):
                reasons[statement.at] = EVIDENT
    return reasons


def _is_introduced(node: Node, name: str) -> bool:
    """Does the first of the passages about it open with its name, as "The mill is a building that" does?"""
    passages = [each for each in node.statements if each.predicate.general and each.predicate.general.id == "passage"]
    first = min((each.value.text for each in passages), default="")
    return first.lower().removeprefix("the ").startswith(name.lower().removeprefix("the "))


def _less_specific(classes: dict[Statement, Class]) -> Reasons:
    lasting = [each for statement, each in classes.items() if not statement.fact.qualifiers and not each.nameless]
    specific = any(not each.vague for each in lasting)
    telling = specific or any(each.kind for each in lasting)
    concrete = any(each.kind not in (None, Kind.TERM) for each in lasting)
    # Classes that are each other's subclass are equally specific.
    above = {key for each in lasting for key in each.broader}
    reasons: Reasons = {}
    for statement, each in classes.items():
        if statement.fact.object.term == _INDIVIDUAL:
            reasons[statement.at] = _LESS_SPECIFIC
        elif each.nameless:
            reasons |= {statement.at: "a class with no name"} if telling else {}
        elif (each.vague and (specific or (telling and not each.kind) or (concrete and each.kind is Kind.TERM))) or (
            each.keys & above and any(each.keys & other.broader and not other.keys & each.broader for other in lasting)
        ):
            reasons[statement.at] = _LESS_SPECIFIC
    return reasons


def _shows(statement: Statement, vague: Class) -> bool:
    """Does a fact make a vague type needless? Nobody needs telling that someone with a spouse is a person."""
    predicate = statement.predicate
    if vague.kind is Kind.PERSON:
        return predicate.subject_kind is not None or predicate.rank < _OF_A_LIFE
    return vague.kind is None or predicate.topic == "identity"
