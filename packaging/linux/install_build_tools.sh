#!/usr/bin/env bash
# What Debian or Ubuntu needs to run, test and package Dominoes.
set -euo pipefail
cd "$(dirname "$0")/../.."

read -ra for_qt < <(python3 -c '
from dominoes.cli.linux_check import EVERY_LIBRARY
print(*{library.debian for library in EVERY_LIBRARY})')
packages=("${for_qt[@]}" appstream binutils desktop-file-utils fonts-dejavu-core gcc libc6-dev xauth xvfb)
# The system's own Python comes in pieces.
[[ $(command -v python3) == /usr/bin/* ]] && packages+=(python3-dev python3-venv)

sudo=()
((EUID == 0)) || sudo=(sudo)
# One unreachable third-party source fails the update, yet need not stop the install.
"${sudo[@]}" apt-get update -qq || true
"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    --no-upgrade -o DPkg::Lock::Timeout=300 "${packages[@]}"
