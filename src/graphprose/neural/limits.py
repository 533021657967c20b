"""How much a model reads and writes at once."""

MAX_TOKENS = 400
"""The longest input. Nothing is truncated: a longer one gets no candidates."""
MAX_BEAM = 32
BATCH_SIZE = 32
SPARE_TOKENS = 32


def output_limit(input_tokens: int, spare: int = SPARE_TOKENS) -> int:
    """A text longer than this is the model repeating itself."""
    return 2 * input_tokens + spare
