"""The words for what is compared: "their names", "the source's label (in English, after lower-casing)"."""

import re
from collections import defaultdict
from functools import lru_cache
from string import Formatter

from msgspec.structs import replace

from graphprose.facts.identifiers import split_identifier
from graphprose.facts.naming import local_name
from graphprose.lang import Language
from graphprose.linkspec.measures import TEXT_MEASURES
from graphprose.linkspec.rule import Comparison, Side, Step, Transform, Value
from graphprose.linkspec.wording.phrase import Phrase
from graphprose.printable import spelled_out

Steps = tuple[Transform, ...]

_LENGTHS = ("km", "m")
_AS_POINT = (Transform("concat", (("glue", " "),)),)
_LONGEST_ASIDE = 60
"""Preparation that takes more characters than this gets a number, and a sentence of its own."""


@lru_cache(maxsize=4096)
def words_of(term: str) -> str:
    """`street name` for `ex:streetName`."""
    name = local_name(term) if "://" in term else term.rpartition(":")[2]
    words = [word if word.isupper() else word.lower() for word in split_identifier(name, at_dots=False)]
    return " ".join(words) or term


class Values:
    """Names the values of one rule, so that no two share a name and no preparation is spelled out twice.

    A preparation that comparisons share goes into a note. With `apart`, so does that of a single comparison.
    """

    def __init__(self, comparisons: list[Comparison], language: Language, *, apart: bool = False) -> None:
        self._language, self._words = language, language.link_words["values"]
        self._numbered: dict[Steps, int] = {}
        self._subjects: dict[object, Phrase] = {}
        self._clashing = {
            "source": _clashes([comparison.source for comparison in comparisons]),
            "target": _clashes([comparison.target for comparison in comparisons]),
        }
        self._comparisons = list(dict.fromkeys(comparisons))
        self._sharing = self._comparisons
        fewest = 1 if apart else 2
        self._shared = _common_ending(self._sharing, fewest)
        if not self._shared:
            self._sharing = [comparison for comparison in self._comparisons if comparison.measure in TEXT_MEASURES]
            self._shared = _common_ending(self._sharing, fewest)

    def subject(self, comparison: Comparison) -> Phrase:
        """Both values as one plural phrase."""
        key = (comparison.source, comparison.target, comparison.scale in _LENGTHS, comparison.measure in TEXT_MEASURES)
        if key not in self._subjects:
            self._subjects[key] = self._subject(comparison)
        return self._subjects[key]

    def _subject(self, comparison: Comparison) -> Phrase:
        source, target = self._unshared(comparison)
        asides = self._asides(source)
        if asides != self._asides(target):
            return self._pair(self._phrase(source, "source"), self._phrase(target, "target"))
        names = self._plain_names(source, "source")
        if (
            names
            and source.kind != "either"
            and (source.kind, names) == (target.kind, self._plain_names(target, "target"))
        ):
            return Phrase(self._language, _with(self._theirs(names, comparison), asides))
        if asides:
            asides[0] = self._words["both"].format(asides[0])
        return self._pair(self._bare(source, "source"), _with(self._bare(target, "target"), asides))

    def each(self, comparison: Comparison) -> tuple[Phrase, Phrase]:
        source, target = self._unshared(comparison)
        return Phrase(self._language, self._phrase(source, "source")), Phrase(
            self._language, self._phrase(target, "target")
        )

    def has_own_preparation(self, comparison: Comparison) -> bool:
        """Whether its phrase must name steps that the shared note does not."""
        return any(value.transforms for value in self._unshared(comparison))

    def label(self, value: Value) -> str:
        """A path in short, for a list of properties."""
        return " → ".join(self.name(words_of(step.term)) for step in _route(value))

    def name(self, words: str) -> str:
        """A property's name, bare where the language allows that and it cannot be taken for part of the sentence."""
        return _name(words, self._language)

    def notes(self) -> list[str]:
        """Sentences on the preparation that the phrases given so far have left out."""
        notes = []
        if self._shared:
            whole = all(len(v.transforms) == len(self._shared) for c in self._sharing for v in (c.source, c.target))
            which = self._words["all_values" if len(self._sharing) == len(self._comparisons) else "all_text"]
            notes.append(
                self._words["shared" if whole else "shared_last"].format(values=which, steps=self._steps(self._shared))
            )
        for steps, number in self._numbered.items():
            notes.append(self._words["preparation"].format(number=number, steps=self._steps(steps)))
        return notes

    def _pair(self, source: str, target: str) -> Phrase:
        return Phrase(self._language, source, target, joint=f" {self._language.formats.conjunctions['and']} ")

    def _unshared(self, comparison: Comparison) -> tuple[Value, Value]:
        source, target = comparison.source, comparison.target
        if comparison.scale in _LENGTHS:
            # A space between latitude and longitude is only how Silk spells a point.
            source, target = (replace(v, transforms=()) if v.transforms == _AS_POINT else v for v in (source, target))
        if self._shared and (len(self._sharing) == len(self._comparisons) or comparison.measure in TEXT_MEASURES):
            source, target = (replace(v, transforms=v.transforms[: -len(self._shared)]) for v in (source, target))
        return source, target

    def _theirs(self, names: list[str], comparison: Comparison) -> str:
        if len(names) > 1 and comparison.scale in _LENGTHS:
            return self._words["same_place"].format(name=" + ".join(map(self._language.formats.quote, names)))
        if len(names) > 1:
            return self._words["same_joined"].format(
                names=self._language.formats.series([*map(self.name, names)], "and")
            )
        start, space, head = names[0].rpartition(" ")
        plural = self._language.link_words["plurals"].get(head)
        if plural and self.name(names[0]) == names[0]:
            return self._words["same_plural"].format(name=start + space + plural)
        key = "same_place" if comparison.scale in _LENGTHS else "same"
        return self._words[key].format(name=self._language.formats.quote(names[0]))

    def _words_of(self, step: Step, side: Side) -> str:
        return step.term if step.term in self._clashing[side] else words_of(step.term)

    def _plain_names(self, value: Value, side: Side) -> list[str]:
        """The properties of a value that is one step from the record, or made of such values alone."""
        if value.kind == "path":
            steps = _route(value)
            return [self._words_of(steps[0], side)] if len(steps) == 1 and not steps[0].backward else []
        if all(map(is_plain, value.parts)) and not any(part.transforms for part in value.parts):
            return [self._words_of(part.steps[0], side) for part in value.parts]
        return []

    def _phrase(self, value: Value, side: Side) -> str:
        return _with(self._bare(value, side), self._asides(value))

    def _bare(self, value: Value, side: Side) -> str:
        words, language = self._words, self._language
        if value.kind == "constant":
            return words["constant"].format(text=language.formats.quote(value.text))
        if value.kind == "path":
            return self._path(_route(value), side)
        names, owner = [*map(self.name, self._plain_names(value, side))], Phrase(language, words[side])
        parts = names or [self._phrase(part, side) for part in value.parts]
        listed = language.formats.series(parts, "or") if value.kind == "either" else " + ".join(parts)
        return words[value.kind if names else f"{value.kind}_far"].format(parts=listed, owner=owner)

    def _path(self, steps: tuple[Step, ...], side: Side) -> str:
        phrase = (
            self._words[side]
            if steps
            else self._words["identifier"].format(owner=Phrase(self._language, self._words[side]))
        )
        for number, step in enumerate(steps, 1):
            if step.term:
                template = self._words[
                    "backward" if step.backward else "own" if phrase == self._words[side] else "further"
                ]
                phrase = template.format(
                    name=self.name(self._words_of(step, side)), owner=Phrase(self._language, phrase)
                )
            if number < len(steps):
                phrase = _with(phrase, self._filters(step))
        return phrase

    def _filters(self, step: Step) -> list[str]:
        asides = [self._words["filter"].format(self._language.formats.quote(condition)) for condition in step.filters]
        if step.language == "":
            asides.append(self._words["untagged"])
        elif step.language:
            name = self._language.formats.language_names.get(step.language)
            asides.append(
                self._words["in_language" if name else "tagged"].format(
                    name or self._language.formats.quote(step.language)
                )
            )
        return asides

    def _asides(self, value: Value) -> list[str]:
        asides = self._filters(value.steps[-1]) if value.steps else []
        asides += ["WKT"] if _route(value) != value.steps else []
        if value.transforms:
            steps = self._steps(value.transforms)
            if len(steps) > _LONGEST_ASIDE or any(
                name == "regex" for t in value.transforms for name, _ in t.parameters
            ):
                steps = self._words["numbered"].format(
                    self._numbered.setdefault(value.transforms, len(self._numbered) + 1)
                )
            asides.append(self._words["after"].format(steps))
        return asides

    def _steps(self, transforms: Steps) -> str:
        said = [_transform(transform, self._language) for transform in transforms]
        return ", ".join(said[:-1]) + self._words["then"] + said[-1] if len(said) > 1 else said[0]


