#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::cli {

/// The boards of one input.
using Boards = std::vector<Board>;

/// What an online judge's statement allows.
struct Judge {
  static constexpr int smallest_side = 2;
  static constexpr std::size_t most_boards = 20;

  /// Also the name of its format.
  std::string_view name;
  /// A character for each colour.
  std::string_view colors;
  int largest_side;
  bool is_square;
  /// An input with the longest boards known.
  std::string_view longest;
  /// Whether a program that the judge accepts may be very slow on those.
  bool longest_are_slow;

  [[nodiscard]] Board board(int rows, int columns, std::vector<Color> cells) const;
  [[nodiscard]] std::string input_of(const Boards& boards) const;
};

/// Null unless the name is "aoj" or "poj".
const Judge* find_judge(std::string_view name);

/// Inputs of one kind.
struct Stage {
  std::string kind;
  std::vector<Boards> inputs;
  bool may_be_slow = false;
};

/// The first input is the smallest, and the stages grow harder.
std::vector<Stage> stages_of(const Judge& judge, std::uint64_t seed);

}  // namespace floodit::cli
