"""German verbs in their tenses. A frame's verb is in the third person singular."""

import re
from functools import cache, cached_property
from typing import NamedTuple

from graphprose.lang.common.lexicon import Lexicon

_INSEPARABLE = re.compile(r"be|emp|ent|er|ge|miss|ver|zer|über|unter|um|durch|hinter|wider")


class Forms(NamedTuple):
    present: str
    plural: str
    """It is the infinitive too, but for "sein"."""
    past: str
    participle: str


class Verbs:
    def __init__(self, lexicon: Lexicon) -> None:
        rows = [Forms(*row.split("/")) for row in lexicon.lists["irregular"]]
        self._irregular = {form: row for row in rows for form in (row.past, row.present)}
        self.forms, self._lists = cache(self._forms), lexicon.lists

    def is_finite(self, word: str, or_plural: bool = False) -> bool:
        """Is it a known verb in the third person?"""
        return word in self._singulars or (or_plural and word in self._plurals)

    @cached_property
    def _singulars(self) -> frozenset[str]:
        return self._lists["verbs"] | self._lists["intransitive"] | (self._irregular.keys() - {"weiß", "maß", "band"})

    @cached_property
    def _plurals(self) -> frozenset[str]:
        return frozenset(self.forms(each).plural for each in self._singulars)

    def _forms(self, verb: str) -> Forms:
        if verb in self._irregular:
            return self._irregular[verb]
        prefix = _INSEPARABLE.match(verb)
        if prefix and (base := self._irregular.get(verb[prefix.end() :])):
            participle = prefix[0] + base.participle.removeprefix("ge")
            return Forms(prefix[0] + base.present, prefix[0] + base.plural, prefix[0] + base.past, participle)
        present = verb.removesuffix("e")
        stem = present.removesuffix("t").removesuffix("e")
        plural = stem + ("n" if stem.endswith(("el", "er")) and not stem.endswith(("ier", "iel", "eer")) else "en")
        is_bare = (prefix and len(stem) - prefix.end() > 2) or stem.endswith("ier")
        return Forms(present, plural, present + "e", "ge" * (not is_bare) + present)

    def is_past(self, verb: str) -> bool:
        return self.forms(verb).past == verb

    def finite(self, verb: str, past: bool, plural: bool) -> str:
        forms = self.forms(verb)
        if past or forms.past == verb:
            return forms.past.removesuffix("e") + "en" if plural else forms.past
        return forms.plural if plural else verb
