# shellcheck shell=bash
# Messages, and running a list of checks to its end.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'run: %s\n' "$*" >&2
  exit 1
}

refuse() {
  printf "run: %s\nTry './run --help'.\n" "$*" >&2
  exit 2
}

have() { command -v "$1" >/dev/null; }

# run_each PREFIX NAME...: calls PREFIX_NAME for each name, even after one fails, and then fails
# if any did.
run_each() {
  local prefix=$1 name started status outcome summary=() failed=()
  shift
  for name; do
    declare -F "${prefix}_$name" >/dev/null || refuse "there is no $prefix named '$name'"
  done
  for name; do
    say "$prefix $name"
    started=$SECONDS
    # Not `if` or `||`: either would switch off `set -e` inside the function.
    set +e
    (
      set -e
      "${prefix}_$name"
    )
    status=$?
    set -e
    ((status != 130)) || exit 130 # Ctrl-C
    outcome=ok
    if ((status != 0)); then
      outcome=FAILED
      failed+=("$name")
    fi
    summary+=("$(printf '%-14s %-6s %4d s' "$name" "$outcome" $((SECONDS - started)))")
  done
  printf '\n'
  printf '%s\n' "${summary[@]}"
  ((${#failed[@]} == 0)) || fail "$prefix failed: ${failed[*]}"
}
