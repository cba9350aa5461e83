#!/usr/bin/env bash
# Refuses an include against the arrows of CMakeLists.txt, and one of another folder's internal.h.
set -euo pipefail
cd "$(dirname "$0")/.."

declare -A uses=([cli]="net upgrade" [sim]=hub)
while read -r part others; do
  uses[$part]=$others
done < <(sed -nE 's/^part\((\w+)( USES ([a-z ]+))?.*/\1 \3/p' CMakeLists.txt)

may_use() {
  [[ $1 == "$2" ]] && return
  for other in ${uses[$1]}; do may_use "$other" "$2" && return; done
  return 1
}

# Reads lines of "FOLDER/FILE HEADER", and prints those that are against the rules. The simulator
# compares private structs, so it alone may look inside.
find_breaches() {
  while read -r file header; do
    local part=${file%%/*} other=${header%%/*}
    if ! may_use "$part" "$other" || [[ $header == */internal.h && $other != "$part" && $part != sim ]]; then
      echo "src/$file must not include $header"
    fi
  done
}

includes=$(cd src && grep -rE '^#include "' . | sed -E 's|^\./([^:]+):#include "([^"]+)".*|\1 \2|')
breaches=$(find_breaches <<<"$includes")
[[ -z $breaches ]] || { echo "$breaches" && exit 1; }
echo "[       OK ] $(wc -l <<<"$includes") includes follow the arrows"

planted=$'table/table.c game/game.h\nhub/hub.c room/internal.h\nstore/rows.c rules/round.h'
[[ $(find_breaches <<<"$planted" | wc -l) == 3 ]]
echo "[       OK ] includes against them are found"
