"""A frame's verb in each tense and number, by the language's `[tenses]` and `[endings]`."""

import re

from graphprose.lang.common.grammar import spaced
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.romance.endings import Endings

_FORM = re.compile(r"\{(\w+)\}")


class Verbs:
    def __init__(self, lexicon: Lexicon, endings: Endings) -> None:
        self._endings, self._clitics = endings, lexicon.lists["clitics"]
        self._tenses, self._after_clitic = lexicon.tables["tenses"], lexicon.tables["tenses_after_clitic"]
        self._agreeing = lexicon.lists.get("agreeing_verbs", ())
        self._past = re.compile(rf"(?:{lexicon.tables['patterns']['past']})(?= |$)")
        self._or = f" {lexicon.formats.conjunctions['or']} "

    def past_part(self, words: str) -> str:
        """The verb that opens these words, with any participles, if it is in a past tense."""
        found = self._past.match(words)
        return found[0] if found else ""

    def parts(self, verb: str) -> tuple[str, str, str]:
        """The clitics, the finite verb, and the rest."""
        words = verb.split(" ")
        at = next((at for at, word in enumerate(words) if word not in self._clitics), 0)
        return " ".join(words[:at]), words[at], " ".join(words[at + 1 :])

    def conjugated(self, verb: str, tense: str, plural: bool) -> str:
        if self._or in verb:
            return self._or.join(self.conjugated(each, tense, plural) for each in verb.split(self._or))
        clitics, finite, rest = self.parts(verb)
        template = ((clitics or finite in self._agreeing) and self._after_clitic.get(tense)) or self._tenses[tense]
        forms = _FORM.sub(
            lambda form: finite if form[1] == "present" else self._endings.form(form[1], finite), template
        )
        choices = (each.partition(" ") for each in forms.split(self._or))
        said = [spaced(clitics, self._in_number(first, plural), others) for first, _, others in choices]
        return spaced(self._or.join(said), rest)

    def _in_number(self, finite: str, plural: bool) -> str:
        return self._endings.form("verb_plural", finite) if plural else finite
