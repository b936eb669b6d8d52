#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <floodit/position.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace floodit {

namespace detail {
class ColorFinder;
class NodeIds;
}  // namespace detail

/// A colour is a number below `Board::color_count()`. A move is the colour that it plays.
using Color = std::uint32_t;

/// In place of a colour: a cell that is never flooded and need not be.
inline constexpr Color wall = ~Color{0};

/// The cells that a cell of a rectangle touches.
enum class Neighbors {
  four,
  eight,
  hex,  ///< Odd rows, counted from 0, are shifted right by half a cell.
  /// Above, below, and to the left if row plus column is even, or else to the right.
  triangle,
};

/// In the order of the values. `neighbors_named` throws `std::invalid_argument` for any other text.
inline constexpr std::array<std::string_view, 4> neighbors_names = {"4", "8", "hex", "triangle"};
[[nodiscard]] Neighbors neighbors_named(std::string_view name);
[[nodiscard]] std::string_view to_string(Neighbors neighbors);

/// Two nodes of a graph that touch.
using Edge = std::pair<int, int>;

/// The largest board. Later releases may raise these.
inline constexpr std::size_t max_cells = std::size_t{1} << 22U;
inline constexpr std::size_t max_colors = std::size_t{1} << 16U;

/// A move with its place: the region that holds `cell` becomes `color`. In a graph, node i is the
/// cell in row 0 and column i.
struct Tap {
  Position cell;
  Color color = 0;

  friend bool operator==(const Tap&, const Tap&) = default;
};

/// By default each move recolours the start's region, until the board is any one colour.
struct Rules {
  /// A move may recolour any region, and the start plays no part. Walls may then cut the board
  /// into islands, which must all end in one colour.
  bool free = false;
  /// The colour that the board must end in.
  std::optional<Color> goal = std::nullopt;
  /// The start is not `Board::start()`, but whichever cell the first move taps.
  bool best_start = false;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// A rectangle of coloured cells, or any coloured graph, with a start cell and the game's rules.
class Board {
 public:
  /// `cells` is row-major. Without `color_names`, each colour is named by its number.
  /// Throws `std::invalid_argument` with the cause if the parts make no board.
  Board(int rows, int columns, std::vector<Color> cells, std::vector<std::string> color_names = {});

  /// A board of one row, whose cell i is node i and touches only what `edges` join it to.
  [[nodiscard]] static Board graph(std::vector<Color> nodes, const std::vector<Edge>& edges,
                                   std::vector<std::string> color_names = {});

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] const std::vector<Color>& cells() const { return cells_; }
  /// Throws `std::invalid_argument` for a position off the board.
  [[nodiscard]] Color at(Position position) const;

  /// The top-left cell, unless it was set.
  [[nodiscard]] Position start() const { return start_; }
  /// Throws `std::invalid_argument` for a position off the board.
  void set_start(Position start);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// Throws `std::invalid_argument` for a goal that the board does not name, and for a best start
  /// in the free game.
  void set_rules(const Rules& rules);
  /// Whether moves need cells as well as colours: in the free game, and until a start is chosen.
  [[nodiscard]] bool needs_taps() const { return rules_.free || rules_.best_start; }

  /// Requires as many cells as before, in colours that the board names.
  void set_cells(std::vector<Color> cells);

  [[nodiscard]] Neighbors neighbors() const { return neighbors_; }
  /// Whether opposite edges are joined.
  [[nodiscard]] bool wraps() const { return wraps_; }
  /// Throws `std::invalid_argument` for a graph, for wrapping an odd number of hex rows, and for
  /// wrapping triangles in an odd number of rows or columns.
  void set_neighbors(Neighbors neighbors, bool wrap = false);

  [[nodiscard]] bool is_graph() const { return !link_begin_.empty(); }
  /// The nodes that a node touches, in rising order. Requires a graph and one of its nodes.
  [[nodiscard]] std::span<const std::uint32_t> links(std::size_t node) const {
    return {links_.data() + link_begin_[node], link_begin_[node + 1] - link_begin_[node]};
  }
  /// Each edge once, with its lower node first, in rising order. Empty unless it is a graph.
  [[nodiscard]] std::vector<Edge> edges() const;

  /// What its source calls each node, in JSON: `3`, `"hall"` or `[0,1]`. Empty if the nodes go by
  /// their numbers. Moves, starts and messages use these in text; a `Position` never does.
  /// Equality ignores them.
  [[nodiscard]] const std::vector<std::string>& node_ids() const;
  /// Any other text is taken as a string. Throws `std::invalid_argument` unless there is one for
  /// each node of a graph and no two are the same, or there are none.
  void set_node_ids(std::vector<std::string> ids);
  /// A node's id or number as moves spell it: `3`, `hall`, `"great hall"` or `(0,1)`.
  [[nodiscard]] std::string node_name(int node) const;
  /// The node that `name` stands for, if any: as `node_name` or JSON spell it, or with no quotes.
  [[nodiscard]] std::optional<int> find_node(std::string_view name) const;

  /// Throws `std::invalid_argument`, naming the cell, if the start is a wall or cannot reach
  /// every cell. The free game needs only a cell that is no wall. Whatever plays the board checks
  /// this.
  void require_playable() const;

  /// The number of named colours. Some may be on no cell.
  [[nodiscard]] std::size_t color_count() const { return color_names_.size(); }
  [[nodiscard]] const std::string& color_name(Color color) const { return color_names_.at(color); }
  /// The colour that `name` stands for, if any. `08` finds `8`, and `Red` finds `red`. So do a
  /// colour's label, and the symbol that `palette` gives it.
  [[nodiscard]] std::optional<Color> find_color(std::string_view name) const;

  /// What its game calls each colour, such as "red" for Tatham's 0; empty if that is not known.
  /// Equality ignores labels and fills.
  [[nodiscard]] const std::vector<std::string>& color_labels() const { return looks_.labels; }
  /// What each colour is drawn in, as 0xRRGGBB, such as a screenshot's own colours; empty to leave
  /// that to `palette`.
  [[nodiscard]] const std::vector<std::uint32_t>& color_fills() const { return looks_.fills; }
  /// Each throws `std::invalid_argument` unless there is one for each colour, or none.
  void set_color_labels(std::vector<std::string> labels);
  void set_color_fills(std::vector<std::uint32_t> fills);

  friend bool operator==(const Board&, const Board&) = default;

 private:
  friend detail::ColorFinder;

  struct Looks {
    std::vector<std::string> labels;
    std::vector<std::uint32_t> fills;
    std::shared_ptr<detail::ColorFinder> finder;
    std::shared_ptr<const detail::NodeIds> ids = nullptr;

    friend bool operator==(const Looks& /*first*/, const Looks& /*second*/) { return true; }
  };

  int rows_;
  int columns_;
  std::vector<Color> cells_;
  std::vector<std::string> color_names_;
  Looks looks_;
  Position start_;
  Rules rules_;
  Neighbors neighbors_ = Neighbors::four;
  bool wraps_ = false;
  std::vector<std::size_t> link_begin_;
  std::vector<std::uint32_t> links_;
};

}  // namespace floodit
