"""The rule-based engine, which joins interpretation, planning and a language, and the loading of lexicons."""

from graphprose.grammar.engine import GrammarEngine

__all__ = ["GrammarEngine"]
