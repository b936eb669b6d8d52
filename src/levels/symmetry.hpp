#pragma once

#include <floodit/generate.hpp>
#include <vector>

#include "board/neighbors.hpp"

namespace floodit::detail {

/// The cells of a board in sets of mirror images. The first cell of a set *leads* it.
class Mirrors {
 public:
  /// The mirrors lie as near the middle of the board's open cells as its tiling allows. Throws
  /// `std::invalid_argument` for any symmetry of a graph.
  Mirrors(const Board& board, Symmetry symmetry);

  /// The cells that are no walls, but have an image that is one or lies off the board.
  [[nodiscard]] const std::vector<Cell>& unmatched() const { return unmatched_; }
  /// Of the other cells that are no walls, in order.
  [[nodiscard]] const std::vector<Cell>& leaders() const { return leaders_; }
  [[nodiscard]] Cell leader_of(Cell cell) const { return leader_of_[cell]; }
  /// Gives each cell its leader's colour.
  void reflect(std::vector<Color>& cells) const;

 private:
  std::vector<Cell> unmatched_;
  std::vector<Cell> leaders_;
  std::vector<Cell> leader_of_;
};

}  // namespace floodit::detail
