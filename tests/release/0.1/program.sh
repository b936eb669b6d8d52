#!/usr/bin/env bash
# A script written against release 0.1 of the command, which is in $FLOODIT. Never edit it.
set -euo pipefail
program=$(command -v "$FLOODIT")
[[ $program == /* ]] || program=$PWD/$program
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$(dirname "$0")"/stored/* "$work"
cd "$work"
chmod u+w ./*
exec </dev/null

fail() {
  echo "program.sh, line ${BASH_LINENO[-2]}: $*" >&2
  exit 1
}

# exits STATUS ARGUMENT...: runs the command, and leaves what it printed in the file "out".
exits() {
  local status=0
  "$program" "${@:2}" >out 2>err || status=$?
  ((status == $1)) || fail "floodit ${*:2} exited $status, not $1: $(<err)"
}
ok() { exits 0 "$@"; }
prints() { [[ $(<out) == "$1" ]] || fail "expected '$1', found '$(<out)'"; }
shows() { grep -aq -- "$1" "${2:-out}" || fail "no '$1' in ${2:-out}"; }

# holds JSON [FILE]: the file has these lines, perhaps with more fields. A type's name, such as
# "<str>", stands for any value of that type.
holds() {
  python3 -I - "$1" "${2:-out}" <<'END' || fail "expected $1, found $(<"${2:-out}")"
import json, sys
types = {"<str>": (str,), "<list>": (list,), "<number>": (int, float)}
def fits(found, wanted):
    if isinstance(wanted, dict):
        return all(key in found and fits(found[key], wanted[key]) for key in wanted)
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(fits, found, wanted))
    if wanted in types:
        return type(found) in types[wanted]
    return type(found) is type(wanted) and found == wanted
found = [json.loads(line) for line in open(sys.argv[2])]
sys.exit(not fits(found, [json.loads(line) for line in sys.argv[1].splitlines()]))
END
}
proved() { echo "\"length\":$1,\"lower_bound\":$1,\"optimal\":true"; }

# Its only shortest answer is 1 2 1.
small=(--board 012112221)
echo 012112221 >small.txt
input=(--format line --start top-left --neighbors 4 --shard 1/1 --wall '#' --case match
  --blank-rows split)
picture=(picture.png --format image --size 8x6 --colors 4 --crop '16,16,320,240')
limits=(--time-limit 600 --exact --memory-limit 2G --threads 2)
ok generate --size 80x80 --colors 10 --seed 1 --time-limit 0
holds '{"length":"<number>","lower_bound":"<number>","optimal":false,"difficulty":null}'
mv out hard.json

# Help
ok --version
shows '^floodit [0-9]'
for command in solve verify convert hint review generate render play completion man; do
  ok --help
  shows "$command"
  ok "$command" -h
  shows "$command"
done
ok man
shows '^\.TH'
for shell in bash zsh fish; do
  ok completion $shell
  shows solve
done
exits 2 solve --no-such-flag

# solve
ok solve "${small[@]}"
shows '1 2 1'
ok solve small.txt --output text
shows '1 2 1'
ok solve --output count <small.txt
prints 3
ok solve small.txt - --output header <<<'[[1, 2]]'
prints $'3\n1 2 1\n1\n2'
for algorithm in auto dfs ida; do
  ok solve small.txt --algorithm $algorithm --output moves "${input[@]}" "${limits[@]}"
  prints '1 2 1'
done
ok solve small.txt --output json --memory-limit 1536M
holds '{"board":1,'"$(proved 3)"',"moves":["1","2","1"],"stop":"proved","seconds":"<number>"}'
ok solve --board '[["red", "light blue"]]' --output moves
prints light_blue
ok solve --board $'12\n21\n\n21\n12' --blank-rows split --output count
prints $'2\n2'
ok solve --board $'12\n21\n\n21\n12' --blank-rows ignore --output count
prints 3
ok solve --board $'1234\n2341\n\n3412\n4123' --output json --guess
holds '{"doubts":"<list>"}'
ok solve --board rRg --case match --output count
prints 2
ok solve --board rRg --case ignore --output count
prints 1
ok solve "${picture[@]}" --output count
prints 8
ok solve picture.png --output count
prints 8
ok solve boards.jsonl --shard 2/3 --output json
holds $'{"board":2,"length":12}\n{"board":5,"length":4}'
ok solve small.txt --max-moves 3 --output json
holds '{"solvable":true}'
ok solve hard.json --max-moves 6400 --output json
holds '{"solvable":true,"optimal":false,"stop":"decided"}'
ok solve hard.json --time-limit 0 --output json
holds '{"optimal":false,"stop":"time"}'
ok solve small.txt --output moves --out small.moves --proof small.proof
exits 2 solve small.txt --output moves --out small.moves
ok solve small.txt --output moves --out small.moves --proof small.proof --overwrite

# Exit statuses
exits 1 solve small.txt --max-moves 2 --output json
holds '{"solvable":false}'
exits 2 solve --output json <<<$'[[1, 2], [3]]\n[[1, 2]]'
holds $'{"board":1,"error":"<str>"}\n{"board":2,"length":1}'
exits 2 solve --output count --max-moves 0 <<<$'[[1, 2], [3]]\n[[1, 2]]'
prints $'error\n1'
exits 2 solve missing.txt
exits 3 solve hard.json --exact --time-limit 0
exits 3 solve hard.json --max-moves 130 --time-limit 0 --output json
holds '{"solvable":null}'
if [[ -c /dev/full ]]; then
  ln -sf /dev/full out
  exits 4 solve small.txt
  rm out
fi
for signal in INT TERM; do
  rm -f stopped.jsonl*
  "$program" solve small.txt hard.json --time-limit 60 --output json --out stopped.jsonl &
  until [[ -s stopped.jsonl ]] || ! kill -0 $!; do sleep 0.02; done
  kill -$signal $!
  status=0
  wait $! || status=$?
  ((status == 130)) || fail "SIG$signal gave status $status"
done

# verify
ok verify small.txt small.moves --proof small.proof --answers moves "${input[@]}"
shows '^OK'
ok verify small.txt - --answers header <<<$'3\n1 2 1'
ok verify "${small[@]}" - --answers auto <<<121
ok verify small.txt - --proof small.proof --max-moves 2 <<<'1 0 2 1'
exits 1 verify small.txt - --proof small.proof <<<'1 0 2 1'
exits 1 verify small.txt - <<<'1 2'
ok verify --board 123 --wrap --format grid - <<<'3 2'
ok solve "${picture[@]}" --output moves --out picture.moves
ok verify "${picture[@]}" picture.moves

# convert: each format is written thus, and read with or without its name.
format() {
  ok convert small.txt --to "$1" "${input[@]}"
  prints "$2"
  ok solve --format "$1" --output count <<<"$2"
  prints 3
  ok solve --output count <<<"$2"
  prints 3
}
format grid $'012\n112\n221'
format csv $'0,1,2\n1,1,2\n2,2,1'
format line 012112221
format header $'3 3 3\n0 1 2\n1 1 2\n2 2 1'
format aoj $'3 3\nR G B\nG G B\nB B G\n0 0'
format poj $'3\n0 1 2\n1 1 2\n2 2 1\n0'
format counted $'1\n3\n012\n112\n221'
format puchert $'3 3\n0 0\n0 1 2\n1 1 2\n2 2 1'
format tatham 3x3c3:012112221,3
format colorfill ';ColorFill;3;3;3;-1;123223332;0;1;'
ok solve <<<$'3 3\nR G B\nG G B\nB B G\n0 0'
prints 3
ok convert --board openflood:4:3:abc --format openflood --to line
prints 1120112112112121
ok convert '4x3c4m2#1' --to grid
prints $'2303\n2021\n0132'
for start in top-left=0,0 top-right=0,2 bottom-left=2,0 bottom-right=2,2 center=1,1 1,2=1,2; do
  ok convert "${small[@]}" --start "${start%=*}" --to json
  holds '{"grid":[[0,1,2],[1,1,2],[2,2,1]],"start":['"${start#*=}"']}'
done
ok convert --board $'1x\n21' --wall x --neighbors hex --wrap --format grid --to json
holds '{"grid":[[1,null],[2,1]],"neighbors":"hex","wrap":true}'
ok convert boards.jsonl --format json --to json
holds "$(sed 's/\["1234","3412","2143"\]/[[1,2,3,4],[3,4,1,2],[2,1,4,3]]/' boards.jsonl)"
ok convert "${picture[@]}" --to json
holds '{"grid":"<list>","start":[0,0]}'
exits 2 convert small.txt --neighbors 8 --to tatham

# hint
ok hint "${small[@]}" --played 1 --output moves
prints 2
ok hint small.txt --played 1 --output json "${input[@]}" "${limits[@]}"
idle='{"color":"<str>","gains":false,'$(proved 3)'}'
holds '{"board":1,"best":"2","moves":["2","1"],"stop":"proved",'"$(proved 2)"'}'
holds '{"choices":[{"color":"2","gains":true,'"$(proved 2)},$idle,$idle]}"
ok hint small.txt --played '1 2 1' --output json
holds '{"best":null,"moves":[],"choices":[]}'
ok hint "${picture[@]}" --wrap --output text
shows .
exits 3 hint hard.json --exact --time-limit 0

# review
ok review small.txt --played '1 0' --limit 3 --output json "${input[@]}" "${limits[@]}"
holds '{"board":1,"par":{'"$(proved 3)"'},"solved":false,"finish":["2","1"],"stop":"proved"}'
holds '{"moves":[{"color":"1","lost":0,"better":null},{"color":"0","lost":1,"better":"2"}]}'
holds '{"moves":[{'"$(proved 3)},{$(proved 4)"'}],"limit":3,"limit_lost_after":2}'
ok review "${small[@]}" --played 121 --output json
holds '{"solved":true,"finish":[],"limit":null,"limit_lost_after":null}'
ok review "${picture[@]}" --wrap --played '' --output text
shows .

# generate, and the stored seeds
ok generate --seed 1 --count 2
holds "$(<seed-plain.jsonl)"
ok generate --size 5x3 --colors 4 --seed 18446744073709551615 --count 2 --to json
holds "$(<seed-largest.jsonl)"
ok generate --size 8x8 --colors 5 --seed 7 --par 10..11 --difficulty hard --count 3 "${limits[@]}"
holds "$(<seed-filtered.jsonl)"
ok generate --size 7x6 --colors 4 --seed 3 --par 4 --start center --neighbors hex --wrap --count 2
holds "$(<seed-hex.jsonl)"
ok generate --size 6x6 --seed 1 --to tatham --slack 2
prints 6x6c6:334023533550253313312042000524341350,11
ok generate --size 5x3 --colors 4 --seed 1 --output csv
prints $'2,4,3,3,1\n4,4,4,4,2\n2,1,1,4,4'
ok generate --size 5x3 --colors 4 --seed 1 --slack 1
holds '{"par":4,"limit":5}'
for difficulty in easy medium; do
  ok generate --size 6x6 --difficulty $difficulty
  holds '{"seed":"<number>","difficulty":"'$difficulty'"}'
done
ok generate --size 4x4 --to text
shows .
exits 3 generate --size 80x80 --colors 10 --exact --time-limit 0

# render
ok render "${small[@]}" --wrap
shows '<svg'
ok render small.txt --view animation --to svg --no-symbols --cell-size 20 "${input[@]}"
shows '<svg'
ok render "${picture[@]}" --view board --to png
shows PNG
ok render small.txt --view sheet --out steps.png --output json "${limits[@]}"
holds '{"board":1,"file":"steps.png","moves":["1","2","1"],'"$(proved 3)"'}'
shows PNG steps.png
exits 2 render small.txt --out steps.png
ok render small.txt --out steps.png --overwrite --moves '1 0' --output json
holds '{"moves":["1","0"]}'
ok render small.txt --out board.svg --output text
shows '<svg' board.svg

# plays KEYS ARGUMENT...: types the keys on a terminal of its own, once something is drawn.
plays() {
  python3 -I - "$1" "$program" play "${@:2}" <<'END' || fail "floodit play ${*:2} failed"
import os, pty, signal, sys
signal.alarm(120)
child, terminal = pty.fork()
if child == 0:
    os.dup2(os.open("out", os.O_WRONLY | os.O_TRUNC), 1)
    os.execve(sys.argv[2], sys.argv[2:], {**os.environ, "TERM": "xterm"})
try:
    os.read(terminal, 4096)
    os.write(terminal, sys.argv[1].encode())
    while os.read(terminal, 4096):
        pass
except OSError:  # The command has ended.
    pass
sys.exit(os.waitpid(child, 0)[1] != 0)
END
}
plays '2<121!' small.txt --limit 3 --output json "${input[@]}" "${limits[@]}"
holds '{"board":1,"played":["1","2","1"],"solved":true,"limit":3,"par":{"length":3}}'
plays 4q --size 5x3 --colors 4 --seed 1 --output json
holds '{"played":["4"],"solved":false,"par":{"length":4}}'
plays 1q "${small[@]}" --wrap --output text
shows .
plays '!' "${picture[@]}"

# The stored certificates
ok verify boards.jsonl answers.jsonl --proof boards.proof
sed 's/^bound 14 /bound 15 /' boards.proof >forged.proof
exits 1 verify boards.jsonl answers.jsonl --proof forged.proof

# resumes STATUS FILE LINES ARGUMENT...: finishes a stored file, and keeps its first lines.
resumes() {
  head -n "$3" "$2" >before
  exits "$1" solve "${@:4}" --out "$2" --resume
  head -n "$3" "$2" | cmp -s - before || fail "the earlier lines of $2 changed"
}
batch="$(head -n 6 killed.jsonl)
{\"board\":7,$(proved 32)}
{\"board\":8,$(proved 12)}"
exits 2 solve boards.jsonl --output json --exact --out interrupted.jsonl --resume
exits 2 solve batch.jsonl --output count --exact --out interrupted.jsonl --resume
# Board 5 is bad, hence status 2. SIGINT cut board 7 short, so it is solved again.
resumes 2 interrupted.jsonl 6 batch.jsonl --output json --exact
holds "$(sed -E 's/,"seconds":[^}]*//' <<<"$batch")" interrupted.jsonl
# SIGKILL ended the other two.
resumes 2 killed.jsonl 6 batch.jsonl --output json --exact --proof killed.proof
holds "$batch" killed.jsonl
sed 5d batch.jsonl >good.jsonl
sed -n '5!p' killed.jsonl | sed -E 's/"board":[0-9]+,//' >good-answers.jsonl
ok verify good.jsonl good-answers.jsonl --proof killed.proof
piped=(--format grid --start '1,2' --neighbors 8 --wrap --wall x --case match --blank-rows split
  --size 4x4 --colors 4 --crop '0,0,9,9' --shard 2/2)
resumes 0 piped.moves 2 "${piped[@]}" --algorithm ida --output moves --time-limit 60.5 \
  --max-moves 16 <piped.txt
ok verify piped.txt piped.moves "${piped[@]}"
