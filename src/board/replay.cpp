// Works on cells alone, so that a fault in the region graph or a search cannot hide here.
#include "board/replay.hpp"

#include <algorithm>
#include <floodit/verify.hpp>
#include <map>
#include <numeric>
#include <stdexcept>
#include <string>
#include <utility>

#include "base/remark.hpp"
#include "board/flooded.hpp"
#include "board/neighbors.hpp"
#include "board/places.hpp"

namespace floodit {
namespace {

using detail::Cell;

/// The patches of one colour that taps have reached. Each knows what is beside it, so that a tap
/// costs what it gains and not the patch's area.
class Patches {
 public:
  explicit Patches(const Board& board) : board_(board), patch_of_(board.cells().size(), unseen) {}

  Color color_at(Cell cell) {
    return patch_of_[cell] == unseen ? board_.cells()[cell] : patches_[root(patch_of_[cell])].color;
  }

  void recolor(Cell cell, Color color) {
    if (patch_of_[cell] == unseen) {
      const auto fresh = static_cast<Number>(patches_.size());
      patches_.push_back({fresh, board_.cells()[cell], {}, {}});
      spread(fresh, {cell});
    }
    const Number own = root(patch_of_[cell]);
    Patch& patch = patches_[own];
    patch.color = color;
    spread(own, std::exchange(patch.border[color], {}));
    for (std::vector<Number> waiting = std::exchange(patch.met, {}); !waiting.empty();) {
      const Number other = root(waiting.back());
      waiting.pop_back();
      if (patches_[other].color != color) {
        patch.met.push_back(other);
      } else if (other != own) {
        absorb(patch, patches_[other], waiting);
      }
    }
    std::sort(patch.met.begin(), patch.met.end());
    patch.met.erase(std::unique(patch.met.begin(), patch.met.end()), patch.met.end());
  }

 private:
  using Number = std::uint32_t;
  static constexpr Number unseen = ~Number{0};

  struct Patch {
    Number joined_to;
    Color color;
    /// The cells beside it that were in no patch, by colour.
    std::map<Color, std::vector<Cell>> border;
    /// The patches beside it.
    std::vector<Number> met;
  };

  Number root(Number patch) {
    while (patches_[patch].joined_to != patch) {
      patch = patches_[patch].joined_to = patches_[patches_[patch].joined_to].joined_to;
    }
    return patch;
  }

  void spread(Number own, std::vector<Cell> waiting) {
    Patch& patch = patches_[own];
    while (!waiting.empty()) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      if (patch_of_[cell] != unseen) {
        continue;
      }
      patch_of_[cell] = own;
      detail::for_each_neighbor(board_, cell, [&](Cell beside) {
        const Color color = board_.cells()[beside];
        if (patch_of_[beside] == unseen) {
          (color == patch.color ? waiting : patch.border[color]).push_back(beside);
        } else if (const Number other = root(patch_of_[beside]); other != own) {
          patch.met.push_back(other);
          patches_[other].met.push_back(own);
        }
      });
    }
  }

  /// The shorter list always moves, so no cell moves often.
  static void absorb(Patch& patch, Patch& other, std::vector<Number>& met) {
    const auto pour = [](auto& into, auto from) {
      if (into.size() < from.size()) {
        into.swap(from);
      }
      into.insert(into.end(), from.begin(), from.end());
    };
    other.joined_to = patch.joined_to;
    pour(met, std::move(other.met));
    if (patch.border.size() < other.border.size()) {
      patch.border.swap(other.border);
    }
    for (auto& [color, cells] : std::exchange(other.border, {})) {
      pour(patch.border[color], std::move(cells));
    }
  }

  const Board& board_;
  std::vector<Number> patch_of_;
  std::vector<Patch> patches_;
};

[[noreturn]] void refuse_tap(const Board& board, std::size_t number, Position cell, Remark cause) {
  cause.insert(cause.begin(), {{"move " + std::to_string(number + 1) + " is at "},
                               detail::cell_phrase(board, {cell}),
                               {", which "}});
  throw detail::Refusal(cause);
}

void require_on_cells(const Board& board, const std::vector<Tap>& taps) {
  for (std::size_t number = 0; number < taps.size(); ++number) {
    const auto [cell, color] = taps[number];
    if (color >= board.color_count()) {
      throw std::invalid_argument("the board has no colour " + std::to_string(color));
    }
    if (cell.row < 0 || cell.row >= board.rows() || cell.column < 0 ||
        cell.column >= board.columns()) {
      refuse_tap(board, number, cell, detail::says("is off the board"));
    }
    if (board.at(cell) == wall) {
      refuse_tap(board, number, cell, detail::says("is a wall"));
    }
  }
}

/// The cells that are not of the goal's colour or, with no goal, of the commonest.
std::size_t cells_astray(const Board& board) {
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
  after.verdict = {cells_astray(after.board)};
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
                   {{"is outside the flood; only "},
                    detail::mention("the free game", "free", "true"),
                    {" allows that"}});
      }
    }
  }
  const std::vector<bool> flooded = detail::flooded_cells(board, moves);
  Replay after{moves.empty() ? board : detail::painted(board, flooded, moves.back()), {}};
  const std::vector<Color>& cells = board.cells();
  after.verdict.cells_left =
      board.needs_taps() || board.rules().goal
          ? cells_astray(after.board)
          : static_cast<std::size_t>(std::count(flooded.begin(), flooded.end(), false) -
                                     std::count(cells.begin(), cells.end(), wall));
  return after;
}

}  // namespace

void detail::require_no_plain_moves(const Board& board, const std::vector<Color>& moves) {
  if (!board.needs_taps() || moves.empty()) {
    return;
  }
  if (board.rules().free) {
    throw Refusal({{"a move of "},
                   mention("the free game", "free", "true"),
                   {" needs a cell as well as a colour"}});
  }
  throw Refusal(
      {{"the first move needs a cell, to choose "}, mention("the start", "start", "best")});
}

Board detail::started_at(Board board, Position start) {
  board.set_start(start);
  board.set_rules({.goal = board.rules().goal});
  return board;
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
  return replay_from_start(detail::started_at(board, taps.front().cell), taps);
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
