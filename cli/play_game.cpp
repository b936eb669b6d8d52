#include "play_game.hpp"

#include <utility>

namespace floodit::cli {

Game::Game(const Puzzle& puzzle, std::optional<int> move_limit)
    : opening_(puzzle.before_played.value_or(puzzle.board)),
      position_(opening_),
      move_limit_(move_limit ? move_limit : puzzle.move_limit),
      moves_(puzzle.played) {
  replay();
}

bool Game::is_flooded(Position cell) const {
  const int index = cell.row * position_.columns() + cell.column;
  return solved() || flooded_[static_cast<std::size_t>(index)];
}

bool Game::is_over() const {
  return solved() || (move_limit_ && std::cmp_greater_equal(moves_.size(), *move_limit_));
}

bool Game::play(Color color) {
  if (is_over() || color == position_.at(position_.start())) {
    return false;
  }
  undone_ = {color};
  return redo();
}

bool Game::undo() {
  if (moves_.empty()) {
    return false;
  }
  undone_.push_back(moves_.back());
  moves_.pop_back();
  replay();
  return true;
}

bool Game::redo() {
  if (undone_.empty()) {
    return false;
  }
  moves_.push_back(undone_.back());
  undone_.pop_back();
  replay();
  return true;
}

bool Game::restart() {
  if (moves_.empty()) {
    return false;
  }
  undone_.insert(undone_.end(), moves_.rbegin(), moves_.rend());
  moves_.clear();
  replay();
  return true;
}

void Game::replay() {
  position_ = floodit::play(opening_, moves_);
  cells_left_ = verify(position_, {}).cells_left;
  if (solved()) {
    return;
  }
  // The flood is just the cells that a move to another colour would change.
  const Color other = position_.at(position_.start()) == 0 ? 1 : 0;
  const Board moved = floodit::play(position_, {other});
  flooded_.resize(moved.cells().size());
  for (std::size_t cell = 0; cell < flooded_.size(); ++cell) {
    flooded_[cell] = moved.cells()[cell] != position_.cells()[cell];
  }
}

}  // namespace floodit::cli
