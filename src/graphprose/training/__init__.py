"""The one trainer: a config names a task, the task supplies a model and examples, and `loop` does the rest."""