def _route(value: Value) -> tuple[Step, ...]:
    """A path's steps, less GeoSPARQL's last one from a geometry to its text, which reads better as an aside."""
    steps = value.steps
    return steps[:-1] if len(steps) > 1 and steps[-1].term.endswith("asWKT") and not steps[-2].filters else steps


def is_plain(value: Value) -> bool:
    """One step forward, with no filter."""
    return len(value.steps) == 1 and value.steps[0] == Step(value.steps[0].term)


def settings(parameters: dict[str, str], language: Language) -> list[str]:
    return [f"{spelled_out(name)} = {language.formats.quote(value)}" for name, value in parameters.items()]


def _with(phrase: str, asides: list[str]) -> str:
    return f"{phrase} ({', '.join(asides)})" if asides else phrase


@lru_cache(maxsize=4096)
def _name(words: str, language: Language) -> str:
    bare = re.fullmatch(language.link_words["grammar"]["bare_name"], words)
    return words if bare and words.isprintable() else language.formats.quote(words)


@lru_cache(maxsize=4096)
def _transform(transform: Transform, language: Language) -> str:
    """The first template for the transform whose slots its parameters fill. The other parameters follow it."""
    table, given = language.link_words["transforms"], dict(transform.parameters)
    filled = {name for name, value in given.items() if value}
    for key in (transform.name, f"{transform.name}_bare"):
        slots = {slot for _, slot, _, _ in Formatter().parse(table.get(key, "")) if slot}
        if key in table and slots <= filled:
            said = table[key].format(**{slot: _literal(slot, given.pop(slot), language) for slot in slots})
            break
    else:
        said = language.link_words["values"]["other_transform"].format(
            name=Phrase(language, language.formats.quote(transform.name))
        )
    rest = settings({name: value for name, value in given.items() if value}, language)
    return f"{said} [{', '.join(rest)}]" if rest else said


