#include <algorithm>
#include <charconv>
#include <floodit/board.hpp>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "base/names.hpp"
#include "base/node_ids.hpp"
#include "base/remark.hpp"
#include "board/color_finder.hpp"
#include "board/neighbors.hpp"
#include "board/places.hpp"

namespace floodit {
namespace {

using detail::cell_phrase;
using detail::mention;
using detail::Refusal;

void require_on_board(const Board& board, Position position, bool is_start = false) {
  if (position.row >= 0 && position.row < board.rows() && position.column >= 0 &&
      position.column < board.columns()) {
    return;
  }
  Phrase place = cell_phrase(board, {position});
  place.text += " (counted from 0)";
  Remark remark = {place,
                   {" is off the board, which has " + std::to_string(board.rows()) + " rows and " +
                    std::to_string(board.columns()) + " columns"}};
  if (is_start) {
    remark.insert(remark.begin(), {mention("the start", "start"), {" at "}});
  }
  throw Refusal(remark);
}

Color highest_color(const std::vector<Color>& cells) {
  Color highest = 0;
  for (const Color color : cells) {
    highest = std::max(highest, color == wall ? 0 : color);
  }
  return highest;
}

/// With a best start, it is the smaller side that is cut off.
void require_all_reached(const Board& board, const std::vector<bool>& reached) {
  constexpr std::size_t most_named = 10'000;
  const std::vector<Color>& cells = board.cells();
  const auto inside = std::count(reached.begin(), reached.end(), true);
  const auto outside = std::ssize(cells) - std::count(cells.begin(), cells.end(), wall) - inside;
  if (outside == 0) {
    return;
  }
  const bool best_start = board.rules().best_start;
  const bool names_reached = best_start && inside < outside;
  std::vector<Position> cut_off;
  for (std::size_t cell = 0; cell < cells.size() && cut_off.size() < most_named; ++cell) {
    if (reached[cell] == names_reached && cells[cell] != wall) {
      cut_off.push_back(detail::position_of(board, cell));
    }
  }
  const Phrase place = cell_phrase(board, std::move(cut_off));
  if (best_start) {
    throw Refusal({place,
                   {" is cut off, so no "},
                   mention("start", "start", "best"),
                   {" reaches every cell"}});
  }
  throw Refusal({place, {" cannot be reached from "}, mention("the start", "start")});
}

void require_distinct(const std::vector<std::string>& names) {
  std::vector<std::string_view> sorted(names.begin(), names.end());
  std::sort(sorted.begin(), sorted.end());
  if (const auto twin = std::adjacent_find(sorted.begin(), sorted.end()); twin != sorted.end()) {
    throw std::invalid_argument("two colours are named '" + std::string(*twin) + "'");
  }
}

void require_wrappable(const Board& board, Neighbors neighbors) {
  switch (neighbors) {
    case Neighbors::four:
    case Neighbors::eight:
      return;
    case Neighbors::hex:
      if (board.rows() % 2 != 0) {
        throw Refusal({mention("a hex board", "neighbors", "hex"),
                       {" needs an even number of rows to "},
                       mention("wrap", "wrap", "true")});
      }
      return;
    case Neighbors::triangle:
      if (board.rows() % 2 != 0 || board.columns() % 2 != 0) {
        throw Refusal({mention("triangles", "neighbors", "triangle"),
                       {" need even numbers of rows and columns to "},
                       mention("wrap", "wrap", "true")});
      }
      return;
  }
  detail::refuse_neighbors();
}

}  // namespace

Neighbors neighbors_named(std::string_view name) {
  return detail::value_named<Neighbors>(name, neighbors_names, "neighbours", "neighbors");
}

std::string_view to_string(Neighbors neighbors) {
  return detail::name_of(neighbors, neighbors_names);
}

Board::Board(int rows, int columns, std::vector<Color> cells, std::vector<std::string> color_names)
    : rows_(rows),
      columns_(columns),
      cells_(std::move(cells)),
      color_names_(std::move(color_names)),
      looks_{{}, {}, std::make_shared<detail::ColorFinder>()} {
  if (rows < 1 || columns < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  const auto size = static_cast<std::uint64_t>(rows) * static_cast<std::uint64_t>(columns);
  if (size > max_cells) {
    throw std::invalid_argument("a board may have at most " + std::to_string(max_cells) + " cells");
  }
  if (size != cells_.size()) {
    throw std::invalid_argument("expected " + std::to_string(size) + " cells, got " +
                                std::to_string(cells_.size()));
  }
  const Color highest = highest_color(cells_);
  if (highest >= max_colors || color_names_.size() > max_colors) {
    throw std::invalid_argument("a board may have at most " + std::to_string(max_colors) +
                                " colours, numbered from 0");
  }
  if (color_names_.empty()) {
    for (Color color = 0; color <= highest; ++color) {
      color_names_.push_back(std::to_string(color));
    }
  } else if (highest >= color_names_.size()) {
    throw std::invalid_argument("colour " + std::to_string(highest) + " has no name");
  } else {
    require_distinct(color_names_);
  }
}

Color Board::at(Position position) const {
  require_on_board(*this, position);
  const int cell = position.row * columns_ + position.column;
  return cells_[static_cast<std::size_t>(cell)];
}

void Board::set_start(Position start) {
  require_on_board(*this, start, true);
  start_ = start;
}

void Board::set_rules(const Rules& rules) {
  if (rules.goal && *rules.goal >= color_count()) {
    throw std::invalid_argument("the board has no colour " + std::to_string(*rules.goal));
  }
  if (rules.free && rules.best_start) {
    throw Refusal({mention("the free game", "free", "true"),
                   {" has no start, so it has no "},
                   mention("best start", "start", "best")});
  }
  rules_ = rules;
}

Board Board::graph(std::vector<Color> nodes, const std::vector<Edge>& edges,
                   std::vector<std::string> color_names) {
  const auto count = static_cast<int>(std::min(nodes.size(), max_cells + 1));
  Board board(1, count, std::move(nodes), std::move(color_names));
  std::vector<Edge> both_ways;
  for (const auto& [from, to] : edges) {
    if (std::min(from, to) < 0 || std::max(from, to) >= count) {
      throw std::invalid_argument("an edge joins " + std::to_string(from) + " and " +
                                  std::to_string(to) + ", but the nodes are 0 to " +
                                  std::to_string(count - 1));
    }
    if (from != to) {
      both_ways.insert(both_ways.end(), {{from, to}, {to, from}});
    }
  }
  std::sort(both_ways.begin(), both_ways.end());
  both_ways.erase(std::unique(both_ways.begin(), both_ways.end()), both_ways.end());
  board.link_begin_.resize(board.cells_.size() + 1);
  for (const auto& [from, to] : both_ways) {
    ++board.link_begin_[static_cast<std::size_t>(from) + 1];
    board.links_.push_back(static_cast<std::uint32_t>(to));
  }
  std::partial_sum(board.link_begin_.begin(), board.link_begin_.end(), board.link_begin_.begin());
  return board;
}

std::vector<Edge> Board::edges() const {
  std::vector<Edge> found;
  for (std::size_t node = 0; is_graph() && node < cells_.size(); ++node) {
    for (const std::size_t other : links(node)) {
      if (node < other) {
        found.emplace_back(node, other);
      }
    }
  }
  return found;
}

const std::vector<std::string>& Board::node_ids() const {
  static const std::vector<std::string> none;
  return looks_.ids ? looks_.ids->ids() : none;
}

void Board::set_node_ids(std::vector<std::string> ids) {
  if (!ids.empty() && (!is_graph() || ids.size() != cells_.size())) {
    throw std::invalid_argument("there must be one id for each node of a graph, or none");
  }
  std::size_t node = 0;
  const bool are_numbers = std::all_of(
      ids.begin(), ids.end(), [&](const std::string& id) { return id == std::to_string(node++); });
  looks_.ids = are_numbers ? nullptr : std::make_shared<const detail::NodeIds>(std::move(ids));
}

std::string Board::node_name(int node) const {
  return looks_.ids && node >= 0 && node < columns_
             ? looks_.ids->name(static_cast<std::size_t>(node))
             : std::to_string(node);
}

std::optional<int> Board::find_node(std::string_view name) const {
  if (looks_.ids) {
    return looks_.ids->find(name);
  }
  const bool is_quoted = name.size() > 2 && name.front() == '"' && name.back() == '"';
  const std::string digits(is_quoted ? name.substr(1, name.size() - 2) : name);
  int node = -1;
  const char* end = digits.data() + digits.size();
  const bool is_node = std::from_chars(digits.data(), end, node).ptr == end && node >= 0;
  return is_graph() && is_node && node < columns_ ? std::optional(node) : std::nullopt;
}

void Board::set_cells(std::vector<Color> cells) {
  if (cells.size() != cells_.size() || highest_color(cells) >= color_count()) {
    throw std::invalid_argument("the new cells must be as many as the old, in the board's colours");
  }
  cells_ = std::move(cells);
}

void Board::set_color_labels(std::vector<std::string> labels) {
  if (!labels.empty() && labels.size() != color_count()) {
    throw std::invalid_argument("there must be one label for each colour, or none");
  }
  looks_.finder = std::make_shared<detail::ColorFinder>();
  looks_.labels = std::move(labels);
}

void Board::set_color_fills(std::vector<std::uint32_t> fills) {
  if (!fills.empty() && fills.size() != color_count()) {
    throw std::invalid_argument("there must be one fill for each colour, or none");
  }
  if (std::any_of(fills.begin(), fills.end(), [](std::uint32_t fill) { return fill > 0xFFFFFF; })) {
    throw std::invalid_argument("a fill is 0xRRGGBB");
  }
  looks_.fills = std::move(fills);
}

void Board::set_neighbors(Neighbors neighbors, bool wrap) {
  if (is_graph() && !detail::is_plain(neighbors, wrap)) {
    throw std::invalid_argument("a graph has only the neighbours that its edges give it");
  }
  if (wrap) {
    require_wrappable(*this, neighbors);
  }
  neighbors_ = neighbors;
  wraps_ = wrap;
}

void Board::require_playable() const {
  // One row of triangles falls apart into pairs.
  const bool is_in_one_piece = !is_graph() && (rows_ > 1 || detail::is_plain(neighbors_, wraps_));
  if (is_in_one_piece && std::find(cells_.begin(), cells_.end(), wall) == cells_.end()) {
    return;
  }
  std::vector<detail::Cell> queue = {needs_taps() ? detail::first_open_cell(*this)
                                                  : detail::start_cell(*this)};
  if (queue[0] == cells_.size()) {
    throw std::invalid_argument("every cell is a wall");
  }
  if (rules_.free) {
    return;
  }
  if (cells_[queue[0]] == wall) {
    throw Refusal(
        {mention("the start", "start"), {", "}, cell_phrase(*this, {start_}), {", is a wall"}});
  }
  std::vector<bool> reached(cells_.size());
  reached[queue[0]] = true;
  while (!queue.empty()) {
    const detail::Cell cell = queue.back();
    queue.pop_back();
    detail::for_each_neighbor(*this, cell, [&](detail::Cell neighbor) {
      if (!reached[neighbor]) {
        reached[neighbor] = true;
        queue.push_back(neighbor);
      }
    });
  }
  require_all_reached(*this, reached);
}

std::optional<Color> Board::find_color(std::string_view name) const {
  return detail::ColorFinder::of(*this).find(name);
}

}  // namespace floodit
