# shellcheck shell=bash
# Bash completion for sudoku.

_sudoku() {
  local current=${COMP_WORDS[COMP_CWORD]} words
  COMPREPLY=()
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    -s | -o | --count | --rate | --explain | --hint | --convert | --canonical | --minimal | --list | \
      --without | --check | --puzzles | --solutions)
      compopt -o default 2>/dev/null
      return 0
      ;;
    -c | -n | -r | --rating | --student-id | --seed | --skip | --limit | --expect | --threads)
      return 0
      ;;
    -m) words='1 2 3 easy medium hard diabolical' ;;
    --first) words='1 2 3 4 5 6 7 8 9' ;;
    --format) words='grid line json csv hodoku forum svg' ;;
    --lang) words='en zh' ;;
    --method) words='random fill shift uniform' ;;
    --newline | --expect-newline) words='lf crlf' ;;
    --technique | --needs)
      words='last-value hidden-single naked-single pointing claiming naked-pair hidden-pair
        naked-triple hidden-triple x-wing remote-pair skyscraper two-string-kite xy-wing
        unique-rectangle bug naked-quad swordfish turbot-fish empty-rectangle xyz-wing w-wing
        simple-colouring finned-x-wing hidden-rectangle avoidable-rectangle unique-loop
        hidden-quad jellyfish x-chain finned-swordfish xy-chain finned-jellyfish sue-de-coq
        aic als-xz als-xy-wing cell-forcing-chains region-forcing-chains
        dynamic-contradiction-chains dynamic-double-chains dynamic-cell-chains
        dynamic-region-chains'
      ;;
    --techniques) words='se player' ;;
    --notes) words='auto complete partial' ;;
    --solver) words='fast backtrack' ;;
    --symmetry) words='none rotate180 rotate90 mirror diagonal' ;;
    *) words=$(_sudoku_flags) ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

# The flags of the command on the line, or the commands if there is none yet.
_sudoku_flags() {
  local word general='-o --newline --threads --lang --quiet'
  local generating="--seed --skip --no-limit --format $general"
  local reading="--keep-going --keep-places --format $general"
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in
      -c) echo "--method --first --student-id $generating" ;;
      -n) echo "-m -r -u --rating --symmetry --needs --solutions $generating" ;;
      -s) echo "--solver $reading" ;;
      --count) echo "--limit $reading" ;;
      --rate) echo "--ed --quick $reading" ;;
      --explain) echo "--quick --techniques $reading" ;;
      --hint) echo "--all --technique --notes $reading" ;;
      --list) echo "--limit --keep-going --format $general" ;;
      --convert) echo "--distinct --without --by-solution $reading" ;;
      --canonical | --minimal) echo "$reading" ;;
      --check) echo "--expect --first --student-id --puzzles --as-marker --strict --expect-newline --format $general" ;;
      *) continue ;;
    esac
    return
  done
  echo '-c -s -n --count --rate --explain --hint --convert --canonical --minimal --list --check --help --version'
}

complete -F _sudoku sudoku
