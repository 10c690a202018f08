PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
SYSTEMS := what-price-glory glorantha

.PHONY: demo test gallery bench packages-run packages-test

demo: $(VENV)/.runs
	set -e; for system in $(SYSTEMS); do \
	  $(BIN)/sheets character data/$$system/examples -o output/$$system; \
	  $(BIN)/sheets cards data/$$system/examples -o output/$$system; \
	  $(BIN)/sheets reference $$system -o output/$$system; \
	  $(BIN)/sheets fight data/$$system/encounters -o output/$$system; \
	done
	$(BIN)/sheets pack data/events/small.yaml -o output/club-night

# These start the program many times, which is slow if it must be compiled each time.
test bench: export PYTHONDONTWRITEBYTECODE =
test: $(VENV)/.tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto

gallery: $(VENV)/.runs
	$(BIN)/python docs/gallery/make.py

# Both programs are installed as a user would have them, each in an environment of its own.
bench: .venv-peer/.runs
	$(PYTHON) -m venv .venv-bench
	.venv-bench/bin/python -m pip install --quiet . typst==0.15.2
	.venv-bench/bin/python benchmarks/compare.py .venv-peer/bin/makesheets $(ONLY)

# Installs the system packages that are lacking, or prints the line that would.
packages-run packages-test:
	@$(PYTHON) scripts/system_packages.py $(@:packages-%=%)

$(VENV)/.runs: pyproject.toml | packages-run
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.tests: pyproject.toml | packages-test
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ $(VENV)/.runs

.venv-peer/.runs: | packages-run
	$(PYTHON) -m venv .venv-peer
	.venv-peer/bin/python -m pip install --quiet dungeonsheets==0.19.0
	touch $@
