#!/bin/sh
# Sets an assignment, grades three submissions and compares the classic searches.
# It writes its files in the current folder.
set -eu

# The students get this file, which does not give the optima away.
floodit generate --size 9x9 --colors 5 --count 3 --seed week-1 --no-par --to header >assignment.txt

# These stand in for what they hand in: a full search, a greedy player, and a run that ended early.
floodit solve assignment.txt --algorithm ida --output header >search.txt
floodit solve assignment.txt --time-limit 0 --output moves >greedy.txt
head -n 4 search.txt >unfinished.txt

# Status 1 only says that some answer failed.
floodit verify --grade assignment.txt search.txt greedy.txt unfinished.txt || [ $? -eq 1 ]

for algorithm in dfs ida astar auto; do
  printf '\n%s\n' "$algorithm"
  floodit solve assignment.txt --algorithm "$algorithm" --stats --exact --threads 1 | grep visited
done
