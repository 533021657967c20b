"""The architecture of a network, as `[model.network]` states it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=1)]


class Architecture(Struct, forbid_unknown_fields=True, kw_only=True):
    kind: Literal["gru", "lstm", "bilstm", "transformer"]
    layers: Count = 2
    size: Count = 256
    heads: Count = 4
    feed_forward: Count = 1024
    positions: Literal["sinusoid", "learned"] = "sinusoid"
    attention: Literal["general", "additive"] = "general"
    input_feeding: bool = False
    copy: bool = True
    shared_vocabulary: bool = True
    tied_output: bool = False

    def __post_init__(self) -> None:
        if self.kind == "transformer" and self.size % self.heads:
            raise ValueError("`size` must be a multiple of `heads`")
        if self.kind in ("bilstm", "transformer") and self.size % 2:
            raise ValueError("`size` must be even")
