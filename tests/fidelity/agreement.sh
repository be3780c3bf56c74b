#!/usr/bin/env bash
# agreement.sh ODORI MODEL
# Fails unless `odori compare` and swing_score.py give the same figures for both solvers.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
files=("$ODORI_SHARED/corpus/models/$2" "$ODORI_SHARED/corpus/motions/wavefile/wavefile_v2.vmd" --frames 300:1300)
ours=$("$1" compare "${files[@]}" --json)
for solver in bullet verlet; do
  "$1" pose "${files[@]}" --physics "$solver" |
    /usr/bin/python3 -B "$ODORI_SHARED/tools/swing_score.py" "${files[0]}" /dev/stdin |
    jq --exit-status --argjson ours "$ours" --arg solver "$solver" '
      debug | to_entries | all((.value - $ours.total[$solver][.key] | fabs) <= 0.0005 + 0.002 * .value)'
done
