"""Which facts a paragraph says. Every other fact gets a reason."""

from collections import Counter

from graphprose.facts import Entity, Literal
from graphprose.grammar.lexicon import TOPIC_WIDTH, TOPICS, bare
from graphprose.grammar.scene import NO_LABEL, Referent, Scene
from graphprose.grammar.vocabulary import Class, Use
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.names import Name, analyse_name
from graphprose.lang.en.values import Form

OVER_THE_LIMIT = "over the limit on facts"
NOTHING_TO_SAY = "nothing else is said of its subject"
BY_THE_PRONOUN = "shown by the pronoun"
EVIDENT = "evident from the rest"

_TELLING = ("identity", "birth", "death", "location", "making", "origin", "career", "leadership", "works", "awards")
_PRIORITY = {
    TOPICS.index(topic): place
    for place, topic in enumerate((*_TELLING, *(t for t in TOPICS if t not in _TELLING and t != "names")))
}


def in_english(language: str | None) -> bool:
    return language is None or language.partition("-")[0].lower() in ("en", "mul", "zxx", "und")


def select(scene: Scene, say_all: bool) -> None:
    for referent in scene.referents.values():
        reasons: dict[int, str] = {}
        types, names, parts, foreign = [], [], [], []
        for at in referent.facts:
            predicate, value = scene.predicates[at], scene.facts[at].object
            if predicate.nameless:
                reasons[at] = NO_LABEL
            elif predicate.bookkeeping and not say_all:
                reasons[at] = predicate.bookkeeping
            elif scene.readings[at].form is Form.EMPTY:
                reasons[at] = "an empty value"
            elif predicate.use is Use.TYPE:
                if type(value) is Entity and not value.blank:
                    types.append(at)
            elif predicate.name_part and scene.readings[at].name and at not in scene.objects:
                parts.append(at)
            elif predicate.may_name and referent.entity.label:
                names.append(at)
            elif type(value) is Literal and not in_english(value.language):
                foreign.append(at)
        if names:
            foreign += _select_names(scene, referent, names, reasons)
        if parts:
            _select_name_parts(scene, referent, parts)
        if foreign and not say_all:
            _select_language(scene, referent, foreign, reasons)
        if types:
            _select_types(scene, referent, types, reasons, say_all)
        scene.skip(referent, reasons)
        if referent.naming:
            naming = set(referent.naming)
            referent.facts = [at for at in referent.facts if at not in naming]
    if scene.focus and scene.focus.incoming and not say_all:
        incoming = scene.focus.incoming
        scene.reasons.update({at: reason for at in incoming if (reason := scene.predicates[at].bookkeeping)})
        scene.focus.incoming = [at for at in incoming if at not in scene.reasons]


def _select_names(scene: Scene, referent: Referent, names: list[int], reasons: dict[int, str]) -> list[int]:
    """Find the facts that the name states. Returns the other names that are in another language."""
    assert referent.name
    used, foreign = referent.name.text, []
    if used.endswith(")"):
        # Of "Simon (2004 film)" and "Simon", the second is the name and the first is a page's title.
        short = used.rpartition(" (")[0]
        if any(scene.readings[at].written == short for at in names):
            used, referent.name = short, analyse_name(short)
    for at in names:
        written, value = scene.readings[at].written, scene.facts[at].object
        if written == used or scene.readings[at].text == used:
            referent.naming.append(at)
        elif type(value) is Literal and not in_english(value.language):
            foreign.append(at)
        elif scene.predicates[at].use is Use.NAME and _same_words(written, used):
            reasons[at] = "a variant of the name"
    return foreign


def _select_name_parts(scene: Scene, referent: Referent, parts: list[int]) -> None:
    """A given and a family name are said by a name that holds them. Where there is no label, they make one."""
    parts = sorted(parts, key=lambda at: scene.predicates[at].name_part != "given")
    texts = [scene.readings[at].text for at in parts]
    if not referent.entity.label and [scene.predicates[at].name_part for at in parts] == ["given", "family"]:
        if not referent.name or not all(text in referent.name.text for text in texts):
            referent.name = Name(" ".join(texts))
    for at, text in zip(parts, texts, strict=True):
        if referent.name and f" {text} " in f" {referent.name.text} " and not scene.facts[at].qualifiers:
            referent.naming.append(at)
            if scene.predicates[at].name_part == "family" and referent.name.text.endswith(" " + text):
                referent.surname = text


