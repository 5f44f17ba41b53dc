# shellcheck shell=bash
# The builds. Each has its own folder under build/.

JOBS=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# Compiling each folder of core/ and of its tests as one file reads the standard headers once
# for it, which is most of the time. It also holds a name to one meaning in a folder.
WHOLE_FOLDERS=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)

# configure NAME [OPTION...]
configure() {
  local name=$1 folder=build/$1
  shift
  local generator=(-G Ninja)
  [[ ! -e $folder/CMakeCache.txt ]] || generator=(--no-warn-unused-cli)
  in_turn "$name" cmake -S . -B "$folder" "${generator[@]}" --log-level=WARNING \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${WHOLE_FOLDERS[@]}" \
    "-DSUDOKU_WARNINGS_AS_ERRORS=${SUDOKU_WARNINGS_AS_ERRORS:-OFF}" "$@" >/dev/null
}

# compile NAME TARGET...
compile() {
  say "Building in build/$1"
  in_turn "$1" cmake --build "build/$1" --parallel "$JOBS" --target "${@:2}"
}

build_native() {
  need_compiler
  configure native
  compile native sudoku
}

# The manual page, the completion and the TypeScript types, from the commands' declarations.
build_descriptions() {
  need_compiler
  configure native
  compile native sudoku_describe
}

configure_wasm() {
  local root
  root=$(em-config EMSCRIPTEN_ROOT)
  # CMake cannot change the toolchain of a folder.
  grep -qsF "=$root/cmake/" build/wasm/CMakeCache.txt || rm -rf build/wasm
  configure wasm --toolchain "$root/cmake/Modules/Platform/Emscripten.cmake" -DSUDOKU_BUILD_CLI=OFF
}

build_wasm() (
  need cmake ninja:ninja-build xz:xz-utils :libfmt-dev :libstb-dev :libutfcpp-dev
  use_emscripten
  in_turn toolchain configure_wasm
  compile wasm sudoku_wasm
)

build_site() {
  need_node_modules
  build_wasm
  node web/tools/build-site.js
}

build_all() {
  if ((JOBS == 1)); then
    build_native
    build_site
  else
    # Each has stretches that leave processors idle. Nothing flows through the pipe: unlike `&`, it
    # lets Ctrl-C reach both sides.
    { { build_native >&3; } | build_site; } 3>&1
  fi
}

# The benchmark compiles its own helpers, whose targets come with the tests.
build_bench() {
  need_compiler :doctest-dev
  need_chromium
  configure_python native -DSUDOKU_BUILD_TESTS=ON
  build_all
}
