"""Paragraphs as the documents of RAG frameworks. Each framework's module needs its own extra."""
