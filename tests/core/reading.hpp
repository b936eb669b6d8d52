#pragma once

#include <floodit/formats.hpp>
#include <sstream>
#include <string>
#include <vector>

namespace floodit::test {

/// Each board as "format:row/row", and each error as its message.
inline std::vector<std::string> read(std::istream& input, const ReadOptions& options = {}) {
  BoardReader reader(input, options);
  std::vector<std::string> seen;
  for (;;) {
    try {
      const auto puzzle = reader.next();
      if (!puzzle) {
        return seen;
      }
      const Board& board = puzzle->board;
      std::string rows = puzzle->format;
      for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
        const bool begins_row = cell % static_cast<std::size_t>(board.columns()) == 0;
        rows += cell == 0 ? ":" : (begins_row ? "/" : " ");
        rows += board.cells()[cell] == wall ? "|" : board.color_name(board.cells()[cell]);
      }
      seen.push_back(rows);
    } catch (const InputError& error) {
      seen.emplace_back(error.what());
    }
  }
}

inline std::vector<std::string> read(const std::string& text, const ReadOptions& options = {}) {
  std::istringstream input(text);
  return read(input, options);
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) {
    all += text;
  }
  return all;
}

/// The doubts that guessing gives for all the boards, as one text.
inline std::string doubts_of(const std::string& text, ReadOptions options = {}) {
  options.guess = true;
  std::string all;
  for (const Puzzle& puzzle : read_boards(text, options)) {
    for (const std::string& doubt : puzzle.doubts) {
      all += doubt + "\n";
    }
  }
  return all;
}

}  // namespace floodit::test
