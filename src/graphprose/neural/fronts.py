"""BART behind another network, which gives its encoder vectors in place of tokens (Lay's thesis, chapter 4)."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn

from graphprose.errors import InputError
from graphprose.neural.batching import batches
from graphprose.neural.folder import Manifest, read_manifest
from graphprose.neural.networks.architecture import Architecture
from graphprose.neural.networks.network import Network, best_device
from graphprose.neural.networks.search import padded, search
from graphprose.neural.networks.transformer import Encoder
from graphprose.neural.networks.vocabulary import END, PADDING, START, UNKNOWN, TokenVocabulary, tokens_of
from graphprose.neural.weights import load_trained, quietly, with_adapter

_WEIGHTS, _VOCABULARY = "model.safetensors", "vocabulary.json"
Inputs = dict[str, Tensor]


class IdEncoder(nn.Module):
    """A new encoder with a vocabulary of its own, as Lewis et al. (2020) adapt BART to translation."""

    def __init__(self, architecture: Architecture, vocabulary: TokenVocabulary, width: int, dropout: float = 0) -> None:
        super().__init__()
        if architecture.kind != "transformer" or architecture.size != width:
            raise InputError(f"the ID encoder must be a transformer of size {width}, as its base is")
        self.vocabulary = vocabulary
        self.embeddings = nn.Parameter(torch.randn(len(vocabulary), width))
        self.encoder = Encoder(architecture, dropout)
        self.encoder.start_as_identity()

    def inputs(self, sources: Sequence[str], middles: Sequence[str] | None = None) -> Inputs:
        rows = [[self.vocabulary.ids.get(token, UNKNOWN) for token in tokens_of(source)] for source in sources]
        return {"source": padded([[START, *row, END] for row in rows])}

    def forward(self, source: Tensor) -> tuple[Tensor, Tensor]:
        mask = source != PADDING
        return self.encoder(nn.functional.embedding(source, self.embeddings), mask), mask


class Bridge(nn.Module):
    """A frozen translator's decoder states, through two new layers."""

    def __init__(self, folder: Path, size: int, width: int) -> None:
        super().__init__()
        manifest = read_manifest(folder, "generate")
        if not manifest.network or manifest.front:
            raise InputError("this is not a network from scratch", str(folder), remedy="Correct model.translator.")
        self.translator, self._longest = Network.load(folder, manifest.network).requires_grad_(False), manifest.longest
        scale = nn.Identity() if manifest.network.size == width else nn.Linear(manifest.network.size, width)
        self.layers = nn.Sequential(scale, nn.Linear(width, size), nn.GELU(), nn.Linear(size, width))

    def inputs(self, sources: Sequence[str], middles: Sequence[str] | None = None) -> Inputs:
        """In training the translator is made to write `middles`. In use it writes its own."""
        codec = self.translator.codec
        encoded = [codec.encode(tokens_of(source)) for source in sources]
        if middles is None:
            found = search(self.translator, encoded, 1, [self._longest + 1] * len(encoded))
            rows = [[*(outputs[0] if outputs else []), END] for outputs in found]
        else:
            pairs = zip(middles, encoded, strict=True)
            rows = [codec.encode_target(tokens_of(middle), each.extras) for middle, each in pairs]
        return {"source": padded([each.source for each in encoded]), "middle": padded(rows)}

    def forward(self, source: Tensor, middle: Tensor) -> tuple[Tensor, Tensor]:
        return self.layers(self.translator.force(source, middle).outputs), middle != PADDING


