#include "search/row/row_solver.hpp"

#include <algorithm>
#include <cstdlib>

namespace floodit::detail {

bool RowSolver::suits(const RegionGraph& graph, std::size_t memory) {
  const std::size_t size = graph.size();
  if (size > most_regions || size * size + 64 * size > memory) {
    return false;
  }
  int ends = 0;
  for (Region region = 0; region < size; ++region) {
    if (graph.neighbors(region).size() > 2) {
      return false;
    }
    ends += graph.neighbors(region).size() == 1 ? 1 : 0;
  }
  return ends == 2;
}

RowSolver::RowSolver(const RegionGraph& graph, Game game) : game_(game), arcs_(graph.size()) {
  Region region = 0;
  while (graph.neighbors(region).size() > 1) {
    ++region;
  }
  for (Region before = region; regions_.size() < graph.size();) {
    regions_.push_back(region);
    colors_.push_back(graph.color(region));
    const std::span<const Region> beside = graph.neighbors(region);
    region = beside.front() == before ? beside.back() : beside.front();
    before = regions_.back();
  }
}

std::optional<RowSolver> RowSolver::solve(const RegionGraph& graph, Game game,
                                          const std::function<bool()>& keep_going) {
  RowSolver row(graph, game);
  row.arcs_.back() = {0};
  for (std::size_t first = graph.size() - 1; first-- > 0;) {
    if (!keep_going()) {
      return std::nullopt;
    }
    // To begin with, no arc starts at the first place.
    const std::vector<std::int16_t>& without = row.arcs_[first + 1];
    row.arcs_[first].resize(without.size() + 1);
    std::copy(without.begin(), without.end(), row.arcs_[first].begin() + 1);
    game == Game::free ? row.add_uncrossed(first) : row.add_nested(first);
  }
  return row;
}

void RowSolver::add_nested(std::size_t first) {
  std::vector<std::int16_t>& most = arcs_[first];
  const std::vector<std::int16_t>& inside = arcs_[first + 1];
  int best = 0;
  for (std::size_t span = 2; span < most.size(); ++span) {
    best = std::max(best, (inside[span - 2] + 1) * int{colors_[first + span] == colors_[first]});
    most[span] = std::max(most[span], static_cast<std::int16_t>(best));
  }
}

void RowSolver::add_uncrossed(std::size_t first) {
  std::vector<std::int16_t>& most = arcs_[first];
  for (std::size_t span = 2; span < most.size(); ++span) {
    const int with_arc = arcs_[first + 1][span - 2] + 1;
    // If as many fit up to its end without this arc, those serve for any farther place too.
    if (with_arc > most[span] && colors_[first + span] == colors_[first]) {
      const std::vector<std::int16_t>& after = arcs_[first + span];
      std::transform(after.begin(), after.end(), &most[span], &most[span],
                     [with_arc](std::int16_t more, std::int16_t known) {
                       return std::max(known, static_cast<std::int16_t>(with_arc + more));
                     });
    }
  }
}

int RowSolver::arcs(int one, int other) const {
  return arcs_[static_cast<std::size_t>(std::min(one, other))]
              [static_cast<std::size_t>(std::abs(one - other))];
}

/// The last move takes a region that no arc passes over, and in one flood that is an end of the
/// row.
bool RowSolver::can_end_at(int place) const {
  if (game_ == Game::free) {
    return arcs(0, place) + arcs(place, last()) == arcs(0, last());
  }
  const int next = place == 0 ? 1 : last() - 1;
  return (place == 0 || place == last()) &&
         (color(0) == color(last()) || arcs(next, last() - place) == arcs(0, last()));
}

std::vector<int> RowSolver::optima(Color color_count) const {
  std::vector<int> moves(color_count, optimum() + 1);
  for (int place = 0; place <= last(); ++place) {
    if (can_end_at(place)) {
      moves[color(place)] = optimum();
    }
  }
  return moves;
}

std::vector<RowSolver::Step> RowSolver::answer(std::optional<Color> goal) const {
  int chosen = can_end_at(0) ? 0 : last();
  for (int place = 0; goal && place <= last(); ++place) {
    chosen = color(place) == *goal && can_end_at(place) ? place : chosen;
  }
  if (game_ == Game::one_flood) {
    return flood(chosen);
  }
  std::vector<Step> moves;
  paint(chosen, 0, moves);
  paint(chosen, last(), moves);
  return moves;
}

/// Takes the moves back, from the last to the first, which leaves the start.
std::vector<RowSolver::Step> RowSolver::flood(int final_place) const {
  std::vector<Step> moves;
  int own = final_place;
  int other = last() - final_place;
  const int inward = own < other ? 1 : -1;
  while (own != other) {
    const bool is_arc = color(own) == color(other);
    const bool takes_own = is_arc || arcs(own + inward, other) == arcs(own, other);
    moves.push_back({0, color(takes_own ? own : other)});
    own += takes_own ? inward : 0;
    other -= is_arc || !takes_own ? inward : 0;
  }
  std::reverse(moves.begin(), moves.end());
  for (Step& made : moves) {
    made = move(own, made.color);
  }
  return moves;
}

/// Gives a stretch the colour of the place that it runs from. No patch meets its own colour before
/// its turn, as that would allow one more arc.
void RowSolver::paint(int from, int to, std::vector<Step>& moves) const {
  const int step = from < to ? 1 : -1;
  const std::size_t earlier = moves.size();
  std::vector<std::pair<int, int>> waiting = {{from, to}};
  while (!waiting.empty()) {
    const auto [near, far] = waiting.back();
    waiting.pop_back();
    if (near == far) {
      continue;
    }
    moves.push_back(move(near + step, color(near)));
    if (arcs(near + step, far) == arcs(near, far)) {
      waiting.emplace_back(near + step, far);
      continue;
    }
    int end = near + 2 * step;
    while (color(end) != color(near) ||
           1 + arcs(near + step, end - step) + arcs(end, far) != arcs(near, far)) {
      end += step;
    }
    waiting.emplace_back(end, far);
    waiting.emplace_back(near + step, end - step);
  }
  std::reverse(moves.begin() + static_cast<std::ptrdiff_t>(earlier), moves.end());
}

}  // namespace floodit::detail
