# shellcheck shell=bash
# Bash completion for puzzlesat. Names come from the program's own help, so they are always current.

# The names that are indented under a heading.
_puzzlesat_section() {
  awk -v heading="$1:" '$0 == heading {inside = 1; next} !NF {inside = 0}
    inside && /^  [^ ]/ && !seen[$1]++ {print $1}'
}

_puzzlesat() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} choices='' chosen=''
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --engine | --engines | --prover) choices=$("$program" list | _puzzlesat_section engines) ;;
    --encoding) choices=$("$program" list | _puzzlesat_section encodings) ;;
    --format) choices=$("$program" list | _puzzlesat_section formats) ;;
    generate) choices=$("$program" list | _puzzlesat_section families) ;;
    audit | grade | starter | assign) choices=$("$program" list | _puzzlesat_section kinds) ;;
    --task) choices='solve unique all count encode' ;;
    --metric) choices='seconds cpu encode search memory nodes placements conflicts propagations variables clauses propagated' ;;
    --rows | --columns) choices='size parameter puzzle engine solver encoding' ;;
    --language) choices='python javascript java c cpp' ;;
    --projection) choices='ind pmc none' ;;
    --level) choices='easy medium hard extreme' ;;
    --to) choices='one-line grid csv unruly param facts numbers puzzlink cnf cnf.gz cnf.xz' ;;
    --header) choices='size both cases number none' ;;
    --input) choices='stdin file line size size-stdin name-stdin none' ;;
    --form) choices='signed spaced facts list letters numbers numbers-0' ;;
    --none) choices='words silence error' ;;
    --numbering) choices='rows columns digits' ;;
  esac
  if ((COMP_CWORD == 1)); then
    choices="$("$program" --help | _puzzlesat_section Commands) --help --version"
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  fi
  if [[ $word == *,* ]]; then
    chosen=${word%,*},
  fi
  mapfile -t COMPREPLY < <(compgen -P "$chosen" -W "$choices" -- "${word##*,}")
}

complete -F _puzzlesat -o default puzzlesat
