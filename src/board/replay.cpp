// Works on cells alone, so that a fault in the region graph or a search cannot hide here.
#include "board/replay.hpp"

#include <algorithm>
#include <floodit/verify.hpp>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

#include "board/flooded.hpp"
#include "board/neighbors.hpp"

namespace floodit {
namespace {

using detail::Cell;

/// The patches of one colour that taps have reached. Each lists the cells beside it, so that a tap
/// costs a patch's border and not its area.
class Patches {
 public:
  explicit Patches(const Board& board) : board_(board), patch_of_(board.cells().size(), unseen) {}

  Color color_at(Cell cell) {
    return patch_of_[cell] == unseen ? board_.cells()[cell] : patches_[find(cell)].color;
  }

  void recolor(Cell cell, Color color) {
    const std::size_t own = find(cell);
    patches_[own].color = color;
    std::vector<Cell> waiting = std::exchange(patches_[own].border, {});
    while (!waiting.empty()) {
      const Cell beside = waiting.back();
      waiting.pop_back();
      if (color_at(beside) != color) {
        patches_[own].border.push_back(beside);
      } else if (const std::size_t other = find(beside); other != own) {
        patches_[other].joined_to = own;
        const std::vector<Cell> border = std::exchange(patches_[other].border, {});
        waiting.insert(waiting.end(), border.begin(), border.end());
      }
    }
  }

 private:
  static constexpr Cell unseen = ~Cell{0};

  struct Patch {
    std::size_t joined_to;
    Color color;
    std::vector<Cell> border;
  };

  std::size_t find(Cell cell) {
    if (patch_of_[cell] == unseen) {
      discover(cell);
    }
    std::size_t patch = patch_of_[cell];
    while (patches_[patch].joined_to != patch) {
      patch = patches_[patch].joined_to = patches_[patches_[patch].joined_to].joined_to;
    }
    return patch;
  }

  void discover(Cell seed) {
    const auto number = static_cast<Cell>(patches_.size());
    Patch patch{number, board_.cells()[seed], {}};
    patch_of_[seed] = number;
    for (std::vector<Cell> waiting = {seed}; !waiting.empty();) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      detail::for_each_neighbor(board_, cell, [&](Cell beside) {
        if (board_.cells()[beside] != patch.color) {
          patch.border.push_back(beside);
        } else if (patch_of_[beside] == unseen) {
          patch_of_[beside] = number;
          waiting.push_back(beside);
        }
      });
    }
    patches_.push_back(std::move(patch));
  }

  const Board& board_;
  std::vector<Cell> patch_of_;
  std::vector<Patch> patches_;
};

[[noreturn]] void refuse_tap(const Board& board, std::size_t number, Position cell,
                             const std::string& cause) {
  throw std::invalid_argument(
      "move " + std::to_string(number + 1) + " is at " +
      (board.is_graph() ? "node " : "cell " + std::to_string(cell.row) + ",") +
      std::to_string(cell.column) + ", which " + cause);
}

void require_on_cells(const Board& board, const std::vector<Tap>& taps) {
  for (std::size_t number = 0; number < taps.size(); ++number) {
    const auto [cell, color] = taps[number];
    if (color >= board.color_count()) {
      throw std::invalid_argument("the board has no colour " + std::to_string(color));
    }
    if (cell.row < 0 || cell.row >= board.rows() || cell.column < 0 ||
        cell.column >= board.columns()) {
      refuse_tap(board, number, cell, "is off the board");
    }
    if (board.at(cell) == wall) {
      refuse_tap(board, number, cell, "is a wall");
    }
  }
}

Replay replay_freely(const Board& board, const std::vector<Tap>& taps) {
  Patches patches(board);
  for (const Tap& tap : taps) {
    patches.recolor(detail::cell_at(board, tap.cell), tap.color);
  }
  std::vector<Color> cells(board.cells().size());
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = patches.color_at(cell);
  }
  Replay after{board, {}};
  after.board.set_cells(std::move(cells));
  after.verdict = {detail::cells_astray(after.board)};
  return after;
}

Replay replay_from_start(const Board& board, const std::vector<Tap>& taps) {
  const std::vector<Color> moves = colors_of(taps);
  if (std::any_of(taps.begin(), taps.end(),
                  [&](const Tap& tap) { return tap.cell != board.start(); })) {
    const std::vector<std::size_t> flooded_by = detail::flooding_moves(board, moves);
    for (std::size_t number = 0; number < taps.size(); ++number) {
      if (flooded_by[detail::cell_at(board, taps[number].cell)] > number) {
        refuse_tap(board, number, taps[number].cell,
                   "is outside the flood; only the free game allows that");
      }
    }
  }
  return {play(board, moves), verify(board, moves)};
}

}  // namespace

void detail::require_no_plain_moves(const Board& board, const std::vector<Color>& moves) {
  if (board.needs_taps() && !moves.empty()) {
    throw std::invalid_argument(board.rules().free
                                    ? "a move of the free game needs a cell as well as a colour"
                                    : "the first move needs a cell, to choose the start");
  }
}

std::size_t detail::cells_astray(const Board& board) {
  std::vector<std::size_t> counts(board.color_count());
  for (const Color color : board.cells()) {
    if (color != wall) {
      ++counts[color];
    }
  }
  const std::optional<Color> goal = board.rules().goal;
  return std::accumulate(counts.begin(), counts.end(), std::size_t{0}) -
         (goal ? counts[*goal] : *std::max_element(counts.begin(), counts.end()));
}

std::vector<bool> detail::region_cells(const Board& board, Position cell) {
  std::vector<bool> inside(board.cells().size());
  const Color color = board.at(cell);
  inside[cell_at(board, cell)] = true;
  for (std::vector<Cell> waiting = {cell_at(board, cell)}; !waiting.empty();) {
    const Cell next = waiting.back();
    waiting.pop_back();
    for_each_neighbor(board, next, [&](Cell beside) {
      if (board.cells()[beside] == color && !inside[beside]) {
        inside[beside] = true;
        waiting.push_back(beside);
      }
    });
  }
  return inside;
}

Replay replay(const Board& board, const std::vector<Tap>& taps) {
  board.require_playable();
  require_on_cells(board, taps);
  if (board.rules().free) {
    return replay_freely(board, taps);
  }
  if (!board.rules().best_start || taps.empty()) {
    return replay_from_start(board, taps);
  }
  Board started = board;
  started.set_start(taps.front().cell);
  started.set_rules({.goal = board.rules().goal});
  return replay_from_start(started, taps);
}

std::vector<Tap> taps_of(const Board& board, const std::vector<Color>& moves) {
  detail::require_no_plain_moves(board, moves);
  std::vector<Tap> taps(moves.size());
  std::transform(moves.begin(), moves.end(), taps.begin(), [&](Color color) {
    return Tap{board.start(), color};
  });
  return taps;
}

std::vector<Color> colors_of(const std::vector<Tap>& taps) {
  std::vector<Color> colors(taps.size());
  std::transform(taps.begin(), taps.end(), colors.begin(),
                 [](const Tap& tap) { return tap.color; });
  return colors;
}

}  // namespace floodit
