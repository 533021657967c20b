"""The grammar engine: descriptions in, traced paragraphs out."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from graphprose.errors import UsageError
from graphprose.facts import Description, Entity, Paragraph
from graphprose.facts.batches import in_batches
from graphprose.facts.context import Manner
from graphprose.facts.dates import day_of
from graphprose.facts.labels import ENGLISH
from graphprose.facts.paths import Layout
from graphprose.facts.senses import Sense
from graphprose.facts.usage import Trace
from graphprose.grammar.chunking import by_paragraph, chunks_of, cut
from graphprose.grammar.drafts import Draft, Drafter
from graphprose.grammar.lexicon import built_in_tables, own_tables
from graphprose.grammar.records import bare_paragraph, paragraphs_of, whole_paragraph
from graphprose.grammar.usage import quoted_in, traces_of
from graphprose.lang import language
from graphprose.lang.realiser import Realiser
from graphprose.meaning.interpreter import Interpreter
from graphprose.meaning.messages import Account
from graphprose.meaning.vocabulary import Vocabulary
from graphprose.planning.grouping import ONE_SENTENCE
from graphprose.planning.planner import plan
from graphprose.planning.plans import SentencePlan

_SHORTEST_WORDING = 5


class GrammarEngine:
    """Words descriptions by rule.

    `lexicons` win over the built-in vocabularies. `max_facts` keeps the most telling facts, and `say_all` says
    bookkeeping too. The predicates in `without_frames` are worded from their names, as if no vocabulary had them.
    Tenses are told from the day `as_of`, which is today by default. `realiser` is by default that of `lang`.
    """

    def __init__(
        self,
        lexicons: Sequence[Path | str] = (),
        max_facts: int | None = None,
        say_all: bool = False,
        without_frames: Collection[str] = (),
        as_of: date | None = None,
        realiser: Realiser | None = None,
        lang: str = ENGLISH,
    ) -> None:
        if max_facts is not None and max_facts < 1:
            raise UsageError(f"--max-facts must be at least 1, not {max_facts}.")
        self.lang, self._lexicons = language(lang).code, lexicons
        self.realiser = realiser or language(lang).realiser()
        own = own_tables([Path(path) for path in lexicons], self.realiser, self.lang)
        day = day_of(as_of or date.today())
        self.vocabulary = Vocabulary(own, built_in_tables(), self.realiser, day, without_frames)
        self._interpreter = Interpreter(self.vocabulary, max_facts, say_all)
        self._manner = Manner(day, say_all, max_facts)
        self._traces: set[Trace] = set()
        self.keeps_traces = bool(lexicons) or self.lang != ENGLISH

    def account_of(self, description: Description) -> Account:
        return self._accounts_of([description])[0]

    def _accounts_of(self, descriptions: Sequence[Description]) -> list[Account]:
        accounts = self._interpreter.interpret_all(descriptions)
        for description, account in zip(descriptions, accounts, strict=True) if self.keeps_traces else ():
            self._traces.update(quoted_in(description, account, self.vocabulary, self.realiser))
            if self._lexicons:
                self._traces.update(traces_of(description, account, self.vocabulary))
        return accounts

    def taken_traces(self) -> frozenset[Trace]:
        """What it has met since the last call. English keeps none unless it has a lexicon."""
        if not self._traces:
            return frozenset()
        traces, self._traces = self._traces, set()
        return frozenset(traces)

    def say(self, descriptions: Iterable[Description]) -> Iterator[Paragraph]:
        return map(self.describe, descriptions)

    def say_reading_ahead(self, descriptions: Iterable[Description], text_only: bool = False) -> Iterator[Paragraph]:
        """The same, but faster. It suits input that is all there, since a paragraph waits for later descriptions.

        `text_only` saves the work of finding spans and names.
        """
        return chain.from_iterable(self._describe_all(batch, text_only) for batch in in_batches(descriptions))

    def describe(self, description: Description) -> Paragraph:
        return self._describe_all([description])[0]

    def _describe_all(self, descriptions: Sequence[Description], text_only: bool = False) -> list[Paragraph]:
        accounts = self._accounts_of(descriptions)
        plans = [plan(account, self.realiser) for account in accounts]
        texts = [list(map(self.realiser.realise, planned.sentences)) for planned in plans]
        if text_only:
            return list(map(bare_paragraph, descriptions, accounts, plans, texts))
        return [
            whole_paragraph(description, account, planned, sentences, self.vocabulary, self._manner)
            for description, account, planned, sentences in zip(descriptions, accounts, plans, texts, strict=True)
        ]

    def sentence(self, description: Description) -> Paragraph:
        """All of a description in one sentence, which suits a walk from thing to thing."""
        return self.sentence_draft(description).plain()

    def sentence_draft(self, description: Description) -> Draft:
        account = self.account_of(description)
        planned = plan(account, self.realiser, ONE_SENTENCE)
        sentences = [planned.standing_alone(sentence) for sentence in planned.sentences]
        text = self.realiser.realise_as_one(sentences) if sentences else ""
        manner = replace(self._manner, one_sentence=True)
        [paragraph] = paragraphs_of(description, account, [text], planned.by_pronoun, self.vocabulary, manner)
        return Drafter(description, account, self.realiser).sentence(paragraph, sentences, text)

    def drafter(self, description: Description) -> Drafter:
        return Drafter(description, self.account_of(description), self.realiser)

    def chunks(self, description: Description, max_chars: int) -> list[Paragraph]:
        """The paragraph cut at sentence ends and inside long literals, each chunk naming the subject."""
        account = self.account_of(description)
        passages, by_pronoun = chunks_of(account, self.realiser, max_chars)
        manner = replace(self._manner, max_chars=max_chars)
        chunks = paragraphs_of(description, account, passages, by_pronoun, self.vocabulary, manner)
        for number, chunk in enumerate(chunks, 1):
            chunk.chunk = number
        return chunks

    def pieces(self, description: Description, size: int) -> list[Draft]:
        """The paragraph cut at sentence ends into pieces of about `size` facts, none opening with a pronoun."""
        account = self.account_of(description)
        planned, drafter = plan(account, self.realiser), Drafter(description, account, self.realiser)

        def opening(sentence: SentencePlan) -> str:
            return self.realiser.realise(planned.standing_alone(sentence))

        paragraphs = by_paragraph(planned.sentences)
        passages = [each for own in paragraphs for each in cut(own, self.realiser, opening, drafter.size, size)]
        texts = [text for text, _ in passages] or [""]
        pieces = paragraphs_of(description, account, texts, planned.by_pronoun, self.vocabulary)
        return drafter.pieces(pieces, planned, [first for _, first in passages])

    @cached_property
    def layout(self) -> Layout:
        """What a reader has to know in order to name things and to put in-between nodes with their subjects."""
        both = self.vocabulary.built_in, self.vocabulary.own
        marked = frozenset(key for tables in both for key in (*tables.in_between, *tables.left_out.keys()))
        names = {key: paths for tables in both for key, paths in tables.names.items()}
        return Layout(names, marked.union(*(tables.routes for tables in both)), marked.union(both[1].patterns.keys()))

    def synonyms(self, name: str) -> frozenset[str]:
        """The lexicon keys that are worded as this IRI or name is: IRIs, and names in lower case with no separators.

        English decides, so that `--exclude` hides the same facts in every language.
        """
        if self.lang != ENGLISH:
            return self._english.synonyms(name)
        sense = self.vocabulary.predicate(Entity(name)).general
        return frozenset(self._keys_by_wording[self._wording(sense)] if sense else ())

    @cached_property
    def _english(self) -> "GrammarEngine":
        return GrammarEngine(self._lexicons)

    @cached_property
    def _keys_by_wording(self) -> dict[str, set[str]]:
        keys = defaultdict(set)
        for tables in (self.vocabulary.built_in, self.vocabulary.own):
            for key, meanings in tables.meanings.entries():
                keys[self._wording(meanings[-1].sense)].add(key)
        return keys

    def _wording(self, sense: Sense) -> str:
        """ "is a" and "is in" serve many predicates, and give none of them away."""
        words = next(iter(self.realiser.words_for(sense)))
        return words if len(words) > _SHORTEST_WORDING else sense.id
