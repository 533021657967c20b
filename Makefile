PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test format docs

demo: .venv/base
	@$(BIN)/graphprose say examples/library.ttl

test: .venv/everything
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

format: .venv/everything
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

docs: .venv/base
	$(BIN)/python docs/write_commands.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/base: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/everything: pyproject.toml constraints.txt models/pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]" --editable ./models
	@touch $@ .venv/base
