#include "boards.hpp"
#include "calls.hpp"
#include "replies.hpp"

namespace floodit::wasm {

Json call_read(std::string_view input, Request& request) {
  const ReadOptions options = request.reading();
  request.finish();
  Json puzzles = Json::array();
  for (const Puzzle& puzzle : read_boards(input, options)) {
    puzzles.push_back(puzzle_json(puzzle));
  }
  return puzzles;
}

Json call_write(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  BoardWriter writer(request.text("to").value_or(""));
  request.finish();
  const BoardWriter::Written written = write_puzzle(writer, puzzle);
  return {{"text", written.text + writer.finish()}, {"notes", written.notes}};
}

}  // namespace floodit::wasm
