#!/usr/bin/env bash
# Each function, constant and struct member of the release's chicane.h is still what it was.
# Arguments: the C compiler, today's include folder, today's shared library.
set -euo pipefail
cc=$1 today=$2 library=$3
released=$(dirname "$0")/frozen/include
header=$released/chicane/chicane.h
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One declaration to a line, with no comments.
"$cc" -E -P -x c - < <(grep -v '#include' "$header") | tr '\n' ' ' | sed 's/[;{]/&\n/g' >"$scratch/lines"
grep 'chicane_[a-z0-9_]*(' "$scratch/lines" >"$scratch/functions"

missing=$(comm -23 <(grep -o 'chicane_[a-z0-9_]*' "$scratch/functions" | sort) \
    <(nm --dynamic --defined-only "$library" | cut -d' ' -f3 | sort))
[[ -s $scratch/functions && -z $missing ]] || { echo "No longer exported: $missing" >&2 && exit 1; }

# A function that is declared again with other types does not compile.
{
    printf '#include <chicane/chicane.h>\n#include <stddef.h>\n#include <stdio.h>\n'
    cat "$scratch/functions"
    cat <<'END'
#define VALUE(name) printf(#name " %lld\n", (long long)(name));
#define SIZE(type) printf(#type " %zu\n", sizeof(type));
#define MEMBER(type, name) printf(#type "." #name " %zu %zu\n", offsetof(type, name), sizeof(((type*)0)->name));
int main(void) {
END
    sed -nE 's/^#define (CHICANE_[A-Z_]+) ([0-9]|UINT).*/VALUE(\1)/p' "$header"
    # Only a struct that begins with its size may grow.
    awk '/typedef struct.*\{/ { type = $3; first = 1; next }
        /\}/ { type = "" }
        type {
            gsub(/const|[*,;]/, " ")
            if (first && $2 != "size") print "SIZE(" type ")"
            first = 0
            for (i = 2; i <= NF; ++i) if ($i != "reserved") print "MEMBER(" type ", " $i ")"
        }' "$scratch/lines"
    echo '}'
} >"$scratch/layout.c"

layout_in() {
    "$cc" -I"$1" "$scratch/layout.c" -o "$scratch/layout"
    "$scratch/layout"
}
layout_in "$released" >"$scratch/released"
layout_in "$today" >"$scratch/today"
diff "$scratch/released" "$scratch/today"
grep ChicaneWheelState.slip_ratio "$scratch/today"
