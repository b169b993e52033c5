BIN := .venv/bin
MODEL ?= local

.PHONY: install run test

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	python3 -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

run: install
	$(BIN)/chemproto run eighteen --model $(MODEL)

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest
	@command -v chromium >/dev/null || \
		echo "Skipped the report's browser tests: no chromium on PATH (on Debian: apt-get install chromium)"
