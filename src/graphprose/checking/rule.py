"""Does a text say its link rule: every property, measure, threshold and connective, in order?

The text and graphprose's own wording of the rule go through the same parser, and the two trees are compared.
"""

import re
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from graphprose.checking.rule_parser import UNCLEAR, Clause, Joined, Said, clauses_of, read
from graphprose.checking.rule_tokens import Token, Tokenizer
from graphprose.errors import InputError
from graphprose.facts import Span
from graphprose.facts.display import Displayed
from graphprose.lang import Language, language
from graphprose.linkspec.reading import parse_rules
from graphprose.linkspec.rule import Rule
from graphprose.linkspec.wording.layout import Style, Text, text_of

MAX_CHARACTERS = 1_000_000

_WORDS = {"all": "and", "any": "or", "one": "exactly one of"}


class RuleVerdict(Displayed, Struct, frozen=True):
    id: str
    text: str
    coverage: float
    """The share of the rule's properties, measures, thresholds and connectives that the text says."""
    missing: list[str]
    unsupported: list[str]
    """The words that say something else than the rule."""
    spans: list[Span]

    @property
    def faithful(self) -> bool:
        return not self.missing and not self.unsupported

    def __bool__(self) -> bool:
        return self.faithful

    def to_record(self) -> dict[str, Any]:
        """The verdict as `check --format jsonl` writes it."""
        return {
            "id": self.id,
            "faithful": self.faithful,
            "coverage": round(self.coverage, 4),
            "missing": self.missing,
            "unsupported": self.unsupported,
            "unsupported_spans": [list(span) for span in self.spans],
        }


def check_rule(rule: Rule | str, text: str, lang: str = "en") -> RuleVerdict:
    """Check `text` against a rule, or against a specification given as text, which is never taken for a path."""
    if isinstance(rule, str):
        rule = _only_rule(rule)
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"the text is longer than {MAX_CHARACTERS:,} characters", remedy="Check one rule's text at a time."
        )
    words = language(lang)
    tokenizer = Tokenizer(rule, words)
    verdicts = []
    tried: list[Text] = []
    # Conditions may come in the rule's order, or gathered by property as graphprose says them.
    # A model's text has even a single comparison's preparation in a note.
    for merge, apart in ((True, False), (False, False), (True, True)):
        own = text_of(rule, words, Style.LIST, merge=merge, apart=apart)
        if own in tried:
            continue
        tried.append(own)
        verdicts.append(_Comparison(rule, own, text, tokenizer, words).verdict())
        if verdicts[-1].faithful:
            break
    return min(verdicts, key=lambda verdict: len(verdict.missing) + len(verdict.unsupported))


def check_rule_record(record: Mapping[str, Any], lang: str | None = None) -> RuleVerdict:
    """Check a JSON Lines record: a `text`, and a `spec` or the `rule` tree that `explain` writes."""
    text, spec = record.get("text"), record.get("spec")
    if not isinstance(text, str) or not (isinstance(spec, str) or "rule" in record):
        raise InputError(
            "the record needs a text and a spec, both strings", remedy='Write {"spec": "...", "text": "..."}.'
        )
    try:
        rule = _only_rule(spec) if isinstance(spec, str) else Rule.from_json(record["rule"])
        verdict = check_rule(rule, text, str(record.get("lang") or lang or "en"))
    except (msgspec.ValidationError, LookupError, ValueError, ArithmeticError, RecursionError) as error:
        if isinstance(spec, str):
            raise
        raise InputError(
            f"the record's rule is not one that explain wrote: {error}", remedy="Give a spec in its place."
        ) from error
    return msgspec.structs.replace(verdict, id=str(record.get("id", verdict.id)))


def _only_rule(spec: str) -> Rule:
    rules = parse_rules(spec)
    if len(rules) > 1:
        raise InputError(f"the specification holds {len(rules)} rules", remedy="Check each against its own text.")
    return rules[0]


