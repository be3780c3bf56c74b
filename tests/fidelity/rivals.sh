#!/usr/bin/env bash
# rivals.sh ODORI MODEL MOTION
# Fails unless untuned Verlet does as well as Bullet on a corpus model and dance.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
"$1" compare "$ODORI_SHARED/corpus/models/$2" "$ODORI_SHARED/corpus/motions/$3" --json |
  jq --exit-status '
    .total | debug | .bullet as $bullet | .verlet |
    (.clip_pct <= $bullet.clip_pct or .clip_pct < 0.05) and .stretch_pct_p99 <= 1 and .shake <= $bullet.shake and
    .through.all <= $bullet.through.all and .through.parts <= $bullet.through.parts + 0.1 and
    .swing >= 0.7 * $bullet.swing and .swing <= 1.3 * $bullet.swing'
