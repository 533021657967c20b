"""A network as a function from inputs to candidate texts."""

from collections.abc import Sequence

from graphprose.neural.limits import BATCH_SIZE, MAX_TOKENS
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
        groups: dict[tuple[int, ...], list[int]] = {}
        for index in sorted(range(len(sources)), key=lambda index: len(tokens[index])):
            if len(tokens[index]) <= MAX_TOKENS:
                forms = {form for word in avoided[index] for form in (word, word.capitalize())} - set(tokens[index])
                banned = tuple(sorted(codec.target.ids[form] for form in forms if form in codec.target.ids))
                groups.setdefault(banned, []).append(index)
        candidates: list[list[str]] = [[] for _ in sources]
        for banned, group in groups.items():
            for batch in (group[at : at + BATCH_SIZE] for at in range(0, len(group), BATCH_SIZE)):
                inputs = [codec.encode(tokens[index]) for index in batch]
                limits = [min(self._longest, 8 * len(each.source) + 64) + 1 for each in inputs]
                found = search(self._network, inputs, self._beam, limits, banned)
                for index, encoded, outputs in zip(batch, inputs, found, strict=True):
                    candidates[index] = list(dict.fromkeys(codec.decode(output, encoded) for output in outputs))
        return candidates
