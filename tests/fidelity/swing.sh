#!/usr/bin/env bash
# swing.sh ODORI MODEL CLIP STRETCH SHAKE SWING_LOW SWING_HIGH
# Scores the swing of a corpus model, or of "built-in", on the wavefile dance, and fails if a figure is out of bounds.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
model=$ODORI_SHARED/corpus/models/$2
if [[ $2 == built-in ]]; then
  folder=$(mktemp -d)
  trap 'rm -r "$folder"' EXIT
  "$1" demo -o "$folder"
  model=$folder/dancer.pmx
fi
"$1" pose "$model" "$ODORI_SHARED/corpus/motions/wavefile/wavefile_v2.vmd" |
  /usr/bin/python3 -B "$ODORI_SHARED/tools/swing_score.py" "$model" /dev/stdin |
  awk -F '[{}",: ]+' -v clip="$3" -v stretch="$4" -v shake="$5" -v low="$6" -v high="$7" '
    { print; for (field = 2; field < NF; field += 2) figure[$field] = $(field + 1) }
    END {
      exit !(figure["clip_pct"] <= clip && figure["stretch_pct_p99"] <= stretch && figure["shake"] <= shake &&
             figure["swing"] >= low && figure["swing"] <= high)
    }'
