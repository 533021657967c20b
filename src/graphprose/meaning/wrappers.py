"""Nodes that only carry one value, with at most a few details: wrappers, pairs of key and value, and link records.

These rules need no vocabulary. Each asks that the predicates' own names show what the node is for.
"""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.identifiers import bare
from graphprose.facts.senses import Sort
from graphprose.facts.values import Code, Empty, Form, Name, Noun, Text
from graphprose.meaning.draft import Draft, facts_of, is_denied
from graphprose.meaning.graph import EVIDENT, Node
from graphprose.meaning.predicates import Predicate, Use
from graphprose.meaning.statements import Statement

# The class of such a node, or the predicate that leads to it, tells a reader nothing.
_EMPTY_NOUNS = frozenset(
    """amount attribute characteristic coding concept data dimension entity extension feature geometry identifier
    instant item label literal measure measurement metadata object parameter point property quantity reference
    resource result role specification statement string text thing value""".split()  # noqa: SIM905
)
_KEYS = frozenset(
    ["type", "classifiedas", "propertyid", "kind", "key", "attribute", "parameter", "property", "p2hastype"]
)
_OTHER_END = frozenset(["agent", "actor", "entity", "item", "link", "object", "person", "resource", "target", "who"])
_RELATIONS = frozenset(["relationshiptype", "relationtype", "relationship", "linktype", "associationtype"])
_ROLES = frozenset(["role", "hadrole", "rolename", "contributorrole", "contributortype", "function"])
_ASPECTS = frozenset(["facet", "details", "properties", "attributes", "characteristics", "specs"])
_SHARED_STEM = 6
_FEWEST_SPACES = 3


def unwrapped(draft: Draft, link: Statement, node: Node, as_value: bool) -> list[Statement] | None:
    if is_denied(node):
        return None
    own = node.own()
    values = [each for each in own if each.predicate.listed.wraps]
    found: list[Statement] | None
    if not (node.referent.name or as_value) and not _ASPECTS.isdisjoint(link.predicate.listed.keys):
        # Such a node is only a bag for the subject's own properties.
        found = [replace(each, facts=link.facts + each.facts) for each in own]
    elif values:
        found = _as_value(draft, link, node, values, [each for each in own if each not in values])
    elif node.referent.name:
        found = _as_label(draft, link, node, own)
    else:
        found = (
            _as_twin(draft, link, node, own)
            or _as_link_record(draft, link, node, own)
            or _as_compound(draft, link, node, own)
        )
    if not found or (as_value and (len(found) > 1 or found[0].predicate is not link.predicate)):
        return None
    draft.absorb(node)
    return found


def _as_value(
    draft: Draft, link: Statement, node: Node, values: list[Statement], rest: list[Statement]
) -> list[Statement] | None:
    """`[ rdf:value 5 ]` is 5. With a telling class or key it is "its ISBN is" or "its colour is"."""
    referent, predicate, stated = node.referent, link.predicate, link.facts
    keys = [each for each in rest if not _KEYS.isdisjoint(each.predicate.listed.keys) and type(each.value) is Name]
    types = _telling_types(draft, link, node)
    label = referent.name if referent.name and not _restates(referent.name.text, values) else None
    if _is_empty(draft, link.predicate) and (label or len(keys) == 1):
        predicate = draft.vocabulary.predicate_named(label.text if label else keys[0].value.text)
        stated += referent.naming if label else keys[0].facts
        rest = rest if label else [each for each in rest if each is not keys[0]]
    elif label:
        return None
    elif types:
        # A descriptive note is a note, whatever frame `note` has.
        is_narrower = types[0].value.text.endswith(" " + "".join(predicate.words[-1:]))
        if len(types) > 1 or not (is_narrower or _is_empty(draft, predicate) or _is_nominal(draft, link)):
            return None
        predicate, stated = draft.vocabulary.predicate_named(types[0].value.text), stated + types[0].facts
    details = draft.details(rest)
    if details is None or (details and len(values) > 1):
        return None
    return [
        replace(each, predicate=predicate, facts=stated + each.facts, details=each.details + details) for each in values
    ]


def _as_label(draft: Draft, link: Statement, node: Node, own: list[Statement]) -> list[Statement] | None:
    """A label that is a sentence, a date or an amount is the value itself."""
    name = node.referent.name
    value = draft.vocabulary.read_text(node.referent.entity.label or "")
    is_sentence = type(value) is Text and value.text.count(" ") >= _FEWEST_SPACES
    details = draft.details(own) if len(own) <= 2 else None
    if name is None or details is None or (_telling_types(draft, link, node) and not is_sentence):
        return None
    if type(value) in (Name, Empty) or (type(value) is Text and not is_sentence):
        if own:
            return None
        value = name
    return [replace(link, value=value, facts=link.facts + node.referent.naming, target="", details=details)]


def _as_twin(draft: Draft, link: Statement, node: Node, own: list[Statement]) -> list[Statement] | None:
    """`:contains :tin ; :qualifiedRelation [ :target :tin ; :share 5 ]` is one fact, said twice."""
    if link.predicate.words[:1] != ("qualified",) and link.predicate.words[:2] != ("has", "qualified"):
        return None
    holder = link.fact.subject.term
    pairs = [(each, twin) for each in own if type(each.fact.object) is Entity for twin in draft.twins(holder, each)]
    pairs = [(each, twin) for each, twin in pairs if twin.predicate.use is Use.FACT and twin not in draft.restated]
    if len(pairs) != 1:
        return None
    end, twin = pairs[0]
    details = draft.details(each for each in own if each is not end)
    if details is None:
        return None
    draft.restated.add(twin)
    return [replace(twin, facts=link.facts + end.facts + twin.facts, details=details)]


