#!/usr/bin/env bash
# Builds the Debian package in build/packages.
set -euo pipefail
cd "$(dirname "$0")/../.."

# The other libraries are shared ones, whose packages bring their own.
licences=$PWD/build/licences
mkdir -p "$licences"
for package in libcli11-dev libfmt-dev libglm-dev libimgui-dev libstb-dev libxsimd-dev nlohmann-json3-dev python3-glad; do
  cp "/usr/share/doc/$package/copyright" "$licences/${package%-dev}.txt"
done

cmake -S . -B build --log-level=WARNING -DODORI_LICENCES="$licences"
cmake --build build --parallel "$(nproc)" --target odori
cpack --config build/CPackConfig.cmake -B build/packages
