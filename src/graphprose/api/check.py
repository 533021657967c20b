"""`graphprose.check`: does a text say its facts, and only those?"""

import os
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from msgspec import Struct
from msgspec.structs import asdict

from graphprose.api.claims import claims_in, claims_of
from graphprose.api.options import Options, Setup
from graphprose.batch.parallel import in_parallel
from graphprose.checking import Verdict, check_text
from graphprose.checking.retelling import Retelling
from graphprose.engines import day_of
from graphprose.errors import InputError, UsageError
from graphprose.facts import Paragraph
from graphprose.lang import language
from graphprose.readers.dispatch import File, Reading
from graphprose.readers.records import FactClaim, RuleClaim

if TYPE_CHECKING:
    from graphprose.checking.rule import RuleVerdict
    from graphprose.neural.deep_check import DeepChecker

_DEEP_BATCH = 256


def check_one(
    facts: Any, text: str | None, setup: Setup, exact: bool, deep: bool, allow_missing: bool = False
) -> "Verdict | RuleVerdict":
    checker = _Checker.of(setup, exact, deep, allow_missing)
    return next(checker.verdicts([claims_of(facts, text, setup, checker.draft)]))


def check_all(
    source: File,
    texts: File | Iterable[str] | None = None,
    *,
    reading: Reading | None = None,
    exact: bool = False,
    deep: bool = False,
    allow_missing: bool = False,
    **options: Unpack[Options],
) -> "Iterator[Verdict | RuleVerdict]":
    """Check each text in a file of records, or one of `texts` for each paragraph or rule of any other file."""
    setup = Setup({**(asdict(reading) if reading else {}), **options})
    return _Checker.of(setup, exact, deep, allow_missing).verdicts(claims_in(source, texts, setup), setup.scale.jobs)


class _Checker(Struct, frozen=True):
    exact: bool
    deep: bool
    allow_missing: bool
    model: str | os.PathLike[str] | None
    lexicons: tuple[Path, ...]
    lang: str
    as_of: date
    offline: bool
    retelling: Retelling

    @classmethod
    def of(cls, setup: Setup, exact: bool, deep: bool, allow_missing: bool) -> "_Checker":
        model, lexicons = setup.options.get("model"), tuple(map(Path, setup.options.get("lexicons", ())))
        as_of, offline = day_of(setup.options.get("as_of")), bool(setup.options.get("offline"))
        retelling = Retelling(lexicons, setup.lang, as_of if setup.options.get("as_of") else None)
        return cls(
            exact, deep or model is not None, allow_missing, model, lexicons, setup.lang, as_of, offline, retelling
        )

    def draft(self, claim: FactClaim) -> Paragraph | None:
        if claim.draft or not claim.origin:
            return claim.draft
        return self.retelling.draft(claim.origin, claim.chunk, claim.facts, claim.names)

    def verdicts(
        self, claims: Iterable[FactClaim | RuleClaim], jobs: int | None = 1
    ) -> "Iterator[Verdict | RuleVerdict]":
        verdicts = in_parallel(self._fast, claims, jobs)
        if not self.deep:
            yield from verdicts
            return
        model = os.fspath(self.model) if self.model else None
        reviewer = _deep_checker(model, self.lexicons, self.as_of, self.offline, jobs)
        while batch := list(islice(verdicts, _DEEP_BATCH)):
            of_facts = [verdict for verdict in batch if isinstance(verdict, Verdict)]
            if of_facts and language(self.lang) is not language():
                raise UsageError(f"--deep reads only English, not {self.lang}. Leave it out.")
            reviewed = iter(reviewer.review(of_facts))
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
        # A triple with no value states nothing, so `say` skips it.
        empty = [fact for fact in claim.facts if not fact.object.term]
        return check_text(
            [fact for fact in claim.facts if fact.object.term],
            text,
            names=claim.names,
            optional=[*claim.optional, *empty],
            spans=() if empty else claim.spans,
            is_chunk=claim.chunk is not None,
            draft=self.draft(claim),
            lexicons=self.lexicons,
            lang=self.lang,
            as_of=self.as_of,
            exact=self.exact,
            allow_missing=self.allow_missing,
            id=claim.id,
        )


@lru_cache(maxsize=1)
def _deep_checker(
    model: str | None, lexicons: tuple[Path, ...], as_of: date, offline: bool, jobs: int | None
) -> "DeepChecker":
    from graphprose.neural.deep_check import DeepChecker

    return DeepChecker(model, lexicons=lexicons, as_of=as_of, offline=offline, jobs=jobs)
