#!/usr/bin/env bash
# Part of ./run cross: checks that the game's source compiles for Windows. Nothing is linked, since its libraries
# are not packaged for MinGW, so it borrows the headers of this platform's. Takes files, or else checks them all.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
out=build-cross/game-syntax
compile=(.env-windows/bin/x86_64-w64-mingw32-g++ -std=c++20 -DNDEBUG -DAL_ALEXT_PROTOTYPES -DCHICANE_VERSION='""'
    -I. -Iinclude -Isrc -Iapp -Ibuild/app/platform -Ibuild/src/files -Ibuild/src/race/files
    -idirafter "$CONDA_PREFIX/include" -idirafter "$CONDA_PREFIX/include/SDL2")

# Most of the time would go on the standard headers.
mkdir -p "$out"
printf '#include <%s>\n' algorithm chrono cmath filesystem fstream functional map optional span sstream >"$out/standard.hpp"
"${compile[@]}" "$out/standard.hpp"

# The core is left out: compare.sh builds and runs it.
(($# > 0)) || mapfile -t sources < <(find app bench src/{files,fit,hosts,import,race,tools} -name '*.cpp')
sources+=("$@")
printf '%s\n' "${sources[@]}" | xargs -n 1 -P "$(nproc)" "${compile[@]}" -fsyntax-only -include "$out/standard.hpp"
echo "The game passes the syntax check for Windows: ${#sources[@]} files"
