#!/usr/bin/env bash
# rivals.sh ODORI MODEL MOTION
# Fails unless untuned Verlet does as well as Bullet on a corpus model and dance.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
"$1" compare "$ODORI_SHARED/corpus/models/$2" "$ODORI_SHARED/corpus/motions/$3" | tail -n 2 | sed 's/whole model//' |
  awk '
    { print; clip[NR] = $2; stretch[NR] = $3; swing[NR] = $4; shake[NR] = $5 }
    END {
      exit !(NR == 2 && (clip[2] <= clip[1] || clip[2] < 0.05) && stretch[2] <= 1 && shake[2] <= shake[1] &&
             swing[2] >= 0.7 * swing[1] && swing[2] <= 1.3 * swing[1])
    }'
