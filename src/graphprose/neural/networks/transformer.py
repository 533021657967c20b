"""The Transformer of Vaswani et al. (2017), with each layer normalised on the way in, as OpenNMT has it."""

import torch
from torch import Tensor, nn

from graphprose.neural.limits import MAX_TOKENS
from graphprose.neural.networks.architecture import Architecture
from graphprose.neural.networks.attention import MultiHead, Scaled
from graphprose.neural.networks.state import Decoded, State


class _Positions(nn.Module):
    def __init__(self, architecture: Architecture) -> None:
        super().__init__()
        # Room for the longest input or text, with its first and last marks.
        angles = torch.arange(MAX_TOKENS + 2)[:, None] * 1e4 ** -(
            torch.arange(0, architecture.size, 2) / architecture.size
        )
        waves = torch.cat([angles.sin(), angles.cos()], -1)
        self.table = nn.Parameter(waves) if architecture.positions == "learned" else nn.Buffer(waves, persistent=False)

    def forward(self, inputs: Tensor, first: int = 0) -> Tensor:
        return inputs + self.table[first : first + inputs.shape[1]]


class _Layer(nn.Module):
    def __init__(self, architecture: Architecture, dropout: float, *, reads_memory: bool) -> None:
        super().__init__()
        size = architecture.size
        self.own_norm, self.own = nn.LayerNorm(size), MultiHead(size, architecture.heads)
        if reads_memory:
            self.cross_norm, self.cross = nn.LayerNorm(size), MultiHead(size, architecture.heads)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(size),
            nn.Linear(size, architecture.feed_forward),
            nn.ReLU(),
            nn.Linear(architecture.feed_forward, size),
        )
        self.dropout = nn.Dropout(dropout)

    def forward(
        self, states: Tensor, mask: Tensor, past: Tensor | None = None, memory: tuple[Tensor, Tensor] | None = None
    ) -> tuple[Tensor, Tensor]:
        """The new states, and the keys and values of all positions so far."""
        normal = self.own_norm(states)
        pairs = self.own.pairs(normal) if past is None else torch.cat([past, self.own.pairs(normal)], 1)
        states = states + self.dropout(self.own(normal, pairs, mask))
        if memory:
            states = states + self.dropout(self.cross(self.cross_norm(states), *memory))
        return states + self.dropout(self.feed_forward(states)), pairs


class Encoder(nn.Module):
    def __init__(self, architecture: Architecture, dropout: float) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            _Layer(architecture, dropout, reads_memory=False) for _ in range(architecture.layers)
        )
        self.positions, self.norm, self.dropout = (
            _Positions(architecture),
            nn.LayerNorm(architecture.size),
            nn.Dropout(dropout),
        )

    def start_as_identity(self) -> None:
        """Make each layer add nothing at first, so that what the embeddings already know gets through."""
        for name, value in self.named_parameters():
            if any(part in name for part in ("own.output.", "feed_forward.3.", "positions.")):
                value.data.zero_()

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        states = self.dropout(self.positions(inputs))
        for layer in self.layers:
            states, _ = layer(states, mask[:, None, None])
        memory: Tensor = self.norm(states)
        return memory


class Transformer(nn.Module):
    def __init__(self, architecture: Architecture, dropout: float) -> None:
        super().__init__()
        self.encoder = Encoder(architecture, dropout)
        self._layers = [_Layer(architecture, dropout, reads_memory=True) for _ in range(architecture.layers)]
        self.decoder = nn.ModuleList(self._layers)
        self.positions, self.norm, self.dropout = (
            _Positions(architecture),
            nn.LayerNorm(architecture.size),
            nn.Dropout(dropout),
        )
        self.pointer = Scaled(architecture.size) if architecture.copy else None

    def encode(self, inputs: Tensor, mask: Tensor) -> State:
        memory = self.encoder(inputs, mask)
        pairs = [layer.cross.pairs(memory) for layer in self._layers]
        keys = [self.pointer.keys(memory)] if self.pointer else []
        return State(mask, [*pairs, *keys], [each[:, :0] for each in pairs])

    def decode(self, inputs: Tensor, state: State) -> Decoded:
        done, length = state.past[0].shape[1], inputs.shape[1]
        causal = torch.ones(length, done + length, dtype=torch.bool, device=inputs.device).tril(done)
        states, past = self.dropout(self.positions(inputs, done)), []
        for layer, before, memory in zip(self._layers, state.past, state.memory, strict=False):
            states, pairs = layer(states, causal, before, (memory, state.mask[:, None, None]))
            past.append(pairs)
        outputs = self.norm(states)
        attention = self.pointer(outputs, state.memory[-1], state.mask) if self.pointer else None
        return Decoded(outputs, attention, state._replace(past=past))
