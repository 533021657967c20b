"""A text cut into clauses that can each be judged alone, with the subjects that they share put back."""

import re
from collections.abc import Iterator, Sequence

from graphprose.facts import Span
from graphprose.lang.en.boundaries import sentences
from graphprose.lang.en.fidelity import listed
from graphprose.lang.en.morphology import IRREGULAR_PASTS, VERBS, base_form, head_noun, is_only, is_participle
from graphprose.lang.en.words import MODALS, PREPOSITIONS
from graphprose.lang.protocols import Claim

_HIDDEN = "\ue000"
_AUXILIARIES, _ADVERBS = listed("tense", "auxiliaries") | MODALS | listed("claims", "do"), listed("tense", "adverbs")
_BEFORE_NOUN = listed("tense", "before_noun")
_NO_SUBJECTS = _ADVERBS | {"born", "as"}
_PERSONAL, _POSSESSIVE = listed("claims", "personal"), listed("claims", "possessive")
_WORD = re.compile(rf"[\w{_HIDDEN}]+|[^\w\s]")
_LINE = re.compile(r"\S(?:.*\S)?")
# Markup that was blanked out leaves these.
_SPACES = re.compile(r" (?= |[.,:;!?](?: |$))")
_BRACKETED = re.compile(r"""\([^()]*\)|"[^"]*"|“[^”]*”""")
_JOINT = re.compile(r"; (?:and )?|,? (?P<conjunction>and|but|while|whereas) |, (?P<relative>which|who|whose) ")
_RELATIVE = re.compile(", (?:which|who) ")
_NAME = rf"(?:[Tt]he )?(?:{_HIDDEN}+|[A-Z][\w.-]*)(?: (?:{_HIDDEN}+|[A-Z0-9][\w.-]*))*"
_LAST_NAME, _FIRST_NAME = re.compile(rf"{_NAME}$"), re.compile(rf"{_NAME}(?=$|['’]s )")
_INSET = re.compile(rf"(?P<name>{_NAME}), (?P<relative>which|who|whose) (?P<clause>[^,]+), (?P<next>\w+)")
_HEADING = re.compile(rf"({_NAME}) *:?")
_DEFINITE = re.compile(r"\b[Tt]h(?:e|is) (?P<noun>[a-z]+)(?![\w-])(?= (?P<after>\w+)|['’.,]|$)")
_FIELD = re.compile(r"(\w[\w ]{1,30}): (.+)")


def claims(text: str, names: Sequence[Span], classes: Sequence[tuple[str, str]] = ()) -> Iterator[Claim]:
    masked = list(text)
    for start, end in [*names, *(found.span() for found in _BRACKETED.finditer(text))]:
        masked[start:end] = _HIDDEN * (end - start)
    cutter = _Cutter(text, "".join(masked), classes)
    for line in _LINE.finditer(cutter.masked):
        offset = line.start()
        if heading := _HEADING.fullmatch(line[0]):
            cutter.topic = text[offset + heading.start(1) : offset + heading.end(1)]
            continue
        own = [(a - offset, b - offset) for a, b in names if offset <= a < line.end()]
        for start, end in sentences(text[offset : line.end()], own):
            yield from cutter.sentence(offset + start, offset + end)


