# shellcheck shell=bash
# What tools/run, tools/test and CI share: installing what is missing, and building.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# A need is PACKAGE:PROGRAM, PACKAGE:/FILE or PACKAGE:HEADER[:HEADER]. The compiler comes first, as it finds headers.
# shellcheck disable=SC2034 # The scripts that source this one use it.
build_needs=(gcc:cc libc6-dev:stdio.h make:make cmake:cmake picosat:picosat/picosat.h:picosat.h
  zlib1g-dev:zlib.h liblzma-dev:lzma.h libbz2-dev:bzlib.h libjansson-dev:jansson.h libpopt-dev:popt.h
  libmd-dev:sha256.h libarchive-dev:archive.h)

is_present() {
  local name names
  IFS=: read -ra names <<<"${1#*:}"
  for name in "${names[@]}"; do
    if [[ $name == *.h ]]; then
      cc -E -include "$name" -x c /dev/null &>/dev/null && return
    else
      [[ $name == /* && -e $name ]] || command -v "$name" >/dev/null && return
    fi
  done
  return 1
}

# Talks on standard error only, so that it never mixes with a command's output.
install_missing() {
  local need missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for need in "$@"; do
    is_present "$need" || missing+=("${need%%:*}")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "Installing what is missing: ${missing[*]}" >&2
  if ! command -v apt-get >/dev/null || ! {
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}"
  } </dev/null >/dev/null; then
    echo "Could not install them. On Debian or Ubuntu, as root: apt-get install ${missing[*]}" >&2
    exit 2
  fi
}

# build FOLDER [CMAKE OPTION...] is silent unless it starts afresh or fails.
build() {
  local folder=$root/$1 log
  shift
  [[ -x $folder/puzzlesat ]] || echo "Building in $folder" >&2
  if ! log=$({ cmake -S "$root" -B "$folder" "$@" &&
    cmake --build "$folder" --parallel "$(nproc)"; } 2>&1 </dev/null); then
    echo "$log" >&2
    exit 2
  fi
}
