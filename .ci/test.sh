# shellcheck shell=bash
# ./run test. Each suite builds what it needs, so any can run alone.

SUITES=(cli core builds npm python page fuzz)
SLOW_SUITES=(threads gcc firefox webkit clang baseline neon windows packages wheel)

run_tests() {
  local argument suites=()
  for argument; do
    if [[ $argument == --all ]]; then export SUDOKU_TEST_ALL=1; else suites+=("$argument"); fi
  done
  if ((${#suites[@]} == 0)); then
    suites=("${SUITES[@]}")
    if [[ ${SUDOKU_TEST_ALL-} == 1 ]]; then suites+=("${SLOW_SUITES[@]}"); fi
  fi
  run_each suite "${suites[@]}"
}

node_test() {
  need_node_modules
  node --test --test-reporter=spec "$@"
}

# doctest_suite NAME: in a folder that is configured with the tests.
doctest_suite() {
  compile "$1" all
  ctest --test-dir "build/$1" --parallel "$JOBS" --output-on-failure --no-tests=error
}

# compare_build NAME: that build against the signature of the native one.
compare_build() {
  build_native
  SUDOKU_TEST_BUILD=$1 node_test tests/builds/signature.test.js
}

# Assertions stay on. Line tables would cost a third of the build's time, and names are enough to
# find the place; `CXXFLAGS=-g` in a fresh folder adds them.
SANITIZED=(-DCMAKE_BUILD_TYPE=Sanitized -DCMAKE_CXX_FLAGS_SANITIZED=-O1)

suite_cli() {
  need parallel bwrap:bubblewrap strace
  build_native
  build_descriptions
  node_test tests/cli/*.test.js tests/bench/*.test.js
}

# Clang's "undefined" without its checks of pointers, which take a third of the build's time and
# find little that "address" does not.
QUICK_SANITIZERS=address,array-bounds,bool,builtin,enum,float-cast-overflow,integer-divide-by-zero
QUICK_SANITIZERS+=,nonnull-attribute,return,shift,signed-integer-overflow,unreachable

# One build serves the doctest suite and the fuzzer.
configure_sanitized() {
  local sanitizers=$QUICK_SANITIZERS
  if [[ ${SUDOKU_TEST_ALL-} == 1 ]]; then sanitizers=address,undefined; fi
  need_compiler :doctest-dev clang++:clang :libclang-rt-dev
  configure sanitized "${SANITIZED[@]}" -DCMAKE_CXX_COMPILER=clang++ -DSUDOKU_BUILD_CLI=OFF \
    "-DSUDOKU_SANITIZE=$sanitizers" -DSUDOKU_BUILD_TESTS=ON -DSUDOKU_BUILD_FUZZER=ON "$@"
}

suite_core() {
  configure_sanitized
  doctest_suite sanitized
}

# The doctest suite as it is optimised for users.
suite_gcc() {
  need_compiler :doctest-dev
  configure native -DSUDOKU_BUILD_TESTS=ON
  doctest_suite native
}

suite_threads() {
  need_compiler
  configure tsan "${SANITIZED[@]}" -DSUDOKU_SANITIZE=thread
  compile tsan sudoku
  need_node_modules
  # ThreadSanitizer cannot start under the address randomisation of recent kernels.
  local launcher=(env)
  if setarch -R true 2>/dev/null; then launcher=(setarch -R); fi
  SUDOKU_BIN=$PWD/build/tsan/sudoku TSAN_OPTIONS=halt_on_error=1 \
    "${launcher[@]}" node --test --test-reporter=spec tests/cli/{generate,read,threads}.test.js
}

suite_builds() {
  build_wasm
  build_native
  node_test tests/builds/*.test.js
}

suite_npm() {
  need_chromium
  build_native
  pack_npm
  node_test tests/npm/*.test.js
}

suite_page() {
  need_chromium
  need :fonts-liberation :fonts-wqy-microhei pdftotext:poppler-utils
  build_native
  build_site
  node_test tests/web/{engine,state}/*.test.js tests/books/*.test.js
  npx playwright test --workers "$JOBS"
}

suite_firefox() {
  have "${SUDOKU_FIREFOX:-firefox}" || need firefox-esr
  build_native
  build_site
  node_test tests/web/firefox/*.test.js
}

suite_webkit() {
  need WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth
  build_native
  build_site
  need_node_modules
  xvfb-run --auto-servernum --server-args='-screen 0 1400x1100x24' \
    node --test --test-reporter=spec tests/web/webkit/*.test.js
}

# The doctest suite and the signature from a second optimising compiler.
suite_clang() {
  need_compiler :doctest-dev clang++:clang
  configure clang -DCMAKE_CXX_COMPILER=clang++ -DSUDOKU_BUILD_TESTS=ON
  doctest_suite clang
  compare_build clang
}

# One AVX2 or AVX-512 instruction outside the files meant for it would crash an older processor.
suite_baseline() {
  need qemu-x86_64:qemu-user
  compare_build baseline
  compare_build haswell
}

suite_neon() {
  need_compiler :doctest-dev aarch64-linux-gnu-g++:g++-aarch64-linux-gnu qemu-aarch64:qemu-user
  configure neon -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_EXE_LINKER_FLAGS=-static
  compile neon sudoku
  compare_build neon
}

suite_windows() {
  need wine :wine64 :locales
  build_windows
  build_native
  node_test tests/cli/windows/*.test.js
  compare_build windows
}

suite_packages() {
  pack_native
  node_test tests/cli/packages/*.test.js
}

suite_fuzz() {
  local seconds=15
  if [[ ${SUDOKU_TEST_ALL-} == 1 ]]; then seconds=120; fi
  configure_sanitized "-DSUDOKU_FUZZ_SECONDS=$seconds"
  compile sanitized fuzz
}
