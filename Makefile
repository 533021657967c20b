PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo quick test lint format docs

demo: .venv/base
	@$(BIN)/graphprose say examples/library.ttl

quick: lint
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "not (model or browser or spark)"

# Models, browsers and Spark each use all the cores, so their tests run one at a time.
test: quick
	$(BIN)/pytest -m "model or browser or spark"

lint: .venv/everything
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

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
