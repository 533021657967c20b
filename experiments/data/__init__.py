"""The public data sets: where each lives, under which licence, and how it is fetched."""
