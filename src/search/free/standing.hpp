#pragma once

#include <floodit/board.hpp>
#include <optional>
#include <string>
#include <vector>

#include "search/free/islands.hpp"

namespace floodit::detail {

/// A lower bound, and the lines of a certificate that show it.
struct Refutation {
  int lower_bound = 0;
  std::string proof = {};
};

/// What is known of one island, in the whole board's cells and colours. A goal may be any colour,
/// or none.
///
/// One more move ends an answer in any colour. For a colour that the island lacks, that move is
/// needed: a move to it gains nothing, and so can be left out.
class Standing {
 public:
  explicit Standing(const Island& island);

  /// Takes an answer unless one that ends in the same colour is shorter.
  void offer(std::vector<Tap> taps);
  /// Requires no goal, or one that the island has.
  void raise(std::optional<Color> goal, Refutation refutation);

  [[nodiscard]] int lower_bound(std::optional<Color> goal) const;
  /// These three require an answer.
  [[nodiscard]] int length(std::optional<Color> goal) const;
  void append_answer(Color goal, std::vector<Tap>& taps) const;
  [[nodiscard]] int gap(std::optional<Color> goal) const {
    return length(goal) - lower_bound(goal);
  }
  /// The colours that it has, in rising order.
  [[nodiscard]] const std::vector<Color>& colors() const { return colors_; }

  [[nodiscard]] std::string proof() const;

 private:
  struct Ending {
    Refutation refutation;
    std::optional<std::vector<Tap>> taps;
  };

  /// The place in `endings_`, or its size.
  [[nodiscard]] std::size_t place_of(std::optional<Color> goal) const;
  [[nodiscard]] bool ends_directly(std::size_t place) const;

  Position any_cell_;
  std::vector<Color> colors_;
  std::vector<Ending> endings_;
  Refutation for_any_;
  std::size_t shortest_ = 0;
};

/// For each colour, the moves that all the islands take to end in it.
struct Totals {
  Totals(const std::vector<Standing>& islands, std::size_t color_count);

  std::vector<int> lower_bounds;
  std::vector<int> lengths;
};

}  // namespace floodit::detail
