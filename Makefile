PYTHON ?= python3
BIN = .venv/bin

.PHONY: run test lint bench model

run: .venv/has-app
	$(BIN)/kikidasu serve $(ARGS)

test: .venv/has-dev
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/has-dev
	$(BIN)/python -m benchmarks $(ARGS)

model: .venv/has-train
	$(BIN)/python -m training $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Kikidasu needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install -c constraints.txt -e ".$(if $(filter app,$*),,[$*])"
	@touch $@
