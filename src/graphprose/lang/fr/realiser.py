"""French, as the planner and the engine see it."""

from graphprose.lang.common.realiser import CommonRealiser
from graphprose.lang.fr.grammar import French


class Realiser(CommonRealiser):
    def __init__(self) -> None:
        super().__init__("fr", French)
