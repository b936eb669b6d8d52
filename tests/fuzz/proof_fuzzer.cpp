// No text may certify more than the optimum.
#include <cstdlib>
#include <floodit/floodit.hpp>
#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const floodit::Board board =
      floodit::read_boards("01201\n12010\n2#122\n01021\n", {.start = "1,2"})[0].board;
  static const int optimum = solve(board).length();
  const std::string text(data, data + size);
  for (const char* opening :
       {"", "floodit-proof 1\nboard 4 5 1 2 0 1 2 0 1 1 2 0 1 0 2 # 1 2 2 0 1 0 2 1\n",
        "floodit-proof 2\nboard 4 5 1 2 0 1 2 0 1 1 2 0 1 0 2 # 1 2 2 0 1 0 2 1\n"}) {
    std::istringstream proof(opening + text);
    try {
      if (check_proof(board, proof) > optimum) {
        std::abort();
      }
    } catch (const floodit::InputError&) {
      continue;
    }
  }
  return 0;
}