class _Comparison:
    def __init__(self, rule: Rule, own: Text, text: str, tokenizer: Tokenizer, language: Language) -> None:
        self._id, self._text, self._tokenizer, self._language = rule.id, text, tokenizer, language
        self._missing: list[str] = []
        self._wrong: dict[Span, None] = {}
        self._parts = 0
        said = text
        for note in own.notes:
            said = said.replace(note, " " * len(note))
        for template in language.link_words["summary"].values():
            remark = r"[\d.,\s]{1,30}".join(map(re.escape, re.split(r"\{\w+\}", template)))
            said = re.sub(remark, lambda match: " " * len(match[0]), said)
        reference = Text(own.conditions, [], False).render(language)
        for place, wanted, found in zip(("", "review, "), self._sections(reference), self._sections(said), strict=True):
            self._compare(place, wanted, found)

    def verdict(self) -> RuleVerdict:
        spans = sorted(self._wrong)
        coverage = max(1 - len(self._missing) / self._parts, 0) if self._parts else 1.0
        return RuleVerdict(self._id, self._text, coverage, self._missing, [self._text[a:b] for a, b in spans], spans)

    def _sections(self, text: str) -> list[Said | None]:
        """The parse of the conditions for a link, and of those from the sentence that speaks of review on."""
        tokens = self._tokenizer.tokens(text)
        if denial := self._denial(text, tokens):
            tokens = [token for token in tokens if not denial[0] <= token.start < denial[1]]
        cues = re.finditer(rf"\b(?:{self._language.link_words['cues']['review']})\b", text, re.IGNORECASE)
        free = (cue.start() for cue in cues if not any(token.start <= cue.start() < token.end for token in tokens))
        cue = next(free, None)
        stops = (token.end for token in tokens if token.kind in (".", ";") and cue and token.end <= cue)
        cut = len(text) if cue is None else max(text.rfind("\n", 0, cue), 0, *stops)
        parts = ([token for token in tokens if (token.start >= cut) == later] for later in (False, True))
        return [_without_repeats(read(part, denied=denial is not None and not at)) for at, part in enumerate(parts)]

    def _denial(self, text: str, tokens: list[Token]) -> Span | None:
        """The words, such as "are never linked", by which a text says when there is no link."""
        cues, names = self._language.link_words["cues"], [token for token in tokens if token.kind == "property"]
        found = re.finditer(rf"\b(?:(?P<denial>{cues['unlinked']})|{cues['linked']})\b", text, re.IGNORECASE)
        for cue in found:
            if not any(name.start < cue.end() and cue.start() < name.end for name in names):
                return cue.span() if cue["denial"] else None
        return None

    def _compare(self, place: str, wanted: Said | None, found: Said | None) -> None:
        ours, theirs = clauses_of(wanted), clauses_of(found)
        if place and len(ours) == len(theirs) == 1 and not theirs[0].subject and not theirs[0].values("measure"):
            # "From 70% on, the pair is reviewed" need not name the only comparison again.
            theirs = [Clause([*theirs[0].tokens, *(t for t in ours[0].tokens if t.kind == "measure")], ours[0].subject)]
        self._parts += sum(len(self._facts(clause)) for clause in ours) + max(len(ours) - 1, 0)
        matcher = SequenceMatcher(a=[*map(_key, ours)], b=[*map(_key, theirs)], autojunk=False)
        blocks = [("", 0, len(ours), 0, len(theirs))] if len(ours) == len(theirs) else matcher.get_opcodes()
        for _, start, end, first, last in blocks:
            for number, (own, other) in enumerate(zip_longest(ours[start:end], theirs[first:last]), start + 1):
                self._compare_clauses(f"{place}condition {number}", own, other)
        if len(ours) == len(theirs) and _shape(wanted) != _shape(found):
            self._compare_joints(place, wanted, found)

    def _facts(self, clause: Clause) -> list[tuple[str, str]]:
        measures = clause.values("measure")
        # "Identical" and "no edits" are one thing, and so are "an exact match" and "100%".
        numbers = [n for n in clause.values("number") if n != "0 edits" and (n != "1" or measures != ["exactmatch"])]
        measures += ["exactmatch"] if "0 edits" in clause.values("number") else []
        kinds = (("property", clause.values("property")), ("measure", measures), ("number", numbers))
        return list(dict.fromkeys((kind, value) for kind, values in kinds for value in values))

    def _compare_clauses(self, place: str, own: Clause | None, other: Clause | None) -> None:
        wanted, found = (self._facts(clause) if clause else [] for clause in (own, other))
        self._missing += [f"{place}: {self._name(*fact)}" for fact in wanted if fact not in found]
        if other is None:
            return
        if own is None:
            self._wrong[other.span] = None
            return
        bounds = own.values("bound")
        for token in (*other.subject, *other.tokens):
            if ((token.kind, token.value) in found and (token.kind, token.value) not in wanted) or (
                token.kind == "bound" and bounds and token.value not in bounds
            ):
                self._wrong[token.start, token.end] = None
        if bounds and set(other.values("bound")) - set(bounds):
            self._missing.append(f"{place}: {bounds[0].replace('_', ' ')}")
        if own.negated != other.negated:
            self._missing.append(f"{place}: that it must {'not ' if own.negated else ''}hold")
        if set(own.values("property")) == set(other.values("property")):
            if _roles(own) != _roles(other) or (own.values("or") and _misplaces(own, other)):
                self._missing.append(f"{place}: which value is the source's and which the target's")
            elif len(own.values("or")) != len(other.values("or")):
                self._missing.append(f"{place}: the choice between its properties")

    def _compare_joints(self, place: str, wanted: Said | None, found: Said | None) -> None:
        before, clauses = len(self._missing), clauses_of(found)
        for number, (own, other) in enumerate(zip(_joints(wanted), _joints(found), strict=True), 1):
            if other not in (own, UNCLEAR):
                self._missing.append(f"{place}between conditions {number} and {number + 1}: {_WORDS.get(own, own)}")
                self._wrong[clauses[number - 1].span[1], clauses[number].span[0]] = None
        if len(self._missing) == before:
            self._missing.append(f"{place}how the conditions are joined and grouped")

    def _name(self, kind: str, value: str) -> str:
        if kind == "property":
            return f"the property {self._tokenizer.names.get(value, value)}"
        return f"the measure {value}" if kind == "measure" else f"the threshold {value}"


