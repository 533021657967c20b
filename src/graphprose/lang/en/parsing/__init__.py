"""Which facts an English sentence states. It accepts only what it can account for, word by word."""

from graphprose.lang.en.parsing.sentences import SentenceParser as parser

__all__ = ["parser"]
