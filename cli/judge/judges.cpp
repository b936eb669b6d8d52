#include "judge/judges.hpp"

#include <array>
#include <floodit/formats.hpp>
#include <floodit/generate.hpp>
#include <functional>
#include <random>

namespace floodit::cli {
namespace {

// CMake quotes the files of examples/judges.
constexpr std::string_view longest_for_aoj =
#include "aoj-longest.inc"
    ;
constexpr std::string_view longest_for_poj =
#include "poj-longest.inc"
    ;

constexpr std::array known_judges = {Judge{"aoj", "RGB", 10, false, longest_for_aoj, false},
                                     Judge{"poj", "012345", 8, true, longest_for_poj, true}};

std::vector<Boards> in_inputs(const Boards& boards, std::size_t most) {
  std::vector<Boards> inputs;
  for (const Board& board : boards) {
    (inputs.empty() || inputs.back().size() == most ? inputs.emplace_back() : inputs.back())
        .push_back(board);
  }
  return inputs;
}

/// The rows and columns that the judge allows, with sides this far apart.
std::vector<Position> sizes_of(const Judge& judge, int stride) {
  std::vector<Position> sizes;
  for (int rows = Judge::smallest_side; rows <= judge.largest_side; rows += stride) {
    for (int columns = Judge::smallest_side; columns <= judge.largest_side; columns += stride) {
      if (rows == columns || !judge.is_square) {
        sizes.push_back({rows, columns});
      }
    }
  }
  return sizes;
}

/// Large and small boards take turns, which shows what a program fails to clear between them.
std::vector<Boards> random_inputs(const Judge& judge, std::uint64_t seed) {
  constexpr std::size_t least_boards = 200;
  constexpr std::array clusters = {0.0, 0.5, 0.0};
  std::uint64_t number = 0;
  const auto draw = [&](Position size, double cluster) {
    const Recipe recipe{size.row, size.column, static_cast<int>(judge.colors.size()), seed};
    return judge.board(size.row, size.column,
                       draw_board({.recipe = recipe, .cluster = cluster}, ++number).cells());
  };
  // Unlike the standard's shuffle, its engines are the same everywhere.
  std::mt19937_64 order(seed);
  Boards boards;
  for (std::size_t round = 0; boards.size() < least_boards; ++round) {
    for (const Position size : sizes_of(judge, 1)) {
      boards.push_back(draw(size, clusters[round % clusters.size()]));
      std::swap(boards.back(), boards[order() % boards.size()]);
    }
  }
  std::vector<Boards> inputs = in_inputs(boards, Judge::most_boards);
  inputs.insert(inputs.begin(), Boards(1, draw(sizes_of(judge, 1).front(), 0)));
  return inputs;
}

/// At the least and the greatest sizes: one colour, one odd cell, stripes and checks.
Boards edge_cases(const Judge& judge) {
  const auto colors = static_cast<int>(judge.colors.size());
  Boards boards;
  for (const Position size : sizes_of(judge, judge.largest_side - Judge::smallest_side)) {
    const auto add = [&](const std::function<int(int row, int column)>& color_at) {
      std::vector<Color> cells(static_cast<std::size_t>(size.row * size.column));
      for (int cell = 0; Color & color : cells) {
        color = static_cast<Color>(color_at(cell / size.column, cell % size.column) % colors);
        ++cell;
      }
      boards.push_back(judge.board(size.row, size.column, std::move(cells)));
    };
    for (int color = 0; color < colors; ++color) {
      add([&](int /*row*/, int /*column*/) { return color; });
    }
    for (const int odd_row : {0, size.row - 1}) {
      for (const int odd_column : {0, size.column - 1}) {
        add([&](int row, int column) { return row == odd_row && column == odd_column ? 1 : 0; });
      }
    }
    for (const int period : {2, colors}) {
      add([&](int row, int /*column*/) { return row % period; });
      add([&](int /*row*/, int column) { return column % period; });
      add([&](int row, int column) { return (row + column) % period; });
    }
  }
  return boards;
}

/// The files begin with the longest, and this ends with it.
Boards longest_boards(const Judge& judge) {
  Boards boards;
  for (const Puzzle& puzzle : read_boards(judge.longest, {.format = std::string(judge.name)})) {
    const Board& read = puzzle.board;
    std::vector<Color> cells = read.cells();
    for (Color& cell : cells) {
      cell = static_cast<Color>(judge.colors.find(read.color_name(cell)));
    }
    boards.insert(boards.begin(), judge.board(read.rows(), read.columns(), std::move(cells)));
  }
  return boards;
}

}  // namespace

Board Judge::board(int rows, int columns, std::vector<Color> cells) const {
  std::vector<std::string> names;
  for (const char color : colors) {
    names.emplace_back(1, color);
  }
  return {rows, columns, std::move(cells), std::move(names)};
}

std::string Judge::input_of(const Boards& boards) const {
  BoardWriter writer{std::string(name)};
  std::string text;
  for (const Board& board : boards) {
    text += writer.add({.board = board}).text;
  }
  return text + writer.finish();
}

const Judge* find_judge(std::string_view name) {
  for (const Judge& judge : known_judges) {
    if (judge.name == name) {
      return &judge;
    }
  }
  return nullptr;
}

std::vector<Stage> stages_of(const Judge& judge, std::uint64_t seed) {
  // Each of the longest may take a plain search as long as a whole input of others.
  return {
      {"random boards of every size", random_inputs(judge, seed)},
      {"edge cases", in_inputs(edge_cases(judge), Judge::most_boards)},
      {"of the longest boards known", in_inputs(longest_boards(judge), 1), judge.longest_are_slow}};
}

}  // namespace floodit::cli
