import io
import os
from pathlib import Path
from typing import IO, Any, Literal, TypeAlias

from . import _core
from ._arguments import flag, read_options, whole, whole_or_none
from ._board import FILE_NAME, Board, board_of
from ._contents import from_puzzle
from ._errors import InputError
from ._graphs import start_or_node
from ._types import Color, Neighbors, Start

Source: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]


def load(source: Source) -> tuple[bytes, str | None]:
    """The bytes, and the name of the file that they came from."""
    if isinstance(source, str) and (os.path.exists(source) or FILE_NAME.fullmatch(source)):
        source = Path(source)
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes(), os.fspath(source)
    content = source.read() if hasattr(source, "read") else source
    if not isinstance(content, (str, bytes)):
        raise TypeError(f"expected a path, a file, text or bytes, not {type(source).__name__}")
    name = getattr(source, "name", None)
    data = content.encode() if isinstance(content, str) else content
    return data, name if isinstance(name, str) else None


def read(
    source: Source,
    *,
    format: str = "auto",
    start: Start | None = None,
    neighbors: Neighbors | None = None,
    wrap: bool | None = None,
    wall: str | None = "#",
    match_case: bool | None = None,
    split_at_blank_rows: bool | None = None,
    free: bool | None = None,
    goal: Color | None = None,
    skip_rows: int | None = None,
    skip_columns: int | None = None,
    cells: Literal["characters", "words"] | None = None,
    guess: bool = False,
) -> list[Board]:
    """All the boards in a file, in bytes or in a text, in any format. Colours are strings.

    A string is a path if it names a file or ends like one. A text that could be read in
    several ways raises an InputError, or with `guess` a FormatWarning.
    """
    start = start_or_node(start)
    options = read_options(
        start, neighbors, wrap, format, wall, match_case, split_at_blank_rows, free=free, goal=goal
    )
    options.skip_rows = whole_or_none("skip_rows", skip_rows)
    options.skip_columns = whole_or_none("skip_columns", skip_columns)
    options.cells = cells or ""
    options.guess = flag("guess", guess)
    data, name = load(source)
    is_picture = format == "image" or (format == "auto" and _core.is_image_file(data))
    return _boards(data, name, options, data if is_picture else None)


def _boards(data: bytes, name: str | None, options: _core.ReadOptions, picture: Any) -> list[Board]:
    try:
        if picture is not None:
            options.set_decoded(*_pixels(picture))
        return [board_of(from_puzzle(puzzle)) for puzzle in _core.read(data, options)]
    except InputError as error:
        raise InputError(error.cause, error.line, name) from None


def _pixels(image: Any) -> tuple[int, int, bytes]:
    """Of a file's bytes, or a Pillow image."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise ImportError("reading a screenshot needs Pillow: pip install Pillow") from None
    data = image if isinstance(image, bytes) else None
    if data is not None and data.startswith(b"GIF"):
        # Pillow stops at the first frame, and would not see that a file is cut short.
        return _core.decode_image(data)
    try:
        # Opening reads the header alone.
        picture = image if data is None else Image.open(io.BytesIO(data))
        if picture.width * picture.height > _core.max_pixels:
            raise InputError(f"a picture may have at most {_core.max_pixels} pixels")
        picture = ImageOps.exif_transpose(picture).convert("RGBA")
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"the picture cannot be decoded: {error}") from None
    return picture.width, picture.height, picture.tobytes()


def read_screenshot(
    image: Any,
    *,
    rows: int | None = None,
    columns: int | None = None,
    colors: int | None = None,
    crop: tuple[int, int, int, int] | None = None,
) -> Board:
    """Finds a game's board in a picture: a path, a file, bytes or a Pillow image. Needs Pillow.

    `crop` is (x, y, width, height) in pixels. Whatever is left out is inferred. The board has the
    rules of the game shown; `read` can give it others.
    """
    if crop is not None:
        x, y, width, height = (whole("crop", number) for number in crop)
        crop = (x, y, width, height)
    size = whole_or_none("rows", rows), whole_or_none("columns", columns)
    options = read_options(format="image")
    options.set_screenshot(*size, whole_or_none("colors", colors), crop)
    if hasattr(image, "getpixel"):
        return _boards(b"", None, options, image)[0]
    data, name = load(image)
    return _boards(data, name, options, data)[0]
