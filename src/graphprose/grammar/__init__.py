"""The rule-based engine: select, order, aggregate, refer and realise."""

from graphprose.grammar.engine import GrammarEngine

__all__ = ["GrammarEngine"]
