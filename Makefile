# Each target first installs the Debian packages that it lacks, and says so. In the environment that
# environment.yml describes, everything comes from there instead.
BUILD ?= build
WASM_BUILD ?= build-wasm
CMAKE_FLAGS ?=
JOBS ?= $(shell nproc)
ifdef FLOODIT_CONDA
PYTHON ?= python
export CMAKE_PREFIX_PATH := $(CONDA_PREFIX)
HOST_HEADERS = -DFLOODIT_HOST_HEADERS=$(CONDA_PREFIX)/include
else
# Debian's own, which sees Debian's Python packages.
PYTHON ?= /usr/bin/python3
endif
PYTEST = FLOODIT=$(BUILD)/floodit $(PYTHON) -m pytest -q -rs -n $(JOBS)
CONFIGURE = cmake -S . -B $(BUILD) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-G Ninja) $(CMAKE_FLAGS)
# Debian's Emscripten keeps its Node modules where only Debian's Node looks.
EMSCRIPTEN = NODE_PATH=/usr/share/nodejs
NOT_FROZEN = ':!tests/release/*/*'

.PHONY: build demo deb wheel windows node-modules wasm site web bench bench-web format clean
.PHONY: test test-all test-cmake test-python test-javascript
.NOTPARALLEL:

build:
	@scripts/install-packages build
	$(CONFIGURE)
	cmake --build $(BUILD) --target floodit_cli floodit_c -j $(JOBS)

demo: build
	$(BUILD)/floodit solve examples/board.txt

deb: build
	@scripts/install-packages deb
	rm -f dist/*.deb
	cpack --config $(BUILD)/CPackConfig.cmake -B dist

wheel:
	@scripts/install-packages build python
	$(CONFIGURE)
	rm -rf dist/*.whl build-python
	FLOODIT_BUILD_DIR=$(BUILD) FLOODIT_BUNDLE=1 CMAKE_BUILD_PARALLEL_LEVEL=$(JOBS) \
	  $(PYTHON) -m build --wheel --no-isolation

windows:
	@scripts/install-packages build windows
	scripts/build-windows-libraries
	cmake -S . -B build-windows -G Ninja --toolchain cmake/mingw-w64.cmake $(CMAKE_FLAGS)
	cmake --build build-windows -j $(JOBS)
	cmake --install build-windows --strip --prefix dist/windows

node-modules:
	@scripts/install-packages node
	@test node_modules/.package-lock.json -nt package-lock.json || npm ci --no-audit --no-fund

wasm: node-modules
	@scripts/install-packages build wasm
	$(EMSCRIPTEN) emcmake cmake -S . -B $(WASM_BUILD) -G Ninja $(CMAKE_FLAGS) $(HOST_HEADERS) \
	  -DFLOODIT_BUILD_WASM=ON -DFLOODIT_BUILD_CLI=OFF -DFLOODIT_INSTALL=OFF
	$(EMSCRIPTEN) cmake --build $(WASM_BUILD) --target floodit_wasm -j $(JOBS)
	npx tsc -p npm
	node npm/wasm/pack.js $(WASM_BUILD)/npm/wasm >npm/dist/core.js
	cp LICENSE npm/

site: wasm
	npx vite build web

web: site
	npx vite preview web

test-all:
	@scripts/install-packages companions
	$(MAKE) test test-cmake test-python test-javascript

test:
	@scripts/install-packages build test
	$(CONFIGURE) -DFLOODIT_BUILD_TESTS=ON
	cmake --build $(BUILD) -j $(JOBS)
	ctest --test-dir $(BUILD) --output-on-failure --no-tests=error -j $(JOBS)
	$(PYTEST) tests/cli tests/release/test_frozen.py

test-cmake: deb
	@scripts/install-packages test c-test
	$(PYTEST) tests/cmake

# The tests see only the wheel, installed outside the checkout.
test-python: build wheel
	@scripts/install-packages test python-test
	venv=$$(mktemp -d) && trap 'rm -rf "$$venv"' EXIT && \
	  $(PYTHON) -m venv --system-site-packages --without-pip "$$venv" && \
	  "$$venv/bin/python" -m pip install -q --no-index dist/*.whl && \
	  FLOODIT=$(BUILD)/floodit "$$venv/bin/python" -m pytest -q -rs -n $(JOBS) \
	  tests/python tests/release/test_python.py

test-javascript: build site
	@scripts/install-packages test browser
	FLOODIT=$(BUILD)/floodit PYTHON=$(PYTHON) node --test --test-concurrency=1 tests/*/*.test.js

# For example: make bench BENCH="speed --peer 'java -jar colorfill.jar -benchmark {} AStarPuchertStrategy'"
bench: build
	@scripts/install-packages bench
	$(PYTHON) bench/run.py --program $(BUILD)/floodit $(BENCH)

bench-web: site
	@scripts/install-packages browser
	node bench/page.js

format: node-modules
	@scripts/install-packages ci
	git ls-files '*.[ch]' '*.[ch]pp' '*.cs' $(NOT_FROZEN) | xargs clang-format -i
	git ls-files '*.py' '*.pyi' $(NOT_FROZEN) | xargs $(PYTHON) -m black -q
	git ls-files '*.ts' '*.js' '*.css' '*.html' $(NOT_FROZEN) | xargs npx prettier --write --log-level warn

clean:
	rm -rf build build-* dist npm/dist web/dist
