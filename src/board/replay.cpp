#include "board/replay.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/remark.hpp"
#include "board/places.hpp"

namespace floodit::detail {
namespace {

[[noreturn]] void refuse_tap(const Board& board, std::size_t number, Position cell, Remark cause) {
  cause.insert(cause.begin(), {{"move " + std::to_string(number + 1) + " is at "},
                               cell_phrase(board, {cell}),
                               {", which "}});
  throw Refusal(cause);
}

void require_on_cells(const Board& board, const std::vector<Tap>& taps) {
  for (std::size_t number = 0; number < taps.size(); ++number) {
    const auto [cell, color] = taps[number];
    if (color >= board.color_count()) {
      throw std::invalid_argument("the board has no colour " + std::to_string(color));
    }
    if (cell.row < 0 || cell.row >= board.rows() || cell.column < 0 ||
        cell.column >= board.columns()) {
      refuse_tap(board, number, cell, says("is off the board"));
    }
    if (board.at(cell) == wall) {
      refuse_tap(board, number, cell, says("is a wall"));
    }
  }
}

}  // namespace

Replayed::Replayed(const Board& board, const std::vector<Tap>& taps)
    : board_(board), patches_(board), gains_(taps.size()) {
  board.require_playable();
  require_on_cells(board, taps);
  if (!board.needs_taps() || (board.rules().best_start && !taps.empty())) {
    start_ = board.needs_taps() ? taps.front().cell : board.start();
    patches_.choose(cell_at(board, *start_));
  }
  for (std::size_t move = 0; move < taps.size(); ++move) {
    const Cell cell = cell_at(board, taps[move].cell);
    if (start_ && !patches_.holds(cell)) {
      refuse_tap(board, move, taps[move].cell,
                 {{"is outside the flood; only "},
                  mention("the free game", "free", "true"),
                  {" allows that"}});
    }
    patches_.choose(cell);
    const std::size_t area = patches_.area();
    patches_.recolor(taps[move].color);
    gains_[move] = patches_.area() > area;
  }
}

Board Replayed::position() const {
  std::vector<Color> cells(board_.cells().size());
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = patches_.color_at(cell);
  }
  Board after = board_;
  after.set_cells(std::move(cells));
  if (start_) {
    after.set_start(*start_);
    after.set_rules({.goal = board_.rules().goal});
  }
  return after;
}

std::size_t Replayed::cells_unflooded() const {
  const std::vector<Color>& cells = board_.cells();
  const auto walls = static_cast<std::size_t>(std::count(cells.begin(), cells.end(), wall));
  return cells.size() - walls - patches_.area();
}

Verdict Replayed::verdict() const {
  const std::optional<Color> goal = board_.rules().goal;
  if (start_ && !goal) {
    return {cells_unflooded()};
  }
  std::vector<std::size_t> counts(board_.color_count());
  for (Cell cell = 0; cell < board_.cells().size(); ++cell) {
    if (const Color color = patches_.color_at(cell); color != wall) {
      ++counts[color];
    }
  }
  return {std::accumulate(counts.begin(), counts.end(), std::size_t{0}) -
          (goal ? counts[*goal] : *std::max_element(counts.begin(), counts.end()))};
}

std::vector<Tap> taps_on(Position cell, const std::vector<Color>& colors) {
  std::vector<Tap> taps(colors.size());
  std::transform(colors.begin(), colors.end(), taps.begin(), [&](Color color) {
    return Tap{cell, color};
  });
  return taps;
}

std::vector<Tap> only_gaining(const Board& board, const std::vector<Tap>& taps) {
  const Replayed game(board, taps);
  std::vector<Tap> kept;
  for (std::size_t move = 0; move < taps.size(); ++move) {
    if (game.gained(move)) {
      kept.push_back(taps[move]);
    }
  }
  return kept;
}

std::optional<std::size_t> first_solved(const Board& board, const std::vector<Tap>& taps) {
  std::vector<std::size_t> counts(board.color_count());
  for (const Color color : board.cells()) {
    if (color != wall) {
      ++counts[color];
    }
  }
  const std::size_t all = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
  CellPatches patches(board);
  Color last = board.cells()[first_open_cell(board)];
  for (std::size_t made = 0;; ++made) {
    if (counts[board.rules().goal.value_or(last)] == all) {
      return made;
    }
    if (made == taps.size()) {
      return std::nullopt;
    }
    const Cell cell = cell_at(board, taps[made].cell);
    last = taps[made].color;
    patches.choose(cell);
    counts[patches.color_at(cell)] -= patches.area();
    counts[last] += patches.area();
    patches.recolor(last);
  }
}

std::vector<bool> region_cells(const Board& board, Position cell) {
  CellPatches patches(board);
  patches.choose(cell_at(board, cell));
  return patches.held();
}

}  // namespace floodit::detail

namespace floodit {

Replay replay(const Board& board, const std::vector<Tap>& taps) {
  const detail::Replayed game(board, taps);
  return {game.position(), game.verdict()};
}

Verdict verify(const Board& board, const std::vector<Color>& moves) {
  return detail::Replayed(board, taps_of(board, moves)).verdict();
}

Board play(const Board& board, const std::vector<Color>& moves) {
  return detail::Replayed(board, taps_of(board, moves)).position();
}

std::vector<Tap> taps_of(const Board& board, const std::vector<Color>& moves) {
  using detail::mention;
  if (!moves.empty() && board.rules().free) {
    throw detail::Refusal({{"a move of "},
                           mention("the free game", "free", "true"),
                           {" needs a cell as well as a colour"}});
  }
  if (!moves.empty() && board.rules().best_start) {
    throw detail::Refusal(
        {{"the first move needs a cell, to choose "}, mention("the start", "start", "best")});
  }
  return detail::taps_on(board.start(), moves);
}

std::vector<Color> colors_of(const std::vector<Tap>& taps) {
  std::vector<Color> colors(taps.size());
  std::transform(taps.begin(), taps.end(), colors.begin(),
                 [](const Tap& tap) { return tap.color; });
  return colors;
}

}  // namespace floodit
