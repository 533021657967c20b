"""Which facts a paragraph says. Every other fact gets a reason."""

from graphprose.facts import Entity, Literal
from graphprose.grammar.lexicon import bare, topic_of, topic_rank
from graphprose.grammar.scene import NO_LABEL, Referent, Scene
from graphprose.grammar.vocabulary import Class, Use
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.names import Name, analyse_name
from graphprose.lang.en.values import Form

NOTHING_TO_SAY = "nothing else is said of its subject"
BY_THE_PRONOUN = "shown by the pronoun"
EVIDENT = "evident from the rest"
_LESS_SPECIFIC = "a more specific type is said"

_OF_A_LIFE = topic_rank("content")
_EMPTY, _TYPE, _GENDER = Form.EMPTY, Use.TYPE, Use.GENDER

Reasons = dict[int, str]


def in_english(language: str | None) -> bool:
    return language is None or language == "en" or language.partition("-")[0].lower() in ("en", "mul", "zxx", "und")


def select(scene: Scene, say_all: bool) -> None:
    for referent in scene.referents.values():
        reasons = _select_facts(scene, referent, say_all)
        if referent.incoming and not say_all:
            reasons |= {at: reason for at in referent.incoming if (reason := scene.predicates[at].bookkeeping)}
        scene.skip(referent, reasons)
        if referent.naming:
            naming = set(referent.naming)
            referent.facts = [at for at in referent.facts if at not in naming]


def _select_facts(scene: Scene, referent: Referent, say_all: bool) -> Reasons:
    reasons: Reasons = {}
    types, names, parts, foreign = [], [], [], []
    for at in referent.facts:
        predicate, value = scene.predicates[at], scene.facts[at].object
        if predicate.nameless:
            reasons[at] = NO_LABEL
        elif predicate.bookkeeping and not say_all:
            reasons[at] = predicate.bookkeeping
        elif scene.readings[at].form is _EMPTY:
            reasons[at] = "an empty value"
        elif predicate.use is _TYPE:
            if type(value) is Entity and not value.blank:
                types.append(at)
        elif predicate.use is _GENDER and len(value.term) == 1 and (gender := scene.vocabulary.gender(value)):
            scene.readings[at] = scene.read(Entity(gender.value))
        elif predicate.name_part and scene.readings[at].name and at not in scene.objects:
            parts.append(at)
        else:
            if predicate.may_name and referent.entity.label and at not in scene.objects:
                names.append(at)
            if type(value) is Literal and value.language and not in_english(value.language):
                foreign.append(at)
    if names:
        _select_names(scene, referent, names, reasons)
    if parts:
        _select_name_parts(scene, referent, parts)
    if foreign and not say_all:
        _select_language(scene, referent, foreign, reasons)
    if types:
        _select_types(scene, referent, types, reasons, say_all)
    return reasons


def _select_names(scene: Scene, referent: Referent, names: list[int], reasons: Reasons) -> None:
    """Find the facts that the name states, and those that only respell it."""
    assert referent.name
    used = referent.name.text
    if used.endswith(")"):
        # Of "Simon (2004 film)" and "Simon", the second is the name and the first is a page's title.
        short = used.rpartition(" (")[0]
        if any(scene.readings[at].written == short for at in names):
            used, referent.name = short, analyse_name(short)
    for at in names:
        reading = scene.readings[at]
        if used in (reading.written, reading.text):
            referent.naming.append(at)
        elif scene.predicates[at].use is Use.NAME and _same_words(reading.written, used):
            reasons[at] = "a variant of the name"


def _same_words(name: str, other: str) -> bool:
    if abs(len(name) - len(other)) > 2:
        return name.rpartition(" (")[0] == other
    return sorted(map(bare, name.split())) == sorted(map(bare, other.split()))


def _select_name_parts(scene: Scene, referent: Referent, parts: list[int]) -> None:
    """A given and a family name are said by a name that holds them. Where there is no label, they make one."""
    parts = sorted(parts, key=lambda at: scene.predicates[at].name_part != "given")
    texts = [scene.readings[at].text for at in parts]
    both = [scene.predicates[at].name_part for at in parts] == ["given", "family"]
    if both and not referent.entity.label and not (referent.name and all(text in referent.name.text for text in texts)):
        referent.name = Name(" ".join(texts))
    for at, text in zip(parts, texts, strict=True):
        if referent.name and f" {text} " in f" {referent.name.text} " and not scene.facts[at].qualifiers:
            referent.naming.append(at)
            if scene.predicates[at].name_part == "family" and referent.name.text.endswith(" " + text):
                referent.surname = text


def _select_language(scene: Scene, referent: Referent, foreign: list[int], reasons: Reasons) -> None:
    """A value in another language is said only where English has none, and never as one more name."""
    others = set(foreign)
    in_both = {scene.predicates[at] for at in referent.facts if at not in others}
    for at in others.difference(referent.naming):
        predicate = scene.predicates[at]
        if predicate in in_both or predicate.use is Use.NAME or predicate.key.endswith("label"):
            reasons[at] = "in another language"


def _select_types(scene: Scene, referent: Referent, types: list[int], reasons: Reasons, say_all: bool) -> None:
    classes: dict[int, Class] = {}
    for at in types:
        value = scene.facts[at].object
        assert isinstance(value, Entity)
        classes[at] = scene.vocabulary.word_class(value)
        scene.readings[at] = classes[at].reading
    if say_all:
        return
    if len(types) > 1:
        reasons |= _less_specific(scene, classes)
    for at, word_class in classes.items():
        if word_class.vague and at not in reasons and referent.name and scene.focus:
            others = (other for other in referent.facts if other not in classes and other not in reasons)
            if referent is not scene.focus or any(_shows(scene, other, word_class, referent) for other in others):
                reasons[at] = EVIDENT


def _less_specific(scene: Scene, classes: dict[int, Class]) -> Reasons:
    lasting = [each for at, each in classes.items() if not scene.facts[at].qualifiers and not each.nameless]
    specific = any(not each.vague for each in lasting)
    telling = specific or any(each.kind for each in lasting)
    # Classes that are each other's subclass are equally specific.
    above = {key for each in lasting for key in each.broader}
    reasons: Reasons = {}
    for at, each in classes.items():
        if each.nameless:
            reasons |= {at: "a class with no name"} if telling else {}
        elif (each.vague and (specific or (telling and not each.kind))) or (
            each.keys & above and any(each.keys & other.broader and not other.keys & each.broader for other in lasting)
        ):
            reasons[at] = _LESS_SPECIFIC
    return reasons


def _shows(scene: Scene, at: int, vague: Class, referent: Referent) -> bool:
    """Does a fact make a vague type needless? Nobody needs telling that someone with a spouse is a person."""
    predicate = scene.predicates[at]
    if at in referent.naming:
        return False
    if vague.kind is Kind.PERSON:
        return predicate.subject_kind is not None or predicate.rank < _OF_A_LIFE
    return vague.kind is None or topic_of(predicate.rank) == "identity"
