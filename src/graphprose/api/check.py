"""`graphprose.check`: does a text say its facts, and only those?"""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from graphprose.api.claims import claims_in, claims_of
from graphprose.checking import Verdict, check_text
from graphprose.errors import InputError, UsageError
from graphprose.readers.dispatch import File, Reading
from graphprose.readers.records import FactClaim, RuleClaim

if TYPE_CHECKING:
    from graphprose.checking.rule import RuleVerdict
    from graphprose.neural.deep_check import DeepChecker

_DEEP_BATCH = 256


def check(
    facts: Any,
    text: str | None = None,
    *,
    exact: bool = False,
    deep: bool = False,
    model: str | os.PathLike[str] | None = None,
    lexicons: Sequence[str | Path] = (),
    lang: str = "en",
    offline: bool = False,
) -> "Verdict | RuleVerdict":
    """Check one text against its facts, or against the link rule that it explains.

    `facts` is (subject, predicate, object) tuples, `Fact`s, a `Paragraph`, a JSON Lines record as a dict, anything else
    that `say` reads, or a link rule. `text` defaults to the paragraph's or the record's own. With `exact`, names must
    be whole and spelt as given. `deep` has a trained model judge the relations too.

    >>> verdict = check([("Alan_Bean", "birthYear", "1932")], "Alan Bean was born in 1933.")
    >>> verdict.faithful, [words.text for words in verdict.unsupported]
    (False, ['1933'])
    """
    checker = _Checker(exact, deep or model is not None, model, tuple(map(Path, lexicons)), lang, offline)
    return next(checker.verdicts([claims_of(facts, text, checker.lexicons)]))


def check_all(
    source: File,
    texts: File | Iterable[str] | None = None,
    *,
    reading: Reading | None = None,
    exact: bool = False,
    deep: bool = False,
    model: str | os.PathLike[str] | None = None,
    lexicons: Sequence[str | Path] = (),
    lang: str = "en",
    offline: bool = False,
) -> "Iterator[Verdict | RuleVerdict]":
    """Check each text in a file of records, or one of `texts` for each paragraph or rule of any other file."""
    checker = _Checker(exact, deep or model is not None, model, tuple(map(Path, lexicons)), lang, offline)
    return checker.verdicts(claims_in(source, texts, reading or Reading(), checker.lexicons))


class _Checker(Struct, frozen=True):
    exact: bool
    deep: bool
    model: str | os.PathLike[str] | None
    lexicons: tuple[Path, ...]
    lang: str
    offline: bool

    def verdicts(self, claims: Iterable[FactClaim | RuleClaim]) -> "Iterator[Verdict | RuleVerdict]":
        verdicts = map(self._fast, claims)
        if not self.deep:
            yield from verdicts
            return
        reviewer = _deep_checker(os.fspath(self.model) if self.model else None, self.offline)
        while batch := list(islice(verdicts, _DEEP_BATCH)):
            reviewed = iter(reviewer.review([verdict for verdict in batch if isinstance(verdict, Verdict)]))
            yield from (next(reviewed) if isinstance(verdict, Verdict) else verdict for verdict in batch)

    def _fast(self, claim: FactClaim | RuleClaim) -> "Verdict | RuleVerdict":
        text = claim.text or ""
        if isinstance(claim, RuleClaim):
            from graphprose.checking.rule import check_rule, check_rule_record

            if not isinstance(claim.rule, Mapping):
                return check_rule(claim.rule, text, lang=self.lang)
            try:
                return check_rule_record({"lang": self.lang, **claim.rule, "text": text})
            except InputError as error:
                raise InputError(error.cause, claim.source, claim.line, remedy=error.remedy) from error
        if self.lang.lower().replace("_", "-").partition("-")[0] != "en":
            raise UsageError(f"facts can be checked only in English for now, not in {self.lang}. Use --lang en.")
        # A triple with no value states nothing, so `say` skips it.
        empty = [fact for fact in claim.facts if not fact.object.term]
        return check_text(
            [fact for fact in claim.facts if fact.object.term],
            text,
            names=claim.names,
            optional=[*claim.optional, *empty],
            lexicons=self.lexicons,
            exact=self.exact,
            id=claim.id,
        )


@lru_cache(maxsize=1)
def _deep_checker(model: str | None, offline: bool) -> "DeepChecker":
    from graphprose.neural.deep_check import DeepChecker

    return DeepChecker(model, offline=offline)
