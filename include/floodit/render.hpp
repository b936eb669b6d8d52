#pragma once

#include <array>
#include <cstddef>
#include <floodit/board.hpp>
#include <floodit/image.hpp>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace floodit {

enum class View {
  board,      ///< The board after the moves.
  sheet,      ///< The board before the moves and after each, side by side.
  animation,  ///< The same steps, one after another. For pixels, see `render_frames`.
  card,       ///< The board before the moves, and their numbered list. Small enough for a message.
};

/// In the order of the values. `view_named` throws `std::invalid_argument` for any other text.
inline constexpr std::array<std::string_view, 4> view_names = {"board", "sheet", "animation",
                                                               "card"};
[[nodiscard]] View view_named(std::string_view name);

struct RenderOptions {
  View view = View::board;
  std::vector<Color> moves = {};
  /// A line of text above the picture.
  std::string title = {};
  /// Whether cells show their colours' symbols, if the picture has room for them.
  bool symbols = true;
  /// In pixels; 0 to suit the board.
  int cell_size = 0;
  /// As for `palette`.
  std::vector<std::string> color_labels = {};
  /// In place of `moves`, under any rules. In the free game each step marks the tap to make next.
  std::vector<Tap> taps = {};
  /// The game's limit, and how many of its moves led to the board. The file carries what is left.
  std::optional<int> move_limit = std::nullopt;
  std::size_t moves_played = 0;
  /// `Result::lower_bound`, if the moves are those of a search on this board.
  std::optional<int> lower_bound = std::nullopt;
};

/// Says whether the moves solve the board, and are proved optimal. Every view but the board shows
/// this under its title. Throws as `replay` does.
[[nodiscard]] std::string moves_in_words(const Board& board, const RenderOptions& options);

/// Where a rectangle's cells lie in a picture, in widths of a cell from its top left corner.
struct Tiling {
  /// x, then y.
  using Point = std::array<double, 2>;

  /// The corners, clockwise, of the cell in each of the first two rows and columns.
  std::array<std::array<std::vector<Point>, 2>, 2> outlines;
  /// How far the outlines move for two more columns, and for two more rows.
  Point period;
};

[[nodiscard]] Tiling tiling(Neighbors neighbors);

/// An SVG document that carries its board. Later releases may draw it differently. Throws
/// `std::invalid_argument` for a graph, a negative cell size and a picture that would be too large,
/// and as `replay` does.
[[nodiscard]] std::string render_svg(const Board& board, const RenderOptions& options = {});

/// The same picture as pixels, whose text is limited to ASCII. Throws as `render_svg` does, and
/// for an animation.
[[nodiscard]] Image render_image(const Board& board, const RenderOptions& options = {});

/// The animation's steps as pixels of one size, whatever `view` says, each with the time to show
/// it. A frame lasts only for the call. Throws as `render_svg` does, before the first frame. The
/// frames may have 2^28 pixels in all, and 65,535 on a side.
void render_frames(const Board& board, const RenderOptions& options,
                   const std::function<void(const Image& frame, int milliseconds)>& on_frame);

/// Puts the board that these options draw into the PNG, GIF or SVG file made of it. While the file
/// is unchanged, `read_boards` then gives that board with its rules. Throws as `replay` does, and
/// `std::invalid_argument` for any other file.
[[nodiscard]] std::string embed_board(std::string file, const Board& board,
                                      const RenderOptions& options = {});

}  // namespace floodit
