PYTHON ?= python3
BIN := .venv/bin
TOOLS := .venv/.installed
COMPILER := .venv/.compiler
RUNTIMES := node_modules/.package-lock.json

.PHONY: run site config shapes puzzles messages check-messages package test test-pyodide test-browsers lint bench bench-bot soak fuzz browser

run: $(COMPILER) $(RUNTIMES)
	$(BIN)/python -m engine serve

site: $(COMPILER) $(RUNTIMES)
	$(BIN)/python -m engine build dist $(if $(BASE_URL),--base-url "$(BASE_URL)")

config: $(BIN)/python
	$(BIN)/python -m engine.site.config

# Draws the shapes by which a screenshot's cells are named. It needs the DejaVu and Liberation fonts.
shapes: $(TOOLS)
	$(BIN)/python -m engine.site.shape_table

# Deals the pack of puzzles that the page draws on. It takes some minutes.
puzzles: $(BIN)/python
	$(BIN)/python -m engine.site.pack_table

# Extracts the messages, and updates each language. CODE=de touches, or begins, only that one.
messages: $(TOOLS)
	$(BIN)/python -m engine.site.messages $(CODE)
	$(BIN)/python -m engine.site.config

check-messages: $(TOOLS)
	$(BIN)/pytest tests/test_messages.py

package: $(TOOLS) $(RUNTIMES)
	$(BIN)/python -m build --no-isolation --outdir build

test: lint $(RUNTIMES) browser
	$(BIN)/pytest -n auto

test-pyodide: $(RUNTIMES) browser
	ALL_ON_PYODIDE=1 $(BIN)/pytest -n auto tests/browser -k pyodide

test-browsers: $(TOOLS) $(RUNTIMES)
	sh tests/publishing/install_browsers.sh
	PATH="$$PATH:$(CURDIR)/.venv/geckodriver/bin" xvfb-run -a $(BIN)/pytest tests/publishing/other_browsers.py

lint: $(TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: $(RUNTIMES) browser
	$(BIN)/python -m bench

bench-bot: $(TOOLS)
	$(BIN)/python -m bench bot

soak: $(RUNTIMES) browser
	$(BIN)/python -m bench soak

fuzz: $(TOOLS) $(RUNTIMES)
	FUZZ_ROUNDS=20000 $(BIN)/pytest -n auto tests/formats/test_fuzz.py

browser: $(TOOLS)
	$(BIN)/python -m tests.support.chromium

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Surefoot needs Python 3.11 or later, and $(PYTHON) is " + sys.version.split()[0] + ". Name a newer one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

$(COMPILER): requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

$(TOOLS): requirements-dev.txt requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt
	touch $@

$(RUNTIMES): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
