"""Players that the score knows nothing of, to test it by. They share no code with the library."""
import random
from dataclasses import dataclass
from typing import Callable


@dataclass
class Regions:
    """A set of cells is the bits of a number."""

    width: int
    everything: int
    of_color: list[int]
    not_first: int
    not_last: int

    @staticmethod
    def of(grid: list[list[int]]) -> "Regions":
        cells = [color for row in grid for color in row]
        width = len(grid[0])

        def where(test: Callable[[int], bool]) -> int:
            return sum(1 << at for at in range(len(cells)) if test(at))

        return Regions(
            width,
            where(lambda at: True),
            [where(lambda at: cells[at] == color) for color in dict.fromkeys(cells)],
            where(lambda at: at % width > 0),
            where(lambda at: at % width < width - 1),
        )

    def grown(self, flood: int, color: int) -> int:
        while True:
            sideways = (flood << 1 & self.not_first) | (flood >> 1 & self.not_last)
            more = flood | (sideways | flood << self.width | flood >> self.width) & color
            if more == flood:
                return flood
            flood = more

    def children(self, flood: int) -> list[int]:
        return [child for color in self.of_color if (child := self.grown(flood, color)) != flood]


Player = Callable[[Regions, list[int], random.Random], int]


def planner(board: Regions, floods: list[int], luck: random.Random) -> int:
    """Floods the most cells in two moves, but one time in five plays any gaining colour."""
    if luck.random() < 0.2:
        return luck.choice(floods)
    return max(
        floods,
        key=lambda flood: (
            max((child.bit_count() for child in board.children(flood)), default=10**9),
            luck.random(),
        ),
    )


def sprinter(board: Regions, floods: list[int], luck: random.Random) -> int:
    """Finishes a colour if it can. Otherwise it heads for the far corner."""

    def merit(flood: int) -> tuple[int, int, float]:
        finished = sum(color & ~flood == 0 for color in board.of_color)
        rows = (
            flood >> at & (1 << board.width) - 1 for at in range(0, flood.bit_length(), board.width)
        )
        reach = max(down + row.bit_length() for down, row in enumerate(rows))
        return finished, reach, luck.random()

    return max(floods, key=merit)


def guesser(board: Regions, floods: list[int], luck: random.Random) -> int:
    """Plays any colour that gains."""
    return luck.choice(floods)


def game_length(board: Regions, player: Player, luck: random.Random) -> int:
    flood, length = board.grown(1, board.of_color[0]), 0
    while flood != board.everything:
        flood, length = player(board, board.children(flood), luck), length + 1
    return length
