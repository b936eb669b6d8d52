#include "engine/best.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "board/neighbors.hpp"

namespace floodit::detail {

bool Best::offer(std::vector<Color> answer, bool preferred) {
  if (!is_wanted(answer.size(), preferred)) {
    return false;
  }
  const Verdict verdict = verify(board_, answer);
  std::vector<Tap> taps = taps_of(board_, answer);
  accept(std::move(answer), std::move(taps), verdict);
  return true;
}

bool Best::offer_from(Cell start_cell, std::vector<Color> answer, bool preferred) {
  if (!board_.needs_taps()) {
    return offer(std::move(answer), preferred);
  }
  std::vector<Tap> taps(answer.size(), {position_of(board_, start_cell)});
  for (std::size_t move = 0; move < answer.size(); ++move) {
    taps[move].color = answer[move];
  }
  return offer_taps(std::move(taps), preferred);
}

bool Best::offer_taps(std::vector<Tap> taps, bool preferred) {
  if (!is_wanted(taps.size(), preferred)) {
    return false;
  }
  const Verdict verdict = replay(board_, taps).verdict;
  std::vector<Color> answer = colors_of(taps);
  accept(std::move(answer), std::move(taps), verdict);
  return true;
}

void Best::accept(std::vector<Color> answer, std::vector<Tap> taps, Verdict verdict) {
  if (!verdict.solved()) {
    throw std::logic_error("the search gave moves that do not solve the board");
  }
  answer_ = std::move(answer);
  taps_ = std::move(taps);
  check_bound();
}

void Best::raise_bound(int lower_bound) {
  lower_bound_ = std::max(lower_bound_, lower_bound);
  check_bound();
}

int Best::length() const {
  return answer_ ? static_cast<int>(answer_->size()) : std::numeric_limits<int>::max();
}

bool Best::settled() const {
  return has_answer() &&
         (optimal() || (max_moves_ && (length() <= *max_moves_ || lower_bound_ > *max_moves_)));
}

void Best::check_bound() const {
  if (lower_bound_ > length()) {
    throw std::logic_error("the search gave a lower bound above a real answer");
  }
}

}  // namespace floodit::detail