def _literal(slot: str, text: str, language: Language) -> Phrase:
    said = (
        language.link_words["values"]["space"]
        if text == " "
        else text
        if slot == "part" and text.isdigit()
        else language.formats.quote(text)
    )
    return Phrase(language, said)


def _clashes(values: list[Value]) -> set[str]:
    """The terms whose words are also another's, such as `foaf:name` and `dbp:name`."""
    terms: dict[str, set[str]] = defaultdict(set)
    for value in set(values):
        for path in value.paths():
            for step in path.steps:
                terms[words_of(step.term)].add(step.term)
    return {term for alike in terms.values() if len(alike) > 1 for term in alike}


def _common_ending(comparisons: list[Comparison], fewest: int) -> Steps:
    """The last steps that all values of `fewest` or more comparisons go through."""
    chains = [value.transforms for comparison in comparisons for value in (comparison.source, comparison.target)]
    if len(comparisons) < fewest or not all(chains):
        return ()
    shared = 0
    while all(len(chain) > shared and chain[-1 - shared] == chains[0][-1 - shared] for chain in chains):
        shared += 1
    # Joining belongs to the values that it joins.
    if any(transform.name == "concat" for transform in chains[0]):
        shared = min(shared, [transform.name for transform in reversed(chains[0])].index("concat"))
    return chains[0][len(chains[0]) - shared :]
