#include "boards.hpp"
#include "calls.hpp"
#include "replies.hpp"

namespace floodit::wasm {

JsonValue call_read(std::string_view input, Request& request) {
  const ReadOptions options = request.reading();
  request.finish();
  return JsonValue::list(read_boards(input, options), read_puzzle_json);
}

JsonValue call_write(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  BoardWriter writer(request.text("to").value_or(""));
  request.finish();
  const BoardWriter::Written written = write_puzzle(writer, puzzle);
  return JsonObject{{"text", written.text + writer.finish()},
                    {"notes", JsonValue::list(written.notes)}};
}

}  // namespace floodit::wasm
