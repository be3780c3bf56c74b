#!/usr/bin/env bash
# under_wine.sh ZIP ODORI
# Unpacks the Windows zip on a fresh, English Wine, and holds it against the Linux program.
set -euo pipefail
zip=$(realpath "$1")
linux=$(realpath "$2")
pinned=$(realpath "$(dirname "$0")/../fidelity/pinned.sh")
work=$(mktemp -d)
cd "$work"
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill --wait; kill "$server"; rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# With random addresses, Wine now and then fails to start, as a page that it needs is taken.
if setarch --addr-no-randomize true; then
  wine() { setarch --addr-no-randomize wine "$@"; }
fi

windows() { wine 踊り/odori-*/odori.com "$@" </dev/null; }

# eventually COMMAND... The limit only ends a test that has failed.
eventually() {
  for _ in {1..240}; do
    if "$@"; then return; fi
    sleep 0.25
  done
  fail "$*"
}

# fails_with STATUS TEXT ARGUMENT...
fails_with() {
  local status=0
  windows "${@:3}" 2>errors.txt || status=$?
  if [[ $status != "$1" ]] || ! grep -qF -- "$2" errors.txt; then fail "${*:3} gave $status: $(cat errors.txt)"; fi
}

poses_alike() {
  "$linux" pose "$@" 2>/dev/null >linux.csv
  windows pose "$@" 2>/dev/null >windows.csv
  # A rotation of half a turn may be given with either sign.
  paste -d, linux.csv windows.csv | awk -F, -v name="$(basename "$1") ${*:3}" '
    $1 != $10 || $2 != $11 { worst = 1 }
    NR > 1 {
      sign = $6 * $15 + $7 * $16 + $8 * $17 + $9 * $18 < 0 ? -1 : 1
      for (i = 3; i <= 9; ++i) { gap = ($i - $(i + 9) * (i > 5 ? sign : 1)) ^ 2; if (gap > worst) worst = gap }
    }
    END { printf "%s: %d rows differ by at most %g\n", name, NR - 1, sqrt(worst); exit !(NR > 1 && sqrt(worst) <= 1e-4) }'
}

describes_alike() { diff <("$linux" info --json "$@" 2>&1) <(windows info --json "$@" 2>&1); }

has_title() { xdotool search --onlyvisible --name "$1" >window.txt; }

Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1024x768x24 >display.txt 2>/dev/null &
server=$!
eventually test -s display.txt
DISPLAY=:$(cat display.txt)
export DISPLAY
wineboot --init 2>/dev/null
unzip -q "$zip" -d 踊り
"$linux" demo -o モデル
mv モデル/dancer.pmx モデル/こよい表.pmx
files=(モデル/こよい表.pmx モデル/dance.vmd)

echo "Poses and descriptions"
# shellcheck disable=SC1090  # It is checked by itself. Run in this shell, it can call the function.
(source "$pinned" windows)
for physics in off verlet; do poses_alike "${files[@]}" --physics "$physics"; done
describes_alike "${files[@]}"
if [[ -n ${ODORI_SHARED:-} ]]; then
  ln -s "$ODORI_SHARED/corpus" corpus
  for model in corpus/models/*/*.pm[dx]; do
    poses_alike "$model" corpus/motions/wavefile/wavefile_v2.vmd --physics off
  done
  imported=corpus/imported
  poses_alike $imported/vrm/godette/godette-1.vrm $imported/bvh/cmu/12_01.bvh
  poses_alike $imported/fbx/kenney/kenney-character.fbx $imported/vrma/pixiv/idle_loop.vrma --frames 0:30
  poses_alike $imported/gltf/knight/Knight.glb{,#Cheer}
  gltfpack -i $imported/gltf/brunette/brunette-t.glb -o meshopt.glb -cc
  describes_alike meshopt.glb
  poses_alike corpus/projects/tool-written/pmm/*.pmm
  poses_alike corpus/projects/one-miku/t.pmm corpus/models/lat-miku/*White.pmd --physics off
  ln -s "$ODORI_SHARED/cases" cases
  for file in corpus/{archives,models,motions,stages}/* cases/{archives/*,sound/*.{mp3,flac},textures}; do
    describes_alike "$file"
  done
fi

echo "Archives"
7z a -bso0 中.7z モデル
zip -q -Z bzip2 外.zip 中.7z
describes_alike 外.zip
poses_alike 外.zip/中.7z/モデル/{こよい表.pmx,dance.vmd} --physics off --frames 0:30

echo "Errors"
fails_with 1 無い.pmx pose 無い.pmx
fails_with 1 'Invalid name' pose -o 'what?.csv'
windows pose --frames 0 -o NUL || fail "NUL is not taken for a device"
fails_with 2 --nonsense pose --nonsense
fails_with 1 'ffmpeg.org, and put it in Z:' render --frames 0:1 -o 動画.mp4
MESA_GL_VERSION_OVERRIDE=3.0 fails_with 1 'OpenGL 3.3 is not available' render -o 絵.png

touch 読むだけ.csv
wine attrib +r 読むだけ.csv
fails_with 1 'read-only' pose -o 読むだけ.csv
for name in NvOptimusEnablement AmdPowerXpressRequestHighPerformance; do
  x86_64-w64-mingw32-objdump -p 踊り/odori-*/odori.exe | grep "\] $name" >/dev/null || fail "$name is not exported"
done

if compgen -G 'wine/drive_c/users/*/Temp/odori-*'; then fail "scratch folders were left"; fi

echo "Pictures"
"$linux" render "${files[@]}" --frames 100 --physics off -o linux.png
for frame in 0 100; do windows render "${files[@]}" --frames "$frame" --physics off -o 絵.png; done
ffmpeg -nostdin -i linux.png -i 絵.png -lavfi psnr -f null - 2>&1 | grep -oE 'average:(inf|[5-9][0-9]\.[0-9]*)' ||
  fail "the pictures differ"

"$linux" render "${files[@]}" --frames 100 --physics off --look stage --size 320x180 -o linux.png
windows render "${files[@]}" --frames 100 --physics off --look stage --size 320x180 -o 絵.png
ffmpeg -nostdin -i linux.png -i 絵.png -lavfi psnr -f null - 2>&1 | grep -oE 'average:(inf|[5-9][0-9]\.[0-9]*)' ||
  fail "the looks differ"

echo "The window"
wine 踊り/odori-*/odori.exe "${files[@]}" --size 800x600 </dev/null 2>errors.txt &
player=$!
eventually has_title 'pmx - odori'
xdotool windowfocus --sync "$(cat window.txt)" sleep 3 key p
eventually has_title 'paused at frame [1-9]'
xdotool key ctrl+q
wait "$player"
if grep font errors.txt; then fail "the system's font was not found"; fi
grep -q こよい表 wine/drive_c/users/*/AppData/Roaming/odori/window.json || fail "the window remembered nothing"
echo "The Windows zip passed."
