#!/usr/bin/env bash
# Fails if a front end includes past the door, which is the top of core/jobs with its folders other
# than commands/, and the words of core/text.
# Usage: door.sh [ROOT]
set -euo pipefail
cd "${1:-.}"

INCLUDE='^ *# *include *["<]'
# Every folder of core/ that is neither the door nor a front end.
LAYERS=$(find core -mindepth 1 -maxdepth 1 -type d | sed 's|.*/||' |
  grep -vxE 'jobs|text|cli|api|python' | paste -sd '|' -)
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

forbid 'A front end may include only the headers of core/jobs and core/text, and no one command.' \
  "[^\">]*\\.\\./|($LAYERS)/|jobs/commands/" core/cli core/api core/python wasm
forbid 'A header of the door must not open what lies behind it: include that in the source.' \
  "jobs/commands/|$WORKS" --include='*.hpp' --exclude-dir=commands core/jobs
exit "$found"
