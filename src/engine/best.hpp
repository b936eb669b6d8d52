#pragma once

#include <floodit/solve.hpp>
#include <floodit/verify.hpp>
#include <optional>
#include <span>
#include <vector>

namespace floodit::detail {

/// The shortest answer so far and the highest proven bound. Only the calling thread uses it.
/// It throws `std::logic_error` rather than hold an answer that fails or a bound above one.
class Best {
 public:
  Best(const Board& board, std::optional<int> max_moves) : board_(board), max_moves_(max_moves) {}

  /// Takes the answer if it is shorter, or as short and `preferred`, after replaying it.
  /// Returns whether it did.
  bool offer(std::vector<Color> answer, bool preferred = false);
  /// The same from a cell, which must be in the start's region unless the player chooses the start.
  bool offer_from(std::uint32_t start_cell, std::vector<Color> answer, bool preferred = false);
  /// The same for a board that `needs_taps`.
  bool offer_taps(std::vector<Tap> taps, bool preferred = false);
  void raise_bound(int lower_bound);

  [[nodiscard]] bool has_answer() const { return answer_.has_value(); }
  /// The largest `int` while there is no answer.
  [[nodiscard]] int length() const;
  [[nodiscard]] int lower_bound() const { return lower_bound_; }
  [[nodiscard]] std::optional<int> max_moves() const { return max_moves_; }
  [[nodiscard]] bool optimal() const { return length() == lower_bound_; }
  /// Whether the caller's question is answered.
  [[nodiscard]] bool settled() const;

  [[nodiscard]] const std::vector<Color>& answer() const { return answer_.value(); }
  std::vector<Color> take_answer() { return std::move(answer_.value()); }
  /// Empty unless the board `needs_taps`.
  [[nodiscard]] std::span<const Tap> needed_taps() const {
    return board_.needs_taps() ? taps_ : std::span<const Tap>();
  }
  [[nodiscard]] const std::vector<Tap>& taps() const { return taps_; }
  std::vector<Tap> take_taps() { return std::move(taps_); }

 private:
  [[nodiscard]] bool is_wanted(std::size_t moves, bool preferred) const {
    return static_cast<int>(moves) - (preferred ? 1 : 0) < length();
  }
  void accept(std::vector<Color> answer, std::vector<Tap> taps, Verdict verdict);
  void check_bound() const;

  const Board& board_;
  std::optional<int> max_moves_;
  std::optional<std::vector<Color>> answer_;
  /// Made with each answer, so that handing it over cannot run out of memory.
  std::vector<Tap> taps_;
  int lower_bound_ = 0;
};

}  // namespace floodit::detail
