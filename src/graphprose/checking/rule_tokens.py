"""The words of a text that bear on a link rule: properties, measures, numbers, connectives and headings."""

import re
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import cache, cached_property
from typing import NamedTuple

from graphprose.facts.identifiers import bare
from graphprose.lang import Language
from graphprose.linkspec.measures import SCALES, SILK
from graphprose.linkspec.rule import Rule, leaves
from graphprose.linkspec.wording.values import words_of

# What has been read is overwritten with this, so that no later pattern reads it again.
_READ = "\0"
_WORD_END = r"(?:(?!\w)|(?<!\w))"
_QUOTED = re.compile(r'„[^“\n]{0,500}“|“[^”\n]{0,500}”|«[^»\n]{0,500}»|"[^"\n]{0,500}"|`[^`\n]{0,500}`')
_ITEM = re.compile(r"^([ \t]*)(?:[-*•–]|\d+[.)])[ \t]|(?<![^\s])\((\d+(?:\.\d+)*)\)(?=\s)", re.MULTILINE)
_MARK = re.compile(r"[(),;]|\.(?![\w\0])")
_SLOT = re.compile(r"\{[^{}]*\}")
_UNITS = {"km": ("km", Decimal(1)), "m": ("km", Decimal("0.001"))}


class Token(NamedTuple):
    start: int
    end: int
    kind: str
    value: str = ""


def folded(name: str) -> str:
    """The same for `streetName`, `street name` and `Street_Name`."""
    return bare(name).casefold() or name


def _literally(words: str) -> str:
    pieces = re.split(r"[\s-]+", words.strip(" ,"))
    return r"[\s_-]*".join(re.escape(piece) for piece in pieces).replace("’", "['’]")


class _Words:
    """Patterns for whole words, each with the token that it stands for. The first that fits wins."""

    def __init__(self, patterns: Iterable[tuple[str, str, str]]) -> None:
        self._patterns = list(patterns)
        # Groups that capture would make the scan many times slower, so a match is identified afterwards.
        choices = "|".join(f"(?:{pattern})" for pattern, _, _ in self._patterns) or "(?!)"
        self.regex = re.compile(rf"(?<!\w)(?=[^\s{_READ}])(?:{choices}){_WORD_END}", re.IGNORECASE)
        self._known: dict[str, tuple[str, str]] = {}

    def token(self, match: re.Match[str]) -> tuple[str, str]:
        words = match[0].lower()
        if words not in self._known:
            self._known[words] = next(
                (kind, value)
                for pattern, (_, kind, value) in zip(self._each, self._patterns, strict=True)
                if (own := pattern.match(match.string, match.start())) and own.end() == match.end()
            )
        return self._known[words]

    @cached_property
    def _each(self) -> list[re.Pattern[str]]:
        return [re.compile(f"(?:{pattern}){_WORD_END}", re.IGNORECASE) for pattern, _, _ in self._patterns]


def _own_phrases(language: Language) -> Iterator[tuple[str, str, str]]:
    """What graphprose itself writes, as literal words."""
    for key, words in language.link_words["headings"].items():
        if key not in ("weight", "required"):
            yield words, "heading", key.removesuffix("_of_two").removesuffix("_after_when")
    table = language.link_words["aggregates"]
    for key, template in table.items():
        if key not in ("scores", "conditions", "reaches"):
            for scores in (table["scores"], table["conditions"]):
                yield max(_SLOT.split(template.replace("{scores}", scores)), key=len).strip("()"), "heading", key
    yield language.link_words["headings"]["required"], "tag", "required"
    for measure, name in (
        *language.link_words["measure_names"].items(),
        *((measure, name) for name, measure in SILK.items()),
    ):
        # Silk and LIMES share some names for different measures, and the plain name is LIMES's.
        if name not in SCALES or name == measure:
            yield name, "measure", measure
    yield from ((name, "measure", name) for name in SCALES if len(name) > 4 and name not in ("lower", "greater"))
    for measure, template in language.link_words["relations"].items():
        verb, rest = template.split("|")
        words = max(_SLOT.split(rest), key=len)
        leads = (
            language.link_words["grammar"]["subordinate_order"] != "verb last"
            and "{" in rest
            and len(words.split()) < 2
        )
        yield (f"{verb} {words}" if leads else words.strip() or verb), "measure", measure
    for key, template in language.link_words["predicates"].items():
        if "{" not in template and key != "edits_exact":
            yield (
                template.split("|")[1],
                "number",
                {"acceptance": key, "any": "0", "unchecked": "0"}.get(key, f"0 {key[:-6]}"),
            )
    for key in ("linear", "logistic", "step"):
        # A closing "0%" stays in the phrase, since "otherwise" alone is an everyday word.
        yield max(re.split(r"\{\}|100\s?%", language.link_words["scores"][key]), key=len), "measure", key


