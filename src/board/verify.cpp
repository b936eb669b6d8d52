#include <algorithm>
#include <floodit/verify.hpp>
#include <limits>
#include <stdexcept>

#include "board/flooded.hpp"
#include "board/gains.hpp"
#include "board/neighbors.hpp"
#include "board/replay.hpp"

namespace floodit {

namespace {

// Works on cells alone, so that a fault in the region graph or the search cannot hide here.
// `on_flood` gets each cell with the number of moves that flood it.
template <class OnFlood>
void flood_cells(const Board& board, const std::vector<Color>& moves, OnFlood on_flood) {
  board.require_playable();
  if (board.needs_taps()) {
    detail::require_no_plain_moves(board, moves);
    return;
  }
  using detail::Cell;
  constexpr Cell unseen = std::numeric_limits<Cell>::max();
  constexpr Cell end_of_list = unseen - 1;
  const std::vector<Color>& cells = board.cells();

  // The cells beside the flood wait in one linked list for each colour.
  std::vector<Cell> first_waiting(board.color_count(), end_of_list);
  std::vector<Cell> next_waiting(cells.size(), unseen);

  const auto reach = [&](Cell cell) {
    if (next_waiting[cell] == unseen) {
      next_waiting[cell] = first_waiting[cells[cell]];
      first_waiting[cells[cell]] = cell;
    }
  };
  std::size_t made = 0;
  const auto play = [&](Color color) {
    while (first_waiting[color] != end_of_list) {
      const Cell cell = first_waiting[color];
      first_waiting[color] = next_waiting[cell];
      on_flood(cell, made);
      detail::for_each_neighbor(board, cell, reach);
    }
  };

  reach(detail::start_cell(board));
  play(cells[detail::start_cell(board)]);
  for (const Color color : moves) {
    if (color >= board.color_count()) {
      throw std::invalid_argument("the board has no colour " + std::to_string(color));
    }
    ++made;
    play(color);
  }
}

}  // namespace

std::vector<bool> detail::flooded_cells(const Board& board, const std::vector<Color>& moves) {
  std::vector<bool> flooded(board.cells().size());
  flood_cells(board, moves, [&](Cell cell, std::size_t /*made*/) { flooded[cell] = true; });
  return flooded;
}

std::vector<std::size_t> detail::flooding_moves(const Board& board,
                                                const std::vector<Color>& moves) {
  std::vector<std::size_t> counts(board.cells().size(), std::numeric_limits<std::size_t>::max());
  flood_cells(board, moves, [&](Cell cell, std::size_t made) { counts[cell] = made; });
  return counts;
}

std::vector<bool> detail::gaining_moves(const Board& board, const std::vector<Color>& moves) {
  std::vector<bool> gains(moves.size());
  flood_cells(board, moves, [&](Cell /*cell*/, std::size_t made) {
    if (made > 0) {
      gains[made - 1] = true;
    }
  });
  return gains;
}

std::vector<Color> detail::only_gaining(const std::vector<Color>& moves,
                                        const std::vector<bool>& gains) {
  std::vector<Color> kept;
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (gains[move]) {
      kept.push_back(moves[move]);
    }
  }
  return kept;
}

std::vector<bool> detail::gaining_colors(const Board& board) {
  std::vector<bool> gains(board.color_count());
  flood_cells(board, {}, [&](Cell cell, std::size_t /*made*/) {
    for_each_neighbor(board, cell, [&](Cell beside) { gains[board.cells()[beside]] = true; });
  });
  gains[board.at(board.start())] = false;
  return gains;
}

Board detail::painted(const Board& board, const std::vector<bool>& flooded, Color color) {
  std::vector<Color> cells = board.cells();
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = flooded[cell] ? color : cells[cell];
  }
  Board after = board;
  after.set_cells(std::move(cells));
  return after;
}

Verdict verify(const Board& board, const std::vector<Color>& moves) {
  if (board.rules() != Rules{}) {
    return replay(board, taps_of(board, moves)).verdict;
  }
  const std::vector<Color>& cells = board.cells();
  std::size_t cells_left =
      cells.size() - static_cast<std::size_t>(std::count(cells.begin(), cells.end(), wall));
  flood_cells(board, moves, [&](detail::Cell /*cell*/, std::size_t /*made*/) { --cells_left; });
  return {cells_left};
}

Board play(const Board& board, const std::vector<Color>& moves) {
  const Color last = moves.empty() ? board.at(board.start()) : moves.back();
  return detail::painted(board, detail::flooded_cells(board, moves), last);
}

}  // namespace floodit
