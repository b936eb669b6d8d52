#include <floodit/game.hpp>
#include <utility>

#include "board/replay.hpp"

namespace floodit {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
Game::Game(Board opening, std::vector<Color> moves, std::optional<int> move_limit)
    : opening_(std::move(opening)), move_limit_(move_limit) {
  go_to(taps_of(opening_, moves));
}

Game Game::of(const Puzzle& puzzle, std::optional<int> move_limit) {
  const Board& opening = puzzle.before_played ? *puzzle.before_played : puzzle.board;
  Game game(opening, {}, move_limit ? move_limit : puzzle.move_limit);
  // A program may have set the colours alone.
  const bool has_cells = colors_of(puzzle.played_taps) == puzzle.played;
  game.tap(has_cells ? puzzle.played_taps : taps_of(opening, puzzle.played));
  return game;
}

void Game::save_to(Puzzle& puzzle) const {
  puzzle.board = position();
  puzzle.move_limit = move_limit_;
  puzzle.played = moves_;
  puzzle.played_taps = taps_;
  puzzle.before_played = taps_.empty() ? std::nullopt : std::optional(opening_);
}

std::optional<bool> Game::limit_in_reach(Estimate moves_left) const {
  return move_limit_ ? moves_left.within(*move_limit_ - static_cast<std::int64_t>(taps_.size()))
                     : std::nullopt;
}

bool Game::over_limit() const {
  return move_limit_ && static_cast<int>(taps_.size()) + (solved() ? 0 : 1) > *move_limit_;
}

void Game::play(const std::vector<Color>& moves) { tap(taps_of(position(), moves)); }

void Game::tap(const std::vector<Tap>& taps) {
  if (!taps.empty()) {
    std::vector<Tap> all = taps_;
    all.insert(all.end(), taps.begin(), taps.end());
    go_to(std::move(all));
  }
  undone_.clear();
}

bool Game::undo() { return take_back(1); }

bool Game::restart() { return take_back(taps_.size()); }

bool Game::redo() {
  if (undone_.empty()) {
    return false;
  }
  std::vector<Tap> all = taps_;
  all.push_back(undone_.back());
  go_to(std::move(all));
  undone_.pop_back();
  return true;
}

bool Game::take_back(std::size_t count) {
  if (taps_.empty()) {
    return false;
  }
  const auto last = static_cast<std::ptrdiff_t>(count);
  undone_.insert(undone_.end(), taps_.rbegin(), taps_.rbegin() + last);
  go_to({taps_.begin(), taps_.end() - last});
  return true;
}

void Game::go_to(std::vector<Tap> taps) {
  const detail::Replayed game(opening_, taps);
  flooded_ = game.patches().held();
  cells_left_ = game.verdict().cells_left;
  moved_ = taps.empty() ? std::nullopt : std::optional(game.position());
  moves_ = colors_of(taps);
  taps_ = std::move(taps);
}

}  // namespace floodit
