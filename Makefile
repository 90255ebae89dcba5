# Needs Python 3.11 or later and make. Everything else is installed into .venv on first use.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
DEV_READY := .venv/.dev-ready
STUBS := .venv/pico-stubs
NODE_READY := node_modules/.package-lock.json
# The CAD libraries are large, so they have an environment of their own.
CAD := .venv-hardware/bin
CAD_READY := .venv-hardware/.ready
# Runs a module with the emulator that has a flash cache, which is built on first use.
ON_THE_CHIP := cached="$$($(BIN)/python -m emulator.flash_cache)" && \
	PYTHONPATH="$$cached" $(BIN)/python -m

.PHONY: run test micropython golden words lint lint-js typecheck chip-test heap bench bench-quick site-test site-bench pictures hardware hardware-test

run: $(READY)  ## the tower, in your browser
	$(BIN)/moontower play $(ARGS)

test: $(DEV_READY) micropython  ## everything that needs no browser, image or CAD library
	$(BIN)/pytest -n auto $(ARGS)

# Without it the tests still run, and say which of them they skipped.
micropython:  ## Unix MicroPython, from the first package manager that is here
	@PATH=".tools/bin:$$PATH" command -v "$${MOONTOWER_MICROPYTHON:-micropython}" >/dev/null && exit; \
	for conda in micromamba mamba conda; do \
		command -v $$conda >/dev/null && \
		$$conda create -y -q -p ./.tools -c conda-forge micropython && exit; \
	done; \
	command -v brew >/dev/null && brew install micropython || true

golden: $(DEV_READY)  ## redraw tests/golden, with contact sheets in build/sheets
	$(BIN)/python -m moontower_host.solver
	$(BIN)/pytest -q tests/test_golden_screens.py --record
	$(BIN)/python -c 'from moontower_host.settings_file.writing import render; \
		print(render({}), end="")' > tower.example.toml

words: $(DEV_READY)  ## bring the catalogues up to date; ARGS="check fr", "fit fr", "sheet fr" or "unmarked"
	PYTHONPATH=tests $(BIN)/python -m support.translating $(ARGS)

lint: typecheck lint-js  ## style, types, who may import what, and the names of pictures and tunes
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m lint.names

lint-js: $(NODE_READY) | $(BIN)/python  ## all JavaScript but what biome.json lists; ARGS=--write formats it
	node_modules/.bin/biome check --error-on-warnings $(ARGS)
	$(BIN)/python host_tools/lint/javascript.py

typecheck: $(DEV_READY) $(STUBS)
	MYPYPATH=$(STUBS) $(BIN)/mypy --config-file firmware/mypy.ini firmware
	$(BIN)/mypy

chip-test: $(DEV_READY)  ## stock MicroPython on an emulated RP2040; downloads the image once
	$(BIN)/python -m emulator.image
	$(BIN)/pytest -n auto -m chip tests/chip $(ARGS)

heap: $(DEV_READY)  ## whether each mode fits a small heap on that chip; ARGS=vault weighs one
	$(ON_THE_CHIP) emulator.tour $(ARGS)

bench: $(DEV_READY) micropython  ## speed, memory and wear on that chip; ARGS=--profile says where time goes
	$(BIN)/python -m emulator.image
	$(ON_THE_CHIP) emulator.bench $(ARGS)

bench-quick: override ARGS += --quick
bench-quick: bench  ## the speeds alone, from the seed that is for tuning

site-test: $(DEV_READY)  ## the page and the site, in WebAssembly and three browsers; needs Node.js
	$(BIN)/pytest -n auto -m site tests/web $(ARGS)

site-bench: $(DEV_READY)  ## that site's size and speed in a slowed Chromium, on an idle computer
	PYTHONPATH=tests $(BIN)/python tests/web/site_bench.py

pictures: $(DEV_READY)  ## redraw the README's pictures of real play
	$(BIN)/python docs/images/screens.py
	$(BIN)/python docs/images/film.py

hardware: $(CAD_READY)  ## rebuild the wiring, circuit board, STL files, pictures and cards
	cd hardware && ../$(CAD)/python -m workshop $(ARGS)

hardware-test: $(CAD_READY)  ## check the circuit board, the enclosure and the cards
	$(CAD)/mypy --config-file hardware/mypy.ini
	$(CAD)/pytest hardware $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Moontower needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

$(READY): pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(DEV_READY): pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ $(READY)

$(CAD_READY): pyproject.toml
	$(PYTHON) -m venv .venv-hardware
	$(CAD)/pip install --quiet --editable '.[hardware]'
	@touch $@

$(NODE_READY): package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error

# Apart from the rest, because their `os`, `time` and so on would shadow CPython's.
$(STUBS): | $(BIN)/python
	$(BIN)/pip install --quiet --target $@ 'micropython-rp2-rpi-pico-stubs==1.27.0.*'
