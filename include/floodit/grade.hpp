// Reading and marking other people's answers.
#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/error.hpp>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace floodit {

/// What someone gave as the answer to a board.
struct Submission {
  std::vector<Tap> taps = {};
  /// Why it is no list of moves on its board, or contradicts itself; empty if it is sound.
  Remark fault = {};
  /// The bound that it claims.
  std::optional<int> lower_bound = std::nullopt;
  /// The line that it ends on, counted from 1; 0 if it is missing or from no file.
  std::size_t line = 0;
};

/// Reads a file of answers. For each board it has a line of moves, a line of JSON, or a count and
/// then a line of moves.
class SubmissionReader {
 public:
  /// `input` must outlive the reader. `layout` is "auto", "moves" or "header", for the last.
  /// Throws `std::invalid_argument` for any other.
  explicit SubmissionReader(std::istream& input, std::string layout = "auto");
  ~SubmissionReader();

  /// The next answer, which is to this board. One that is missing has a fault. Throws `InputError`
  /// for a line that is broken JSON, is not text or is far too long; it may then be called for the
  /// next board, though after the last two the rest are missing. `number` is what an answer's
  /// "board" must say: by default one more than the last, from 1.
  [[nodiscard]] Submission next(const Board& board,
                                std::optional<std::size_t> number = std::nullopt);
  /// The line of the first answer that is left over, if one is. Throws `InputError` if the rest is
  /// not text.
  [[nodiscard]] std::optional<std::size_t> extra_line();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Grade {
  /// Its number of moves; unknown if they could not be read.
  std::optional<int> length = std::nullopt;
  /// No longer than the answer, if that solves the board.
  Estimate optimum;
  /// Why it fails: it does not solve the board, or claims what is false. Empty if it passes.
  Remark fault = {};

  [[nodiscard]] bool solved() const { return fault.empty(); }
  /// The moves over the optimum, if it passes and the optimum is proved.
  [[nodiscard]] std::optional<int> gap() const;
};

/// Replays the answer, and sets it beside the optimum that a search found. Throws
/// `std::invalid_argument` if it solves the board in fewer moves than `optimum.at_least`.
[[nodiscard]] Grade grade(const Board& board, const Submission& submission, Estimate optimum);

}  // namespace floodit
