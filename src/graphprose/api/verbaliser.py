"""`Verbaliser`, and the functions that are short for it. Each job is imported on first use, to keep start-up short."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Unpack

from graphprose.api import say as saying
from graphprose.api.options import Options, Setup
from graphprose.api.paragraphs import Paragraphs
from graphprose.facts import Paragraph
from graphprose.readers.dispatch import File
from graphprose.readers.report import Report
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from pyspark.sql import DataFrame

    from graphprose.api.explain import Explanations
    from graphprose.api.ontologies import Guide
    from graphprose.checking.rule import RuleVerdict
    from graphprose.checking.verdict import Verdict
    from graphprose.linkspec.evaluation.records import File as Records
    from graphprose.wikidata.client import Api

Terms = str | Sequence[str]


class Verbaliser:
    """Options that are set once. Lexicons, labels and the engine are loaded on first use, and kept.

    Each method takes the same options again, for that call only.

    >>> verbaliser = Verbaliser(labels={"p1": "Bo Li"}, exclude="email")
    >>> facts = [("p1", "birthPlace", "Oslo"), ("p1", "email", "bo@example.org")]
    >>> [paragraph] = verbaliser.say(facts)
    >>> paragraph.text
    'Bo Li was born in Oslo.'
    >>> bool(verbaliser.check(facts, paragraph.text))
    True
    """

    def __init__(self, **options: Unpack[Options]) -> None:
        self._setup = Setup(options)

    def __repr__(self) -> str:
        return f"Verbaliser({', '.join(f'{name}={value!r}' for name, value in self._setup.options.items())})"

    def say(self, source: saying.Facts, *, report: Report | None = None, **options: Unpack[Options]) -> Paragraphs:
        """One paragraph for each subject of a graph, or for each entry.

        `source` is a path or a list of paths, an rdflib or pyoxigraph graph, (subject, predicate, object) tuples,
        records as in JSON Lines, `Fact`s, `Description`s, an `Endpoint`, or `Source.of(text, format)`. Files are
        opened at once, and read as the paragraphs are taken. `report` is filled in with counts and warnings.
        """
        return saying.say(source, self._setup.changed(options), report or Report())

    def check(
        self,
        facts: Any,
        text: str | None = None,
        *,
        exact: bool = False,
        deep: bool = False,
        allow_missing: bool = False,
        **options: Unpack[Options],
    ) -> "Verdict | RuleVerdict":
        """Check one text against its facts, or against the link rule that it explains. A faithful verdict is true.

        `facts` is a `Paragraph`, anything that `say` reads, or a link rule. `text` defaults to the paragraph's or the
        record's own. With `exact`, names must be whole and spelt as given. With `allow_missing`, the text may leave
        facts out. `deep` has a model judge what the rules cannot. A `model` in this call is that judge; the
        verbaliser's own model only writes.
        """
        from graphprose.api.check import check_one

        return check_one(facts, text, self._setup.changed({"model": None, **options}), exact, deep, allow_missing)

    def explain(
        self,
        spec: File,
        *,
        style: str = "auto",
        summary: bool = False,
        source: "Records | None" = None,
        target: "Records | None" = None,
        min_f: float = 0.8,
        pair: tuple[str, str] | None = None,
        **options: Unpack[Options],
    ) -> "Explanations | Guide":
        """Say when the rules of `spec`, an expression or the path of a file, link two records.

        `style` is `prose`, `list` or `auto`. `summary` drops the conditions that add nothing. Given the records in
        `source` and `target`, the text is the smallest part of the rule whose links reach the F-measure `min_f` or,
        with the IDs of a `pair`, why those two are linked or not.

        A file with an ontology, shapes or a validation report gives a `Guide`, with an entry for each term.
        """
        from graphprose.api.explain import ExplainJob, names_file, takes_any_notation
        from graphprose.api.ontologies import guide, holds_logic

        setup = self._setup.changed(options)
        if names_file(spec, takes_any_notation(setup)) and holds_logic(file := Source.at(spec)):
            return guide([file], setup, style, Report(), summary=summary, source=source, target=target, pair=pair)
        return ExplainJob(setup, style, summary, source, target, min_f, pair).of(spec)

    def describe_wikidata(
        self,
        ids: str | Iterable[str],
        *,
        api: "str | Api | None" = None,
        report: Report | None = None,
        **options: Unpack[Options],
    ) -> Paragraphs:
        """One paragraph for each ID, in order. `api` is the address of an `api.php`, or an `Api` with its settings.

        Items are fetched as the paragraphs are taken. If some do not exist, an `InputError` names them after the last
        paragraph, or with `skip_bad` they are counted in `report`.
        """
        from graphprose.api.wikidata import describe_items

        return describe_items(ids, api, self._setup.changed(options), report or Report())

    def sequence(self, terms: Terms, *, api: "str | Api | None" = None, **options: Unpack[Options]) -> Paragraph:
        """One sentence from thing, property, thing, ..., as a list or as one string that is split as a shell would.

        A term is an ID, a label or a date. The neural engine takes them in any order.
        The API is asked only for IDs that `labels` does not name.
        """
        (paragraph,) = self.sequences([terms], api=api, **options | {"skip_bad": False})
        return paragraph

    def sequences(
        self,
        source: File | Iterable[Terms],
        *,
        api: "str | Api | None" = None,
        report: Report | None = None,
        **options: Unpack[Options],
    ) -> Paragraphs:
        """A sentence for each line of a file, or for each of several sequences. Its `id` is the line or position."""
        from graphprose.api.sequence import say_sequences

        return say_sequences(source, api, self._setup.changed(options), report or Report())

    def say_dataframe(
        self, triples: "DataFrame", *, report: Report | None = None, **options: Unpack[Options]
    ) -> "DataFrame":
        """On Spark, a row for each paragraph, in order of `id`, with the fields of a JSON Lines record.

        `triples` has the columns `subject`, `predicate`, `object` and perhaps `graph`, whose terms are read as a
        table's are, or one column of N-Triples lines, as `spark.read.text` gives. Parsing and joining happen in this
        call, and wording when the result is used.
        """
        from graphprose.batch.spark import say_frame

        setup = self._setup.changed(options)
        setup.refuse("a DataFrame", "entities", "together")
        return say_frame(triples, setup.reading, setup.speaker, report or Report())


def say(source: saying.Facts, *, report: Report | None = None, **options: Unpack[Options]) -> Paragraphs:
    """One paragraph for each subject or entry. Short for `Verbaliser(**options).say(source)`.

    >>> print(next(say([("Bo", "birthPlace", "Oslo")])))
    Bo was born in Oslo.
    """
    return Verbaliser().say(source, report=report, **options)


def check(
    facts: Any,
    text: str | None = None,
    *,
    exact: bool = False,
    deep: bool = False,
    allow_missing: bool = False,
    **options: Unpack[Options],
) -> "Verdict | RuleVerdict":
    """Whether a text says its facts, and only those. Short for `Verbaliser().check(...)`.

    >>> verdict = check([("Alan_Bean", "birthYear", "1932")], "Alan Bean was born in 1933.")
    >>> bool(verdict), [words.text for words in verdict.unsupported]
    (False, ['1933'])
    """
    return Verbaliser().check(facts, text, exact=exact, deep=deep, allow_missing=allow_missing, **options)


def explain(
    spec: File,
    *,
    style: str = "auto",
    summary: bool = False,
    source: "Records | None" = None,
    target: "Records | None" = None,
    min_f: float = 0.8,
    pair: tuple[str, str] | None = None,
    **options: Unpack[Options],
) -> "Explanations | Guide":
    """When a link rule links two records. Short for `Verbaliser().explain(...)`.

    >>> print(explain("levenshtein(x.name,y.name)|0.5"))
    Two records are linked when their names are at most one edit apart (Levenshtein).
    """
    return Verbaliser(**options).explain(
        spec, style=style, summary=summary, source=source, target=target, min_f=min_f, pair=pair
    )


def describe_wikidata(
    ids: str | Iterable[str],
    *,
    api: "str | Api | None" = None,
    report: Report | None = None,
    **options: Unpack[Options],
) -> Paragraphs:
    """One paragraph for each Wikidata ID. Short for `Verbaliser().describe_wikidata(...)`."""
    return Verbaliser(**options).describe_wikidata(ids, api=api, report=report)


def sequence(terms: Terms, *, api: "str | Api | None" = None, **options: Unpack[Options]) -> Paragraph:
    """One sentence from thing, property, thing, ... Short for `Verbaliser().sequence(...)`.

    >>> print(sequence(["Bo", "place of birth", "Oslo"], offline=True))
    Bo was born in Oslo.
    """
    return Verbaliser(**options).sequence(terms, api=api)


def sequences(
    source: File | Iterable[Terms],
    *,
    api: "str | Api | None" = None,
    report: Report | None = None,
    **options: Unpack[Options],
) -> Paragraphs:
    """A sentence for each of several sequences. Short for `Verbaliser().sequences(...)`."""
    return Verbaliser(**options).sequences(source, api=api, report=report)


def say_dataframe(triples: "DataFrame", *, report: Report | None = None, **options: Unpack[Options]) -> "DataFrame":
    """From a Spark DataFrame of triples to one of paragraphs. Short for `Verbaliser().say_dataframe(...)`."""
    return Verbaliser(**options).say_dataframe(triples, report=report)
