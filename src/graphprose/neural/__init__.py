"""Running a model: write its input, decode, and guard what comes out."""
