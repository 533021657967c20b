"""Spanish, as the planner and the engine see it."""

from graphprose.lang.common.realiser import CommonRealiser
from graphprose.lang.es.grammar import Spanish


class Realiser(CommonRealiser):
    def __init__(self) -> None:
        super().__init__("es", Spanish)
