"""Patterns: one sentence for a node and several of its properties."""

import re
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from graphprose.facts.senses import Parameter, Sense
from graphprose.facts.values import Unit
from graphprose.grammar.lexicon_file import LexiconFile
from graphprose.grammar.paths import parse_paths
from graphprose.grammar.senses import sense_named
from graphprose.lang.notation import SPECS, Forms, Hole, parse_sentence
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.analyser import Guess
from graphprose.meaning.patterns import DetailedPattern
from graphprose.meaning.tables import Condition, Pattern

_HOLE = lazy_pattern(r"\{([^{}]*)\}")
_SPEC = lazy_pattern(rf"(.+?)(:(?:{'|'.join(SPECS)})(?: [^:]+)?)")


def built_in_pattern(entry: object, file: LexiconFile) -> Pattern:
    """`means` names a sense, and each other field gives the path to one of its roles."""
    if not isinstance(entry, dict) or "means" not in entry:
        raise ValueError("a pattern is a table with `means`, and a path for each role")
    sense = sense_named(entry["means"])
    written = {role: path for role, path in entry.items() if role not in ("means", "given", "only", "twin")}
    paths = {role: () if path == "." else parse_paths(path, file.keys) for role, path in written.items()}
    known = {each.role: each.required for each in sense.parameters} | {"subject": False}
    if wrong := paths.keys() - known.keys() or {role for role in known.keys() - paths.keys() if known[role]}:
        raise ValueError(f"{sense.id} has the roles {', '.join(known)}; see to {', '.join(sorted(wrong))}")
    given = conditions(entry.get("given", {}), file)
    only = {role: re.compile(wanted) for role, wanted in entry.get("only", {}).items()}
    return DetailedPattern(sense, paths, given, only, file.any_of(entry["twin"]) if "twin" in entry else frozenset())


def conditions(given: object, file: LexiconFile) -> tuple[Condition, ...]:
    written = msgspec.convert(given, dict[str, str])
    return tuple(Condition(parse_paths(path, file.keys), file.any_of(values)) for path, values in written.items())


def own_pattern(sentence: str, name: str, file: LexiconFile, learn: Callable[[str, Forms], Guess]) -> Pattern:
    """The user's sentence, whose holes hold paths. One that opens it is its subject."""
    written: dict[str, str] = {}

    def as_role(hole: re.Match[str]) -> str:
        content = hole[1].strip()
        # In `{zoo:name}` the last word is a property, and no slot.
        found = _SPEC.fullmatch(content)
        path, spec = found.groups() if found and not file.is_prefix(found[1]) else (content, "")
        opens = not hole.start() and sentence[hole.end() :].startswith((" ", "'s ", "’s "))
        role = "s" if opens and not spec else f"role{len(written)}"
        written["subject" if role == "s" else role] = path
        return f"{{{role}{spec}}}"

    says = _HOLE.sub(as_role, sentence)
    learn(name, Forms(says))
    holes = [(piece, part.required) for part in parse_sentence(says) for piece in part.pieces if type(piece) is Hole]
    parameters = tuple(Parameter(hole.role, required, _taking(hole)) for hole, required in holes if hole.role != "s")
    if not parameters:
        raise ValueError("a sentence needs a hole beside its subject, as in {zoo:animal} weighed {zoo:mass}")
    paths = {role: parse_paths(path, file.keys) for role, path in written.items()}
    return Pattern(replace(Sense(name), parameters=parameters), paths)


def _taking(hole: Hole) -> Sense:
    return Sense("", object_kind=hole.kind, sort=hole.slot.sort, unit=Unit("", hole.unit) if hole.unit else None)
