# shellcheck shell=bash
# Installs Debian packages, through sudo for a user who is not root.

install_packages() {
  local -a as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  if ! { "${as_root[@]}" apt-get update && "${as_root[@]}" apt-get install --yes --no-install-recommends "$@"; }; then
    echo "Please install these packages, and run this again: $*" >&2
    return 1
  fi
}

# Takes COMMAND:PACKAGE pairs, and installs the package of each command that is missing.
need() {
  local pair
  local -a missing=()
  for pair in "$@"; do
    command -v "${pair%%:*}" >/dev/null || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}
