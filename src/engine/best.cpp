#include "engine/best.hpp"

#include <algorithm>
#include <floodit/verify.hpp>
#include <limits>
#include <stdexcept>

namespace floodit::detail {

bool Best::offer(std::vector<Color> answer, bool preferred) {
  if (static_cast<int>(answer.size()) - (preferred ? 1 : 0) >= length()) {
    return false;
  }
  if (!verify(board_, answer).solved()) {
    throw std::logic_error("the search gave moves that do not solve the board");
  }
  answer_ = std::move(answer);
  check_bound();
  return true;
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
