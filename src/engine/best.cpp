#include "engine/best.hpp"

#include <algorithm>
#include <stdexcept>

#include "board/replay.hpp"

namespace floodit::detail {

bool Best::offer_taps(std::vector<Tap> taps, bool preferred) {
  const auto moves = static_cast<int>(taps.size());
  if (moves - (preferred ? 1 : 0) >= length()) {
    return false;
  }
  if (!Replayed(board_, taps).verdict().solved()) {
    throw std::logic_error("the search gave moves that do not solve the board");
  }
  colors_ = colors_of(taps);
  taps_ = std::move(taps);
  narrow({lower_bound(), moves});
  return true;
}

bool Best::offer_from(Cell start_cell, const std::vector<Color>& answer, bool preferred) {
  const Position start = board_.needs_taps() ? position_of(board_, start_cell) : board_.start();
  return offer_taps(taps_on(start, answer), preferred);
}

void Best::raise_bound(int lower_bound) {
  narrow({std::max(optimum_.at_least, lower_bound), length()});
}

void Best::narrow(Estimate optimum) {
  if (optimum.at_least > optimum.at_most) {
    throw std::logic_error("the search gave a lower bound above a real answer");
  }
  optimum_ = optimum;
}

Result Best::take(Stop stop, double seconds, const Counters& counters) {
  if (!has_answer()) {
    throw std::logic_error("the search gave no answer");
  }
  return {std::move(colors_), lower_bound(), stop, seconds, counters, std::move(taps_)};
}

}  // namespace floodit::detail
