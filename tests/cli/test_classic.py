"""The classic searches against their pseudocode in docs/classic.md."""
import heapq
import itertools
import json
import math

import pytest
from conftest import grid, records, run
from test_teaching import flooded


class Textbook:
    def __init__(self, board):
        self.rows = board.split()
        self.cells = {(r, c): x for r, row in enumerate(self.rows) for c, x in enumerate(row)}
        self.states, self.steps, self.best = 0, [], None

    def estimate(self, moves):
        held = flooded(self.rows, moves)
        return len(moves) + len({x for cell, x in self.cells.items() if cell not in held})

    def children(self, moves):
        for color in sorted(set(self.cells.values())):
            if flooded(self.rows, moves + color) != flooded(self.rows, moves):
                yield moves + color

    def note(self, bound, found):
        states = self.states - sum(step["states"] for step in self.steps)
        self.steps.append({"bound": bound, "found": found, "states": states})

    def walk(self, moves, limit):
        if self.estimate(moves) == len(moves):
            self.best = moves
            self.note(len(moves), True)
        for child in self.children(moves):
            if self.estimate(moves) > limit():
                return
            self.states += 1
            self.walk(child, limit)

    def dfs(self):
        self.walk("", lambda: math.inf if self.best is None else len(self.best) - 1)
        if len(self.best) > self.estimate(""):
            self.note(len(self.best) - 1, False)

    def ida(self):
        for limit in itertools.count(self.estimate("")):
            self.walk("", lambda: limit if self.best is None else -1)
            if self.best is not None:
                return
            self.note(limit, False)

    def astar(self):
        age, bound = itertools.count(), self.estimate("")
        queue, reached = [(bound, 0, next(age), "")], {}
        while True:
            estimate, _, _, moves = heapq.heappop(queue)
            if estimate > bound:
                self.note(bound, False)
                bound += 1
            if reached.get(flooded(self.rows, moves), math.inf) < len(moves):
                continue
            if estimate == len(moves):
                self.best = moves
                return self.note(bound, True)
            for child in self.children(moves):
                self.states += 1
                if len(child) < reached.get(held := flooded(self.rows, child), math.inf):
                    reached[held] = len(child)
                    heapq.heappush(queue, (self.estimate(child), -len(child), next(age), child))


@pytest.mark.parametrize("algorithm", ["dfs", "ida", "astar"])
def test_a_search_counts_and_traces_what_its_pseudocode_does(algorithm):
    boards = ["11\n11\n", "12\n32\n", *(grid(3 + seed % 3, 4, seed) for seed in range(12))]
    text = "\n".join(json.dumps([list(row) for row in board.split()]) for board in boards)
    flags = ["--algorithm", algorithm, "--trace", "--stats", "--exact"]
    for board, result in zip(boards, records("solve", *flags, stdin=text), strict=True):
        book = Textbook(board)
        getattr(book, algorithm)()
        assert (result["states"], result["trace"]) == (book.states, book.steps)
        assert "".join(result["moves"]) == book.best


def test_a_trace_never_spoils_a_bare_output():
    command = ["solve", "--board", "012112221", "--algorithm", "ida", "--trace"]
    bare = run(*command, "--output", "count")
    assert bare.stdout == "3\n" and bare.stderr.count("Bound") == 2
    assert bare.stderr in run(*command).stdout
    assert "--algorithm" in run("solve", "--board", "12", "--trace", status=2).stderr


@pytest.mark.parametrize("algorithm", ["dfs", "ida", "astar"])
def test_a_limit_falls_back_on_the_quick_answer(algorithm):
    board = grid(20, 6)
    [quick] = records("solve", "--time-limit", 0, "--algorithm", algorithm, stdin=board)
    [cut] = records("solve", "--time-limit", 0.05, "--algorithm", algorithm, stdin=board)
    assert cut["stop"] == "time" and cut["length"] <= quick["length"] < 45
    run("verify", "--board", board, "-", stdin=json.dumps(cut))