def _as_link_record(draft: Draft, link: Statement, node: Node, own: list[Statement]) -> list[Statement] | None:
    """A node that names the other end of a relation, and says when or in what role."""
    holder = link.fact.subject.term
    ends = [each for each in own if each.target != holder and _is_other_end(link.predicate, each)]
    if len(ends) != 1:
        return None
    end, predicate, stated = ends[0], link.predicate, link.facts
    back = [each for each in own if each.target == holder]
    rest = [each for each in own if each is not end and each not in back[:1]]
    generic = end.predicate is link.predicate or not _shares_stem(link.predicate, end.predicate)
    named_by = _RELATIONS | _ROLES if end.predicate is not link.predicate and generic else frozenset()
    relations = [
        each for each in rest if not named_by.isdisjoint(each.predicate.listed.keys) and type(each.value) is Name
    ]
    if not generic:
        predicate = end.predicate
    elif end.predicate is not link.predicate and _is_abstract(draft, link, node):
        # "Its contribution is Ann" would be nonsense, so the relation has to be named.
        if len(relations) != 1:
            return None
        predicate, stated = draft.vocabulary.predicate_named(relations[0].value.text), stated + relations[0].facts
        rest.remove(relations[0])
    details = draft.details(rest)
    if details is None:
        return None
    draft.reasons |= dict.fromkeys(facts_of(back[:1]), EVIDENT)
    return [replace(end, predicate=predicate, facts=stated + end.facts, details=end.details + details)]


def _as_compound(draft: Draft, link: Statement, node: Node, own: list[Statement]) -> list[Statement] | None:
    """`timeseries [ id "a1" ]` is "its timeseries ID is a1"."""
    if len(own) != 1 or own[0].target or not _is_nominal(draft, link) or _telling_types(draft, link, node):
        return None
    inner, analyser = own[0], draft.vocabulary.analyser
    outer_noun, inner_noun = (analyser.role_noun(each.predicate.sense(None, each.value)) for each in (link, inner))
    if not (outer_noun and inner_noun and _is_nominal(draft, inner)) or analyser.is_role(outer_noun.text):
        return None
    repeats = inner_noun.text.startswith(outer_noun.text)
    if not (
        repeats
        or isinstance(inner.value, Code)
        or inner.predicate.sense(None, inner.value).sort in (Sort.CODE, Sort.LINK)
    ):
        return None
    words = inner_noun.text if repeats else f"{outer_noun.text} {inner_noun.text}"
    return [replace(inner, predicate=draft.vocabulary.predicate_named(words), facts=link.facts + inner.facts)]


def _is_other_end(link: Predicate, statement: Statement) -> bool:
    predicate = statement.predicate
    if predicate is link:
        return True
    if statement.value.form is not Form.NAME or not isinstance(statement.fact.object, Entity):
        return False
    related = predicate.key.startswith(("related", "associated")) and predicate.key not in _RELATIONS
    return related or not _OTHER_END.isdisjoint(predicate.listed.keys) or _shares_stem(link, predicate)


def _shares_stem(link: Predicate, inner: Predicate) -> bool:
    """An employment has an employer, and a participation a participant."""
    one, other = link.words[-1].lower(), inner.words[-1].lower()
    derived = one.endswith(("ment", "tion", "ship")) and other.endswith(("er", "or", "ant", "ent"))
    return derived and one != other and one[:_SHARED_STEM] == other[:_SHARED_STEM]


def _is_abstract(draft: Draft, link: Statement, node: Node) -> bool:
    """Does the link name the node in between, and not what is at its other end?"""
    last = link.predicate.words[-1].lower()
    typed_alike = any(type(each.value) is Noun and _is_named_by(link, each.value.text) for each in node.statements)
    abstract = typed_alike or last.removesuffix("s").endswith(("ment", "tion", "sion", "ship", "ence", "ance", "age"))
    return abstract and not draft.vocabulary.analyser.is_role(last)


def _is_nominal(draft: Draft, statement: Statement) -> bool:
    return draft.vocabulary.analyser.is_nominal(statement.predicate.sense(None, statement.value))


def _is_empty(draft: Draft, predicate: Predicate) -> bool:
    last = draft.vocabulary.analyser.singular(predicate.words[-1].lower()) if predicate.words else ""
    return last in _EMPTY_NOUNS or "identified" in predicate.words


def _is_named_by(link: Statement, noun: str) -> bool:
    return bare(noun) in bare("".join(link.predicate.words))


def _telling_types(draft: Draft, link: Statement, node: Node) -> list[Statement]:
    """Those of a node's types that say more than the link to it does."""
    head = draft.vocabulary.analyser.head_noun
    types = [each for each in node.statements if type(each.value) is Noun and isinstance(each.fact.object, Entity)]
    return [
        each
        for each in types
        if not (head(each.value.text).lower() in _EMPTY_NOUNS or _is_named_by(link, each.value.text))
        and isinstance(each.fact.object, Entity)
        and not draft.vocabulary.word_class(each.fact.object).nameless
    ]


def _restates(label: str, values: list[Statement]) -> bool:
    return any(each.value.text and bare(each.value.text) in bare(label) for each in values)
