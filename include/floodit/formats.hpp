#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace floodit {

/// Input that cannot be read. `what()` gives the line and the cause.
class InputError : public std::runtime_error {
 public:
  InputError(std::size_t line, const std::string& cause);

  /// Counted from 1; 0 if the fault has no line.
  [[nodiscard]] std::size_t line() const { return line_; }
  /// May quote the input, control characters and all.
  [[nodiscard]] std::string_view cause() const;

 private:
  std::size_t line_;
  std::size_t cause_length_;
};

/// The names of the formats that can be read. docs/formats.md describes them.
[[nodiscard]] std::vector<std::string> readable_formats();

struct ReadOptions {
  /// "auto" or one of `readable_formats()`.
  std::string format = "auto";
  /// "top-left", "top-right", "bottom-left", "bottom-right", "center" or "ROW,COL".
  /// Empty for the input's own start, which is the top left unless it says otherwise.
  std::string start = {};
};

/// A board, and what its file says about it.
struct Puzzle {
  Board board;
  /// The format that it was read as.
  std::string format = {};
  /// The line that it begins on, counted from 1.
  std::size_t line = 0;
  /// What the file claims. Nothing in floodit relies on it.
  std::optional<int> known_optimum = std::nullopt;
};

/// Reads boards one at a time, holding little more than one in memory.
class BoardReader {
 public:
  /// `input` must outlive the reader. Throws `std::invalid_argument` for a bad option.
  explicit BoardReader(std::istream& input, const ReadOptions& options = {});
  BoardReader(BoardReader&& other) noexcept;
  BoardReader& operator=(BoardReader&& other) noexcept;
  ~BoardReader();

  /// The next board, or `std::nullopt` after the last. Throws `InputError` for a bad one;
  /// calling again then goes on with the board after it, if one can be found.
  [[nodiscard]] std::optional<Puzzle> next();

  /// The format being read; "auto" until it has been detected.
  [[nodiscard]] const std::string& format() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// All the boards in `text`. Throws `InputError` at the first bad one.
[[nodiscard]] std::vector<Puzzle> read_boards(std::string_view text,
                                              const ReadOptions& options = {});

/// Reads colour names separated by blanks or commas. Throws `InputError` for an unknown one.
[[nodiscard]] std::vector<Color> read_moves(const Board& board, std::string_view text);

/// The colours' names separated by spaces. A space within a name is written as `_`.
[[nodiscard]] std::string write_moves(const Board& board, const std::vector<Color>& moves);

}  // namespace floodit
