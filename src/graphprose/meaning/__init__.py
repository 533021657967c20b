"""From a description to messages: what its facts mean, which are said, and when they hold. No step chooses a word."""
