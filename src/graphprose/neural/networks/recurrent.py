"""GRU, LSTM and BiLSTM encoder-decoders with attention."""

import torch
from torch import Tensor, nn

from graphprose.neural.networks.architecture import Architecture
from graphprose.neural.networks.attention import Additive, General
from graphprose.neural.networks.state import Decoded, State


class Recurrent(nn.Module):
    def __init__(self, architecture: Architecture, dropout: float) -> None:
        super().__init__()
        size, self._architecture = architecture.size, architecture
        cell = nn.GRU if architecture.kind == "gru" else nn.LSTM
        directions = 2 if architecture.kind == "bilstm" else 1
        # A module for each layer and direction needs no packed sequences, which are far slower on a CPU.
        self.encoder = nn.ModuleList(
            nn.ModuleList(cell(size, size // directions, batch_first=True) for _ in range(directions))
            for _ in range(architecture.layers)
        )
        between = dropout if architecture.layers > 1 else 0
        self.decoder = cell(
            size * (1 + architecture.input_feeding), size, architecture.layers, batch_first=True, dropout=between
        )
        self.attention = Additive(size) if architecture.attention == "additive" else General(size)
        self.combine = nn.Linear(2 * size, size)
        self.dropout = nn.Dropout(dropout)
        for name, value in self.named_parameters():
            if "bias_hh" in name:
                # The second gate is the one that keeps the state. Open from the start, it learns long inputs sooner.
                value.data.view(3 if architecture.kind == "gru" else 4, -1)[1] = 1

    def encode(self, inputs: Tensor, mask: Tensor) -> State:
        rows, last = torch.arange(len(mask), device=mask.device), mask.sum(1) - 1
        mirror = rows[:, None], (last[:, None] - torch.arange(mask.shape[1], device=mask.device)) % mask.shape[1]
        finals = []
        for layer in self.encoder:
            assert isinstance(layer, nn.ModuleList)
            inputs = self.dropout(inputs)
            outputs = [direction(inputs[mirror] if back else inputs)[0] for back, direction in enumerate(layer)]
            finals.append(torch.cat([each[rows, last] for each in outputs], -1))
            inputs = torch.cat([each[mirror] if back else each for back, each in enumerate(outputs)], -1)
        hidden = torch.stack(finals, 1)
        cells = [] if self._architecture.kind == "gru" else [torch.zeros_like(hidden)]
        return State(mask, [inputs, self.attention.keys(inputs)], [torch.zeros_like(inputs[:, :1]), hidden, *cells])

    def decode(self, inputs: Tensor, state: State) -> Decoded:
        (memory, keys), (output, *past) = state.memory, state.past
        carried = [each.transpose(0, 1).contiguous() for each in past]
        outputs, weights = [], []
        # Input feeding (Luong et al. 2015) shows each step the one before, so the steps cannot run as one.
        for part in self.dropout(inputs).split(1 if self._architecture.input_feeding else inputs.shape[1], 1):
            fed = torch.cat([part, output], -1) if self._architecture.input_feeding else part
            queries, after = self.decoder(fed, carried[0] if len(carried) == 1 else tuple(carried))
            carried = [after] if len(carried) == 1 else list(after)
            weights.append(self.attention(queries, keys, state.mask))
            output = self.dropout(self.combine(torch.cat([weights[-1] @ memory, queries], -1)).tanh())
            outputs.append(output)
        past = [output[:, -1:], *(each.transpose(0, 1) for each in carried)]
        return Decoded(torch.cat(outputs, 1), torch.cat(weights, 1), state._replace(past=past))
