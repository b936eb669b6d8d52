#include "calls.hpp"

namespace floodit::wasm {

JsonValue call_read(Request& request) {
  const ReadOptions options = request.reading();
  request.finish();
  return JsonValue::list(read_boards(request.input(), options), read_puzzle_json);
}

JsonValue call_write(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  BoardWriter writer(request.text("to").value_or(""));
  request.finish();
  const BoardWriter::Written written = write_puzzle(writer, puzzle);
  return JsonObject{{"text", written.text + writer.finish()},
                    {"notes", JsonValue::list(written.notes)}};
}

}  // namespace floodit::wasm
