#include "boards.hpp"

namespace floodit::wasm {
namespace {

Puzzle read_one(std::string_view input, const ReadOptions& options) {
  std::vector<Puzzle> puzzles = read_boards(input, options);
  if (puzzles.size() != 1) {
    throw InputError(0, "expected one board, found " + std::to_string(puzzles.size()) +
                            (puzzles.empty() ? "" : "; use read() for several"));
  }
  return std::move(puzzles[0]);
}

Puzzle read_item(std::string_view input, ReadOptions options, bool is_object, std::size_t number) {
  if (is_object) {
    options.format = "json";
    options.match_case = options.match_case.value_or(true);
  }
  try {
    return read_one(input, options);
  } catch (const InputError& error) {
    Remark remark = remark_of(error);
    remark.insert(remark.begin(), Phrase{"board " + std::to_string(number) + ": "});
    throw Remarked<InputError>(remark, is_object ? 0 : error.line());
  }
}

}  // namespace

Puzzle only_puzzle(std::string_view input, Request& request) {
  return read_one(input, request.reading());
}

std::vector<Puzzle> all_puzzles(std::string_view input, Request& request) {
  const ReadOptions options = request.reading();
  const std::optional<Json> items = request.take("items");
  if (!items) {
    return read_boards(input, options);
  }
  std::vector<Puzzle> puzzles;
  for (const Json& item : *items) {
    const std::string_view text = input.substr(0, item.at("size").get<std::size_t>());
    puzzles.push_back(
        read_item(text, options, item.at("isObject").get<bool>(), puzzles.size() + 1));
    input.remove_prefix(text.size());
  }
  return puzzles;
}

Game game_after(const std::string& key, const Puzzle& puzzle, Request& request,
                std::optional<int> limit) {
  Game game = Game::of(puzzle, limit);
  game.tap(request.taps(key, puzzle.board));
  return game;
}

}  // namespace floodit::wasm
