"""Aizu 0243 by breadth-first search, with a mistake for `floodit judge` to find."""
import sys

Cell = tuple[int, int]
Flood = frozenset[Cell]

# The mistake: this should be emptied for each board.
seen: set[Flood] = set()


def spread(board: dict[Cell, str], flood: Flood, color: str) -> Flood:
    cells, waiting = set(flood), list(flood)
    while waiting:
        y, x = waiting.pop()
        for cell in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if cell not in cells and board.get(cell) == color:
                cells.add(cell)
                waiting.append(cell)
    return frozenset(cells)


def fewest_moves(board: dict[Cell, str]) -> int:
    layer, moves = {spread(board, frozenset({(0, 0)}), board[0, 0])}, 0
    while layer and frozenset(board) not in layer:
        seen.update(layer)
        layer = {spread(board, flood, color) for flood in layer for color in "RGB"} - seen
        moves += 1
    return moves


words = iter(sys.stdin.read().split())
while width := int(next(words)):
    height = int(next(words))
    print(fewest_moves({(y, x): next(words) for y in range(height) for x in range(width)}))
