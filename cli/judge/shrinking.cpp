#include <algorithm>
#include <chrono>
#include <utility>

#include "judge/trial.hpp"

namespace floodit::cli {
namespace {

/// Makes one change after another, and keeps those after which the program still fails alike.
class Shrinker {
 public:
  /// `seconds` is for each try, and `patience` for all.
  Shrinker(Failure failure, Trial& trial, double seconds, double patience)
      : failure_(std::move(failure)), trial_(trial), seconds_(seconds), patience_(patience) {}

  Failure run() {
    while (std::exchange(has_changed_, false)) {
      drop_boards();
      for (std::size_t at = 0; at < failure_.boards.size(); ++at) {
        drop_lines(at);
      }
      for (std::size_t at = 0; at < failure_.boards.size() && !has_changed_; ++at) {
        lower_colors(at);
      }
    }
    return failure_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool keeps(const Boards& boards) {
    std::optional<Failure> found =
        Clock::now() - start_ < patience_ ? trial_.run(boards, seconds_) : std::nullopt;
    if (!found || found->kind != failure_.kind) {
      return false;
    }
    failure_ = std::move(*found);
    has_changed_ = true;
    return true;
  }

  bool keeps(std::size_t at, Board board) {
    Boards boards = failure_.boards;
    boards[at] = std::move(board);
    return keeps(boards);
  }

  void drop_boards() {
    for (std::ptrdiff_t count = std::ssize(failure_.boards) / 2; count > 0; count /= 2) {
      for (std::ptrdiff_t first = 0;
           first + count <= std::ssize(failure_.boards) && count < std::ssize(failure_.boards);) {
        Boards boards = failure_.boards;
        boards.erase(boards.begin() + first, boards.begin() + first + count);
        first += keeps(boards) ? 0 : count;
      }
    }
  }

  /// Either may be -1, for none.
  [[nodiscard]] Board without(const Board& board, int row, int column) const {
    std::vector<Color> cells;
    for (int cell = 0; const Color color : board.cells()) {
      if (cell / board.columns() != row && cell % board.columns() != column) {
        cells.push_back(color);
      }
      ++cell;
    }
    return trial_.judge().board(board.rows() - (row < 0 ? 0 : 1),
                                board.columns() - (column < 0 ? 0 : 1), std::move(cells));
  }

  void drop_lines(std::size_t at) {
    const auto drop = [&](int row, int column) {
      const Board& board = failure_.boards[at];
      const auto may_go = [](int line, int count) {
        return line < 0 || (line < count && count > Judge::smallest_side);
      };
      if (may_go(row, board.rows()) && may_go(column, board.columns())) {
        keeps(at, without(board, row, column));
      }
    };
    for (int line = trial_.judge().largest_side - 1; line >= 0; --line) {
      if (trial_.judge().is_square) {
        drop(line, line);
      } else {
        drop(line, -1);
        drop(-1, line);
      }
    }
  }

  void lower_colors(std::size_t at) {
    for (std::size_t cell = 0; cell < failure_.boards[at].cells().size(); ++cell) {
      for (Color color = 0; color < failure_.boards[at].cells()[cell]; ++color) {
        Board board = failure_.boards[at];
        std::vector<Color> cells = board.cells();
        cells[cell] = color;
        board.set_cells(std::move(cells));
        keeps(at, std::move(board));
      }
    }
  }

  Failure failure_;
  Trial& trial_;
  double seconds_;
  std::chrono::duration<double> patience_;
  Clock::time_point start_ = Clock::now();
  /// In this round.
  bool has_changed_ = true;
};

}  // namespace

Failure shrunk(const Failure& failure, Trial& trial, double seconds) {
  const double patience = std::max(10.0, seconds);
  if (failure.kind != Failure::Kind::hang) {
    return Shrinker(failure, trial, seconds, patience).run();
  }
  // Each try that hangs takes its whole limit. So the tries get less, and the last is run again.
  constexpr double least_seconds = 0.2;
  const double brief = std::min(seconds, std::max(least_seconds, 3 * trial.slowest()));
  const Boards small = Shrinker(failure, trial, brief, patience).run().boards;
  const std::optional<Failure> again =
      small == failure.boards ? std::nullopt : trial.run(small, seconds);
  return again.value_or(failure);
}

}  // namespace floodit::cli
