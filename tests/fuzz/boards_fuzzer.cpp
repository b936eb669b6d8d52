// Every text format's parser, with and without detection, and the writers on what they read.
#include <cstdlib>
#include <floodit/floodit.hpp>
#include <sstream>

namespace {

/// An error in reading back ends the program, as this does not let it out.
// NOLINTNEXTLINE(bugprone-exception-escape)
void require_round_trip(const floodit::Puzzle& puzzle, const std::string& format) noexcept {
  floodit::BoardWriter writer(format);
  std::string text;
  try {
    text = writer.add(puzzle).text;
  } catch (const std::invalid_argument&) {
    return;
  }
  const auto again = floodit::read_boards(text + writer.finish(), {.format = format});
  const floodit::Board& board = puzzle.board;
  if (again.size() != 1 || again[0].board.rows() != board.rows() ||
      again[0].board.columns() != board.columns() || again[0].board.start() != board.start() ||
      again[0].board.needs_taps() != board.needs_taps() ||
      again[0].board.rules().goal.has_value() != board.rules().goal.has_value() ||
      verify(again[0].board, {}).cells_left != verify(board, {}).cells_left) {
    std::abort();
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const std::vector<std::string> readable = floodit::readable_formats();
  static const std::vector<std::string> writable = floodit::writable_formats();
  if (size < 2) {
    return 0;
  }
  // The last two bytes choose the formats, so that real files make good seeds.
  const std::size_t choice = data[size - 1] % 40U;
  const std::string text(data, data + size - 2);
  std::istringstream input(text);
  floodit::BoardReader reader(input,
                              {.format = choice < readable.size() ? readable[choice] : "auto"});
  for (std::size_t reads = 0; reads < size + 3; ++reads) {
    try {
      const auto puzzle = reader.next();
      if (!puzzle || puzzle->board.cells().size() > 10000) {
        return 0;
      }
      require_round_trip(*puzzle, writable[data[size - 2] % writable.size()]);
    } catch (const floodit::InputError&) {
      continue;
    }
  }
  // Every read takes some input, unless the input itself declares more boards.
  if (reader.format() != "counted") {
    std::abort();
  }
  return 0;
}