@cache
def _vocabulary(language: Language) -> tuple[_Words, _Words, _Words]:
    """Phrases to find before the rule's own properties, numbers, and small words to find after both."""
    own = sorted(_own_phrases(language), key=lambda phrase: -len(phrase[0]))
    cues = language.link_words["cues"]
    phrases = [(_literally(words) + ("s?" if kind == "measure" else ""), kind, value) for words, kind, value in own]
    phrases += [
        (language.link_words["heading_cues"][key], "heading", key)
        for key in ("not_all", "not_any", "one", "all", "any")
    ]
    phrases += [(cues["acceptance"], "number", "acceptance"), (cues["unless"], "unless", "")]
    bounds = [(pattern, "bound", key) for key, pattern in language.link_words["bound_cues"].items()]
    small = [(pattern, "measure", key) for key, pattern in language.link_words["measure_cues"].items()]
    small += [(cues[key], "side", key) for key in ("source", "target")]
    small += [(cues[key], key, "") for key in ("and", "or", "both", "either", "not", "subject", "after")]
    return _Words(phrases), _Words(bounds), _Words(small)


@cache
def _other_property(language: Language) -> re.Pattern[str]:
    return re.compile(language.link_words["cues"]["property"], re.IGNORECASE)


@cache
def _numbers(language: Language) -> re.Pattern[str]:
    thousands = re.escape(language.formats.thousands)
    digits = rf"[−-]?(?:[1-9]\d{{0,2}}(?:{thousands}\d{{3}})+(?!\d)|\d+)(?:[.,]\d+)?"
    units = "|".join(f"(?P<{unit}>{pattern})" for unit, pattern in language.link_words["unit_cues"].items())
    words = "|".join(f"(?P<n{number}>{pattern})" for number, pattern in language.link_words["number_cues"].items())
    weight = _literally(language.link_words["headings"]["weight"].format(""))
    return re.compile(
        rf"(?P<weight>{weight}\s)?(?<![\w.])(?:(?P<digits>{digits})|{words})"
        rf"(?:\s?(?P<percent>%|{language.link_words['cues']['percent']})|(?:\s\0+)?\s?(?:{units})(?!\w)|(?(digits)(?!\w)|(?!)))",
        re.IGNORECASE,
    )


def _number(match: re.Match[str], language: Language) -> tuple[str, str]:
    found = [name for name, text in match.groupdict().items() if text]
    if digits := match["digits"]:
        digits = (
            re.sub(rf"(?<=\d){re.escape(language.formats.thousands)}(?=\d{{3}}(?!\d))", "", digits)
            if digits[0] != "0"
            else digits
        )
        value = Decimal(digits.replace("−", "-").replace(",", "."))
    else:
        value = Decimal(next(name[1:] for name in found if name[1:].isdigit()))
    unit = next((name for name in found if name in language.link_words["unit_cues"]), "")
    unit, factor = _UNITS.get(unit, (unit, Decimal("0.01") if match["percent"] else Decimal(1)))
    said = f"{(value * factor).normalize():f} {unit}".strip()
    return ("tag", f"weight {said}") if match["weight"] else ("number", said)


class Tokenizer:
    def __init__(self, rule: Rule, language: Language) -> None:
        self._language = language
        self.names: dict[str, str] = {}
        """The rule's own spelling of each property, by its token's value."""
        self._keys: dict[str, str] = {}
        patterns: dict[str, tuple[str, str]] = {}
        for comparison in (leaf.comparison for leaf in leaves(rule.condition)) if rule.condition else ():
            if not comparison.known:
                patterns[re.escape(comparison.measure)] = ("measure", comparison.measure)
                self._keys[folded(comparison.measure)] = comparison.measure
            for value in (comparison.source, comparison.target):
                for term in (step.term for path in value.paths() for step in path.steps if step.term):
                    self.names.setdefault(folded(words_of(term)), words_of(term))
                    patterns |= dict.fromkeys(self._spellings(term), ("property", folded(words_of(term))))
        self._own = _Words((pattern, *patterns[pattern]) for pattern in sorted(patterns, key=len, reverse=True))

    def _spellings(self, term: str) -> list[str]:
        words = words_of(term)
        start, space, head = words.rpartition(" ")
        if len(words) < 3:
            # A name as short as "a" counts only where it cannot be a word of the sentence.
            return [rf"(?:(?<=['’]s )|(?<=\w\.)|(?<=their )){re.escape(words)}"]
        plural = self._language.link_words["plurals"].get(head, head)
        return [_literally(words) + "(?:s|es|e?n)?", _literally(start + space + plural), re.escape(term)]

    def tokens(self, text: str) -> list[Token]:
        phrases, bounds, small = _vocabulary(self._language)
        found: list[Token] = []

        def read(pattern: re.Pattern[str], token: Callable[[re.Match[str]], tuple[str, str]]) -> None:
            def note(match: re.Match[str]) -> str:
                found.append(Token(*match.span(), *token(match)))
                return _READ * len(match[0])

            nonlocal text
            text = pattern.sub(note, text)

        read(_QUOTED, self._quoted)
        read(_ITEM, lambda match: ("item", str(match[2].count(".") if match[2] else len(match[1].expandtabs()))))
        for words in (phrases, self._own, bounds):
            read(words.regex, words.token)
        read(_numbers(self._language), lambda match: _number(match, self._language))
        read(_other_property(self._language), lambda match: ("property", folded(match[0])))
        read(small.regex, small.token)
        read(_MARK, lambda match: (match[0], ""))
        return sorted(found)

    def _quoted(self, match: re.Match[str]) -> tuple[str, str]:
        inside = match[0][1:-1].strip()
        if folded(inside) in self._keys and folded(inside) not in self.names:
            return "measure", self._keys[folded(inside)]
        known = self._own.regex.fullmatch(inside)
        return self._own.token(known) if known else ("property", folded(words_of(inside)))
