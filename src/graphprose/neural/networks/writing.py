"""A network as a function from inputs to candidate texts."""

from collections.abc import Sequence

from graphprose.neural.batching import batches
from graphprose.neural.networks.network import Network
from graphprose.neural.networks.search import search
from graphprose.neural.networks.vocabulary import tokens_of


class NetworkWriter:
    """`longest` is the most tokens in a training text, past which the network is repeating itself."""

    def __init__(self, network: Network, beam: int, longest: int) -> None:
        self._network, self._beam, self._longest = network, beam, longest

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]]) -> list[list[str]]:
        codec = self._network.codec
        tokens = list(map(tokens_of, sources))
        candidates: list[list[str]] = [[] for _ in sources]
        for batch, banned in batches(tokens, list(map(self._ban, tokens, avoided))):
            inputs = [codec.encode(tokens[index]) for index in batch]
            limits = [min(self._longest, 8 * len(each.source) + 64) + 1 for each in inputs]
            found = search(self._network, inputs, self._beam, limits, banned)
            for index, encoded, outputs in zip(batch, inputs, found, strict=True):
                candidates[index] = list(dict.fromkeys(codec.decode(output, encoded) for output in outputs))
        return candidates

    def _ban(self, given: Sequence[str], avoided: frozenset[str]) -> tuple[int, ...]:
        ids = self._network.codec.target.ids
        forms = {form for word in avoided for form in (word, word.capitalize())} - set(given)
        return tuple(sorted(ids[form] for form in forms if form in ids))
