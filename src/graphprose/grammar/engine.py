"""The grammar engine: descriptions in, traced paragraphs out."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from graphprose.errors import UsageError
from graphprose.facts import Description, Fact, Paragraph, Quoted
from graphprose.facts.dates import day_of
from graphprose.facts.tracing import resolve, untraced
from graphprose.grammar.axioms import find_axioms
from graphprose.grammar.leads import find_lead
from graphprose.grammar.limits import limit
from graphprose.grammar.planning import Planner, Sentence, Style
from graphprose.grammar.records import paragraphs_of
from graphprose.grammar.roles import find_roles
from graphprose.grammar.scene import Scene
from graphprose.grammar.selection import select
from graphprose.grammar.structures import find_structures
from graphprose.grammar.vocabulary import Vocabulary
from graphprose.lang.en.sentences import finished, headed, one_sentence

_PARAGRAPH = Style()
_ONE_SENTENCE = Style(clauses=100, length=100_000, short=100, relative_clauses=100, depth=50)


class GrammarEngine:
    """Words descriptions by rule.

    `lexicons` win over the built-in ones. `max_facts` keeps the most telling facts, and `say_all` says bookkeeping too.
    The predicates in `without_frames` are worded from their names, as if no built-in lexicon had them.
    Tenses are told from the day `as_of`, which is today by default.
    """

    def __init__(
        self,
        lexicons: Sequence[Path | str] = (),
        max_facts: int | None = None,
        say_all: bool = False,
        without_frames: Collection[str] = (),
        as_of: date | None = None,
    ) -> None:
        if max_facts is not None and max_facts < 1:
            raise UsageError(f"--max-facts must be at least 1, not {max_facts}.")
        self._vocabulary = Vocabulary([Path(path) for path in lexicons], without_frames, day_of(as_of or date.today()))
        self._max_facts = max_facts
        self._say_all = say_all

    def say(self, descriptions: Iterable[Description]) -> Iterator[Paragraph]:
        return map(self.describe, descriptions)

    def synonyms(self, name: str) -> frozenset[str]:
        """The lexicon keys that are worded as this IRI or name is: IRIs, and names in lower case with no separators."""
        return self._vocabulary.synonyms(name)

    def describe(self, description: Description) -> Paragraph:
        scene, _, sentences = self._plan(description, _PARAGRAPH)
        return paragraphs_of(description, scene, [" ".join([finished(sentence.text) for sentence in sentences])])[0]

    def sentence(self, description: Description) -> Paragraph:
        """All of a description in one sentence, which suits a walk from thing to thing."""
        scene, planner, sentences = self._plan(description, _ONE_SENTENCE)
        text = finished(one_sentence([planner.standing_alone(sentence) for sentence in sentences])) if sentences else ""
        return paragraphs_of(description, scene, [text])[0]

    def chunks(self, description: Description, max_chars: int) -> list[Paragraph]:
        """The paragraph cut at sentence ends, each chunk naming the subject. A longer sentence stays whole."""
        style = Style(length=min(_PARAGRAPH.length, max_chars // 2), room=max(max_chars // 2, max_chars - 120))
        scene, planner, sentences = self._plan(description, style)

        def opening(sentence: Sentence) -> str:
            text, root = finished(planner.standing_alone(sentence)), sentences[0].referent
            if scene.focus is None or sentence.referent is root:
                return text
            return headed(untraced(planner.referrer.name(root)), text)

        passages = _cut(sentences, opening, lambda text: len(untraced(text)) + 1, max_chars + 1)
        chunks = paragraphs_of(description, scene, passages)
        for number, chunk in enumerate(chunks, 1):
            chunk.chunk = number
        return chunks

    def pieces(self, description: Description, size: int) -> list[Paragraph]:
        """The paragraph cut at sentence ends into pieces of about `size` facts, none opening with a pronoun."""
        scene, planner, sentences = self._plan(description, _PARAGRAPH)
        naming = {at for referent in scene.referents.values() for at in referent.naming}
        passages = _cut(
            sentences,
            lambda sentence: finished(planner.standing_alone(sentence)),
            lambda text: len(resolve(text)[1].keys() - naming),
            size,
        )
        return paragraphs_of(description, scene, passages)

    def _plan(self, description: Description, style: Style) -> tuple[Scene, Planner, list[Sentence]]:
        scene = Scene(description, self._vocabulary, self._quote)
        select(scene, self._say_all)
        if self._max_facts:
            limit(scene, self._max_facts)
        find_lead(scene)
        if scene.objects:
            find_roles(scene)
        find_structures(scene)
        if scene.objects:
            find_axioms(scene)
        planner = Planner(scene, style)
        return scene, planner, planner.plan()

    def _quote(self, triple: Quoted) -> str:
        """A triple's words, with nothing selected away."""
        description = Description("", [Fact(triple.subject, triple.predicate, triple.object)])
        sentences = Planner(Scene(description, self._vocabulary, self._quote), _ONE_SENTENCE).plan()
        return untraced(one_sentence([sentence.text for sentence in sentences]))


def _cut(
    sentences: list[Sentence], opening: Callable[[Sentence], str], size: Callable[[str], int], most: int
) -> list[str]:
    passages: list[list[str]] = []
    filled = 0
    for sentence in sentences:
        text = finished(sentence.text)
        filled += size(text)
        if not passages or filled > most:
            text = opening(sentence)
            filled = size(text)
            passages.append([])
        passages[-1].append(text)
    return [" ".join(passage) for passage in passages] or [""]
