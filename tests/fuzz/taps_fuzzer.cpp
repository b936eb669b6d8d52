#include <cstdlib>
#include <floodit/floodit.hpp>

namespace {

std::vector<floodit::Board> under_every_rule(const std::vector<floodit::Board>& plain) {
  std::vector<floodit::Board> boards;
  for (const floodit::Rules& rules : {floodit::Rules{}, {.free = true}, {.best_start = true}}) {
    for (const floodit::Board& board : plain) {
      boards.emplace_back(board).set_rules(rules);
    }
  }
  return boards;
}

floodit::Board graph_with_ids() {
  floodit::Board board = floodit::Board::graph({0, 1, 0}, {{0, 1}, {1, 2}}, {"red", "a@"});
  board.set_node_ids({"a b", "a@b", "(0, 'a')"});
  return board;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<floodit::Board> boards = under_every_rule({
      floodit::Board(2, 2, {0, 1, 8, floodit::wall}),
      floodit::Board(1, 3, {0, 1, 2}, {"light blue", "@", "a@0,1"}),
      floodit::Board::graph({0, 1, 2}, {{0, 1}, {1, 2}}, {"red", "1", ","}),
      graph_with_ids(),
  });
  for (const floodit::Board& board : boards) {
    std::vector<floodit::Tap> taps;
    try {
      taps = read_taps(board, std::string(data, data + size));
    } catch (const floodit::InputError&) {
      continue;
    }
    // The fixed game's moves are written without their cells, which may be anywhere in the flood.
    const std::vector<floodit::Tap> again = read_taps(board, write_taps(board, taps));
    if (colors_of(again) != colors_of(taps) || (board.rules().free && again != taps) ||
        replay(board, again).board != replay(board, taps).board) {
      std::abort();
    }
  }
  return 0;
}
