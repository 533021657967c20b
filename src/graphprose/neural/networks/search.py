"""Batched beam search with cached state. A beam of one is greedy decoding."""

from collections.abc import Collection, Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from graphprose.neural.networks.network import Network
from graphprose.neural.networks.state import State
from graphprose.neural.networks.vocabulary import END, PADDING, START, UNKNOWN, Encoded


def padded(rows: Sequence[Sequence[int]], value: int = PADDING) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


@torch.no_grad()
def search(
    network: Network, inputs: Sequence[Encoded], beam: int, limits: Sequence[int], banned: Collection[int] = ()
) -> list[list[list[int]]]:
    """For each input, up to `beam` outputs, best first by mean log-probability. One at its limit is cut off there."""
    device = network.output_bias.device
    state = network.encode(padded([each.source for each in inputs]).to(device))
    copies = padded([each.copies for each in inputs]).to(device)
    finished: list[list[tuple[float, list[int]]]] = [[] for _ in inputs]
    active, rows = list(range(len(inputs))), torch.arange(len(inputs), device=device)
    written = torch.full((len(inputs), 1), START, device=device)
    scores = torch.zeros(len(inputs), 1, device=device)
    while active:
        decoded = network.decode(written[:, -1:], state)
        chances = network.chances(decoded, copies)
        chances[:, [PADDING, UNKNOWN, START, *banned]] = 0
        # One more than the beam, so that enough go on even if every row ends here.
        best, tokens = chances.topk(min(beam + 1, chances.shape[1]))
        totals, order = (scores.view(-1, 1) + best.log()).view(len(active), -1).sort(stable=True, descending=True)
        parents = rows.view(len(active), -1).gather(1, order // best.shape[1])
        tokens = tokens.view(len(active), -1).gather(1, order)
        length = written.shape[1]
        ends = tokens == END
        at_limit = torch.tensor([limits[index] <= length for index in active], device=device)
        closing = ((ends | at_limit[:, None]) & totals.isfinite())[:, :beam]
        for at, rank in closing.nonzero().tolist():
            output = [*written[parents[at, rank], 1:].tolist(), *([] if ends[at, rank] else [int(tokens[at, rank])])]
            finished[active[at]].append((float(totals[at, rank]) / length, output))
        scores, kept = totals.masked_fill(ends, -torch.inf).topk(min(beam, totals.shape[1]))
        hopes = (scores[:, 0] / length).masked_fill(at_limit, -torch.inf).tolist()
        going = [at for at, index in enumerate(active) if _can_improve(finished[index], beam, hopes[at])]
        parents, tokens = (each.gather(1, kept)[going].flatten() for each in (parents, tokens))
        active, scores = [active[at] for at in going], scores[going]
        written = torch.cat([written[parents], tokens[:, None]], 1)
        mask, memory, past = decoded.state
        if len(parents) != len(rows) or len(going) != len(hopes):
            mask, memory, copies = mask[parents], [each[parents] for each in memory], copies[parents]
            rows = torch.arange(len(parents), device=device)
        state = State(mask, memory, [each[parents] for each in past])
    return [[output for _, output in sorted(each, reverse=True)[:beam]] for each in finished]


def _can_improve(finished: Sequence[tuple[float, list[int]]], beam: int, hope: float) -> bool:
    return hope > -torch.inf and (len(finished) < beam or (beam > 1 and hope > max(finished)[0]))
