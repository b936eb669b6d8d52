#!/usr/bin/env bash
# Makes twenty symmetric levels for KAMI 2's screen, each harder than the one before. It prints them
# as JSON Lines and, if given a folder, also draws them there: kami2-levels.sh [FOLDER]
set -euo pipefail

symmetries=(both left-right)
for level in {1..20}; do
  # Each level's score lies in a band of its own. Later levels have more colours and smaller patches.
  lowest=$((20 * level))
  board=$(floodit generate --free --neighbors triangle --size 10x29 --seed "level $level" \
    --colors $((3 + level / 7)) --cluster "$((960 - 8 * level))e-3" \
    --symmetry "${symmetries[level % 2]}" --score "${lowest}e-2..$((lowest + 19))e-2" \
    --solutions 1..12 --slack 0 --exact)
  echo "$board"
  if [[ $# -gt 0 ]]; then
    mkdir -p "$1"
    floodit render --board "$board" --no-symbols --out "$1/level-$level.png"
  fi
done
