PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
UV := $(or $(shell command -v uv),.tools/bin/uv)
INSTALL := $(UV) pip install --quiet --python $(BIN)/python
PRECOMPILE := --compile-bytecode
OLD_PYTHON := .tools/python37
MESSAGES := ros2_ws/src/tridrive_msgs

.PHONY: demo test setup models lint packages lock clean

demo: setup
	$(BIN)/tridrive drive

test: setup $(if $(shell command -v micromamba),$(OLD_PYTHON)/.ready)
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

setup: models $(VENV)/.messages

models: $(VENV)/.project
	@$(BIN)/tridrive weights fetch

lint: $(VENV)/.project
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

packages: setup
	.ci/packages $(UV)

lock: | $(UV)
	$(UV) pip compile --quiet pyproject.toml --all-extras --constraints requirements/constraints.txt \
		--universal --python-version 3.10 --generate-hashes --no-annotate --no-header -o requirements/dev.txt

clean:
	rm -rf $(VENV) .tools build install log dist

$(VENV)/.dependencies: requirements/dev.txt | $(UV)
	@$(PYTHON) -c 'import sys; (3, 10) <= sys.version_info[:2] <= (3, 12) or sys.exit("tridrive needs Python 3.10 to 3.12: make PYTHON=python3.12")'
	$(UV) venv --quiet --allow-existing --python $(PYTHON) $(VENV)
	$(INSTALL) --require-hashes $(PRECOMPILE) -r $<
	@touch $@

$(VENV)/.project: pyproject.toml $(VENV)/.dependencies
	$(INSTALL) --no-deps --no-build-isolation --reinstall --editable .
	@touch $@

$(VENV)/.messages: $(wildcard $(MESSAGES)/*.* $(MESSAGES)/*/*.*) $(VENV)/.dependencies
	PATH="$(CURDIR)/$(BIN):$$PATH" $(INSTALL) --no-deps --no-build-isolation --reinstall --no-cache $(MESSAGES)
	@touch $@

# Bench2Drive's evaluator lives in such a Python, so the tests run our leaderboard agent in it.
$(OLD_PYTHON)/.ready: requirements/evaluator.txt
	micromamba create --quiet --yes --prefix $(CURDIR)/$(OLD_PYTHON) --override-channels -c conda-forge python=3.7 pip
	$(OLD_PYTHON)/bin/python -m pip install --quiet --require-hashes -r $<
	@touch $@

.tools/bin/uv:
	$(PYTHON) -m pip install --quiet --require-hashes -r requirements/uv.txt --target .tools \
		|| { $(PYTHON) -m venv .tools && .tools/bin/pip install --quiet --require-hashes -r requirements/uv.txt; }
