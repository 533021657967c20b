"""What the engines ask of whatever writes for them: a trained model here, or a language model on a server."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from msgspec.structs import replace

from graphprose.facts import Paragraph
from graphprose.grammar.drafts import Draft
from graphprose.neural.guard import Rejection, Ruling
from graphprose.wikidata.runs import Run


class Commission(NamedTuple):
    """A draft to reword, a run of terms to make a sentence of, or for a walk both."""

    draft: Draft | None
    run: Run | None = None
    refused: Rejection | None = None
    """The author's first answer, and why it did not pass."""


@runtime_checkable
class Author(Protocol):
    @property
    def engine(self) -> str:
        """What a record calls it."""

    @property
    def piece_size(self) -> int:
        """How many facts it takes at once."""

    @property
    def reads_terms(self) -> bool:
        """Whether it can do without a draft."""

    @property
    def revises(self) -> bool:
        """Whether it can be told what was refused."""

    def compose(self, commissions: Sequence[Commission]) -> list[list[str]]:
        """For each commission, any number of candidates, best first."""


Judge = Callable[[Sequence[Commission], Sequence[list[str]]], list[Ruling]]


def commissioned(author: Author, commissions: Sequence[Commission], judge: Judge) -> list[Ruling]:
    """A ruling on each commission. An author who revises gets one more try, and is told what was refused."""
    rulings = judge(commissions, author.compose(commissions))
    again = {
        at: commissions[at]._replace(refused=ruling.rejected[0])
        for at, ruling in enumerate(rulings)
        if author.revises and ruling.rejected and not ruling.accepted
    }
    if revisions := list(again.values()):
        for at, second in zip(again, judge(revisions, author.compose(revisions)), strict=True):
            rulings[at] = replace(second, rejected=[*rulings[at].rejected, *second.rejected])
    return rulings


def signed(paragraph: Paragraph, author: Author) -> Paragraph:
    """The guard marks any model's text as neural."""
    return replace(paragraph, engine=author.engine) if paragraph.engine == "neural" else paragraph
