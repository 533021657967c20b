"""What a language needs in order to say facts. `lang/en/realiser.py` is the example to follow."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from graphprose.facts.senses import Sense
from graphprose.facts.values import Datum, Unit
from graphprose.lang.notation import Forms
from graphprose.logic.outline import Item
from graphprose.meaning.analyser import Analyser, Guess
from graphprose.planning.plans import Mention, SentencePlan
from graphprose.planning.syntax import Syntax


class Realiser(Analyser, Syntax, Protocol):
    """Its text is traced: marks from `facts.tracing` bracket the words for each fact."""

    def learn(self, sense: str, forms: Forms) -> Guess:
        """Take the user's frame for a sense of their own. A fault in it is a ValueError."""

    def realise(self, plan: SentencePlan) -> str:
        """A whole sentence."""

    def outline(self, plan: SentencePlan) -> Item:
        """The same sentence, with any nested conditions as a list under it."""

    def realise_as_one(self, plans: Sequence[SentencePlan]) -> str: ...

    def headed(self, subject: Mention, passage: str) -> str:
        """A passage under the name of what it belongs to."""

    def words_for(self, sense: Sense) -> Iterable[str]:
        """All the words that a text may use to state a sense. Those of its plain frame come first."""

    def notation(self, sense: Sense) -> str:
        """Its plain frame, as a lexicon would have it."""

    def unit_words(self, unit: Unit) -> tuple[str, str]:
        """Its singular and its plural."""

    def language_named(self, value: Datum) -> str:
        """The language that a tag, a standard IRI or a title stands for."""
