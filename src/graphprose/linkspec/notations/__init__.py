"""From what a specification says to what its engine does: one reader for each notation."""
