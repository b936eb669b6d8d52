#include "search/free/islands.hpp"

#include <algorithm>
#include <numeric>

namespace floodit::detail {
namespace {

template <class Values, class Value>
std::uint32_t place_among(const Values& rising, Value value) {
  return static_cast<std::uint32_t>(std::lower_bound(rising.begin(), rising.end(), value) -
                                    rising.begin());
}

bool is_only_island(const Board& whole, std::span<const Cell> cells) {
  const std::vector<Color>& all = whole.cells();
  return 2 * cells.size() > all.size() &&
         cells.size() + static_cast<std::size_t>(std::count(all.begin(), all.end(), wall)) ==
             all.size();
}

std::vector<Color> colors_for(const Board& whole, std::span<const Cell> cells, bool is_alone) {
  std::vector<Color> colors(is_alone ? whole.color_count() : cells.size());
  if (is_alone) {
    std::iota(colors.begin(), colors.end(), 0);
    return colors;
  }
  std::transform(cells.begin(), cells.end(), colors.begin(),
                 [&](Cell cell) { return whole.cells()[cell]; });
  std::sort(colors.begin(), colors.end());
  colors.erase(std::unique(colors.begin(), colors.end()), colors.end());
  return colors;
}

Board from_the_best_start(Board board) {
  board.set_rules({.best_start = true});
  return board;
}

}  // namespace

Island::Island(const Board& whole, std::span<const Cell> cells)
    : whole_(whole),
      cells_(cells),
      is_alone_(is_only_island(whole, cells)),
      colors_(colors_for(whole, cells, is_alone_)),
      board_(from_the_best_start(is_alone_ ? whole : cut_out())),
      graph_(board_) {}

Board Island::cut_out() const {
  std::vector<Color> nodes;
  std::vector<Edge> edges;
  for (const Cell cell : cells_) {
    for_each_neighbor(whole_, cell, [&](Cell beside) {
      if (beside < cell) {
        edges.emplace_back(place_among(cells_, beside), nodes.size());
      }
    });
    nodes.push_back(place_among(colors_, whole_.cells()[cell]));
  }
  return Board::graph(std::move(nodes), edges);
}

std::optional<Color> Island::inner_color(std::optional<Color> color) const {
  if (!color) {
    return std::nullopt;
  }
  const Color inner = place_among(colors_, *color);
  const bool is_here =
      inner < colors_.size() && colors_[inner] == *color && !graph_.regions_of(inner).empty();
  return is_here ? std::optional(inner) : std::nullopt;
}

std::vector<std::vector<Cell>> cells_of_islands(const Board& board) {
  constexpr Cell unseen = ~Cell{0};
  std::vector<std::vector<Cell>> islands;
  std::vector<Cell> island_of(board.cells().size(), unseen);
  std::vector<Cell> waiting;
  for (Cell cell = 0; cell < island_of.size(); ++cell) {
    if (board.cells()[cell] == wall) {
      continue;
    }
    const auto reach = [&](Cell next) {
      if (island_of[next] == unseen) {
        island_of[next] = static_cast<Cell>(islands.size() - 1);
        waiting.push_back(next);
      }
    };
    if (island_of[cell] == unseen) {
      islands.emplace_back();
      reach(cell);
    }
    while (!waiting.empty()) {
      const Cell next = waiting.back();
      waiting.pop_back();
      for_each_neighbor(board, next, reach);
    }
    islands[island_of[cell]].push_back(cell);
  }
  std::sort(islands.begin(), islands.end(), [](const auto& a, const auto& b) {
    return std::pair(a.size(), a.front()) < std::pair(b.size(), b.front());
  });
  return islands;
}

}  // namespace floodit::detail
