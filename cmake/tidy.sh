#!/usr/bin/env bash
# Stands in for the compiler (see tidy.cmake): takes clang-tidy's path and a compiler's arguments, and checks the source.
set -euo pipefail

tidy=$1
shift
flags=()
while (($# > 0)); do
    case $1 in
        -o) object=$2 && shift ;;
        -MF) depfile=$2 && shift ;;
        -MT) shift ;;
        -c | -MD | -O* | -fPI[CE]) ;;
        *.c | *.cpp) source=$1 ;;
        *) flags+=("$1") ;;
    esac
    shift
done
flags+=(-O2 -fPIC)

# Half of the time would go on the standard headers. They are precompiled once for each set of flags that shapes them,
# and for each installation of the compiler.
if [[ $source == *.cpp ]]; then
    header=tidy/standard.hpp
    [[ ${flags[*]} != *-DGTEST_* ]] || header=tidy/tests.hpp
    mapfile -t shaping < <(printf '%s\n' "${flags[@]}" | grep -E '^-([fmO]|std|pthread|DNDEBUG|D_|DGTEST_)' | sort -u)
    precompiled=$header-$({ echo "${shaping[@]}" && stat -c %Z "$tidy" "$header"; } | cksum | cut -d' ' -f1).pch
    (
        flock 9
        [[ -f $precompiled ]] || "${tidy%/*}/clang++" "${shaping[@]}" \
            -fpch-instantiate-templates -c "$header" -o "$precompiled"
    ) 9>"$precompiled.lock"
    flags+=(-include-pch "$precompiled")
fi

"$tidy" --quiet "$source" -- "${flags[@]}" -fno-caret-diagnostics "-Wp,-MD,$depfile" "-Wp,-MT,$object"
echo passed >"$object"
