#!/usr/bin/env bash
# agreement.sh ODORI MODEL
# Fails unless `odori compare` gives the same figures as swing_score.py for both solvers, and comes within a fifth of
# those of poke_score.py, which samples the mesh and its frames.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
files=("$ODORI_SHARED/corpus/models/$2" "$ODORI_SHARED/corpus/motions/wavefile/wavefile_v2.vmd" --frames 300:1300)
ours=$("$1" compare "${files[@]}" --json)
poses=$(mktemp)
trap 'rm "$poses"' EXIT
# check TOOL CONDITION
check() {
  /usr/bin/python3 -B "$ODORI_SHARED/tools/$1" "${files[0]}" "$poses" |
    jq --exit-status --argjson ours "$(jq ".total.$solver" <<<"$ours")" "debug | to_entries | all($2)"
}
# shellcheck disable=SC2016  # These are jq's variables.
for solver in bullet verlet; do
  "$1" pose "${files[@]}" --physics "$solver" >"$poses"
  check swing_score.py '(.value - $ours[.key] | fabs) <= 0.0005 + 0.002 * .value'
  check poke_score.py '(.value.length? // .value) as $theirs |
    ($theirs - ($ours.through[.key] // $ours[.key]) | fabs) <= 0.1 + 0.2 * $theirs'
done
