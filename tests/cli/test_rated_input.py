import json

import pytest
from conftest import records

FIGURES = {
    "board": 1,
    "file": "levels#v1.second-draft.txt",
    "length": 2,
    "lower_bound": 2,
    "optimal": True,
    "greedy": 2,
    "difficulty": "easy",
    "solutions": 1,
    "all_solutions": True,
    "score": 0.25,
    "chances": [0.5, 0.75, 1],
    "stars": [2, 3, 4],
    "stop": "time",
}


@pytest.mark.parametrize(
    "board",
    [
        {"grid": [[0, 1, 2]]},
        {"grid": [[0, 1, 2]], "start": [0, 0], "par": 2},
        {"nodes": [0, 1, 2], "edges": [[0, 1], [1, 2]]},
    ],
)
def test_a_ratings_figures_raise_no_doubt(board):
    (result,) = records("solve", stdin=json.dumps({**board, **FIGURES}))
    assert result["length"] == 2 and not result.get("doubts")
