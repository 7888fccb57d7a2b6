# shellcheck shell=bash
# What the test scripts share. Each takes the build folder, and works in a folder of its own.
set -euo pipefail
source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build_folder=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export source_folder build_folder

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local output
  output=$("${@:2}")
  [[ $output == *"$1"* ]] || {
    printf 'expected "%s" from: %s\n%s\n' "$1" "${*:2}" "$output" >&2
    return 1
  }
}
