"""The benchmark's boards: the shared sets where they are present, else generated ones like them."""
import lzma
import random
from dataclasses import dataclass
from pathlib import Path

SHARED = Path(__file__).resolve().parents[2] / "shared" / "boards"
# Ends the name of a file of one board a line, which a square count of boards makes ambiguous.
LINES = ".lines.txt"
SYMBOLS = "123456789abcdefghijklmnopqrstuvwxyz"


@dataclass(frozen=True)
class BoardSet:
    name: str
    side: int
    colors: int
    count: int
    folder: str = "exact"
    start: str = "top-left"

    @property
    def source(self) -> Path:
        return SHARED / self.folder / f"{self.name}.txt"

    def boards(self) -> list[str]:
        """Each as one line of characters."""
        area = self.side**2
        packed = self.source.with_suffix(".txt.xz")
        if self.source.exists():
            cells = "".join(self.source.read_text().split())
        elif packed.exists():
            cells = "".join(lzma.decompress(packed.read_bytes()).decode().split())
        else:
            pick = random.Random(self.name)
            cells = "".join(pick.choices(SYMBOLS[: self.colors], k=area * self.count))
        return [cells[i * area : (i + 1) * area] for i in range(self.count)]

    def optima(self) -> list[int] | None:
        path = self.source.with_suffix(".optima")
        return [int(n) for n in path.read_text().split()[: self.count]] if path.exists() else None

    def write(self, folder: Path) -> Path:
        return write_lines(folder / f"{self.name}{LINES}", self.boards())

    def write_each(self, folder: Path) -> list[Path]:
        return [
            write_lines(folder / f"{self.name}-{number}{LINES}", [board])
            for number, board in enumerate(self.boards())
        ]


def write_lines(path: Path, boards: list[str]) -> Path:
    path.write_text("\n".join(boards) + "\n")
    return path


SPEED_SUITE = [
    BoardSet("pc19", 14, 6, 1000),
    BoardSet("b10c15", 10, 15, 1000),
    BoardSet("b24c4", 24, 4, 1000),
    BoardSet("b12c12", 12, 12, 100),
    BoardSet("b14c8", 14, 8, 100),
    BoardSet("b18c6", 18, 6, 100),
    BoardSet("codegolf1000", 19, 6, 100, start="center"),
]
CONTEST = BoardSet("codegolf100000", 19, 6, 100_000, "contest", "center")
B24C6 = BoardSet("b24c6", 24, 6, 1000)
FRONTIER = [
    BoardSet("b30c6", 30, 6, 10, "frontier"),
    BoardSet("b36c6", 36, 6, 9, "frontier"),
    BoardSet("b40c6", 40, 6, 9, "frontier"),
    BoardSet("b50c6", 50, 6, 9, "frontier"),
    BoardSet("b26c10", 26, 10, 9, "frontier"),
]


def as_header(rows: list[list[int]]) -> str:
    colors = len({cell for row in rows for cell in row})
    lines = [f"{len(rows)} {len(rows[0])} {colors}", *(" ".join(map(str, row)) for row in rows)]
    return "\n".join(lines) + "\n"


def random_rows(rows: int, columns: int, colors: int) -> list[list[int]]:
    pick = random.Random(rows * colors)
    return [pick.choices(range(1, colors + 1), k=columns) for _ in range(rows)]


def checkerboard(side: int) -> list[list[int]]:
    return [[(row + column) % 2 for column in range(side)] for row in range(side)]


def spiral(side: int) -> list[list[int]]:
    """A corridor of one colour that winds to the middle, between walls of another."""
    cells = [[0] * side for _ in range(side)]
    row, column, down, right = 0, -1, 0, 1
    for length in [side] + [n for n in range(side - 1, 0, -2) for _ in range(2)]:
        for _ in range(length):
            row, column = row + down, column + right
            cells[row][column] = 1
        down, right = right, -down
    return cells


def thin_files(folder: Path) -> list[Path]:
    if SHARED.is_dir():
        return sorted((SHARED / "thin").glob("*.json"))
    paths = []
    for rows, columns in ((2, 30000), (4, 3000)):
        paths.append(folder / f"generated_{rows}x{columns}.txt")
        paths[-1].write_text(as_header(random_rows(rows, columns, 6)))
    return paths


def large_files(folder: Path) -> list[Path]:
    if SHARED.is_dir():
        return sorted((SHARED / "large").iterdir())
    paths = []
    for side, colors in ((30, 10), (50, 20), (100, 5), (100, 10), (100, 20), (100, 40)):
        paths.append(folder / f"generated_{side}x{side}_c{colors}.txt")
        paths[-1].write_text(as_header(random_rows(side, side, colors)))
    return paths
