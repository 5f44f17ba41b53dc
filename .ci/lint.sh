# shellcheck shell=bash
# ./run lint

LINTERS=(door format prettier eslint types browsers shell python tidy)

run_linters() {
  if (($# == 0)); then set -- "${LINTERS[@]}"; fi
  run_each lint "$@"
}

# Other versions format and warn differently.
llvm_tool() { command -v "$1-14" || command -v "$1"; }

need_llvm_tool() {
  if have apt-get; then need "$1-14"; else llvm_tool "$1" >/dev/null || need "$1"; fi
}

lint_door() { bash .ci/door.sh; }

lint_format() {
  need_llvm_tool clang-format
  find core wasm tests -name '*.[ch]pp' -exec "$(llvm_tool clang-format)" --dry-run -Werror {} +
}

lint_prettier() {
  need_node_modules
  npx prettier --check --log-level warn .
}

lint_eslint() {
  need_node_modules
  npx eslint --max-warnings 0
}

lint_types() {
  need_node_modules
  build_descriptions
  npx tsc
}

lint_browsers() {
  need_node_modules
  node web/tools/check-browsers.js
}

lint_shell() {
  need shellcheck
  shellcheck --external-sources run .ci/*
  find core tests \( -name '*.sh' -o -name '*.bash' \) -exec shellcheck {} +
}

lint_python() {
  need flake8 mypy
  (cd core/picture/train && flake8 && mypy --cache-dir=/dev/null .)
  lint_python_package
}

# tidy_units [OPTION...]: runs clang-tidy on the files that standard input lists.
tidy_units() {
  tr '\n' '\0' | xargs -0 -n 1 -P "$JOBS" "$(llvm_tool clang-tidy)" -p build/tidy --quiet "$@" \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-ignored-optimization-argument \
    --extra-arg=-fno-caret-diagnostics
}

lint_tidy() {
  need_llvm_tool clang-tidy
  need_compiler :doctest-dev
  configure_python tidy -DSUDOKU_BUILD_TESTS=ON -DCMAKE_BUILD_TYPE=Debug
  local units status=0
  units=$(sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/tidy/compile_commands.json |
    grep -v nanobind)
  grep -v /tests/core/ <<<"$units" | tidy_units || status=1
  # That check takes the sources that a unit includes for headers.
  grep /tests/core/ <<<"$units" | tidy_units --checks=-google-global-names-in-headers || status=1
  return "$status"
}
