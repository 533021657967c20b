"""A graph as linked prose: its paragraphs, indexed by name, word, class and link.

The index is made from what `say` writes, and never from the input, so it cannot hold what a filter took out.
"""
