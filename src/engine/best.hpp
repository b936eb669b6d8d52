#pragma once

#include <floodit/solve.hpp>
#include <limits>
#include <optional>
#include <vector>

namespace floodit::detail {

/// The shortest answer so far and the highest proven bound. Only the calling thread uses it.
/// It throws `std::logic_error` rather than hold an answer that fails or a bound above one.
class Best {
 public:
  Best(const Board& board, std::optional<int> max_moves) : board_(board), max_moves_(max_moves) {}

  /// Takes the answer if it is shorter, or as short and `preferred`, after replaying it.
  /// Returns whether it did.
  bool offer_taps(std::vector<Tap> taps, bool preferred = false);
  /// The same for one flood from a cell, which must be in the start's region unless the player
  /// chooses the start.
  bool offer_from(std::uint32_t start_cell, const std::vector<Color>& answer,
                  bool preferred = false);
  void raise_bound(int lower_bound);

  [[nodiscard]] bool has_answer() const { return length() < no_answer; }
  /// The largest `int` while there is no answer.
  [[nodiscard]] int length() const { return optimum_.at_most; }
  [[nodiscard]] int lower_bound() const { return optimum_.at_least; }
  [[nodiscard]] std::optional<int> max_moves() const { return max_moves_; }
  [[nodiscard]] bool optimal() const { return optimum_.proved(); }
  /// Whether the caller's question is answered.
  [[nodiscard]] bool settled() const {
    return has_answer() && (optimal() || (max_moves_ && optimum_.within(*max_moves_).has_value()));
  }

  [[nodiscard]] const std::vector<Tap>& taps() const { return taps_; }
  [[nodiscard]] Progress progress(double seconds) const {
    return {length(), lower_bound(), seconds, colors_, taps_};
  }
  /// Hands over the answer and the bound.
  Result take(Stop stop, double seconds, const Counters& counters);

 private:
  static constexpr int no_answer = std::numeric_limits<int>::max();

  void narrow(Estimate optimum);

  const Board& board_;
  std::optional<int> max_moves_;
  Estimate optimum_{0, no_answer};
  std::vector<Tap> taps_;
  /// Made with each answer, so that handing it over cannot run out of memory.
  std::vector<Color> colors_;
};

}  // namespace floodit::detail
