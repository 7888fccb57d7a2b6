# shellcheck shell=bash
# What tools/run, tools/test and CI share: installing what is missing, and building.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# What is fetched for other systems and front ends.
downloads=$root/build-downloads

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

# Like install_missing, but a package that this system lacks is passed over.
install_wanted() {
  local need
  (install_missing "$@") 2>/dev/null && return
  for need in "$@"; do
    (install_missing "$need") 2>/dev/null || echo "${need%%:*} cannot be installed; its tests are skipped." >&2
  done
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

# The tests start Python thousands of times, and a version manager's shim would triple their time.
skip_python_shim() {
  PATH=$(python3 -c 'import os, sys; print(os.path.dirname(sys.executable))'):$PATH
}

# conda_environment NAME PACKAGE... installs from conda-forge into $downloads/NAME, unless it has.
conda_environment() {
  [[ -f $downloads/$1.done ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: ${*:2}" >&2
    exit 2
  fi
  echo "Installing from conda-forge: ${*:2}" >&2
  micromamba create -y -q -p "$downloads/$1" --override-channels -c conda-forge "${@:2}" </dev/null >&2
  touch "$downloads/$1.done"
}

# build FOLDER [CMAKE OPTION...] is silent unless it starts afresh or fails.
build() {
  local folder log
  folder=$(cd "$root" && realpath -m "$1")
  shift
  [[ -f $folder/CMakeCache.txt ]] || echo "Building in $folder" >&2
  if ! log=$({ cmake -S "$root" -B "$folder" "$@" &&
    cmake --build "$folder" --parallel "$(nproc)"; } 2>&1 </dev/null); then
    echo "$log" >&2
    exit 2
  fi
}
