#include <floodit/convert.hpp>

namespace floodit {

BoardWriter::Written write_puzzle(BoardWriter& writer, const Puzzle& puzzle,
                                  const Options& options) {
  if (writer.format() != "tatham" || puzzle.move_limit) {
    return writer.add(puzzle);
  }
  Puzzle limited = puzzle;
  limited.move_limit = 1;
  // A board that the format cannot hold is refused before any search.
  static_cast<void>(BoardWriter(writer.format()).add(limited));
  const Result result = solve(puzzle.board, options);
  limited.move_limit = static_cast<int>(puzzle.played.size()) + result.length();
  BoardWriter::Written written = writer.add(limited);
  if (!result.optimal()) {
    written.notes.emplace_back("the move limit can be met, but is not proved to be par");
  }
  return written;
}

}  // namespace floodit
