// Solves varied boards too large for the oracle, and checks each one's moves and certificate.
// About a third have a goal, the best start or both, and a sixth are of the free game.
// Usage: soak [BOARDS [SEED]]
#include <iostream>
#include <sstream>

#include "core/fixed_rules.hpp"
#include "core/free_boards.hpp"
#include "engine/solve.hpp"
#include "graph/region_graph.hpp"
#include "oracles/oracle.hpp"

namespace floodit::test {
namespace {

int regions_of(const Board& board) { return static_cast<int>(detail::RegionGraph(board).size()); }

int most_of_a_color(const Board& board) {
  const detail::RegionGraph graph(board);
  std::size_t most = 0;
  for (Color color = 0; color < graph.color_count(); ++color) {
    most = std::max(most, graph.regions_of(color).size());
  }
  return static_cast<int>(most);
}

/// Recolours cells until the commonest colour's regions are within two of the end of a lane.
Board near_a_lane_end(Board board, Boards& boards) {
  const int target = (most_of_a_color(board) + 8) / 16 * 16 + boards.between(-2, 2);
  int miss = std::abs(most_of_a_color(board) - target);
  for (int tries = 0; tries < 150 && miss > 0; ++tries) {
    Board changed = board;
    std::vector<Color> cells = board.cells();
    Color& cell =
        cells[static_cast<std::size_t>(boards.between(0, static_cast<int>(cells.size()) - 1))];
    cell = cell == wall
               ? wall
               : static_cast<Color>(boards.between(0, static_cast<int>(board.color_count()) - 1));
    changed.set_cells(cells);
    if (const int new_miss = std::abs(most_of_a_color(changed) - target); new_miss < miss) {
      board = changed;
      miss = new_miss;
    }
  }
  return board;
}

Board any_board(Boards& boards) {
  for (;;) {
    const int colors = boards.between(0, 2) == 0 ? boards.between(2, 70) : boards.between(2, 8);
    const int cells = boards.between(64, colors <= 4 ? 800 : 110 + 1000 / colors);
    const int rows = boards.between(1, 20);
    Board board = boards.with_any_start(boards.random(rows, cells / rows, colors));
    board = boards.between(0, 1) == 0 ? board : boards.varied(board);
    if (Boards::is_playable(board) && regions_of(board) >= 40) {
      return boards.between(0, 3) == 0 ? near_a_lane_end(board, boards) : board;
    }
  }
}

/// Long enough for the layered search, and often with two fronts.
Board any_strip(Boards& boards) {
  for (;;) {
    const int width = boards.between(1, 4);
    const int length = boards.between(200, 200 + 500 / width);
    const int colors = boards.between(3, boards.between(0, 3) == 0 ? 40 / width : 7);
    Board board =
        boards.with_any_start(boards.between(0, 1) == 0 ? boards.random(width, length, colors)
                                                        : boards.random(length, width, colors));
    board = boards.between(0, 1) == 0 ? board : boards.varied(board);
    if (Boards::is_playable(board)) {
      return board;
    }
  }
}

/// Grids with any neighbours and perhaps islands, sparse graphs, and trees that are mostly one
/// path.
Board any_free_board(FreeBoards& boards) {
  const int colors = boards.between(2, 6);
  const int rows = boards.between(2, 9);
  switch (boards.between(0, 3)) {
    case 0:
      return boards.sparse(boards.between(18, 50), colors);
    case 1:
      return boards.freed(boards.tree(boards.path(boards.between(20, 70), colors), 4, 4));
    default:
      return boards.of_cells(rows, boards.between(30, 70) / rows, colors);
  }
}

/// Hard enough that threads share its proof, and that a small memory must forget.
Board any_hard_board(Boards& boards) {
  constexpr std::array<std::pair<int, int>, 5> sides_and_colors = {
      {{50, 4}, {27, 6}, {20, 8}, {17, 11}, {13, 20}}};
  const auto [side, colors] = sides_and_colors[static_cast<std::size_t>(boards.between(0, 4))];
  return boards.random(side, side + boards.between(0, 3), colors);
}

bool is_hard(int number) { return number % 100 == 5; }

Board board_numbered(int number, FreeBoards& boards) {
  if (is_hard(number)) {
    return any_hard_board(boards);
  }
  if (number % 6 == 4) {
    return any_free_board(boards);
  }
  const Board board = number % 8 == 3 ? any_strip(boards) : any_board(boards);
  return number % 11 < 4 ? with_fixed_rules(board, boards) : board;
}

int soak(int count, std::uint32_t seed) {
  FreeBoards boards(seed);
  const auto sets = instruction_sets();
  int proved = 0;
  int shared = 0;
  int by_rows = 0;
  int by_layers = 0;
  int by_blobs = 0;
  for (int number = 0; number < count; ++number) {
    const Board board = board_numbered(number, boards);
    std::stringstream proof;
    const Options options{
        .time_limit = std::nullopt,
        .memory_limit = number % 7 == 0 ? 1U << 19U : 1U << 28U,
        .threads = number % 5 == 0 ? 2 : 1,
        .cancelled = [polls = is_hard(number) ? 4000 : 400]() mutable { return --polls < 0; },
        .on_proof = [&](std::string_view text) { proof << text; }};
    const Result result = solve_on(
        sets[static_cast<std::size_t>(boards.between(0, static_cast<int>(sets.size()) - 1))], board,
        options);
    if (!oracle_solves_by_taps(board, result.taps) ||
        check_proof(board, proof) != result.lower_bound) {
      std::cerr << "board " << number << " fails: " << show_with_rules(board) << '\n';
      return 1;
    }
    proved += result.optimal() ? 1 : 0;
    by_layers += proof.str().find("\nlimit ") != std::string::npos ? 1 : 0;
    by_blobs += proof.str().find("\nrefute ") != std::string::npos ? 1 : 0;
    by_rows += proof.str().find("\nrow") != std::string::npos ? 1 : 0;
    // The other threads join in just before the first beam.
    shared += is_hard(number) && result.optimal() && result.counters.beam_states > 0 ? 1 : 0;
  }
  std::cout << count << " boards and certificates checked: " << proved
            << " optimal, the rest bounds; " << shared << " hard ones proved by two threads; "
            << by_rows << " by rows; " << by_layers << " by layers; " << by_blobs << " by blobs\n";
  return proved > count * 3 / 4 && std::min(by_layers, by_blobs) >= count / 50 &&
                 shared >= count / 500
             ? 0
             : 1;
}

}  // namespace
}  // namespace floodit::test

int main(int argc, char** argv) {
  try {
    return floodit::test::soak(argc > 1 ? std::stoi(argv[1]) : floodit::test::sampled(400),
                               argc > 2 ? static_cast<std::uint32_t>(std::stoul(argv[2])) : 1);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
