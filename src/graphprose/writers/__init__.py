"""From paragraphs to bytes: one module for each format, and `output`, which decides where they go."""
