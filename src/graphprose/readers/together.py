"""`--together`: all descriptions as one, which has no subject."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import count

from msgspec.structs import replace

from graphprose.errors import UsageError
from graphprose.facts import Description, Entity, Fact, Skipped
from graphprose.readers.graph.name_paths import keys_of
from graphprose.readers.graph.names import is_typing
from graphprose.readers.graph.narrowing import with_entities
from graphprose.readers.graph.rows import Row

MOST_FACTS = 1000
_BY_THE_NAME = "evident from the name"
# Names and repeats are no facts of the passage, so some more may be read.
_MOST_ROWS = 20 * MOST_FACTS


def together(descriptions: Iterable[Description]) -> Generator[Description, None, None]:
    facts: dict[Fact, None] = {}
    skipped: dict[Skipped, None] = {}
    numbers = count()
    for description in descriptions:
        own = with_entities(description, _renumbering(numbers))
        spelling = _spelling_name(own)
        facts |= dict.fromkeys(fact for fact in own.facts if fact not in spelling)
        skipped |= dict.fromkeys([*own.skipped, *(Skipped(fact, _BY_THE_NAME) for fact in spelling)])
        if len(facts) > MOST_FACTS:
            raise _too_many()
    if facts or skipped:
        yield Description("1", list(facts), None, list(skipped))


def few_enough(batches: Iterable[list[Row]]) -> Iterator[list[Row]]:
    """The rows of a graph that no option narrows. A large one is refused without being read to its end."""
    read = 0
    for batch in batches:
        if (read := read + len(batch)) > _MOST_ROWS:
            raise _too_many()
        yield batch


def _spelling_name(description: Description) -> list[Fact]:
    """The facts of a name node or a title node that holds nothing but the subject's name, and the links to it."""
    subject, own = description.subject, defaultdict(list)
    if not (subject and subject.label):
        return []
    for fact in description.facts:
        own[fact.subject].append(fact)

    def only_spells(node: Entity) -> bool:
        texts = [fact.object.term for fact in own[node] if not is_typing(fact.predicate.term)]
        return bool(texts) and sorted(" ".join(texts).split()) == sorted((subject.label or "").split())

    links = [fact for fact in own[subject] if keys_of(fact.predicate.term) & {"name", "title"}]
    nodes = {each for fact in links if isinstance(each := fact.object, Entity) and each.blank and only_spells(each)}
    return [fact for fact in description.facts if fact.subject in nodes or fact.object in nodes]


def _renumbering(numbers: Iterator[int]) -> Callable[[Entity], Entity]:
    """Each description numbers its own blank nodes from 0."""
    terms: dict[str, str] = {}

    def renumbered(entity: Entity) -> Entity:
        if not entity.term.startswith("_:"):
            return entity
        if entity.term not in terms:
            terms[entity.term] = f"_:b{next(numbers)}"
        return replace(entity, term=terms[entity.term])

    return renumbered


def _too_many() -> UsageError:
    return UsageError(
        f"--together writes one passage of at most {MOST_FACTS:,} facts, and the input has more. "
        "Narrow it with --entity, --type or --include, or leave --together out."
    )