class _Cutter:
    """`masked` is the text without its names and brackets, whose commas and words would mislead."""

    def __init__(self, text: str, masked: str, classes: Sequence[tuple[str, str]]) -> None:
        self.text, self.masked = text, masked
        self._members: dict[str, set[str]] = {}
        for name, noun in classes:
            self._members.setdefault(head_noun(noun.lower()), set()).add(name)
        self.topic = ""
        """The name that the last main clause or heading was about, which a pronoun takes up."""

    def sentence(self, start: int, end: int) -> Iterator[Claim]:
        whole, lead, subject, main = (start, end), "", "", ""
        inset = _INSET.match(self.masked, start, end)
        if inset and _is_finite("", inset["next"], "on"):
            lead = self.topic = self.text[slice(*inset.span("name"))]
            yield self._claim(whole, lead + "'s" * (inset["relative"] == "whose"), *inset.span("clause"))
            start = inset.start("next")
        for joint in _JOINT.finditer(self.masked, start, end):
            has_verb = self._first_verb(start, joint.start())
            if not has_verb:
                continue
            subject = lead or self._subject(start, has_verb.start())
            main = main or subject
            following = self._lead(joint, start, end, main if joint[0].startswith(",") else subject)
            if following is not None:
                yield self._claim(whole, lead, start, joint.start())
                start, lead = joint.end(), following
                main = main if lead else ""
        yield self._claim(whole, lead, start, end)

    def _lead(self, joint: re.Match[str], start: int, end: int, subject: str) -> str | None:
        """The words that the clause after a joint has to borrow, or None if no clause starts there."""
        words = [each for each in _WORD.findall(self.masked, joint.end(), end) if each not in _ADVERBS] + ["", ""]
        if joint["relative"]:
            name = _LAST_NAME.search(self.masked, start, joint.start())
            # After a comma and a verb, the main clause goes on.
            verbs = self._verbs(joint.end(), end)
            if not name or any(self.masked.endswith(", ", 0, verb.start()) for verb in verbs):
                return None
            return self.text[slice(*name.span())] + "'s" * (joint["relative"] == "whose")
        if _is_finite("", *words[:2]):
            # After a relative clause, the verb may be its subject's as well as the main one's.
            is_clear = not _RELATIVE.search(self.masked, start, joint.start())
            return (subject or None) if is_clear and joint["conjunction"] in ("and", "but") else None
        opens = words[0] in _PERSONAL | _POSSESSIVE or not joint["conjunction"] or joint[0].startswith(",")
        verb = self._first_verb(joint.end(), end)
        is_clause = verb and not re.search(r",| (?:which|who|that|where) ", self.masked[joint.end() : verb.start()])
        return "" if opens and is_clause else None

    def _claim(self, whole: Span, lead: str, start: int, end: int) -> Claim:
        words = _SPACES.sub("", f"{lead} {self.text[start:end]}").strip()
        first, _, rest = words.partition(" ")
        resolved = words
        if first.lower() in _PERSONAL | _POSSESSIVE and self.topic:
            resolved = self.topic + "'s" * (first.lower() in _POSSESSIVE) + f" {rest}"
        elif (field := _FIELD.fullmatch(words)) and self.topic and not self._first_verb(start, end):
            resolved = f"{self.topic}'s {field[1].lower()} is {field[2]}"
        elif not lead:
            verb = self._first_verb(start, end)
            span = self._subject_span(start, verb.start()) if verb else None
            name = span and _FIRST_NAME.match(self.masked, *span)
            self.topic = self.text[slice(*name.span())] if name and name[0].lower() not in _PERSONAL else ""
        return Claim((start, end), whole, _finished(words), _finished(_DEFINITE.sub(self._member, resolved)))

    def _member(self, found: re.Match[str]) -> str:
        """The name for "the film", where just one thing is a film."""
        names = self._members.get(found["noun"], set())
        stands_alone = not found["after"] or _is_finite("", found["after"], "on")
        return min(names) if len(names) == 1 and stands_alone else found[0]

    def _subject(self, start: int, verb: int) -> str:
        span = self._subject_span(start, verb)
        return self.text[slice(*span)] if span else ""

    def _subject_span(self, start: int, verb: int) -> Span | None:
        """Without a phrase before it, as in "Born in Oslo, Bo", or one after it, as in "Bo, a writer,"."""
        for part in re.compile(r"[^,\s][^,]*?(?=\s*(?:,|$))").finditer(self.masked, start, verb):
            words = part[0].lower().split()
            if not (
                words[0] in PREPOSITIONS or is_participle(words[0]) or words[0] in _NO_SUBJECTS or _is_adverb(words)
            ):
                return part.start(), part.end() - (len(words[-1]) + 1) * (words[-1] in _ADVERBS)
        return None

    def _first_verb(self, start: int, end: int) -> re.Match[str] | None:
        """A participle after the first comma is no verb, as in "Bo, trained in Oslo, lives in Rome"."""
        for verb in self._verbs(start, end):
            before = self.masked[start : verb.start()]
            is_inset = before.count(",") == 1 and "," in self.masked[verb.end() : end]
            if not (is_inset and re.search(r", (?:(?:who|which|whose) .*)?$", before)):
                return verb
        return None

    def _verbs(self, start: int, end: int) -> Iterator[re.Match[str]]:
        words = list(_WORD.finditer(self.masked, start, end))
        spelt = ["", *(word[0] for word in words), ""]
        return (word for at, word in enumerate(words) if _is_finite(*spelt[at : at + 3]))


def _is_finite(before: str, word: str, after: str) -> bool:
    if word in _AUXILIARIES:
        return True
    if (
        not word.islower()
        or before in _BEFORE_NOUN
        or before in _AUXILIARIES
        or before == "-"
        or after in ("by", "", ".", ",")
    ):
        return False
    is_present = base_form(word) in VERBS and after != "of" and after not in _AUXILIARIES
    return is_present or word in IRREGULAR_PASTS or (word.endswith("ed") and is_participle(word))


def _is_adverb(words: Sequence[str]) -> bool:
    return len(words) == 1 and is_only("adverb", words[0])


def _finished(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "!", "?", ":", '."', ".”")) else ".")
