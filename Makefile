# Each target first installs the Debian packages that it lacks, and says so.
BUILD ?= build
CMAKE_FLAGS ?=
JOBS ?= $(shell nproc)
# Debian's own, which sees Debian's Python packages.
PYTHON ?= /usr/bin/python3
CONFIGURE = cmake -S . -B $(BUILD) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-G Ninja) $(CMAKE_FLAGS)

.PHONY: build demo test bench format clean

build:
	@scripts/install-packages build
	$(CONFIGURE)
	cmake --build $(BUILD) --target floodit_cli -j $(JOBS)

demo: build
	$(BUILD)/floodit solve examples/board.txt

test:
	@scripts/install-packages build test
	$(CONFIGURE) -DFLOODIT_BUILD_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS)
	ctest --test-dir $(BUILD) --output-on-failure --no-tests=error -j $(JOBS)
	FLOODIT=$(BUILD)/floodit $(PYTHON) -m pytest -q -rs tests/cli

# For example: make bench BENCH="speed --peer 'java -jar colorfill.jar -benchmark {} AStarPuchertStrategy'"
bench: build
	@scripts/install-packages bench
	$(PYTHON) bench/run.py --program $(BUILD)/floodit $(BENCH)

format:
	@scripts/install-packages ci
	git ls-files '*.cpp' '*.hpp' | xargs clang-format -i
	git ls-files '*.py' | xargs $(PYTHON) -m black -q

clean:
	rm -rf build build-*
