// Reading and marking other people's answers.
#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/error.hpp>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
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
  /// The optimum that it claims, if it is a count in place of moves.
  std::optional<int> count = std::nullopt;
  /// Whether the fault is that its line is broken JSON, is not text or is far too long.
  bool unreadable = false;
};

/// A board that was set.
struct Problem {
  /// Null if it could not be read. Its answer is then passed over.
  const Board* board = nullptr;
  /// What a numbered answer calls it. 0 for one more than the last, from 1.
  std::size_t number = 0;
  /// `Puzzle::format`. In the judges' formats a lone number is a count.
  std::string format = {};
  /// If set, this is called when the answers are counts, to tell which belongs to which board.
  std::function<Estimate()> optimum = nullptr;
};

/// Reads a file of answers: moves, counts, both, or JSON, in turn or numbered, among titles and
/// remarks. docs/teaching.md describes them.
class SubmissionReader {
 public:
  /// `input` must outlive the reader. `layout` is "auto", "moves", "count", or "header" for a count
  /// and then the moves. Throws `std::invalid_argument` for any other.
  explicit SubmissionReader(std::istream& input, const std::string& layout = "auto");
  ~SubmissionReader();

  /// An answer to each of the next boards. One that is missing or bad has a fault. The more boards
  /// are given at once, the better a missing answer is told from a wrong one.
  [[nodiscard]] std::vector<Submission> read(std::span<const Problem> problems,
                                             bool are_last = true);
  /// After the last board: the first answer that no board took, with a fault that says so.
  [[nodiscard]] std::optional<Submission> extra();
  /// If the file could be read in another way that changes a grade, this says so, to show to the
  /// user. Otherwise it is empty.
  [[nodiscard]] const Remark& doubt() const;

  /// `read` for one board, which may not be the last. Throws `InputError` in place of an answer
  /// that is `unreadable`; it may then be called for the next board.
  [[nodiscard]] Submission next(const Board& board,
                                std::optional<std::size_t> number = std::nullopt);
  /// The line of `extra`. Throws likewise.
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
  /// Whether the fault is only that a count cannot be checked, as the optimum is not proved.
  bool undecided = false;
  /// As `Verdict` has them after its moves; unknown if it has none that can be replayed.
  std::optional<std::size_t> cells_left = std::nullopt;
  /// The number of moves after which the board was first solved, if it ever was.
  std::optional<std::size_t> solved_at = std::nullopt;

  [[nodiscard]] bool solved() const { return fault.empty(); }
  /// The moves over the optimum, if it passes and the optimum is proved.
  [[nodiscard]] std::optional<int> gap() const;
};

/// Replays the answer, and sets it beside the optimum that a search found. A count passes only if
/// it is that. Throws `std::invalid_argument` if it solves the board in fewer moves than
/// `optimum.at_least`.
[[nodiscard]] Grade grade(const Board& board, const Submission& submission, Estimate optimum);

}  // namespace floodit
