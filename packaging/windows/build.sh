#!/usr/bin/env bash
# Cross-builds the portable zip in build/packages. The libraries are built from Debian's source packages, so they are
# the versions that the Linux package uses.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$PWD/build/windows
sources=$work/sources
codecs=$work/codecs
licences=$work/licences
export PKG_CONFIG_LIBDIR=$codecs/lib/pkgconfig

# apt gets a list of sources of its own, made from the system's, which stays as it is.
source_apt() {
  apt-get -qq -o "Dir::Etc::SourceList=$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
    -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt" -o "APT::Sandbox::User=$(id -un)" "$@"
}

list_source_packages() {
  mkdir -p "$work/apt/lists/partial"
  # shellcheck disable=SC2016  # apt expands them.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' |
    sort -u >"$work/apt/sources.list"
  source_apt update
}

# download PACKAGE FOLDER. apt checks each part. It need not fetch the makers' signatures, which some mirrors lack.
download() {
  rm -rf "$2"
  mkdir -p "$2"
  local part
  for part in dsc tar diff; do (cd "$2" && source_apt source --only-source "--$part-only" "$1" >/dev/null) || return; done
}

# unpack NAME PACKAGE puts it in sources/NAME, with Debian's patches.
unpack() {
  if [[ ! -d $sources/$1 ]]; then
    echo "Fetching $2"
    local folder=$work/apt/$1
    if ! download "$2" "$folder"; then
      echo "Warning: the mirror lacks the newest $2, so the zip gets the one without its latest security update." >&2
      download "$2/$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$folder"
    fi
    dpkg-source --no-check --no-copy --extract "$folder"/*.dsc "$folder/source" >/dev/null 2>&1
    mv "$folder/source" "$sources/$1"
  fi
  cp "$sources/$1/debian/copyright" "$licences/$1.txt"
}

# borrow_headers NAME PACKAGE HEADERS PLACE lays an installed library of headers out as its source folder is.
borrow_headers() {
  mkdir -p "$sources/$1/$4"
  ln -sfn "/usr/include/$3" "$sources/$1/$4/$3"
  cp "/usr/share/doc/$2/copyright" "$licences/$1.txt"
}

# build_codec NAME FOLDER,... [OPTION...] builds those folders of a library that another one uses.
build_codec() {
  local name=$1 folder folders log=$codecs/$1.log
  IFS=, read -ra folders <<<"$2"
  shift 2
  if [[ -f $codecs/$name.done ]]; then return; fi
  echo "Building $name; see $log"
  mkdir -p "$codecs/$name"
  (
    cd "$codecs/$name"
    "$sources/$name/configure" --host=x86_64-w64-mingw32 --prefix="$codecs" --disable-shared --enable-static \
      CC=x86_64-w64-mingw32-gcc-posix CFLAGS=-O2 "$@"
    # Patching has made the makefiles look out of date.
    for folder in "${folders[@]}"; do make -j "$(nproc)" -C "$folder" install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:; done
  ) >"$log" 2>&1
  touch "$codecs/$name.done"
}

# compile_codec NAME HEADER,... SOURCE... builds libNAME.a, for a library that has nothing to configure.
compile_codec() {
  local name=$1 headers
  IFS=, read -ra headers <<<"$2"
  shift 2
  if [[ -f $codecs/$name.done ]]; then return; fi
  echo "Building lib$name"
  mkdir -p "$codecs"/{"$name",include,lib}
  (cd "$codecs/$name" && x86_64-w64-mingw32-gcc-posix -O2 -w -c "$@" && x86_64-w64-mingw32-ar rcs "../lib/lib$name.a" ./*.o)
  cp "${headers[@]}" "$codecs/include"
  touch "$codecs/$name.done"
}

mkdir -p "$sources" "$codecs" "$licences"
list_source_packages
for library in archive:libarchive bullet:bullet bzip2:bzip2 flac:flac fmt:fmtlib imgui:imgui kissfft:kissfft lame:lame \
  meshopt:meshoptimizer mpg123:mpg123 ogg:libogg opus:opus sdl:libsdl2 sndfile:libsndfile stb:libstb vorbis:libvorbis \
  webp:libwebp xz:xz-utils zlib:zlib zstd:libzstd; do
  unpack "${library%:*}" "${library#*:}"
done
borrow_headers cli11 libcli11-dev CLI include
borrow_headers glm libglm-dev glm .
borrow_headers json nlohmann-json3-dev nlohmann include
borrow_headers xsimd libxsimd-dev xsimd include
cp /usr/share/doc/python3-glad/copyright "$licences/glad.txt"
cp /usr/share/doc/mingw-w64-common/copyright "$licences/mingw-w64.txt"
cp /usr/share/doc/gcc-mingw-w64-base/copyright "$licences/gcc-runtime.txt"
for text in Apache-2.0 GPL-3 LGPL-2 LGPL-2.1; do cp "/usr/share/common-licenses/$text" "$licences/$text.txt"; done

build_codec ogg . --docdir="$codecs/doc"
build_codec vorbis include,lib --disable-oggtest
build_codec flac include,src/share,src/libFLAC --disable-cpplibs --disable-programs
build_codec opus . --disable-doc --disable-extra-programs
build_codec mpg123 . --disable-components --enable-libmpg123 --with-cpu=generic_fpu --with-audio=dummy
build_codec lame include,libmp3lame --disable-frontend --disable-decoder
build_codec xz src/liblzma --disable-nls --disable-threads
compile_codec z "$sources/zlib/zlib.h,$sources/zlib/zconf.h" \
  "$sources"/zlib/{adler32,compress,crc32,deflate,inffast,inflate,inftrees,trees,uncompr,zutil}.c
compile_codec bz2 "$sources/bzip2/bzlib.h" "$sources"/bzip2/{blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
compile_codec zstd "$sources/zstd/lib/zstd.h" -DZSTD_DISABLE_ASM "$sources"/zstd/lib/{common,decompress}/*.c
# Its CMake files run a program, which a cross-build cannot.
build_codec archive . --disable-{bsdcat,bsdcpio,bsdtar} --without-{cng,expat,iconv,libb2,lz4,openssl,xml2} \
  CPPFLAGS="-I$codecs/include -DLZMA_API_STATIC" LDFLAGS="-L$codecs/lib"

options=()
for name in bullet cli11 fmt glm imgui json kissfft meshopt sdl sndfile stb webp xsimd; do
  options+=("-DFETCHCONTENT_SOURCE_DIR_${name^^}=$sources/$name")
done
cmake -S . -B "$work/odori" --log-level=WARNING -Wno-dev -G Ninja --toolchain "$PWD/packaging/windows/toolchain.cmake" \
  -DCMAKE_FIND_ROOT_PATH="$codecs" -DPKG_CONFIG_ARGN=--static \
  -DCMAKE_C_FLAGS=-DFLAC__NO_DLL -DCMAKE_CXX_FLAGS=-DLIBARCHIVE_STATIC \
  -DODORI_LICENCES="$licences" "${options[@]}"
cmake --build "$work/odori" --parallel "$(nproc)" --target odori odori_console
cpack --config "$work/odori/CPackConfig.cmake" -B build/packages
