# The whole toolchain, from conda-forge, for a machine that is not Debian:
#   micromamba create -f environment.yml && micromamba activate floodit
name: floodit
channels: [conda-forge, nodefaults]
variables:
  # Tells the Makefile to take everything from here, and to install nothing with apt.
  FLOODIT_CONDA: "1"
dependencies:
  # make demo
  - gxx
  - cmake
  - ninja
  - make
  - cli11>=2.5
  - fmt>=11
  - giflib
  - lcms2
  - libhwy>=1.2
  - libjpeg-turbo
  - libpng
  - libutf8proc
  - libwebp-base
  - nlohmann_json
  - utfcpp
  - zlib
  # make test
  - git
  - gmock
  - gtest
  - pillow
  - pytest
  - pytest-xdist
  - python
  - tmux
  # make wheel
  - patchelf
  - pip
  - pybind11
  - python-build
  - setuptools
  - wheel
  # make web
  - emscripten>=4
  - nodejs
