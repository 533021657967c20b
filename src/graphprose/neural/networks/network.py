"""A whole network: embeddings, an encoder-decoder, and a choice between writing a token and copying one."""

from pathlib import Path

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from graphprose.errors import InputError
from graphprose.neural.networks.architecture import Architecture
from graphprose.neural.networks.recurrent import Recurrent
from graphprose.neural.networks.state import Decoded, State
from graphprose.neural.networks.transformer import Transformer
from graphprose.neural.networks.vocabulary import PADDING, START, UNKNOWN, Codec, TokenVocabulary

_WEIGHTS, _VOCABULARY = "model.safetensors", "vocabulary.json"
_TINY = 1e-12


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


class _Tokens(msgspec.Struct):
    source: list[str]
    target: list[str] | None = None
    """None where it is the source's."""


class Network(nn.Module):
    def __init__(
        self, architecture: Architecture, source: TokenVocabulary, target: TokenVocabulary, dropout: float = 0
    ) -> None:
        super().__init__()
        self.architecture, self.codec = architecture, Codec(source, target, architecture.copy)
        # A tied table is also the output layer, which needs small weights, so it is scaled up on the way in.
        self.scale = architecture.size**0.5 if architecture.tied_output else 1.0
        tables = [source] if architecture.shared_vocabulary else [source, target]
        self.embeddings = nn.ParameterList(torch.randn(len(each), architecture.size) / self.scale for each in tables)
        self.body = (Transformer if architecture.kind == "transformer" else Recurrent)(architecture, dropout)
        self.output = (
            None
            if architecture.tied_output
            else nn.Parameter(torch.randn(len(target), architecture.size) / architecture.size)
        )
        self.output_bias = nn.Parameter(torch.zeros(len(target)))
        self.switch = nn.Linear(architecture.size, 1) if architecture.copy else None

    def encode(self, source: Tensor) -> State:
        return self.body.encode(nn.functional.embedding(source, self.embeddings[0]) * self.scale, source != PADDING)

    def decode(self, previous: Tensor, state: State) -> Decoded:
        known = previous.masked_fill(previous >= len(self.codec.target), UNKNOWN)
        return self.body.decode(nn.functional.embedding(known, self.embeddings[-1]) * self.scale, state)

    def force(self, source: Tensor, target: Tensor) -> Decoded:
        """The decoder's outputs as it is made to write `target`."""
        return self.decode(nn.functional.pad(target[:, :-1], (1, 0), value=START), self.encode(source))

    def forward(self, source: Tensor, copies: Tensor, target: Tensor) -> Tensor:
        """The negative log-likelihood of each token of `target` that is not padding."""
        outputs, attention, _ = self.force(source, target)
        real = target != PADDING
        outputs, wanted = outputs[real], target[real]
        extra = wanted >= len(self.codec.target)
        losses = nn.functional.cross_entropy(self._logits(outputs), wanted.masked_fill(extra, 0), reduction="none")
        if self.switch is None or attention is None:
            return losses
        copied = (attention.float() * (copies[:, None] == target[..., None])).sum(-1)[real]
        switch = self.switch(outputs).squeeze(-1).float()
        writing = nn.functional.logsigmoid(-switch) - losses.masked_fill(extra, torch.inf)
        return -torch.logaddexp(writing, nn.functional.logsigmoid(switch) + (copied + _TINY).log())

    def chances(self, decoded: Decoded, copies: Tensor) -> Tensor:
        """The probability of each next token, over the vocabulary and then each input's extras."""
        outputs = decoded.outputs[:, -1]
        chances = self._logits(outputs).float().softmax(-1)
        if self.switch is None or decoded.attention is None:
            return chances
        switch = self.switch(outputs).float().sigmoid()
        chances = nn.functional.pad(chances.mul_(1 - switch), (0, copies.shape[1]))
        return chances.scatter_add_(1, copies, switch * decoded.attention[:, -1].float())

    def _logits(self, outputs: Tensor) -> Tensor:
        table = self.embeddings[-1] if self.output is None else self.output
        return nn.functional.linear(outputs, table, self.output_bias)

    def save(self, folder: Path) -> None:
        source, target, _ = self.codec
        tokens = _Tokens(list(source.tokens), None if self.architecture.shared_vocabulary else list(target.tokens))
        (folder / _VOCABULARY).write_bytes(msgspec.json.encode(tokens))
        (folder / _WEIGHTS).write_bytes(save(self.state_dict()))

    @classmethod
    def load(cls, folder: Path, architecture: Architecture) -> "Network":
        try:
            tokens = msgspec.json.decode((folder / _VOCABULARY).read_bytes(), type=_Tokens)
            network = cls(architecture, TokenVocabulary(tokens.source), TokenVocabulary(tokens.target or tokens.source))
            network.load_state_dict(load_file(folder / _WEIGHTS))
        except (OSError, RuntimeError, SafetensorError, msgspec.DecodeError) as error:
            cause = f"the network does not load: {str(error).splitlines()[0]}"
            raise InputError(cause, str(folder), remedy="Restore the folder, or train it again.") from error
        return network.eval().to(best_device())
