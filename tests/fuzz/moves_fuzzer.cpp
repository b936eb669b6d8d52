#include <cstdlib>
#include <floodit/floodit.hpp>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<floodit::Board> boards = {
      floodit::Board(1, 3, {0, 1, 8}),
      floodit::Board(1, 3, {0, 1, 2}, {"light blue", "blé", "🟥"}),
  };
  for (const floodit::Board& board : boards) {
    std::vector<floodit::Color> moves;
    try {
      moves = read_moves(board, std::string(data, data + size));
    } catch (const floodit::InputError&) {
      continue;
    }
    if (read_moves(board, write_moves(board, moves)) != moves) {
      std::abort();
    }
  }
  return 0;
}
