#pragma once

#include <floodit/verify.hpp>
#include <vector>

#include "board/cell_patches.hpp"

namespace floodit::detail {

/// A game under any rules, played through on plain cells. The board must outlive it.
class Replayed {
 public:
  /// Throws as `replay` does.
  Replayed(const Board& board, const std::vector<Tap>& taps);

  [[nodiscard]] Board position() const;
  [[nodiscard]] Verdict verdict() const;
  /// Its chosen patch is the flood or, in the free game, the region last tapped.
  [[nodiscard]] const CellPatches& patches() const { return patches_; }
  [[nodiscard]] std::size_t cells_unflooded() const;
  /// Whether that move flooded or merged anything.
  [[nodiscard]] bool gained(std::size_t move) const { return gains_[move]; }

 private:
  const Board& board_;
  /// The board's own, or the one that the first tap chose. The free game has none.
  std::optional<Position> start_;
  CellPatches patches_;
  std::vector<bool> gains_;
};

/// Each colour, tapped on that cell.
std::vector<Tap> taps_on(Position cell, const std::vector<Color>& colors);

/// The taps that flood or merge anything. Throws as `replay` does.
std::vector<Tap> only_gaining(const Board& board, const std::vector<Tap>& taps);

/// The number of taps after which the board is first solved, if it ever is. They must be legal.
std::optional<std::size_t> first_solved(const Board& board, const std::vector<Tap>& taps);

/// For each cell, whether it is in the region of that one, which must not be a wall.
std::vector<bool> region_cells(const Board& board, Position cell);

}  // namespace floodit::detail
