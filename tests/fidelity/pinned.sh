#!/usr/bin/env bash
# pinned.sh ODORI...
# Fails unless that command poses the built-in dancer exactly as it always has, on every system. A change that means
# to move her gets new hashes here. Bullet has none, as it rounds differently on each system.
set -euo pipefail

declare -A pinned=(
  [off]=9868dae3d8851c5e448b5b50c005fdbc4d0c730c21e20151b371535d7b0b9e1d
  [verlet]=d69a2137d2482270dc989bc164b815a30729095122bd009d0836b505059e5e76
)
for physics in "${!pinned[@]}"; do
  hash=$("$@" pose --physics "$physics" </dev/null | sha256sum | cut -d' ' -f1)
  if [[ $hash != "${pinned[$physics]}" ]]; then
    echo "With --physics $physics the poses have the hash $hash, not ${pinned[$physics]}." >&2
    exit 1
  fi
done
