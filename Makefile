PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
UV := $(or $(shell command -v uv),.tools/bin/uv)
INSTALL := $(UV) pip install --quiet --python $(BIN)/python
PRECOMPILE := --compile-bytecode
OLD_PYTHON := .tools/python37
MESSAGES := ros2_ws/src/tridrive_msgs

# `make demo` installs requirements/demo.txt, and every other target dev.txt, which has the same versions and more.
SET := $(if $(filter-out demo,$(or $(MAKECMDGOALS),demo)),dev,demo)
DEPENDENCIES := $(VENV)/.$(SET)

.PHONY: demo test setup models lint packages lock clean

demo: $(VENV)/.project $(VENV)/.messages
	@$(BIN)/tridrive weights fetch --profile demo
	$(BIN)/tridrive drive --profile demo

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
	$(UV) pip compile --quiet pyproject.toml $(addprefix --extra ,build onnx ros ros-build) --constraints requirements/dev.txt \
		--universal --python-version 3.10 --generate-hashes --no-annotate --no-header -o requirements/demo.txt

clean:
	rm -rf $(VENV) .tools build install log dist

$(DEPENDENCIES): requirements/$(SET).txt | $(UV)
	@$(PYTHON) -c 'import sys; (3, 10) <= sys.version_info[:2] <= (3, 12) or sys.exit("tridrive needs Python 3.10 to 3.12: make PYTHON=python3.12")'
	$(UV) venv --quiet --allow-existing --python $(PYTHON) $(VENV)
	$(INSTALL) --require-hashes $(PRECOMPILE) -r $<
	@touch $@

$(VENV)/.project: pyproject.toml | $(DEPENDENCIES)
	$(INSTALL) --no-deps --no-build-isolation --reinstall --editable .
	@touch $@

$(VENV)/.messages: $(wildcard $(MESSAGES)/*.* $(MESSAGES)/*/*.*) requirements/dev.txt | $(DEPENDENCIES)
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
