#include "engine/free_game.hpp"

#include <floodit/verify.hpp>
#include <set>

#include "board/neighbors.hpp"

namespace floodit::detail {

// Breadth first over whole boards, which is enough for a dozen regions.
Result solve_free(InstructionSet /*set*/, const Board& board, const Options& /*options*/) {
  std::vector<std::vector<Tap>> queue = {{}};
  std::set<std::vector<Color>> seen;
  for (std::size_t next = 0; !replay(board, queue.back()).verdict.solved(); ++next) {
    for (std::size_t move = 0; move < board.cells().size() * board.color_count(); ++move) {
      const std::size_t cell = move / board.color_count();
      if (board.cells()[cell] == wall) {
        continue;
      }
      std::vector<Tap> taps = queue[next];
      taps.push_back({position_of(board, cell), static_cast<Color>(move % board.color_count())});
      const Replay after = replay(board, taps);
      if (seen.insert(after.board.cells()).second) {
        queue.push_back(taps);
      }
      if (after.verdict.solved()) {
        break;
      }
    }
  }
  Result result;
  result.taps = queue.back();
  result.moves = colors_of(result.taps);
  result.lower_bound = result.length();
  return result;
}

}  // namespace floodit::detail
