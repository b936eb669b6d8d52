#include "proof/regions.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <stdexcept>
#include <utility>

namespace floodit::checker {
namespace {

std::size_t index_of(const Board& board, int row, int column) {
  return static_cast<std::size_t>(row) * static_cast<std::size_t>(board.columns()) +
         static_cast<std::size_t>(column);
}

std::size_t neighbor_count(Neighbors neighbors) {
  switch (neighbors) {
    case Neighbors::triangle:
      return 3;
    case Neighbors::four:
      return 4;
    case Neighbors::hex:
      return 6;
    case Neighbors::eight:
      return 8;
  }
  throw std::invalid_argument("the checker does not know this kind of neighbours");
}

std::vector<std::size_t> cells_beside(const Board& board, std::size_t cell) {
  if (board.is_graph()) {
    return {board.links(cell).begin(), board.links(cell).end()};
  }
  const int row = static_cast<int>(cell) / board.columns();
  const int column = static_cast<int>(cell) % board.columns();
  // A triangle's three sides, the fourth, a hexagon's two diagonals, and then the other two.
  const int side = (row + column) % 2 == 1 ? 1 : -1;
  const int lean = row % 2 == 1 ? 1 : -1;
  const std::array<std::pair<int, int>, 8> steps = {
      {{1, 0}, {-1, 0}, {0, side}, {0, -side}, {1, lean}, {-1, lean}, {1, -lean}, {-1, -lean}}};
  const std::size_t count = neighbor_count(board.neighbors());
  std::vector<std::size_t> cells;
  cells.reserve(count);
  for (std::size_t step = 0; step < count; ++step) {
    const int to_row = row + steps[step].first;
    const int to_column = column + steps[step].second;
    const bool inside =
        to_row >= 0 && to_row < board.rows() && to_column >= 0 && to_column < board.columns();
    if (inside || board.wraps()) {
      cells.push_back(index_of(board, (to_row + board.rows()) % board.rows(),
                               (to_column + board.columns()) % board.columns()));
    }
  }
  return cells;
}

void fill(const Board& board, std::size_t seed, std::size_t region,
          std::vector<std::size_t>& of_cell) {
  of_cell[seed] = region;
  for (std::vector<std::size_t> stack = {seed}; !stack.empty();) {
    const std::size_t cell = stack.back();
    stack.pop_back();
    for (const std::size_t next : cells_beside(board, cell)) {
      if (of_cell[next] == none && board.cells()[next] == board.cells()[seed]) {
        of_cell[next] = region;
        stack.push_back(next);
      }
    }
  }
}

/// Visits the regions that can be reached from the first, each with the one that it was found from.
template <class Visit>
void walk(const Links& neighbors, std::size_t first, bool newest_first, Visit visit) {
  std::vector<std::size_t> found_from(neighbors.size(), none);
  found_from[first] = first;
  for (std::deque<std::size_t> waiting = {first}; !waiting.empty();) {
    const std::size_t region = waiting.front();
    waiting.pop_front();
    visit(region, found_from[region]);
    for (const std::size_t next : neighbors[region]) {
      if (found_from[next] == none) {
        found_from[next] = region;
        newest_first ? waiting.push_front(next) : waiting.push_back(next);
      }
    }
  }
}

}  // namespace

Regions::Regions(const Board& board) : of_cell(board.cells().size(), none) {
  std::vector<std::size_t> color_numbers(board.color_count(), none);
  for (std::size_t cell = 0; cell < of_cell.size(); ++cell) {
    if (of_cell[cell] != none || board.cells()[cell] == wall) {
      continue;
    }
    std::size_t& number = color_numbers[board.cells()[cell]];
    if (number == none) {
      number = of_color.size();
      of_color.emplace_back();
    }
    of_color[number].push_back(color.size());
    fill(board, cell, color.size(), of_cell);
    color.push_back(number);
  }
  neighbors.resize(color.size());
  for (std::size_t cell = 0; cell < of_cell.size(); ++cell) {
    for (const std::size_t next : cells_beside(board, cell)) {
      if (of_cell[cell] != none && of_cell[next] != none && of_cell[cell] != of_cell[next]) {
        neighbors[of_cell[cell]].push_back(of_cell[next]);
      }
    }
  }
  for (auto& around : neighbors) {
    std::sort(around.begin(), around.end());
    around.erase(std::unique(around.begin(), around.end()), around.end());
  }
  if (!board.needs_taps()) {
    start = of_cell[index_of(board, board.start().row, board.start().column)];
  }
  if (const std::optional<Color> named = board.rules().goal) {
    goal = std::min(color_numbers[*named], of_color.size());
  }
}

std::size_t Regions::finishing_moves(std::size_t from) const {
  if (color[from] == goal) {
    return color.size() == 1 ? 0 : of_color.size();
  }
  return of_color.size() + (goal == of_color.size() ? 1 : 0) -
         (of_color[color[from]].size() == 1 ? 1 : 0);
}

std::vector<std::size_t> distances_to(std::size_t region, const Links& neighbors) {
  std::vector<std::size_t> distances(neighbors.size());
  walk(neighbors, region, false, [&](std::size_t next, std::size_t from) {
    distances[next] = next == region ? 0 : distances[from] + 1;
  });
  return distances;
}

void Regions::renumber(bool depth_first) {
  std::vector<std::size_t> number(color.size());
  std::vector<std::size_t> new_color;
  walk(neighbors, start == none ? 0 : start, depth_first,
       [&](std::size_t region, std::size_t /*from*/) {
         number[region] = new_color.size();
         new_color.push_back(color[region]);
       });
  if (new_color.size() != color.size()) {
    throw std::invalid_argument("the checker finds cells that cannot be reached");
  }
  Links new_neighbors(color.size());
  for (std::size_t region = 0; region < color.size(); ++region) {
    new_neighbors[number[region]] = std::move(neighbors[region]);
  }
  color = std::move(new_color);
  neighbors = std::move(new_neighbors);
  start = start == none ? none : number[start];
  const auto translate = [&](std::vector<std::size_t>& regions) {
    for (std::size_t& region : regions) {
      region = region == none ? none : number[region];
    }
  };
  translate(of_cell);
  for (auto* lists : {&neighbors, &of_color}) {
    for (std::vector<std::size_t>& regions : *lists) {
      translate(regions);
      std::sort(regions.begin(), regions.end());
    }
  }
}

std::vector<bool> Regions::touched_after(std::size_t from, std::size_t blind_steps) const {
  std::vector<bool> touched(color.size());
  touched[from] = true;
  std::vector<std::size_t> touched_of_color(of_color.size());
  touched_of_color[color[from]] = 1;
  std::vector<std::size_t> fresh = {from};
  // The first round floods the start, which is no move.
  for (std::size_t step = 0; step <= blind_steps && !fresh.empty(); ++step) {
    std::vector<std::size_t> flooding = std::exchange(fresh, {});
    while (!flooding.empty()) {
      const std::size_t region = flooding.back();
      flooding.pop_back();
      for (const std::size_t next : neighbors[region]) {
        if (touched[next]) {
          continue;
        }
        touched[next] = true;
        fresh.push_back(next);
        // A colour that is now wholly touched is finished within this step, unless it is the goal.
        if (const auto& same = of_color[color[next]];
            ++touched_of_color[color[next]] == same.size() && color[next] != goal) {
          flooding.insert(flooding.end(), same.begin(), same.end());
        }
      }
    }
  }
  return touched;
}

}  // namespace floodit::checker
