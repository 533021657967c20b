"""A rule run on records, for summaries and for the question why one pair is linked."""
