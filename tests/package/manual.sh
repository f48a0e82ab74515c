#!/usr/bin/env bash
# A block of code that follows <!-- examples/NAME --> in the manual is a part of that file, indents apart.
source "$(dirname "$0")/common.sh"

flat() { tr -s ' \n' ' ' | sed 's/^ //;s/ $//'; }

blocks=0
while IFS=: read -r page line marker; do
    example=$(cut -d' ' -f2 <<<"$marker")
    code=$(sed -n "$((line + 2)),/^\`\`\`$/p" "$page" | sed '$d' | flat)
    [[ -n $code && $(flat <"$SOURCE_DIR/$example") == *"$code"* ]] || fail "$page:$line: this is not in $example"
    blocks=$((blocks + 1))
done < <(grep -n '^<!-- examples/' "$SOURCE_DIR"/README.md "$SOURCE_DIR"/docs/*.md)
((blocks > 0)) || fail "No code was found."

check_links "$SOURCE_DIR"

(($(wc -l <"$SOURCE_DIR/examples/bullet_host.cpp") < 200)) || fail "The manual says that the Bullet host is under 200 lines."
