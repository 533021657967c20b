"""Languages as data: one folder each, with the same file names."""

from graphprose.lang.language import Language, codes, language

__all__ = ["Language", "codes", "language"]
