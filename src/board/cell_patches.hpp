#pragma once

#include <array>
#include <floodit/board.hpp>
#include <unordered_map>
#include <vector>

#include "board/neighbors.hpp"

namespace floodit::detail {

/// The patches of one colour that taps have reached; the fixed game has only one, its flood. Each
/// knows what is beside it, so that a tap costs what it gains and not the patch's area. It works on
/// cells alone, so that a fault in the region graph or a search cannot hide here.
class CellPatches {
 public:
  explicit CellPatches(const Board& board);

  /// Turns to the patch of that cell, which must be no wall.
  void choose(Cell cell);
  /// Gives the chosen patch that colour, and joins to it what then matches.
  void recolor(Color color);

  /// Whether the chosen patch holds the cell. At first none is chosen.
  [[nodiscard]] bool holds(Cell cell) const { return is_taken(cell) && patch_of(cell) == chosen_; }
  [[nodiscard]] std::size_t area() const { return patches_.empty() ? 0 : patches_[chosen_].area; }
  /// `holds` for each cell.
  [[nodiscard]] std::vector<bool> held() const;
  [[nodiscard]] Color color_at(Cell cell) const;

 private:
  using Number = std::uint32_t;
  static constexpr Number none = ~Number{0};

  /// A chain of links, by the number of its first.
  struct List {
    Number first = none;
  };
  struct Link {
    Cell cell = 0;
    List rest;
  };

  struct Patch {
    Number joined_to = 0;
    Color color = 0;
    std::size_t area = 0;
    /// The cells beside it that were in no patch, by colour. There may be too many patches and
    /// colours for an array of all.
    std::array<List, 16> in_first_colors = {};
    std::unordered_map<Color, List> in_other_colors = {};
    /// The patches beside it.
    std::vector<Number> met = {};

    List& border(Color of) {
      return of < in_first_colors.size() ? in_first_colors[of] : in_other_colors[of];
    }
  };

  [[nodiscard]] Number root(Number patch) const;
  [[nodiscard]] bool is_taken(Cell cell) const { return marks_[cell] % 2 == 1; }
  [[nodiscard]] Number patch_of(Cell taken) const { return root(marks_[taken] / 2); }
  void push(Patch& patch, Cell cell);
  Cell pop(List& list);
  void spread();
  void join(Number other);

  const Board& board_;
  /// Twice the number of the patch that last reached each cell, plus one if it took the cell in.
  std::vector<Number> marks_;
  std::vector<Patch> patches_;
  std::vector<Link> links_;
  List spare_links_;
  Number chosen_ = 0;
};

}  // namespace floodit::detail
