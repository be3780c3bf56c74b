#!/usr/bin/env bash
# pinned.sh ODORI...
# Fails unless that command poses the built-in dancer exactly as it always has, on every system. A change that means
# to move her gets new hashes here. Bullet has none, as it rounds differently on each system.
set -euo pipefail

declare -A pinned=(
  [off]=6e17fd79a6448943bcdfd18fbe9e8e22b59e3e735d4ac3856343bc261ea548cc
  [verlet]=3f13889fd1b3b82083bf066dc0b2bae56c54fe92a465181005fcf076b937331d
)
for physics in "${!pinned[@]}"; do
  hash=$("$@" pose --physics "$physics" </dev/null | sha256sum | cut -d' ' -f1)
  if [[ $hash != "${pinned[$physics]}" ]]; then
    echo "With --physics $physics the poses have the hash $hash, not ${pinned[$physics]}." >&2
    exit 1
  fi
done
