#!/usr/bin/env bash
# agreement.sh ODORI MODEL
# Fails unless `odori compare` gives the same figures as swing_score.py for both solvers, and comes within a fifth of
# those of poke_score.py, which is slow and so gets fewer frames.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
odori=$1
model=$ODORI_SHARED/corpus/models/$2
poses=$(mktemp)
trap 'rm "$poses"' EXIT

# check TOOL FRAMES CONDITION
check() {
  local files=("$model" "$ODORI_SHARED/corpus/motions/wavefile/wavefile_v2.vmd" --frames "$2") ours solver
  ours=$("$odori" compare "${files[@]}" --json)
  for solver in bullet verlet; do
    "$odori" pose "${files[@]}" --physics "$solver" >"$poses"
    /usr/bin/python3 -B "$ODORI_SHARED/tools/$1" "$model" "$poses" |
      jq --exit-status --argjson ours "$(jq ".total.$solver" <<<"$ours")" "debug | to_entries | all($3)"
  done
}

# shellcheck disable=SC2016  # These are jq's variables.
check swing_score.py 300:1300 '(.value - $ours[.key] | fabs) <= 0.0005 + 0.002 * .value'
# shellcheck disable=SC2016
check poke_score.py 1170:1209 '(.value.length? // .value) as $theirs |
  ($theirs - ($ours.through[.key] // $ours[.key]) | fabs) <= 0.1 + 0.2 * $theirs'
