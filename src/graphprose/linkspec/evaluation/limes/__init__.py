"""Values and measures as LIMES 1.8.1 computes them with its default planner."""
