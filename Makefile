PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
MODELS := $(VENV)/models

.PHONY: demo test test-models lint docs clean

demo: $(VENV)/.core
	@$(BIN)/guardrails demo

test: $(VENV)/.dev
	$(BIN)/pytest -q -n auto --maxprocesses 4

# Downloads two models of about 430 MB each. The other tests' conftest.py would switch the hub off.
# On a busy machine, torch's threads would spend their time waiting for each other.
test-models: $(MODELS)/.installed
	OMP_NUM_THREADS=1 HF_HUB_DISABLE_TELEMETRY=1 $(MODELS)/bin/pytest -q --noconftest tests/checks/test_classifier.py

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(VENV)/.dev
	$(BIN)/mkdocs build --quiet

clean:
	rm -rf $(VENV) dist site .*_cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.dev: pyproject.toml requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install -q -e '.[all]' -r requirements-dev.txt
	@touch $@ $(VENV)/.core

$(MODELS)/.installed: pyproject.toml | $(BIN)/pip
	$(PYTHON) -m venv $(MODELS)
	$(MODELS)/bin/pip install -q --no-compile torch==2.13.0 -e '.[models]' pytest pytest-timeout
	@touch $@
