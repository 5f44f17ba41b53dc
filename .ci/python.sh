# shellcheck shell=bash
# The Python package: its tools, its builds and its suites.

PYTHON_TOOLS=('numpy>=2' 'nanobind>=2.5' 'scikit-build-core>=0.11' pytest mypy)
# What researchers use beside the package, with the oldest NumPy that it supports.
PYTHON_NEIGHBOURS=('numpy<2' pandas pyarrow distributed pytest)

# install_python FOLDER VERSION PACKAGE...
install_python() {
  local folder=$1 version=$2
  shift 2
  # The reference BLAS is a tenth of the usual one's size, and nothing here multiplies matrices.
  install_conda_packages "$folder" "python=$version" pip 'libblas=*=*netlib' "$@" && return
  need :python3-venv :python3-dev
  say "Installing with pip into $folder: $*"
  python3 -m venv --clear "$folder"
  "$folder/bin/python" -m pip install --quiet "$@"
  touch "$folder/.installed"
}

# use_python PACKAGE...: sets PYTHON to an interpreter that has them. Its version is that of
# python3, so what it builds suits that too.
use_python() {
  need python3
  local version folder
  version=$(python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
  folder=$TOOLS_FOLDER/python-$version-$(cksum <<<"$*" | cut -d ' ' -f 1)
  [[ -e $folder/.installed ]] || in_turn python install_python "$folder" "$version" "$@"
  PYTHON=$folder/bin/python
}

# configure_python NAME [OPTION...]
configure_python() {
  need_compiler
  use_python "${PYTHON_TOOLS[@]}"
  configure "$@" -DSUDOKU_BUILD_PYTHON=ON "-DPython_EXECUTABLE=$PYTHON"
}

# Leaves the package in build/native/python, ready to import.
build_python() {
  configure_python native
  compile native sudoku sudoku_python
}

# pip_here ARGUMENT...: builds with the tools that are installed, and asks no index.
pip_here() {
  CMAKE_BUILD_PARALLEL_LEVEL=$JOBS SKBUILD_BUILD_DIR=build/wheel \
    CMAKE_ARGS=-DSUDOKU_WARNINGS_AS_ERRORS=${SUDOKU_WARNINGS_AS_ERRORS:-OFF} \
    "$PYTHON" -m pip --quiet --disable-pip-version-check "$@" --no-build-isolation --no-deps --no-index
}

pack_wheel() {
  need_compiler
  use_python "${PYTHON_TOOLS[@]}"
  say "Building in build/wheel"
  rm -f build/packages/sudoku_engine-*.whl
  pip_here wheel . --wheel-dir build/packages
}

lint_python_package() {
  use_python "${PYTHON_TOOLS[@]}"
  build_descriptions
  flake8 --config core/python/setup.cfg core/python tests/python tests/bench
  rm -rf build/mypy/sudoku_engine
  mkdir -p build/mypy
  cp -R core/python/sudoku_engine build/mypy
  cp build/native/described/declared.py build/mypy/sudoku_engine
  "$PYTHON" -m mypy --strict --cache-dir build/mypy/cache build/mypy/sudoku_engine \
    tests/python/typed_use.py
}

# pytest_with FOLDER ARGUMENT...: tests the package that is in that folder, from outside the checkout.
pytest_with() (
  local root=$PWD
  export PYTHONPATH=$1 SUDOKU_BIN=$root/build/native/sudoku PYTHONDONTWRITEBYTECODE=1
  cd "${TMPDIR:-/tmp}" || exit
  "$PYTHON" -m pytest --quiet -rs -p no:cacheprovider "$root/tests/python" "${@:2}"
)

suite_python() {
  build_python
  pytest_with "$PWD/build/native/python" -m 'not neighbours'
}

# The package as users get it: from a clone of the last commit with NumPy 2, and from the wheel with
# NumPy 1, pandas, Parquet and Dask.
suite_wheel() {
  need git
  build_native
  pack_wheel
  local installed
  installed=$(mktemp -d)
  # shellcheck disable=SC2064 # the variable is gone by then
  trap "rm -rf '$installed'" EXIT
  # Cloned below the checkout, its sources are the same to a compiler's cache.
  TMPDIR=$PWD/build pip_here install --target "$installed/git" "git+file://$PWD"
  pip_here install --target "$installed/wheel" build/packages/sudoku_engine-*.whl
  pytest_with "$installed/git" -m 'not neighbours'
  use_python "${PYTHON_NEIGHBOURS[@]}"
  pytest_with "$installed/wheel"
}