class Fronted(nn.Module):
    """Only the weights that require a gradient are saved. The rest are in the folders that the manifest names."""

    def __init__(
        self, manifest: Manifest, vocabulary: TokenVocabulary | None, *, dropout: float = 0, offline: bool
    ) -> None:
        super().__init__()
        assert manifest.base and manifest.front
        base, front = Path(manifest.base), manifest.front
        bart, self.tokenizer = load_trained(base, read_manifest(base, "generate"), offline=offline)
        if bart.config.model_type != "bart":
            raise InputError("this is not a BART model", manifest.base, remedy="Correct model.base.")
        self.table = bart.get_input_embeddings().weight.detach()
        self._scale, self._longest = float(self.table.std()), manifest.longest
        self.front: IdEncoder | Bridge
        self.bart: Any = bart.requires_grad_(False)
        self.second_step: list[nn.Parameter] = []
        if vocabulary and manifest.network:
            self.front = IdEncoder(manifest.network, vocabulary, bart.config.d_model, dropout)
            self._thaw(front.lora_rank)
        else:
            self.front = Bridge(Path(front.translator), front.bridge_size, bart.config.d_model)

    def _thaw(self, rank: int) -> None:
        """The first step trains BART's encoder positions and its first layer's queries, keys and values."""
        encoder = self.bart.get_encoder()
        self.bart = with_adapter(self.bart, rank) if rank else self.bart.requires_grad_(True)
        attention = encoder.layers[0].self_attn
        parts = encoder.embed_positions.requires_grad_(True), attention.q_proj, attention.k_proj, attention.v_proj
        first = {id(value) for part in parts for value in part.parameters()}
        self.second_step = [value for value in self.bart.parameters() if value.requires_grad and id(value) not in first]

    def forward(self, labels: Tensor, **inputs: Tensor) -> Tensor:
        loss: Tensor = self.bart(**self._embedded(inputs), labels=labels, use_cache=False).loss
        return loss

    def train(self, mode: bool = True) -> "Fronted":
        """BART and the translator never drop out, so that a frozen part is a fixed function."""
        super().train(mode and isinstance(self.front, IdEncoder))
        self.bart.eval()
        return self

    @quietly()
    @torch.no_grad()
    def write(self, sources: Sequence[str], beam: int) -> list[list[str]]:
        candidates: list[list[str]] = [[] for _ in sources]
        for batch, _ in batches(list(map(tokens_of, sources)), [None] * len(sources)):
            inputs = self.front.inputs([sources[index] for index in batch])
            written = self.bart.generate(
                **self._embedded({name: part.to(self.bart.device) for name, part in inputs.items()}),
                max_new_tokens=min(self._longest, 64 + 8 * inputs["source"].shape[1]),
                num_beams=beam,
                num_return_sequences=beam,
                do_sample=False,
                min_length=0,
                no_repeat_ngram_size=0,
            )
            texts = [" ".join(text.split()) for text in self.tokenizer.batch_decode(written, skip_special_tokens=True)]
            for at, index in enumerate(batch):
                candidates[index] = list(dict.fromkeys(texts[at * beam : (at + 1) * beam]))
        return candidates

    def _embedded(self, inputs: Inputs) -> Inputs:
        states, mask = self.front(**inputs)
        # BART adds its positions to these, so they must be as small as its own embeddings.
        return {"inputs_embeds": states * self._scale, "attention_mask": mask.long()}

    def save(self, folder: Path) -> None:
        trained = {name: value.detach() for name, value in self.named_parameters() if value.requires_grad}
        (folder / _WEIGHTS).write_bytes(save(trained))
        if isinstance(self.front, IdEncoder):
            (folder / _VOCABULARY).write_bytes(msgspec.json.encode(list(self.front.vocabulary.tokens)))

    @classmethod
    def load(cls, folder: Path, manifest: Manifest, *, offline: bool) -> "Fronted":
        try:
            tokens = manifest.network and msgspec.json.decode((folder / _VOCABULARY).read_bytes(), type=list[str])
            model = cls(manifest, TokenVocabulary(tokens) if tokens else None, offline=offline)
            weights = load_file(folder / _WEIGHTS)
            if weights.keys() != {name for name, value in model.named_parameters() if value.requires_grad}:
                raise RuntimeError("its weights are not those of its manifest")
            model.load_state_dict(weights, strict=False)
        except (OSError, RuntimeError, SafetensorError, msgspec.DecodeError) as error:
            cause = f"the model does not load: {str(error).splitlines()[0]}"
            raise InputError(cause, str(folder), remedy="Restore the folder, or train it again.") from error
        return model.eval().to(best_device())
