#include <algorithm>
#include <floodit/game.hpp>
#include <utility>

#include "board/flooded.hpp"

namespace floodit {

Game::Game(Board opening, std::vector<Color> moves, std::optional<int> move_limit)
    : opening_(std::move(opening)), move_limit_(move_limit) {
  go_to(std::move(moves));
}

Game Game::of(const Puzzle& puzzle, std::optional<int> move_limit) {
  return Game(puzzle.before_played.value_or(puzzle.board), puzzle.played,
              move_limit ? move_limit : puzzle.move_limit);
}

bool Game::over_limit() const {
  return move_limit_ && static_cast<int>(moves_.size()) + (solved() ? 0 : 1) > *move_limit_;
}

void Game::play(const std::vector<Color>& moves) {
  if (!moves.empty()) {
    std::vector<Color> all = moves_;
    all.insert(all.end(), moves.begin(), moves.end());
    go_to(std::move(all));
  }
  undone_.clear();
}

bool Game::undo() { return take_back(1); }

bool Game::restart() { return take_back(moves_.size()); }

bool Game::redo() {
  if (undone_.empty()) {
    return false;
  }
  std::vector<Color> all = moves_;
  all.push_back(undone_.back());
  go_to(std::move(all));
  undone_.pop_back();
  return true;
}

bool Game::take_back(std::size_t count) {
  if (moves_.empty()) {
    return false;
  }
  const auto last = static_cast<std::ptrdiff_t>(count);
  undone_.insert(undone_.end(), moves_.rbegin(), moves_.rbegin() + last);
  go_to({moves_.begin(), moves_.end() - last});
  return true;
}

void Game::go_to(std::vector<Color> moves) {
  flooded_ = detail::flooded_cells(opening_, moves);
  moved_ = moves.empty() ? std::nullopt
                         : std::optional(detail::painted(opening_, flooded_, moves.back()));
  moves_ = std::move(moves);
  const std::vector<Color>& cells = opening_.cells();
  cells_left_ = static_cast<std::size_t>(std::count(flooded_.begin(), flooded_.end(), false) -
                                         std::count(cells.begin(), cells.end(), wall));
}

}  // namespace floodit