def _same_words(name: str, other: str) -> bool:
    return name.rpartition(" (")[0] == other or sorted(map(bare, name.split())) == sorted(map(bare, other.split()))


def _select_language(scene: Scene, referent: Referent, foreign: list[int], reasons: dict[int, str]) -> None:
    """A value in another language is said only where English has none, and never as one more name."""
    others = set(foreign)
    in_both = {scene.predicates[at] for at in referent.facts if at not in others}
    for at in foreign:
        predicate = scene.predicates[at]
        if predicate in in_both or predicate.use is Use.NAME or predicate.key in ("altlabel", "hiddenlabel"):
            reasons[at] = "in another language"


def _select_types(scene: Scene, referent: Referent, types: list[int], reasons: dict[int, str], say_all: bool) -> None:
    classes: dict[int, Class] = {}
    for at in types:
        value = scene.facts[at].object
        assert isinstance(value, Entity)
        classes[at] = scene.vocabulary.word_class(value)
        scene.readings[at] = classes[at].reading
    if say_all:
        return
    lasting = [each for at, each in classes.items() if not scene.facts[at].qualifiers]
    others = [at for at in referent.facts if at not in classes and at not in reasons and at not in referent.naming]
    specific = any(not each.vague and not each.nameless for each in lasting)
    readable = any(not each.nameless and each.kind for each in lasting) or specific
    for at, word_class in classes.items():
        if word_class.nameless:
            if readable:
                reasons[at] = "a class with no name"
        elif any(
            word_class.keys & other.broader and not other.keys & word_class.broader
            for other in lasting
            if not other.nameless
        ):
            reasons[at] = "a more specific type is said"
        elif word_class.vague and specific:
            reasons[at] = "a more specific type is said"
        elif word_class.vague and referent.name and scene.focus and _is_evident(scene, referent, word_class, others):
            reasons[at] = EVIDENT
    kept = [at for at in types if at not in reasons]
    if any(classes[at].kind for at in kept):
        reasons.update(
            {at: "a more specific type is said" for at in kept if classes[at].vague and not classes[at].kind}
        )


def _is_evident(scene: Scene, referent: Referent, word_class: Class, others: list[int]) -> bool:
    """Nobody needs telling that something is a thing, or that someone with a spouse is a person."""
    if referent is not scene.focus:
        return True
    if word_class.kind is Kind.PERSON:
        return any(
            scene.predicates[at].subject_kind or scene.predicates[at].rank < len(TOPICS) // 2 * TOPIC_WIDTH
            for at in others
        )
    return any(word_class.kind is None or scene.predicates[at].rank < TOPIC_WIDTH for at in others)


def limit(scene: Scene, most: int) -> None:
    """Keep the most telling facts: a first value of each predicate before any second one. A name is free."""
    candidates = []
    seen: Counter[object] = Counter()
    for depth, referent in enumerate(scene.roots()):
        if referent.entity.blank and referent.links and referent is not scene.focus:
            continue
        for at in (*referent.facts, *referent.incoming):
            predicate = scene.predicates[at]
            if predicate.use is Use.GENDER and referent.gender and scene.focus:
                turn = len(scene.facts)
            else:
                turn = seen[referent, predicate]
            seen[referent, predicate] += 1
            late = scene.facts[at].subject.term != referent.entity.term
            priority = _PRIORITY.get(predicate.rank // TOPIC_WIDTH, len(_TELLING) + 8)
            candidates.append((depth, late, priority + 6 * turn, predicate.rank, at))
    kept: set[int] = set()
    for *_, at in sorted(candidates):
        if len(kept) == most:
            break
        if len(wanted := _with_blank_nodes(scene, at, most) - kept) <= most - len(kept):
            kept |= wanted
    for referent in scene.referents.values():
        scene.skip(referent, {at: OVER_THE_LIMIT for at in referent.facts if at not in kept})
        scene.reasons.update({at: OVER_THE_LIMIT for at in referent.incoming if at not in kept})
        referent.incoming = [at for at in referent.incoming if at in kept]


def _with_blank_nodes(scene: Scene, first: int, most: int) -> set[int]:
    """A fact and those of the blank nodes under it, which make no sense apart. Counting stops past `most`."""
    found, pending = {first}, [first]
    while pending and len(found) <= most:
        referent = scene.objects.get(pending.pop())
        if referent and referent.entity.blank and referent is not scene.focus:
            pending += [at for at in referent.facts if at not in found]
            found.update(referent.facts)
    return found
