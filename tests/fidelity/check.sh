#!/usr/bin/env bash
# check.sh ODORI NAME
# Holds the program against one of the sets of results from MMD and from other players.
set -euo pipefail
if [[ -z ${ODORI_SHARED:-} ]]; then
  echo "ODORI_SHARED is not set"
  exit 77
fi
exec /usr/bin/python3 -B "$ODORI_SHARED/tools/check_fidelity.py" "$@"
