"""A language model behind an OpenAI-compatible server, as a writer of paragraphs and of frames."""
