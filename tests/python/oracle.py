"""The fixed game on plain rows, sharing nothing with the library."""
from itertools import count


def flood_of(grid, start):
    color, flood, waiting = grid[start[0]][start[1]], {start}, [start]
    while waiting:
        row, column = waiting.pop()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and (r, c) not in flood:
                if grid[r][c] == color:
                    flood.add((r, c))
                    waiting.append((r, c))
    return flood


def recolored(grid, start, color):
    flood = flood_of(grid, start)
    return tuple(
        tuple(color if (r, c) in flood else cell for c, cell in enumerate(row))
        for r, row in enumerate(grid)
    )


def colors_in(grid):
    return {cell for row in grid for cell in row} - {None}


def shortest_answers(grid, start=(0, 0), goal=None):
    """The fewest moves, and the number of lists of that many, by breadth-first search."""
    colors = (colors_in(grid) | {goal}) - {None}
    layer = {tuple(map(tuple, grid)): 1}
    seen = set(layer)
    for moves in count():
        ends = [(colors_in(state), ways) for state, ways in layer.items()]
        if won := sum(ways for left, ways in ends if len(left) == 1 and goal in (None, *left)):
            return moves, won
        following = {}
        for state, ways in layer.items():
            for after in (recolored(state, start, color) for color in colors):
                if after not in seen:
                    following[after] = following.get(after, 0) + ways
        layer = following
        seen.update(layer)


def fewest_moves(grid, start=(0, 0), goal=None):
    return shortest_answers(grid, start, goal)[0]