def _key(clause: Clause) -> tuple[object, ...]:
    return (
        *(frozenset(clause.values(kind)) for kind in ("property", "measure", "number")),
        _roles(clause),
        clause.negated,
    )


def _roles(clause: Clause) -> tuple[object, ...]:
    """The source's properties, and the first side named if one value contains or precedes the other."""
    properties, sides = list(dict.fromkeys(clause.values("property"))), clause.values("side")
    kinds = [token.kind for token in clause.tokens]
    directed = (
        "measure" in kinds
        and "property" in kinds[: kinds.index("measure")]
        and "property" in kinds[kinds.index("measure") :]
    )
    from_target = sides[:1] == ["target"]
    if len(properties) == 2 and from_target:
        properties.reverse()
    return tuple(properties) if len(properties) == 2 else (), directed and from_target


def _misplaces(own: Clause, other: Clause) -> bool:
    """Whether both name the two sides, and give them different properties."""
    ours, theirs = _owned(own), _owned(other)
    return len(ours) == len(theirs) == 2 and ours != theirs


def _owned(clause: Clause) -> dict[str, set[str]]:
    """Each side's properties. A side stands before them, as in "the source's name", or after, as in German."""
    names = [token for token in clause.subject if token.kind in ("side", "property")]
    owned: dict[str, set[str]] = {}
    side = None
    for token in names if names and names[0].kind == "side" else reversed(names):
        if token.kind == "side":
            side = token.value
        elif side:
            owned.setdefault(side, set()).add(token.value)
    return owned


def _shape(tree: Said | None) -> object:
    return (tree.operator, *map(_shape, tree.parts)) if isinstance(tree, Joined) else None


def _joints(tree: Said | None) -> Iterator[str]:
    """For each two neighbouring clauses, the operator that joins them."""
    if isinstance(tree, Joined):
        for number, part in enumerate(tree.parts):
            yield from [tree.operator] if number else []
            yield from _joints(part)


def _without_repeats(tree: Said | None) -> Said | None:
    """A condition that a group holds twice may be said once or twice."""
    if not isinstance(tree, Joined):
        return tree
    parts = [part for part in map(_without_repeats, tree.parts) if part]
    if tree.operator in ("all", "any"):
        distinct: dict[object, Said] = {}
        for part in parts:
            clauses = clauses_of(part)
            distinct.setdefault(
                (_shape(part), *map(_key, clauses), *(tuple(clause.values("bound")) for clause in clauses)), part
            )
        parts = list(distinct.values())
        if len(parts) == 1:
            return parts[0]
    return Joined(tree.operator, parts)
