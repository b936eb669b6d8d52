#include "calls.hpp"

namespace floodit::c {

JsonValue call_read(Request& request) {
  const Request::File file = request.file("board");
  const ReadOptions options = request.reading();
  request.finish();
  return JsonValue::list(file.read_with(options, read_boards),
                         [&](const Puzzle& puzzle) { return read_puzzle_json(puzzle, request); });
}

JsonValue call_write(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  BoardWriter writer(request.text("to").value_or(""));
  request.finish();
  const BoardWriter::Written written = write_puzzle(writer, puzzle);
  return JsonObject{{"text", written.text + writer.finish()},
                    {"notes", JsonValue::list(written.notes)}};
}

}  // namespace floodit::c
