PYTHON ?= python3
BIN := .venv/bin
MAIN_BROWSER_TESTS := $(addprefix tests/browser/,test_jobs.py test_playback.py test_story.py)

.PHONY: run site test test-browser test-hosts test-firefox lint generate bench check-install test-plain test-oldest

run: .venv/requirements.txt
	$(BIN)/python -m perceptron.ui.launcher $(FLAGS)

# The live page: site/index.html for any static host, and site/perceptron-playground.html as one file. It needs Node.
site: .venv/requirements.txt node_modules
	$(BIN)/python -m perceptron.site

# Without npm, the tests of the front end and of accessibility are skipped.
test: .venv/requirements-dev.txt $(if $(shell command -v npm),node_modules)
	$(BIN)/python -m pytest --ignore tests/browser --numprocesses 2 $(FLAGS)
	$(if $(FLAGS),,$(BIN)/python -m pytest $(MAIN_BROWSER_TESTS))

# The rest of the app's browser tests: kept work, accessibility, languages and the newer features.
test-browser: .venv/requirements-dev.txt node_modules
	$(BIN)/python -m pytest tests/browser $(addprefix --ignore=,$(MAIN_BROWSER_TESTS)) $(FLAGS)

# The live page, and the notebook's board in JupyterLab.
test-hosts: .venv/requirements-dev.txt site
	$(BIN)/python -m pytest tests/hosts $(FLAGS)

test-firefox: .venv/requirements-dev.txt site
	TEST_BROWSER=firefox $(BIN)/python -m pytest $(MAIN_BROWSER_TESTS) $(FLAGS)
	TEST_BROWSER=firefox $(BIN)/python -m pytest tests/hosts/test_site.py -k "single_file or reload or uploaded" $(FLAGS)

# The core must give the same results without numba.
test-plain: .venv/requirements-dev.txt
	NUMBA_DISABLE_JIT=1 $(BIN)/python -m pytest tests/core tests/analysis

# `make test` uses the newest release of each dependency. This uses the oldest that requirements.txt allows.
test-oldest:
	$(PYTHON) -m venv --clear build/oldest
	{ sed 's/>=/==/' requirements.txt; grep -Ev '^-r|stubs|^ruff|^mypy' requirements-dev.txt; } > build/oldest/pins.txt
	build/oldest/bin/python -m pip install --quiet --disable-pip-version-check -r build/oldest/pins.txt
	build/oldest/bin/python -m pytest --ignore tests/browser --numprocesses 2

lint: .venv/requirements-dev.txt node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint
	$(BIN)/python -m tools.generate --check

# Rebuilds the committed bundles, types and message template. `make lint` installs the tools that it needs.
generate:
	$(BIN)/python -m tools.generate

bench: .venv/requirements-dev.txt site
	$(BIN)/python -m benchmarks $(FLAGS)

check-install: .venv/requirements-dev.txt
	$(BIN)/python -m pytest tests/installed.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv || (rm -rf .venv && false)

# A copy of each list marks what has been installed.
.venv/%.txt: %.txt requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	cp $< $@

node_modules: package-lock.json
	npm ci --silent --no-audit --no-fund
	touch $@
