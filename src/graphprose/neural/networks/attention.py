"""The kinds of attention: of a recurrent decoder or a copier over the input, and a Transformer's."""

import torch
from torch import Tensor, nn


class General(nn.Module):
    """The bilinear score of Luong et al. (2015)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.keys = nn.Linear(size, size, bias=False)

    def forward(self, queries: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        """Weights of shape (batch, output, input). `keys` is `self.keys(memory)`, and `mask` is false on padding."""
        return self._scores(queries, keys).masked_fill(~mask[:, None], -torch.inf).softmax(-1)

    def _scores(self, queries: Tensor, keys: Tensor) -> Tensor:
        return queries @ keys.transpose(1, 2)


class Scaled(General):
    """For normalised states, whose plain products would saturate the softmax."""

    def _scores(self, queries: Tensor, keys: Tensor) -> Tensor:
        scores: Tensor = super()._scores(queries, keys) * keys.shape[-1] ** -0.5
        return scores


class Additive(General):
    """The score of Bahdanau et al. (2015). Its layer is narrow, since it runs on every pair of positions."""

    def __init__(self, size: int) -> None:
        super().__init__(size)
        width = max(size // 8, 16)
        self.keys, self.queries = nn.Linear(size, width, bias=False), nn.Linear(size, width)
        self.energy = nn.Linear(width, 1, bias=False)

    def _scores(self, queries: Tensor, keys: Tensor) -> Tensor:
        scores: Tensor = self.energy((self.queries(queries)[:, :, None] + keys[:, None]).tanh_())
        return scores.squeeze(-1)


class MultiHead(nn.Module):
    """As `nn.MultiheadAttention`, but with keys and values made apart, so that decoding can keep them."""

    def __init__(self, size: int, heads: int) -> None:
        super().__init__()
        self._heads = heads
        self.queries, self.pairs, self.output = nn.Linear(size, size), nn.Linear(size, 2 * size), nn.Linear(size, size)

    def forward(self, states: Tensor, pairs: Tensor, mask: Tensor | None) -> Tensor:
        """`pairs` is `self.pairs` of the states to attend to."""
        parts = (self.queries(states), *pairs.chunk(2, -1))
        queries, keys, values = (part.unflatten(-1, (self._heads, -1)).transpose(1, 2) for part in parts)
        if states.is_cpu:
            # On a CPU this is three times slower in bf16.
            queries, keys, values = queries.float(), keys.float(), values.float()
        with torch.autocast("cpu", enabled=False):
            mixed = nn.functional.scaled_dot_product_attention(queries, keys, values, mask)
        output: Tensor = self.output(mixed.transpose(1, 2).flatten(2))
        return output
