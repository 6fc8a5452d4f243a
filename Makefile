PYTHON ?= python3
BIN := .venv/bin

.PHONY: play run test soak lint bench docs

play: .venv/.runs
	@$(BIN)/flamewar play $(ARGS)

run: .venv/.runs
	@$(BIN)/flamewar run $(ARGS)

test: .venv/.develops
	@sh tests/install-servers.sh
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

soak: .venv/.develops
	@sh tests/install-servers.sh
	$(BIN)/python -m tools.soak $(ARGS)

lint: .venv/.develops
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.develops .venv-peers/.installed
	@sh tests/install-servers.sh
	$(BIN)/python -m tools.bench $(ARGS)

docs: .venv/.photographs
	$(BIN)/python -m tools.docs.pages
	$(BIN)/python -m tools.docs.screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "flamewar needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up .venv (first time only)..." >&2
	@$(PYTHON) -m venv .venv

.venv/.runs: pyproject.toml | $(BIN)/pip
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable . >&2
	@touch $@

.venv/.develops: pyproject.toml | $(BIN)/pip
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]' >&2
	@touch $@ .venv/.runs

.venv/.photographs: .venv/.develops
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[docs]' >&2
	@touch $@

# The bots and the engine that `make bench` measures against, kept apart from the product.
.venv-peers/.installed: tools/bench/peers.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
