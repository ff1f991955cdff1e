PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/.installed
RUNTIMES := node_modules/.package-lock.json

.PHONY: run site test lint bench bench-bot fuzz browser

run: $(BIN)/python $(RUNTIMES)
	$(BIN)/python -m engine serve

site: $(BIN)/python $(RUNTIMES)
	$(BIN)/python -m engine build dist

test: lint $(RUNTIMES) browser
	$(BIN)/pytest -n auto

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(RUNTIMES) browser
	$(BIN)/python -m bench

bench-bot: $(TOOLS)
	$(BIN)/python -m bench bot

fuzz: $(TOOLS) $(RUNTIMES)
	FUZZ_ROUNDS=20000 $(BIN)/pytest -n auto tests/formats/test_fuzz.py

browser: $(TOOLS)
	$(BIN)/python -m bench.chromium

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(TOOLS): requirements-dev.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

$(RUNTIMES): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
