#!/usr/bin/env bash
# swing.sh ODORI MODEL CLIP STRETCH SHAKE SWING_LOW SWING_HIGH [RUNS]
# Scores the swing of a corpus model, or of "built-in", on the wavefile dance, and fails if a figure is out of bounds.
# Swing is chaotic, so it can take the mean of several runs, whose gravity differs in the fifth decimal.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
model=$ODORI_SHARED/corpus/models/$2
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
if [[ $2 == built-in ]]; then
  "$1" demo -o "$folder"
  model=$folder/dancer.pmx
fi
runs=${8:-1}
for ((run = 0; run < runs; ++run)); do
  printf '{"version": 1, "bullet": {"gravity": 1.%05d}}' "$run" >"$folder/run.jiggle"
  "$1" pose "$model" "$ODORI_SHARED/corpus/motions/wavefile/wavefile_v2.vmd" --jiggle "$folder/run.jiggle" |
    /usr/bin/python3 -B "$ODORI_SHARED/tools/swing_score.py" "$model" /dev/stdin
done |
  awk -F '[{}",: ]+' -v clip="$3" -v stretch="$4" -v shake="$5" -v low="$6" -v high="$7" -v runs="$runs" '
    { print; for (field = 2; field < NF; field += 2) figure[$field] += $(field + 1) / runs }
    END {
      exit !(figure["clip_pct"] <= clip && figure["stretch_pct_p99"] <= stretch && figure["shake"] <= shake &&
             figure["swing"] >= low && figure["swing"] <= high)
    }'
