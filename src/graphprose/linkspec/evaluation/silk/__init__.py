"""Values and measures as current Silk computes them."""
