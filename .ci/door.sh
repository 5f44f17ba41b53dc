#!/usr/bin/env bash
# Fails if a front end includes past the door, which is core/jobs without its folder inner/.
# Usage: door.sh [ROOT]
set -euo pipefail
cd "${1:-.}"

INCLUDE='^ *# *include *["<]'
# Every folder of core/ that is neither the door nor a front end.
LAYERS=$(find core -mindepth 1 -maxdepth 1 -type d ! -name jobs ! -name cli ! -name api |
  sed 's|.*/||' | paste -sd '|' -)
# The door's headers name the layers' values, but must not hand on what does the work.
WORKS='solve/(solver|ordered|weighted_search)\.hpp|solve/(kernel|lanes)/|read/reader\.hpp'
WORKS+='|logic/(chains|techniques)/|generate/(complete|dig)/'

found=0
# forbid MESSAGE PATTERN GREP_ARGUMENT...
forbid() {
  if grep -rnE "$INCLUDE($2)" "${@:3}"; then
    echo "$1" >&2
    found=1
  fi
}

forbid 'A front end may include only the headers of core/jobs, and none from jobs/inner.' \
  "[^\">]*\\.\\./|($LAYERS)/|jobs/inner/" core/cli core/api wasm
forbid 'A header of the door must not open what lies behind it: include that in the source.' \
  "jobs/inner/|$WORKS" --include='*.hpp' --exclude-dir=inner core/jobs
exit "$found"
